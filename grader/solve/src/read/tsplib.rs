//! TSPLIB files of the symmetric travelling salesman problem.

use super::{Parsed, at, before_comment, lines};
use signpost_solver::metric::{Metric, Rule};
use statespace::tour::{Cities, Distances};
use std::collections::{BTreeMap, HashSet};

const MOST_CITIES: usize = 20_000;
/// So that every distance is below 2^32.
const FARTHEST: f64 = 1e9;

const KEYWORDS: [&str; 8] = [
    "NAME",
    "TYPE",
    "COMMENT",
    "DIMENSION",
    "EDGE_WEIGHT_TYPE",
    "EDGE_WEIGHT_FORMAT",
    "NODE_COORD_TYPE",
    "DISPLAY_DATA_TYPE",
];
const COORDINATES: &str = "NODE_COORD_SECTION";
const WEIGHTS: &str = "EDGE_WEIGHT_SECTION";
const DISPLAY: &str = "DISPLAY_DATA_SECTION";

/// The cities of one file.
#[derive(Debug, PartialEq)]
pub struct Map {
    pub name: Option<String>,
    /// The file's number for each city.
    pub numbers: Vec<u64>,
    pub metric: Metric,
    /// Where to draw each city, if the file says.
    pub places: Option<Vec<(f64, f64)>>,
}

impl Map {
    /// Why the file may not mean what TSPLIB takes it to mean.
    pub fn doubt(&self) -> Option<&'static str> {
        let Metric::Points(rule, points) = &self.metric else {
            return None;
        };
        let mut parts = points.iter().flat_map(|&(one, other)| [one, other]);
        if *rule == Rule::Geographical {
            let is_odd = points.iter().any(|(north, _)| north.abs() > 90.0)
                || parts.any(|angle| angle.abs().fract() > 0.605);
            return is_odd.then_some("GEO takes the latitude first, and 51.30 means 51 degrees and 30 minutes. Some of these places do not fit that");
        }
        let is_tiny = (0..points.len()).all(|city| self.metric.distance(0, city) < 10)
            && parts.any(|part| part.fract() != 0.0);
        is_tiny.then_some("every distance is rounded to a whole number, and these are very short. Multiply the coordinates by 1,000")
    }
}

/// A line's number, and some text from it.
type Line<'a> = (usize, &'a str);

/// A file's parts, by their keyword.
#[derive(Default)]
struct Parts<'a> {
    values: BTreeMap<String, Line<'a>>,
    sections: BTreeMap<String, (usize, Vec<Line<'a>>)>,
}

pub fn parse(text: &str) -> Parsed<Map> {
    let parts = Parts::of(text)?;
    if let Some((line, kind)) = parts.word("TYPE").filter(|(_, kind)| kind != "TSP") {
        return Err(at(
            line,
            format!(
                "the TYPE is {kind}, but only TSP is supported, in which a distance is the same both ways"
            ),
        ));
    }
    let (line, kind) = parts
        .word("EDGE_WEIGHT_TYPE")
        .ok_or("it has no EDGE_WEIGHT_TYPE, which every TSPLIB file needs")?;
    let name = parts.values.get("NAME").map(|(_, name)| (*name).to_owned());
    let rule = match &kind[..] {
        "EUC_2D" => Rule::Rounded,
        "CEIL_2D" => Rule::RoundedUp,
        "ATT" => Rule::PseudoEuclidean,
        "GEO" => Rule::Geographical,
        "EXPLICIT" => return parts.explicit(name),
        _ => {
            return Err(at(
                line,
                format!(
                    "the EDGE_WEIGHT_TYPE {kind} is not supported. Use EUC_2D, CEIL_2D, ATT, GEO or EXPLICIT"
                ),
            ));
        }
    };
    let (numbers, points): (_, Vec<_>) = parts.points(COORDINATES)?.into_iter().unzip();
    let east_first = |&(north, east): &(f64, f64)| (east, north);
    let places = if rule == Rule::Geographical {
        points.iter().map(east_first).collect()
    } else {
        points.clone()
    };
    Ok(Map {
        name,
        numbers,
        metric: Metric::Points(rule, points),
        places: Some(places),
    })
}

