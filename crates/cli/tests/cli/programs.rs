//! `check --run`, on a class of shell scripts.

use std::fs;
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

use crate::run::{BINARY, BOARD, IMPOSSIBLE_BOARD, Ran, field, run};

/// Right for `BOARD` and `IMPOSSIBLE_BOARD`.
const RIGHT: &str = "read size; if [ \"$size\" = '1 4' ]; then echo RR; else echo No solution; fi";

struct Class(TempDir);

impl Class {
    fn of(scripts: &[(&str, &str)]) -> Self {
        let folder = tempfile::tempdir().unwrap();
        for (name, script) in scripts {
            fs::write(folder.path().join(name), script).unwrap();
        }
        Self(folder)
    }

    fn check(&self, levels: &str, command: &str, arguments: &[&str]) -> Ran {
        let mut check = Command::new(BINARY);
        check
            .current_dir(&self.0)
            .args(["check", "-", "--base=", "--run", command])
            .args(arguments);
        run(&mut check, levels.as_bytes())
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }
}

fn objects(ran: &Ran) -> Vec<Value> {
    ran.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn verdicts(ran: &Ran) -> Vec<Value> {
    objects(ran).iter().map(|object| object["verdict"].clone()).collect()
}

#[test]
fn a_fault_costs_only_its_own_level() {
    let on_first = |fault| format!("read size; [ \"$size\" = '1 3' ] || {fault}; echo Impossible");
    let scripts = [
        ("hangs", on_first("sleep 60")),
        ("crashes", on_first("{ echo RR; echo 'KeyError: 7' >&2; echo bye >&2; exit 3; }")),
        ("floods", on_first("yes RL")),
        ("silent", on_first("exit 0")),
    ];
    let class = Class::of(&scripts.each_ref().map(|(name, script)| (*name, script.as_str())));
    let arguments = ["--json", "--time-limit=2", "hangs", "crashes", "floods", "silent"];
    let ran = class.check(&format!("{BOARD}{IMPOSSIBLE_BOARD}"), "sh {}", &arguments);
    assert_eq!(ran.status, 1);
    assert_eq!(
        verdicts(&ran),
        ["timeout", "right", "crash", "right", "crash", "right", "missing", "right"]
    );
    assert!(ran.stdout.contains("exit status: 3, saying `KeyError: 7`"), "{}", ran.stdout);
    assert!(ran.stdout.contains("printed over 1 MB"));
    let hung = &objects(&ran)[0];
    assert!(hung["seconds"].as_f64() >= Some(2.0) && hung["peakMemory"].as_u64() > Some(0));
}

#[test]
fn a_child_that_takes_too_much_memory_ends_its_run() {
    let hog = r#"awk 'BEGIN { s = "x"; for (i = 0; i < 27; i++) s = s s; system("sleep 60") }'; :"#;
    let class = Class::of(&[("hog", hog), ("right", RIGHT)]);
    let arguments = ["--json", "--memory-limit=64MB", "--time-limit=50", "hog", "right"];
    let ran = class.check(BOARD, "sh {}", &arguments);
    assert_eq!(verdicts(&ran), ["crash", "right"]);
    assert!(ran.stdout.contains("took over 64 MB of memory"), "{}", ran.stdout);
    let peaks: Vec<_> = objects(&ran).iter().map(|it| it["peakMemory"].as_u64().unwrap()).collect();
    assert!(peaks[0] > 64 << 20 && peaks[1] < 64 << 20, "{peaks:?}");
}

#[test]
fn the_table_gains_its_columns_at_the_end() {
    let class = Class::of(&[("right", RIGHT), ("count", "echo 2")]);
    let ran = class.check(BOARD, "sh", &["--csv", "--moves", "right", "gone", "count"]);
    let rows: Vec<Vec<_>> = ran.stdout.lines().map(|row| row.split(',').collect()).collect();
    assert_eq!(rows[0].join(","), "file,right,out of,level 1,notes,seconds,peak memory (MB)");
    assert_eq!(rows[1][..5], ["right", "1", "1", "right", ""]);
    assert!(rows[1][5].parse::<f64>().is_ok() && rows[1][6].parse::<f64>().unwrap() > 0.0);
    assert!(rows[2].len() == 7 && rows[2][4].starts_with("not graded") && ran.status == 2);
    assert_eq!(rows[3][..4], ["count", "0", "1", "count-only"]);
}

#[test]
fn one_program_has_each_fault_explained() {
    let class = Class::of(&[(
        "a",
        "read size; [ \"$size\" = '1 4' ] && echo R || { echo oops >&2; false; }",
    )]);
    let report = class.check(&format!("{BOARD}{IMPOSSIBLE_BOARD}"), "sh {}", &["a"]).stdout;
    for part in ["level 1: wrong: ", "answered: R\n", "level 2: crash: ", "  | oops\n0 of 2 right"]
    {
        assert!(report.contains(part), "{part}: {report}");
    }
}

#[test]
fn a_name_stays_text() {
    let names = ["-c", "+x", "a b; touch c", "$(touch c)'\"", "{level}", "{}", "李雷"];
    let class = Class::of(&names.map(|name| (name, RIGHT)));
    let ran = class.check(BOARD, "sh {}", &[&["--json", "--"], &names[..]].concat());
    assert_eq!(verdicts(&ran), ["right"; 7], "{ran:?}");
    assert!(objects(&ran).iter().map(|object| &object["file"]).eq(names));
    assert!(!class.0.path().join("c").exists());
}

#[test]
fn a_level_comes_in_the_form_that_is_asked_for_without_its_title() {
    let class = Class::of(&[("keep", r#"cat > "$0.given"; echo RR"#)]);
    let titled = format!("{BOARD}title Two moves\n");
    for (options, given) in [
        (&[][..], BOARD),
        (&["--to", "judge"], "3 6\n######\n#X..O#\n######\n0 0\n"),
        (&["--to", "grid", "--legend", "0=void 1=floor S=start G=goal"], "S11G\n"),
    ] {
        class.check(&titled, "sh {}", &[options, &["keep"]].concat()).answers();
        assert_eq!(class.read("keep.given"), given);
    }
    let refusal = class.check(&titled, "sh {}", &["keep", "--to", "drawn"]).refusal();
    assert!(refusal.contains("<stdin>:1"), "{refusal}");
}

#[test]
fn a_levels_file_is_private_and_is_removed() {
    let class =
        Class::of(&[("a", r#"cd "$2"; echo "$1" > name; ls -l "$1" > mode; cat "$1" - > given"#)]);
    class.check(BOARD, "sh {} {level} .", &["a"]);
    assert_eq!(class.read("given"), BOARD);
    assert!(class.read("mode").starts_with("-rw-------"));
    assert!(!fs::exists(class.read("name").trim()).unwrap());
}

#[test]
fn each_run_has_an_empty_folder_that_is_removed() {
    let scratch = r#"pwd >> "$0.folders"; [ -z "$(ls)" ] && touch scratch && echo RR"#;
    let class = Class::of(&[("a", scratch), ("run.sh", r#"sh "$1""#)]);
    class.check(&BOARD.repeat(3), "sh run.sh {}", &["a"]).answers();
    let folders = class.read("a.folders");
    assert_eq!(folders.lines().filter(|folder| !fs::exists(folder).unwrap()).count(), 3);
}

#[test]
fn the_levels_may_be_in_the_programs_legend() {
    let class = Class::of(&[("keep", r#"cat > "$0.given"; echo RR"#)]);
    let check = |levels, legend, more: &[&str]| {
        class.check(levels, "sh {}", &[&["keep", "--legend", legend], more].concat())
    };
    let (digits, inverse) = ("0=void 1=floor S=start G=goal", ".=void #=floor X=start O=goal");
    for (levels, legend, more, given) in [
        ("S11G\n", digits, &[][..], "S11G\n"),
        (BOARD, digits, &[], "S11G\n"),
        ("S11G\n", digits, &["--to=tumblewall"], BOARD),
        (BOARD, inverse, &["--from=tumblewall"], "X##O\n"),
    ] {
        check(levels, legend, more).answers();
        assert_eq!(class.read("keep.given"), given);
    }
    for (levels, legend, cause) in [
        (BOARD, inverse, "other levels with the legend"),
        ("S11G\n1121\n", digits, "the symbol `2`"),
        ("1 4\nX...\n", digits, "no goal"),
    ] {
        let refusal = check(levels, legend, &[]).refusal();
        assert!(refusal.contains(cause), "{refusal}");
    }
}

#[test]
fn like_crashes_are_told_once_and_so_is_a_right_answer_before_them() {
    let class = Class::of(&[("a", "echo RR; false"), ("b", RIGHT)]);
    let ran = class.check(&format!("{BOARD}{BOARD}{IMPOSSIBLE_BOARD}"), "sh {}", &["a", "b"]);
    let crash = "crash: the program ended with exit status: 1";
    let faults = format!(
        "  levels 1 to 2: {crash}, though it had printed a right answer\n  level 3: {crash}\n"
    );
    assert_eq!(ran.stdout, format!("a: 0 of 3 right\n{faults}b: 3 of 3 right\n"));
}

#[test]
fn a_program_need_not_read_a_large_level() {
    Class::of(&[("a", "echo 532")]).check(&field(400), "sh {}", &["a"]).answers();
}

#[test]
fn a_command_that_cannot_start_gives_no_marks() {
    let class = Class::of(&[("a", RIGHT), ("b", RIGHT)]);
    for (command, cause) in [
        ("no-such-python {}", "cannot run no-such-python"),
        ("sh {} < {level}", "no shell"),
        ("sh '{}", "unclosed quote"),
        (" ", "no command"),
    ] {
        let refusal = class.check(&BOARD.repeat(3), command, &["--csv", "a", "b"]).refusal();
        assert!(refusal.contains(cause) && refusal.matches("error:").count() == 1, "{refusal}");
    }
    let ran = class.check(BOARD, "sh no-such-script {}", &["a", "b"]);
    assert!(ran.stderr.contains("every run of every program crashed"), "{ran:?}");
}

#[test]
fn a_file_that_cannot_start_stops_no_other() {
    let class = Class::of(&[("a.cpp", "int main() {}")]);
    std::os::unix::fs::symlink("/bin/echo", class.0.path().join("echo")).unwrap();
    let ran = class.check(BOARD, "{} RR", &["a.cpp", "echo"]);
    assert_eq!((ran.status, ran.stdout.as_str()), (2, "a.cpp: not graded\necho: 1 of 1 right\n"));
    assert!(ran.stderr.contains("compile it"), "{}", ran.stderr);
}
