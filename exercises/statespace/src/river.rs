//! The river crossing: a man, a lion, a goat and a cabbage, each on one bank or the other.

use crate::InvalidState;
use std::fmt;
use std::str::FromStr;

/// A side of the river.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Bank {
    /// Where everyone begins.
    Left,
    /// Where everyone wants to be.
    Right,
}

impl Bank {
    /// The bank across the river from this one.
    #[must_use]
    pub fn opposite(self) -> Bank {
        match self {
            Bank::Left => Bank::Right,
            Bank::Right => Bank::Left,
        }
    }
}

/// Who is where, safe or not. Written as the initials on the left bank, a bar, then the right bank.
///
/// ```
/// use statespace::river::{Bank, River};
///
/// let state = River { man: Bank::Right, goat: Bank::Right, ..River::START };
/// assert_eq!(state.to_string(), "LC|MG");
/// assert_eq!("LC|MG".parse(), Ok(state));
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct River {
    /// The man's bank, which is also the boat's.
    pub man: Bank,
    /// The lion's bank.
    pub lion: Bank,
    /// The goat's bank.
    pub goat: Bank,
    /// The cabbage's bank.
    pub cabbage: Bank,
}

impl River {
    /// Everyone on the left bank.
    pub const START: River = River {
        man: Bank::Left,
        lion: Bank::Left,
        goat: Bank::Left,
        cabbage: Bank::Left,
    };

    fn initials_on(self, bank: Bank) -> String {
        let banks = [self.man, self.lion, self.goat, self.cabbage];
        let everyone = "MLGC".chars().zip(banks);
        let present = everyone.filter(|&(_, theirs)| theirs == bank);
        present.map(|(initial, _)| initial).collect()
    }
}

impl FromStr for River {
    type Err = InvalidState;

    fn from_str(text: &str) -> Result<River, InvalidState> {
        let invalid = |cause: String| {
            InvalidState(format!(
                "{cause}: write M, L, G and C once each, with a bar for the river, as in LC|MG"
            ))
        };
        let text = text.to_ascii_uppercase();
        let known = |c: char| c.is_whitespace() || "MLGC|-,".contains(c);
        if let Some(stranger) = text.chars().find(|&c| !known(c)) {
            return Err(invalid(format!("{stranger:?} is nobody")));
        }
        let position = |mark: char| match text.find(mark) {
            None => Err(invalid(format!("{mark:?} is missing"))),
            Some(at) if text.rfind(mark) == Some(at) => Ok(at),
            Some(_) => Err(invalid(format!("{mark:?} appears more than once"))),
        };
        let river = position('|')?;
        let bank =
            |initial| position(initial).map(|at| if at < river { Bank::Left } else { Bank::Right });
        Ok(River {
            man: bank('M')?,
            lion: bank('L')?,
            goat: bank('G')?,
            cabbage: bank('C')?,
        })
    }
}

impl fmt::Display for River {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [left, right] = [Bank::Left, Bank::Right].map(|bank| self.initials_on(bank));
        write!(f, "{left}|{right}")
    }
}

impl fmt::Debug for River {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_state_reads_the_same_however_it_is_typed() {
        for text in ["MLGC|", "c g l m | -", "M,L,G,C|\r\n"] {
            assert_eq!(text.parse(), Ok(River::START));
        }
    }

    #[test]
    fn a_bad_state_names_its_cause() {
        let error = |text: &str| text.parse::<River>().unwrap_err().to_string();
        assert!(error("MLG|").starts_with("'C' is missing"));
        assert!(error("MLGC").starts_with("'|' is missing"));
        assert!(error("MLG|GC").starts_with("'G' appears more than once"));
        assert!(error("MWG|C").starts_with("'W' is nobody"));
    }
}
