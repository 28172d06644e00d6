//! A* from jump point to jump point.

use super::jumps::{Jumps, Runs};
use super::landmarks::Landmarks;
use super::map::Map;
use super::way::Way;
use crate::open::Open;
use statespace::Cost;
use statespace::grid::{Cell, DIAGONAL, Grid, STRAIGHT, Terrain};
use statespace::maps::StateMap;
use statespace::solver::Solution;
use std::sync::OnceLock;

/// A search that has expanded a node for every so many cells begins again, with the landmarks.
const CELLS_FOR_EACH_NODE: usize = 1024;

/// About as many as a hard search meets, on a map of 512 by 512.
const USUAL_NODES: u64 = 3000;

pub(crate) struct Solver<'a> {
    grid: &'a Grid,
    map: Map,
    jumps: Jumps,
    landmarks: OnceLock<Landmarks>,
}

/// One way to a jump point.
#[derive(Clone, Copy)]
struct Arrival {
    cell: Cell,
    g: Cost,
    /// The start has none.
    jump: Option<Jump>,
    /// Read along with h, so that the two share one wait for memory.
    runs: Runs,
}

#[derive(Clone, Copy)]
struct Jump {
    /// The number of the arrival that it set out from.
    from: usize,
    way: Way,
    steps: u16,
}

impl<'a> Solver<'a> {
    pub(crate) fn new(grid: &'a Grid) -> Self {
        let map = Map::new(grid);
        Solver {
            grid,
            jumps: Jumps::new(&map),
            map,
            landmarks: OnceLock::new(),
        }
    }

    pub(crate) fn solve(&self, start: Cell, goal: Cell) -> Solution<Cell> {
        if [start, goal]
            .map(|cell| self.grid.terrain(cell))
            .contains(&Terrain::Blocked)
        {
            return Solution {
                path: None,
                expanded: 0,
            };
        }
        let patience = (self.map.size() / CELLS_FOR_EACH_NODE) as u64;
        let first = self.search(start, goal, patience, |cell| octile(cell, goal));
        if first.path.is_some() || first.expanded < patience {
            return first;
        }
        let landmarks = self.landmarks.get_or_init(|| Landmarks::new(&self.map));
        let h = |cell| {
            let past_walls = landmarks.estimate(self.map.index(cell), self.map.index(goal));
            past_walls.max(octile(cell, goal))
        };
        let mut second = self.search(start, goal, u64::MAX, h);
        second.expanded += first.expanded;
        second
    }

    /// It gives up, with no path, after `limit` expansions.
    fn search(
        &self,
        start: Cell,
        goal: Cell,
        limit: u64,
        h: impl Fn(Cell) -> Cost,
    ) -> Solution<Cell> {
        let arrival = |cell, g, jump| Arrival {
            cell,
            g,
            jump,
            runs: self.jumps.runs_from(&self.map, cell),
        };
        let mut expanded = 0;
        let mut best_g = StateMap::from_iter([(start, 0)]);
        let mut arrivals = vec![arrival(start, 0, None)];
        // Growing them step by step would take a good part of the search's time.
        best_g.reserve(limit.min(USUAL_NODES) as usize);
        arrivals.reserve(best_g.capacity());
        let mut open = Open::default();
        open.add(h(start), 0);

        while expanded < limit
            && let Some(from) = open.remove()
        {
            let node = arrivals[from];
            if node.g > best_g[&node.cell] {
                continue;
            }
            if node.cell == goal {
                let path = Some(path_to(node, &arrivals));
                return Solution { path, expanded };
            }
            expanded += 1;
            let ways_on = |jump: Jump| self.map.ways_on(node.cell, jump.way);
            for way in Way::members(node.jump.map_or(Way::ALL, ways_on)) {
                let Some(steps) = node.runs.length(node.cell, way, goal) else {
                    continue;
                };
                let child = way.ahead(node.cell, steps);
                let g = node.g + way.cost() * Cost::from(steps);
                let old_g = best_g.entry(child).or_insert(Cost::MAX);
                if g < *old_g {
                    *old_g = g;
                    arrivals.push(arrival(child, g, Some(Jump { from, way, steps })));
                    open.add(g + h(child), arrivals.len() - 1);
                }
            }
        }
        Solution {
            path: None,
            expanded,
        }
    }
}

fn octile(from: Cell, to: Cell) -> Cost {
    let (across, down) = (from.x.abs_diff(to.x), from.y.abs_diff(to.y));
    DIAGONAL * Cost::from(across.min(down)) + STRAIGHT * Cost::from(across.abs_diff(down))
}

/// Every cell on the way, and not only the jump points.
fn path_to(goal: Arrival, arrivals: &[Arrival]) -> Vec<Cell> {
    let mut path = vec![goal.cell];
    let mut node = goal;
    while let Some(Jump { from, way, steps }) = node.jump {
        path.extend((1..=steps).map(|step| way.turned(4).ahead(node.cell, step)));
        node = arrivals[from];
    }
    path.reverse();
    path
}
