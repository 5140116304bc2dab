//! Skipping a step whose inputs have not changed.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;

use anyhow::Result;
use xshell::Shell;

/// A digest of a step's settings and input files.
pub struct Stamp(String);

impl Stamp {
    /// `paths` are files, or folders to be taken whole but for Cargo's output.
    pub fn of(sh: &Shell, settings: impl Hash, paths: &[&str]) -> Result<Self> {
        let mut hasher = DefaultHasher::new();
        settings.hash(&mut hasher);
        for path in paths {
            hash_tree(sh, &sh.current_dir().join(path), &mut hasher)?;
        }
        Ok(Self(hasher.finish().to_string()))
    }

    /// Runs a step that fills `folder`, unless it last succeeded with the same inputs.
    pub fn update(
        &self,
        sh: &Shell,
        folder: &str,
        step: impl FnOnce() -> Result<()>,
    ) -> Result<()> {
        let file = Path::new(folder).join(".stamp");
        if sh.read_file(&file).is_ok_and(|last| last == self.0) {
            return Ok(());
        }
        sh.remove_path(&file)?;
        step()?;
        Ok(sh.write_file(&file, &self.0)?)
    }
}

fn hash_tree(sh: &Shell, path: &Path, hasher: &mut DefaultHasher) -> Result<()> {
    if path.ends_with("target") {
        return Ok(());
    }
    path.file_name().hash(hasher);
    if path.is_dir() {
        return sh.read_dir(path)?.iter().try_for_each(|entry| hash_tree(sh, entry, hasher));
    }
    sh.read_binary_file(path)?.hash(hasher);
    Ok(())
}
