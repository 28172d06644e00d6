//! The fenced blocks that become live figures.
//!
//! A figure holds its block's text, which is what a reader without scripts sees, and the data from
//! which `web/book.js` draws it. Students get this crate, so it runs none of the algorithms that they
//! must write in a form that they could copy. Most figures only read their block here.

mod algorithm;
mod climb;
mod connect4;
mod domains;
mod game_tree;
mod notation;
mod plan;
mod race;
mod run;
mod search;
#[cfg(test)]
mod tests;
mod tour;
mod words;

use pages::html::el;
use race::Race;
use search::Search;
use serde_json::{Value, json};

/// What is wrong with a block.
#[derive(Debug)]
pub(crate) struct Fault {
    /// How many lines below the block's opening fence it is.
    pub(crate) offset: usize,
    pub(crate) cause: String,
}

impl Fault {
    /// A fault of the opening line, or of the block as a whole.
    fn of_block(cause: impl Into<String>) -> Fault {
        Fault::at(0, cause)
    }

    /// The block names an algorithm that is not among the `known` ones.
    fn unknown(name: &str, known: &[&str]) -> Fault {
        let known = known.join(", ");
        Fault::of_block(format!(
            "this figure cannot show `{name}`. Choose from {known}"
        ))
    }

    fn at(offset: usize, cause: impl Into<String>) -> Fault {
        let cause = cause.into();
        Fault { offset, cause }
    }
}

/// What a block becomes.
struct Figure {
    title: &'static str,
    /// What the script draws from.
    data: Value,
    /// What a reader without scripts sees, in a fixed width.
    text: String,
    /// Sentences that explain the text to that reader.
    note: Option<String>,
}

type Reader = fn(&str) -> Result<Figure, Fault>;

/// The kinds of block that take no algorithm.
const READERS: [(&str, Reader); 6] = [
    ("climb", climb::read),
    ("tour", tour::read),
    ("domains", domains::read),
    ("game_tree", game_tree::read),
    ("connect4", connect4::read),
    ("plan", plan::read),
];

fn reader(kind: &str) -> Option<Reader> {
    let found = READERS.iter().find(|(name, _)| *name == kind);
    found.map(|&(_, read)| read)
}

/// Whether a block with this info string is meant to be a figure.
pub(crate) fn is_figure(info: &str) -> bool {
    let info = info.to_lowercase();
    let kind = info.split_whitespace().next().unwrap_or_default();
    matches!(kind, "search" | "race") || reader(kind).is_some()
}

pub(crate) fn html(info: &str, body: &str) -> Result<String, Fault> {
    let info = info.to_lowercase();
    let mut words = info.split_whitespace();
    let kind = words.next().unwrap_or_default();
    let figure = read(kind, &Vec::from_iter(words), body)?;
    let element = el("figure")
        .class("card live")
        .attr("data-kind", kind)
        .attr("data-figure", figure.data)
        .with(el("figcaption").with(figure.title))
        .with(el("pre").with(figure.text))
        .with(figure.note.map(|note| el("p").with(note)));
    Ok(element.html() + "\n")
}

fn read(kind: &str, algorithms: &[&str], body: &str) -> Result<Figure, Fault> {
    let (title, data) = match (kind, algorithms, reader(kind)) {
        (_, [], Some(read)) => return read(body),
        (_, _, Some(_)) => return Err(Fault::of_block(format!("nothing may follow `{kind}`"))),
        ("race", ..) => ("A race in a maze", json!(Race::read(algorithms, body)?)),
        (_, [name], _) => {
            let search = Search::read(name, body)?;
            (search.title, json!(search))
        }
        _ => {
            let cause = "`search` takes one algorithm, as in `search bfs`";
            return Err(Fault::of_block(cause));
        }
    };
    Ok(Figure {
        title,
        data,
        text: body.into(),
        note: None,
    })
}

/// The lines of `body` that are not blank, each with its offset from the opening fence.
fn lines(body: &str) -> impl Iterator<Item = (usize, &str)> {
    let lines = (1..).zip(body.lines().map(str::trim));
    lines.filter(|(_, line)| !line.is_empty())
}

/// The line of a block that has exactly one, with its offset. `content` is what it should hold.
fn only_line<'a>(body: &'a str, content: &str) -> Result<(usize, &'a str), Fault> {
    let fault = |offset| {
        Fault::at(
            offset,
            format!("the block must be one line, with {content}"),
        )
    };
    match Vec::from_iter(lines(body))[..] {
        [line] => Ok(line),
        [] => Err(fault(0)),
        [_, (offset, _), ..] => Err(fault(offset)),
    }
}

fn number(text: &str, largest: u64) -> Result<u64, String> {
    let text = text.trim();
    let number = text.parse().ok().filter(|&number| number <= largest);
    number.ok_or_else(|| format!("`{text}` is not a whole number from 0 to {largest}"))
}

/// Refuses a name that would not fit in a small circle, or that is among the `earlier` ones.
fn check_name(name: &str, earlier: &[&str]) -> Result<(), String> {
    if !(1..=3).contains(&name.chars().count()) || !name.chars().all(char::is_alphanumeric) {
        Err(format!(
            "`{name}` is not a name of 1 to 3 letters or digits"
        ))
    } else if earlier.contains(&name) {
        Err(format!("`{name}` has a line already"))
    } else {
        Ok(())
    }
}
