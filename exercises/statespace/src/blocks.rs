//! The blocks world: lettered blocks, stacked on a row of places.

use crate::InvalidState;
use std::fmt;
use std::str::FromStr;

/// One block, named by a letter from A to Z.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Block(u8);

impl Block {
    /// The block with this letter, in either case. `None` if it is not a letter from A to Z.
    #[inline]
    pub fn new(letter: char) -> Option<Block> {
        let letter = u8::try_from(letter).ok()?.to_ascii_uppercase();
        letter.is_ascii_uppercase().then(|| Block(letter - b'A'))
    }

    /// The block's capital letter.
    pub fn letter(self) -> char {
        char::from(b'A' + self.0)
    }

    /// 0 for A, up to 25 for Z: handy for indexing an array.
    #[inline]
    pub fn index(self) -> usize {
        usize::from(self.0)
    }
}

impl fmt::Debug for Block {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.letter())
    }
}

/// A stack of blocks on each place. A stack is always written bottom block first.
///
/// ```
/// use statespace::blocks::Blocks;
///
/// let state: Blocks = "CBA,-,D".parse()?;
/// assert_eq!(state.places(), 3);
/// assert_eq!(state.stack(0)[0].letter(), 'C'); // C is on the table
/// assert!(state.stack(1).is_empty());
/// # Ok::<(), statespace::InvalidState>(())
/// ```
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Blocks {
    stacks: Vec<Vec<Block>>,
}

impl Blocks {
    /// The state with these stacks, one for each place.
    pub fn from_stacks(stacks: Vec<Vec<Block>>) -> Blocks {
        Blocks { stacks }
    }

    /// A copy of the stacks, to change and hand to [`from_stacks`](Self::from_stacks).
    pub fn to_stacks(&self) -> Vec<Vec<Block>> {
        self.stacks.clone()
    }

    /// The stacks themselves, for when the state is no longer needed.
    pub fn into_stacks(self) -> Vec<Vec<Block>> {
        self.stacks
    }

    /// How many places there are. They are numbered from 0.
    #[inline]
    pub fn places(&self) -> usize {
        self.stacks.len()
    }

    /// The blocks on `place`, bottom block first.
    ///
    /// # Panics
    ///
    /// If there is no such place.
    #[inline]
    pub fn stack(&self, place: usize) -> &[Block] {
        &self.stacks[place]
    }
}

impl FromStr for Blocks {
    type Err = InvalidState;

    fn from_str(text: &str) -> Result<Blocks, InvalidState> {
        let stacks: Vec<_> = text.split(',').map(parse_stack).collect::<Result<_, _>>()?;
        let mut seen = [false; 26];
        for block in stacks.iter().flatten() {
            if std::mem::replace(&mut seen[block.index()], true) {
                return Err(InvalidState(format!("block {block:?} appears twice")));
            }
        }
        Ok(Blocks { stacks })
    }
}

fn parse_stack(text: &str) -> Result<Vec<Block>, InvalidState> {
    if text.trim() == "-" {
        return Ok(Vec::new());
    }
    let not_a_block = |letter: char| {
        InvalidState(format!(
            "{letter:?} is not a block: write letters, with a comma between places, as in CBA,-,D"
        ))
    };
    text.chars()
        .filter(|letter| !letter.is_whitespace())
        .map(|letter| Block::new(letter).ok_or_else(|| not_a_block(letter)))
        .collect()
}

impl fmt::Display for Blocks {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (place, stack) in self.stacks.iter().enumerate() {
            if place > 0 {
                f.write_str(",")?;
            }
            if stack.is_empty() {
                f.write_str("-")?;
            }
            for block in stack {
                write!(f, "{block:?}")?;
            }
        }
        Ok(())
    }
}

impl fmt::Debug for Blocks {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_state_reads_the_same_however_it_is_typed() {
        for text in ["CBA,-,D", "cba, - ,d", "C B A,,D\r\n"] {
            assert_eq!(text.parse::<Blocks>().unwrap().to_string(), "CBA,-,D");
        }
    }

    #[test]
    fn a_bad_state_names_its_cause() {
        let error = |text: &str| text.parse::<Blocks>().unwrap_err().to_string();
        assert_eq!(error("AB,a,-"), "block A appears twice");
        assert!(error("AB;C").starts_with("';' is not a block"));
    }
}
