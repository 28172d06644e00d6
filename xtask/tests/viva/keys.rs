//! A wrong key is a wrong mark. Each of these students' code could lead to one.

use crate::Desk;
use crate::fixture::{BFS, DFS, LISTS, assert_has, reference};
use crate::printed::Paper;

const IMPORTS: &str = "use statespace::{Cost, Problem, maps::StateSet};\nuse std::cmp::*;\nuse std::collections::*;\n";

const PATHS: &str = "pub fn bfs<P: Problem>(problem: &P) -> Option<Vec<P::State>> {
    let mut open = VecDeque::from([vec![problem.start()]]);
    let mut seen = vec![problem.start()];
    while let Some(path) = open.pop_front() {
        let node = path[path.len() - 1].clone(); // The secret is in this comment.
        if problem.goal_test(&node) {
            return Some(path);
        }
        for child in problem.move_gen(&node) {
            if !seen.contains(&child) {
                seen.push(child.clone());
                open.push_back([path.clone(), vec![child]].concat());
            }
        }
    }
    None
}";

/// Ties go to the greater state.
const HEAP: &str = "pub fn astar<P: Problem>(problem: &P, h: impl Fn(&P::State) -> Cost) -> Option<Vec<P::State>> {
    let mut open = BinaryHeap::from([Entry(Reverse(0), problem.start(), 0, vec![problem.start()])]);
    let mut closed = StateSet::default();
    while let Some(Entry(_, node, g, path)) = open.pop() {
        if problem.goal_test(&node) {
            return Some(path);
        }
        if closed.insert(node.clone()) {
            for child in problem.move_gen(&node) {
                let g = g + problem.cost(&node, &child);
                let path = [path.clone(), vec![child.clone()]].concat();
                open.push(Entry(Reverse(g + h(&child)), child, g, path));
            }
        }
    }
    None
}
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Entry<S>(Reverse<Cost>, S, Cost, Vec<S>);";

fn edited(code: &str, old: &str, new: &str) -> String {
    assert_has(code, old);
    code.replacen(old, new, 1)
}

/// A desk with the papers of these students, who each wrote just one function of `exercise`.
fn sitting(exercise: &str, students: &[(&str, String)]) -> (Desk, String) {
    let desk = Desk::new();
    for (student, code) in students {
        desk.hand_in(student, exercise, &format!("{IMPORTS}{code}"));
    }
    desk.run(&format!(
        "batch class --only {} --seed 1 --out marks",
        &exercise[3..]
    ));
    let summary = desk.run("viva marks --out viva");
    (desk, summary)
}

#[track_caller]
fn assert_the_page_gives_the_key(paper: &Paper, call: &str) {
    let worked_out = [false, true].map(|is_changed| paper.worked_out(call, is_changed));
    assert_eq!(paper.questions(), 3, "{}", paper.key);
    assert_eq!(paper.answers(), worked_out.concat(), "{}", paper.html);
    assert_ne!(worked_out[0], worked_out[1]);
}

#[test]
fn the_key_follows_right_code_wrong_code_repaired_code_and_a_panic() {
    let students = [
        ("right", PATHS.into()),
        ("wrong", edited(PATHS, "pop_front", "pop_back")),
        ("repaired", edited(PATHS, "let mut seen", "let seen")),
        (
            "panics",
            edited(
                PATHS,
                "return Some(path);",
                "assert!(path.len() < 3);\nreturn Some(path);",
            ),
        ),
    ];
    let (desk, _) = sitting(BFS, &students);
    for (student, _) in students {
        let paper = Paper::of(&desk, "viva", student);
        assert_the_page_gives_the_key(&paper, "bfs::bfs(&Graph)");
        assert_eq!(
            paper.html.contains("as the grader repaired it"),
            student == "repaired"
        );
        assert!(!paper.html.contains("secret") && !paper.html.contains("It returned"));
    }
    assert_has(
        &Paper::of(&desk, "viva", "panics").key,
        "It panicked (bfs/src/lib.rs:10: assertion failed",
    );
}

#[test]
fn a_faulty_helper_is_shown_and_run_although_the_mark_came_from_the_reference() {
    let desk = Desk::new();
    desk.hand_in("faulty", DFS, &reference(DFS));
    desk.hand_in(
        "faulty",
        LISTS,
        &edited(&reference(LISTS), "path.reverse();", ""),
    );
    desk.hand_in("lacking", DFS, &reference(DFS));
    desk.run("batch class --only dfs --seed 1 --out marks");
    assert_eq!(
        desk.read("marks/grades.csv")
            .matches(",graded,10,10,")
            .count(),
        2
    );

    let summary = desk.run("viva marks --out viva");
    let paper = Paper::of(&desk, "viva", "faulty");
    assert_the_page_gives_the_key(&paper, "dfs::dfs(&Graph)");
    assert_has(&paper.answers()[1], "the path [G ");
    let cause = "it reaches code that is unwritten or does not compile";
    assert_has(&summary, &format!("lacking: `dfs`: {cause}"));
    assert_has(
        &desk.read("viva/key.html"),
        &format!("lacking: <code>dfs</code>: {cause}"),
    );
}

