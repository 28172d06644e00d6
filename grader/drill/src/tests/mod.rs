//! The course's own worked examples, and what must hold of every question that can be drawn.

mod ac3;
mod alpha_beta;

use crate::costs::{Costs, Form};
use crate::heuristic::{Estimate, Rule};
use crate::jugs::{Puzzle, State};
use crate::movegen::MoveGen;
use crate::order::{METHODS, Order};
use crate::paper::{Kind, Plan};
use crate::path::ShortestPath;
use crate::question::{Mistake, Question};
use crate::rounds::Rounds;
use crate::rules::Rng;
use clap::ValueEnum;
use kit::graph::{Graph, Measure};

fn exam_jugs() -> Puzzle {
    Puzzle {
        capacities: vec![5, 3, 2],
        has_tap: false,
    }
}

fn path(start: [u64; 3], goal: [u64; 3]) -> ShortestPath {
    ShortestPath {
        puzzle: exam_jugs(),
        start: State(start.into()),
        goal: State(goal.into()),
    }
}

/// The lesson's graph. The states are S, G, A, B, C and D.
fn order(method: usize) -> Order {
    let neighbours: [&[usize]; 6] = [
        &[2, 3, 5],
        &[4, 5],
        &[0, 3, 4],
        &[0, 2, 5],
        &[2, 1],
        &[0, 3, 1],
    ];
    Order {
        neighbours: neighbours.map(Vec::from).into(),
        method: METHODS[method],
    }
}

fn plan(seed: u64, kinds: &[Kind], questions: usize) -> Plan {
    Plan {
        seed,
        kinds: kinds.to_vec(),
        questions,
        algorithm: None,
        pruning: None,
    }
}

#[track_caller]
fn accepts(question: &dyn Question, answers: &[&str]) {
    for answer in answers {
        assert_eq!(question.mark(answer), Ok(()), "{answer}");
    }
}

#[track_caller]
fn faults(question: &dyn Question, answers: &[(&str, &str)]) {
    for (answer, expected) in answers {
        let marked = question.mark(answer);
        let is_told = matches!(&marked, Err(Mistake::Wrong(fault)) if fault.contains(expected));
        assert!(is_told, "{answer}: {marked:?}");
    }
}

#[test]
fn movegen_takes_the_set_in_any_order_and_form() {
    let question = MoveGen {
        puzzle: exam_jugs(),
        state: State(vec![2, 1, 2]),
    };
    accepts(
        &question,
        &[
            "032 302 410 230",
            "MoveGen(212) = {230,410,\t302 and 032}",
            "(4, 1, 0); (0, 3, 2); (2, 3, 0); (3, 0, 2)",
        ],
    );
    faults(
        &question,
        &[
            ("032 302 410", "pouring c into b gives 230"),
            (
                "032 122 500",
                "Entry 2, 122, is not one move from 212. A pour goes on",
            ),
            ("212", "A move changes the state"),
            ("032 032", "Entry 2, 032, is listed twice"),
            ("014", "Jug c holds only 2"),
            ("012", "no tap"),
        ],
    );
    assert!(matches!(
        question.mark("32 302 410 230"),
        Err(Mistake::Unreadable(_))
    ));
}

#[test]
fn movegen_with_a_tap_fills_empties_and_pours() {
    let puzzle = Puzzle {
        capacities: vec![5, 3],
        has_tap: true,
    };
    let state = State(vec![5, 0]);
    assert_eq!(MoveGen { puzzle, state }.solution().answers, ["00 23 53"]);
}

#[test]
fn a_path_is_told_its_first_bad_step() {
    let question = path([3, 2, 0], [4, 0, 1]);
    assert_eq!(
        question.solution().answers,
        ["320 122 131 401 by aTc cTb bEa"]
    );
    accepts(
        &question,
        &[
            "320 -ATC-> 122 -ctb-> 131 -b E a-> 401",
            "moves: aTc,cTb,bEa; path: (3,2,0) => (1,2,2) => (1,3,1) => (4,0,1)",
        ],
    );
    faults(
        &question,
        &[
            ("122 131 401 cTb bEa", "begins at 320"),
            (
                "320 122 401 aTc cEa",
                "Step 2, from 122 to 401, is not a move",
            ),
            ("320 122 131 401 aTc cEb bTa", "so it is cTb and not cEb"),
            (
                "320 500 302 bETa aTc",
                "Step 1, from 320 to 500, is a move, but is on no shortest path",
            ),
            ("320 122 131 aTc cTb", "stops short"),
            ("320 122 131 401 aTc cTb", "has no name"),
            ("320 122 131 401 aTc cTb bEa cEa", "a move too many"),
            ("320 122 131 401 500 aTc cTb bEa cETa", "past the goal"),
        ],
    );
}

