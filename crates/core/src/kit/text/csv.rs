//! Tables that a spreadsheet opens as they were meant.

/// A spreadsheet runs a cell that begins with one of these.
const FORMULA_SIGNS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

/// A cell that a spreadsheet shows as the text that it is.
pub fn csv_text(text: &str) -> String {
    let guarded = |part: &str| {
        let is_formula = part.trim_start_matches([' ', '"']).starts_with(FORMULA_SIGNS);
        if is_formula { format!("'{part}") } else { part.to_owned() }
    };
    // Where a comma is the decimal sign, spreadsheets part cells at semicolons instead.
    let cell: String =
        text.replace(char::is_control, "\u{fffd}").split_inclusive(';').map(guarded).collect();
    if cell.contains([',', ';', '"']) { format!("\"{}\"", cell.replace('"', "\"\"")) } else { cell }
}

/// Excel reads a table as UTF-8 only with this mark. Plain ASCII goes without, for the scripts that read it.
pub fn with_byte_order_mark(table: String) -> String {
    if table.is_ascii() { table } else { format!("\u{feff}{table}") }
}
