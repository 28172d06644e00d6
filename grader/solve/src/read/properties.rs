//! The readers of tours and of Connect Four, on files as people save them.

use super::{positions, tsplib};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use signpost_runner::wire::{decode, encode};
use statespace::connect4::Position;
use statespace::tour::Cities;

const POINTS: &str = "NAME: three
TYPE: TSP
DIMENSION: 3
EDGE_WEIGHT_TYPE: EUC_2D
NODE_COORD_SECTION
7 0 0
8 3.0e+00 4
9 -1 1.2
EOF";

const TABLE: &str = "DIMENSION: 3
EDGE_WEIGHT_TYPE: EXPLICIT
EDGE_WEIGHT_FORMAT: FULL_MATRIX
EDGE_WEIGHT_SECTION
9999 5 2
5 9999 4
2 4 9999";

/// How an editor or a spreadsheet might save a file.
#[derive(Clone, Debug)]
struct Style {
    title: &'static str,
    separator: &'static str,
    ending: &'static str,
}

impl Style {
    fn any() -> impl Strategy<Value = Style> {
        let title = select(
            &[
                "",
                "Our test data, week 7\n",
                "# 3 cases\n\n",
                "moves,score\n",
            ][..],
        );
        let separator = select(&[" ", "   ", "\t", ",", ";", ", ", "\",\""][..]);
        let ending = select(&["\n", "\r", " \n ", "\n\n", ",,\n,,\n"][..]);
        (title, separator, ending).prop_map(|(title, separator, ending)| Style {
            title,
            separator,
            ending,
        })
    }

    fn of(&self, text: &str) -> String {
        let text = text
            .to_lowercase()
            .replace(' ', self.separator)
            .replace('\n', self.ending);
        format!("{}{text}", self.title)
    }
}

fn distances(text: &str) -> [u64; 3] {
    let metric = tsplib::parse(text).unwrap().metric;
    [(0, 1), (2, 0), (1, 2)].map(|(from, to)| metric.distance(from, to))
}

#[test]
fn each_kind_of_distance_rounds_in_its_own_way() {
    assert_eq!(distances(POINTS), [5, 2, 5]);
    assert_eq!(
        distances(&POINTS.replace("EUC", "CEIL").replace("1.2", "1")),
        [5, 2, 5]
    );
    assert_eq!(distances(&POINTS.replace("1.2", "1")), [5, 1, 5]);
    assert_eq!(distances(&POINTS.replace("EUC_2D", "ATT")), [2, 1, 2]);
    // Along the equator a degree is 111.3 km. 0.50 is 50 minutes, and -0.30 is half a degree west.
    let globe = POINTS
        .replace("EUC_2D", "GEO")
        .replace("3.0e+00 4", "0 0.50")
        .replace("-1 1.2", "0 -0.30");
    assert_eq!(distances(&globe), [93, 56, 149]);
}

#[test]
fn a_fault_in_a_tsplib_file_is_named() {
    for (text, old, new, cause) in [
        (POINTS, "TSP", "ATSP", "line 2: the TYPE is ATSP"),
        (
            POINTS,
            "EUC_2D",
            "EUC_3D",
            "line 4: the EDGE_WEIGHT_TYPE EUC_3D is not supported",
        ),
        (POINTS, "N: 3", "N: 4", "line 5: the DIMENSION is 4"),
        (POINTS, "N: 3", "N: 99999999999", "line 3: the DIMENSION is"),
        (POINTS, "9 -1", "8 -1", "line 8: city 8 is listed twice"),
        (POINTS, "1.2", "1,2", "line 8: a city needs three numbers"),
        (POINTS, "1.2", "NaN", "line 8: a coordinate is a number"),
        (
            POINTS,
            "EOF",
            "FIXED_EDGES_SECTION",
            "line 9: FIXED_EDGES_SECTION is not supported",
        ),
        (
            TABLE,
            "2 4 9999",
            "2 3 9999",
            "line 7: the distance from city 3 to city 2 differs",
        ),
        (
            TABLE,
            "5 2\n",
            "5 1,250\n",
            "line 4: FULL_MATRIX for 3 cities has 9 numbers",
        ),
        (
            TABLE,
            "5 2\n",
            "5 1.250\n",
            "line 5: a distance is a whole number",
        ),
    ] {
        let refusal = tsplib::parse(&text.replace(old, new)).unwrap_err();
        assert!(refusal.starts_with(cause), "{refusal}");
    }
}

#[test]
fn a_triangle_that_is_named_wrongly_is_refused() {
    let text = "DIMENSION: 3\nEDGE_WEIGHT_TYPE: EXPLICIT\nEDGE_WEIGHT_FORMAT: LOWER_DIAG_ROW\nEDGE_WEIGHT_SECTION\n0\n5 0 # two\n2 4 0";
    assert_eq!(distances(text), [5, 2, 4]);
    let refusal = tsplib::parse(&text.replace("LOWER", "UPPER")).unwrap_err();
    assert!(refusal.contains("from city 2 to itself is 2"), "{refusal}");
}

