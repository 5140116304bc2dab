//! The words that start a program. No shell reads them, so a file's name stays text.

use std::ffi::{OsStr, OsString};
use std::io::{self, ErrorKind};
use std::path::{self, Path};
use std::process::Command;

use crate::problem::Problem;

const FILE: &str = "{}";
const LEVEL: &str = "{level}";

/// A command with `{}` in the place of a file.
pub struct Template(Vec<String>);

impl Template {
    pub fn parse(text: &str) -> Result<Self, Problem> {
        let refuse = |fault: &str, help| Problem::new(format!("--run {fault}")).with_help(help);
        let example = "write it as in --run 'python3 {}'";
        // There a backslash parts folders.
        let text = if cfg!(windows) { text.replace('\\', r"\\") } else { text.to_owned() };
        let mut words =
            shell_words::split(&text).map_err(|_| refuse("has an unclosed quote", example))?;
        if words.is_empty() {
            return Err(refuse("has no command", example));
        }
        let operators = ["<", ">", ">>", "2>", "2>&1", "|", "||", "&", "&&", ";"];
        if let Some(word) = words.iter().find(|word| operators.contains(&word.as_str())) {
            let help = "the level comes on standard input. For more steps, run a script: --run 'sh run.sh {}'";
            return Err(refuse(&format!("has `{word}`, but no shell reads it"), help));
        }
        if !words.iter().any(|word| word.contains(FILE)) {
            words.push(FILE.to_owned());
        }
        Ok(Self(words))
    }

    /// Whether each file is started itself, and not by an interpreter.
    pub fn starts_file(&self) -> bool {
        self.0[0].contains(FILE)
    }

    /// It runs in a folder of its own, so whatever the command names here gets its whole path.
    pub fn program(&self, file: &Path) -> Program {
        let whole = |name: &Path| path::absolute(name).unwrap_or_else(|_| name.into());
        let file = whole(file);
        let with_file = |part: &str| {
            part.split(FILE).map(OsStr::new).collect::<Vec<_>>().join(file.as_os_str())
        };
        let parts = |(index, word): (usize, &String)| {
            let is_on_path = index == 0 && !word.contains(path::is_separator);
            if !is_on_path
                && !word.contains(FILE)
                && !word.contains(LEVEL)
                && Path::new(word).exists()
            {
                return vec![whole(word.as_ref()).into()];
            }
            word.split(LEVEL).map(with_file).collect()
        };
        Program { words: self.0.iter().enumerate().map(parts).collect(), has_own_folder: true }
    }
}

pub struct Program {
    /// Each in the parts between which the name of the level's file goes.
    words: Vec<Vec<OsString>>,
    /// Runs that share a folder overwrite each other's scratch files.
    pub(super) has_own_folder: bool,
}

impl Program {
    pub fn new(words: &[OsString]) -> Self {
        let parts = |word: &OsString| match word.to_str() {
            Some(word) => word.split(LEVEL).map(OsString::from).collect(),
            None => vec![word.clone()],
        };
        Self { words: words.iter().map(parts).collect(), has_own_folder: false }
    }

    pub(super) fn wants_file(&self) -> bool {
        self.words.iter().any(|parts| parts.len() > 1)
    }

    pub(super) fn command(&self, level: Option<&Path>) -> Command {
        let level = level.map(Path::as_os_str).unwrap_or_default();
        let mut command = Command::new(self.words[0].join(level));
        command.args(self.words[1..].iter().map(|parts| parts.join(level)));
        command
    }

    /// Why it did not start, and what to do.
    pub fn explain(&self, error: &io::Error) -> Problem {
        let path = self.words[0].join(OsStr::new(LEVEL));
        let (name, path) = (path.to_string_lossy(), Path::new(&path));
        let problem = Problem::new(format!("cannot run {name}: {error}"));
        let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        let compile = "this is source code: compile it, and name the program that comes out";
        problem.with_help(&match (error.kind(), extension.as_str()) {
            (ErrorKind::Other, _) => {
                "the fault is this computer's, and not the program's".to_owned()
            }
            (_, "c") => format!("{compile}: gcc -O2 -DONLINE_JUDGE {name} -o program"),
            (_, "cc" | "cpp" | "cxx") => {
                format!("{compile}: g++ -O2 -DONLINE_JUDGE {name} -o program")
            }
            (_, "cs" | "go" | "kt" | "pas" | "rs") => compile.to_owned(),
            (ErrorKind::NotFound, _) if name.contains(' ') && !path.exists() => {
                "give the program and its arguments as separate words, without quotes".to_owned()
            }
            (_, "java") => "this is source code: compile it, or put `java` before it".to_owned(),
            (_, "py") => "this is a script: put `python3` before it".to_owned(),
            (ErrorKind::NotFound, _) if !name.contains('/') && path.is_file() => {
                format!("for a program in this folder, write ./{name}")
            }
            _ => "name a compiled program, or an installed interpreter and a script".to_owned(),
        })
    }
}
