//! std's `HashMap` and `HashSet`, with a quicker hash. No task needs them.
//!
//! A search spends much of its time looking states up. std's hash is made to withstand keys that an
//! attacker has chosen, and takes several times as long as this one.
//!
//! ```
//! use statespace::maps::StateSet;
//!
//! let mut seen = StateSet::from_iter([(3, 5, 0)]); // or `default()`: there is no `new` or `from`
//! assert!(seen.insert((5, 0, 3)));
//! assert!(!seen.insert((3, 5, 0)));
//! ```

use std::collections::{HashMap, HashSet};
use std::hash::{BuildHasherDefault, Hasher};

/// A `HashMap` whose keys are states.
pub type StateMap<S, V> = HashMap<S, V, BuildHasherDefault<StateHasher>>;

/// A `HashSet` of states.
pub type StateSet<S> = HashSet<S, BuildHasherDefault<StateHasher>>;

/// Takes in a state eight bytes at a time, with one multiplication for each.
#[derive(Clone, Copy, Debug, Default)]
pub struct StateHasher(u64);

/// An odd number with no pattern in its bits, which spreads nearby numbers far apart.
const SPREAD: u64 = 0xd134_2543_de82_ef95;

impl Hasher for StateHasher {
    #[inline]
    fn write_u64(&mut self, word: u64) {
        // A product carries bits only upwards. Folding it brings the highest ones down again.
        let product = u128::from(self.0 ^ word) * u128::from(SPREAD);
        self.0 = product as u64 ^ (product >> 64) as u64;
    }

    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        let (words, rest) = bytes.as_chunks();
        for &word in words {
            self.write_u64(u64::from_le_bytes(word));
        }
        if !rest.is_empty() {
            let append = |word, &byte| word << 8 | u64::from(byte);
            self.write_u64(rest.iter().fold(0, append));
        }
    }

    #[inline]
    fn write_u32(&mut self, word: u32) {
        // Half a word reaches the upper half of the product without folding.
        self.0 = self.0.wrapping_add(word.into()).wrapping_mul(SPREAD);
    }

    #[inline]
    fn write_u8(&mut self, byte: u8) {
        self.write_u32(byte.into());
    }

    #[inline]
    fn finish(&self) -> u64 {
        // A table picks a bucket by the lowest bits, and the best mixed are the highest.
        self.0.rotate_left(24)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::Cell;
    use std::hash::{BuildHasher, Hash};

    /// Of 65,536 buckets, as many random keys would fill about 41,400.
    fn assert_spread(states: impl Iterator<Item = impl Hash>) {
        let hasher = BuildHasherDefault::<StateHasher>::default();
        let hashes: Vec<u64> = states.map(|state| hasher.hash_one(state)).collect();
        for shift in [0, 48] {
            let buckets: HashSet<u16> = hashes.iter().map(|hash| (hash >> shift) as u16).collect();
            assert!(buckets.len() > 30_000, "{} buckets", buckets.len());
        }
    }

    #[test]
    fn states_that_differ_little_are_spread_out_at_both_ends_of_the_hash() {
        let pairs = || (0..=255u8).flat_map(|x| (0..=255u8).map(move |y| (x, y)));
        assert_spread(pairs().map(|(x, y)| Cell {
            x: x.into(),
            y: y.into(),
        }));
        assert_spread(pairs().map(|(x, y)| [0, 0, 0, 0, 0, 0, 0, x, 0, y]));
        assert_spread(pairs().map(|(x, y)| vec![vec![x], vec![], vec![y]]));
        assert_spread((0..1u64 << 16).map(|number| number << 32));
    }
}
