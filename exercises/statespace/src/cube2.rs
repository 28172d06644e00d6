//! The 2x2x2 cube: eight corners, and no centres to say which way up it is.
//!
//! So the corner at down-back-left is held still, and only the up, right and front faces turn.
//! The other seven slots are numbered 0 to 6: URF, UFL, ULB, UBR, DFR, DLF, DRB.

mod notation;

use crate::InvalidState;

/// The slot, and the corner, that never moves.
const HELD: usize = 7;

/// A face that can be turned while the down-back-left corner is held still.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Face {
    /// The top face, written U.
    Up,
    /// The right face, written R.
    Right,
    /// The front face, written F.
    Front,
}

/// One move: a face turned clockwise by one, two or three quarters, written as R, R2 or R'.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Turn {
    face: Face,
    quarters: u8,
}

impl Turn {
    /// The nine moves: U, U2, U', R, R2, R', F, F2, F'.
    pub const ALL: [Turn; 9] = [
        Turn::new(Face::Up, 1),
        Turn::new(Face::Up, 2),
        Turn::new(Face::Up, 3),
        Turn::new(Face::Right, 1),
        Turn::new(Face::Right, 2),
        Turn::new(Face::Right, 3),
        Turn::new(Face::Front, 1),
        Turn::new(Face::Front, 2),
        Turn::new(Face::Front, 3),
    ];

    const fn new(face: Face, quarters: u8) -> Turn {
        Turn { face, quarters }
    }

    /// The face that turns.
    #[inline]
    pub fn face(self) -> Face {
        self.face
    }

    /// How many quarters it turns clockwise: 1, 2 or 3.
    #[inline]
    pub fn quarters(self) -> u8 {
        self.quarters
    }
}

/// Which corner is in each slot, and how it is twisted there.
///
/// It is read from a scramble or from its stickers, and written as its stickers.
///
/// ```
/// use statespace::cube2::{Cube, Turn};
///
/// let cube: Cube = "R U'".parse()?;
/// assert_eq!(cube.corners(), [1, 2, 0, 4, 6, 5, 3]);
/// assert_eq!(cube.twists(), [0, 0, 1, 2, 1, 0, 2]);
/// assert_eq!(cube.turned(Turn::ALL[0]).turned(Turn::ALL[5]), Cube::SOLVED);
/// # Ok::<(), statespace::InvalidState>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cube {
    corners: [u8; 8],
    twists: [u8; 8],
}

/// For the faces U, R, F, D, L and B: a quarter turn fills each slot from the next one listed.
const RINGS: [[usize; 4]; 6] = [
    [0, 3, 2, 1],
    [0, 4, 6, 3],
    [1, 5, 4, 0],
    [4, 5, 7, 6],
    [2, 7, 5, 1],
    [3, 6, 7, 2],
];

impl Cube {
    /// The goal: corner n is in slot n, and none is twisted.
    pub const SOLVED: Cube = Cube {
        corners: [0, 1, 2, 3, 4, 5, 6, 7],
        twists: [0; 8],
    };

    /// The cube that is put together in this way, whether or not turns can solve it.
    ///
    /// # Errors
    ///
    /// Unless the corners are 0 to 6 in some order, and each twist is 0, 1 or 2.
    pub fn new(corners: [u8; 7], twists: [u8; 7]) -> Result<Cube, InvalidState> {
        if let Some(missing) = (0..7).find(|corner| !corners.contains(corner)) {
            return Err(InvalidState(format!("corner {missing} is missing")));
        }
        if let Some(twist) = twists.iter().find(|&&twist| twist > 2) {
            return Err(InvalidState(format!("a twist is 0, 1 or 2, not {twist}")));
        }
        let mut cube = Cube::SOLVED;
        cube.corners[..HELD].copy_from_slice(&corners);
        cube.twists[..HELD].copy_from_slice(&twists);
        Ok(cube)
    }

    /// The corner in each slot. A corner has the number of the slot where it belongs.
    #[inline]
    pub fn corners(&self) -> [u8; 7] {
        let [corners @ .., _held] = self.corners;
        corners
    }

    /// For each slot, how far its corner's top or bottom colour is from facing up or down: 0, 1 or
    /// 2 thirds of a turn clockwise.
    #[inline]
    pub fn twists(&self) -> [u8; 7] {
        let [twists @ .., _held] = self.twists;
        twists
    }

    /// The cube after one move.
    #[inline]
    #[must_use]
    pub fn turned(self, turn: Turn) -> Cube {
        self.with_face_turned(turn.face as usize, turn.quarters)
    }

    /// Turns any of the six faces, numbered as in `RINGS`.
    #[inline]
    fn with_face_turned(self, face: usize, quarters: u8) -> Cube {
        // Half turns, and turns of the top and bottom, leave what faced up or down facing so.
        let twisting = quarters != 2 && !matches!(face, 0 | 3);
        let added = if twisting { [2, 1, 2, 1] } else { [0; 4] };
        let ring = RINGS[face];
        let mut next = self;
        for step in 0..4 {
            let (to, from) = (ring[step], ring[(step + usize::from(quarters)) % 4]);
            next.corners[to] = self.corners[from];
            next.twists[to] = (self.twists[from] + added[step]) % 3;
        }
        next
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_longer_turn_is_so_many_quarter_turns() {
        let start: Cube = "R U F' R2".parse().unwrap();
        for face in Turn::ALL.chunks(3) {
            let quarter = face[0];
            assert_eq!(start.turned(quarter).turned(quarter), start.turned(face[1]));
            assert_eq!(start.turned(face[1]).turned(quarter), start.turned(face[2]));
            assert_eq!(start.turned(face[2]).turned(quarter), start);
        }
    }

    #[test]
    fn a_bad_assembly_names_its_cause() {
        let error = |corners, twists| Cube::new(corners, twists).unwrap_err().to_string();
        assert_eq!(error([0, 1, 2, 3, 4, 5, 5], [0; 7]), "corner 6 is missing");
        assert_eq!(
            error(Cube::SOLVED.corners(), [3; 7]),
            "a twist is 0, 1 or 2, not 3"
        );
    }
}
