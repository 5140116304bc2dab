//! Making levels from a seed: outline islands and paths, then alter them until they play well.

mod annealed;
mod bitboard;
mod blueprint;
mod breadth_first;
mod outline;
mod plan;
mod reach;
mod scorer;
mod tweak;

use self::annealed::AnnealedBoard;
use self::blueprint::Blueprint;
use self::plan::{Plan, Use};
use self::scorer::Scorer;
use super::{Draft, Tile};
use crate::kit::anneal::anneal;
use crate::kit::edit::{Edit, Editable};
use crate::kit::generator::{Difficulty, Features, Generated, Lengths, Mechanism, Specification};
use crate::kit::grid::{Cell, Grid, Size};
use crate::kit::limits::BOARD_SIDE;
use crate::kit::random::Random;
use crate::kit::sliced::Meter;
use crate::kit::transform::Transform;

const USUAL_SIZE: Size = Size::new(10, 15);

/// The most that a level of a usual length spreads over. The rest of a board is void.
const LONGEST_SIDE: u32 = 20;
const LONGEST_SHORT_SIDE: u32 = 14;

/// How many tweaks in a row may bring no gain.
const IDLE_ROUNDS: u32 = 320;

/// Work is counted in positions searched.
const WORK_AN_OUTLINE: u32 = 220_000;
const WORK_AN_ADDED_ISLAND: u32 = 40_000;

/// After this much has failed, outlines are of the kind that most often succeeds.
const AMBITIOUS_WORK: u32 = 300_000;

/// Where the search for a level of a set length gives up.
const MOST_ATTEMPTS: u32 = 50_000;
const MOST_WORK: u32 = 60_000_000;

impl Generated for Draft {
    const MECHANISMS: &[Mechanism] = &[Mechanism::Fragile, Mechanism::Switch, Mechanism::Split];
    const LONGEST_DESIGNED_SIDE: u32 = BOARD_SIDE;

    fn smallest_size(difficulty: Difficulty) -> Size {
        match difficulty {
            Difficulty::Easy => Size::new(4, 6),
            Difficulty::Medium => Size::new(6, 8),
            Difficulty::Hard => Size::new(8, 10),
        }
    }

    fn generate(difficulty: Difficulty, size: Option<Size>, random: &mut Random) -> Self {
        let Size { rows, columns } = size.unwrap_or(USUAL_SIZE);
        let room = if rows > columns {
            Size::new(rows.min(LONGEST_SIDE), columns.min(LONGEST_SHORT_SIDE))
        } else {
            Size::new(rows.min(LONGEST_SHORT_SIDE), columns.min(LONGEST_SIDE))
        };
        // An attempt is short, and has a fair chance in every room that is accepted.
        let mut spent = 0;
        loop {
            let plan = Plan::usual(difficulty, room, spent > AMBITIOUS_WORK, random);
            if let Some(draft) = attempt(&plan, room, &mut spent, random) {
                return framed(&draft, size);
            }
        }
    }

    fn usual_lengths(difficulty: Difficulty) -> Lengths {
        plan::usual_lengths(difficulty)
    }

    fn reach(features: Features) -> Lengths {
        reach::reach(features)
    }

    async fn design(
        wanted: &Specification<'_>,
        random: &mut Random,
        meter: &Meter,
    ) -> Option<Self> {
        let size = wanted.features.size;
        let (room, mut spent) = (reach::room(size, wanted.aim), 0);
        for _ in 0..MOST_ATTEMPTS {
            let (plan, before) = (Plan::meeting(wanted, room, random), spent);
            let draft = attempt(&plan, room, &mut spent, random);
            meter.spend((spent - before) as usize).await;
            if let Some(draft) = draft {
                return Some(framed(&draft, size));
            } else if spent > MOST_WORK {
                break;
            }
        }
        None
    }

    fn longest_annealed(features: Features) -> u32 {
        reach::longest_annealed(features)
    }

    async fn anneal(
        wanted: &Specification<'_>,
        random: &mut Random,
        meter: &Meter,
    ) -> Option<Self> {
        let Specification { features, aim, .. } = *wanted;
        let size = features.size?;
        let room = reach::annealed_room(size);
        let fragile = match plan::uses(features)[0] {
            Use::Maybe if aim <= reach::longest_in(room, Use::Never) => Use::Never,
            other => other,
        };
        let begin = |run, random: &mut Random| AnnealedBoard::new(room, aim, fragile, run, random);
        let mut draft = anneal(begin, room, random, meter).await?;
        if size.rows > size.columns {
            draft.apply(Edit::Transform(Transform::Rotate)).ok()?;
        }
        Some(framed(&draft, Some(size)))
    }
}

/// Adds its work to `spent`.
fn attempt(plan: &Plan, room: Size, spent: &mut u32, random: &mut Random) -> Option<Draft> {
    let blueprint = outline::outline(plan, room, random)?;
    let mut scorer = Scorer::new(plan, room, random);
    let blueprint = improve(blueprint, plan, &mut scorer, random);
    let draft = scorer.approve(blueprint);
    *spent += scorer.work();
    draft
}

fn improve(
    mut best: Blueprint,
    plan: &Plan,
    scorer: &mut Scorer,
    random: &mut Random,
) -> Blueprint {
    let (mut faults, mut last_gain) = (u32::MAX, 0);
    for round in 0.. {
        let is_winnable = faults < scorer::UNWINNABLE;
        let added = (best.islands.len() - plan.islands) as u32;
        let most_idle =
            if is_winnable { IDLE_ROUNDS + added * IDLE_ROUNDS / 8 } else { IDLE_ROUNDS / 4 };
        let most_work = WORK_AN_OUTLINE + added * WORK_AN_ADDED_ISLAND;
        if faults == 0 || round - last_gain > most_idle || scorer.work() > most_work {
            break;
        }
        let grows = plan.has_set_length && is_winnable && random.chance(faults.min(50));
        let longer = if grows { outline::extended(&best, random) } else { None };
        let next = longer.unwrap_or_else(|| {
            let mut next = best.clone();
            tweak::tweak(&mut next, random);
            next
        });
        if next != best
            && let Some(fewer) = scorer.faults(&next, faults)
        {
            last_gain = if fewer < faults { round } else { last_gain };
            (best, faults) = (next, fewer);
        }
    }
    best
}

/// The same tiles in the middle of a board of `size`, or with no void around them.
fn framed(draft: &Draft, size: Option<Size>) -> Draft {
    let ground = || draft.tiles.cells_where(|tile| tile != Tile::Void);
    let span = |along: fn(Cell) -> i32| {
        let least = ground().map(along).min().unwrap_or(0);
        (least, (ground().map(along).max().unwrap_or(0) - least + 1) as u32)
    };
    let ((top, rows), (left, columns)) = (span(|at| at.row), span(|at| at.column));
    let size = size.unwrap_or(Size::new(rows, columns));
    let down = (size.rows - rows) as i32 / 2 - top;
    let right = (size.columns - columns) as i32 / 2 - left;
    let moved = |at: Cell| Cell::new(at.row + down, at.column + right);

    let mut tiles = Grid::filled(size, Tile::Void);
    for at in ground() {
        tiles[moved(at)] = draft.tiles[at];
    }
    let mut wires = draft.wires.clone();
    for wire in &mut wires {
        wire.carry(moved);
    }
    Draft { tiles, wires }
}
