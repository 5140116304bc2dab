//! The commands of `docs/teaching.md` and of a report in `docs/search.md`, run as they are written.

use std::path::Path;
use std::process::Command;
use std::{env, fs};

use crate::run::{BINARY, Ran, run};

fn blocks<'a>(page: &'a str, language: &'a str) -> impl Iterator<Item = &'a str> {
    page.split("```").skip(1).step_by(2).filter_map(move |block| block.strip_prefix(language))
}

fn shell_in(folder: &Path, script: &str) -> Ran {
    let programs = Path::new(BINARY).parent().unwrap().display();
    let mut command = Command::new("sh");
    command.env("PATH", format!("{programs}:{}", env::var("PATH").unwrap()));
    run(command.args(["-ec", script]).current_dir(folder), b"")
}

#[test]
fn the_manual_finds_where_manhattan_distance_overestimates() {
    let (_, section) = include_str!("../../../../docs/search.md").split_once("### Hold").unwrap();
    let block = |language| blocks(section, language).next().unwrap();
    let folder = tempfile::tempdir().unwrap();
    let check = |program: &str| {
        fs::write(folder.path().join("admissible.py"), program).unwrap();
        shell_in(folder.path(), block("sh\n")).answers()
    };
    assert_eq!(check(block("python\n")), block("text\n"));
    assert_eq!(check(&block("python\n").replace("return min(", "return 0.5 * min(")), "");
}

#[test]
fn the_page_goes_from_no_levels_to_its_table_of_marks() {
    let page = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/teaching.md");
    let (page, folder) = (fs::read_to_string(page).unwrap(), tempfile::tempdir().unwrap());
    let shell = |script: &str| shell_in(folder.path(), script);
    let scripts: Vec<_> = blocks(&page, "sh\n").collect();
    let (feedback, steps) = scripts.split_last().unwrap();
    for step in steps {
        let ran = shell(step);
        assert_eq!(ran.status, 0, "{step}{ran:?}");
    }

    let marks = fs::read_to_string(folder.path().join("marks.csv")).unwrap();
    let shown = blocks(&page, "csv\n").next().unwrap();
    assert_eq!(marks.lines().count(), shown.lines().count());
    for (row, shown) in marks.lines().zip(shown.lines()) {
        let (start, end) = shown.split_once('…').unwrap();
        assert!(row.starts_with(start) && row.ends_with(end), "{row}");
    }

    let ran = shell(feedback);
    assert!(ran.status == 1 && ran.stdout.contains("legal but longer"), "{ran:?}");
    let legend = "--legend '0=void 1=floor S=start G=goal'";
    assert_eq!(shell(&format!("tumblewall check course.txt {legend} class/ana.txt")).status, 0);
}
