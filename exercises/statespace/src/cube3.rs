//! The 3x3x3 cube, as 8 corner pieces and 12 edge pieces around 6 fixed centres.

use crate::InvalidState;
use std::fmt;
use std::str::FromStr;

const FACES: &str = "URFDLB";

/// A slot's faces, the one that defines "not turned" first and the rest clockwise, and where its
/// stickers come among the 54.
type Slot = (&'static str, &'static [usize]);

const CORNERS: [Slot; 8] = [
    ("URF", &[8, 9, 20]),
    ("UFL", &[6, 18, 38]),
    ("ULB", &[0, 36, 47]),
    ("UBR", &[2, 45, 11]),
    ("DFR", &[29, 26, 15]),
    ("DLF", &[27, 44, 24]),
    ("DBL", &[33, 53, 42]),
    ("DRB", &[35, 17, 51]),
];

const EDGES: [Slot; 12] = [
    ("UR", &[5, 10]),
    ("UF", &[7, 19]),
    ("UL", &[3, 37]),
    ("UB", &[1, 46]),
    ("DR", &[32, 16]),
    ("DF", &[28, 25]),
    ("DL", &[30, 43]),
    ("DB", &[34, 52]),
    ("FR", &[23, 12]),
    ("FL", &[21, 41]),
    ("BL", &[50, 39]),
    ("BR", &[48, 14]),
];

/// A corner or an edge, as it sits in some slot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Piece {
    /// The slot in which this piece belongs.
    pub home: usize,
    /// How far it is turned in its slot: 0 to 2 thirds clockwise for a corner, 0 or 1 for an edge.
    pub turned: u8,
}

/// A face of the cube.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    /// U, the top.
    Up,
    /// R.
    Right,
    /// F, the face towards you.
    Front,
    /// D, the bottom.
    Down,
    /// L.
    Left,
    /// B.
    Back,
}

impl Face {
    /// All six, in the order U R F D L B.
    pub const ALL: [Face; 6] = [
        Face::Up,
        Face::Right,
        Face::Front,
        Face::Down,
        Face::Left,
        Face::Back,
    ];

    /// This face's letter, and its neighbours' letters in clockwise order.
    fn letters(self) -> (char, [char; 4]) {
        match self {
            Face::Up => ('U', ['F', 'L', 'B', 'R']),
            Face::Right => ('R', ['F', 'U', 'B', 'D']),
            Face::Front => ('F', ['U', 'R', 'D', 'L']),
            Face::Down => ('D', ['F', 'R', 'B', 'L']),
            Face::Left => ('L', ['F', 'D', 'B', 'U']),
            Face::Back => ('B', ['U', 'L', 'D', 'R']),
        }
    }
}

/// One of the 12 separate parts of the cube's space. The solved cube's part is 0, 0 and `false`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Part {
    /// How many thirds clockwise one corner would be left twisted if all else were solved: 0 to 2.
    pub twist: u8,
    /// Whether one edge would be left flipped: 0 or 1.
    pub flip: u8,
    /// Whether two pieces would be left in each other's slots.
    pub swapped: bool,
}

/// Any assembly of the pieces, whether or not turns can solve it.
///
/// The corner slots 0 to 7 are URF UFL ULB UBR DFR DLF DBL DRB. The edge slots 0 to 11 are UR UF UL
/// UB DR DF DL DB FR FL BL BR. A piece is not turned when the first face in its own name lies on the
/// first face in its slot's name.
///
/// As text, a cube is its 54 stickers: the faces in the order U R F D L B, each row by row as it
/// lies in the net with U above F, D below F, and L F R B in a line. Any six letters or digits
/// will do for the colours, since the centres say which is which.
///
/// ```
/// use statespace::cube3::{Cube3, Face, Piece};
///
/// let cube = Cube3::solved().turn(Face::Right);
/// assert_eq!(cube.corners()[0], Piece { home: 4, turned: 2 }); // DFR has come up to URF
/// assert_eq!(cube.to_string().parse(), Ok(cube));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cube3 {
    corners: [Piece; 8],
    edges: [Piece; 12],
}

