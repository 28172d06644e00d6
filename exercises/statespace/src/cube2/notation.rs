//! A 2x2x2 cube as text: a scramble, or the colours of its 24 stickers.

use super::{Cube, HELD, Turn};
use crate::InvalidState;
use std::fmt;
use std::str::FromStr;

/// Each face is three letters away from its opposite.
const FACES: [char; 6] = ['U', 'R', 'F', 'D', 'L', 'B'];

/// Each slot's stickers, clockwise from the one on top or underneath. Sticker n is on face n / 4.
const STICKERS: [[usize; 3]; 8] = [
    [3, 4, 9],
    [2, 8, 17],
    [0, 16, 21],
    [1, 20, 5],
    [13, 11, 6],
    [12, 19, 10],
    [15, 7, 22],
    [14, 23, 18],
];

impl Cube {
    /// For each sticker, the letter of the face where it belongs.
    ///
    /// The faces come in the order U, R, F, D, L, B, each row by row as it lies in the usual net:
    /// L, F, R and B side by side, with U above F and D below it.
    pub fn stickers(&self) -> [char; 24] {
        let mut letters = [' '; 24];
        for (slot, stickers) in STICKERS.iter().enumerate() {
            let home = STICKERS[usize::from(self.corners[slot])];
            for side in 0..3 {
                let sticker = stickers[(side + usize::from(self.twists[slot])) % 3];
                letters[sticker] = FACES[home[side] / 4];
            }
        }
        letters
    }
}

/// The cube with these stickers, in any six colours.
fn from_stickers(colours: &[char]) -> Result<Cube, InvalidState> {
    let count = colours.len();
    if count != 24 {
        return Err(InvalidState(format!("a cube has 24 stickers, not {count}")));
    }
    for colour in colours {
        let count = colours.iter().filter(|&other| other == colour).count();
        if count != 4 {
            return Err(InvalidState(format!(
                "each colour is on 4 stickers, but {colour:?} is on {count}"
            )));
        }
    }

    let seen = STICKERS.map(|stickers| stickers.map(|sticker| colours[sticker]));
    let faces = face_colours(&seen)?;
    let solved = STICKERS.map(|stickers| stickers.map(|sticker| faces[sticker / 4]));
    let (mut corners, mut twists) = ([0; 7], [0; 7]);
    for (slot, shown) in seen[..HELD].iter().enumerate() {
        (corners[slot], twists[slot]) = identify(*shown, &solved)?;
    }
    Cube::new(corners, twists)
}

/// The colour that each face must end with. The held corner shows three of them, and each of the
/// others is the colour that shares no corner with its opposite.
fn face_colours(seen: &[[char; 3]; 8]) -> Result<[char; 6], InvalidState> {
    let opposite = |colour: char| {
        let touches = |other: &char| {
            seen.iter()
                .any(|corner| corner.contains(&colour) && corner.contains(other))
        };
        let apart = seen.iter().flatten().find(|other| !touches(other));
        apart.copied().ok_or_else(|| {
            InvalidState(format!(
                "{colour:?} shares a corner with every colour, so it has no opposite face"
            ))
        })
    };
    let [down, back, left] = seen[HELD];
    let (up, right, front) = (opposite(down)?, opposite(left)?, opposite(back)?);
    Ok([up, right, front, down, left, back])
}

/// The corner that shows these colours, and its twist.
fn identify(shown: [char; 3], solved: &[[char; 3]; 8]) -> Result<(u8, u8), InvalidState> {
    let mut untwisted = shown;
    for twist in 0..3 {
        if let Some(corner) = (0..7).find(|&corner| solved[usize::from(corner)] == untwisted) {
            return Ok((corner, twist));
        }
        untwisted.rotate_left(1);
    }
    Err(InvalidState(format!(
        "no corner shows {shown:?} clockwise: give the faces in the order U R F D L B, row by row"
    )))
}

