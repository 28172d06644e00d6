//! The search behind Colburn's table for the blocks world.
//!
//! It searches a tree, dropping a child only if it equals an ancestor. Its counts depend on how
//! ties fall, so the heap is written out: std's would break them otherwise.

use crate::Job;
use crate::blocks::Row;
use statespace::Cost;
use std::iter::successors;

struct Node {
    row: Row,
    /// The start is its own parent.
    parent: u32,
    moves: u32,
}

/// A path between the job's two states, with the queue's counts noted in the job.
pub fn search(job: &Job, h: impl Fn(&Row) -> Cost) -> Option<Vec<Row>> {
    let (start, goal) = job.ends();
    let (start, goal) = (Row::of(&start), Row::of(&goal));
    let mut tree = vec![Node {
        row: start,
        parent: 0,
        moves: 0,
    }];
    let mut heap = Heap::default();
    heap.insert(h(&start), 0);

    while let Some(index) = heap.remove() {
        job.note_open(heap.operations, heap.largest);
        let Node { row, moves, .. } = tree[index as usize];
        if row == goal {
            let mut path: Vec<Row> = lineage(&tree, index).copied().collect();
            path.reverse();
            return Some(path);
        }
        let children = row.neighbours();
        job.note_expansions(1, children.len());
        for row in children {
            if lineage(&tree, index).all(|ancestor| *ancestor != row) {
                let (parent, moves) = (index, moves + 1);
                heap.insert(Cost::from(moves) + h(&row), tree.len() as u32);
                tree.push(Node { row, parent, moves });
            }
        }
    }
    None
}

/// The rows from the node at `index` back to the start.
fn lineage(tree: &[Node], index: u32) -> impl Iterator<Item = &Row> {
    let parent = |&index: &u32| (index != 0).then(|| tree[index as usize].parent);
    successors(Some(index), parent).map(|index| &tree[index as usize].row)
}

/// An array min-heap on f alone.
#[derive(Default)]
struct Heap {
    entries: Vec<(Cost, u32)>,
    operations: usize,
    largest: usize,
}

impl Heap {
    fn insert(&mut self, f: Cost, node: u32) {
        let mut at = self.entries.len();
        self.entries.push((f, node));
        while at > 0 && f < self.entries[(at - 1) / 2].0 {
            self.entries.swap(at, (at - 1) / 2);
            at = (at - 1) / 2;
        }
        self.operations += 1;
        self.largest = self.largest.max(self.entries.len());
    }

    fn remove(&mut self) -> Option<u32> {
        self.entries.first()?;
        let (_, node) = self.entries.swap_remove(0);
        self.operations += 1;
        let mut at = 0;
        while let Some(child) = self.smaller_child(at)
            && self.entries[child].0 < self.entries[at].0
        {
            self.entries.swap(at, child);
            at = child;
        }
        Some(node)
    }

    /// The left one, on a tie.
    fn smaller_child(&self, at: usize) -> Option<usize> {
        let (left, right) = (2 * at + 1, 2 * at + 2);
        let (left_f, _) = self.entries.get(left)?;
        match self.entries.get(right) {
            Some((right_f, _)) if right_f < left_f => Some(right),
            _ => Some(left),
        }
    }
}
