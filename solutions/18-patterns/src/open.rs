//! The priority queue of the tuned A* searches.

use statespace::Cost;
use std::cmp::Ordering;
use std::collections::BinaryHeap;

/// The numbers of arrivals, by f. A `BinaryHeap<Reverse<(Cost, usize)>>` would do, but is slower.
#[derive(Default)]
pub(crate) struct Open {
    heap: BinaryHeap<Waiting>,
    /// A child is often the very next to leave. Here it is spared the climb to the top of the heap.
    stack: Vec<Waiting>,
}

impl Open {
    #[inline]
    pub(crate) fn add(&mut self, f: Cost, arrival: usize) {
        let new = Waiting { f, arrival };
        if Some(&new) >= self.stack.last().max(self.heap.peek()) {
            self.stack.push(new);
        } else {
            self.heap.push(new);
        }
    }

    /// Takes out an arrival with the least f.
    #[inline]
    pub(crate) fn remove(&mut self) -> Option<usize> {
        let next = if self.stack.last() >= self.heap.peek() {
            self.stack.pop()
        } else {
            self.heap.pop()
        };
        next.map(|waiting| waiting.arrival)
    }
}

/// `BinaryHeap` gives its greatest entry first, so of two of these the greater has the lower f.
struct Waiting {
    f: Cost,
    arrival: usize,
}

impl Ord for Waiting {
    fn cmp(&self, other: &Self) -> Ordering {
        other.f.cmp(&self.f)
    }
}

impl PartialOrd for Waiting {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Waiting {
    fn eq(&self, other: &Self) -> bool {
        self.f == other.f
    }
}

impl Eq for Waiting {}
