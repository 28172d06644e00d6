//! Maps of square cells, in the Moving AI format, on which a step may be straight or diagonal.

use crate::{Cost, InvalidState, Problem};
use std::fmt;
use std::str::FromStr;

/// The cost of a step along a row or a column. Costs are whole numbers, so the unit is small.
pub const STRAIGHT: Cost = 100_000;

/// The cost of a diagonal step: [`STRAIGHT`] times the square root of 2, to 3 parts in a million.
pub const DIAGONAL: Cost = 141_421;

/// The most cells in a row or a column. It keeps the distance across a map below 2^32.
pub const LONGEST_SIDE: usize = 8192;

/// A place on a map. (0, 0) is at the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// The column.
    pub x: u32,
    /// The row.
    pub y: u32,
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", self.x, self.y)
    }
}

/// What a cell is made of. A step stays on land or stays on water.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Terrain {
    /// Ground (`.` or `G`) or swamp (`S`).
    Land,
    /// `W`.
    Water,
    /// Trees (`T`) or out of bounds (`@` or `O`).
    Blocked,
}

/// A rectangle of terrain.
///
/// ```
/// use statespace::Problem;
/// use statespace::grid::{Cell, Grid};
///
/// let grid: Grid = "type octile\nheight 2\nwidth 2\nmap\n.@\n..".parse()?;
/// let (start, goal) = (Cell { x: 0, y: 0 }, Cell { x: 1, y: 1 });
/// // The diagonal would cut the wall's corner.
/// assert_eq!(grid.walk(start, goal).move_gen(&start), [Cell { x: 0, y: 1 }]);
/// # Ok::<(), statespace::InvalidState>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    width: usize,
    cells: Vec<Terrain>,
}

impl Grid {
    /// How many columns there are.
    #[inline]
    pub fn width(&self) -> usize {
        self.width
    }

    /// How many rows there are.
    pub fn height(&self) -> usize {
        self.cells.len() / self.width
    }

    /// The terrain of `cell`. Whatever is off the map is blocked.
    #[inline]
    pub fn terrain(&self, cell: Cell) -> Terrain {
        let (x, y) = (cell.x as usize, cell.y as usize);
        let index = y.saturating_mul(self.width).saturating_add(x);
        match self.cells.get(index) {
            Some(&terrain) if x < self.width => terrain,
            _ => Terrain::Blocked,
        }
    }

    /// The problem of getting from `start` to `goal` on this map.
    pub fn walk(&self, start: Cell, goal: Cell) -> Walk<'_> {
        let grid = self;
        Walk { grid, start, goal }
    }
}

/// A walk between two cells. A diagonal step needs both of the cells beside it to be passable.
#[derive(Clone, Copy, Debug)]
pub struct Walk<'a> {
    grid: &'a Grid,
    start: Cell,
    goal: Cell,
}

impl Problem for Walk<'_> {
    type State = Cell;

    fn start(&self) -> Cell {
        self.start
    }

    #[inline]
    fn move_gen(&self, from: &Cell) -> Vec<Cell> {
        let here = self.grid.terrain(*from);
        if here == Terrain::Blocked {
            return Vec::new();
        }
        let passable = |x, y| self.grid.terrain(Cell { x, y }) == here;
        let mut steps = Vec::with_capacity(8);
        for y in from.y.saturating_sub(1)..from.y + 2 {
            for x in from.x.saturating_sub(1)..from.x + 2 {
                let to = Cell { x, y };
                if to != *from && passable(x, y) && passable(x, from.y) && passable(from.x, y) {
                    steps.push(to);
                }
            }
        }
        steps
    }

    #[inline]
    fn goal_test(&self, cell: &Cell) -> bool {
        *cell == self.goal && self.grid.terrain(*cell) != Terrain::Blocked
    }

    #[inline]
    fn cost(&self, from: &Cell, to: &Cell) -> Cost {
        if from.x == to.x || from.y == to.y {
            STRAIGHT
        } else {
            DIAGONAL
        }
    }
}

impl FromStr for Grid {
    type Err = InvalidState;

    /// Reads a Moving AI map: `type octile`, `height H`, `width W`, `map`, and then the rows.
    /// Blank lines and lines that begin with `#` are skipped.
    fn from_str(text: &str) -> Result<Grid, InvalidState> {
        let mut lines = crate::numbered_lines(text).filter(|(_, line)| !line.starts_with('#'));
        let (width, height) = parse_header(&mut lines)?;

        let mut cells = Vec::new();
        for (number, row) in lines {
            if cells.len() == width * height {
                let cause = format!("the height is {height}, but there are more rows");
                return Err(InvalidState::at(number, cause));
            }
            cells.extend(parse_row(row, width).map_err(|cause| InvalidState::at(number, cause))?);
        }
        let rows = cells.len() / width;
        if rows < height {
            let cause = format!("the height is {height}, but the map ends after {rows} rows");
            let last = crate::numbered_lines(text).last();
            return Err(InvalidState::at(last.map_or(1, |line| line.0), cause));
        }
        Ok(Grid { width, cells })
    }
}

