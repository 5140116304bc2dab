//! Applying a legend or a named format to a board. That gives a level, questions, or a refusal.

use super::alphabet::{Alphabet, BLANK, Symbol, is_ascii};
use super::choose::{Key, meaning_in};
use super::formats::{BLX, CS404, OWN};
use super::leftovers::{ask_about_records, check_beside};
use super::legend::{Legend, Sense};
use super::note::{Choice, Choices};
use super::places::{place, read_places};
use super::reading::{Reading, Sources};
use super::settings::Settings;
use super::shape::{check_limits, check_size, check_tiles, first_cell, shown};
use super::sheet::{Board, Sheet};
use super::table::Origin;
use super::wiring::{make_bridge, read_wiring};
use super::work::{Findings, Work};
use crate::kit::error::{Error, Topic};
use crate::kit::grid::{Cell, Direction, Grid, Size};
use crate::kit::message::{Message, messages};
use crate::kit::text::cursor::{Cursor, Fault};
use crate::kit::text::format::Meaning;
use crate::kit::text::format::say::{goal_form, start_form};
use crate::kit::text::notation::Notation;
use crate::kit::wire::Effect;
use crate::registry::{Draft, Kind, with_kind};

pub fn apply(sheet: &Sheet, board: &Board, settings: &Settings) -> (Reading, Findings) {
    let (no_legend, mut choices) = (Legend::default(), board.table.choices.clone());
    let legend = settings.legend.as_ref().unwrap_or(&no_legend);
    let (reading, findings) = match begin(sheet, board, legend, &mut choices) {
        Ok(mut work) => {
            read_records(&mut work, sheet, settings, &mut choices);
            finish(work)
        }
        Err(fault) => (Reading::failed(board.span.clone(), fault), Findings::default()),
    };
    let format = if let Key::Format(format) = board.key { Some(format) } else { None };
    choices.retain(|_| board.key != Key::Unknown);
    (Reading { format, choices, ..reading }, findings)
}

/// Gives the cells their meanings.
fn begin<'w, 'a>(
    sheet: &Sheet,
    board: &'w Board<'a>,
    legend: &'w Legend,
    choices: &mut Choices,
) -> Result<Work<'w, 'a>, Fault> {
    let (table, alphabet) = (&board.table, &sheet.alphabet);
    check_limits(table)?;
    table.fault.clone().map_or(Ok(()), Err)?;
    if let Key::Format(format) = board.key {
        check_tiles(table, format, alphabet)?;
    }
    let mut after = Cursor::new(sheet.text.as_bytes(), table.span.end);
    after.skip_blank();
    let width = match check_size(table, board.key, after.rest().is_empty()) {
        // Two numbers above a course's grid need not be its size.
        Err(_) if board.key == Key::Unknown && table.header.is_some() && !table.rows.is_empty() => {
            table.width()
        }
        width => width?,
    };
    let sense = |symbol: Symbol| {
        let given = match board.key {
            Key::Format(format) => meaning_in(format, symbol).map(Sense::Tile),
            Key::Legend => legend
                .sense(&alphabet.name(symbol))
                .filter(|sense| matches!(sense, Sense::Tile(_)) || sense.may_be_wired()),
            Key::Unknown => Some(Sense::Open),
        };
        let is_quoted_space =
            symbol == BLANK && table.origin != Origin::Lines && !table.is_parted();
        given.unwrap_or(if is_quoted_space { Sense::Tile(Meaning::Void) } else { Sense::Open })
    };
    let senses: Vec<_> =
        table.counts.each.iter().map(|&(symbol, _)| (symbol, sense(symbol))).collect();
    let meaning =
        |symbol: Symbol| match senses.iter().find(|entry| entry.0 == symbol).map(|entry| entry.1) {
            Some(Sense::Tile(meaning)) => meaning,
            Some(Sense::Switch(weight, _)) => weight.unwrap_or(Meaning::Soft),
            _ => Meaning::Floor,
        };
    let mut ascii = [Meaning::Floor; 128];
    for &(symbol, _) in senses.iter().filter(|entry| is_ascii(entry.0)) {
        ascii[symbol as usize] = meaning(symbol);
    }
    let mut values = Vec::with_capacity(table.rows.len() * width);
    for row in &table.rows {
        values.extend(
            row.cells.iter().map(|&symbol| {
                ascii.get(symbol as usize).copied().unwrap_or_else(|| meaning(symbol))
            }),
        );
        values.resize(values.len() + width - row.width(), Meaning::Void);
    }
    let grid = Grid::new(Size::new(table.rows.len() as u32, width as u32), values);

    if !alphabet.knows(BLANK) && sense(BLANK) != Sense::Open {
        choices.extend(
            first_cell(table, &|symbol| symbol == BLANK).map(|(at, _)| (Choice::SpacesAreVoid, at)),
        );
    }
    choices.extend(
        table
            .rows
            .iter()
            .find(|row| row.width() < width)
            .map(|row| (Choice::PaddedRows, row.span.start)),
    );
    let (lines, used) = (board.lines.clone(), vec![false; board.records.count]);
    Ok(Work { board, legend, senses, grid, lines, used, findings: Findings::default() })
}

