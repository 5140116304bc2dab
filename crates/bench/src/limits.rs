//! The figures that have no baseline: memory, growth, hard levels, and the page's delays.

use anyhow::Result;
use tumblewall::internal::Size;
use tumblewall::internal::generate::Random;

use crate::browser::Browser;
use crate::families::{many_splits, shared_toggles};
use crate::hard_levels::{dungeon, lock, patterned_maze, split_floor, wide_floor};
use crate::levels::{board, corridor, crossed_maze, solvable, wired_board};
use crate::programs::{Program, Programs};
use crate::speed::{ROUNDS, best_of};
use crate::table::{Column, Table};

pub const COLUMNS: [Column; 3] = [("Figure", 29), ("Levels", 32), ("Ours", 9)];

/// Opening a page takes seconds, so it gets fewer rounds.
const PAGE_ROUNDS: usize = 3;

pub fn random_board(random: &mut Random, side: u32) -> String {
    solvable(0, || board(random, side, 17, 5))
}

pub fn row(
    table: &mut Table,
    figure: &str,
    levels: &str,
    ours: f64,
    limit: Option<f64>,
    unit: &str,
) {
    table.row(&[figure, levels, &format!("{ours:.1}{unit}")]);
    if let Some(limit) = limit.filter(|&limit| ours > limit) {
        table.miss(format!("{figure}, {levels}: {ours:.1}{unit}, over {limit}{unit}"));
    }
}

pub fn memory(programs: &Programs, table: &mut Table) -> Result<()> {
    let random = &mut Random::new(1);
    let judge_size = random_board(random, 500);
    for (levels, text, limit) in [
        ("a 500×500 board", judge_size.clone(), 12.0),
        ("a file of 200 of those", judge_size.repeat(200), 12.0),
        ("a 2048×2048 board", random_board(random, 2048), 120.0),
        ("a 1024×1024 maze", crossed_maze(random, 1024), 200.0),
        ("wide floors, with wires", wide_floors(random), 64.0),
        ("2048×2048, with one switch", wide_floor(random, 2048, 1, true), 200.0),
        ("a hall of 20 switches", lock(random, Size::new(20, 30), 20, false), 512.0),
    ] {
        programs.give(&text)?;
        let megabytes = programs.run(Program::Solve)?.peak_bytes as f64 / f64::from(1 << 20);
        row(table, "Peak memory", levels, megabytes, Some(limit), " MB");
    }
    Ok(())
}

fn wide_floors(random: &mut Random) -> String {
    let split = [split_floor(random, 80), lock(random, Size::new(50, 50), 1, true)];
    split.concat() + &wide_floor(random, 500, 1, true) + &wide_floor(random, 500, 3, true)
}

/// The times of levels that no baseline answers in good time.
pub fn hard(programs: &Programs, table: &mut Table) -> Result<()> {
    let best = |text: &str| {
        programs.give(text)?;
        best_of(|| Ok(programs.run(Program::Solve)?.millis))
    };
    let [wired, plain] =
        [true, false].map(|wired| best(&wide_floor(&mut Random::new(4), 2048, 1, wired)));
    row(
        table,
        "Time for a switch, to floor",
        "2048×2048, with one switch",
        wired? / plain?,
        Some(10.0),
        "×",
    );

    let random = &mut Random::new(5);
    let mazes: String = (0..5000).map(|index| patterned_maze(random, 19 + index % 12, 1)).collect();
    programs.give(&mazes)?;
    let unknown = programs.run(Program::SolveInTime)?.output.matches("Unknown").count();
    table.row(&["Not answered in a second", "5,000 patterned mazes", &unknown.to_string()]);
    for (levels, text) in [
        ("80×80 floor, with a split", split_floor(random, 80)),
        ("a dungeon of 55 switches", solvable(0, || dungeon(random, Size::new(7, 8), 1))),
        ("a hall of 20 switches", lock(random, Size::new(20, 30), 20, false)),
        ("100×100, with 100 split tiles", many_splits(random, 100, 100)),
        ("15 toggles that share cells", shared_toggles(random, 15)),
    ] {
        row(table, "Time", levels, best(&text)?, None, " ms");
    }
    Ok(())
}

pub fn growth(programs: &Programs, table: &mut Table) -> Result<()> {
    type Make = fn(&mut Random, u32) -> String;
    let random = &mut Random::new(2);
    for (noun, make, largest) in
        [("boards", random_board as Make, 2048), ("mazes", crossed_maze, 1024)]
    {
        // Each input has the cells of four of the largest levels.
        let inputs = [200, largest].map(|side| {
            let count = 4 * largest * largest / (side * side);
            let text: String = (0..count).map(|_| make(random, side)).collect();
            (text, f64::from(count * side * side))
        });
        let mut best = [f64::MAX; 2];
        for _ in 0..ROUNDS {
            for ((text, cells), best) in inputs.iter().zip(&mut best) {
                programs.give(text)?;
                *best = best.min(programs.run(Program::Solve)?.millis / cells);
            }
        }
        let levels = format!("{noun}, {largest}×{largest} to 200×200");
        row(table, "Growth in time for each cell", &levels, best[1] / best[0], Some(3.0), "×");
    }
    Ok(())
}

pub fn page(programs: &Programs, browser: &mut Browser, table: &mut Table) -> Result<()> {
    let random = &mut Random::new(3);
    let mut found = Vec::new();
    for (levels, text, result_limit) in [
        ("a 10×15 wired board", solvable(20, || wired_board(random, true)), Some(100.0)),
        ("a 500×500 board", random_board(random, 500), Some(100.0)),
        ("a 498×498 corridor", corridor(498), Some(100.0)),
        ("a 2048×2048 board", random_board(random, 2048), None),
        ("a 500×500 maze", crossed_maze(random, 500), None),
    ] {
        programs.give(&text)?;
        let mut best = [f64::MAX; 3];
        for _ in 0..PAGE_ROUNDS {
            for (best, millis) in best.iter_mut().zip(browser.use_page(&programs.input)?) {
                *best = best.min(millis);
            }
        }
        found.push((levels, best, [result_limit, Some(50.0), Some(8.0)]));
    }
    let figures = ["Page: from text to result", "Page: longest task", "Page: a frame"];
    for (index, figure) in figures.into_iter().enumerate() {
        for (levels, best, limits) in &found {
            row(table, figure, levels, best[index], limits[index], " ms");
        }
    }

    let levels: String = (0..500).map(|_| solvable(0, || wired_board(random, true))).collect();
    programs.give(&format!("pack Five hundred\n{levels}"))?;
    let longest = (0..PAGE_ROUNDS).try_fold(f64::MAX, |best, _| {
        anyhow::Ok(best.min(browser.arrange_pack(&programs.input)?))
    })?;
    row(table, "Page: longest task", "arranging a pack of 500", longest, Some(50.0), " ms");
    Ok(())
}