#[test]
fn every_shortest_path_passes() {
    let question = path([5, 0, 0], [0, 3, 2]);
    let both = ["500 230 032 by aTb aETc", "500 302 032 by aTc aETb"];
    assert_eq!(question.solution().answers, both);
    accepts(&question, &both);
}

#[test]
fn the_lessons_graph_gives_the_lessons_six_orders() {
    let orders = [
        "S A S A S A S A ... for ever",
        "S A B D G",
        "S A C G",
        "S A B D S B C S A D S B G",
        "S A B D B C D G",
        "S A B D C G",
    ];
    for (method, expected) in orders.into_iter().enumerate() {
        assert_eq!(order(method).solution().answers, [expected]);
    }
    accepts(
        &order(0),
        &["sasasasa", "S A S A ... for ever", "S A S A S A S A S A"],
    );
    accepts(&order(2), &["sacg", "[S, A, C, G]", "s -> a -> c, then g"]);
    faults(
        &order(0),
        &[("S A S A", "too soon"), ("S A ...", "too soon")],
    );
    faults(
        &order(2),
        &[
            (
                "S A B D G",
                "Inspection 3 is C, not B. After A, Open is [C B D]. Yours is the order of DFS pruned by Closed.",
            ),
            ("A C G", "Inspection 1 is S"),
            ("S A C", "inspection 4 is G"),
            ("S A C G B", "you go on to B"),
        ],
    );
}

#[test]
fn dfid_gives_the_rounds_of_lesson_7() {
    let rounds = |neighbours: &[&[usize]]| Rounds {
        neighbours: neighbours.iter().map(|it| it.to_vec()).collect(),
    };
    let example = rounds(&[&[2, 3], &[], &[4], &[1], &[]]);
    assert_eq!(
        example.solution().answers,
        ["S; S A B; S A C B G, path S B G"]
    );
    accepts(
        &example,
        &[
            "ssabsacbg sbg",
            "round 0: S, round 1: S A B, round 2: S A C B G, path: S -> B -> G",
        ],
    );
    faults(
        &example,
        &[
            (
                "S; S A B; S A B G, path S B G",
                "Step 7 is C, not B. The round with the bound 2 reaches it by the path S A C.",
            ),
            (
                "S A B; S A C B G, path S B G",
                "rounds that begin with the bound 1",
            ),
            (
                "S; S A B; S A C B G, path S A C B G",
                "the path is S B G, not S A C B G",
            ),
        ],
    );
    assert!(matches!(
        example.mark("S; S A B; S A C B G"),
        Err(Mistake::Unreadable(_))
    ));

    // The graph on which a Closed list loses the shortest path.
    let cyclic = rounds(&[
        &[2, 4],
        &[5],
        &[3, 0],
        &[2, 5, 6],
        &[5, 0],
        &[3, 4, 1],
        &[3],
    ]);
    assert_eq!(
        cyclic.solution().answers,
        ["S; S A C; S A B C D; S A B D E C D B G, path S C D G"]
    );
}

/// `text` names S, G, A, B and C first in that order, which is that of the indices.
fn costs(form: Form, text: &str) -> Costs {
    let graph = Graph::written(&format!("S; G; A; B; C; {text}"));
    Costs { graph, form }
}

fn opens(question: &Costs) -> Vec<String> {
    let table = question.solution().table;
    table[1..table.len() - 1]
        .iter()
        .map(|row| row[2].clone())
        .collect()
}

#[test]
fn uniform_cost_and_astar_give_the_tables_of_lessons_9_and_13() {
    let ninth = costs(Form::UniformCost, "S:A1 B4; A:C2 G8; B:G4; C:G3");
    assert_eq!(
        opens(&ninth),
        ["A 1, B 4", "C 3, B 4, G 9", "B 4, G 6", "G 6"]
    );
    assert_eq!(ninth.solution().answers, ["S A C B G, path S A C G"]);
    faults(
        &ninth,
        &[(
            "S A G, path S A G",
            "After A, Open is [C 3, B 4, G 9]. Yours is the order of a search that stops as soon as G is on Open.",
        )],
    );

    let example = costs(Form::Consistent, "S=4:A1 B4 C3 G9; A=3:B1; B=3:G3; C=5:G6");
    assert_eq!(
        opens(&example),
        [
            "A 1+3=4, B 4+3=7, C 3+5=8, G 9+0=9",
            "B 2+3=5, C 3+5=8, G 9+0=9",
            "G 5+0=5, C 3+5=8"
        ]
    );
    accepts(
        &example,
        &[
            "S A B G, path S A B G",
            "S 4, A 4, B 5, G 5; path S A B G with cost 5",
        ],
    );
    faults(
        &example,
        &[("S A B C G S A B G", "order of uniform-cost search")],
    );

    let predict = costs(Form::Reopening, "S:A1 B3; A=4:B1; B:G3");
    assert_eq!(predict.solution().answers, ["S B A B G, path S A B G"]);
}