fn is_separator(letter: char) -> bool {
    letter.is_whitespace() || ",;|\"".contains(letter)
}

fn cells(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_separator).filter(|cell| !cell.is_empty())
}

impl<'a> Parts<'a> {
    fn of(text: &'a str) -> Parsed<Parts<'a>> {
        let mut parts = Parts::default();
        let mut section = None;
        for (line, text) in lines(text) {
            let text = text.trim_matches(is_separator);
            let (word, value) = text.split_at(
                text.find(|c| is_separator(c) || c == ':')
                    .unwrap_or(text.len()),
            );
            let (keyword, value) = (
                word.to_uppercase(),
                value.trim_matches(|c| is_separator(c) || c == ':'),
            );
            let is_repeated = match &keyword[..] {
                "EOF" => break,
                "" if text.is_empty() => false,
                "COMMENT" => false,
                known if KEYWORDS.contains(&known) => {
                    parts.values.insert(keyword, (line, value)).is_some()
                }
                COORDINATES | WEIGHTS | DISPLAY => {
                    section = Some(keyword.clone());
                    let rows = Vec::from_iter((!value.is_empty()).then_some((line, value)));
                    parts.sections.insert(keyword, (line, rows)).is_some()
                }
                other if other.ends_with("_SECTION") => {
                    return Err(at(line, format!("{other} is not supported")));
                }
                _ => {
                    match section
                        .as_ref()
                        .and_then(|name| parts.sections.get_mut(name))
                    {
                        Some((_, rows)) => rows.push((line, before_comment(text))),
                        None if parts.values.is_empty() => {} // A title.
                        None => {
                            return Err(at(
                                line,
                                format!(
                                    "expected a keyword of TSPLIB, such as {COORDINATES}, but found {word:?}"
                                ),
                            ));
                        }
                    }
                    false
                }
            };
            if is_repeated {
                return Err(at(line, format!("{word} appears twice")));
            }
        }
        Ok(parts)
    }

    /// The first word of a value, in capitals.
    fn word(&self, keyword: &str) -> Option<(usize, String)> {
        let (line, value) = self.values.get(keyword)?;
        Some((*line, cells(value).next()?.to_uppercase()))
    }

    fn section(&self, name: &str) -> Parsed<&(usize, Vec<Line<'a>>)> {
        self.sections
            .get(name)
            .ok_or_else(|| format!("it has no {name}"))
    }

    fn dimension(&self) -> Parsed<usize> {
        let (line, value) = self.values.get("DIMENSION").ok_or("it has no DIMENSION")?;
        let count = value
            .parse()
            .ok()
            .filter(|count| (1..=MOST_CITIES).contains(count));
        count.ok_or_else(|| at(*line, format!("the DIMENSION is {value:?}, but it must be a whole number from 1 to the limit of {MOST_CITIES}")))
    }

    fn points(&self, name: &str) -> Parsed<Vec<(u64, (f64, f64))>> {
        let (count, (line, rows)) = (self.dimension()?, self.section(name)?);
        let mut seen = HashSet::new();
        let point = |&(line, text): &Line<'_>| match point(text).map_err(|cause| at(line, cause))? {
            (number, _) if !seen.insert(number) => {
                Err(at(line, format!("city {number} is listed twice")))
            }
            point => Ok(point),
        };
        let points: Vec<_> = rows.iter().map(point).collect::<Parsed<_>>()?;
        match points.len() {
            listed if listed == count => Ok(points),
            listed => Err(at(
                *line,
                format!(
                    "the DIMENSION is {count}, but the number of cities in this section is {listed}"
                ),
            )),
        }
    }

    fn explicit(&self, name: Option<String>) -> Parsed<Map> {
        let count = self.dimension()?;
        let metric = Metric::Table(self.table(count)?);
        let drawn = [DISPLAY, COORDINATES]
            .into_iter()
            .find(|name| self.sections.contains_key(*name));
        let places = drawn.map(|name| self.points(name)).transpose()?;
        let places = places.map(|points| BTreeMap::from_iter(points).into_values().collect());
        Ok(Map {
            name,
            numbers: (1..).take(count).collect(),
            metric,
            places,
        })
    }