#[test]
fn ties_that_the_order_of_the_states_decides_are_asked_about() {
    let (desk, _) = sitting("13-astar", &[("ada", HEAP.into())]);
    let call = "astar::astar(&Graph, |name| state(name).1)";
    assert_the_page_gives_the_key(&Paper::of(&desk, "viva", "ada"), call);
}

#[test]
fn an_order_that_the_code_does_not_decide_is_never_asked_for() {
    // Each begins with calls of `move_gen` on the start's children, in such an order.
    let beginning_with = |children: &str| {
        let calls = format!(
            "let mut first = problem.move_gen(&problem.start());\n\
             for child in {children} {{ problem.move_gen(&child); }}\nlet mut seen"
        );
        edited(PATHS, "let mut seen", &calls)
    };
    let tied = "
        #[derive(PartialEq, Eq)] struct Tied<S>(S);
        impl<S: Eq> PartialOrd for Tied<S> { fn partial_cmp(&self, other: &Self) -> Option<Ordering> { Some(self.cmp(other)) } }
        impl<S: Eq> Ord for Tied<S> { fn cmp(&self, _: &Self) -> Ordering { Ordering::Equal } }";
    let heap = "{ let mut heap = BinaryHeap::from_iter(first.into_iter().map(Tied)); std::iter::from_fn(move || Some(heap.pop()?.0)) }";
    let students = [
        (
            "hashed",
            beginning_with("first.into_iter().collect::<HashSet<_>>()"),
        ),
        ("fixed-hash", beginning_with("StateSet::from_iter(first)")),
        ("heap", beginning_with(heap) + tied),
        (
            "unstable",
            beginning_with("{ first.sort_unstable_by_key(|_| 0); first }"),
        ),
    ];
    let (desk, summary) = sitting(BFS, &students);
    assert_has(&summary, "A question is left out of 4 papers");
    for (student, _) in students {
        let paper = Paper::of(&desk, "viva", student);
        assert!(!paper.html.contains("List the states"), "{student}");
        assert_has(&paper.html, "1. What does it return?");
        assert_has(&paper.key, "The order is not asked for");
        assert_eq!(
            paper.answers()[0],
            paper.worked_out("bfs::bfs(&Graph)", false)[1]
        );
    }
}

#[test]
fn code_that_nobody_could_trace_gets_no_paper_and_the_reason() {
    let with = |lines: &str| {
        edited(
            PATHS,
            "    let mut seen",
            &format!("{lines}    let mut seen"),
        )
    };
    let students = [
        ("long", with(&"    open.reserve(1);\n".repeat(120))),
        ("slow", with("    for _ in 0..500 { open.reserve(1); }\n")),
        (
            "broken",
            with("    let count: u8 = open;\n    missing(count);\n"),
        ),
        (
            "idle",
            "pub fn bfs<P: Problem>(_: &P) -> Option<Vec<P::State>> { None }".into(),
        ),
        (
            "unstarted",
            "pub fn bfs<P: Problem>(_: &P) -> Option<Vec<P::State>> { todo!() }".into(),
        ),
    ];
    let (desk, summary) = sitting(BFS, &students);
    for line in [
        "papers.html (0)",
        "No paper for 5 students:",
        "long: `bfs`: with its helpers it takes 138 lines, and a sheet holds 114",
        "slow: `bfs`: no case is small enough to trace by hand",
        "broken: `bfs`: it does not compile",
        "idle: `bfs`: it gives no answer that takes any work",
        "unstarted: no function that a viva can ask about has been started",
    ] {
        assert_has(&summary, line);
    }
    assert_eq!(
        desk.read("viva/adjustments.csv"),
        "student,name,viva,change,reason\n"
    );
}

#[test]
fn each_assignment_has_a_function_with_every_question_that_it_can_have() {
    let desk = Desk::new();
    let tasks = [
        ("01-jugs", "tap_moves", 2),
        ("07-dfid", "dfid", 3),
        ("08-spaces", "irreversible_moves", 3),
        ("09-containers", "search", 3),
        ("12-sat", "propagate_units", 2),
        ("14-informed", "best_first", 3),
        ("17-idastar", "idastar", 3),
        ("21-local", "hill_climb", 3),
        ("23-csp", "ac3", 3),
        ("24-minimax", "alpha_beta", 3),
    ];
    for (exercise, task, _) in tasks {
        desk.hand_in(&format!("on{task}"), exercise, &reference(exercise));
    }
    desk.run("batch class --seed 1 --out marks");
    let only = tasks.map(|(_, task, _)| task).join(",");
    desk.run(&format!("viva marks --only {only} --out viva"));
    for (_, task, questions) in tasks {
        let paper = Paper::of(&desk, "viva", &format!("on{task}"));
        assert_eq!(paper.questions(), questions, "{}", paper.key);
    }
}
