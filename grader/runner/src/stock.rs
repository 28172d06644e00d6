//! The collections that searches keep their nodes in, compiled ahead of time.
//!
//! A search is generic, so its `HashMap` and `BinaryHeap` would be compiled anew for every
//! submission, which takes longer than running it. At optimisation level 1, `rustc` reuses a
//! library's copy of a generic function. This module is never run: it only makes those copies.

use crate::graph::Node;
use statespace::{Cost, NodePair};
use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, BinaryHeap, HashMap, HashSet, VecDeque};
use std::hash::Hash;
use std::hint::black_box;

/// Public, or the compiler would drop it.
#[doc(hidden)]
#[inline(never)]
pub fn common_collections() {
    collections_of::<Node>();
}

/// The same for states of another type. An exercise's glue names it in a public function of its own.
pub fn collections_of<S: Clone + Ord + Hash>() {
    // Only the copy that is linked with students' code has any use for them.
    if cfg!(feature = "stock") {
        lists::<S>();
        lists::<NodePair<S>>();
        lists::<Vec<S>>();
        sets::<S>();
        maps::<S, Cost>();
        maps::<S, S>();
        maps::<S, Option<S>>();
        heap::<Reverse<(Cost, S)>>();
        heap::<Reverse<(Cost, Cost, S)>>();
    }
}

fn any<T>() -> T {
    black_box(None).expect("this is never run")
}

fn lists<T: Clone>() {
    let mut stack: Vec<T> = any();
    stack.push(any());
    stack.insert(0, any());
    stack.extend(any::<Vec<T>>());
    stack.reverse();
    black_box((stack.remove(0), stack.clone()));

    let mut queue: VecDeque<T> = VecDeque::from([any()]);
    queue.push_back(any());
    queue.push_front(any());
    queue.extend(any::<Vec<T>>());
    black_box(queue.make_contiguous());
    black_box(queue.pop_front());
}

fn sets<S: Ord + Hash>() {
    let mut hashed: HashSet<S> = HashSet::from([any()]);
    black_box((hashed.insert(any()), hashed.contains(&any())));
    let mut sorted: BTreeSet<S> = BTreeSet::from([any()]);
    black_box((sorted.insert(any()), sorted.contains(&any())));
}

fn maps<S: Ord + Hash, V>() {
    let mut hashed: HashMap<S, V> = HashMap::from([any()]);
    hashed.insert(any(), any());
    hashed.entry(any()).or_insert(any());
    black_box((hashed.get(&any()), hashed.contains_key(&any())));
    let mut sorted: BTreeMap<S, V> = any();
    sorted.insert(any(), any());
    black_box((sorted.get(&any()), sorted.contains_key(&any())));
}

fn heap<T: Ord>() {
    let mut heap: BinaryHeap<T> = BinaryHeap::from([any()]);
    heap.push(any());
    black_box(heap.pop());
}
