//! Recursive backtracking: choose, explore, and take the choice back.

use statespace::square::Square;
use std::collections::HashSet;

/// A path of open squares from `start` to `goal`, both included, or `None` if there is none.
///
/// A step goes one square up, down, left or right. The path repeats no square, and need not be the
/// shortest. `start` and `goal` are open, and `is_open` is false everywhere outside the maze.
pub fn solve_maze(
    is_open: &dyn Fn(Square) -> bool,
    start: Square,
    goal: Square,
) -> Option<Vec<Square>> {
    let mut path = Vec::new();
    walk(is_open, start, goal, &mut HashSet::new(), &mut path).then_some(path)
}

/// Extends `path` through `here` to the goal, or leaves it as it was and returns false.
fn walk(
    is_open: &dyn Fn(Square) -> bool,
    here: Square,
    goal: Square,
    visited: &mut HashSet<Square>,
    path: &mut Vec<Square>,
) -> bool {
    if !is_open(here) || !visited.insert(here) {
        return false;
    }
    path.push(here);
    if here == goal {
        return true;
    }
    for (down, right) in [(-1, 0), (0, 1), (1, 0), (0, -1)] {
        if walk(is_open, here.offset(down, right), goal, visited, path) {
            return true;
        }
    }
    // The square stays visited: a dead end is a dead end however we come to it.
    path.pop();
    false
}

/// A knight's tour that starts with the squares of `begun`, or `None` if there is none.
///
/// A tour lists every square of the board once, each a knight's move from the one before. It need
/// not end near its start. `begun` is a legal beginning of one square or more.
pub fn knights_tour(rows: i32, columns: i32, begun: &[Square]) -> Option<Vec<Square>> {
    // A knight changes colour with every move, so on an odd board it must start on the colour that
    // has the extra square. Backtracking would take very long to find that out.
    if rows * columns % 2 == 1 && (begun[0].row + begun[0].column) % 2 == 1 {
        return None;
    }
    let mut tour = Tour::new(rows, columns, begun);
    tour.finish().then_some(tour.path)
}

/// How many knight's tours start with the squares of `begun`.
///
/// Tours and `begun` are as for `knights_tour`. A `begun` that covers the board counts as one.
pub fn count_tours(rows: i32, columns: i32, begun: &[Square]) -> u64 {
    Tour::new(rows, columns, begun).count()
}

const JUMPS: [(i32, i32); 8] = [
    (-2, -1),
    (-2, 1),
    (-1, -2),
    (-1, 2),
    (1, -2),
    (1, 2),
    (2, -1),
    (2, 1),
];

/// A tour in the making.
struct Tour {
    rows: i32,
    columns: i32,
    path: Vec<Square>,
    visited: Vec<Vec<bool>>,
}

impl Tour {
    fn new(rows: i32, columns: i32, begun: &[Square]) -> Tour {
        let visited = vec![vec![false; columns as usize]; rows as usize];
        let mut tour = Tour {
            rows,
            columns,
            path: Vec::new(),
            visited,
        };
        for &square in begun {
            tour.choose(square);
        }
        tour
    }

    /// Completes the tour, or leaves it as it was and returns false.
    fn finish(&mut self) -> bool {
        if self.is_complete() {
            return true;
        }
        // Warnsdorff's rule: first the square with the fewest ways on, then the one furthest out.
        let mut options: Vec<Square> = self.jumps(self.knight()).collect();
        options.sort_by_key(|&next| (self.jumps(next).count(), -self.off_centre(next)));
        for next in options {
            self.choose(next);
            if self.finish() {
                return true;
            }
            self.take_back();
        }
        false
    }

    fn count(&mut self) -> u64 {
        if self.is_complete() {
            return 1;
        }
        let mut tours = 0;
        for (down, right) in JUMPS {
            let next = self.knight().offset(down, right);
            if self.is_free(next) {
                self.choose(next);
                tours += self.count();
                self.take_back();
            }
        }
        tours
    }

    fn choose(&mut self, square: Square) {
        self.visited[square.row as usize][square.column as usize] = true;
        self.path.push(square);
    }

    fn take_back(&mut self) {
        let square = self.knight();
        self.visited[square.row as usize][square.column as usize] = false;
        self.path.pop();
    }

    fn knight(&self) -> Square {
        self.path[self.path.len() - 1]
    }

    fn is_complete(&self) -> bool {
        self.path.len() == (self.rows * self.columns) as usize
    }

    fn is_free(&self, square: Square) -> bool {
        (0..self.rows).contains(&square.row)
            && (0..self.columns).contains(&square.column)
            && !self.visited[square.row as usize][square.column as usize]
    }

    fn jumps(&self, from: Square) -> impl Iterator<Item = Square> {
        let landings = JUMPS.map(|(down, right)| from.offset(down, right));
        landings.into_iter().filter(|&next| self.is_free(next))
    }

    fn off_centre(&self, square: Square) -> i32 {
        (2 * square.row + 1 - self.rows).pow(2) + (2 * square.column + 1 - self.columns).pow(2)
    }
}

/// `size` queens on a board `size` squares wide, no two attacking, or `None` if that cannot be done.
///
/// The answer includes every queen of `given`, and may be in any order. `size` is at least 1. The
/// given queens stand on the board in any rows, and do not attack each other.
pub fn place_queens(size: i32, given: &[Square]) -> Option<Vec<Square>> {
    place(first_options(size, given))
}

/// How many different answers `place_queens` could give, if their order is ignored.
///
/// Reflections and rotations of a placement count separately.
pub fn count_queens(size: i32, given: &[Square]) -> u64 {
    count_placements(first_options(size, given))
}

/// For each row that still needs a queen, the squares on which it could stand.
type Options = Vec<Vec<Square>>;

fn first_options(size: i32, given: &[Square]) -> Options {
    let row_options = |row| match given.iter().find(|queen| queen.row == row) {
        Some(&queen) => vec![queen],
        None => (0..size).map(|column| Square::new(row, column)).collect(),
    };
    (0..size).map(row_options).collect()
}

fn place(mut rows: Options) -> Option<Vec<Square>> {
    let Some(row) = take_tightest(&mut rows) else {
        return Some(Vec::new());
    };
    for queen in row {
        if let Some(mut queens) = place(out_of_reach(queen, &rows)) {
            queens.push(queen);
            return Some(queens);
        }
    }
    None
}

fn count_placements(mut rows: Options) -> u64 {
    let Some(row) = take_tightest(&mut rows) else {
        return 1;
    };
    let ways_with = |queen| count_placements(out_of_reach(queen, &rows));
    row.into_iter().map(ways_with).sum()
}

/// Takes out the row with the fewest options, since a bad choice fails soonest there.
fn take_tightest(rows: &mut Options) -> Option<Vec<Square>> {
    let tightest = (0..rows.len()).min_by_key(|&row| rows[row].len())?;
    Some(rows.remove(tightest))
}

/// A copy of the other rows' options without those that `queen` attacks, so nothing needs undoing.
fn out_of_reach(queen: Square, rows: &Options) -> Options {
    let is_safe = |square: &Square| {
        let (down, right) = (square.row - queen.row, square.column - queen.column);
        right != 0 && right.abs() != down.abs()
    };
    let safe_in = |row: &Vec<Square>| row.iter().copied().filter(is_safe).collect();
    rows.iter().map(safe_in).collect()
}
