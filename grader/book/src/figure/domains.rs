//! Reads a `domains` block, which `web/book-domains.js` draws: lines such as `X: 0 1 2` and `X < Y`.

use super::{Fault, Figure, check_name, lines};
use serde::Serialize;
use serde_json::{Value, json};

const MOST_VARIABLES: usize = 7;
const MOST_VALUES: usize = 6;
const LONGEST_VALUE: usize = 5;
const MOST_CONSTRAINTS: usize = 12;
/// Each comes before those that are a part of it.
const SIGNS: [&str; 6] = ["<=", ">=", "!=", "<", ">", "="];

#[derive(Default, Serialize)]
struct Network<'a> {
    names: Vec<&'a str>,
    /// Each value is a number or a string.
    domains: Vec<Vec<Value>>,
    constraints: Vec<(usize, &'static str, usize)>,
}

pub(super) fn read(body: &str) -> Result<Figure, Fault> {
    let mut network = Network::default();
    for (offset, line) in lines(body) {
        let added = match line.split_once(':') {
            Some((name, values)) => network.add_variable(name.trim(), values),
            None => network.add_constraint(line),
        };
        added.map_err(|cause| Fault::at(offset, cause))?;
    }
    if network.constraints.is_empty() {
        return Err(Fault::of_block("the block has no constraint"));
    }
    Ok(Figure {
        title: "Arc consistency with AC-3",
        data: json!(network),
        text: body.into(),
        note: Some("Each variable is listed with its domain, and the constraints follow. Which values does AC-3 remove?".into()),
    })
}

impl<'a> Network<'a> {
    fn add_variable(&mut self, name: &'a str, values: &str) -> Result<(), String> {
        if self.names.len() == MOST_VARIABLES {
            return Err(format!("a figure has at most {MOST_VARIABLES} variables"));
        }
        check_name(name, &self.names)?;
        let mut domain = Vec::new();
        for word in values.split_whitespace() {
            let value = value(word)?;
            if domain.contains(&value) {
                return Err(format!("`{word}` is listed twice"));
            }
            domain.push(value);
        }
        if !(1..=MOST_VALUES).contains(&domain.len()) {
            return Err(format!("a variable has from 1 to {MOST_VALUES} values"));
        }
        self.names.push(name);
        self.domains.push(domain);
        Ok(())
    }

    fn add_constraint(&mut self, line: &str) -> Result<(), String> {
        let split = |sign| Some((sign, line.split_once(sign)?));
        let Some((sign, (left, right))) = SIGNS.into_iter().find_map(split) else {
            return Err(format!(
                "`{line}` cannot be read. A line has the form `X: 0 1 2` or `X < Y`"
            ));
        };
        let (left, right) = (self.variable(left.trim())?, self.variable(right.trim())?);
        let has_words = |variable: usize| self.domains[variable].iter().any(Value::is_string);
        if left == right {
            Err("a constraint needs two different variables".into())
        } else if !matches!(sign, "=" | "!=") && (has_words(left) || has_words(right)) {
            Err(format!("`{sign}` cannot compare words. Use `=` or `!=`"))
        } else if self.constraints.len() == MOST_CONSTRAINTS {
            Err(format!(
                "a figure has at most {MOST_CONSTRAINTS} constraints"
            ))
        } else {
            self.constraints.push((left, sign, right));
            Ok(())
        }
    }

    fn variable(&self, name: &str) -> Result<usize, String> {
        let found = self.names.iter().position(|&known| known == name);
        found.ok_or_else(|| format!("`{name}` is not a variable of an earlier line"))
    }
}

fn value(word: &str) -> Result<Value, String> {
    match word.parse::<i32>() {
        Ok(number) => Ok(number.into()),
        _ if word.chars().count() <= LONGEST_VALUE && word.chars().all(char::is_alphabetic) => {
            Ok(word.into())
        }
        _ => Err(format!(
            "`{word}` is not a whole number or a word of up to {LONGEST_VALUE} letters"
        )),
    }
}