fn ask_about_symbols(work: &mut Work, alphabet: &Alphabet, is_named: bool) {
    let (key, table) = (work.board.key, &work.board.table);
    if key == Key::Format(CS404) && !is_named && is_inverted(&work.grid) {
        work.ask(
            Topic::Symbol,
            "X",
            table.span.start,
            "ambiguous",
            say::void_or_floor(CS404.name, BLX.name),
        );
    }
    for index in 0..work.senses.len() {
        let (symbol, Sense::Open) = work.senses[index] else { continue };
        let at =
            first_cell(table, &|each| each == symbol).map_or(table.span.start, |first| first.0);
        let code = if key == Key::Unknown && table.is_numeric(alphabet) {
            "digit-grid"
        } else {
            "unknown-tile"
        };
        let name = alphabet.name(symbol);
        work.ask(Topic::Symbol, &name, at, code, say::what_symbol(shown(&name)));
    }
}

fn read_records(work: &mut Work, sheet: &Sheet, settings: &Settings, choices: &mut Choices) {
    let board = work.board;
    ask_about_symbols(work, &sheet.alphabet, settings.from.is_some());
    if board.key == Key::Unknown {
        return;
    }
    if board.key == Key::Legend {
        for (wire, cells_at) in board.lines.wires.iter().zip(&board.lines.wires_at) {
            let Effect::Switch(actions) = &wire.effect else { continue };
            actions
                .iter()
                .zip(&cells_at[1..])
                .for_each(|(action, &at)| make_bridge(work, action.1, None, at));
        }
        read_places(work);
    }
    if let Some(start) = settings.start {
        match work
            .grid
            .values()
            .iter()
            .position(|&meaning| meaning == Meaning::Start)
            .map(|index| work.grid.size().cell(index))
        {
            Some(own) => {
                choices.extend((own != start).then(|| (Choice::OwnStart, work.offset(own))));
            }
            None => place(
                work,
                start,
                Meaning::Start,
                false,
                if work.grid.size().contains(start) {
                    work.offset(start)
                } else {
                    board.span.start
                },
            ),
        }
    }
    read_wiring(work, &sheet.alphabet);
    if let Err(fault) = check_beside(work, sheet.text, &sheet.alphabet) {
        work.findings.faults.insert(0, fault);
    }
    ask_about_records(work);
    if board.key == Key::Legend {
        ask_about_lacks(work, &sheet.alphabet);
    }
}

/// Asks for what only a record or the editor can still give.
fn ask_about_lacks(work: &mut Work, alphabet: &Alphabet) {
    let at = work.board.span.start;
    if !work.grid.values().contains(&Meaning::Start) {
        work.ask(Topic::Start, "", at, "no-start", say::where_start());
    }
    if !work.grid.values().contains(&Meaning::Goal) {
        work.ask(Topic::Goal, "", at, "no-goal", say::where_goal());
    }
    let mut is_wired = Grid::filled(work.grid.size(), false);
    work.lines
        .wires
        .iter()
        .filter(|wire| work.grid.size().contains(wire.at))
        .for_each(|wire| is_wired[wire.at] = true);
    for cell in work.grid.size().cells() {
        let kind = work.grid[cell];
        if !matches!(kind, Meaning::Soft | Meaning::Heavy | Meaning::Split) {
            continue;
        }
        let lacks_weight = matches!(work.sense_at(cell), Some(Sense::Switch(None, _)))
            && (!is_wired[cell] || work.board.lines.wires.iter().any(|wire| wire.at == cell));
        if let Some(symbol) = work.symbol_at(cell).filter(|_| lacks_weight) {
            let name = alphabet.name(symbol);
            work.ask(
                Topic::Symbol,
                &name,
                work.offset(cell),
                "not-wired",
                super::wiring::say::what_weight(shown(&name)),
            );
        }
        if !is_wired[cell] && work.findings.questions.len() < Legend::MOST_ENTRIES {
            work.ask(
                Topic::Wiring,
                &cell.to_string(),
                work.offset(cell),
                "not-wired",
                say::what_wiring(kind.noun(), cell),
            );
        }
    }
}

