//! `rustc`'s errors, read from its JSON.
//!
//! A file is known to `rustc` as `@CRATE/PATH`, so that a build does not depend on where it came from.

use crate::Submission;
use serde::Deserialize;

/// One error.
#[derive(Clone, Debug)]
pub(crate) struct Diagnostic {
    /// As `rustc` would print it.
    pub(super) rendered: String,
    /// Such as `E0308`. A syntax error has none.
    pub(super) code: Option<String>,
    /// Where it is, then the call of each macro that it came through.
    pub(super) places: Vec<Place>,
}

#[derive(Clone, Debug)]
pub(super) struct Place {
    pub(super) file: String,
    pub(super) line: usize,
    pub(super) byte: usize,
}

#[derive(Deserialize)]
struct Message {
    message: String,
    level: String,
    code: Option<Code>,
    spans: Vec<Span>,
    rendered: Option<String>,
}

#[derive(Deserialize)]
struct Code {
    code: String,
}

#[derive(Deserialize)]
struct Span {
    file_name: String,
    line_start: usize,
    byte_start: usize,
    is_primary: bool,
    expansion: Option<Box<Expansion>>,
}

#[derive(Deserialize)]
struct Expansion {
    span: Span,
}

impl Diagnostic {
    /// An error of the grader's wording, with no place.
    pub(super) fn plain(text: &str) -> Diagnostic {
        Diagnostic {
            rendered: format!("error: {text}\n"),
            code: None,
            places: Vec::new(),
        }
    }

    /// The errors in `rustc`'s output. A use of `unsafe` is reported as a warning, and counts as one.
    pub(super) fn parse_all(output: &str) -> Vec<Diagnostic> {
        let messages = output
            .lines()
            .filter_map(|line| serde_json::from_str::<Message>(line).ok());
        messages.filter_map(Diagnostic::from_message).collect()
    }

    fn from_message(message: Message) -> Option<Diagnostic> {
        let code = message.code.map(|code| code.code);
        let mut rendered = message.rendered?;
        if code.as_deref() == Some("unsafe_code") {
            let without_note = rendered
                .lines()
                .filter(|line| !line.contains("--force-warn"));
            rendered = without_note
                .collect::<Vec<_>>()
                .join("\n")
                .replacen("warning", "error", 1);
            rendered = format!(
                "{}\n  = note: this course does not allow `unsafe`\n",
                rendered.trim_end()
            );
        } else if !message.level.starts_with("error")
            || message.message.starts_with("aborting due to")
        {
            return None;
        }
        let primary = message.spans.iter().find(|span| span.is_primary);
        let through_macros =
            std::iter::successors(primary, |span| Some(&span.expansion.as_ref()?.span));
        let places = through_macros.map(|span| Place {
            file: span.file_name.clone(),
            line: span.line_start,
            byte: span.byte_start,
        });
        Some(Diagnostic {
            rendered,
            code,
            places: places.collect(),
        })
    }
}

/// The first few errors, as one text.
pub(crate) fn render(errors: &[Diagnostic]) -> String {
    const SHOWN: usize = 3;
    let shown = errors
        .iter()
        .take(SHOWN)
        .map(|error| error.rendered.trim_end().chars().take(4000).collect());
    let mut parts: Vec<String> = shown.collect();
    if errors.len() > SHOWN {
        parts.push(format!("... and {} more", errors.len() - SHOWN));
    }
    parts.join("\n\n")
}

/// `text`, with each file under the path by which the student knows it.
pub(crate) fn localise(text: &str, submission: &Submission) -> String {
    let mut text = text.to_owned();
    for (id, sources) in &submission.exercises {
        for separator in ['/', '\\'] {
            text = text.replace(
                &format!("@{id}{separator}"),
                &format!("{}/src/", sources.folder),
            );
        }
    }
    text
}