#[test]
fn coordinates_that_may_be_in_another_unit_raise_a_doubt() {
    let is_doubted = |text: &str| tsplib::parse(text).unwrap().doubt().is_some();
    assert!(is_doubted(POINTS) && !is_doubted(&POINTS.replace("1.2", "12.5")));
    let globe = POINTS.replace("EUC_2D", "GEO");
    assert!(!is_doubted(&globe));
    assert!(is_doubted(&globe.replace("1.2", "1.99")) && is_doubted(&globe.replace("-1", "139")));
}

#[test]
fn a_fault_in_a_position_is_named() {
    for (text, cause) in [
        ("44\n4480", "line 2: move 3 is '8'"),
        ("44\nx44", "line 2: move 1 is 'x'"),
        ("l44\n44", "line 1: move 1 is 'l'"),
        ("4444444", "line 1: move 7 is in column 4, which is full"),
        ("1212121", "line 1: move 7 makes four in a line"),
        (
            "4 4 5 3",
            "line 1: write the columns with nothing between them",
        ),
        ("44 19", "line 1: a score is a whole number"),
        (
            "5.26777E+28,0",
            "line 1: a spreadsheet has turned the moves into a rounded number",
        ),
        ("ababab\n44", "line 1: move 1 is 'a'"),
        (
            "id,moves\n1,4",
            "line 1: the moves must be in the first column",
        ),
        ("moves,score", "it holds no position"),
    ] {
        let refusal = positions::parse(text).err().unwrap_or_default();
        assert!(refusal.starts_with(cause), "{text}: {refusal}");
    }
}

proptest! {
    #[test]
    fn a_map_is_the_same_however_it_is_saved(text in select(&[POINTS, TABLE][..]), style in Style::any()) {
        prop_assert_eq!(tsplib::parse(&style.of(text)), tsplib::parse(text));
    }

    #[test]
    fn every_form_of_table_gives_the_same_distances(count in 1..7_usize, weights in vec(any::<u32>(), 49), form in 0..8_usize) {
        let (is_upper, has_diagonal, is_by_rows) = (form & 1 == 0, form & 2 == 0, form & 4 == 0);
        let weight = |row: usize, column: usize| weights[if row == column { 0 } else { row.min(column) * 7 + row.max(column) }];
        let cells = (0..count * count).map(|nth| (nth / count, nth % count));
        let cells = cells.map(|(outer, inner)| if is_by_rows { (outer, inner) } else { (inner, outer) });
        let cells = cells.filter(|(row, column)| if row == column { has_diagonal } else { (row < column) == is_upper });
        let numbers = String::from_iter(cells.map(|(row, column)| format!("{} ", weight(row, column))));
        let name = [["UPPER", "LOWER"][form & 1], ["_DIAG", ""][form >> 1 & 1], ["_ROW", "_COL"][form >> 2]].concat();
        let head = format!("DIMENSION: {count}\nEDGE_WEIGHT_TYPE: EXPLICIT\nEDGE_WEIGHT_FORMAT: {name}");
        let metric = tsplib::parse(&format!("{head}\nEDGE_WEIGHT_SECTION\n{numbers}")).unwrap().metric;
        for (from, to) in (0..count).flat_map(|from| (0..from).map(move |to| (from, to))) {
            prop_assert_eq!(metric.distance(from, to), u64::from(weight(from, to)));
        }
        prop_assert_eq!(decode(&encode(&metric)), Some(metric));
    }

    #[test]
    fn positions_are_the_same_however_they_are_saved(rows in vec((vec(1..=7_u8, 1..7), -18..=18), 1..5), style in Style::any()) {
        let rows = Vec::from_iter(rows.iter().map(|(moves, score)| (String::from_iter(moves.iter().map(u8::to_string)), *score)));
        let text = String::from_iter(rows.iter().map(|(columns, score)| format!("{columns} {score}\n")));
        let read = positions::parse(&style.of(&text)).unwrap();
        let wanted = rows.iter().map(|(columns, score)| (columns.parse::<Position>().unwrap(), Some(*score)));
        prop_assert!(read.iter().map(|listed| (listed.position, listed.score)).eq(wanted));
    }

    #[test]
    fn a_damaged_file_is_read_whole_or_refused(
        text in select(&[POINTS, TABLE, "4453 -2\n121212\n44 1"][..]),
        (at, lost) in (0..120_usize, 0..5_usize),
        added in select(&["", "é", "\n", ":", "-", " 0", "1e999", "EOF", "\""][..]),
    ) {
        let mut text = text.to_owned();
        text.replace_range(at.min(text.len())..text.len().min(at + lost), added);
        if let Ok(map) = tsplib::parse(&text) {
            prop_assert_eq!((map.numbers.len(), map.metric.count()), (3, 3));
        }
        for listed in positions::parse(&text).unwrap_or_default() {
            prop_assert_eq!(listed.columns.parse(), Ok(listed.position));
        }
    }
}
