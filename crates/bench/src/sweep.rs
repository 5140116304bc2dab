//! Looks for cliffs: levels on which the solver is much slower than one of its methods alone.

use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use tumblewall::internal::Search;
use tumblewall::internal::generate::Random;
use tumblewall::{Game, Level, Options, Outcome};

use crate::families;
use crate::table::{Column, Table};

const COLUMNS: [Column; 6] = [
    ("Family", 14),
    ("Best method", 23),
    ("Alone", 9),
    ("Solver", 9),
    ("Ratio", 6),
    ("Unknown", 7),
];

const LEVELS_A_SCALE: usize = 4;

/// A search gets no longer than this.
const MOST_TIME: Duration = Duration::from_secs(3);

/// Added to every time, as starting a process would be, so that no ratio is between trifles.
const START: Duration = Duration::from_millis(1);

const MOST_RATIO: f64 = 8.0;

/// The solver beside the quickest method.
struct Race {
    method: &'static str,
    alone: Duration,
    solver: Duration,
    is_answered: bool,
}

impl Race {
    fn ratio(&self) -> f64 {
        self.solver.div_duration_f64(self.alone)
    }
}

/// Prints the worst race of each family.
pub fn run(seed: u64, table: &mut Table) -> Result<()> {
    let (random, mut worst_of_all) = (&mut Random::new(seed), 0.0_f64);
    table.begin(&COLUMNS);
    for (family, draw) in families::ALL {
        let scales = (1..=4).flat_map(|scale| [scale; LEVELS_A_SCALE]);
        let races = scales.map(|scale| race(&draw(random, scale).parse()?));
        let races = races.collect::<Result<Vec<_>>>()?;
        let unknown = races.iter().filter(|race| !race.is_answered).count();
        let worst = races.iter().max_by(|a, b| a.ratio().total_cmp(&b.ratio())).expect("it ran");
        let [alone, solver] =
            [worst.alone, worst.solver].map(|time| format!("{:.1} ms", time.as_secs_f64() * 1e3));
        let ratio = format!("{:.1}×", worst.ratio());
        table.row(&[family, worst.method, &alone, &solver, &ratio, &unknown.to_string()]);
        if worst.ratio() > MOST_RATIO {
            table.miss(format!("{family}: {ratio} the time of {}", worst.method));
        }
        worst_of_all = worst_of_all.max(worst.ratio());
    }
    println!("\nThe worst ratio for seed {seed} is {worst_of_all:.1}×.");
    Ok(())
}

fn race(level: &Level) -> Result<Race> {
    let (game, options) = (Game::new(level), Options::default());
    let (solver, answer) = time(game.search(&options), MOST_TIME);
    let mut race = Race { method: "", alone: solver, solver, is_answered: answer.is_some() };
    for (method, search) in game.search_by_each_method(&options) {
        let (alone, Some(own)) = time(search, race.alone) else { continue };
        ensure!(answer.is_none_or(|answer| answer == own), "{method} differs on\n{level}");
        if alone < race.alone {
            (race.method, race.alone) = (method, alone);
        }
    }
    Ok(race)
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Answer {
    Moves(usize),
    Impossible,
}

fn time(mut search: Search, most: Duration) -> (Duration, Option<Answer>) {
    let started = Instant::now();
    let answer = loop {
        match search.advance(1 << 12) {
            Some(Outcome::Solved(best)) => break Some(Answer::Moves(best.length())),
            Some(Outcome::Impossible) => break Some(Answer::Impossible),
            None if started.elapsed() < most => {}
            _ => break None,
        }
    };
    (START + started.elapsed(), answer)
}