fn finish(mut work: Work) -> (Reading, Findings) {
    let (board, lines) = (work.board, std::mem::take(&mut work.lines));
    let draft = Kind::ALL.iter().find_map(|kind| {
        with_kind!(kind, |puzzle| puzzle::Draft::from_meanings(&work.grid).map(Draft::from))
    });
    let draft = draft.expect("a puzzle has the format with a legend");
    let mut reading = Reading::validated(
        draft,
        Sources { span: board.span.clone(), cell_at: &|cell| work.offset(cell), lines },
    );
    let Findings { questions, faults, .. } = &mut work.findings;
    if let Err(fault) = &mut reading.level {
        if let Some(help) = help_in(board.key, fault.error.code()) {
            fault.error = fault.error.clone().with_help(help);
        }
        // Under a legend, those are questions.
        if board.key != Key::Legend
            || !["no-start", "no-goal", "not-wired"].contains(&fault.error.code())
        {
            faults.push(fault.clone());
        }
    }
    let is_open = questions
        .iter()
        .any(|(question, ..)| matches!(question.about, Topic::Symbol | Topic::Numbering));
    let fault = match (faults.first(), questions.first()) {
        // While a meaning is open, what does not fit may be no fault.
        (Some(fault), _) if !is_open => fault.clone(),
        (_, Some((first, at, code))) => {
            let message = match (board.key, *code) {
                (Key::Unknown, "digit-grid") => say::digit_grid(),
                (Key::Unknown, _) => say::unknown_symbols(),
                _ => first.message.clone(),
            };
            let help =
                if first.about == Topic::Wiring { say::write_wiring() } else { say::give_legend() };
            let error = Error::new(code, message).with_help(help);
            Fault {
                error: error.asking(questions.iter().map(|each| each.0.clone()).collect()),
                at: *at,
            }
        }
        _ => return (reading, work.findings),
    };
    if let Ok(level) = std::mem::replace(&mut reading.level, Err(fault)) {
        reading.draft = Some(Box::new(level.to_draft()));
    }
    (reading, work.findings)
}

/// The help for a flaw, where it names a symbol that this key writes differently.
fn help_in(key: Key, code: &str) -> Option<Message> {
    match (key, code) {
        (Key::Format(format), _) if format == OWN => None,
        (Key::Format(format), "no-goal") => Some(goal_form(format.symbol(Meaning::Goal))),
        (Key::Format(format), "no-start" | "starts-apart" | "too-many-starts") => {
            Some(start_form(format.symbol(Meaning::Start)))
        }
        (_, "starts-apart" | "too-many-starts") => Some(say::starts_by_legend()),
        _ => None,
    }
}

/// Whether the start and the goal are joined by void, and not by floor.
fn is_inverted(grid: &Grid<Meaning>) -> bool {
    !is_joined(grid, &|meaning| meaning == Meaning::Floor)
        && is_joined(grid, &|meaning| meaning == Meaning::Void)
}

/// Whether cells of some meanings lead from the start to the goal.
pub fn is_joined(grid: &Grid<Meaning>, bears: &dyn Fn(Meaning) -> bool) -> bool {
    let mut open: Vec<Cell> =
        grid.size().cells().filter(|&cell| grid[cell] == Meaning::Start).collect();
    let mut seen = Grid::filled(grid.size(), false);
    while let Some(at) = open.pop() {
        for next in Direction::ALL.map(|direction| at.towards(direction)) {
            match grid.get(next) {
                Some(Meaning::Goal) => return true,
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
        digit_grid() = "this grid has only numbers, whose meaning differs from course to course";
        unknown_symbols() = "this grid is in symbols of its own";
        what_symbol(symbol: message) = "the legend does not say what the symbol {symbol} means";
        void_or_floor(first: text, second: text) =
            "this could be a `{first}` grid, where X is void, or a `{second}` one, where X is floor";
        where_start() = "the grid has no start, and the legend does not say where it is given";
        where_goal() = "the grid has no goal, and the legend does not say where it is given";
        what_wiring(tile: message, at: text) = "no wiring was read for {tile} at {at}";
        give_legend() = "settle it with a legend";
        write_wiring() = "draw it in the editor, or write `switch` and `split` lines below the grid";
        starts_by_legend() = "the legend's start is one cell, or two side by side";
    }
}
