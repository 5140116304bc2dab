//! Levels made to order: with named mechanisms, of set lengths, or rising in length.

use std::collections::HashSet;
use std::hash::{DefaultHasher, Hasher};

use super::{check_room, generate};
use crate::kit::error::Error;
use crate::kit::flaw::check_size;
use crate::kit::generator::{Difficulty, Features, Generated, Lengths, Mechanism, Specification};
use crate::kit::grid::Size;
use crate::kit::message::messages;
use crate::kit::puzzle::PuzzleDraft;
use crate::kit::random::Random;
use crate::kit::sliced::{Meter, Task};
use crate::registry::{Draft, Kind, Level, with_kind};

/// Where the search for a level that is unlike the earlier ones gives up.
const MOST_REPEATS: u64 = 100;
const MOST_WASTED_WORK: u64 = 30_000_000;

#[derive(Clone, Debug)]
#[cfg_attr(feature = "bindings", derive(serde::Deserialize, tsify::Tsify))]
#[cfg_attr(feature = "bindings", tsify(rename = "LevelRequest"))]
pub struct Request {
    #[cfg_attr(feature = "bindings", tsify(type = "PuzzleName"))]
    pub puzzle: Kind,
    /// Without one it is medium, or follows each level's length where lengths are given.
    #[cfg_attr(feature = "bindings", tsify(optional))]
    pub difficulty: Option<Difficulty>,
    #[cfg_attr(feature = "bindings", tsify(optional))]
    pub size: Option<Size>,
    /// All that a level has, each of them needed. Without a list the difficulty decides.
    #[cfg_attr(feature = "bindings", tsify(optional))]
    pub mechanisms: Option<Vec<Mechanism>>,
    /// The least and the greatest optimum. Without them the difficulty decides.
    #[cfg_attr(feature = "bindings", tsify(optional))]
    pub lengths: Option<(u32, u32)>,
    /// Whether the optima rise evenly across the lengths.
    pub ramp: bool,
    pub count: u32,
    /// The first level's. Each further level takes the next.
    pub seed: u64,
}

/// The levels of a request that can be met, of which no two are the same.
pub struct Series {
    request: Request,
    /// `None` where the difficulty alone says what to make.
    lengths: Option<Lengths>,
    /// A hash of each level so far.
    made: HashSet<u64>,
    /// The tries at the next level that gave an earlier one, and their work.
    repeats: u64,
    wasted: u64,
    task: Option<Task<Result<Level, Error>>>,
}

/// Those that a puzzle's levels can be asked to need.
pub const fn mechanisms(puzzle: Kind) -> &'static [Mechanism] {
    with_kind!(puzzle, |puzzle| puzzle::Draft::MECHANISMS)
}

impl Series {
    /// Refuses what cannot be met, before any search.
    pub fn new(request: Request) -> Result<Self, Error> {
        let difficulty = request.difficulty.unwrap_or(Difficulty::Medium);
        let lengths = if request.mechanisms.is_none() && request.lengths.is_none() && !request.ramp
        {
            request.size.map_or(Ok(()), |size| check_room(request.puzzle, difficulty, size))?;
            None
        } else {
            request.check_mechanisms()?;
            request.check_size()?;
            Some(request.lengths_in_reach(difficulty)?)
        };
        Ok(Self { request, lengths, made: HashSet::new(), repeats: 0, wasted: 0, task: None })
    }

    /// The part of the lengths asked for that is used, if that is not all of them.
    pub fn narrowed_lengths(&self) -> Option<&Lengths> {
        let (least, most) = self.request.lengths?;
        self.lengths.as_ref().filter(|&lengths| *lengths != (least..=most))
    }

