//! Applying a legend or a named format to a board. That gives a level, questions, or a refusal.

use super::alphabet::BLANK;
use super::choose::Key;
use super::formats::{BLX, CS404, OWN};
use super::leftovers::ask_about_records;
use super::legend::{Legend, Sense};
use super::near_rows::check_near_rows;
use super::places::{place, read_places};
use super::reading::Reading;
use super::settings::Settings;
use super::shape::check_shape;
use super::sheet::{Board, Sheet};
use super::wiring::{ask_about_switches, bridge_own_wires, read_wiring};
use super::work::{Findings, Work};
use crate::kit::error::{Error, Topic};
use crate::kit::grid::{Cell, Direction, Grid};
use crate::kit::message::{Message, messages};
use crate::kit::text::cursor::Fault;
use crate::kit::text::format::Meaning::{self, Floor, Goal, Start, Void};
use crate::kit::text::format::say::{goal_form, start_form};
use crate::kit::text::notation::Notation;
use crate::kit::text::place::quoted_name;
use crate::registry::{Draft, Kind, with_kind};

pub fn apply(sheet: &Sheet, board: &Board, settings: &Settings) -> (Reading, Findings) {
    let no_legend = Legend::default();
    let legend = settings.legend.as_ref().unwrap_or(&no_legend);
    let (mut reading, findings) = match check_shape(sheet, &board.table, board.key) {
        Ok(width) => {
            let mut work = Work::new(sheet, board, legend, width);
            ask_about_symbols(&mut work, settings.from.is_some());
            if board.key != Key::Unknown {
                note_void(&mut work);
                read_records(&mut work, settings.start);
            }
            finish(work)
        }
        Err(fault) => {
            let notes = board.table.notes.clone();
            (Reading { notes, ..Reading::failed(board.span.clone(), fault) }, Findings::default())
        }
    };
    reading.notes.retain(|_| board.key != Key::Unknown);
    (Reading { format: board.key.format(), ..reading }, findings)
}

/// Notes the void that no symbol stands for.
fn note_void(work: &mut Work) {
    let table = &work.board.table;
    if !work.alphabet.knows(BLANK)
        && table.is_quoted()
        && let Some((at, _)) = table.first_cell(&|symbol| symbol == BLANK)
    {
        work.notes.push((say::spaces_are_void, at));
    }
    if let Some(row) = table.rows.iter().find(|it| it.width() < work.grid.size().columns as usize) {
        work.notes.push((say::padded_rows, row.span.start));
    }
}

fn ask_about_symbols(work: &mut Work, is_named: bool) {
    let (key, table) = (work.board.key, &work.board.table);
    let joins = |ground| is_joined(&work.grid, &|meaning| meaning == ground);
    if key == Key::Format(CS404) && !is_named && !joins(Floor) && joins(Void) {
        let message = say::void_or_floor(CS404.name, BLX.name);
        work.ask(Topic::Symbol, "X", table.span.start, "ambiguous", message);
    }
    let is_digits = key == Key::Unknown && table.is_numeric(work.alphabet);
    let code = if is_digits { "digit-grid" } else { "unknown-tile" };
    for index in 0..work.senses.len() {
        let (symbol, Sense::Open) = work.senses[index] else { continue };
        let at = table.first_cell(&|each| each == symbol).map_or(table.span.start, |first| first.0);
        let name = work.alphabet.name(symbol);
        work.ask(Topic::Symbol, &name, at, code, say::what_symbol(quoted_name(&name)));
    }
}

fn read_records(work: &mut Work, given_start: Option<Cell>) {
    let by_legend = work.board.key == Key::Legend;
    if by_legend {
        bridge_own_wires(work);
        read_places(work);
    }
    if let Some(start) = given_start {
        match work.grid.size().cells().find(|&cell| work.grid[cell] == Start) {
            Some(own) if own == start => {}
            Some(own) => work.notes.push((say::own_start, work.offset(own))),
            None => place(work, start, Start, false, work.offset(start)),
        }
    }
    read_wiring(work);
    if let Err(fault) = check_near_rows(work) {
        work.findings.faults.insert(0, fault);
    }
    ask_about_records(work);
    if by_legend {
        ask_about_lacks(work);
    }
}

/// Asks for what only a record or the editor can still give.
fn ask_about_lacks(work: &mut Work) {
    let at = work.board.span.start;
    if !work.has(Start) {
        work.ask(Topic::Start, "", at, "no-start", say::where_start());
    }
    if !work.has(Goal) {
        work.ask(Topic::Goal, "", at, "no-goal", say::where_goal());
    }
    ask_about_switches(work);
}

