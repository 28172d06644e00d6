//! The states that code was given, and those that it gave back.

use super::{Moment, Scene, THE_CASE, diagram, puzzles};
use crate::parts::code;
use grader::picture::{Drawing, Figure, Role};
use grader::render::harmless;
use pages::html::{Element, el};

pub(super) fn scene(figures: &[Figure]) -> Scene {
    let (given, answer): (Vec<_>, Vec<_>) = figures
        .iter()
        .partition(|figure| figure.role == Role::Given);
    let moments = moments(&answer);
    let frame = |figure: &Figure| {
        el("figure")
            .class(class_of(figure.role))
            .with(draw(&figure.drawing, figures))
            .with(el("figcaption").with(harmless(&figure.label)))
    };
    let entries = answer.iter().enumerate().map(|(index, figure)| {
        frame(figure).steps_with_scripts(&classes(&answer, index, moments.len()))
    });
    let answer = (!answer.is_empty()).then(|| el("div").class("answer").with_all(entries));
    let given = el("div").with_all(given.into_iter().map(frame));
    let drawing = el("div").class("figures").with(given).with(answer);
    Scene { drawing, moments }
}

fn class_of(role: Role) -> &'static str {
    match role {
        Role::Given => "given",
        Role::Listed => "listed",
        Role::Wrong => "wrong",
        Role::Wanted => "wanted",
    }
}

/// The case, each entry that is right, and then the fault.
fn moments(answer: &[&Figure]) -> Vec<Moment> {
    if answer.is_empty() {
        return Vec::new();
    }
    let tell = |figure: &&Figure| format!("{} of your answer.", figure.label);
    let listed = answer.iter().filter(|figure| figure.role == Role::Listed);
    let ending = match answer.iter().find(|figure| figure.role == Role::Wrong) {
        None => "Your answer ends.".into(),
        Some(wrong) if wrong.label == "Your answer" => "Your code answers.".into(),
        Some(wrong) => tell(wrong),
    };
    let captions = [THE_CASE.into()].into_iter().chain(listed.map(tell));
    captions.chain([ending]).map(Moment::from).collect()
}

/// The classes of one entry at each step. A long answer slides through a window, so that the stepper
/// stays in sight. Without scripts the whole of it is shown.
fn classes(answer: &[&Figure], index: usize, steps: usize) -> Vec<String> {
    let room = match answer[0].drawing {
        Drawing::Text(_) => answer.len(),
        Drawing::Sudoku(_) | Drawing::Diagram(_) => 2,
        _ => 4,
    };
    let at = |step| {
        let end = if step + 1 == steps {
            answer.len()
        } else {
            step
        };
        let start = end.saturating_sub(room);
        match class_of(answer[index].role) {
            _ if !(start..start + room).contains(&index) => "gone".to_owned(),
            role if index >= end => format!("{role} later"),
            role => role.to_owned(),
        }
    };
    (0..steps).map(at).collect()
}

/// `drawing` is one of `all`.
fn draw(drawing: &Drawing, all: &[Figure]) -> Element {
    match drawing {
        Drawing::Jugs(jugs) => puzzles::jugs(jugs),
        Drawing::River(state) => puzzles::river(state),
        Drawing::Tiles(cells) => puzzles::tiles(cells),
        Drawing::Blocks(stacks) => puzzles::blocks(stacks, tallest_stack(all)),
        Drawing::Sudoku(cells) => match &all[0].drawing {
            Drawing::Sudoku(before) => puzzles::sudoku(cells, before),
            _ => puzzles::sudoku(cells, cells),
        },
        Drawing::Cube(stickers) => puzzles::cube(stickers),
        Drawing::Diagram(nodes) => diagram::draw(nodes),
        Drawing::Grid(rows) if !rows.is_empty() => grid(rows),
        Drawing::List(items) if !items.is_empty() => {
            el("ol").with_all(items.iter().map(|item| el("li").with(harmless(item))))
        }
        Drawing::Grid(_) | Drawing::List(_) => code("[]").class("value"),
        Drawing::Text(text) => code(text).class("value"),
    }
}

/// All the blocks of a picture have room for this many, so that they are drawn to one scale.
fn tallest_stack(all: &[Figure]) -> usize {
    let stacks = all.iter().flat_map(|figure| match &figure.drawing {
        Drawing::Blocks(stacks) => &stacks[..],
        _ => &[],
    });
    stacks
        .map(|stack| stack.chars().count())
        .fold(1, usize::max)
}

fn grid(rows: &[Vec<String>]) -> Element {
    let row = |cells: &Vec<String>| {
        let empty = cells
            .is_empty()
            .then(|| el("td").class("muted").with("empty"));
        let cells = cells.iter().map(|cell| el("td").with(harmless(cell)));
        el("tr").with_all(cells).with(empty)
    };
    let table = el("table").with(el("tbody").with_all(rows.iter().map(row)));
    el("div").class("cells").with(table)
}
