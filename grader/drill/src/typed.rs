//! A typed answer. Only its digits and letters count: not their case, nor what stands between them.

/// Words that people put around an answer. None can be read as a state, a move or a block.
const FILLERS: [&str; 18] = [
    "and", "then", "by", "via", "path", "move", "moves", "state", "states", "goal", "block",
    "blocks", "order", "is", "h", "for", "ever", "movegen",
];

/// The runs of letters, in lower case, apart from the fillers.
pub(super) fn words(answer: &str) -> Vec<String> {
    let runs = answer.split(|letter: char| !letter.is_alphabetic());
    runs.map(str::to_lowercase)
        .filter(|word| !word.is_empty() && !FILLERS.contains(&word.as_str()))
        .collect()
}

/// The runs of digits.
pub(super) fn numbers(answer: &str) -> impl Iterator<Item = &str> {
    let runs = answer.split(|letter: char| !letter.is_ascii_digit());
    runs.filter(|run| !run.is_empty())
}

/// What follows the last `=`, as in `MoveGen(212) = {032, 302}`. An arrow `=>` is not one.
pub(super) fn result(answer: &str) -> &str {
    let mut signs = answer.rmatch_indices('=').map(|(at, _)| &answer[at + 1..]);
    let result = signs.find(|rest| !rest.trim_start_matches('=').starts_with('>'));
    result.unwrap_or(answer)
}

/// The letters and digits alone, in lower case, without the words that are in `fillers`.
pub(super) fn symbols(answer: &str, fillers: &[&str]) -> String {
    let letters: Vec<char> = answer.to_lowercase().chars().collect();
    let runs = letters.chunk_by(|one, next| one.is_alphabetic() == next.is_alphabetic());
    let mut kept: String = runs
        .map(String::from_iter)
        .filter(|run| !fillers.contains(&run.as_str()))
        .collect();
    kept.retain(char::is_alphanumeric);
    kept
}

/// Whether a digit stands just after `sign`, as in `-2` or `1..3`. Dropping that sign would change the answer.
pub(super) fn has_digit_after(answer: &str, sign: &str) -> bool {
    let mut rests = answer.split(sign).skip(1);
    rests.any(|rest| rest.starts_with(|letter: char| letter.is_ascii_digit()))
}
