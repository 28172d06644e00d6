//! For each cell of a map and each way, how far off the next jump point or wall is.

use super::map::Map;
use super::way::Way;
use statespace::grid::Cell;

/// A run of steps in one way, in two bytes. It ends at a jump point, or else before a wall.
#[derive(Clone, Copy, Default)]
struct Run(u16);

impl Run {
    const TO_JUMP_POINT: u16 = 1 << 15;

    fn steps(self) -> u16 {
        self.0 & !Run::TO_JUMP_POINT
    }

    fn ends_at_jump_point(self) -> bool {
        self.0 & Run::TO_JUMP_POINT != 0
    }
}

/// The runs from one cell, in each way.
#[derive(Clone, Copy, Default)]
pub(super) struct Runs([Run; 8]);

impl Runs {
    /// The steps to the next cell that is worth queueing, if there is one. The table does not know
    /// the goal, so a run also stops at it, or where a diagonal draws level with it.
    pub(super) fn length(&self, cell: Cell, way: Way, goal: Cell) -> Option<u16> {
        let run = self.0[way.index()];
        let right = goal.x.cast_signed() - cell.x.cast_signed();
        let down = goal.y.cast_signed() - cell.y.cast_signed();
        if (right.signum(), down.signum()) == way.offset() {
            let level = if way.is_diagonal() {
                right.abs().min(down.abs())
            } else {
                right.abs().max(down.abs())
            };
            if level <= run.steps().into() {
                return Some(level as u16);
            }
        }
        run.ends_at_jump_point().then(|| run.steps())
    }
}

pub(super) struct Jumps(Vec<Runs>);

impl Jumps {
    pub(super) fn new(map: &Map) -> Jumps {
        let mut jumps = Jumps(vec![Runs::default(); map.size()]);
        // A diagonal run depends on the straight ones that branch off it.
        for way in Way::members(Way::STRAIGHT).chain(Way::members(!Way::STRAIGHT)) {
            // Each run is the next cell's with one more step, so the sweep goes against the way.
            let fill_in = |cell| jumps.fill_in(map, cell, way);
            let (right, down) = way.offset();
            if (down, right) < (0, 0) {
                map.cells().for_each(fill_in);
            } else {
                map.cells().rev().for_each(fill_in);
            }
        }
        jumps
    }

    pub(super) fn runs_from(&self, map: &Map, cell: Cell) -> Runs {
        self.0[map.index(cell)]
    }

    #[inline]
    fn fill_in(&mut self, map: &Map, cell: Cell, way: Way) {
        if map.moves(cell) & way.bit() == 0 {
            return;
        }
        let next = way.ahead(cell, 1);
        let Runs(runs) = self.runs_from(map, next);
        let is_jump_point = if way.is_diagonal() {
            let leads_to_one = |side| runs[way.turned(side).index()].ends_at_jump_point();
            leads_to_one(-1) || leads_to_one(1)
        } else {
            map.ways_on(next, way) != way.bit()
        };
        let Run(rest) = if is_jump_point {
            Run(Run::TO_JUMP_POINT)
        } else {
            runs[way.index()]
        };
        self.0[map.index(cell)].0[way.index()] = Run(rest + 1);
    }
}
