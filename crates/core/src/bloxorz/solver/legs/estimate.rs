//! A lower bound on the moves that remain: the way to the goal with every bridge present, or the
//! tour of the switches that must still be pressed.

use super::graph::{Graph, Leg};
use super::stops::GOAL;
use crate::bloxorz::Bridges;
use crate::bloxorz::solver::landing::Landing;
use crate::kit::buckets::Buckets;
use crate::kit::memory::{Allowance, Numbers, OutOfMemory};
use crate::kit::ones::ones;
use crate::kit::sliced::Meter;

/// No way at all. Sums of a few of these do not overflow.
const FAR: u32 = u32::MAX / 4;

const GROUPS: usize = Bridges::BITS as usize;

/// A leg, as the place where it ends sees it.
#[derive(Clone, Copy, Default)]
struct Arrival {
    from: u32,
    length: u32,
    landing: u32,
}

/// The legs into each place, side by side, since they are read once for each group.
struct Arrivals {
    /// For each place, where its legs begin, and then where the last ones end.
    starts: Vec<u32>,
    legs: Vec<Arrival>,
}

impl Arrivals {
    async fn new(
        graph: &Graph,
        memory: &mut Allowance,
        meter: &Meter,
    ) -> Result<Self, OutOfMemory> {
        let mut starts = memory.filled(graph.places.len() + 1, 0)?;
        for some in graph.legs.chunks(1 << 10) {
            for leg in some {
                starts[leg.to as usize] += 1;
            }
            meter.spend(some.len() / 4).await;
        }
        for place in 1..starts.len() {
            starts[place] += starts[place - 1];
        }
        let mut legs = memory.filled(graph.legs.len(), Arrival::default())?;
        for from in 0..graph.places.len() as u32 {
            for &Leg { to, length, landing } in &graph.legs[graph.leaving(from)] {
                starts[to as usize] -= 1;
                legs[starts[to as usize] as usize] = Arrival { from, length, landing };
            }
            meter.spend(graph.leaving(from).len() / 2).await;
        }
        Ok(Self { starts, legs })
    }

    #[inline]
    fn at(&self, place: u32) -> &[Arrival] {
        &self.legs[self.starts[place as usize] as usize..self.starts[place as usize + 1] as usize]
    }
}

/// The distances here are all with every bridge present.
pub struct Estimate {
    /// By place.
    to_goal: Vec<u32>,
    /// By place: the groups that every way from there to the goal lands on.
    needed: Vec<Bridges>,
    /// Empty for a group that is not needed at the start.
    errands: Vec<Errand>,
    /// The tours that have been worked out, by their groups.
    tours: Numbers,
    memory: Allowance,
}

/// To press a switch that makes one group present.
#[derive(Default)]
struct Errand {
    /// By place: the moves until that is done.
    from_place: Vec<u32>,
    /// By group: the fewest moves between this errand and that group's, in either order.
    between: Vec<u32>,
    /// The fewest moves from this errand to the goal.
    to_goal: u32,
}

impl Estimate {
    pub async fn new(
        graph: &Graph,
        landings: &[Landing],
        meter: &Meter,
    ) -> Result<Self, OutOfMemory> {
        let (mut memory, mut for_now) = (meter.allowance(), meter.allowance());
        let arrivals = Arrivals::new(graph, &mut for_now, meter).await?;
        let opens = |press: &Arrival| landings[press.landing as usize].opens();
        // Each leg that opens something, with the place where it ends.
        let mut presses = Vec::new();
        for place in 0..graph.places.len() as u32 {
            for &press in arrivals.at(place).iter().filter(|leg| opens(leg) != 0) {
                for_now.push(&mut presses, (press, place))?;
            }
            meter.spend(1 + arrivals.at(place).len() / 4).await;
        }
        let places = graph.places.len();
        let to_goal = distances(&arrivals, [(GOAL, 0)], memory.filled(places, FAR)?, meter).await?;
        let needed = needed(&arrivals, landings, memory.filled(places, !0)?, meter).await?;

        let wanted =
            if to_goal[graph.start as usize] < FAR { needed[graph.start as usize] } else { 0 };
        let mut errands: Vec<Errand> =
            std::iter::repeat_with(Errand::default).take(GROUPS).collect();
        for group in ones(wanted) {
            let ends = presses.iter().filter(|(press, _)| opens(press) >> group & 1 == 1);
            let ends = ends.map(|(press, _)| (press.from, press.length));
            let from_place = distances(&arrivals, ends, memory.filled(places, FAR)?, meter).await?;
            errands[group] = Errand { from_place, between: vec![FAR; GROUPS], to_goal: FAR };
        }
        for (press, place) in &presses {
            for group in ones(opens(press) & wanted) {
                errands[group].to_goal = errands[group].to_goal.min(to_goal[*place as usize]);
                for next in ones(wanted) {
                    let is_done = opens(press) >> next & 1 == 1;
                    let length =
                        if is_done { 0 } else { errands[next].from_place[*place as usize] };
                    let least = errands[group].between[next].min(length);
                    (errands[group].between[next], errands[next].between[group]) = (least, least);
                }
            }
            meter.spend(1).await;
        }
        let needed = needed.into_iter().map(|groups| groups & wanted).collect();
        Ok(Self { to_goal, needed, errands, tours: Numbers::default(), memory })
    }

