//! Checks of `knights_tour` and `count_tours`. Tours are counted as paths through packed positions.

use super::completion::{Partial, Reply, ask, task};
use super::picture;
use super::{draw, first_repeat, gap, squares};
use crate::Result;
use crate::checks::flaw::{Finding, Flaw};
use crate::judge::{Case, Diagnoses, Dice, Lab, Task, diagnoses, first_that_fits, words};
use crate::picture::{Board, Piece};
use pathfinding::prelude::count_paths;
use signpost_runner::wire::encode;
use statespace::square::Square;

diagnoses! { DIAGNOSES;
    BEGUN_DROPPED "tour-beginning-dropped"
    "Your tour does not start with the squares that you were given. They are its first moves, and belong in the answer as they are."
    BEGUN_REUSED "tour-beginning-reused"
    "Your knight lands again on squares of `begun`. All of them are used up before your search makes its first choice."
    DEAD_END_ACCEPTED "tour-dead-end-accepted"
    "You take a knight that cannot move for a finished tour. A tour is complete only when it has every square of the board."
    JUMP_LOST "knight-jump-lost"
    "One of the knight's jumps is never made. There are eight: check your list for a repeat or a wrong sign."
    EDGE_LOST "knight-edge-lost"
    "Your knight does not land on some edge of the board. Rows and columns run from 0 up to one less than their number."
    SIDES_MIXED "knight-sides-mixed"
    "Your code is right on square boards only. Somewhere it uses the number of rows for the number of columns, or the reverse."
    CLOSED_ONLY "tour-must-close"
    "You accept only tours that end a knight's move from their start. A tour here may end anywhere."
    COMPLETE_MISSED "tour-already-complete"
    "You miss the tour when `begun` covers the board already. Test for a complete tour before you look for a jump."
}

pub(super) fn tasks() -> [Task; 2] {
    [
        task::<Tour, Option<Vec<Square>>>(
            "pub fn knights_tour(rows: i32, columns: i32, begun: &[Square]) -> Option<Vec<Square>>",
            DIAGNOSES,
        ),
        task::<Tour, u64>(
            "pub fn count_tours(rows: i32, columns: i32, begun: &[Square]) -> u64",
            DIAGNOSES,
        ),
    ]
}

fn is_jump(one: Square, other: Square) -> bool {
    matches!(gap(one, other), (1, 2) | (2, 1))
}

fn bits(mut mask: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (mask != 0).then(|| mask.trailing_zeros() as usize);
        mask &= mask.wrapping_sub(1);
        bit
    })
}

/// The knight's square, and a bit for each square that is still free.
type Position = (usize, u64);

/// A board of at most 64 squares, as the mask of the jumps from each.
struct Jumps(Vec<u64>);

impl Jumps {
    fn new(rows: i32, columns: i32) -> Jumps {
        let from = |one| {
            (0..)
                .zip(squares(rows, columns))
                .map(|(bit, other)| u64::from(is_jump(one, other)) << bit)
                .sum()
        };
        Jumps(squares(rows, columns).map(from).collect())
    }

    fn all(&self) -> u64 {
        u64::MAX >> (64 - self.0.len())
    }

    /// With `greedy`, only those that Warnsdorff's rule could try first.
    fn after(&self, (square, free): Position, greedy: bool) -> Vec<Position> {
        let ways_on = |next: usize| {
            if greedy {
                (self.0[next] & free).count_ones()
            } else {
                0
            }
        };
        let landings = self.0[square] & free;
        let fewest = bits(landings).map(ways_on).min();
        bits(landings)
            .filter(|&next| Some(ways_on(next)) == fewest)
            .map(|next| (next, free ^ 1 << next))
            .collect()
    }

    fn count(&self, from: Position, greedy: bool) -> u64 {
        count_paths(
            from,
            |&position| self.after(position, greedy),
            |&(_, free)| free == 0,
        ) as u64
    }

    /// Greedy jumps from `start` until the knight is stuck. That is often a whole tour.
    fn wander(&self, dice: &mut Dice, start: usize) -> Vec<usize> {
        let positions =
            std::iter::successors(Some((start, self.all() ^ 1 << start)), |&position| {
                dice.shuffled(self.after(position, true)).pop()
            });
        positions.map(|(square, _)| square).collect()
    }
}

#[derive(Clone)]
struct Tour {
    rows: i32,
    columns: i32,
    begun: Vec<Square>,
}

impl Tour {
    fn new(rows: i32, columns: i32, path: &[usize]) -> Tour {
        let square = |&index: &usize| Square::new(index as i32 / columns, index as i32 % columns);
        Tour {
            rows,
            columns,
            begun: path.iter().map(square).collect(),
        }
    }

