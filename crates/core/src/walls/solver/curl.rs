//! Takes out of the graph the steps from which a route can get out only by crossing itself.
//! `Relaxation::curl` says how that shows.

use super::graph::{Graph, Link, Side};
use super::ways::Node;
use crate::kit::buckets::Buckets;
use crate::kit::memory::{Allowance, OutOfMemory};
use crate::kit::sliced::Meter;

/// A bit for each curl from -7 to 8. The two outermost also stand for all beyond them.
type Curls = u16;

const NO_CURL: Curls = 1 << 7;
const OUTERMOST: Curls = 0x8001;

/// Keeps the steps that are on a route whose curl is 0.
pub async fn prune(graph: &mut Graph, meter: &Meter) -> Result<(), OutOfMemory> {
    let mut memory = meter.allowance();
    let had = spread(graph, Side::Forwards, &mut memory, meter).await?;
    let wanted = spread(graph, Side::Backwards, &mut memory, meter).await?;
    let fits =
        |from: Node, to: Link| add(had[from as usize], to.curl) & wanted[to.node as usize] != 0;
    graph.retain(fits, meter).await
}

/// For each node. Forwards: the curls of the routes from the start to it. Backwards: the curls
/// that a route from it to the outside can bring to 0.
async fn spread(
    graph: &Graph,
    side: Side,
    memory: &mut Allowance,
    meter: &Meter,
) -> Result<Vec<Curls>, OutOfMemory> {
    let (mut found, mut queue) = (memory.filled(graph.len(), 0)?, Buckets::new(meter.allowance()));
    found[side.first() as usize] = NO_CURL;
    queue.push(0, side.first())?;
    while let Some((depth, from)) = queue.pop() {
        for Link { node, curl } in graph.links(from, side) {
            let curls =
                add(found[from as usize], if side == Side::Forwards { curl } else { -curl });
            if curls & !found[node as usize] != 0 {
                found[node as usize] |= curls;
                queue.push(depth + 1, node)?;
            }
        }
        meter.spend(1).await;
    }
    Ok(found)
}

fn add(curls: Curls, curl: i8) -> Curls {
    let shift =
        |curls: Curls, _| (if curl > 0 { curls << 1 } else { curls >> 1 }) | curls & OUTERMOST;
    (0..curl.abs()).fold(curls, shift)
}
