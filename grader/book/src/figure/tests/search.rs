//! The figures `search` and `race`.

use crate::figure::search::{Reply, Search};
use crate::figure::{html, notation};
use judge::Rng;
use kit::graph::{Graph, Measure};
use kit::open_list::{Priority, Replay};
use statespace::strategy::{Container, Pruning, Strategy};

const LETTERS: &str =
    "S -> A, B, D\nA -> S, B, C\nB -> S, A, D\nC -> A, G\nD -> S, B, G\nG (goal) -> C, D";
const COSTS: &str = "S (start, h = 4) -> A (cost 1), B (cost 4), C (cost 3), G (cost 9)
    A (h = 3) -> B (cost 1)\nB (h = 3) -> G (cost 3)\nC (h = 5) -> G (cost 6)\nG (goal)";

/// The states in the order in which they are taken.
fn order(search: &Search) -> Vec<usize> {
    let asking = search.steps.iter().filter(|step| !step.replies.is_empty());
    asking.map(|step| step.open[0].0).collect()
}

fn named_order(name: &str, body: &str) -> String {
    let order = order(&Search::read(name, body).unwrap());
    notation::read(body).unwrap().names(&order)
}

fn reply(name: &str, body: &str, step: usize, choice: &str) -> String {
    let state = notation::read(body).unwrap().index_of(choice).unwrap();
    format!(
        "{:?}",
        Search::read(name, body).unwrap().steps[step].replies[state]
    )
}

/// Small graphs with an admissible h that is often not consistent.
fn random_graphs() -> impl Iterator<Item = Graph> {
    let mut rng = Rng::new("figures", None);
    (0..300).map(move |_| {
        let mut graph = Graph::with_states(6).with_goal(5).named();
        for _ in 0..10 {
            graph.add_move(rng.below(6), rng.below(6), rng.within(0..=5));
        }
        for (state, left) in graph.costs_to_a_goal().into_iter().enumerate() {
            graph.states[state].h = rng.within(0..=left.min(9));
        }
        graph
    })
}

#[test]
fn the_notation_is_that_of_the_graders_feedback() {
    for graph in random_graphs() {
        assert_eq!(notation::read(&graph.draw()).unwrap(), graph);
    }
}

#[test]
fn the_graders_own_rules_accept_each_order() {
    for (name, container) in [
        ("dfs", Container::Stack),
        ("bfs", Container::Queue),
        ("best_first", Container::PriorityQueue),
    ] {
        let strategy = Strategy {
            container,
            pruning: Pruning::OpenAndClosed,
            limit: 100,
        };
        for graph in random_graphs() {
            let search = Search::read(name, &graph.draw()).unwrap();
            let mut replay = Replay::new(&graph, strategy, Priority::H);
            for state in order(&search) {
                assert!(replay.inspect(state).is_ok(), "{name}\n{}", graph.draw());
            }
            let last = search.steps.last().unwrap();
            assert_eq!(last.path, replay.route());
            assert_eq!(last.closed, order(&search));
        }
    }
}

#[test]
fn each_optimal_search_finds_a_best_path_or_says_that_there_is_none() {
    for (name, measure) in [
        ("bfs", Measure::Moves),
        ("dfid", Measure::Moves),
        ("uniform_cost", Measure::Cost),
        ("astar", Measure::Cost),
        ("idastar", Measure::Cost),
    ] {
        for graph in random_graphs() {
            let search = Search::read(name, &graph.draw()).unwrap();
            let last = search.steps.last().unwrap();
            let best = graph.nearest_goal(&graph.distances(measure));
            if best == kit::graph::UNREACHABLE {
                assert!(last.path.is_empty() && last.caption.ends_with("there is no path."));
            } else {
                let length = graph.length_of(&last.path, measure);
                assert_eq!(length, Some(best), "{name}\n{}", graph.draw());
            }
        }
    }
}

#[test]
fn one_choice_is_right_at_each_step() {
    for name in [
        "dfs",
        "bfs",
        "dfid",
        "uniform_cost",
        "best_first",
        "astar",
        "idastar",
    ] {
        let search = Search::read(name, COSTS).unwrap();
        let (last, others) = search.steps.split_last().unwrap();
        assert!(last.replies.is_empty());
        for step in others {
            let right = (0..5).filter(|&state| step.replies[state] == Reply::Right);
            assert_eq!(Vec::from_iter(right), [step.open[0].0]);
        }
    }
}