#[test]
fn a_tie_goes_to_the_earlier_letter_and_an_equal_route_changes_nothing() {
    let tied = costs(Form::UniformCost, "S:G2 C2 B1 A1; A:C1; B:G1");
    assert_eq!(tied.solution().answers, ["S A B C G, path S G"]);
}

#[test]
fn every_drawn_search_finds_a_cheapest_path() {
    let mut rng = Rng::new("test", None);
    for form in [Form::UniformCost, Form::Consistent, Form::Reopening].repeat(30) {
        let question = Costs::random(&mut rng, form);
        let graph = &question.graph;
        let least = graph.nearest_goal(&graph.distances(Measure::Cost));
        let ending = question.solution().table.concat().pop().unwrap();
        assert!(
            ending.ends_with(&format!("at the cost {least}")),
            "{ending}"
        );
        assert!(graph.is_admissible());
        assert_eq!(graph.is_consistent(), form != Form::Reopening);
    }
}

#[test]
fn the_lessons_blocks_have_the_lessons_values() {
    let question = |rule| Estimate {
        state: "AC,B,-".into(),
        goal: "BC,A,-".into(),
        rule,
    };
    accepts(
        &question(Rule::OutOfPlace),
        &["2", "h(state) = 2", "Two blocks", "2: b, a", "1+1=2"],
    );
    accepts(&question(Rule::Unsettled), &["3"]);
    accepts(&question(Rule::Returning), &["4", "A B C C = 4"]);
    faults(
        &question(Rule::Unsettled),
        &[
            ("2", "block C, which counts 1"),
            ("3 A C", "Block B counts 1"),
            ("9", "not 9"),
        ],
    );
    for unclear in ["-2", "2 or 3", "2.5", "99999999999999999999999"] {
        assert!(matches!(
            question(Rule::OutOfPlace).mark(unclear),
            Err(Mistake::Unreadable(_))
        ));
    }
}

#[test]
fn every_key_passes_however_it_is_spaced_and_no_cut_of_it_does() {
    for seed in 0..6 {
        for question in plan(seed, Kind::value_variants(), 24).paper("1").questions {
            for answer in question.solution().answers {
                let words = [" by", " ... for ever", ", path", ", value"];
                let bare = words
                    .iter()
                    .fold(answer.clone(), |it, word| it.replace(word, ""));
                let spread: String = bare.chars().flat_map(|letter| [letter, ' ']).collect();
                let spread = if bare.len() > 2 { &spread } else { &bare };
                let spellings = [
                    &answer,
                    &answer.to_uppercase(),
                    &answer.to_lowercase().replace(' ', ""),
                    spread,
                ];
                accepts(question.as_ref(), &spellings.map(String::as_str));
                for end in 0..bare.len() {
                    assert!(question.mark(&bare[..end]).is_err(), "{bare} cut at {end}");
                }
            }
            for junk in ["", "=", "é٣\u{0}", "999 999 aEa", "0", "ßßß"] {
                assert!(question.mark(junk).is_err());
            }
        }
    }
}

#[test]
fn six_questions_of_order_cover_every_method_alike_on_every_paper() {
    let titles = |code| -> Vec<String> {
        let paper = plan(3, &[Kind::Order], 6).paper(code);
        paper
            .questions
            .iter()
            .map(|question| question.text().title)
            .collect()
    };
    assert_eq!(titles("1"), titles("2"));
    assert_eq!(std::collections::BTreeSet::from_iter(titles("1")).len(), 6);
}

#[test]
fn papers_differ_even_where_draws_clash() {
    let plan = plan(1, &[Kind::Movegen], 1);
    let ids: Vec<String> = (0..300).map(|id| id.to_string()).collect();
    let papers = plan.papers(ids.iter().map(String::as_str)).unwrap();
    let texts = papers.iter().map(|paper| paper.questions[0].text());
    assert_eq!(std::collections::BTreeSet::from_iter(texts).len(), 300);
    let redrawn = papers
        .iter()
        .find(|paper| paper.code.ends_with('+'))
        .unwrap();
    assert!(plan.paper(&redrawn.code).questions[0].text() == redrawn.questions[0].text());
}
