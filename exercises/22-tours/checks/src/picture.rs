//! Maps and tours in a picture.

use crate::map::{MOST_SHOWN, Map};
use crate::tour::edges;
use judge::picture::{Diagram, Drawing, Emphasis, Line, Node};
use judge::words;
use kit::figures::{Figures, list};
use kit::layout;
use statespace::tour::City;

/// How wide a plane is drawn, in the widths of a node.
const EXTENT: f64 = 6.0;

/// The table of distances. `None` if that is too large to draw.
pub(super) fn given(map: &Map) -> Option<Figures> {
    (map.count() <= MOST_SHOWN).then(|| Figures::of("distances", Drawing::Grid(map.rows())))
}

pub(super) fn tour(map: &Map, tour: &[City]) -> Drawing {
    marked(map, tour, &[], &[])
}

/// `tour`, with some of its edges marked as `wrong`, and the `wanted` edges added.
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
        label: map.distance(ends[0], ends[1]).to_string(),
        emphasis,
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
    let places = on_the_plane(map).unwrap_or_else(|| layout::ring(map.count()));
    Drawing::Diagram(Diagram {
        description: format!("The tour {}", words::list(tour)),
        nodes: places.into_iter().enumerate().map(node).collect(),
        lines: own.chain(better).collect(),
    })
}

/// The cities' own places, if they have some and no two would overlap.
fn on_the_plane(map: &Map) -> Option<Vec<[f64; 2]>> {
    let cities = || 0..map.points.len();
    let pairs = cities().flat_map(|from| (0..from).map(move |to| map.distance(from, to)));
    let (least, most) = (pairs.clone().min()? as f64, pairs.max()? as f64);
    let scaled = |part: i32| (f64::from(part) * EXTENT / most * 100.0).round() / 100.0;
    let places = map.points.iter().map(|&(x, y)| [scaled(x), scaled(y)]);
    (least * EXTENT > most).then(|| places.collect())
}
