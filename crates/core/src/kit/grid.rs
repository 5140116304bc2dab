//! Cells, directions and rectangular grids.

use std::fmt;
use std::ops::{Index, IndexMut};

/// One of the four ways across an edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
#[cfg_attr(feature = "bindings", derive(serde::Serialize, serde::Deserialize, tsify::Tsify))]
#[cfg_attr(feature = "bindings", serde(rename_all = "lowercase"))]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    #[must_use]
    pub const fn opposite(self) -> Self {
        match self {
            Self::Up => Self::Down,
            Self::Down => Self::Up,
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }

    pub const fn is_vertical(self) -> bool {
        matches!(self, Self::Up | Self::Down)
    }
}

/// A place on or off a grid, counted from 0 at the top left. It is shown counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "bindings", derive(serde::Serialize, serde::Deserialize, tsify::Tsify))]
pub struct Cell {
    pub row: i32,
    pub column: i32,
}

impl Cell {
    pub const fn new(row: i32, column: i32) -> Self {
        Self { row, column }
    }

    /// The neighbour across one edge.
    #[must_use]
    pub const fn towards(self, direction: Direction) -> Self {
        match direction {
            Direction::Up => Self::new(self.row - 1, self.column),
            Direction::Down => Self::new(self.row + 1, self.column),
            Direction::Left => Self::new(self.row, self.column - 1),
            Direction::Right => Self::new(self.row, self.column + 1),
        }
    }

    /// The Manhattan distance.
    pub const fn distance(self, other: Self) -> u32 {
        self.row.abs_diff(other.row) + self.column.abs_diff(other.column)
    }

    pub const fn is_adjacent(self, other: Self) -> bool {
        self.distance(other) == 1
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.row + 1, self.column + 1)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "bindings", derive(serde::Deserialize, tsify::Tsify))]
pub struct Size {
    pub rows: u32,
    pub columns: u32,
}

impl Size {
    pub const fn new(rows: u32, columns: u32) -> Self {
        Self { rows, columns }
    }

    pub const fn area(self) -> usize {
        self.rows as usize * self.columns as usize
    }

    pub const fn contains(self, cell: Cell) -> bool {
        (cell.row as u32) < self.rows && (cell.column as u32) < self.columns
    }

    /// The place in reading order of a cell that this size contains.
    pub const fn index(self, cell: Cell) -> usize {
        cell.row as usize * self.columns as usize + cell.column as usize
    }

    pub const fn cell(self, index: usize) -> Cell {
        let columns = self.columns as usize;
        Cell::new((index / columns) as i32, (index % columns) as i32)
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.area()).map(move |index| self.cell(index))
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}×{}", self.rows, self.columns)
    }
}

/// One value for each cell of a rectangle that is not empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid<T> {
    size: Size,
    values: Vec<T>,
}

impl<T: Copy> Grid<T> {
    /// # Panics
    /// If the size is empty, or the values in reading order do not fill it.
    pub fn new(size: Size, values: Vec<T>) -> Self {
        assert!(size.area() > 0 && size.area() == values.len());
        Self { size, values }
    }

    pub fn filled(size: Size, value: T) -> Self {
        Self::new(size, vec![value; size.area()])
    }

    pub const fn size(&self) -> Size {
        self.size
    }

    #[inline]
    pub fn get(&self, cell: Cell) -> Option<T> {
        self.size.contains(cell).then(|| self[cell])
    }

    /// The values in reading order.
    pub fn values(&self) -> &[T] {
        &self.values
    }

    pub fn map<U>(&self, convert: impl Fn(T) -> U) -> Grid<U> {
        Grid { size: self.size, values: self.values.iter().map(|&value| convert(value)).collect() }
    }

    pub fn rows(&self) -> std::slice::ChunksExact<'_, T> {
        self.values.chunks_exact(self.size.columns as usize)
    }

    /// The cells with a wanted value, in reading order. Quick where they are rare.
    pub fn cells_where(&self, wanted: impl Fn(T) -> bool + Copy) -> impl Iterator<Item = Cell> {
        const RUN: usize = 256;
        // With a fixed length and no early exit, this vectorises.
        let may_hold = move |run: &[T]| {
            let any = |run: &[T; RUN]| run.iter().fold(0, |any, &v| any | u8::from(wanted(v)));
            run.first_chunk().is_none_or(|run| any(run) != 0)
        };
        let runs = self.values.chunks(RUN).enumerate();
        runs.filter(move |(_, run)| may_hold(run))
            .flat_map(|(number, run)| (number * RUN..).zip(run))
            .filter(move |&(_, &value)| wanted(value))
            .map(|(index, _)| self.size.cell(index))
    }
}

impl<T> Index<Cell> for Grid<T> {
    type Output = T;

    fn index(&self, cell: Cell) -> &T {
        debug_assert!(self.size.contains(cell));
        &self.values[self.size.index(cell)]
    }
}

impl<T> IndexMut<Cell> for Grid<T> {
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        debug_assert!(self.size.contains(cell));
        &mut self.values[self.size.index(cell)]
    }
}