    /// Does about `work` units towards the next level, and gives it once it is made. The error is
    /// `not-found` where the search gives up, and `too-few` where it only finds earlier levels again.
    pub fn advance(&mut self, work: u64) -> Option<Result<Level, Error>> {
        let index = self.made.len() as u32;
        let task = self.task.get_or_insert_with(|| {
            let (request, lengths) = (self.request.clone(), self.lengths.clone());
            // A second try must not take the seed of a later level.
            let seed = request.seed.wrapping_add(self.repeats << 32 | u64::from(index));
            Task::new(async move |meter| request.level(lengths, index, seed, meter).await)
        });
        let level = task.advance(work)?;
        self.wasted += task.work();
        self.task = None;
        let Ok(level) = level else { return Some(level) };
        let mut hasher = DefaultHasher::new();
        hasher.write(level.to_string().as_bytes());
        if self.made.insert(hasher.finish()) {
            (self.repeats, self.wasted) = (0, 0);
            return Some(Ok(level));
        }
        self.repeats += 1;
        let gives_up = self.repeats >= MOST_REPEATS || self.wasted > MOST_WASTED_WORK;
        let too_few =
            || Error::new("too-few", say::only_repeats(index)).with_help(say::ask_fewer());
        gives_up.then(|| Err(too_few()))
    }

    /// All the levels, each as it is made. Stop at an error.
    pub fn levels(mut self) -> impl Iterator<Item = Result<Level, Error>> {
        (0..self.request.count).map(move |_| {
            loop {
                if let Some(level) = self.advance(u64::MAX) {
                    break level;
                }
            }
        })
    }
}

impl Request {
    async fn level(
        &self,
        lengths: Option<Lengths>,
        index: u32,
        seed: u64,
        meter: &Meter,
    ) -> Result<Level, Error> {
        let Self { puzzle, difficulty, size, ramp, count, .. } = *self;
        let Some(lengths) = lengths else {
            return generate(puzzle, difficulty.unwrap_or(Difficulty::Medium), seed, size);
        };
        let random = &mut Random::new(seed);
        let (aim, lengths) = if ramp && count > 1 {
            let length = step_of_ramp(&lengths, index, count);
            (length, length..=length)
        } else {
            (lengths.start() + random.below(lengths.end() - lengths.start() + 1), lengths)
        };
        let difficulty = difficulty.unwrap_or_else(|| difficulty_of(puzzle, aim));
        let wanted = Specification { features: self.features(difficulty), aim, lengths };
        let draft = with_kind!(puzzle, |puzzle| {
            made_to_order::<puzzle::Draft>(&wanted, random, meter).await.map(Draft::from)
        });
        let draft = draft.ok_or_else(|| {
            Error::new("not-found", say::none_found(aim)).with_help(say::try_another_seed())
        })?;
        draft.validate().map_err(|flaw| flaw.error)
    }

    fn features(&self, difficulty: Difficulty) -> Features<'_> {
        Features { difficulty, size: self.size, mechanisms: self.mechanisms.as_deref() }
    }

    fn check_mechanisms(&self) -> Result<(), Error> {
        let known = mechanisms(self.puzzle);
        let mut named = self.mechanisms.iter().flatten();
        let Some(foreign) = named.find(|each| !known.contains(each)) else { return Ok(()) };
        let (foreign, puzzle) = (foreign.name(), self.puzzle.name());
        let known = known.iter().map(|each| each.name()).collect::<Vec<_>>().join(", ");
        Err(Error::new("no-such-mechanism", say::no_such_mechanism(foreign, puzzle))
            .with_help(say::choose_mechanisms(known)))
    }

    fn check_size(&self) -> Result<(), Error> {
        let Some(size) = self.size else { return Ok(()) };
        let (limit, most) = with_kind!(self.puzzle, |puzzle| (
            puzzle::Draft::LONGEST_SIDE,
            puzzle::Draft::LONGEST_DESIGNED_SIDE
        ));
        if size.rows.max(size.columns) > most && most < limit {
            let message = say::too_large_to_design(size);
            return Err(Error::new("too-large", message).with_help(say::largest_size(most)));
        }
        check_size(size, limit).map_err(|flaw| flaw.error)
    }

    fn lengths_in_reach(&self, difficulty: Difficulty) -> Result<Lengths, Error> {
        let usual = || usual_lengths(self.puzzle, difficulty).into_inner();
        let (least, most) = self.lengths.unwrap_or_else(usual);
        if least > most {
            let message = say::lengths_reversed(least, most);
            return Err(Error::new("bad-lengths", message).with_help(say::smaller_first()));
        }
        let features = self.features(difficulty);
        let (designed, annealed) = with_kind!(self.puzzle, |puzzle| (
            puzzle::Draft::reach(features),
            puzzle::Draft::longest_annealed(features)
        ));
        // A difficulty alone is no reason to give up the designed look, if that meets it.
        let stays_designed =
            designed.is_empty() || self.lengths.is_none() && least <= *designed.end();
        let (shortest, longest) = designed.into_inner();
        let longest = if stays_designed { longest } else { longest.max(annealed) };
        let (code, message, help) = match self.size {
            Some(size) if shortest > longest => {
                ("too-small", say::too_small_to_design(size), say::give_larger_size())
            }
            _ if most < shortest => {
                ("too-short", say::shortest_in_reach(shortest), say::ask_longer(shortest))
            }
            Some(size) if least > longest => (
                "too-long",
                say::longest_on_size(size, longest),
                say::ask_shorter_or_larger(longest),
            ),
            None if least > longest => {
                ("too-long", say::longest_in_reach(longest), say::ask_shorter(longest))
            }
            _ => return Ok(least.max(shortest)..=most.min(longest)),
        };
        Err(Error::new(code, message).with_help(help))
    }
}

