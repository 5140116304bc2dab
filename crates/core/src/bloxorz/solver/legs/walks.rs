//! How one cube gets from stop to stop, and where two can meet.

use crate::bloxorz::Level;
use crate::kit::grid::{Cell, Direction, Size};
use crate::kit::memory::{Allowance, Numbers, OutOfMemory};
use crate::kit::puzzle::Puzzle;
use crate::kit::sliced::Meter;

/// What a cell is, unless a cube that lands on it stops, when it has that stop's number.
const VOID: u32 = u32::MAX;
const PLAIN: u32 = u32::MAX - 1;

const FAR: u32 = u32::MAX;

/// Cells between looks at the meter.
const RUN: usize = 1 << 10;

/// Where a cube can go from one stop without landing on another, each with its distance.
#[derive(Default)]
pub struct Range {
    /// The places of the stop itself and of the plain cells.
    cells: Vec<(u32, u32)>,
    pub stops: Vec<(u32, u32)>,
}

pub struct Walks<'a> {
    /// The cells where a cube may wait. A stop's number is its place here.
    pub stops: Vec<Cell>,
    /// By place.
    numbers: Numbers,
    /// One for each stop, as of the last survey.
    pub ranges: Vec<Range>,
    /// The board with a border of void. A cell's place is its index in this.
    framed: Size,
    kinds: Vec<u32>,
    /// The places that the last spread reached, with their distances, and the step into each.
    reached: Vec<(u32, u32)>,
    came: Vec<Option<Direction>>,
    /// By place: `FAR`, except while meetings are listed.
    distances: Vec<u32>,
    meter: &'a Meter,
    memory: Allowance,
    ranges_memory: Allowance,
}

impl<'a> Walks<'a> {
    /// Every bridge that a switch works is taken to be present.
    pub async fn new(level: &Level, meter: &'a Meter) -> Result<Self, OutOfMemory> {
        let (Size { rows, columns }, mut memory) = (level.size(), meter.allowance());
        let framed = Size::new(rows + 2, columns + 2);
        let (mut kinds, mut came, mut distances) = (Vec::new(), Vec::new(), Vec::new());
        memory.reserve(&mut kinds, framed.area())?;
        memory.reserve(&mut came, framed.area())?;
        memory.reserve(&mut distances, framed.area())?;
        for row in -1..=rows as i32 {
            let holds = (-1..=columns as i32).map(|column| level.holds(Cell::new(row, column), !0));
            kinds.extend(holds.map(|holds| if holds { PLAIN } else { VOID }));
            came.resize(kinds.len(), None);
            distances.resize(kinds.len(), FAR);
            meter.spend(columns as usize).await;
        }
        let (stops, numbers, ranges, reached) = Default::default();
        let ranges_memory = meter.allowance();
        Ok(Self {
            stops,
            numbers,
            ranges,
            framed,
            kinds,
            reached,
            came,
            distances,
            meter,
            memory,
            ranges_memory,
        })
    }

    /// Adds a stop that a cube only sets out from. Were the cubes to stop there too, a hundred
    /// split tiles would make thousands of pairs.
    pub fn add_origin(&mut self, at: Cell) -> Result<u32, OutOfMemory> {
        let place = self.place(at).into();
        if !self.numbers.contains_key(&place) {
            let number = self.memory.push(&mut self.stops, at)?;
            self.memory.insert(&mut self.numbers, place, number)?;
        }
        Ok(self.stop(at))
    }

    /// Does nothing if it is one already, or is void.
    pub fn add_stop(&mut self, at: Cell) -> Result<(), OutOfMemory> {
        let place = self.place(at) as usize;
        if self.kinds[place] == PLAIN {
            self.kinds[place] = self.add_origin(at)?;
        }
        Ok(())
    }

    /// The number of the stop at a cell that is one.
    pub fn stop(&self, at: Cell) -> u32 {
        self.numbers[&u64::from(self.place(at))]
    }

    /// Finds the range of every stop.
    pub async fn survey(&mut self) -> Result<(), OutOfMemory> {
        (self.ranges, self.ranges_memory) = (Vec::new(), self.meter.allowance());
        for stop in 0..self.stops.len() {
            self.spread(self.stops[stop], None).await?;
            let (mut range, from) = (Range::default(), self.place(self.stops[stop]));
            self.ranges_memory.reserve(&mut range.cells, self.reached.len())?;
            range.cells.push((from, 0));
            for run in self.reached[1..].chunks(RUN) {
                for &(place, distance) in run {
                    match self.kinds[place as usize] {
                        PLAIN if place == from => {}
                        PLAIN => range.cells.push((place, distance)),
                        stop => _ = self.ranges_memory.push(&mut range.stops, (stop, distance))?,
                    }
                }
                self.meter.spend(run.len() / 4).await;
            }
            self.ranges_memory.push(&mut self.ranges, range)?;
        }
        Ok(())
    }

