//! Takes our tests and the staff's code out of the sources. A test may hold an answer.

use grader::intake::Tree;
use grader::{Error, Result};
use proc_macro2::{Delimiter, TokenStream, TokenTree};
use std::ops::RangeInclusive;

/// The attributes whose items go, without their spaces.
const MARKS: [&str; 2] = ["[cfg(test)]", "[cfg(feature=\"staff\")]"];

/// What follows one of these ends with a block or a semicolon. Anything else may end with a comma.
const KEYWORDS: [&str; 11] = [
    "const", "enum", "fn", "impl", "let", "mod", "static", "struct", "trait", "type", "use",
];

/// One marked item, variant, field, arm or statement.
struct Cut {
    lines: RangeInclusive<usize>,
    /// Its name, if it declares a module in another file.
    module: Option<String>,
}

/// Removes the marked items from every Rust file, and the files of the modules among them.
pub(super) fn sources(files: &mut Tree) -> Result<()> {
    let mut modules = Vec::new();
    for (path, bytes) in files.iter_mut().filter(|(path, _)| path.ends_with(".rs")) {
        let text = String::from_utf8_lossy(bytes);
        if !text.contains("#[cfg(") {
            continue;
        }
        let tokens = text
            .parse()
            .map_err(Error::cannot(format_args!("read {path}")))?;
        let cuts = cuts_in(tokens);
        let names = cuts.iter().filter_map(|cut| cut.module.as_ref());
        modules.extend(names.map(|name| format!("{}/{name}", folder_of_modules(path))));
        if !cuts.is_empty() {
            *bytes = without(&text, &cuts).into_bytes();
        }
    }
    files.retain(|path, _| {
        let mut rests = modules
            .iter()
            .filter_map(|module| path.strip_prefix(module));
        !rests.any(|rest| rest == ".rs" || rest.starts_with('/'))
    });
    Ok(())
}

fn folder_of_modules(path: &str) -> &str {
    let roots = ["/mod.rs", "/lib.rs", "/main.rs", ".rs"];
    let folder = roots.iter().find_map(|root| path.strip_suffix(root));
    folder.unwrap_or(path)
}

fn cuts_in(tokens: TokenStream) -> Vec<Cut> {
    let tokens: Vec<TokenTree> = tokens.into_iter().collect();
    let (mut cuts, mut rest) = (Vec::new(), tokens.as_slice());
    while let Some(first) = rest.first() {
        // A doc comment is an attribute too.
        let pairs = rest.chunks(2).take_while(|pair| {
            is_punct(&pair[0], '#') && is_group(&pair[pair.len() - 1], Delimiter::Bracket)
        });
        let (attributes, item) = rest.split_at(2 * pairs.count());
        if attributes.iter().any(is_one_of_the_marks) && !item.is_empty() {
            let (item, after) = item.split_at(length_of_item(item));
            cuts.push(Cut {
                lines: first.span().start().line..=item[item.len() - 1].span().end().line,
                module: module_in(item),
            });
            rest = after;
        } else {
            if let TokenTree::Group(group) = first {
                cuts.extend(cuts_in(group.stream()));
            }
            rest = &rest[1..];
        }
    }
    cuts
}

fn is_one_of_the_marks(token: &TokenTree) -> bool {
    MARKS.contains(&token.to_string().replace(' ', "").as_str())
}

fn length_of_item(tokens: &[TokenTree]) -> usize {
    let mut has_keyword = false;
    // Between `<` and `>`, a comma ends nothing.
    let mut angles = 0_usize;
    for (index, token) in tokens.iter().enumerate() {
        has_keyword |= matches!(token, TokenTree::Ident(word) if KEYWORDS.iter().any(|keyword| word == keyword));
        angles = (angles + usize::from(is_punct(token, '<')))
            .saturating_sub(usize::from(is_punct(token, '>')));
        let goes_on = match tokens.get(index + 1) {
            Some(TokenTree::Punct(next)) => next.as_char() != '#',
            Some(TokenTree::Ident(next)) => next == "else",
            _ => false,
        };
        if is_punct(token, ';')
            || is_punct(token, ',') && !has_keyword && angles == 0
            || is_group(token, Delimiter::Brace) && !goes_on
        {
            return index + 1;
        }
    }
    tokens.len()
}

