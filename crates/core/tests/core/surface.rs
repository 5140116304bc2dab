//! The promised Rust API. Add to this file, but never change a line of it: that would be a break.

use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::iter::FusedIterator;
use std::str::FromStr;

use tumblewall::Position;
use tumblewall::{Error, Game, Level, Levels, Move, Options, Outcome, Reason, Solution};

const _: fn(&str) -> Levels<'_> = tumblewall::read;
const _: fn(&[u8]) -> Levels<'_> = tumblewall::read;
const _: fn(&Level, &Options) -> Outcome = tumblewall::solve;
type Stop = fn() -> bool;
const _: fn(&Level, &Options, Stop) -> Option<Outcome> = tumblewall::solve_until;

const _: fn(&Level) -> Option<&str> = Level::title;
const _: fn(&Level) -> String = Level::to_link;
const _: fn(&str) -> Result<Level, Error> = Level::from_str;

const _: fn(&Level) -> usize = Level::rows;
const _: fn(&Level) -> usize = Level::columns;
const _: fn(&Level, usize, usize) -> &'static str = Level::tile;
const _: fn(&Level) -> Position = Level::start;

type Successor = (&'static [Move], Position);
const _: fn(&Position) -> Vec<Successor> = Position::successors;
const _: fn(&Position, &[Move]) -> Option<Position> = Position::play;
const _: fn(&Position) -> bool = Position::is_won;
const _: fn(&Position) -> Vec<(usize, usize)> = Position::cells;
const _: fn(&Position) -> Vec<(usize, usize)> = Position::bridges;
const _: fn(&Position) -> Vec<(usize, usize, Move)> = Position::walls;

const _: [Move; 5] = [Move::Up, Move::Down, Move::Left, Move::Right, Move::Swap];
const _: fn(&str) -> Result<Vec<Move>, Error> = Move::parse_all;

const _: fn(&Level) -> Game = Game::new;
const _: fn(&Game) -> &Level = Game::level;
const _: fn(&mut Game, Move) -> Result<(), Error> = Game::play;
const _: fn(&mut Game) -> Option<Move> = Game::undo;
const _: fn(&Game) -> &[Move] = Game::moves;
const _: fn(&Game) -> usize = Game::length;
const _: fn(&Game) -> bool = Game::is_won;
const _: fn(&Game, &Options) -> Outcome = Game::solve;
const _: fn(&Game, &Options, Stop) -> Option<Outcome> = Game::solve_until;

const _: fn() -> Options = Options::default;
const _: fn(Options, usize) -> Options = Options::memory_limit;

const _: fn(Solution) -> Outcome = Outcome::Solved;
const _: Outcome = Outcome::Impossible;
const _: fn(Reason) -> Outcome = Outcome::Unknown;
const _: fn(&Solution) -> &[Move] = Solution::moves;
const _: fn(&Solution) -> usize = Solution::length;

const _: fn(&Error) -> &'static str = Error::code;
const _: fn(&Error) -> &str = Error::message;
const _: fn(&Error) -> Option<&str> = Error::help;
const _: fn(&Error) -> Option<usize> = Error::line;
const _: fn(&Error) -> Option<usize> = Error::column;

const fn shareable<T: Clone + Debug + Send + Sync + 'static>() {}
const fn value<T: Clone + Debug + Display + Eq + Send + Sync + 'static>() {}
const fn key<T: Copy + Eq + Hash>() {}
const fn hashed<T: Eq + Hash>() {}
const fn error<T: std::error::Error>() {}
const fn levels<T: FusedIterator<Item = Result<Level, Error>> + Send>() {}

const _: () = {
    shareable::<(Game, Move, Options)>();
    value::<Level>();
    value::<Outcome>();
    value::<Solution>();
    value::<Reason>();
    value::<Error>();
    key::<Move>();
    shareable::<Position>();
    hashed::<Position>();
    error::<Error>();
    levels::<Levels<'static>>();
};

#[test]
fn nothing_is_exported_by_accident() {
    let exports = include_str!("../../src/lib.rs").lines().filter(|line| line.starts_with("pub "));
    let names =
        exports.flat_map(|line| line.rsplit("::").next().unwrap().split([' ', '{', '}', ',', ';']));
    let mut names: Vec<_> = names.filter(|name| !["", "pub", "mod"].contains(name)).collect();
    names.sort_unstable();
    assert_eq!(
        names.join(" "),
        "Error Game Level Levels Move Options Outcome Position Reason Solution internal read solve solve_until"
    );
}
