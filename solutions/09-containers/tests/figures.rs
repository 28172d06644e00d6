//! The figures that the lesson quotes.

use containers_solution::search;
use statespace::Problem;
use statespace::strategy::{Container, Outcome, Pruning, Strategy};

struct LessonGraph;

impl Problem for LessonGraph {
    type State = char;

    fn start(&self) -> char {
        'S'
    }

    fn move_gen(&self, state: &char) -> Vec<char> {
        let neighbours = match state {
            'S' => "ABD",
            'A' => "SBC",
            'B' => "SAD",
            'C' => "AG",
            'D' => "SBG",
            _ => "CD",
        };
        neighbours.chars().collect()
    }

    fn goal_test(&self, state: &char) -> bool {
        *state == 'G'
    }
}

fn run(container: Container, pruning: Pruning) -> Outcome<char> {
    let strategy = Strategy {
        container,
        pruning,
        limit: 14,
    };
    search(&LessonGraph, strategy, |_, g| g)
}

#[test]
fn the_inspection_orders_are_the_lessons() {
    use {Container::*, Pruning::*};
    for (container, pruning, inspected, path) in [
        (Stack, Nothing, "SASASASASASASA", None),
        (Stack, Closed, "SABDG", Some("SABDG")),
        (Stack, OpenAndClosed, "SACG", Some("SACG")),
        (Queue, Nothing, "SABDSBCSADSBG", Some("SDG")),
        (Queue, Closed, "SABDBCDG", Some("SDG")),
        (Queue, OpenAndClosed, "SABDCG", Some("SDG")),
    ] {
        let outcome = run(container, pruning);
        assert_eq!(String::from_iter(outcome.inspected), inspected);
        assert_eq!(outcome.path.map(String::from_iter).as_deref(), path);
    }
}

#[test]
fn the_worked_example_has_the_lessons_counts() {
    let outcome = run(Container::Queue, Pruning::Closed);
    assert_eq!((outcome.operations, outcome.largest), (18, 4));
}
