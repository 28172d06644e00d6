//! One game, put to one task.

use crate::board::Board;
use crate::diagnoses::{EXTREME_SCORE, VALUE_FOR_MOVER};
use crate::glue::{Run, letters};
use crate::graph::{Graph, HIGHEST};
use crate::rules::{Rules, Violation, check_move, is_close};
use crate::tree::GameTree;
use crate::{diagnose, picture, text};
use judge::picture::Picture;
use judge::slips::ALREADY_DONE;
use judge::{
    Breach, Case, CheckContext, Diagnoses, Diagnosis, Mended, Outcome, Smaller, first_fitting,
};
use signpost_runner::wire::encode;
use statespace::game::Turn;
use statespace::tictactoe::Squares;

/// The calls of `move_gen` and `score` that a search may make for each node of the game tree. MTD(f)
/// with no table may search a tree once for each different score in it, and a tree has up to 81.
const CALLS_PER_NODE: usize = 200;

/// States are ordered by their index times this odd number, which mixes them well.
const SHUFFLE: u32 = 0x9E37_79B9;

#[derive(Clone)]
pub(super) enum Source {
    Tree(GameTree),
    /// With the squares of each state.
    TicTacToe(Board, Vec<Squares>),
}

#[derive(Clone)]
pub(super) struct GameCase {
    pub(super) source: Source,
    pub(super) graph: Graph,
    pub(super) rules: Rules,
}

impl GameCase {
    pub(super) fn of_tree(tree: GameTree, rules: Rules) -> GameCase {
        GameCase {
            graph: tree.graph(),
            source: Source::Tree(tree),
            rules,
        }
    }

    pub(super) fn of_board(board: Board, rules: Rules) -> GameCase {
        let (graph, squares) = board.graph();
        GameCase {
            source: Source::TicTacToe(board, squares),
            graph,
            rules,
        }
    }

    pub(super) fn budget(&self) -> usize {
        CALLS_PER_NODE * self.graph.tree_size()
    }

    /// The input for the glue. If `shuffle` is 1, the states compare as their names do.
    pub(super) fn shuffled_input(&self, shuffle: u32) -> Vec<u8> {
        let parts = [
            encode(&self.graph.states),
            encode(&(self.budget(), shuffle)),
        ];
        parts.concat()
    }

    pub(super) fn violation(&self, run: &Run) -> Option<Violation> {
        self.rules.check(&self.graph, run).err()
    }

    /// A letter, or a board as in `XO./.X./...`.
    pub(super) fn name(&self, state: usize) -> String {
        match &self.source {
            Source::TicTacToe(_, squares) if state < squares.len() => {
                Vec::from_iter(squares[state].chunks(3).map(String::from_iter)).join("/")
            }
            _ => letters(state),
        }
    }
}

impl Case for GameCase {
    type Answer = Run;

    fn input(&self) -> Vec<u8> {
        self.shuffled_input(SHUFFLE)
    }

    fn judge(&self, run: &Run) -> Result<(), Breach> {
        let checked = self.rules.check(&self.graph, run);
        checked.map_err(|violation| Breach {
            promise: violation.promise(),
            detail: text::violation(self, violation),
        })
    }

    fn show(&self) -> String {
        text::game(self)
    }

    fn show_answer(&self, run: &Run) -> String {
        text::run(self, run)
    }

    /// Which of several best moves is returned is the search's own choice.
    fn pinned(&self, _: &Run) -> String {
        format!("the value {}", text::number(self.graph.values[0]))
    }

    fn picture(&self, run: Option<&Run>) -> Option<Picture> {
        picture::of(self, run)
    }

    fn size(&self) -> usize {
        self.graph.len()
    }

    fn effort(&self) -> usize {
        self.graph.len() + self.graph.tree_size() / 50
    }

    fn smaller(&self) -> Smaller<'_, Self> {
        let rules = self.rules;
        match &self.source {
            Source::Tree(tree) => {
                let trees = tree.smaller();
                Box::new(trees.map(move |tree| GameCase::of_tree(tree, rules)))
            }
            Source::TicTacToe(board, _) => {
                let boards = board.children();
                Box::new(boards.map(move |board| GameCase::of_board(board, rules)))
            }
        }
    }

    /// A negamax gives the value for the player who moves, unless it is negated at the end.
    fn mend(&self, outcome: &Outcome<Run>) -> Mended<Run> {
        let mut run = outcome.as_ref().ok()?.clone();
        let (value, best) = run.returned?;
        let is_for_min = self.graph.turn(0) == Turn::Min
            && value != 0.0
            && -value == self.graph.values[0]
            && check_move(&self.graph, best).is_ok();
        run.returned = Some((-value, best));
        is_for_min.then_some((run, VALUE_FOR_MOVER))
    }

    fn boundary(&self) -> Option<&'static Diagnosis> {
        let mut scores = self.graph.states.iter().map(|state| state.score);
        first_fitting([
            (self.graph.turn(0) == Turn::Over, ALREADY_DONE),
            (scores.any(|score| score.abs() == HIGHEST), EXTREME_SCORE),
        ])
    }

    fn is_idle(&self, run: &Run) -> bool {
        run.reads.len() <= 1
    }

    fn is_near(&self, run: &Run) -> bool {
        let is_right = |(value, _)| is_close(value, self.graph.values[0]);
        run.returned.is_some_and(is_right)
    }

    fn symptom(&self, run: &Run) -> Option<&'static Diagnosis> {
        diagnose::symptom(self, run)
    }

    fn diagnose(&self, outcome: &Outcome<Run>, ctx: &CheckContext<'_>) -> judge::Result<Diagnoses> {
        Ok(Vec::from_iter(diagnose::cause(self, outcome, ctx)?))
    }
}