/// The solved cube after these turns, which may be of all six faces.
fn from_scramble(symbols: &[char]) -> Result<Cube, InvalidState> {
    let mut cube = Cube::SOLVED;
    let mut symbols = symbols.iter().peekable();
    while let Some(letter) = symbols.next() {
        let face = FACES
            .iter()
            .position(|face| face == letter)
            .ok_or_else(|| {
                InvalidState(format!(
                    "{letter:?} is not a face: write turns such as R U2 F', or the 24 stickers"
                ))
            })?;
        let half = symbols.next_if_eq(&&'2').is_some();
        let back = symbols.next_if(|&&mark| "'’′`".contains(mark)).is_some();
        let quarters = match (half, back) {
            (true, _) => 2,
            (false, true) => 3,
            (false, false) => 1,
        };
        cube = cube.with_face_turned(face, quarters);
    }
    // D, L and B move the held corner, so look afresh at which colour belongs where.
    from_stickers(&cube.stickers())
}

impl FromStr for Cube {
    type Err = InvalidState;

    /// Reads a scramble such as `R U2 F'`, or 24 letters in the order of [`Cube::stickers`].
    fn from_str(text: &str) -> Result<Cube, InvalidState> {
        let text = text.to_ascii_uppercase();
        let words = text.split(|c: char| c.is_whitespace() || ",;/|()\u{feff}".contains(c));
        let symbols: Vec<char> = words.clone().flat_map(str::chars).collect();

        // Mistyped stickers may spell a scramble, but nobody writes a long one with no gaps or marks.
        let spaced_turns = words.clone().all(|word| word.len() <= 1)
            && symbols.iter().all(|symbol| FACES.contains(symbol));
        let only_letters = symbols.iter().all(|symbol| symbol.is_alphabetic());
        match from_stickers(&symbols) {
            Err(_) if symbols.len() < 12 || spaced_turns || !only_letters => {
                from_scramble(&symbols)
            }
            stickers => stickers,
        }
    }
}

impl fmt::Display for Cube {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let faces: Vec<String> = self.stickers().chunks(4).map(String::from_iter).collect();
        f.write_str(&faces.join(" "))
    }
}

impl fmt::Debug for Cube {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "[{self}]")
    }
}

impl fmt::Display for Turn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mark = ["", "2", "'"][usize::from(self.quarters - 1)];
        write!(f, "{}{mark}", FACES[self.face as usize])
    }
}

impl fmt::Debug for Turn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn cube(text: &str) -> Cube {
        text.parse().unwrap()
    }

    #[test]
    fn a_cube_reads_the_same_however_it_is_typed() {
        for text in [
            "R",
            "\u{feff}r2 r’\r\n",
            "RRR,R2'",
            "UFUF RRRR FDFD DBDB LLLL UBUB",
            "wgwg/rrrr/gygy/ybyb/oooo/wbwb",
            "U F U F R R R R F D F D D B D B L L L L U B U B",
        ] {
            assert_eq!(cube(text).to_string(), "UFUF RRRR FDFD DBDB LLLL UBUB");
        }
    }

    #[test]
    fn turning_opposite_faces_together_only_turns_the_whole_cube() {
        for text in ["", "R L'", "U D'", "F B'", "R2 L2 U' D B F'"] {
            assert_eq!(cube(text), Cube::SOLVED, "{text}");
        }
    }

    #[test]
    fn every_turn_and_every_cube_reads_back_as_it_is_written() {
        let mut scrambled = Cube::new([3, 1, 2, 0, 6, 5, 4], [1, 0, 0, 0, 0, 0, 0]).unwrap();
        for turn in (0..40).map(|step| Turn::ALL[step * 4 % 9]) {
            assert_eq!(cube(&turn.to_string()), Cube::SOLVED.turned(turn));
            scrambled = scrambled.turned(turn);
            assert_eq!(cube(&scrambled.to_string()), scrambled);
        }
    }

    #[test]
    fn a_bad_cube_names_its_cause() {
        for (text, cause) in [
            ("R X", "'X' is not a face"),
            ("UUUU RRRR FFFF DDDD LLLL BBB", "24 stickers, not 23"),
            ("UUUU RRRR FFFF DDDD LLLL BBBU", "'U' is on 5"),
            ("UUUR URRR FFFF DDDD LLLL BBBB", "no corner shows"),
        ] {
            let error = text.parse::<Cube>().unwrap_err().to_string();
            assert!(error.contains(cause), "{text}: {error}");
        }
    }
}