impl Cube3 {
    /// Every piece at home, and none turned.
    pub fn solved() -> Cube3 {
        let at_home = |home| Piece { home, turned: 0 };
        Cube3 {
            corners: std::array::from_fn(at_home),
            edges: std::array::from_fn(at_home),
        }
    }

    /// The cube with these pieces, slot by slot.
    ///
    /// # Errors
    ///
    /// If a piece is missing, or is turned further than its kind can be.
    pub fn new(corners: [Piece; 8], edges: [Piece; 12]) -> Result<Cube3, InvalidState> {
        for (pieces, slots) in [(&corners[..], &CORNERS[..]), (&edges[..], &EDGES[..])] {
            for (home, (name, _)) in slots.iter().enumerate() {
                let piece = pieces.iter().find(|piece| piece.home == home);
                let piece =
                    piece.ok_or_else(|| InvalidState(format!("piece {name} is missing")))?;
                if usize::from(piece.turned) >= name.len() {
                    let turned = piece.turned;
                    return Err(InvalidState(format!(
                        "piece {name} cannot be turned by {turned}"
                    )));
                }
            }
        }
        Ok(Cube3 { corners, edges })
    }

    /// The piece in each corner slot.
    pub fn corners(&self) -> &[Piece; 8] {
        &self.corners
    }

    /// The piece in each edge slot.
    pub fn edges(&self) -> &[Piece; 12] {
        &self.edges
    }

    /// The cube after a quarter turn of `face`, clockwise as you look at that face.
    #[must_use]
    pub fn turn(&self, face: Face) -> Cube3 {
        Cube3 {
            corners: carry_round(&self.corners, &CORNERS, face),
            edges: carry_round(&self.edges, &EDGES, face),
        }
    }
}

/// Which slot has these faces, and how far round the list its first face comes.
fn identify(faces: &[char], slots: &[Slot]) -> Option<Piece> {
    (0..faces.len()).find_map(|turned| {
        let from_there = || faces[turned..].iter().chain(&faces[..turned]).copied();
        let home = slots
            .iter()
            .position(|(name, _)| name.chars().eq(from_there()))?;
        let turned = turned as u8;
        Some(Piece { home, turned })
    })
}

fn carry_round<const N: usize>(pieces: &[Piece; N], slots: &[Slot; N], face: Face) -> [Piece; N] {
    let (letter, ring) = face.letters();
    let came_from = |side: char| match ring.iter().position(|&other| other == side) {
        Some(at) => ring[(at + 3) % 4],
        None => side,
    };
    std::array::from_fn(|slot| {
        let (name, _) = slots[slot];
        if !name.contains(letter) {
            return pieces[slot];
        }
        let faces: Vec<char> = name.chars().map(came_from).collect();
        let source = identify(&faces, slots).expect("a turn takes slots to slots");
        let Piece { home, turned } = pieces[source.home];
        let turned = (turned + source.turned) % name.len() as u8;
        Piece { home, turned }
    })
}

impl FromStr for Cube3 {
    type Err = InvalidState;

    fn from_str(text: &str) -> Result<Cube3, InvalidState> {
        let stickers = faces_of_stickers(text)?;
        Cube3::new(
            read_pieces(&stickers, &CORNERS)?,
            read_pieces(&stickers, &EDGES)?,
        )
    }
}