fn module_in(item: &[TokenTree]) -> Option<String> {
    match item {
        [.., TokenTree::Ident(keyword), name, end] if keyword == "mod" && is_punct(end, ';') => {
            Some(name.to_string())
        }
        _ => None,
    }
}

fn is_punct(token: &TokenTree, sign: char) -> bool {
    matches!(token, TokenTree::Punct(punct) if punct.as_char() == sign)
}

fn is_group(token: &TokenTree, delimiter: Delimiter) -> bool {
    matches!(token, TokenTree::Group(group) if group.delimiter() == delimiter)
}

/// `text` without the lines of `cuts`, and with no blank line left over that rustfmt would remove.
fn without(text: &str, cuts: &[Cut]) -> String {
    let mut kept: Vec<&str> = Vec::new();
    let mut follows_a_cut = false;
    for (line, number) in text.lines().zip(1..) {
        if cuts.iter().any(|cut| cut.lines.contains(&number)) {
            follows_a_cut = true;
            continue;
        }
        if std::mem::take(&mut follows_a_cut) {
            let last = kept.last().copied().unwrap_or_default();
            if line.is_empty() && (last.is_empty() || last.ends_with('{')) {
                continue;
            }
            if last.is_empty() && line.trim_start().starts_with('}') {
                kept.pop();
            }
        }
        kept.push(line);
    }
    kept.join("\n").trim_end().to_owned() + "\n"
}

#[cfg(test)]
mod tests {
    use super::*;

    fn stripped(files: &[(&str, &str)]) -> Vec<(String, String)> {
        let mut files = files
            .iter()
            .map(|&(path, text)| (path.into(), text.into()))
            .collect();
        sources(&mut files).unwrap();
        let texts = files.into_iter();
        texts
            .map(|(path, bytes)| (path, String::from_utf8(bytes).unwrap()))
            .collect()
    }

    #[test]
    fn every_kind_of_marked_item_goes_whole() {
        let before = r##"
#[cfg(test)]
use a::{b, c};
enum Command {
    Score(Args),
    /// For staff.
    #[cfg(feature = "staff")]
    #[command(flatten)]
    Staff(Args),
}
struct Setting {
    #[cfg(feature = "staff")]
    names: Map<String, u8>,
    kept: u8,
}
fn run() {
    #[cfg(feature = "staff")]
    let Pair { a, b } = if c { d } else { e };
    match command {
        #[cfg(feature = "staff")]
        Staff { name } => call(name, "#[cfg(test)]"),
        Score(_) => "#[cfg(test)]",
    }
}

#[cfg(test)]
fn answer<A, B>(a: A) -> Result<A, B> where A: X, B: Y {
    "
}"
}
"##;
        let after = r##"
enum Command {
    Score(Args),
}
struct Setting {
    kept: u8,
}
fn run() {
    match command {
        Score(_) => "#[cfg(test)]",
    }
}
"##;
        assert_eq!(stripped(&[("lib.rs", before)])[0].1, after);
    }

    #[test]
    fn a_marked_module_takes_its_files_with_it() {
        let files = stripped(&[
            ("src/a.rs", "#[cfg(test)]\nmod tests;\nmod tests_too;\n"),
            ("src/a/tests.rs", ""),
            ("src/a/tests_too.rs", ""),
            (
                "src/main.rs",
                "mod a;\n#[cfg(feature = \"staff\")]\npub mod staff;\n",
            ),
            ("src/staff/deep/page.html", ""),
        ]);
        let paths: Vec<_> = files.iter().map(|(path, _)| path).collect();
        assert_eq!(paths, ["src/a.rs", "src/a/tests_too.rs", "src/main.rs"]);
    }
}