fn finish(mut work: Work) -> (Reading, Findings) {
    let (board, lines) = (work.board, std::mem::take(&mut work.lines));
    let draft = Kind::ALL.iter().find_map(|kind| {
        with_kind!(kind, |puzzle| puzzle::Draft::from_meanings(&work.grid).map(Draft::from))
    });
    let draft = draft.expect("a puzzle has the format with a legend");
    let mut reading = Reading::validated(draft, board.span.clone(), lines, &|at| work.offset(at));
    if let Err(fault) = &mut reading.level {
        let code = fault.error.code();
        if let Some(help) = help_in(board.key, code) {
            fault.error = fault.error.clone().with_help(help);
        }
        // Under a legend, those are questions.
        if board.key != Key::Legend || !["no-start", "no-goal", "not-wired"].contains(&code) {
            work.findings.faults.push(fault.clone());
        }
    }
    if let Some(fault) = first_fault(&work.findings, board.key)
        && let Ok(level) = std::mem::replace(&mut reading.level, Err(fault))
    {
        reading.draft = Some(Box::new(level.to_draft()));
    }
    (Reading { notes: work.notes, ..reading }, work.findings)
}

/// What refuses the board, or else the error that asks its questions.
fn first_fault(findings: &Findings, key: Key) -> Option<Fault> {
    let questions = &findings.questions;
    // While a meaning is open, what does not fit may be no fault.
    let is_open = questions.iter().any(|it| matches!(it.about, Topic::Symbol | Topic::Numbering));
    if !is_open && let Some(fault) = findings.faults.first() {
        return Some(fault.clone());
    }
    let (first, (at, code)) = questions.first().zip(findings.first_question)?;
    let message = match (key, code) {
        (Key::Unknown, "digit-grid") => say::digit_grid(),
        (Key::Unknown, _) => say::unknown_symbols(),
        _ => first.message.clone(),
    };
    let help = if first.about == Topic::Wiring { say::write_wiring() } else { say::give_legend() };
    Some(Fault { error: Error::new(code, message).with_help(help).asking(questions.clone()), at })
}

/// The help for a flaw, where it names a symbol that this key writes differently.
fn help_in(key: Key, code: &str) -> Option<Message> {
    match (key.format(), code) {
        (Some(format), _) if format == OWN => None,
        (Some(format), "no-goal") => Some(goal_form(format.symbol(Goal))),
        (Some(format), "no-start" | "starts-apart" | "too-many-starts") => {
            Some(start_form(format.symbol(Start)))
        }
        (None, "starts-apart" | "too-many-starts") => Some(say::starts_by_legend()),
        _ => None,
    }
}

/// Whether cells of some meanings lead from the start to the goal.
pub fn is_joined(grid: &Grid<Meaning>, bears: &dyn Fn(Meaning) -> bool) -> bool {
    let mut open: Vec<_> = grid.size().cells().filter(|&cell| grid[cell] == Start).collect();
    let mut seen = Grid::filled(grid.size(), false);
    while let Some(at) = open.pop() {
        for next in Direction::ALL.map(|direction| at.towards(direction)) {
            match grid.get(next) {
                Some(Goal) => return true,
                Some(meaning) if bears(meaning) && !seen[next] => {
                    seen[next] = true;
                    open.push(next);
                }
                _ => {}
            }
        }
    }
    false
}

messages! {
    lean {
        spaces_are_void(line: number) =
            "line {line} has spaces inside its quotes, and those are read as void";
        padded_rows(line: number) =
            "line {line} is a short row, and short rows are filled up with void";
        own_start(line: number) =
            "line {line} has a start of its own, so the one that was given is not used";
        digit_grid() = "this grid has only numbers, whose meaning differs from course to course";
        unknown_symbols() = "this grid is in symbols of its own";
        what_symbol(symbol: message) = "the legend does not say what the symbol {symbol} means";
        void_or_floor(first: text, second: text) =
            "this could be a `{first}` grid, where X is void, or a `{second}` one, where X is floor";
        where_start() = "the grid has no start, and the legend does not say where it is given";
        where_goal() = "the grid has no goal, and the legend does not say where it is given";
        give_legend() = "settle it with a legend";
        write_wiring() = "draw it in the editor, or write `switch` and `split` lines below the grid";
        starts_by_legend() = "the legend's start is one cell, or two side by side";
    }
}