    fn position(&self, jumps: &Jumps) -> Position {
        let indices = self
            .begun
            .iter()
            .map(|square| (square.row * self.columns + square.column) as usize);
        indices.fold((0, jumps.all()), |(_, free), index| {
            (index, free ^ 1 << index)
        })
    }

    /// A whole tour that ends on `last`, and whose ends are a jump apart or are not, as `closed` says.
    fn ending_on(rows: i32, columns: i32, last: usize, closed: bool) -> Tour {
        let (jumps, mut dice) = (Jumps::new(rows, columns), Dice::new("tour", None));
        loop {
            let mut path = jumps.wander(&mut dice, last);
            path.reverse();
            if path.len() == jumps.0.len() && (jumps.0[last] >> path[0] & 1 == 1) == closed {
                return Tour::new(rows, columns, &path);
            }
        }
    }

    /// This tour in all eight reflections, each without its last square.
    fn last_steps(&self) -> Vec<Tour> {
        let reflected = |mirrors: u8| {
            let flip = |bit: u8, at: i32, side: i32| {
                if mirrors & bit == 0 {
                    at
                } else {
                    side - 1 - at
                }
            };
            let pair = |down, right| {
                if mirrors & 4 == 0 {
                    (down, right)
                } else {
                    (right, down)
                }
            };
            let (rows, columns) = pair(self.rows, self.columns);
            let squares = self.begun[..self.begun.len() - 1].iter().map(|square| {
                pair(
                    flip(1, square.row, self.rows),
                    flip(2, square.column, self.columns),
                )
            });
            Tour {
                rows,
                columns,
                begun: squares
                    .map(|(row, column)| Square::new(row, column))
                    .collect(),
            }
        };
        (0..8).map(reflected).collect()
    }
}

/// Late positions on one board: some that can be finished, some that cannot, and a few on which
/// Warnsdorff's first choices all fail though a tour exists.
fn endings(dice: &mut Dice, rows: i32, columns: i32) -> Vec<Tour> {
    let jumps = Jumps::new(rows, columns);
    let area = jumps.0.len();
    let (mut tours, mut traps) = (Vec::new(), 0);
    for attempt in 0..30 {
        let start = dice.below(area);
        let mut path = jumps.wander(dice, start);
        if path.len() == area && !dice.one_in(3) {
            path.reverse();
        }
        path.truncate(
            area - if attempt < 4 {
                dice.between(0, 8)
            } else {
                dice.between(9, 15)
            },
        );
        let mut tour = Tour::new(rows, columns, &path);
        if attempt % 2 == 0 {
            path.extend(
                dice.shuffled(jumps.after(tour.position(&jumps), false))
                    .pop()
                    .map(|(square, _)| square),
            );
            tour = Tour::new(rows, columns, &path);
        }
        let position = tour.position(&jumps);
        let is_trap =
            || traps < 2 && jumps.count(position, true) == 0 && jumps.count(position, false) > 0;
        if tour.left() <= 16 && (attempt < 10 || is_trap()) {
            traps += usize::from(attempt >= 10);
            tours.push(tour);
        }
    }
    tours
}

impl Partial for Tour {
    const NOUN: &str = "tour";

    fn examples() -> Vec<Tour> {
        vec![
            Tour::new(1, 1, &[0]),
            Tour::new(3, 3, &[0]),
            Tour::new(3, 4, &[0]),
            Tour::new(3, 4, &[0, 6]),
            Tour::new(4, 3, &[1]),
            Tour::new(4, 5, &[0]),
        ]
    }

    fn generate(dice: &mut Dice) -> Vec<Tour> {
        let mut tours = Tour::ending_on(5, 5, 12, false).last_steps();
        for (rows, columns) in [
            (1, 1),
            (1, 4),
            (2, 3),
            (3, 3),
            (3, 4),
            (4, 3),
            (4, 4),
            (5, 3),
            (3, 7),
            (5, 4),
        ] {
            tours.extend(
                (0..2).map(|_| Tour::new(rows, columns, &[dice.below((rows * columns) as usize)])),
            );
        }
        for (rows, columns) in [
            (4, 5),
            (7, 3),
            (3, 8),
            (5, 5),
            (6, 4),
            (5, 6),
            (6, 6),
            (7, 7),
            (8, 8),
        ] {
            tours.extend(endings(dice, rows, columns));
        }
        tours.sort_by_key(Tour::left);
        tours
    }

    fn input(&self) -> Vec<u8> {
        encode(&(self.rows, self.columns, self.begun.clone()))
    }

    fn show(&self) -> String {
        let turn = |square| self.begun.iter().position(|&other| other == square);
        let board = draw(self.rows, self.columns, |square| {
            turn(square).map_or(" .".into(), |turn| format!("{:2}", turn + 1))
        });
        format!(
            "{board}\nrows = {}, columns = {}, begun = [{}]",
            self.rows,
            self.columns,
            words::abridged(&self.begun, " ")
        )
    }

