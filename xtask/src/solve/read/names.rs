//! Signs that the names in an edge list are not the nodes that its author meant.

use std::collections::HashMap;
use std::ops::RangeInclusive;

/// Accents that are written after their letter, as in NFD.
const SEPARATE_ACCENTS: RangeInclusive<char> = '\u{300}'..='\u{36f}';

/// The blocks of Unicode that have Latin letters with their accents built in, as in NFC.
const ACCENTED_LETTERS: [RangeInclusive<char>; 2] = ['\u{c0}'..='\u{24f}', '\u{1e00}'..='\u{1eff}'];

/// A warning for each kind of doubt about `names`, which all differ.
pub(in crate::solve) fn doubts(names: &[String]) -> Vec<String> {
    let twins = typed_differently(names).or_else(|| accented_differently(names));
    let split = twins.map(|(one, other)| {
        format!("{one:?} and {other:?} look alike, but are taken for two nodes")
    });
    let garbled = names
        .iter()
        .find(|name| name.contains(char::REPLACEMENT_CHARACTER));
    let joined = garbled.map(|name| {
        format!("{name:?} is not in UTF-8, so different names may be taken for one node. Save the file as UTF-8")
    });
    split.into_iter().chain(joined).collect()
}

/// Two names that differ only in letter case, spacing or a last full stop.
fn typed_differently(names: &[String]) -> Option<(&String, &String)> {
    let mut seen = HashMap::new();
    names.iter().find_map(|name| {
        let marks = name.trim_end_matches('.').chars();
        let marks = marks.filter(|mark| !mark.is_whitespace() && !mark.is_control());
        let earlier = seen.insert(marks.collect::<String>().to_lowercase(), name)?;
        Some((earlier, name))
    })
}

/// Two names with accents on the same letters, built in for one and separate for the other.
///
/// To be sure that they are one name would take Unicode's tables, which every student would wait to compile.
fn accented_differently(names: &[String]) -> Option<(&String, &String)> {
    let is_decomposed = |name: &&String| name.contains(|mark| SEPARATE_ACCENTS.contains(&mark));
    let (decomposed, others): (Vec<_>, Vec<_>) = names.iter().partition(is_decomposed);
    if decomposed.is_empty() {
        return None;
    }
    let by_outline: HashMap<_, _> = others
        .into_iter()
        .map(|name| (outline(name), name))
        .collect();
    decomposed
        .into_iter()
        .find_map(|name| Some((*by_outline.get(&outline(name))?, name)))
}

/// The letters of `name`, with `None` for each that has an accent.
fn outline(name: &str) -> Vec<Option<char>> {
    let mut letters = Vec::new();
    for mark in name.to_lowercase().chars() {
        if SEPARATE_ACCENTS.contains(&mark) {
            letters.pop();
            letters.push(None);
        } else {
            let is_accented = ACCENTED_LETTERS.iter().any(|block| block.contains(&mark));
            letters.push((!is_accented).then_some(mark));
        }
    }
    letters
}

#[cfg(test)]
mod tests {
    use super::*;

    fn count(names: [&str; 2]) -> usize {
        doubts(&names.map(String::from)).len()
    }

    #[test]
    fn one_name_in_two_normal_forms_is_doubted() {
        assert_eq!(count(["Ko\u{308}ln", "K\u{f6}ln"]), 1);
        assert_eq!(count(["Vi\u{1ec7}t", "Vie\u{323}\u{302}t"]), 1);
    }

    #[test]
    fn different_names_in_one_form_are_not() {
        assert_eq!(count(["M\u{e4}n", "M\u{f6}n"]), 0);
        assert_eq!(count(["Ma\u{308}n", "Mo\u{308}n"]), 0);
        assert_eq!(count(["Mo\u{308}n", "Mon"]), 0);
    }

    #[test]
    fn a_name_in_another_encoding_is_doubted() {
        assert_eq!(count(["K\u{fffd}ln", "Bonn"]), 1);
    }
}
