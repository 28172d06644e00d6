//! Reads a `climb` block, which `web/book-climb.js` draws: a line of heights.

use super::{Fault, Figure, number, only_line};
use serde_json::json;

const FEWEST: usize = 5;
const MOST: usize = 30;
const HIGHEST: u64 = 20;

pub(super) fn read(body: &str) -> Result<Figure, Fault> {
    let (offset, line) = only_line(body, "the heights")?;
    let heights = heights(line).map_err(|cause| Fault::at(offset, cause))?;
    Ok(Figure {
        title: "Local search on a landscape",
        text: bars(&heights),
        data: json!({ "heights": heights }),
        note: Some("Each column is a state, with its height below it. Its neighbours are the columns beside it.".into()),
    })
}

fn heights(line: &str) -> Result<Vec<u64>, String> {
    let count = line.split_whitespace().count();
    if !(FEWEST..=MOST).contains(&count) {
        return Err(format!(
            "a landscape has from {FEWEST} to {MOST} heights, and this has {count}"
        ));
    }
    line.split_whitespace()
        .map(|word| number(word, HIGHEST))
        .collect()
}

/// A bar chart in text.
fn bars(heights: &[u64]) -> String {
    let mut text = String::new();
    for level in (1..=heights.iter().copied().fold(0, u64::max)).rev() {
        let cell = |&height: &u64| if height >= level { " ##" } else { "   " };
        text += heights.iter().map(cell).collect::<String>().trim_end();
        text.push('\n');
    }
    text.extend(heights.iter().map(|height| format!("{height:3}")));
    text
}