    fn picture(&self, answer: Option<&[Square]>) -> Option<Board> {
        let sides = (self.rows, self.columns);
        let board = picture::board(Piece::Knight, sides, &self.begun, |_| '.')?;
        let tour = answer.unwrap_or_default();
        picture::answered(board, tour, self.inspect(tour))
    }

    fn left(&self) -> usize {
        (self.rows * self.columns) as usize - self.begun.len()
    }

    fn completions(&self) -> u64 {
        let jumps = Jumps::new(self.rows, self.columns);
        jumps.count(self.position(&jumps), false)
    }

    fn inspect(&self, tour: &[Square]) -> Finding {
        const ONCE: &str = "A tour has every square of the board once.";
        let Some(added) = tour.strip_prefix(self.begun.as_slice()) else {
            let flaw = Flaw::new(
                "The tour starts with the squares of `begun`.",
                "Yours does not.".into(),
                BEGUN_DROPPED,
            );
            let entry = tour
                .iter()
                .zip(&self.begun)
                .position(|(one, other)| one != other);
            return Err(Flaw { entry, ..flaw });
        };
        if let Some(off) = tour.iter().position(|square| {
            !(0..self.rows).contains(&square.row) || !(0..self.columns).contains(&square.column)
        }) {
            return Err(Flaw::new(ONCE, format!("{} is off the board.", tour[off]), None).at(off));
        }
        if let Some(again) = first_repeat(tour) {
            return Err(Flaw::new(ONCE, format!("{} comes twice.", tour[again]), None).at(again));
        }
        if let Some(from) = tour.windows(2).position(|pair| !is_jump(pair[0], pair[1])) {
            return Err(Flaw::new(
                "Each step is a knight's move.",
                format!("{} to {} is not.", tour[from], tour[from + 1]),
                None,
            )
            .at(from + 1));
        }
        if added.len() < self.left() {
            return Err(Flaw::new(
                ONCE,
                format!(
                    "Yours lacks {}.",
                    words::count(self.left() - added.len(), "square")
                ),
                None,
            ));
        }
        Ok(())
    }

    /// The same tour, one jump further on.
    fn smaller(&self) -> Vec<Tour> {
        let knight = self.begun[self.begun.len() - 1];
        let landings = squares(self.rows, self.columns)
            .filter(|&next| is_jump(knight, next) && !self.begun.contains(&next));
        landings
            .map(|next| Tour {
                begun: [&self.begun[..], &[next]].concat(),
                ..*self
            })
            .collect()
    }

    fn probe_rules<A: Reply>(lab: &Lab<'_>) -> Result<Option<Diagnoses>> {
        let last_steps = |rows, columns, last, closed| {
            ask::<Tour, A>(
                lab,
                Tour::ending_on(rows, columns, last, closed).last_steps(),
            )
        };
        let right_on = |tour| Ok::<_, crate::Error>(ask::<Tour, A>(lab, vec![tour])?.all_right());
        let to_centre = last_steps(5, 5, 12, false)?;
        if !to_centre.all_right() {
            let reuses =
                |reply: &A| reply.claimed() > 1 || reply.squares().and_then(first_repeat).is_some();
            let finds_none = to_centre.all(|_, reply| reply.claimed() == 0);
            let only_misses =
                to_centre.all(|case, reply| reply.claimed() == 0 || case.judge(reply).is_ok());
            let jumps_again =
                to_centre.any(|_, reply| reuses(reply)) && right_on(Tour::new(3, 4, &[0]))?;
            return Ok(Some(first_that_fits([
                (
                    finds_none && last_steps(6, 6, 14, true)?.all_right(),
                    CLOSED_ONLY,
                ),
                (only_misses && !finds_none, JUMP_LOST),
                (jumps_again, BEGUN_REUSED),
            ])));
        }
        let stuck = ask::<Tour, A>(lab, vec![Tour::new(3, 3, &[4])])?;
        let found = first_that_fits([
            (
                stuck.any(|_, reply| reply.claimed() == 1),
                DEAD_END_ACCEPTED,
            ),
            (
                last_steps(5, 5, 0, false)?.any(|_, reply| reply.claimed() == 0),
                EDGE_LOST,
            ),
            (!last_steps(3, 4, 0, false)?.all_right(), SIDES_MIXED),
            (
                !right_on(Tour::ending_on(5, 5, 12, false))?,
                COMPLETE_MISSED,
            ),
        ]);
        Ok((!found.is_empty()).then_some(found))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_judge_counts_the_known_tours() {
        assert_eq!(Tour::new(5, 5, &[12]).completions(), 64);
        assert_eq!(
            (0..12)
                .map(|start| Tour::new(3, 4, &[start]).completions())
                .sum::<u64>(),
            16
        );
    }
}
