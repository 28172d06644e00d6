//! Text as nested lists of words, in lower case, each with its line.

use crate::Parsed;
use std::fmt::Display;

const DEEPEST: usize = 64;
const LONGEST_WORD: usize = 200;
const MOST_TOKENS: usize = 2_000_000;
const REQUIREMENTS: [&str; 4] = [":strips", ":typing", ":equality", ":negative-preconditions"];

pub(crate) struct Form {
    line: usize,
    content: Content,
}

enum Content {
    Word(String),
    List(Vec<Form>),
}

impl Form {
    pub(crate) fn error<T>(&self, cause: impl Display) -> Parsed<T> {
        Err(format!("line {}: {cause}", self.line))
    }

    pub(crate) fn as_word(&self) -> Option<&str> {
        match &self.content {
            Content::Word(word) => Some(word),
            Content::List(_) => None,
        }
    }

    /// `wanted` says what should be here, as in "a name".
    pub(crate) fn word(&self, wanted: &str) -> Parsed<&str> {
        let found = || self.error(format!("expected {wanted}, but a bracket opens here"));
        self.as_word().map_or_else(found, Ok)
    }

    pub(crate) fn list(&self, wanted: &str) -> Parsed<&[Form]> {
        match &self.content {
            Content::List(forms) => Ok(forms),
            Content::Word(word) => {
                self.error(format!("expected {wanted} in brackets, but found `{word}`"))
            }
        }
    }

    /// The word that begins this list, and the rest of the list.
    pub(crate) fn headed(&self, wanted: &str) -> Parsed<(&str, &[Form])> {
        match self.list(wanted)? {
            [head, rest @ ..] => Ok((head.word(wanted)?, rest)),
            [] => self.error(format!("expected {wanted}, but found `()`")),
        }
    }

    /// The error for a word of PDDL that is beyond STRIPS.
    pub(crate) fn unsupported<T>(&self, what: impl Display) -> Parsed<T> {
        let known = REQUIREMENTS.join(", ");
        self.error(format!("{what} is not supported. The requirements that are supported are {known}, with constants"))
    }
}

/// The name and the sections of `(define (KIND name) sections...)`. Its requirements are checked and left out.
pub(crate) fn definition(text: &str, kind: &str) -> Parsed<(String, Vec<Form>)> {
    let shape = format!("(define ({kind} NAME) ...)");
    // Old files begin as a Lisp program does.
    let is_lisp = |form: &Form| matches!(form.headed(""), Ok(("in-package", _)));
    let mut forms = forms(text)?.into_iter().skip_while(is_lisp);
    let whole = forms
        .next()
        .ok_or(format!("it is empty, but it should hold {shape}"))?;
    let ("define", [title, ..]) = whole.headed(&shape)? else {
        return whole.error(format!("expected {shape}"));
    };
    let name = match title.headed(&shape)? {
        (found, [name]) if found == kind => name.word("a name")?.to_owned(),
        (found @ ("domain" | "problem"), [_]) => {
            return title.error(format!("this is a {found}, but a {kind} is wanted. Give the domain first, and then the problem"));
        }
        _ => return title.error(format!("expected {shape}")),
    };
    if let Some(more) = forms.next() {
        return more.error(
            "the definition has ended before this. Look above for a closing bracket too many",
        );
    }
    let Content::List(parts) = whole.content else {
        unreachable!("it has a head");
    };
    let mut sections = Vec::new();
    for section in parts.into_iter().skip(2) {
        match section.headed("a section")? {
            (":requirements", listed) => listed.iter().try_for_each(check_requirement)?,
            _ => sections.push(section),
        }
    }
    Ok((name, sections))
}

fn check_requirement(form: &Form) -> Parsed<()> {
    match form.word("a requirement")? {
        known if REQUIREMENTS.contains(&known) => Ok(()),
        other => form.unsupported(format!("the requirement {other}")),
    }
}

fn forms(text: &str) -> Parsed<Vec<Form>> {
    let mut forms = Vec::new();
    // For each open bracket, its line and the forms that came before it.
    let mut outer: Vec<(usize, Vec<Form>)> = Vec::new();
    let text = text.replace("\r\n", "\n");
    let lines = (1..).zip(text.split(['\n', '\r']));
    let all = lines.flat_map(|(line, text)| tokens(text).map(move |token| (line, token)));
    for (count, (line, token)) in all.enumerate() {
        check_token(count, outer.len(), token).map_err(|cause| format!("line {line}: {cause}"))?;
        let (line, content) = match token {
            "(" => {
                outer.push((line, std::mem::take(&mut forms)));
                continue;
            }
            ")" => {
                let unopened =
                    || format!("line {line}: this closing bracket has no opening bracket");
                let (line, before) = outer.pop().ok_or_else(unopened)?;
                (line, Content::List(std::mem::replace(&mut forms, before)))
            }
            word => (line, Content::Word(word.to_lowercase())),
        };
        forms.push(Form { line, content });
    }
    match outer.last() {
        Some((line, _)) => Err(unclosed(*line, &forms)),
        None => Ok(forms),
    }
}

/// `token` follows so many others, and is inside so many brackets.
fn check_token(count: usize, depth: usize, token: &str) -> Parsed<()> {
    if count == MOST_TOKENS {
        Err(format!(
            "the file has more than the limit of {MOST_TOKENS} words and brackets"
        ))
    } else if depth > DEEPEST {
        Err(format!(
            "brackets are nested more than the limit of {DEEPEST} deep"
        ))
    } else if token.len() > LONGEST_WORD {
        Err(format!(
            "a word is longer than the limit of {LONGEST_WORD} bytes"
        ))
    } else if token.contains(',') {
        Err("PDDL has no commas. Separate the names with spaces".into())
    } else if token.contains(|letter| matches!(letter, '\u{2010}'..='\u{2015}' | '\u{2212}')) {
        Err(format!(
            "`{token}` has a long dash. Write a plain `-` in its place"
        ))
    } else {
        Ok(())
    }
}

/// The last bracket of a file closes the wrong list when one is missing. A section inside another shows where.
fn unclosed(line: usize, inside: &[Form]) -> String {
    let is_section = |form: &Form| form.headed("").is_ok_and(|(head, _)| head.starts_with(':'));
    let holds_section = |form: &&Form| {
        form.list("")
            .is_ok_and(|parts| parts.iter().any(is_section))
    };
    let line = inside
        .iter()
        .find(holds_section)
        .map_or(line, |form| form.line);
    format!(
        "line {line}: a bracket opens here, and a closing bracket is missing in it or at its end"
    )
}

/// The brackets and words of one line, without its comment. A `?` begins a new word.
fn tokens(line: &str) -> impl Iterator<Item = &str> {
    let mut rest = line.split(';').next().unwrap_or_default();
    std::iter::from_fn(move || {
        rest = rest.trim_start();
        let first = rest.chars().next()?;
        let is_end = |&(_, letter): &(usize, char)| {
            "()".contains(first) || "()?".contains(letter) || letter.is_whitespace()
        };
        let end = rest.char_indices().skip(1).find(is_end);
        let (token, after) = rest.split_at(end.map_or(rest.len(), |(index, _)| index));
        rest = after;
        Some(token)
    })
}
