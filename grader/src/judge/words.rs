//! Wording that the checks' messages share.

use std::fmt::Display;

/// "1 move", "2 moves".
pub(crate) fn count(number: impl Display, noun: &str) -> String {
    let number = number.to_string();
    let ending = if number == "1" { "" } else { "s" };
    format!("{number} {noun}{ending}")
}

/// The items with `separator` between them. A long list loses its middle.
pub(crate) fn abridged<T: Display>(items: impl IntoIterator<Item = T>, separator: &str) -> String {
    const HEAD: usize = 14;
    const TAIL: usize = 6;
    let items: Vec<T> = items.into_iter().collect();
    let join = |items: &[T]| {
        items
            .iter()
            .map(T::to_string)
            .collect::<Vec<_>>()
            .join(separator)
    };
    if items.len() <= HEAD + TAIL + 4 {
        return join(&items);
    }
    let gap = format!("({} more)", items.len() - HEAD - TAIL);
    [
        join(&items[..HEAD]),
        gap,
        join(&items[items.len() - TAIL..]),
    ]
    .join(separator)
}

/// "[1, 2, 3]", abridged if it is long.
pub(crate) fn list<T: Display>(items: impl IntoIterator<Item = T>) -> String {
    format!("[{}]", abridged(items, ", "))
}
