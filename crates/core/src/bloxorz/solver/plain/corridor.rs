//! Where a wave is down to one pose with one way on, the block just rolls, and leaves no marks.

use super::pose::{Pose, Stance};
use super::wave::{Phase, Wave};
use crate::kit::grid::{Cell, Direction};
use crate::kit::moves::Move;

const LONGEST: usize = 1 << 10;

/// A stretch of a wave's depths at each of which it was one pose.
pub struct Corridor {
    /// Its first pose, which the wave has marked, and the phase of that mark.
    pub from: Pose,
    pub phase: Phase,
    /// The wave's depth at its last pose.
    pub depth: u32,
    pub moves: Vec<Move>,
}

impl Corridor {
    /// Takes a wave whose layer is one pose as far as it has no choice, if that is anywhere.
    pub fn follow(from: Pose, ours: &mut Wave, theirs: &Wave) -> Option<Self> {
        let mut moves = Vec::with_capacity(LONGEST);
        let to = Waves { ours, theirs }.roll_on(from, &mut moves);
        let (first, last) = (moves.first()?.direction()?, moves.last()?.direction()?);
        let phase = ours.phase;
        ours.jump([from.rolled(first), to.rolled(last.opposite())], to, moves.len() as u32);
        moves.shrink_to_fit();
        Some(Self { from, phase, depth: ours.depth, moves })
    }
}

/// A corridor stops short of the other wave's layer.
struct Waves<'a> {
    ours: &'a Wave<'a>,
    theirs: &'a Wave<'a>,
}

impl Waves<'_> {
    /// Rolls on for as long as there is no choice, and `moves` has room. Gives the last pose.
    fn roll_on(&self, mut at: Pose, moves: &mut Vec<Move>) -> Pose {
        use Direction::{Down, Left, Right, Up};
        let mut back = None;
        while moves.len() < moves.capacity() {
            let is_way = |&way: &Direction| Some(way) != back && self.is_open(at.rolled(way));
            let mut ways = Direction::ALL.into_iter().filter(is_way);
            let (Some(way), None) = (ways.next(), ways.next()) else { break };
            if self.is_shared(at.rolled(way)) {
                break;
            }
            moves.push(Move::towards(way));
            (at, back) = (at.rolled(way), Some(way.opposite()));
            if let Stance::Upright = at.stance {
                // Each direction has its own copy of the loop, in which the rolls are constants.
                let (anchor, room) = (at.anchor, (moves.capacity() - moves.len()) / 2);
                let pairs;
                (at, pairs) = match way {
                    Up => self.go_straight(anchor, Up, [Left, Right], room),
                    Down => self.go_straight(anchor, Down, [Left, Right], room),
                    Left => self.go_straight(anchor, Left, [Up, Down], room),
                    Right => self.go_straight(anchor, Right, [Up, Down], room),
                };
                moves.resize(moves.len() + 2 * pairs, Move::towards(way));
            }
        }
        at
    }

    /// From upright to upright, while no side opens. Gives the last pose, and the pairs of rolls.
    #[inline(always)]
    fn go_straight(
        &self,
        from: Cell,
        way: Direction,
        [a, b]: [Direction; 2],
        most: usize,
    ) -> (Pose, usize) {
        let (mut at, mut pairs) = (Pose::upright(from), 0);
        loop {
            let (lying, next) = (at.rolled(way), at.rolled(way).rolled(way));
            if pairs == most
                || !self.is_open(lying)
                || !self.is_open(next)
                || self.is_open(at.rolled(a))
                || self.is_open(at.rolled(b))
                || self.is_open(lying.rolled(a))
                || self.is_open(lying.rolled(b))
                || self.is_shared(lying)
                || self.is_shared(next)
            {
                return (at, pairs);
            }
            (at, pairs) = (next, pairs + 1);
        }
    }

    #[inline(always)]
    fn is_open(&self, pose: Pose) -> bool {
        self.ours.is_open(pose)
    }

    #[inline(always)]
    fn is_shared(&self, pose: Pose) -> bool {
        self.theirs.has(pose, self.theirs.phase)
    }
}
