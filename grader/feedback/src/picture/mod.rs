//! Draws a case (`judge/src/picture.rs`) as it stands when the promise breaks.
//!
//! The markup holds every earlier step too, hidden, and `pages/web/picture.js` only switches between them.

mod board;
mod diagram;
mod figures;
mod puzzles;
#[cfg(test)]
mod tests;
mod walk;

use grader::picture::Picture;
use grader::render::harmless;
use pages::html::{Element, el};

/// A drawing, and what is said at each of its steps.
struct Scene {
    drawing: Element,
    /// Empty if there is only the case to show.
    moments: Vec<Moment>,
}

struct Moment {
    caption: String,
    /// Stands above the caption.
    more: Option<Element>,
}

impl From<String> for Moment {
    fn from(caption: String) -> Moment {
        let more = None;
        Moment { caption, more }
    }
}

/// The caption of step 0.
const THE_CASE: &str = "The case.";

/// `None` if it makes no sense, as a picture from a teacher's own check may not.
pub fn picture(picture: &Picture) -> Option<Element> {
    let Scene { drawing, moments } = match picture {
        Picture::Graph(walk) => walk::scene(walk)?,
        Picture::Figures(figures) => figures::scene(figures),
        Picture::Board(board) => board::scene(board)?,
    };
    let element = el("div").class("picture").with(drawing);
    let Some(last) = moments.len().checked_sub(1) else {
        return Some(element);
    };
    let moments = moments.into_iter().enumerate();
    let moments = moments.map(|(step, moment)| told(moment, step == last));
    let list = el("div").class("moments").attr("aria-live", "polite");
    Some(element.with(list.with_all(moments)))
}

fn told(Moment { caption, more }: Moment, is_last: bool) -> Element {
    let words = el("p").with(harmless(&caption));
    let words = if is_last {
        let ending = el("b").with(" The promise breaks here.");
        words.class("notice bad").with(ending)
    } else {
        words.class("notice")
    };
    el("div").flag("hidden", !is_last).with(more).with(words)
}

/// An `svg` that is so wide and high. `label` is for a screen reader.
fn canvas(class: &str, [width, height]: [usize; 2], label: &str) -> Element {
    el("svg")
        .class(class)
        .attrs([("role", "img"), ("aria-label", &harmless(label))])
        .attr("viewBox", format!("0 0 {width} {height}"))
        .attrs([("width", width), ("height", height)])
}

fn path(class: &str, outline: impl std::fmt::Display) -> Element {
    el("path").class(class).attr("d", outline)
}

fn rect(class: &str, [x, y]: [usize; 2], [width, height]: [usize; 2]) -> Element {
    let place = [("x", x), ("y", y), ("width", width), ("height", height)];
    el("rect").class(class).attrs(place)
}

fn text(class: &str, [x, y]: [usize; 2], words: impl ToString) -> Element {
    let place = el("text").class(class).attrs([("x", x), ("y", y)]);
    place.with(harmless(&words.to_string()))
}
