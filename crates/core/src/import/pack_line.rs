//! The first line of a pack, `pack NAME`.

use super::in_lines::is_fence;
use crate::kit::text::cursor::Cursor;
use crate::kit::text::links::link_in;
use crate::link;

/// Passes the line, if the text begins with it, and gives the name.
pub fn take_pack_line(cursor: &mut Cursor) -> Option<String> {
    let mut line = *cursor;
    line.skip_blank();
    if is_fence(line) {
        line = line.following_line();
    }
    line.take_word("pack").then_some(())?;
    let end = line.line_end();
    // "Pack for you: LINK" is a message. A lone line names nothing, and may hold a damaged link.
    let has_link = link_in(line).is_some_and(|(_, fragment)| link::read(fragment).is_ok());
    if has_link || line.following_line().peek().is_none() {
        return None;
    }
    let plain = |character: char| if character.is_control() { ' ' } else { character };
    let name: String = line.text_to(end.at)?.chars().map(plain).collect();
    *cursor = end;
    Some(name.trim().to_owned())
}
