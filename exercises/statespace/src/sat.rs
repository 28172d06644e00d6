//! Formulas in conjunctive normal form: every clause needs at least one true literal.

use crate::InvalidState;
use std::collections::HashSet;
use std::fmt;
use std::str::FromStr;

/// The most variables that a formula may have.
pub const MOST_VARIABLES: usize = 10_000;

/// A variable or its negation. It is true when the variable has this value.
///
/// In code, variables are numbered from 0. In text they are numbered from 1, as DIMACS has it, so
/// `-3` is `Literal { variable: 2, value: false }`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Literal {
    /// An index into an assignment.
    pub variable: usize,
    /// The value that makes this literal true.
    pub value: bool,
}

impl fmt::Display for Literal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sign = if self.value { "" } else { "-" };
        write!(f, "{sign}{}", self.variable + 1)
    }
}

/// A list of clauses. No clause holds a literal twice, but one may hold a literal and its negation,
/// or be empty. A variable need not occur in any clause.
///
/// ```
/// use statespace::sat::{Formula, Literal};
///
/// let formula: Formula = "p cnf 3 2\n1 -3 0\n2 0".parse()?;
/// assert_eq!((formula.variables(), formula.clauses().len()), (3, 2));
/// assert_eq!(formula.clauses()[0][1], Literal { variable: 2, value: false });
/// # Ok::<(), statespace::InvalidState>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Formula {
    variables: usize,
    clauses: Vec<Vec<Literal>>,
}

impl Formula {
    /// The formula with these clauses. A literal that a clause repeats is kept once.
    ///
    /// # Errors
    ///
    /// If there are more than [`MOST_VARIABLES`], or a literal's variable is not among them.
    pub fn new(variables: usize, mut clauses: Vec<Vec<Literal>>) -> Result<Formula, InvalidState> {
        check_size(variables).map_err(InvalidState)?;
        for clause in &mut clauses {
            for &literal in clause.iter() {
                check_literal(literal, variables).map_err(InvalidState)?;
            }
            let mut seen = HashSet::new();
            clause.retain(|&literal| seen.insert(literal));
        }
        Ok(Formula { variables, clauses })
    }

    /// How many variables there are.
    #[inline]
    pub fn variables(&self) -> usize {
        self.variables
    }

    /// The clauses, all of which must be true.
    #[inline]
    pub fn clauses(&self) -> &[Vec<Literal>] {
        &self.clauses
    }
}

fn check_size(variables: usize) -> Result<(), String> {
    if variables > MOST_VARIABLES {
        return Err(format!(
            "{variables} variables are too many: the limit is {MOST_VARIABLES}"
        ));
    }
    Ok(())
}

fn check_literal(literal: Literal, variables: usize) -> Result<(), String> {
    if literal.variable >= variables {
        return Err(format!(
            "{literal} is not a literal of a formula with {variables} variables"
        ));
    }
    Ok(())
}

impl FromStr for Formula {
    type Err = InvalidState;

    /// Reads DIMACS CNF. A line that begins with `%` ends the formula, as in SATLIB's files.
    fn from_str(text: &str) -> Result<Formula, InvalidState> {
        let is_comment = |line: &str| line.starts_with(['c', 'C', '#']);
        let mut lines = crate::numbered_lines(text).filter(|(_, line)| !is_comment(line));
        let (header_line, header) = lines.next().unwrap_or((1, ""));
        let (variables, promised) =
            parse_header(header).map_err(|cause| InvalidState::at(header_line, cause))?;

        let mut clauses = Vec::new();
        let mut clause = Vec::new();
        for (number, line) in lines.take_while(|(_, line)| !line.starts_with('%')) {
            for word in line.split_whitespace() {
                match parse_literal(word, variables) {
                    Ok(Some(literal)) => clause.push(literal),
                    Ok(None) => clauses.push(std::mem::take(&mut clause)),
                    Err(cause) => return Err(InvalidState::at(number, cause)),
                }
            }
        }
        // The format lets the last clause go without its 0.
        if !clause.is_empty() {
            clauses.push(clause);
        }
        // A lost or a stray 0 changes the answer, and this count is the only sign of it.
        if clauses.len() != promised {
            let cause = format!(
                "the header promises {promised} clauses, but there are {}; each ends with a 0",
                clauses.len()
            );
            return Err(InvalidState::at(header_line, cause));
        }
        Formula::new(variables, clauses)
    }
}

fn parse_header(line: &str) -> Result<(usize, usize), String> {
    let line = line.to_ascii_lowercase();
    let words: Vec<&str> = line.split_whitespace().collect();
    if let ["p", "cnf", variables, clauses] = words[..]
        && let (Ok(variables), Ok(clauses)) = (variables.parse(), clauses.parse())
    {
        check_size(variables)?;
        return Ok((variables, clauses));
    }
    Err("expected the header \"p cnf VARIABLES CLAUSES\"; a comment begins with c".to_string())
}

/// `None` is the 0 that ends a clause.
fn parse_literal(word: &str, variables: usize) -> Result<Option<Literal>, String> {
    let number: isize = word
        .parse()
        .map_err(|_| format!("{word:?} is not a literal: write whole numbers, as in 1 -3 0"))?;
    let Some(variable) = number.unsigned_abs().checked_sub(1) else {
        return Ok(None);
    };
    let value = number > 0;
    let literal = Literal { variable, value };
    check_literal(literal, variables)?;
    Ok(Some(literal))
}

impl fmt::Display for Formula {
    /// Writes DIMACS CNF.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "p cnf {} {}", self.variables, self.clauses.len())?;
        for clause in &self.clauses {
            writeln!(f)?;
            for literal in clause {
                write!(f, "{literal} ")?;
            }
            f.write_str("0")?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_formula_reads_the_same_however_it_is_saved() {
        for text in [
            "p cnf 3 2\n1 -3 0\n2 0\n",
            "p cnf 3 2\r1 -3 0\r2 0\r",
            "\u{feff}c a title\r\n\r\nP CNF  3\t2 \r\n 1 -3 1 0 2\r\n",
            "p cnf 3 2\n1\nc half way\n-3 0\n2 0\n%\n0\n\n",
        ] {
            let formula: Formula = text.parse().unwrap();
            assert_eq!(formula.to_string(), "p cnf 3 2\n1 -3 0\n2 0");
        }
    }

    #[test]
    fn a_lone_zero_is_an_empty_clause() {
        let formula: Formula = "p cnf 1 1\n0".parse().unwrap();
        assert_eq!(formula.clauses(), [vec![]]);
    }

    #[test]
    fn a_bad_formula_names_its_line_and_cause() {
        for (text, cause) in [
            ("", "line 1: expected the header"),
            ("c\n1 2 0", "line 2: expected the header"),
            ("p cnf 2 1\n\n1 x 0", "line 3: \"x\" is not a literal"),
            ("p cnf 2 1\n1 -3 0", "line 2: -3 is not a literal"),
            ("p cnf 2 2\n1\n2 0", "line 1: the header promises 2 clauses"),
            ("p cnf 10001 0", "line 1: 10001 variables are too many"),
        ] {
            let error = text.parse::<Formula>().unwrap_err().to_string();
            assert!(error.starts_with(cause), "{error}");
        }
    }
}
