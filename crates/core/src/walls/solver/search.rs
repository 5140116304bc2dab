//! A* for a shortest route that makes no claim twice. It refuses only the claims that are watched,
//! and watches more each time that its answer is wrong.
//!
//! Two routes into one node are taken to be alike until a claim that one of them made gets in the
//! way. That claim is then blamed, and the routes that did not make it get their turn.

use super::labels::{Label, LabelId, Labels, Peer, ROOT};
use super::relaxation::{Claim, Relaxation, State};
use super::trail::Trail;
use super::ways::{Node, Ways};
use crate::kit::buckets::Buckets;
use crate::kit::memory::{Allowance, Numbers, OutOfMemory};
use crate::kit::sliced::Meter;

/// Work is counted in parts of a unit, each the time to pass over one peer. Other methods get
/// their turns by this measure.
const PARTS_A_UNIT: usize = 32;
/// To read an item of another label's blame, which is seldom in the cache.
const PARTS_A_BLAME: usize = 24;

/// A route, and a node to go on to.
type Step = (LabelId, Node);

pub struct RouteSearch<'a> {
    maze: &'a Relaxation,
    ways: &'a mut dyn Ways,
    next: Vec<(Node, u32)>,
    labels: Labels,
    trail: Trail,
    /// The steps still to try, by the least length of a solution through them.
    open: Buckets<Step>,
    /// For each label, the claims made before its last step that have hindered a continuation.
    blame: Buckets<Claim>,
    /// For each label, the steps into its node that were put aside because it seemed as good.
    put_aside: Buckets<Step>,
    /// In parts, since the meter was last told.
    work: usize,
    meter: &'a Meter,
    memory: Allowance,
}

impl<'a> RouteSearch<'a> {
    pub fn new(
        maze: &'a Relaxation,
        ways: &'a mut dyn Ways,
        meter: &'a Meter,
    ) -> Result<Self, OutOfMemory> {
        Ok(Self {
            maze,
            labels: Labels::new(ways.node_count(), meter.allowance())?,
            ways,
            next: Vec::new(),
            trail: Trail::new(meter.allowance()),
            open: Buckets::new(meter.allowance()),
            blame: Buckets::new(meter.allowance()),
            put_aside: Buckets::new(meter.allowance()),
            work: 0,
            meter,
            memory: meter.allowance(),
        })
    }

    pub fn watch(&mut self, claims: impl Iterator<Item = Claim>) -> Result<(), OutOfMemory> {
        self.trail.watch(claims, self.maze.claim_count())
    }

    /// The states between the first node and the last, if there is a route.
    pub async fn run(mut self) -> Result<Option<Vec<State>>, OutOfMemory> {
        self.labels.begin(self.ways.first())?;
        self.extend(ROOT)?;
        while let Some((bound, step @ (route, node))) = self.open.pop() {
            self.meter.prove(bound);
            let Some(rest) = self.ways.at_least(node) else { continue };
            if self.labels[route].length + 1 + rest > bound {
                // Its bound has improved since it was offered.
                self.offer(step)?;
            } else if let Some(work) = self.ways.improve(node)? {
                self.offer(step)?;
                self.meter.spend(work).await;
            } else if rest > 0 {
                self.take(step)?;
            } else {
                let (states, conflicts) = self.check(route).await?;
                if conflicts.is_empty() {
                    return Ok(Some(states));
                }
                self.restart(&conflicts)?;
            }
            self.meter.spend(1 + std::mem::take(&mut self.work) / PARTS_A_UNIT).await;
        }
        Ok(None)
    }

    /// Gives a route's states, and claims that it makes twice. If it has pushed a wall onto some of
    /// them, those are the ones that spoil it, and to watch the others would only add to the blame.
    async fn check(&mut self, route: LabelId) -> Result<(Vec<State>, Vec<Claim>), OutOfMemory> {
        // For each claim that it makes: 1 if that puts a wall on an edge, or else 0.
        let (mut memory, mut fills) = (self.memory.another(), Numbers::default());
        let (mut states, mut repeated) = (Vec::new(), Vec::new());
        memory.reserve(&mut states, self.labels[route].length as usize)?;
        for id in self.labels.back_from(route) {
            let Label { node, claims: claims @ [_, edge], .. } = self.labels[id];
            let state = self.ways.state(node);
            for claim in claims {
                let before = fills.get(&u64::from(claim)).copied();
                repeated.extend(before.map(|_| claim));
                let fills_now = u32::from(claim == edge && state.pushed());
                memory.insert(&mut fills, claim.into(), before.unwrap_or(0) | fills_now)?;
            }
            states.push(state);
            self.meter.spend(1).await;
        }
        let is_filled = |&claim: &Claim| fills[&u64::from(claim)] == 1;
        if repeated.iter().any(is_filled) {
            repeated.retain(is_filled);
        }
        states.reverse();
        Ok((states, repeated))
    }

