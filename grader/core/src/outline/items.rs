//! The outline of a source file: where each item and each function body lies.
//!
//! It is read from tokens and not from a syntax tree, so it still works when a body has a syntax error.

use crate::files::Files;
use proc_macro2::{Delimiter, Group, TokenStream, TokenTree};
use std::ops::Range;

/// Modules and `impl` blocks nested deeper than this are taken as single items.
const DEEPEST: usize = 8;

/// An item, with its attributes. Ranges are in bytes.
pub(crate) struct Item {
    pub(crate) range: Range<usize>,
    pub(crate) function: Option<Function>,
}

pub(crate) struct Function {
    pub(crate) name: String,
    pub(crate) body: Range<usize>,
    /// Not in a module, an `impl` or a trait.
    pub(crate) top_level: bool,
    /// In an `impl` or a trait.
    pub(crate) is_method: bool,
    /// Where `pub` belongs, with any narrower visibility that stands there. `None` if it is public.
    pub(crate) missing_pub: Option<Range<usize>>,
    is_stub: bool,
}

/// The items of `text`, looking inside modules, `impl`s and traits. `None` if its brackets do not match.
pub(crate) fn outline(text: &str) -> Option<Vec<Item>> {
    with_tokens(text, |tokens| {
        let mut items = Vec::new();
        collect(tokens, 0, false, &mut items);
        items
    })
}

/// Each function called `name` that is no method, with its file and its whole item's range.
fn definitions(files: &Files, name: &str) -> Vec<(String, Range<usize>, Function)> {
    let mut found = Vec::new();
    for (path, text) in files.iter().filter(|(_, text)| text.contains(name)) {
        for Item { range, function } in outline(text).unwrap_or_default() {
            let function = function.filter(|function| function.name == name && !function.is_method);
            found.extend(function.map(|function| (path.clone(), range, function)));
        }
    }
    found
}

/// The definition that a task's name most plainly means: the one at the top of `lib.rs`, or else the
/// only one.
pub(crate) fn definition(files: &Files, task: &str) -> Option<(String, Range<usize>, Function)> {
    let mut found = definitions(files, task);
    let at_the_top = found
        .iter()
        .position(|(path, _, function)| path == "lib.rs" && function.top_level);
    at_the_top
        .or((found.len() == 1).then_some(0))
        .map(|index| found.swap_remove(index))
}

/// Puts `filler`, which is one line, in place of a part of `text`. The other lines keep their numbers.
pub(crate) fn replace_in_place(text: &mut String, range: Range<usize>, filler: &str) {
    let line_ends = "\n".repeat(text[range.clone()].matches('\n').count());
    text.replace_range(range, &format!("{filler}{line_ends}"));
}

/// Whether `task` is still only its `todo!`.
pub(crate) fn is_stub(files: &Files, task: &str) -> bool {
    let items = files
        .get("lib.rs")
        .and_then(|text| outline(text))
        .unwrap_or_default();
    let functions = items.into_iter().filter_map(|item| item.function);
    let versions: Vec<_> = functions
        .filter(|function| function.top_level && function.name == task)
        .collect();
    !versions.is_empty() && versions.iter().all(|function| function.is_stub)
}

/// The line of `lib.rs` on which the function `task` is named.
pub(crate) fn line_of(files: &Files, task: &str) -> Option<usize> {
    let find = |tokens: TokenStream| {
        let tokens: Vec<TokenTree> = tokens.into_iter().collect();
        let mut pairs = tokens.windows(2);
        let pair = pairs.find(|pair| is_word(&pair[0], "fn") && is_word(&pair[1], task))?;
        Some(pair[1].span().start().line)
    };
    with_tokens(files.get("lib.rs")?, find)?
}

/// Whether the code, as against its comments and strings, has the name `name` in it.
pub(crate) fn mentions(files: &Files, name: &str) -> bool {
    let search = |tokens: TokenStream| {
        let mut pending = vec![tokens];
        while let Some(tokens) = pending.pop() {
            for token in tokens {
                match token {
                    TokenTree::Ident(ident) if ident == name => return true,
                    TokenTree::Group(group) => pending.push(group.stream()),
                    _ => {}
                }
            }
        }
        false
    };
    files
        .values()
        .any(|text| text.contains(name) && with_tokens(text, search) == Some(true))
}

/// The tokens outside all brackets, with `()` for each bracketed group. `None` if they do not match.
pub(crate) fn top_level_words(text: &str) -> Option<Vec<String>> {
    let word = |token: TokenTree| match token {
        TokenTree::Group(_) => "()".to_owned(),
        token => token.to_string(),
    };
    with_tokens(text, |tokens| tokens.into_iter().map(word).collect())
}

pub(super) fn with_tokens<T>(text: &str, read: impl FnOnce(TokenStream) -> T) -> Option<T> {
    let result = text.parse().ok().map(read);
    // Otherwise the library keeps every file that it has seen, which adds up over a class.
    proc_macro2::extra::invalidate_current_thread_spans();
    result
}