/// The width and the height, from the lines up to `map`.
fn parse_header<'a>(
    lines: &mut impl Iterator<Item = (usize, &'a str)>,
) -> Result<(usize, usize), InvalidState> {
    const EXPECTED: &str =
        "expected the lines \"type octile\", \"height H\", \"width W\" and \"map\" before the rows";
    let (mut width, mut height) = (None, None);
    let mut last = 1;
    for (number, line) in lines {
        last = number;
        let side = |word| parse_side(word).map_err(|cause| InvalidState::at(number, cause));
        let line = line.to_ascii_lowercase();
        let words: Vec<&str> = line.split_whitespace().collect();
        match (&words[..], width.zip(height)) {
            (["type", "octile"], _) => {}
            (["width", word], _) => width = Some(side(word)?),
            (["height", word], _) => height = Some(side(word)?),
            (["map"], Some(size)) => return Ok(size),
            _ => break,
        }
    }
    Err(InvalidState::at(last, EXPECTED))
}

fn parse_side(word: &str) -> Result<usize, String> {
    word.parse()
        .ok()
        .filter(|side| (1..=LONGEST_SIDE).contains(side))
        .ok_or_else(|| format!("a side is from 1 to {LONGEST_SIDE} cells long, not {word:?}"))
}

fn parse_row(row: &str, width: usize) -> Result<Vec<Terrain>, String> {
    let cells: Vec<Terrain> = row.chars().map(parse_terrain).collect::<Result<_, _>>()?;
    match cells.len() {
        count if count == width => Ok(cells),
        count => Err(format!("the width is {width}, but this row has {count}")),
    }
}

fn parse_terrain(mark: char) -> Result<Terrain, String> {
    match mark.to_ascii_uppercase() {
        '.' | 'G' | 'S' => Ok(Terrain::Land),
        'W' => Ok(Terrain::Water),
        '@' | 'O' | 'T' => Ok(Terrain::Blocked),
        _ => Err(format!("{mark:?} is not a terrain: use . G S W @ O or T")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const HEADER: &str = "type octile\nheight 2\nwidth 3\nmap\n";

    fn steps(rows: &str, x: u32, y: u32) -> String {
        let grid: Grid = format!("{HEADER}{rows}").parse().unwrap();
        let from = Cell { x, y };
        let steps = grid.walk(from, from).move_gen(&from);
        steps.iter().map(Cell::to_string).collect()
    }

    #[test]
    fn a_step_cuts_no_corner_and_stays_on_the_map() {
        assert_eq!(steps("...\n...", 2, 0), "(1, 0)(1, 1)(2, 1)");
        assert_eq!(steps("..T\n...", 1, 0), "(0, 0)(0, 1)(1, 1)");
        assert_eq!(steps("..T\n...", 2, 0), "");
    }

    #[test]
    fn land_leads_to_swamp_but_not_to_water() {
        assert_eq!(steps("SGW\n@@W", 1, 0), "(0, 0)");
        assert_eq!(steps("SGW\n@@W", 2, 0), "(2, 1)");
    }

    #[test]
    fn the_units_are_fine_enough_and_small_enough() {
        let error = DIAGONAL as f64 / STRAIGHT as f64 / 2f64.sqrt() - 1.0;
        assert!(error.abs() < 3e-6);
        assert!(u32::try_from(DIAGONAL * LONGEST_SIDE as Cost).is_ok());
    }

    #[test]
    fn a_map_reads_the_same_however_it_is_saved() {
        let clean: Grid = format!("{HEADER}..T\n@..").parse().unwrap();
        let saved = "\u{feff}# a yard\r\nType Octile\r\nwidth\t3\r\nheight 2 \r\nmap\r\n\r\n..t \r\n@..\r\n\r\n";
        assert_eq!(saved.parse(), Ok(clean));
    }

    #[test]
    fn a_bad_map_names_its_line_and_cause() {
        for (text, cause) in [
            (format!("{HEADER}...\n.."), "line 6: the width is 3"),
            (format!("{HEADER}.x.\n..."), "line 5: 'x' is not a terrain"),
            (format!("{HEADER}..."), "line 5: the height is 2"),
            (format!("{HEADER}...\n...\n..."), "line 7: the height is 2"),
            ("height 9000".into(), "line 1: a side is from 1 to 8192"),
            ("height 1\nmap\n.".into(), "line 2: expected the lines"),
            (String::new(), "line 1: expected the lines"),
        ] {
            let error = text.parse::<Grid>().unwrap_err().to_string();
            assert!(error.starts_with(cause), "{error}");
        }
    }
}