async fn made_to_order<G: Generated>(
    wanted: &Specification<'_>,
    random: &mut Random,
    meter: &Meter,
) -> Option<G> {
    if wanted.aim <= *G::reach(wanted.features).end()
        && let Some(designed) = G::design(wanted, random, meter).await
    {
        return Some(designed);
    }
    if wanted.aim > G::longest_annealed(wanted.features) {
        return None;
    }
    G::anneal(wanted, random, meter).await
}

fn usual_lengths(puzzle: Kind, difficulty: Difficulty) -> Lengths {
    with_kind!(puzzle, |puzzle| puzzle::Draft::usual_lengths(difficulty))
}

fn difficulty_of(puzzle: Kind, length: u32) -> Difficulty {
    let is_reached = |&each: &Difficulty| length >= *usual_lengths(puzzle, each).start();
    Difficulty::ALL.into_iter().rfind(is_reached).unwrap_or(Difficulty::Easy)
}

fn step_of_ramp(lengths: &Lengths, index: u32, count: u32) -> u32 {
    let (rise, steps) = (u64::from(lengths.end() - lengths.start()), u64::from(count - 1));
    lengths.start() + ((rise * u64::from(index) + steps / 2) / steps) as u32
}

messages! {
    studio {
        none_found(length: number) = "no such level of length {length} was found";
        only_repeats(levels: number) = "after {levels} [level|levels], only repeats were found";
        ask_fewer() = "ask for fewer levels, other lengths or a larger size";
        no_such_mechanism(name: text, puzzle: text) = "`{name}` is no mechanism of `{puzzle}`";
        choose_mechanisms(names: text) = "choose from {names}, or none";
        too_large_to_design(size: text) =
            "{size} is too large for a level with set lengths or mechanisms";
        largest_size(side: number) = "the largest that works is {side}×{side}";
        lengths_reversed(least: number, most: number) =
            "the least length, {least}, is above the greatest, {most}";
        too_small_to_design(size: text) = "{size} is too small for such a level";
        shortest_in_reach(length: number) =
            "the shortest such level that can be made has length {length}";
        ask_longer(length: number) = "ask for a length of {length}, or for fewer mechanisms";
        longest_on_size(size: text, length: number) =
            "the longest such level that can be made on {size} has length {length}";
        ask_shorter_or_larger(length: number) =
            "ask for a length of {length}, or give a larger size";
        longest_in_reach(length: number) =
            "the longest such level that can be made has length {length}";
        ask_shorter(length: number) = "ask for a length of {length}";
        try_another_seed() = "try another seed, other lengths or a larger size";
        smaller_first() = "put the smaller one first";
        give_larger_size() = "give a larger size, such as 8x10";
    }
}