    /// Breadth-first search, which goes on from no stop, and from no cell that touches `waiting`.
    async fn spread(&mut self, from: Cell, waiting: Option<Cell>) -> Result<(), OutOfMemory> {
        for run in self.reached.chunks(RUN) {
            for &(place, _) in run {
                self.came[place as usize] = None;
            }
            self.meter.spend(run.len() / 4).await;
        }
        self.reached.clear();
        let first = (self.place(from), 0);
        self.memory.push(&mut self.reached, first)?;
        let mut next = 0;
        while let Some(&(place, distance)) = self.reached.get(next) {
            next += 1;
            let touches = || waiting.is_some_and(|other| self.cell(place).distance(other) <= 1);
            if distance > 0 && (self.kinds[place as usize] != PLAIN || touches()) {
                continue;
            }
            for way in Direction::ALL {
                let to = self.towards(place, way);
                if self.kinds[to as usize] != VOID && self.came[to as usize].is_none() {
                    self.came[to as usize] = Some(way);
                    self.memory.push(&mut self.reached, (to, distance + 1))?;
                }
            }
            self.meter.spend(1).await;
        }
        Ok(())
    }

    /// Tells of each two adjacent cells that the cubes at two stops can reach, and in how many steps.
    pub async fn meetings(
        &mut self,
        stops: [u32; 2],
        mut meet: impl FnMut([Cell; 2], u32) -> Result<(), OutOfMemory>,
    ) -> Result<(), OutOfMemory> {
        let [first, second] = stops.map(|stop| &self.ranges[stop as usize].cells);
        for run in second.chunks(RUN) {
            for &(place, distance) in run {
                self.distances[place as usize] = distance;
            }
            self.meter.spend(run.len() / 4).await;
        }
        for &(place, distance) in first {
            for way in Direction::ALL {
                let other = self.distances[self.towards(place, way) as usize];
                if other != FAR {
                    let at = self.cell(place);
                    meet([at, at.towards(way)], distance + other)?;
                }
            }
            self.meter.spend(1).await;
        }
        for run in second.chunks(RUN) {
            for &(place, _) in run {
                self.distances[place as usize] = FAR;
            }
            self.meter.spend(run.len() / 4).await;
        }
        Ok(())
    }

    /// How far a cell is from a stop, if it is that stop or a plain cell in its range.
    pub fn distance(&self, stop: u32, to: Cell) -> Option<u32> {
        let (cells, to) = (&self.ranges[stop as usize].cells, self.place(to));
        cells.iter().find(|&&(place, _)| place == to).map(|&(_, distance)| distance)
    }

    /// A shortest way of a known length, and if possible one that keeps clear of a waiting cube.
    pub async fn way(
        &mut self,
        [from, to]: [Cell; 2],
        length: u32,
        waiting: Cell,
    ) -> Result<Vec<Direction>, OutOfMemory> {
        let (mut steps, mut at) = (Vec::new(), self.place(to));
        if length > 0 {
            self.spread(from, Some(waiting)).await?;
            if !self.reached.contains(&(at, length)) {
                self.spread(from, None).await?;
            }
        }
        for _ in 0..length {
            let way = self.came[at as usize].expect("the spread came this way");
            steps.push(way);
            at = self.towards(at, way.opposite());
        }
        steps.reverse();
        Ok(steps)
    }

    const fn place(&self, at: Cell) -> u32 {
        self.framed.index(Cell::new(at.row + 1, at.column + 1)) as u32
    }

    #[inline]
    const fn cell(&self, place: u32) -> Cell {
        let columns = self.framed.columns;
        Cell::new((place / columns) as i32 - 1, (place % columns) as i32 - 1)
    }

    #[inline]
    const fn towards(&self, place: u32, way: Direction) -> u32 {
        match way {
            Direction::Up => place - self.framed.columns,
            Direction::Down => place + self.framed.columns,
            Direction::Left => place - 1,
            Direction::Right => place + 1,
        }
    }
}