    /// `None` where the goal is out of reach.
    #[inline]
    pub fn at_least(&mut self, place: u32, bridges: Bridges) -> Result<Option<u32>, OutOfMemory> {
        let (place, absent) = (place as usize, self.needed[place as usize] & !bridges);
        let mut least = self.to_goal[place];
        if absent != 0 {
            let mut nearest = FAR;
            for errand in ones(absent).map(|group| &self.errands[group]) {
                nearest = nearest.min(errand.from_place[place]);
                least = least.max(errand.from_place[place] + errand.to_goal);
            }
            least = least.max(nearest + self.tour(absent)?);
        }
        Ok((least < FAR).then_some(least))
    }

    /// From the first of some errands, by way of the others, to the goal. Such a way joins them
    /// all, so it is no shorter than the shortest tree that does, which Prim's method finds.
    fn tour(&mut self, groups: Bridges) -> Result<u32, OutOfMemory> {
        if let Some(&known) = self.tours.get(&groups) {
            return Ok(known);
        }
        let mut length = ones(groups).map(|group| self.errands[group].to_goal).min().unwrap_or(0);
        let (mut left, mut gaps) = (groups, [FAR; GROUPS]);
        gaps[groups.trailing_zeros() as usize] = 0;
        while let Some(next) = ones(left).min_by_key(|&group| gaps[group]) {
            (left, length) = (left ^ 1 << next, FAR.min(length + gaps[next]));
            ones(left)
                .for_each(|group| gaps[group] = gaps[group].min(self.errands[next].between[group]));
        }
        // They are only a saving of time, and must not crowd out the search.
        if self.tours.len() == 1 << 19 {
            self.tours.clear();
        }
        self.memory.insert(&mut self.tours, groups, length)?;
        Ok(length)
    }
}

/// Dijkstra's search backwards from some places, each with the distance that is left there.
async fn distances(
    arrivals: &Arrivals,
    ends: impl IntoIterator<Item = (u32, u32)>,
    mut found: Vec<u32>,
    meter: &Meter,
) -> Result<Vec<u32>, OutOfMemory> {
    let mut open = Buckets::new(meter.allowance());
    for (place, distance) in ends {
        if distance < found[place as usize] {
            found[place as usize] = distance;
            open.push(distance, place)?;
        }
    }
    while let Some((distance, place)) = open.pop() {
        if distance > found[place as usize] {
            continue;
        }
        for &Arrival { from, length, .. } in arrivals.at(place) {
            if distance + length < found[from as usize] {
                found[from as usize] = distance + length;
                open.push(distance + length, from)?;
            }
        }
        meter.spend(2 + arrivals.at(place).len() / 4).await;
    }
    Ok(found)
}

/// For each place, what every way to the goal needs. `found` starts as everything.
async fn needed(
    arrivals: &Arrivals,
    landings: &[Landing],
    mut found: Vec<Bridges>,
    meter: &Meter,
) -> Result<Vec<Bridges>, OutOfMemory> {
    // Those that need least go first, so that few are put right later.
    let mut open = Buckets::new(meter.allowance());
    found[GOAL as usize] = 0;
    open.push(0, GOAL)?;
    while let Some((_, place)) = open.pop() {
        for &Arrival { from, landing, .. } in arrivals.at(place) {
            let groups =
                found[from as usize] & (found[place as usize] | landings[landing as usize].needs);
            if std::mem::replace(&mut found[from as usize], groups) != groups {
                open.push(groups.count_ones(), from)?;
            }
        }
        meter.spend(2 + arrivals.at(place).len() / 4).await;
    }
    Ok(found)
}
