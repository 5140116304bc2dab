//! The commands of `docs/teaching.md`, run as they are written.

use std::path::Path;
use std::process::Command;
use std::{env, fs};

use crate::run::{BINARY, BOARD, Ran, run};

fn blocks<'a>(page: &'a str, language: &'a str) -> impl Iterator<Item = &'a str> {
    page.split("```").skip(1).step_by(2).filter_map(move |block| block.strip_prefix(language))
}

const PAGE: &str = include_str!("../../../../docs/teaching.md");

fn shell(script: &str, folder: &Path) -> Ran {
    let programs = Path::new(BINARY).parent().unwrap().display();
    let mut command = Command::new("sh");
    command.env("PATH", format!("{programs}:{}", env::var("PATH").unwrap()));
    run(command.args(["-ec", script]).current_dir(folder), b"")
}

#[test]
fn the_page_goes_from_no_levels_to_its_table_of_marks() {
    let folder = tempfile::tempdir().unwrap();
    let scripts = blocks(PAGE, "sh\n").filter(|script| !script.contains("bwrap"));
    let ran: Vec<_> = scripts.map(|script| shell(script, folder.path())).collect();
    let statuses: Vec<_> = ran.iter().map(|ran| ran.status).collect();
    assert_eq!(statuses, [0, 0, 0, 1, 1, 0], "{ran:?}");
    assert!(ran[4].stdout.contains("legal but longer"), "{:?}", ran[4]);
    assert!(ran[5].stdout.contains("class/ana.txt,10,10,"), "{:?}", ran[5]);

    let read = |name| fs::read_to_string(folder.path().join(name)).unwrap();
    assert_ne!(read("practice.txt"), read("secret.txt"));
    let (marks, shown) = (read("marks.csv"), blocks(PAGE, "csv\n").next().unwrap());
    assert_eq!(marks.lines().count(), shown.lines().count());
    for (row, shown) in marks.lines().zip(shown.lines()) {
        let (start, end) = shown.split_once('…').unwrap();
        assert!(row.starts_with(start) && row.ends_with(end), "{row}");
    }
}

#[test]
fn a_confined_program_gets_its_level_and_nothing_else() {
    let folder = tempfile::tempdir().unwrap();
    if shell("bwrap --unshare-all --ro-bind / / /usr/bin/python3 -V", folder.path()).status != 0 {
        return eprintln!("skipped: this needs Python, and Bubblewrap with user namespaces");
    }
    let secret = folder.path().join("secret.txt");
    fs::write(&secret, BOARD).unwrap();
    fs::create_dir(folder.path().join("class")).unwrap();
    for (name, first) in [
        ("honest", "assert input() == 'S11G'".to_owned()),
        ("offline", "import socket; assert socket.if_nameindex() == [(1, 'lo')]".to_owned()),
        ("reads", format!("open('{}')", secret.display())),
        ("writes", "open('notes', 'w')".to_owned()),
    ] {
        fs::write(folder.path().join(format!("class/{name}.py")), first + "\nprint('RR')").unwrap();
    }
    let script = blocks(PAGE, "sh\n").find(|script| script.contains("bwrap")).unwrap();
    let report = shell(script, folder.path()).stdout;
    for part in ["honest.py: 1 of 1", "offline.py: 1 of 1", "FileNotFoundError", "Read-only"] {
        assert!(report.contains(part), "{part}: {report}");
    }
}

#[test]
fn the_manual_finds_where_manhattan_distance_overestimates() {
    let (_, section) = include_str!("../../../../docs/search.md").split_once("### Hold").unwrap();
    let block = |language| blocks(section, language).next().unwrap();
    let folder = tempfile::tempdir().unwrap();
    let check = |program: &str| {
        fs::write(folder.path().join("admissible.py"), program).unwrap();
        shell(block("sh\n"), folder.path()).answers()
    };
    assert_eq!(check(block("python\n")), block("text\n"));
    assert_eq!(check(&block("python\n").replace("return min(", "return 0.5 * min(")), "");
}
