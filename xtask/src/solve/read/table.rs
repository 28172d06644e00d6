//! Rows of cells, whichever separator a spreadsheet or a person has put between them.

use super::{Parsed, at, lines};

/// In order of preference: a tab is never part of a cell, while a comma often is.
const SEPARATORS: [u8; 4] = *b"\t;|,";

/// How many lines the separator is judged by, and how far down a header is looked for.
const SAMPLE: usize = 50;

pub(super) struct Row {
    pub(super) line: usize,
    /// Trimmed, and without the empty ones at the end.
    pub(super) cells: Vec<String>,
}

impl Row {
    pub(super) fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    /// The first column that this row heads with one of `names`. What follows a heading's first
    /// word, such as a unit, does not count.
    pub(super) fn column(&self, names: &[&str]) -> Option<usize> {
        self.cells.iter().position(|cell| {
            let mut words = cell.split(|c: char| !c.is_alphanumeric());
            let word = words.find(|word| !word.is_empty()).unwrap_or_default();
            names.iter().any(|name| name.eq_ignore_ascii_case(word))
        })
    }
}

/// The rows that hold anything. `otherwise` parts the cells if no usual separator does.
pub(super) fn rows(text: &str, otherwise: u8) -> Parsed<Vec<Row>> {
    let is_excel_hint = |line: &str| line.len() == 5 && line.starts_with("sep=");
    let lines: Vec<(usize, &str)> = lines(text)
        .filter(|(_, line)| !is_excel_hint(line))
        .collect();
    let separator = separator(&lines).unwrap_or(otherwise);
    let kept: Vec<&str> = lines.iter().map(|&(_, line)| line).collect();
    let mut kept = kept.join("\n");
    if separator != b' ' {
        // People put a space after a comma, and a quote counts only at the start of its cell.
        let separator = char::from(separator);
        kept = kept.replace(&format!("{separator} \""), &format!("{separator}\""));
    }
    let mut reader = csv::ReaderBuilder::new();
    reader
        .delimiter(separator)
        .has_headers(false)
        .flexible(true);

    let mut rows = Vec::new();
    for record in reader.from_reader(kept.as_bytes()).records() {
        let record = record.map_err(|cause| cause.to_string())?;
        let index = record
            .position()
            .map_or(0, |position| position.line() as usize - 1);
        let line = lines[index].0;
        if record.as_slice().contains('\n') {
            return Err(at(
                line,
                "a quote opens here and does not close on this line",
            ));
        }
        let mut cells: Vec<String> = record.iter().map(|cell| cell.trim().to_owned()).collect();
        if separator == b' ' {
            cells.retain(|cell| !cell.is_empty());
        }
        while cells.pop_if(|cell| cell.is_empty()).is_some() {}
        if !cells.is_empty() {
            rows.push(Row { line, cells });
        }
    }
    Ok(rows)
}

/// The index of the first row near the top that `is_header`. Those above it are titles.
pub(super) fn header(rows: &[Row], is_header: impl Fn(&Row) -> bool) -> Option<usize> {
    rows.iter().take(SAMPLE).position(is_header)
}

/// The separator that is outside quotes on the most lines, if that is at least half of them.
fn separator(lines: &[(usize, &str)]) -> Option<u8> {
    let sample = &lines[..lines.len().min(SAMPLE)];
    let lines_with = |separator: u8| {
        let has_it = |line: &str| {
            let mut unquoted = line.split('"').step_by(2);
            unquoted.any(|part| part.contains(char::from(separator)))
        };
        sample.iter().filter(|(_, line)| has_it(line)).count()
    };
    // A title with a comma in it must not tip the balance, so the first that is common enough wins.
    SEPARATORS
        .into_iter()
        .find(|&separator| 2 * lines_with(separator) >= sample.len().max(1))
}
