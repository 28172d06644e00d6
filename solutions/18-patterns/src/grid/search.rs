//! A* from jump point to jump point.

use super::jumps::Jumps;
use super::landmarks::Landmarks;
use super::map::Map;
use super::way::Way;
use statespace::Cost;
use statespace::grid::{Cell, DIAGONAL, Grid, STRAIGHT, Terrain};
use statespace::maps::StateMap;
use statespace::solver::Solution;
use std::cmp::Reverse;
use std::collections::BinaryHeap;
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

/// The cheapest known way to a jump point.
#[derive(Clone, Copy)]
struct Arrival {
    g: Cost,
    /// The way and the steps of the last jump. The start has none.
    jump: Option<(Way, u16)>,
}

impl Arrival {
    const NEVER: Arrival = Arrival {
        g: Cost::MAX,
        jump: None,
    };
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
        let mut expanded = 0;
        let mut best = StateMap::from_iter([(start, Arrival { g: 0, jump: None })]);
        // Growing it step by step would take a good part of the search's time.
        best.reserve(limit.min(USUAL_NODES) as usize);
        // Of two with the same f, the one that has come further leaves first.
        let mut open = BinaryHeap::from([(Reverse(h(start)), 0, start)]);

        while expanded < limit
            && let Some((_f, g, cell)) = open.pop()
        {
            let arrival = best[&cell];
            if g > arrival.g {
                continue;
            }
            if cell == goal {
                let path = Some(path_to(goal, &best));
                return Solution { path, expanded };
            }
            expanded += 1;
            let ways_on = |(way, _steps)| self.map.ways_on(cell, way);
            for way in Way::members(arrival.jump.map_or(Way::ALL, ways_on)) {
                let Some(steps) = self.jumps.length(&self.map, cell, way, goal) else {
                    continue;
                };
                let child = way.ahead(cell, steps);
                let g = g + way.cost() * Cost::from(steps);
                let known = best.entry(child).or_insert(Arrival::NEVER);
                if g < known.g {
                    let jump = Some((way, steps));
                    *known = Arrival { g, jump };
                    open.push((Reverse(g + h(child)), g, child));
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
fn path_to(goal: Cell, best: &StateMap<Cell, Arrival>) -> Vec<Cell> {
    let mut path = vec![goal];
    while let Some(&cell) = path.last()
        && let Some((way, steps)) = best[&cell].jump
    {
        path.extend((1..=steps).map(|step| way.turned(4).ahead(cell, step)));
    }
    path.reverse();
    path
}
