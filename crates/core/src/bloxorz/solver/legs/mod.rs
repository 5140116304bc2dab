//! Boards with switches or splits. Each round solves an easier puzzle, and plays its answer under
//! the rules. Where that goes wrong, the next round keeps more of them.

mod estimate;
mod graph;
mod rolls;
mod search;
mod stops;
mod trial;
mod walks;
mod watch;

use std::sync::Arc;

use self::graph::Graph;
use self::rolls::Rolls;
use self::stops::Stops;
use self::trial::Trial;
use self::watch::{Faults, Watch};
use super::landing::Landing;
use super::plain::ground::Ground;
use super::plain::wave::Wave;
use super::swaps;
use crate::bloxorz::{Level, Position, Tile};
use crate::kit::memory::OutOfMemory;
use crate::kit::puzzle::{Conclusion, Puzzle};
use crate::kit::sliced::{Meter, Steps};

pub fn begin(level: Arc<Level>, from: Position, meter: Arc<Meter>) -> Steps {
    Box::pin(async move { solve(&level, from, &meter).await })
}

async fn solve(level: &Level, from: Position, meter: &Meter) -> Result<Conclusion, OutOfMemory> {
    let (mut memory, ground) = (meter.allowance(), bridged_ground(level, meter).await?);
    let mut room = Wave::room(1, &ground, &mut memory, meter).await?;
    let rolls = Rolls::new(&ground, &mut room, meter)?;
    let mut stops = Stops::new(level, from.block, rolls, meter).await?;
    let mut watch = Watch::default();
    loop {
        stops.add_watched(level, &watch)?;
        let graph = Graph::new(level, from.block, &mut stops, watch.solid(), meter).await?;
        let landings = stops.pieces().map(|piece| watch.landing(level, piece));
        let landings: Vec<_> = std::iter::once(Landing::PLAIN).chain(landings).collect();
        let bridges = from.bridges & watch.groups();
        let Some(legs) = search::shortest(&graph, &landings, bridges, meter).await? else {
            return Ok(Conclusion::Impossible);
        };
        let mut trial = Trial::new(level, from, meter);
        trial.play(&legs, &graph, &mut stops).await?;
        if trial.faults == Faults::default() {
            return Ok(Conclusion::Shortest(swaps::reduce(level, from, trial.moves, meter).await));
        }
        watch.tighten(trial.faults, from.bridges);
    }
}

/// With every bridge present that a switch works.
async fn bridged_ground(level: &Level, meter: &Meter) -> Result<Ground, OutOfMemory> {
    let mut memory = meter.allowance();
    memory.charge(level.size().area())?;
    let mut tiles = level.draft().tiles.clone();
    for at in level.wiring.cells_in(!0) {
        tiles[at] = Tile::Floor;
    }
    Ground::new(&tiles, meter).await
}
