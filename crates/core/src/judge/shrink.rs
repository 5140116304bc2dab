//! Making a failing input small.

use super::inputs::level_of;
use crate::kit::judge::Judged;
use crate::registry::{Draft, Level, with_draft};

/// Drops levels and simplifies the rest, for as long as `fails` still holds. Each candidate keeps
/// the judge's form, and the last one that `fails` accepted is the result.
pub fn shrink(mut levels: Vec<Level>, mut fails: impl FnMut(&[Level]) -> bool) -> Vec<Level> {
    // Each failure may cost a whole time limit, so the likeliest cause is tried alone at once.
    let area = |level: &Level| level.size().area();
    let total: usize = levels.iter().map(area).sum();
    if let Some(index) = levels.iter().position(|level| 2 * area(level) > total)
        && levels.len() > 1
        && fails(&levels[index..=index])
    {
        levels = vec![levels.swap_remove(index)];
    }
    loop {
        let before = levels.clone();
        drop_levels(&mut levels, &mut fails);
        for index in (0..levels.len()).rev() {
            simplify(&mut levels, index, &mut fails);
        }
        if levels == before {
            return levels;
        }
    }
}

fn drop_levels(levels: &mut Vec<Level>, fails: &mut impl FnMut(&[Level]) -> bool) {
    let mut run = levels.len();
    while run > 1 {
        run = run.div_ceil(2);
        let mut end = levels.len();
        while end > 0 {
            let start = end.saturating_sub(run);
            let rest = [&levels[..start], &levels[end..]].concat();
            if !rest.is_empty() && fails(&rest) {
                *levels = rest;
            }
            end = start;
        }
    }
}

fn simplify(levels: &mut [Level], index: usize, fails: &mut impl FnMut(&[Level]) -> bool) {
    let draft = levels[index].to_draft();
    let mut keep = |draft: Draft| {
        let Some(simpler) = level_of(draft) else { return false };
        let before = std::mem::replace(&mut levels[index], simpler);
        let is_kept = fails(levels);
        if !is_kept {
            levels[index] = before;
        }
        is_kept
    };
    with_draft!(draft.board, |board| board.simplify(&mut |simpler| keep(simpler.clone().into())));
}
