//! How large an input or a search may be.

/// Rows or columns of a Bloxorz board.
pub const BOARD_SIDE: u32 = 2048;

/// Rows or columns of a maze.
pub const MAZE_SIDE: u32 = 1024;

/// Sets of bridge cells that change together. Each is one bit of a position.
pub const BRIDGE_GROUPS: usize = 64;

/// Levels in the link of a pack.
pub const PACK_LEVELS: usize = 10_000;

/// Cells of all the levels in the link of a pack.
pub const PACK_CELLS: usize = 64_000_000;

/// Bytes of one input.
pub const INPUT_BYTES: usize = 64 << 20;

/// Bytes for all searches that run at once, unless set otherwise.
pub const SEARCH_MEMORY: usize = if cfg!(target_family = "wasm") { 512 << 20 } else { 1 << 30 };

/// Brackets inside one another, in source code or JSON.
pub const NESTING: usize = 64;
