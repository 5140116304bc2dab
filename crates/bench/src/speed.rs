//! Our time as a ratio to a baseline's, on the same input in the same run.

use anyhow::{Result, ensure};
use tumblewall::internal::limits::INPUT_BYTES;

use crate::browser::Browser;
use crate::programs::{BLOXORZ_BFS, BLOXORZ_WATCH, Program, Programs, WALLS_EXACT, WALLS_IDASTAR};
use crate::sets::{LevelKind, Set};
use crate::table::{Column, Table};

/// Each program runs once a round, and its best time counts.
pub const ROUNDS: usize = 5;

/// An input is repeated until its baseline takes about this long.
const BASELINE_MILLIS: f64 = 1200.0;

/// The bounds for plain boards are set for large ones.
const LARGE_AREA: usize = 200 * 200;

const COLUMNS: [Column; 7] = [
    ("Work", 32),
    ("Baseline", 13),
    ("Input", 8),
    ("Theirs", 8),
    ("Ours", 9),
    ("Floor", 7),
    ("Ratio", 7),
];

#[derive(Clone, Copy)]
enum Entrant {
    Native(Program),
    Chromium,
}

/// What follows the set's name, what runs, and the least ratio that a release may have.
type Row = (&'static str, Entrant, f64);

const SOLVE: Entrant = Entrant::Native(Program::Solve);

const fn contest(kind: LevelKind) -> (Program, &'static [Row]) {
    match kind {
        LevelKind::PlainBoards => (
            BLOXORZ_BFS,
            &[
                ("", SOLVE, 15.0),
                (", `--moves`", Entrant::Native(Program::SolveWithMoves), 12.0),
                (", in Chromium", Entrant::Chromium, 6.0),
            ],
        ),
        LevelKind::Corridors => (BLOXORZ_BFS, &[("", SOLVE, 3.0)]),
        LevelKind::HardBoards => (BLOXORZ_WATCH, &[("", SOLVE, 3.0)]),
        LevelKind::WiredBoards => (Program::Pathfinding, &[("", SOLVE, 3.0)]),
        LevelKind::JudgeMazes => (WALLS_IDASTAR, &[("", SOLVE, 5.0)]),
        LevelKind::Mazes => (WALLS_EXACT, &[("", SOLVE, 5.0)]),
    }
}

/// The least of the times that a function gives, in as many rounds.
pub fn best_of(mut time: impl FnMut() -> Result<f64>) -> Result<f64> {
    (0..ROUNDS).try_fold(f64::MAX, |best, _| Ok(best.min(time()?)))
}

pub fn compare(
    sets: &[Set],
    programs: &Programs,
    browser: &mut Browser,
    table: &mut Table,
) -> Result<()> {
    table.begin(&COLUMNS);
    sets.iter().try_for_each(|set| race(set, programs, browser, table))
}

fn race(set: &Set, programs: &Programs, browser: &mut Browser, table: &mut Table) -> Result<()> {
    let (baseline, rows) = contest(set.kind);
    programs.give(&set.text)?;
    let once = programs.run(baseline)?;
    let copies =
        ((BASELINE_MILLIS / once.millis) as usize).min(INPUT_BYTES / set.text.len()).max(1);
    programs.give(&set.text.repeat(copies))?;
    let expected = lengths(&once.output).repeat(copies);

    let (mut theirs, mut floor, mut ours) = (f64::MAX, f64::MAX, vec![f64::MAX; rows.len()]);
    for _ in 0..ROUNDS {
        theirs = theirs.min(programs.run(baseline)?.millis);
        floor = floor.min(programs.run(Program::Read)?.millis);
        for (&(suffix, entrant, _), best) in rows.iter().zip(&mut ours) {
            let (millis, output) = match entrant {
                Entrant::Native(program) => {
                    programs.run(program).map(|run| (run.millis, run.output))?
                }
                Entrant::Chromium => browser.solve(&programs.input)?,
            };
            ensure!(lengths(&output) == expected, "the answers differ on {}{suffix}", set.name);
            *best = best.min(millis);
        }
    }

    let has_bounds = set.kind != LevelKind::PlainBoards || set.largest_area >= LARGE_AREA;
    for (&(suffix, _, least), ours) in rows.iter().zip(ours) {
        let ratio = theirs / ours;
        table.row(&[
            format!("{}{suffix}", set.name),
            if let Program::Cpp(name) = baseline { name } else { "pathfinding" }.to_owned(),
            format!("{:.2} MB", (set.text.len() * copies) as f64 / f64::from(1 << 20)),
            format!("{theirs:.0} ms"),
            format!("{ours:.1} ms"),
            format!("{floor:.1} ms"),
            format!("{ratio:.1}×"),
        ]);
        if has_bounds && ratio < least {
            table.miss(format!("{}{suffix}: {ratio:.1}×, under {least}×", set.name));
        }
    }
    Ok(())
}

/// Each answer as a number of moves, or as its word. Shortest routes may differ, but not in length.
fn lengths(output: &str) -> Vec<Result<usize, &str>> {
    let length = |line| match line {
        "Impossible" | "Unknown" => Err(line),
        _ => Ok(line.parse().unwrap_or(line.len())),
    };
    output.lines().map(length).collect()
}
