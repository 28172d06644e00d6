//! A landscape as a diagram, with the states at which the code was.

use crate::case::{Method, Run, Search};
use crate::glue::{Terrain, name};
use crate::terrain::listed;
use judge::picture::{Diagram, Drawing, Emphasis, Line, Node, Picture, Shape};
use judge::words;
use kit::figures::{Figures, text};
use kit::layout;

/// A larger ring cannot be read.
const MOST_STATES: usize = 16;

pub(crate) fn of<M: Method>(case: &Search<M>, run: Option<&Run<M>>) -> Option<Picture> {
    let misstep = run.and_then(|run| case.inspect(run).err());
    let (wrong, wanted) = misstep.map_or((None, None), |misstep| (misstep.wrong, misstep.wanted));
    let was_at = |state: usize| {
        run.is_some_and(|(trace, _)| trace.expanded.contains(&state) || trace.walk.contains(&state))
    };
    let emphasis = |state: usize| match Some(state) {
        marked if marked == wrong => Emphasis::Wrong,
        marked if marked == wanted => Emphasis::Wanted,
        _ if was_at(state) => Emphasis::Chosen,
        _ => Emphasis::Plain,
    };
    let output = run.and_then(|(_, output)| output.as_ref());
    Figures::of("The landscape", landscape(&case.terrain, &emphasis))
        .and("Where the search starts", text(listed(&case.starts)))
        .returned(output.map(|output| text(M::show_output(output))))
        .picture()
}

fn landscape(terrain: &Terrain, emphasis: &dyn Fn(usize) -> Emphasis) -> Drawing {
    let size = words::count(terrain.len(), "state");
    if terrain.len() > MOST_STATES {
        return text(size);
    }
    let node = |(state, at)| Node {
        at,
        label: name(state),
        note: terrain.value(state).to_string(),
        shape: Shape::Circle,
        emphasis: emphasis(state),
    };
    let places = layout::ring(terrain.len()).into_iter();
    Drawing::Diagram(Diagram {
        description: format!("A landscape of {size}, each with its value. Lines join neighbours."),
        nodes: places.enumerate().map(node).collect(),
        lines: lines(terrain),
    })
}

/// One line for each pair of neighbours. A move with no way back is labelled with its direction.
fn lines(terrain: &Terrain) -> Vec<Line> {
    let mut lines = Vec::new();
    for (from, neighbours) in terrain.links.iter().enumerate() {
        for &to in neighbours {
            let label = match terrain.neighbours(to).contains(&from) {
                true if to < from => continue,
                true => String::new(),
                false => format!("{}→{}", name(from), name(to)),
            };
            lines.push(Line {
                ends: [from, to],
                label,
                emphasis: Emphasis::Plain,
            });
        }
    }
    lines
}
