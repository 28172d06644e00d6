//! Edge lists: from, to and perhaps a weight, with or without a header.

use super::table::{self, Row};
use super::{Parsed, at};

const FROM: &[&str] = &["from", "source", "src", "origin", "start", "node1", "city1"];
const TO: &[&str] = &[
    "to",
    "target",
    "dst",
    "dest",
    "destination",
    "end",
    "node2",
    "city2",
];
const WEIGHT: &[&str] = &[
    "weight", "cost", "distance", "dist", "length", "km", "miles",
];

/// Searches are promised that a cost is below 2^32.
pub(in crate::solve) const LARGEST_WEIGHT: f64 = u32::MAX as f64;

pub(in crate::solve) struct Edge {
    pub(in crate::solve) from: String,
    pub(in crate::solve) to: String,
    pub(in crate::solve) weight: f64,
}

struct Columns {
    from: usize,
    to: usize,
    weight: Option<usize>,
    /// How many cells a row may have.
    count: usize,
}

/// The edges, and a note if a line had to be taken for a header on slight evidence.
pub(in crate::solve) fn parse(text: &str) -> Parsed<(Vec<Edge>, Option<String>)> {
    let rows = table::rows(text, b' ')?;
    let header = table::header(&rows, |row| ends(row).is_some());
    let (columns, rows, note) = match header.filter(|&index| is_header(&rows, index)) {
        Some(index) => (named_columns(&rows[index])?, &rows[index + 1..], None),
        None => unnamed_columns(&rows),
    };
    let weights = || {
        rows.iter()
            .filter_map(|row| Some(row.cell(columns.weight?)))
    };
    let has_decimal_commas =
        weights().any(|weight| weight.contains(',') && !could_be_thousands(weight, ','));
    let edge =
        |row: &Row| edge(row, &columns, has_decimal_commas).map_err(|cause| at(row.line, cause));
    let edges: Vec<Edge> = rows.iter().map(edge).collect::<Parsed<_>>()?;
    if edges.is_empty() {
        return Err("it holds no edge. Write one a line, as in Arad,Sibiu,140".into());
    }
    Ok((edges, note))
}

fn ends(row: &Row) -> Option<(usize, usize)> {
    row.column(FROM).zip(row.column(TO))
}

/// Tells a header from an edge between nodes called Start and End: no weight comes at or before
/// it and, if there are no weights, its names are on no other edge.
fn is_header(rows: &[Row], index: usize) -> bool {
    let head = &rows[index];
    let mut others = rows[..index].iter().chain(&rows[index + 1..]);
    let shares_a_name = |row: &Row| row.cells.iter().any(|name| head.cells.contains(name));
    let is_a_bare_edge = head.cells.len() == 2 && others.any(shares_a_name);
    !is_a_bare_edge && !rows[..=index].iter().any(is_edge)
}

/// Whether `row` has a number where a weight would be.
fn is_edge(row: &Row) -> bool {
    row.cells.len() == 3 && row.cell(2).replace(',', ".").parse::<f64>().is_ok()
}

fn named_columns(head: &Row) -> Parsed<Columns> {
    let (from, to) = ends(head).unwrap_or((0, 1));
    let is_other = |column: &usize| ![from, to].contains(column) && !head.cell(*column).is_empty();
    let others: Vec<usize> = (0..head.cells.len()).filter(is_other).collect();
    let is_label = |column| head.column(&["id", "name", "label", "type"]) == Some(column);
    let weight = match (head.column(WEIGHT), &others[..]) {
        (Some(column), _) => Some(column),
        (None, []) => None,
        (None, &[only]) => Some(only).filter(|_| !is_label(only)),
        (None, _) => {
            return Err(at(
                head.line,
                "it is not clear which column is the weight. Head it \"weight\"",
            ));
        }
    };
    let count = head.cells.len();
    Ok(Columns {
        from,
        to,
        weight,
        count,
    })
}

/// Columns by position, and the rows below any titles and any header in unknown words.
fn unnamed_columns(rows: &[Row]) -> (Columns, &[Row], Option<String>) {
    let titles = rows.iter().take_while(|row| row.cells.len() == 1).count();
    let is_heading = |row: &Row| {
        row.cells.len() > 2 && row.cell(2).starts_with(char::is_alphabetic) && !is_edge(row)
    };
    let skipped = titles + usize::from(rows.get(titles).is_some_and(is_heading));
    let (above, rows) = rows.split_at(skipped);
    let note = above
        .last()
        .map(|row| format!("line {} was taken for a heading, not an edge", row.line));
    let is_weighted = rows.iter().any(|row| row.cells.len() > 2);
    let columns = Columns {
        from: 0,
        to: 1,
        weight: is_weighted.then_some(2),
        count: 3,
    };
    (columns, rows, note)
}

fn edge(row: &Row, columns: &Columns, has_decimal_commas: bool) -> Parsed<Edge> {
    let (from, to) = (row.cell(columns.from), row.cell(columns.to));
    if from.is_empty() || to.is_empty() {
        return Err("an edge needs two nodes, as in Arad,Sibiu,140".into());
    }
    if row.cells.len() > columns.count {
        return Err(format!(
            "it has {} cells, not {}. Put quotes round a cell that holds the separator, or add the header from,to,weight",
            row.cells.len(),
            columns.count
        ));
    }
    Ok(Edge {
        from: from.to_owned(),
        to: to.to_owned(),
        weight: match columns.weight {
            Some(column) => weight(row.cell(column), has_decimal_commas)?,
            None => 1.0,
        },
    })
}

fn weight(text: &str, has_decimal_commas: bool) -> Parsed<f64> {
    if text.is_empty() {
        return Err("the weight is missing".into());
    }
    let other_mark = if has_decimal_commas { '.' } else { ',' };
    if could_be_thousands(text, other_mark) {
        return Err(format!(
            "the {other_mark:?} in {text} could mark thousands or decimals. Write weights with no mark for thousands, and a point for decimals"
        ));
    }
    match text.replace(',', ".").parse::<f64>() {
        Ok(weight) if (0.0..=LARGEST_WEIGHT).contains(&weight) => Ok(weight.abs()),
        Ok(weight) if weight < 0.0 => Err(format!(
            "the weight {text} is negative, and these searches cannot allow that"
        )),
        Ok(weight) if weight > 0.0 => Err(format!(
            "the weight {text} is over the limit of {LARGEST_WEIGHT}"
        )),
        _ => Err(format!(
            "the weight {text:?} is not a plain number, such as 140 or 2.5"
        )),
    }
}

fn could_be_thousands(text: &str, mark: char) -> bool {
    text.split_once(mark).is_some_and(|(before, after)| {
        (1..=3).contains(&before.len()) && !before.starts_with('0') && after.len() == 3
    })
}
