//! The licence notices of the crates that we ship. They are committed, because cargo-about takes
//! minutes to compile.

use std::collections::BTreeSet;

use anyhow::{Result, ensure};
use xshell::{Shell, cmd};

use crate::setup::WASM_TARGET;

const CARGO_ABOUT: &str = "cargo-about@0.9.3";
const TOOL_FOLDER: &str = "target/tools/cargo-about";

struct Product {
    notices: &'static str,
    manifest: &'static str,
    targets: &'static [&'static str],
}

const PRODUCTS: [Product; 2] = [
    Product { notices: "notices/wasm.txt", manifest: "web/Cargo.toml", targets: &[WASM_TARGET] },
    Product {
        notices: "notices/command-line.txt",
        manifest: "crates/cli/Cargo.toml",
        // Those of release.yml.
        targets: &[
            "x86_64-unknown-linux-gnu",
            "aarch64-unknown-linux-gnu",
            "aarch64-apple-darwin",
            "x86_64-apple-darwin",
            "x86_64-pc-windows-msvc",
        ],
    },
];

impl Product {
    /// Arguments that Cargo and cargo-about both take.
    fn selection(&self) -> Vec<&str> {
        let targets = self.targets.iter().flat_map(|target| ["--target", target]);
        ["--all-features", "--manifest-path", self.manifest].into_iter().chain(targets).collect()
    }
}

pub fn write(sh: &Shell) -> Result<()> {
    // Only the part that compares texts is optimised, which saves minutes of compiling.
    cmd!(sh, "cargo install {CARGO_ABOUT} --locked --features cli --debug --root {TOOL_FOLDER}")
        .args(["--config", "profile.dev.package.spdx.opt-level=3"])
        .run()?;
    let tool = sh.current_dir().join(TOOL_FOLDER).join("bin/cargo-about");
    // The tool then runs offline, so that the notices depend on the lock file alone.
    cmd!(sh, "cargo fetch --locked").run()?;
    for product in PRODUCTS {
        let text = cmd!(sh, "{tool} generate --frozen --fail --config notices/about.toml")
            .args(product.selection())
            .arg("notices/template.hbs")
            .read()?;
        sh.write_file(product.notices, text.trim_end().replace('\r', "") + "\n")?;
    }
    check(sh)
}

/// Fails unless every crate that is linked in has its notice, at its version. It needs only Cargo.
pub fn check(sh: &Shell) -> Result<()> {
    for product in PRODUCTS {
        let notices = sh.read_file(product.notices)?;
        let tree = cmd!(sh, "cargo tree --locked --edges normal,no-proc-macro --prefix none")
            .args(product.selection())
            .read()?;
        let missing: BTreeSet<&str> = tree
            .lines()
            .filter(|line| !line.is_empty() && !line.starts_with("tumblewall"))
            .map(|line| {
                line.split_once(" (").map_or(line, |(name_and_version, _)| name_and_version)
            })
            .filter(|&linked| !notices.lines().any(|line| line == linked))
            .collect();
        ensure!(
            missing.is_empty(),
            "{} lacks {missing:?}\nhelp: run `cargo xtask notices`",
            product.notices
        );
    }
    Ok(())
}
