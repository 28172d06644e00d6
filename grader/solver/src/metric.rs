//! TSPLIB's distances, as its documentation defines them.

use signpost_runner::wire::Wire;
use statespace::Cost;
use statespace::tour::{Cities, City, Distances};

/// How a distance follows from two points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    /// `EUC_2D`: the straight line, rounded.
    Rounded,
    /// `CEIL_2D`: the straight line, rounded up.
    RoundedUp,
    /// `ATT`: the straight line divided by the root of 10, rounded up.
    PseudoEuclidean,
    /// `GEO`: kilometres over the globe. A point is a latitude and a longitude, as degrees.minutes.
    Geographical,
}

const RULES: [Rule; 4] = [
    Rule::Rounded,
    Rule::RoundedUp,
    Rule::PseudoEuclidean,
    Rule::Geographical,
];

/// The cities of a file.
#[derive(Clone, Debug, PartialEq)]
pub enum Metric {
    /// The distances are worked out when they are asked for, since a table of them may be huge.
    Points(Rule, Vec<(f64, f64)>),
    /// The file lists them.
    Table(Distances),
}

impl Cities for Metric {
    #[inline]
    fn count(&self) -> usize {
        match self {
            Metric::Points(_, points) => points.len(),
            Metric::Table(table) => table.count(),
        }
    }

    #[inline]
    fn distance(&self, from: City, to: City) -> Cost {
        let (rule, one, other) = match self {
            Metric::Table(table) => return table.distance(from, to),
            Metric::Points(rule, points) => (rule, points[from], points[to]),
        };
        let (across, down) = (one.0 - other.0, one.1 - other.1);
        let square = across * across + down * down;
        match rule {
            Rule::Rounded => (square.sqrt() + 0.5) as Cost,
            Rule::RoundedUp => square.sqrt().ceil() as Cost,
            Rule::PseudoEuclidean => (square / 10.0).sqrt().ceil() as Cost,
            Rule::Geographical if from == to => 0,
            Rule::Geographical => over_the_globe(one, other),
        }
    }
}

/// The published optima depend on these very constants, and on degrees that are truncated.
#[allow(
    clippy::approx_constant,
    reason = "TSPLIB defines the distance with this value of pi"
)]
fn over_the_globe(one: (f64, f64), other: (f64, f64)) -> Cost {
    let radians = |angle: f64| 3.141_592 * (angle.trunc() + 5.0 * angle.fract() / 3.0) / 180.0;
    let latitudes = (radians(one.0), radians(other.0));
    let east = (radians(one.1) - radians(other.1)).cos();
    let (apart, together) = (
        (latitudes.0 - latitudes.1).cos(),
        (latitudes.0 + latitudes.1).cos(),
    );
    let cosine = 0.5 * ((1.0 + east) * apart - (1.0 - east) * together);
    (6378.388 * cosine.clamp(-1.0, 1.0).acos() + 1.0) as Cost
}

impl Wire for Metric {
    fn put(&self, bytes: &mut Vec<u8>) {
        match self {
            Metric::Points(rule, points) => {
                Some(*rule as usize).put(bytes);
                points.put(bytes);
            }
            Metric::Table(table) => {
                let count = table.count();
                (None::<usize>, count).put(bytes);
                for from in 0..count {
                    (from + 1..count).for_each(|to| table.distance(from, to).put(bytes));
                }
            }
        }
    }

    fn take(bytes: &mut &[u8]) -> Option<Metric> {
        Some(match <Option<usize> as Wire>::take(bytes)? {
            Some(rule) => Metric::Points(*RULES.get(rule)?, Wire::take(bytes)?),
            None => Metric::Table(Distances::new(usize::take(bytes)?, |_, _| {
                u32::take(bytes).unwrap_or(0)
            })),
        })
    }
}
