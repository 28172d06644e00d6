//! Maps and tours in a picture.

use crate::map::{MOST_SHOWN, Map};
use crate::tour::edges;
use judge::picture::{Diagram, Drawing, Emphasis, Line, Node};
use judge::words;
use kit::figures::{Figures, list};
use kit::layout;
use statespace::tour::City;

/// The table of distances. `None` if that is too large to draw.
pub(super) fn given(map: &Map) -> Option<Figures> {
    (map.count() <= MOST_SHOWN).then(|| Figures::of("distances", Drawing::Grid(map.rows())))
}

pub(super) fn tour(map: &Map, tour: &[City]) -> Drawing {
    marked(map, tour, &[], &[])
}

/// `tour`, with some of its edges marked as `wrong`, and the `wanted` edges added. The cities
/// stand on a ring, because on their own plane an edge may run through a third city.
pub(super) fn marked(
    map: &Map,
    tour: &[City],
    wrong: &[[City; 2]],
    wanted: &[[City; 2]],
) -> Drawing {
    if !crate::tour::is_tour(tour, map.count()) {
        return list(tour.iter());
    }
    let line = |ends: [City; 2], emphasis| Line {
        ends,
        emphasis,
        ..Line::default()
    };
    let own = edges(tour).map(|edge| match wrong.contains(&edge) {
        true => line(edge, Emphasis::Wrong),
        false => line(edge, Emphasis::Plain),
    });
    let better = wanted.iter().map(|&edge| line(edge, Emphasis::Wanted));
    let node = |(city, at): (City, [f64; 2])| Node {
        at,
        label: city.to_string(),
        ..Node::default()
    };
    let places = layout::ring(map.count());
    Drawing::Diagram(Diagram {
        description: format!("The tour {}", words::list(tour)),
        nodes: places.into_iter().enumerate().map(node).collect(),
        lines: own.chain(better).collect(),
    })
}