    fn table(&self, count: usize) -> Parsed<Distances> {
        let (line, format) = self
            .word("EDGE_WEIGHT_FORMAT")
            .ok_or("it has no EDGE_WEIGHT_FORMAT")?;
        // A triangle by columns has the same numbers, in the same order, as the other triangle by rows.
        let columns: fn(usize, usize) -> std::ops::Range<usize> = match &format[..] {
            "FULL_MATRIX" => |_, count| 0..count,
            "UPPER_ROW" | "LOWER_COL" => |row, count| row + 1..count,
            "LOWER_ROW" | "UPPER_COL" => |row, _| 0..row,
            "UPPER_DIAG_ROW" | "LOWER_DIAG_COL" => |row, count| row..count,
            "LOWER_DIAG_ROW" | "UPPER_DIAG_COL" => |row, _| 0..row + 1,
            _ => {
                return Err(at(
                    line,
                    format!("{format} is not an EDGE_WEIGHT_FORMAT of a table"),
                ));
            }
        };
        let (line, rows) = self.section(WEIGHTS)?;
        let weights = || {
            rows.iter()
                .flat_map(|&(line, text)| cells(text).map(move |cell| (line, cell)))
        };
        let wanted: usize = (0..count).map(|row| columns(row, count).len()).sum();
        weights().try_for_each(|cell| weight(cell).map(drop))?;
        if weights().count() != wanted {
            let found = weights().count();
            return Err(at(
                *line,
                format!(
                    "{format} for {count} cities has {wanted} numbers, but this section has {found}"
                ),
            ));
        }
        let (mut table, mut diagonal) = (vec![None; count * count], None);
        let pairs = (0..count).flat_map(|row| columns(row, count).map(move |column| (row, column)));
        for ((row, column), cell) in pairs.zip(weights()) {
            let weight = weight(cell)?;
            // A triangle that is named wrongly has the right count of numbers, and shows only here.
            if row == column && *diagonal.get_or_insert(weight) != weight {
                let cause = format!(
                    "read as {format}, the distance from city {} to itself is {weight}. Check the EDGE_WEIGHT_FORMAT",
                    row + 1
                );
                return Err(at(cell.0, cause));
            }
            let earlier = table[row.min(column) * count + row.max(column)].replace(weight);
            if earlier.is_some_and(|earlier| earlier != weight) {
                let (from, to) = (row + 1, column + 1);
                return Err(at(
                    cell.0,
                    format!("the distance from city {from} to city {to} differs from the way back"),
                ));
            }
        }
        Ok(Distances::new(count, |from, to| {
            table[from * count + to].unwrap_or(0)
        }))
    }
}

fn point(text: &str) -> Parsed<(u64, (f64, f64))> {
    let [number, x, y] = Vec::from_iter(cells(text).take(4))[..] else {
        let advice = if text.contains(',') {
            ". Write a decimal with a point, and not with a comma"
        } else {
            ""
        };
        return Err(format!(
            "a city needs three numbers, which are its own number, x and y, but this line is {text:?}{advice}"
        ));
    };
    let coordinate = |text: &str| {
        let value = text
            .parse()
            .ok()
            .filter(|value: &f64| value.abs() <= FARTHEST);
        value.ok_or_else(|| {
            format!("a coordinate is a number from -1e9 to 1e9, but this is {text:?}")
        })
    };
    let number = number
        .parse()
        .map_err(|_| format!("expected a city's number, but found {number:?}"))?;
    Ok((number, (coordinate(x)?, coordinate(y)?)))
}

/// `1.250` is refused, since its point may mark thousands.
fn weight((line, text): Line<'_>) -> Parsed<u32> {
    let whole = text.strip_suffix(".0").unwrap_or(text);
    whole.parse().map_err(|_| {
        at(
            line,
            format!(
                "a distance is a whole number from 0 to {}, but this is {text:?}",
                u32::MAX
            ),
        )
    })
}
