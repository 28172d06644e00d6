//! Water jugs: unmarked jugs of known capacities, and the goals that one can set for them.

use crate::InvalidState;
use std::fmt;
use std::sync::Arc;

/// An amount of water.
pub type Litres = u64;

/// One for each letter.
const MOST_JUGS: usize = 26;
const LARGEST_CAPACITY: Litres = 1_000_000_000;

/// A row of jugs, numbered from 0, and the water in each.
///
/// ```
/// use statespace::jugs::Jugs;
///
/// let state = Jugs::new(&[8, 5, 3], &[8, 0, 0])?;
/// assert_eq!((state.count(), state.capacity(1), state.amount(1)), (3, 5, 0));
/// assert_eq!(state.with(0, 3).with(1, 5).amounts(), [3, 5, 0]);
/// # Ok::<(), statespace::InvalidState>(())
/// ```
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Jugs {
    amounts: Vec<Litres>,
    // Shared, because no move changes it and a search holds many states.
    capacities: Arc<[Litres]>,
}

impl Jugs {
    /// Jugs of these capacities, holding these amounts.
    ///
    /// # Errors
    ///
    /// Unless there are 1 to 26 jugs, each with a capacity from 1 to 1,000,000,000 and an amount
    /// that fits in it.
    pub fn new(capacities: &[Litres], amounts: &[Litres]) -> Result<Jugs, InvalidState> {
        let count = capacities.len();
        if !(1..=MOST_JUGS).contains(&count) {
            return Err(InvalidState(format!(
                "there may be 1 to {MOST_JUGS} jugs, not {count}"
            )));
        }
        if amounts.len() != count {
            return Err(InvalidState(format!(
                "give one amount for each jug: {count}, not {}",
                amounts.len()
            )));
        }
        for (jug, (&capacity, &amount)) in capacities.iter().zip(amounts).enumerate() {
            let name = letter(jug);
            if !(1..=LARGEST_CAPACITY).contains(&capacity) {
                return Err(InvalidState(format!(
                    "jug {name} needs a capacity from 1 to {LARGEST_CAPACITY}, not {capacity}"
                )));
            }
            if amount > capacity {
                return Err(InvalidState(format!(
                    "jug {name} holds at most {capacity}, not {amount}"
                )));
            }
        }
        Ok(Jugs {
            amounts: amounts.to_vec(),
            capacities: capacities.into(),
        })
    }

    /// How many jugs there are.
    #[inline]
    pub fn count(&self) -> usize {
        self.amounts.len()
    }

    /// How much `jug` holds when it is full. Panics if there is no such jug.
    #[inline]
    pub fn capacity(&self, jug: usize) -> Litres {
        self.capacities[jug]
    }

    /// How much `jug` holds now. Panics if there is no such jug.
    #[inline]
    pub fn amount(&self, jug: usize) -> Litres {
        self.amounts[jug]
    }

    /// Every jug's capacity, in order.
    #[inline]
    pub fn capacities(&self) -> &[Litres] {
        &self.capacities
    }

    /// Every jug's amount, in order.
    #[inline]
    pub fn amounts(&self) -> &[Litres] {
        &self.amounts
    }

    /// A copy in which `jug` holds `amount`, whether or not that fits. Panics if there is no such
    /// jug.
    #[must_use]
    pub fn with(&self, jug: usize, amount: Litres) -> Jugs {
        let mut copy = self.clone();
        copy.amounts[jug] = amount;
        copy
    }
}

/// The name of a jug: `a` for jug 0, `b` for jug 1, and so on.
///
/// # Panics
///
/// If `jug` is 26 or more.
pub fn letter(jug: usize) -> char {
    ('a'..='z').nth(jug).expect("there are at most 26 jugs")
}

/// What a jugs puzzle asks for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Every jug holds just the amount listed for it.
    Exactly(Vec<Litres>),
    /// At least one jug holds just this amount.
    AnyJug(Litres),
    /// One particular jug holds just this amount. The others may hold anything.
    InJug {
        /// The jug's number.
        jug: usize,
        /// What it must hold.
        amount: Litres,
    },
}

/// The amounts, as in `3,5,0`.
impl fmt::Display for Jugs {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let amounts: Vec<String> = self.amounts.iter().map(Litres::to_string).collect();
        f.write_str(&amounts.join(","))
    }
}

/// Each amount over its capacity, as in `[3/8, 5/5, 0/3]`.
impl fmt::Debug for Jugs {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let jugs: Vec<String> = (0..self.count())
            .map(|jug| format!("{}/{}", self.amount(jug), self.capacity(jug)))
            .collect();
        write!(f, "[{}]", jugs.join(", "))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_state_prints_its_amounts() {
        let state = Jugs::new(&[8, 5, 3], &[3, 5, 0]).unwrap();
        assert_eq!(state.to_string(), "3,5,0");
        assert_eq!(format!("{state:?}"), "[3/8, 5/5, 0/3]");
    }

    #[test]
    fn a_bad_state_names_its_cause() {
        let error = |capacities, amounts| Jugs::new(capacities, amounts).unwrap_err().to_string();
        assert_eq!(error(&[5, 3], &[0, 4]), "jug b holds at most 3, not 4");
        assert!(error(&[5, 3], &[0]).starts_with("give one amount for each jug"));
        assert!(error(&[0], &[0]).starts_with("jug a needs a capacity"));
        assert_eq!(
            error(&[1; 27], &[0; 27]),
            "there may be 1 to 26 jugs, not 27"
        );
    }
}