    fn restart(&mut self, conflicts: &[Claim]) -> Result<(), OutOfMemory> {
        self.trail.follow(ROOT, &self.labels);
        self.watch(conflicts.iter().copied())?;
        self.labels.begin(self.ways.first())?;
        self.open.clear();
        self.blame.clear();
        self.put_aside.clear();
        self.extend(ROOT)
    }

    #[inline]
    fn extend(&mut self, route: LabelId) -> Result<(), OutOfMemory> {
        let Label { node, length, .. } = self.labels[route];
        self.ways.next(node, &mut self.next);
        for (node, rest) in self.next.drain(..) {
            self.open.push(length + 1 + rest, (route, node))?;
        }
        Ok(())
    }

    #[inline]
    fn offer(&mut self, step @ (route, node): Step) -> Result<(), OutOfMemory> {
        let Some(rest) = self.ways.at_least(node) else { return Ok(()) };
        self.open.push(self.labels[route].length + 1 + rest, step)
    }

    /// Puts a step aside, refuses it, or makes a route of it. Where there is a choice of reasons
    /// not to go on, the best is the one that blames the least of the route.
    #[inline]
    fn take(&mut self, step @ (route, node): Step) -> Result<(), OutOfMemory> {
        let claims = self.maze.claims(self.ways.state(node));
        let is_watched = claims.iter().any(|&claim| self.trail.is_watched(claim));
        if is_watched || !self.labels.at(node).is_empty() {
            self.work += 4 * self.trail.follow(route, &self.labels);
        }
        let length = self.labels[route].length + 1;
        let made = |claim| Some((length - self.trail.made_at(claim)?, claim));
        let refusal = claims.into_iter().filter_map(made).min();
        match (self.as_good(step, refusal.map_or(u32::MAX, |(age, _)| age)), refusal) {
            (Some(better), _) => {
                self.put_aside.push(better, step)?;
                // What hinders that route would hinder this one too.
                let blame: Vec<Claim> = self.blame.items(better).collect();
                self.work += PARTS_A_BLAME * blame.len();
                blame.into_iter().try_for_each(|claim| self.blame(route, claim))
            }
            (None, Some((_, claim))) => self.blame(route, claim),
            (None, None) => {
                let longer = self.labels.add(route, node, claims, is_watched)?;
                self.extend(longer)
            }
        }
    }

    /// A label of the step's node that is no longer than the route would be there, and blames only
    /// claims that the route has made as well. Of those, the one whose claims' ages have the least
    /// sum, if that is below `least`.
    #[inline]
    fn as_good(&mut self, (route, node): Step, mut least: u32) -> Option<LabelId> {
        let (length, mut best) = (self.labels[route].length + 1, None);
        let peers = self.labels.at(node);
        self.work += peers.len();
        for &Peer { id, length: other, ref blamed } in peers.iter().rev() {
            if !blamed.is_within(&self.trail.made) || other > length {
                continue;
            }
            let ages = self.blame.items(id).try_fold(0_u32, |ages, claim| {
                self.work += PARTS_A_BLAME;
                Some(ages.saturating_add(length - self.trail.made_at(claim)?))
                    .filter(|&ages| ages < least)
            });
            if let Some(ages) = ages {
                (least, best) = (ages, Some(id));
                if ages == 0 {
                    break;
                }
            }
        }
        best
    }

    /// Records that a claim hinders a route, at every label since the claim was made, and reopens
    /// the steps that were put aside for those labels.
    fn blame(&mut self, mut route: LabelId, claim: Claim) -> Result<(), OutOfMemory> {
        let mark = self.trail.mark(claim);
        while !self.labels[route].claims.contains(&claim) {
            let blamed = &mut self.labels.peer(route).blamed;
            let mut own = self.blame.items(route).inspect(|_| self.work += 4);
            if blamed.has(mark).unwrap_or_else(move || own.any(|own| own == claim)) {
                break;
            }
            blamed.set(mark, true);
            self.blame.push(route, claim)?;
            while let Some(step) = self.put_aside.pop_from(route) {
                self.offer(step)?;
            }
            route = self.labels[route].parent;
            self.work += 8;
        }
        Ok(())
    }
}
