//! Labelled nodes with lines between them.

use super::{canvas, path, text};
use grader::picture::{Diagram, Emphasis, Line, Node, Shape};
use pages::html::{Element, el};

/// The pixels between two nodes that are 1 apart.
const UNIT: f64 = 44.0;
/// A teacher's own check may put a node anywhere.
const FARTHEST: f64 = 200.0;

pub(super) fn draw(diagram: &Diagram) -> Element {
    let least = |axis: usize| {
        let parts = diagram.nodes.iter().map(|node| node.at[axis]);
        parts.fold(f64::INFINITY, f64::min)
    };
    let corner = [least(0), least(1)];
    let pixels = |node: &Node| {
        [0, 1].map(|axis| (((node.at[axis] - corner[axis]).min(FARTHEST) + 0.8) * UNIT) as usize)
    };
    let places: Vec<[usize; 2]> = diagram.nodes.iter().map(pixels).collect();
    let size = [0, 1].map(|axis| places.iter().map(|place| place[axis]).max().unwrap_or(0) + 38);
    let nodes = diagram.nodes.iter().zip(&places);
    canvas("diagram", size, &diagram.description)
        .with_all(diagram.lines.iter().filter_map(|each| line(each, &places)))
        .with_all(nodes.map(|(each, &place)| node(each, place)))
}

fn line(line: &Line, places: &[[usize; 2]]) -> Option<Element> {
    let ([x, y], [to_x, to_y]) = (*places.get(line.ends[0])?, *places.get(line.ends[1])?);
    let middle = [x.midpoint(to_x), y.midpoint(to_y)];
    let stroke = path("", format!("M{x} {y}L{to_x} {to_y}"));
    Some(
        group(line.emphasis)
            .with(stroke)
            .with(aside(middle, &line.label)),
    )
}

fn node(node: &Node, [x, y]: [usize; 2]) -> Element {
    let outline = match node.shape {
        Shape::Circle => el("circle").attrs([("cx", x), ("cy", y), ("r", 17)]),
        Shape::Square => path("", format!("M{x} {y}m-17 -15h34v30h-34z")),
        Shape::Up => path("", format!("M{x} {y}m0 -22l21 34h-42z")),
        Shape::Down => path("", format!("M{x} {y}m0 22l21 -34h-42z")),
    };
    group(node.emphasis)
        .with(outline)
        .with(text("", [x, y], &node.label))
        .with(aside([x, y + 28], &node.note))
}

fn aside(place: [usize; 2], words: &str) -> Option<Element> {
    (!words.is_empty()).then(|| text("aside", place, words))
}

fn group(emphasis: Emphasis) -> Element {
    el("g").class(match emphasis {
        Emphasis::Plain => "is-plain",
        Emphasis::Faded => "is-faded",
        Emphasis::Chosen => "is-chosen",
        Emphasis::Wrong => "is-wrong",
        Emphasis::Wanted => "is-wanted",
    })
}
