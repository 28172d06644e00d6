//! Reads a `tour` block, which `web/book-tour.js` draws: a line `NAME X Y` for each city.

use super::{Fault, Figure, check_name, lines, number};
use serde_json::json;
use statespace::tour::{Cities, Distances};

const FEWEST: usize = 4;
const MOST: usize = 20;
const FARTHEST: u64 = 100;

pub(super) fn read(body: &str) -> Result<Figure, Fault> {
    let (mut names, mut points) = (Vec::new(), Vec::new());
    for (offset, line) in lines(body) {
        let (name, point) = city(line, &names).map_err(|cause| Fault::at(offset, cause))?;
        names.push(name);
        points.push(point);
    }
    let count = names.len();
    if count < FEWEST {
        return Err(Fault::of_block(format!(
            "a tour needs at least {FEWEST} cities"
        )));
    }
    let cities = Distances::between(&points);
    let row = |from| Vec::from_iter((0..count).map(|to| cities.distance(from, to)));
    let distances: Vec<_> = (0..count).map(row).collect();
    let length: u64 = (0..count)
        .map(|from| distances[from][(from + 1) % count])
        .sum();
    Ok(Figure {
        title: "Untangle a tour",
        data: json!({ "names": names, "points": points, "distances": distances }),
        text: body.into(),
        note: Some(format!(
            "Each line gives a city, how far across it is, and how far down. The tour in this order has the length {length}."
        )),
    })
}

fn city<'a>(line: &'a str, earlier: &[&str]) -> Result<(&'a str, (i32, i32)), String> {
    let [name, x, y] = Vec::from_iter(line.split_whitespace())[..] else {
        return Err(format!(
            "`{line}` cannot be read. A line has the form `NAME X Y`"
        ));
    };
    if earlier.len() == MOST {
        return Err(format!("a tour has at most {MOST} cities"));
    }
    check_name(name, earlier)?;
    Ok((
        name,
        (number(x, FARTHEST)? as i32, number(y, FARTHEST)? as i32),
    ))
}