/// For each sticker, the letter of the face whose centre has its colour.
fn faces_of_stickers(text: &str) -> Result<Vec<char>, InvalidState> {
    let colours = text.chars().filter(|colour| colour.is_alphanumeric());
    let colours: Vec<char> = colours.map(|colour| colour.to_ascii_uppercase()).collect();
    if colours.len() != 54 {
        let count = colours.len();
        return Err(InvalidState(format!("a cube has 54 stickers, not {count}")));
    }
    let face_of = |colour: &char| {
        let centres = colours.iter().skip(4).step_by(9);
        let mut faces = FACES
            .chars()
            .zip(centres)
            .filter(|(_, centre)| *centre == colour);
        match (faces.next(), faces.next()) {
            (Some((face, _)), None) => Ok(face),
            (None, _) => Err(InvalidState(format!("no centre has the colour {colour:?}"))),
            _ => Err(InvalidState(format!(
                "two centres have the colour {colour:?}"
            ))),
        }
    };
    colours.iter().map(face_of).collect()
}

fn read_pieces<const N: usize>(
    stickers: &[char],
    slots: &[Slot; N],
) -> Result<[Piece; N], InvalidState> {
    let mut pieces = [Piece { home: 0, turned: 0 }; N];
    for (piece, (name, places)) in pieces.iter_mut().zip(slots) {
        let faces: Vec<char> = places.iter().map(|&place| stickers[place]).collect();
        *piece = identify(&faces, slots).ok_or_else(|| {
            InvalidState(format!("no piece has the stickers that are in slot {name}"))
        })?;
    }
    Ok(pieces)
}

impl fmt::Display for Cube3 {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut stickers: Vec<char> = FACES.chars().flat_map(|face| [face; 9]).collect();
        for (pieces, slots) in [
            (&self.corners[..], &CORNERS[..]),
            (&self.edges[..], &EDGES[..]),
        ] {
            for (piece, (_, places)) in pieces.iter().zip(slots) {
                let (name, _) = slots[piece.home];
                for (side, face) in (usize::from(piece.turned)..).zip(name.chars()) {
                    stickers[places[side % places.len()]] = face;
                }
            }
        }
        f.write_str(&String::from_iter(stickers))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const AFTER_R: &str = "UUFUUFUUFRRRRRRRRRFFDFFDFFDDDBDDBDDBLLLLLLLLLUBBUBBUBB";

    fn after(moves: &str) -> Cube3 {
        moves.split(' ').fold(Cube3::solved(), |cube, word| {
            let face = Face::ALL[FACES.find(&word[..1]).unwrap()];
            let quarters = ["", "2", "'"].iter().position(|end| *end == &word[1..]);
            (0..=quarters.unwrap()).fold(cube, |cube, _| cube.turn(face))
        })
    }

    #[test]
    fn a_turn_moves_the_stickers_as_on_a_real_cube() {
        assert_eq!(after("R").to_string(), AFTER_R);
    }

    #[test]
    fn the_superflip_flips_every_edge_and_nothing_else() {
        let cube = after("U R2 F B R B2 R U2 L B2 R U' D' R2 F R' L B2 U2 F2");
        let flipped = std::array::from_fn(|home| Piece { home, turned: 1 });
        assert_eq!(Cube3::new(Cube3::solved().corners, flipped), Ok(cube));
        assert_eq!(
            cube.to_string(),
            "UBULURUFURURFRBRDRFUFLFRFDFDFDLDRDBDLULBLFLDLBUBRBLBDB"
        );
    }

    #[test]
    fn any_colours_and_spacing_read_the_same() {
        let text = "wwgwwgwwg rrrrrrrrr ggyggyggy\r\nyybyybyyb,ooooooooo/wbbwbbwbb";
        assert_eq!(text.parse(), Ok(after("R")));
    }

    #[test]
    fn a_bad_cube_names_its_cause() {
        let error = |text: &str| text.parse::<Cube3>().unwrap_err().to_string();
        assert_eq!(error("UUU"), "a cube has 54 stickers, not 3");
        let with_first = |sticker| error(&AFTER_R.replacen('U', sticker, 1));
        assert_eq!(with_first("X"), "no centre has the colour 'X'");
        assert_eq!(
            with_first("R"),
            "no piece has the stickers that are in slot ULB"
        );
    }
}
