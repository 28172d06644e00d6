//! Cutting out what does not compile, so that the rest of a crate can be graded.
//!
//! A broken body becomes a panic that names its function. A broken signature, import or type is
//! blanked, which breaks the bodies that need it in the next round. Lines keep their numbers.

use super::diagnostic::Diagnostic;
use super::items::{Item, outline};
use crate::intake::Files;
use examiner::run::RESCUED;
use std::collections::BTreeMap;
use std::ops::Range;

/// A crate with its broken parts cut out.
pub(super) struct Rescue<'a> {
    name: &'a str,
    tasks: &'a [&'a str],
    pub(super) files: Files,
    /// The errors in each task's own function.
    pub(super) broken_tasks: BTreeMap<String, Vec<Diagnostic>>,
    /// The errors in everything else.
    pub(super) other_errors: Vec<Diagnostic>,
    /// Whether any function has been cut, and not only imports or types.
    pub(super) cut_a_function: bool,
}

impl<'a> Rescue<'a> {
    pub(super) fn new(name: &'a str, tasks: &'a [&'a str], files: Files) -> Self {
        Rescue {
            name,
            tasks,
            files,
            broken_tasks: BTreeMap::new(),
            other_errors: Vec::new(),
            cut_a_function: false,
        }
    }

    /// Cuts out the part that each of `errors` is in. False if none could be cut.
    pub(super) fn cut(&mut self, errors: &[Diagnostic]) -> bool {
        let mut progress = false;
        for (path, mut text) in self.files.clone() {
            let mut cuts = BTreeMap::new();
            for item in outline(&text).unwrap_or_default() {
                if let Some((range, filler)) = self.cut_item(&item, &path, &text, errors) {
                    cuts.insert(range.start, (range, filler));
                }
            }
            for (range, filler) in cuts.into_values().rev() {
                let line_ends = "\n".repeat(text[range.clone()].matches('\n').count());
                text.replace_range(range, &(filler + &line_ends));
                progress = true;
            }
            self.files.insert(path, text);
        }
        progress
    }

    /// What to replace in `item`, and with what, if it has errors.
    fn cut_item(
        &mut self,
        item: &Item,
        path: &str,
        text: &str,
        errors: &[Diagnostic],
    ) -> Option<(Range<usize>, String)> {
        let is_in = |error: &Diagnostic, range: &Range<usize>| {
            self.byte_of(error, path)
                .is_some_and(|byte| range.contains(&byte))
        };
        let own: Vec<Diagnostic> = errors
            .iter()
            .filter(|error| is_in(error, &item.range))
            .cloned()
            .collect();
        if own.is_empty() {
            return None;
        }
        // Without an error code it is a syntax error, and then even the item's extent is a guess.
        let understood = own.iter().all(|error| error.code.is_some());
        let Some(function) = &item.function else {
            self.other_errors.extend(own);
            return understood.then(|| (item.range.clone(), String::new()));
        };

        let is_task =
            path == "lib.rs" && function.top_level && self.tasks.contains(&function.name.as_str());
        let body_cut = text[function.body.clone()].contains(RESCUED);
        // A body that does not give what the signature promises is often blamed on the signature.
        let body_may_be_why = understood || own.iter().all(|error| is_in(error, &function.body));
        let cut = if !body_cut && body_may_be_why {
            (
                function.body.clone(),
                format!("{{ ::std::panic!(\"{RESCUED}{}\") }}", function.name),
            )
        } else if understood || is_task {
            (item.range.clone(), String::new())
        } else {
            return None;
        };
        self.cut_a_function = true;
        if is_task {
            self.broken_tasks
                .entry(function.name.clone())
                .or_insert(own);
        } else if !body_cut {
            self.other_errors.extend(own);
        }
        Some(cut)
    }

    /// Where `error` is in the file at `path`. For an error inside a macro, that is the macro's call.
    fn byte_of(&self, error: &Diagnostic, path: &str) -> Option<usize> {
        let place = error.places.last()?;
        (place.file.replace('\\', "/") == format!("@{}/{path}", self.name)).then_some(place.byte)
    }
}
