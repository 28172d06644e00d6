//! How the types of `statespace` cross between the judge and the runner.

use crate::wire::Wire;
use crate::wire_struct;
use statespace::NodePair;
use statespace::blocks::{Block, Blocks};
use statespace::cube2::{Cube, Turn};
use statespace::cube3::{Cube3, Part, Piece};
use statespace::grid::Cell;
use statespace::jugs::{Jugs, Litres};
use statespace::maze::Maze;
use statespace::river::{Bank, River};
use statespace::sat::{Formula, Literal};
use statespace::square::Square;
use statespace::strategy::{Container, Outcome, Pruning, Strategy};
use statespace::strips::{self, Action, Strips};
use statespace::sudoku::Sudoku;
use statespace::tiles::{Direction, Tiles};

/// Jugs as plain numbers, since a wrong answer may hold more than fits.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Water {
    /// How much each jug can hold.
    pub capacities: Vec<Litres>,
    /// How much each jug holds.
    pub amounts: Vec<Litres>,
}

wire_struct!(Water {
    capacities,
    amounts
});

impl Water {
    /// The numbers of `jugs`.
    pub fn of(jugs: &Jugs) -> Water {
        Water {
            capacities: jugs.capacities().to_vec(),
            amounts: jugs.amounts().to_vec(),
        }
    }
}

impl Wire for Jugs {
    fn put(&self, out: &mut Vec<u8>) {
        Water::of(self).put(out);
    }
    fn take(bytes: &mut &[u8]) -> Option<Jugs> {
        let water = Water::take(bytes)?;
        Jugs::new(&water.capacities, &water.amounts).ok()
    }
}

impl Wire for Tiles {
    fn put(&self, out: &mut Vec<u8>) {
        self.cells().to_vec().put(out);
    }
    fn take(bytes: &mut &[u8]) -> Option<Tiles> {
        Tiles::new(&Vec::<u8>::take(bytes)?).ok()
    }
}

/// One byte, with a bit for each traveller on the right bank: man 8, lion 4, goat 2, cabbage 1.
impl Wire for River {
    fn put(&self, out: &mut Vec<u8>) {
        let banks = [self.man, self.lion, self.goat, self.cabbage];
        out.push(
            banks
                .iter()
                .fold(0, |bits, &bank| bits << 1 | u8::from(bank == Bank::Right)),
        );
    }

    fn take(bytes: &mut &[u8]) -> Option<River> {
        let bits = u8::take(bytes)?;
        let [man, lion, goat, cabbage] = [8, 4, 2, 1].map(|bit| {
            if bits & bit == 0 {
                Bank::Left
            } else {
                Bank::Right
            }
        });
        Some(River {
            man,
            lion,
            goat,
            cabbage,
        })
    }
}

/// The state that prints as `text`, which may have a block twice.
pub fn read_blocks(text: &str) -> Blocks {
    let mut stacks = vec![Vec::new(); text.split(',').count()];
    restack(&mut stacks, text.as_bytes());
    Blocks::from_stacks(stacks)
}

/// Fills `stacks` with those that print as `text`.
pub fn restack(stacks: &mut [Vec<Block>], text: &[u8]) {
    stacks.iter_mut().for_each(Vec::clear);
    let mut place = 0;
    for &byte in text {
        match Block::new(byte.into()) {
            Some(block) => stacks[place].push(block),
            None => place += usize::from(byte == b','),
        }
    }
}

/// Not through `FromStr`, which refuses the repeated block that a wrong `do_move` can make.
impl Wire for Blocks {
    fn put(&self, out: &mut Vec<u8>) {
        self.to_string().put(out);
    }
    fn take(bytes: &mut &[u8]) -> Option<Blocks> {
        Some(read_blocks(&String::take(bytes)?))
    }
}

type Indices = Outcome<usize>;

wire_struct!(Indices {
    path,
    inspected,
    operations,
    largest
});

wire_struct!(Strategy {
    container,
    pruning,
    limit
});

wire_struct!(Piece { home, turned });
wire_struct!(Part {
    twist,
    flip,
    swapped
});

wire_struct!(Square { row, column });
wire_struct!(Cell { x, y });
wire_struct!(Literal { variable, value });
wire_struct!(Action {
    name,
    preconditions,
    adds,
    deletes
});
wire_struct!(Strips {
    facts,
    actions,
    start,
    goal
});

impl Wire for strips::State {
    fn put(&self, out: &mut Vec<u8>) {
        Vec::from_iter(self.iter().copied()).put(out);
    }
    fn take(bytes: &mut &[u8]) -> Option<Self> {
        // `collect` would sort the facts first, and the sort takes long to compile.
        let mut state = Self::new();
        state.extend(Vec::<strips::Fact>::take(bytes)?);
        Some(state)
    }
}

impl<S: Wire> Wire for NodePair<S> {
    fn put(&self, out: &mut Vec<u8>) {
        self.node.put(out);
        self.parent.put(out);
    }
    fn take(bytes: &mut &[u8]) -> Option<Self> {
        let (node, parent) = Wire::take(bytes)?;
        Some(NodePair { node, parent })
    }
}

impl Wire for Block {
    fn put(&self, out: &mut Vec<u8>) {
        self.letter().put(out);
    }
    fn take(bytes: &mut &[u8]) -> Option<Block> {
        Block::new(char::take(bytes)?)
    }
}

macro_rules! wire_as_text {
    ($($state:ty),*) => {$(
        impl Wire for $state {
            fn put(&self, out: &mut Vec<u8>) {
                self.to_string().put(out);
            }
            fn take(bytes: &mut &[u8]) -> Option<Self> {
                String::take(bytes)?.parse().ok()
            }
        }
    )*};
}

wire_as_text!(Cube, Cube3, Formula, Maze, Sudoku);

macro_rules! wire_as_index {
    ($($choice:ty = $all:expr),*) => {$(
        impl Wire for $choice {
            fn put(&self, out: &mut Vec<u8>) {
                $all.iter().take_while(|&other| other != self).count().put(out);
            }
            fn take(bytes: &mut &[u8]) -> Option<Self> {
                $all.get(usize::take(bytes)?).copied()
            }
        }
    )*};
}

wire_as_index!(
    Bank = [Bank::Left, Bank::Right],
    Container = [Container::Stack, Container::Queue, Container::PriorityQueue],
    Direction = Direction::ALL,
    Pruning = [Pruning::Nothing, Pruning::Closed, Pruning::OpenAndClosed],
    Turn = Turn::ALL
);
