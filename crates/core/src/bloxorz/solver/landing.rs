//! The rules for a piece that lands somewhere, for every setting of the bridges at once.

use crate::bloxorz::{Block, Bridges, Level};

/// What landing somewhere needs of the bridges, and does to them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Landing {
    pub needs: Bridges,
    pub keep: Bridges,
    pub flip: Bridges,
}

impl Landing {
    pub const PLAIN: Self = Self { needs: 0, keep: !0, flip: 0 };

    pub fn of(level: &Level, block: Block) -> Self {
        // A switch works each group by itself, so two trials show all that it does.
        let [flip, from_present] = [0, !0].map(|bridges| level.press(block, bridges, &mut ()));
        Self { needs: groups_under(level, block), keep: flip ^ from_present, flip }
    }

    /// `None` if the piece falls.
    #[inline]
    pub fn apply(self, bridges: Bridges) -> Option<Bridges> {
        (self.needs & !bridges == 0).then_some((bridges & self.keep) ^ self.flip)
    }

    /// The groups that it makes present if they are absent.
    pub const fn opens(self) -> Bridges {
        self.flip
    }
}

/// The groups under the block, or under its active cube.
pub fn groups_under(level: &Level, block: Block) -> Bridges {
    let group = |at| level.tile(at).is_bridge().then(|| level.wiring.group(at)).flatten();
    let [a, b] = match block {
        Block::Cubes { active, .. } => [active; 2],
        whole => whole.cells(),
    };
    group(a).unwrap_or(0) | group(b).unwrap_or(0)
}
