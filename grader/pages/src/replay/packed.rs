//! Long lists of numbers as short text. `web/packed.js` reads it.

/// A script holds whole numbers exactly up to 2^53, and a difference needs one bit for its sign.
const LARGEST: u64 = (1 << 52) - 1;

/// The letters that do not end a number. None of them needs escaping in a page.
const GOES_ON: &[u8; 32] = b"0123456789ABCDEFGHIJKLMNOPQRSTUV";

/// Each number's difference from the last, doubled and made odd if it is negative, is written five
/// bits to a letter, low bits first. The last letter counts from `_`.
pub(super) fn numbers(numbers: impl IntoIterator<Item = u64>) -> String {
    let mut text = String::new();
    let mut last = 0;
    for number in numbers {
        let number = number.min(LARGEST);
        let mut rest = 2 * number.abs_diff(last) - u64::from(number < last);
        while rest >= 32 {
            text.push(char::from(GOES_ON[(rest % 32) as usize]));
            rest /= 32;
        }
        text.push(char::from(b'_' + rest as u8));
        last = number;
    }
    text
}

/// The same, for counts and places.
pub(super) fn sizes(sizes: impl IntoIterator<Item = usize>) -> String {
    numbers(sizes.into_iter().map(|size| size as u64))
}

#[cfg(test)]
mod tests {
    /// `browser/replay.test.js` reads the same text back.
    #[test]
    fn small_differences_take_one_letter() {
        let text = super::numbers([0, 1, 0, 15, 1000, u64::MAX]);
        assert_eq!(text, "_a`}IT`E1UVVVVVVVf");
    }
}