fn collect(tokens: TokenStream, depth: usize, in_impl: bool, items: &mut Vec<Item>) {
    let tokens: Vec<TokenTree> = tokens.into_iter().collect();
    let mut rest = tokens.as_slice();
    while !rest.is_empty() {
        let (item, after) = rest.split_at(item_length(rest));
        rest = after;
        let (first, last) = (&item[0], &item[item.len() - 1]);
        let function = function(item, depth, in_impl);
        let holds_items = item.iter().any(|token| {
            ["mod", "impl", "trait"]
                .iter()
                .any(|word| is_word(token, word))
        });
        match braces(last) {
            Some(inside) if function.is_none() && holds_items && depth < DEEPEST => {
                let is_module = item.iter().any(|token| is_word(token, "mod"));
                collect(inside.stream(), depth + 1, !is_module, items)
            }
            _ => items.push(Item {
                range: first.span().byte_range().start..last.span().byte_range().end,
                function,
            }),
        }
    }
}

/// An item ends with a semicolon, or with braces that no semicolon follows. `#![...]` is one by itself.
fn item_length(tokens: &[TokenTree]) -> usize {
    if let [hash, bang, _, ..] = tokens
        && is_mark(hash, '#')
        && is_mark(bang, '!')
    {
        return 3;
    }
    let ends_at = |&index: &usize| {
        let semicolon_follows = tokens.get(index + 1).is_some_and(|next| is_mark(next, ';'));
        is_mark(&tokens[index], ';') || (braces(&tokens[index]).is_some() && !semicolon_follows)
    };
    (0..tokens.len())
        .find(ends_at)
        .map_or(tokens.len(), |index| index + 1)
}

fn function(item: &[TokenTree], depth: usize, is_method: bool) -> Option<Function> {
    let body = braces(item.last()?)?;
    let name = item.windows(2).find_map(|pair| match pair {
        [keyword, TokenTree::Ident(name)] if is_word(keyword, "fn") => Some(name.to_string()),
        _ => None,
    })?;
    Some(Function {
        name,
        body: body.span().byte_range(),
        top_level: depth == 0,
        is_method,
        missing_pub: missing_pub(item),
        is_stub: is_only_todo(body),
    })
}

fn missing_pub(item: &[TokenTree]) -> Option<Range<usize>> {
    // Attributes and doc comments hold no word outside their brackets.
    let first = item
        .iter()
        .position(|token| matches!(token, TokenTree::Ident(_)))?;
    let start = item[first].span().byte_range().start;
    match (is_word(&item[first], "pub"), item.get(first + 1)?) {
        (false, _) => Some(start..start),
        (true, TokenTree::Group(scope)) => Some(start..scope.span().byte_range().end),
        (true, _) => None,
    }
}

/// Whether a body is `todo!(...)`, after nothing but `let _ = ...;`.
fn is_only_todo(body: &Group) -> bool {
    let tokens: Vec<TokenTree> = body.stream().into_iter().collect();
    let mut statements = tokens.split(|token| is_mark(token, ';'));
    let first_real = statements.find(|statement| !matches!(statement, [keyword, name, _, _] if is_word(keyword, "let") && is_word(name, "_")));
    matches!(first_real, Some([name, bang, _]) if is_mark(bang, '!') && (is_word(name, "todo") || is_word(name, "unimplemented")))
        && statements.all(<[_]>::is_empty)
}

fn braces(token: &TokenTree) -> Option<&Group> {
    match token {
        TokenTree::Group(group) if group.delimiter() == Delimiter::Brace => Some(group),
        _ => None,
    }
}

pub(super) fn is_word(token: &TokenTree, word: &str) -> bool {
    matches!(token, TokenTree::Ident(ident) if ident == word)
}

pub(super) fn is_mark(token: &TokenTree, mark: char) -> bool {
    matches!(token, TokenTree::Punct(punct) if punct.as_char() == mark)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn library(text: &str) -> Files {
        Files::from([("lib.rs".into(), text.into())])
    }

    #[test]
    fn a_stub_is_a_todo_and_nothing_else() {
        assert!(is_stub(
            &library("pub fn f(a: u8) { let _ = (a, &a); todo!(\"x\") }"),
            "f"
        ));
        assert!(is_stub(&library("pub fn f() { unimplemented!(); }"), "f"));
        assert!(!is_stub(
            &library("pub fn f(a: u8) { let b = a; todo!() }"),
            "f"
        ));
        assert!(!is_stub(
            &library("mod old { fn f() { todo!() } } pub use new::f;"),
            "f"
        ));
        assert!(!is_stub(
            &library("#[cfg(any())] fn f() { todo!() } pub fn f() {}"),
            "f"
        ));
    }

    #[test]
    fn ranges_count_bytes_and_reach_into_impls() {
        let text = "// café\nuse a::{b, c};\nimpl T { fn g(&self) -> impl Sized { 1 } }";
        let items = outline(text).unwrap();
        assert_eq!(&text[items[0].range.clone()], "use a::{b, c};");
        assert_eq!(
            &text[items[1].function.as_ref().unwrap().body.clone()],
            "{ 1 }"
        );
    }

    #[test]
    fn a_comment_is_not_a_mention() {
        assert!(mentions(
            &library("fn f() { g(lists::remove_seen) }"),
            "remove_seen"
        ));
        assert!(!mentions(
            &library("/// remove_seen\nfn f() {} // remove_seen"),
            "remove_seen"
        ));
    }
}