#[test]
fn astar_reopens_and_the_searches_with_rounds_skip_only_their_path() {
    let inconsistent = "S -> A, B (cost 3)\nA (h = 4) -> B\nB -> G (cost 4)\nG (goal)";
    assert_eq!(named_order("astar", inconsistent), "S B A B G");
    let search = Search::read("astar", inconsistent).unwrap();
    assert!(search.steps[3].caption.ends_with("so B is reopened."));

    let cycle = "S -> A, B\nA -> S, B\nB -> G\nG (goal)";
    assert_eq!(named_order("dfid", cycle), "S S A B S A B B G");
    assert_eq!(named_order("idastar", cycle), "S A B S A B B G S A B G B G");
}

#[test]
fn a_wrong_choice_is_told_its_own_reason() {
    for (name, body, step, choice, reason) in [
        (
            "dfs",
            LETTERS,
            1,
            "B",
            "an earlier child of S is still waiting",
        ),
        ("dfs", LETTERS, 2, "B", "Open is a stack"),
        ("bfs", LETTERS, 2, "C", "Open is a queue"),
        ("bfs", LETTERS, 2, "A", "A has already left Open"),
        ("bfs", LETTERS, 2, "G", "G is not on Open yet"),
        ("bfs", LETTERS, 4, "G", "A goal must wait"),
        (
            "uniform_cost",
            COSTS,
            2,
            "C",
            "C has g = 3, but another node on Open has g = 2",
        ),
        (
            "astar",
            COSTS,
            1,
            "G",
            "f = 9 + 0 = 9, but another node on Open has f = 4",
        ),
        ("astar", COSTS, 3, "C", "A small g is not enough"),
        ("best_first", COSTS, 1, "A", "ignores the cost so far"),
        (
            "dfid",
            LETTERS,
            1,
            "A",
            "A has not been generated in this round",
        ),
        ("dfid", LETTERS, 4, "A", "A has already been tried"),
        ("dfid", LETTERS, 7, "D", "before it returns to S"),
        ("idastar", COSTS, 2, "S", "S is on the current path"),
    ] {
        let reply = reply(name, body, step, choice);
        assert!(
            reply.starts_with("Wrong") && reply.contains(reason),
            "{name}: {reply}"
        );
    }
}

#[test]
fn a_choice_that_ties_is_not_called_wrong() {
    assert!(reply("uniform_cost", LETTERS, 1, "B").starts_with("Tie"));
}

#[test]
fn a_malformed_block_is_refused_with_its_line() {
    let names = || (0..13).map(|state| format!("n{state}"));
    let too_many = Vec::from_iter(names()).join("\n");
    let all = Vec::from_iter(names().take(8)).join(", ");
    let dense: String = names()
        .take(8)
        .map(|it| format!("{it} -> {all}\n"))
        .collect();
    let wide = format!("SG{}", ".".repeat(29));
    for (info, body, offset, cause) in [
        ("search", "S", 0, "takes one algorithm"),
        ("search beam", "S", 0, "cannot show `beam`"),
        ("search bfs", "\n", 0, "no states"),
        ("search bfs", "S -> A\n\nA -> B", 3, "`B` has no line"),
        ("search bfs", "S\nS", 2, "has a line already"),
        ("search bfs", "S -> S, S", 1, "listed twice"),
        ("search bfs", "S\nA (start)", 2, "on the first line"),
        ("search bfs", "S (gaol)", 1, "`gaol` is not"),
        ("search bfs", "S (h = -1)", 1, "`-1` is not a whole number"),
        ("search bfs", "S -> S (3)", 1, "is not `cost NUMBER`"),
        ("search bfs", "S -> S (cost 1", 1, "cannot be read"),
        ("search bfs", "S => A", 1, "cannot be read"),
        (
            "search bfs",
            "Thiruvananthapuram",
            1,
            "more than 16 letters",
        ),
        ("search bfs", &too_many, 13, "at most 12 states"),
        ("search dfid", &dense, 0, "more than 200 steps"),
        ("race", "SG", 0, "one to three"),
        (
            "race dfid",
            "SG",
            0,
            "from dfs, bfs, astar, two_way, weighted_astar",
        ),
        ("race bfs", "S.\n.", 2, "length of this row is 1"),
        ("race bfs", "S.\né", 2, "`é` is not one of"),
        ("race bfs", "SG\n.S", 2, "a second `S`"),
        ("race bfs", "S.", 0, "no `G`"),
        ("race bfs", &wide, 1, "at most 30 columns"),
    ] {
        let fault = html(info, body).unwrap_err();
        assert!(
            fault.offset == offset && fault.cause.contains(cause),
            "{body}: {fault:?}"
        );
    }
}
