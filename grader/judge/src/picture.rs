//! A failed case as data to draw. It is part of the report's JSON.
//!
//! A picture ends at the moment when the promise broke: its last step is the one at fault.

use serde::{Deserialize, Serialize};

/// A case, and what the code did on it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Picture {
    /// A run through a graph.
    Graph(Walk),
    /// The states that were given, then those that came back.
    Figures(Vec<Figure>),
    /// A maze or a chessboard.
    Board(Board),
}

/// A run through a graph. States are known by their index, and state 0 is the start.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Walk {
    /// What the code does to a state in one step.
    pub activity: Activity,
    /// The graph.
    pub states: Vec<Vertex>,
    /// Empty if the code gave no answer.
    pub steps: Vec<Step>,
}

/// What code does to a state in one step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Activity {
    /// It calls `move_gen`. Its own Open is unknown, so `open` is all that is generated but unexpanded.
    Expanding,
    /// It takes an entry off Open. `open` is what the lesson's loop holds, with the next entry first.
    Inspecting,
    /// It puts the state in its answer. There is no Open.
    Listing,
}

/// One state of a graph.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Vertex {
    /// As the report's text has it.
    pub name: String,
    /// Whether it passes the goal test.
    pub goal: bool,
    /// The heuristic's value.
    pub h: u64,
    /// Where each move leads and what it costs, in `move_gen` order.
    pub moves: Vec<(usize, u64)>,
}

/// How a run stands after one step.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Step {
    /// What happened, as a sentence.
    pub caption: String,
    /// The state that it happened to.
    pub current: Option<usize>,
    /// See [`Activity`].
    pub open: Vec<usize>,
    /// The states that have been dealt with, oldest first.
    pub closed: Vec<usize>,
    /// A path or a move that the code gave. Its steps need not be moves.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub given: Vec<usize>,
    /// A path, a move or a state that would have kept the promise.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub wanted: Vec<usize>,
}

/// One state or list, with its part in the case.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Figure {
    /// What to write under it.
    pub label: String,
    /// Its part.
    pub role: Role,
    /// The thing itself.
    pub drawing: Drawing,
}

/// The part that a figure plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Role {
    /// The code was given it.
    Given,
    /// It is an entry of the answer, before the fault.
    Listed,
    /// It is the answer, or the entry of it, that breaks the promise.
    Wrong,
    /// It should have been there.
    Wanted,
}

/// Something to draw. Student code may have made it, so it need not be a legal state.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Drawing {
    /// Each jug's amount and capacity.
    Jugs(Vec<(u64, u64)>),
    /// As in `LC|MG`.
    River(String),
    /// A square board, row by row. 0 is the blank, and `None` is a cell that may hold anything.
    Tiles(Vec<Option<u8>>),
    /// The letters on each place, bottom block first.
    Blocks(Vec<String>),
    /// 81 characters, with `.` for a blank.
    Sudoku(String),
    /// The 24 stickers of a 2x2x2 cube, as in `UUUU RRRR FFFF DDDD LLLL BBBB`.
    Cube(String),
    /// Rows of cells, each with a short label. It suits a board or a table of any puzzle.
    Grid(Vec<Vec<String>>),
    /// Labelled nodes with lines between them. It suits a tree, a tour or a network.
    Diagram(Diagram),
    /// The entries of a list.
    List(Vec<String>),
    /// A plain value, or a state that is too large or too strange to draw.
    Text(String),
}

/// Nodes at given places, and the lines between them.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Diagram {
    /// What it shows, in words, for a reader who cannot see it.
    pub description: String,
    /// Lines know them by their index.
    pub nodes: Vec<Node>,
    /// Later lines are drawn over earlier ones.
    pub lines: Vec<Line>,
}

/// One node of a diagram.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Node {
    /// How far across and how far down it is. Two nodes that are 1 apart do not overlap.
    pub at: [f64; 2],
    /// Up to four letters, which are written inside it.
    pub label: String,
    /// A few letters more, which are written under it.
    pub note: String,
    /// Its outline.
    pub shape: Shape,
    /// How it stands out.
    pub emphasis: Emphasis,
}

/// One line of a diagram.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Line {
    /// The two nodes that it joins.
    pub ends: [usize; 2],
    /// A few letters, which are written at its middle.
    pub label: String,
    /// How it stands out.
    pub emphasis: Emphasis,
}

/// The outline of a node.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Shape {
    /// In a game tree, a move of chance.
    #[default]
    Circle,
    /// In a game tree, a leaf.
    Square,
    /// A triangle that points up. In a game tree, Max moves.
    Up,
    /// A triangle that points down. In a game tree, Min moves.
    Down,
}

/// How a node or a line stands out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Emphasis {
    /// It does not.
    #[default]
    Plain,
    /// The code never reached it.
    Faded,
    /// The code chose it or visited it.
    Chosen,
    /// It breaks the promise.
    Wrong,
    /// It would have kept the promise.
    Wanted,
}

/// A board, and the squares that the code chose on it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Board {
    /// What moves on it.
    pub piece: Piece,
    /// A character for each square: `#` a wall, `S` the start, `G` the goal, `.` anything else.
    pub rows: Vec<String>,
    /// The squares that the case had chosen already, each as row and column.
    pub given: Vec<(i32, i32)>,
    /// The answer, up to the square at fault. These may be off the board.
    pub chosen: Vec<(i32, i32)>,
    /// Whether the last of `chosen` is at fault. If not, the answer as a whole is.
    pub last_is_wrong: bool,
    /// The queen that attacks it.
    pub attacker: Option<(i32, i32)>,
}

/// What moves on a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Piece {
    /// Someone in a maze.
    Walker,
    /// A knight on a tour.
    Knight,
    /// Queens, which are placed and never moved.
    Queen,
}
