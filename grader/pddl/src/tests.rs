use crate::{Domain, Grounded, Parsed, Step, Task};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use statespace::strips::State;
use std::collections::{BTreeMap, VecDeque, btree_map::Entry};

const DOMAIN: &str = "(define (domain lamps)
  (:requirements :strips :typing :equality :negative-preconditions)
  (:types lamp socket - device)
  (:constants mains - socket)
  (:predicates (lit ?d - (either lamp socket)) (wired ?from ?to - device))
  (:action pass-on
    :parameters (?from - device ?to - lamp)
    :precondition (and (lit ?from) (wired ?from ?to) (not (lit ?to)) (not (= ?from ?to)))
    :effect (and (lit ?to) (not (lit ?from)))))";

const PROBLEM: &str = "(define (problem hall) (:domain lamps)
  (:objects a b - lamp)
  (:init (lit mains) (wired mains a) (wired a a) (wired a b) (wired b mains))
  (:goal (and (lit b) (not (lit mains)))))";

fn task(domain: &str, problem: &str) -> Parsed<Task> {
    Task::parse(Domain::parse(domain)?, problem)
}

fn ground(domain: &str, problem: &str) -> Parsed<Grounded> {
    task(domain, problem)?.ground()
}

#[test]
fn only_the_actions_that_can_happen_are_grounded() {
    let strips = ground(DOMAIN, PROBLEM).unwrap().strips;
    let names = Vec::from_iter(strips.actions.iter().map(|action| &action.name));
    assert_eq!(names, ["(pass-on mains a)", "(pass-on a b)"]);
    let facts = |facts: &[usize]| Vec::from_iter(facts.iter().map(|&fact| &strips.facts[fact]));
    assert_eq!(
        facts(&strips.actions[0].preconditions),
        ["(lit mains)", "(not (lit a))"]
    );
    assert_eq!(facts(&strips.goal), ["(lit b)", "(not (lit mains))"]);
}

#[test]
fn the_extras_of_old_files_change_nothing() {
    let domain = format!(
        "(in-package \"PDDL\")\n{}",
        DOMAIN.replace("- lamp", "-lamp")
    );
    let problem = PROBLEM.replace(
        "(:init",
        "(:length (:serial 2)) (:metric minimize (total-time)) (:init",
    );
    assert_eq!(
        ground(&domain, &problem).unwrap().strips,
        ground(DOMAIN, PROBLEM).unwrap().strips
    );
}

#[test]
fn a_wrong_plan_is_told_its_first_fault() {
    let task = task(DOMAIN, PROBLEM).unwrap();
    let [first, second] = &task.ground().unwrap().steps[..] else {
        panic!("there are two actions");
    };
    let fault = |plan: &[&Step]| task.follow(plan).err().unwrap_or_default();
    assert_eq!(fault(&[first, second]), "");
    assert!(fault(&[first]).contains("the goal (lit b) does not hold"));
    assert!(fault(&[first, first]).starts_with("step 2, (pass-on mains a), needs (lit mains)"));
}

#[test]
fn a_fault_is_named_with_its_line() {
    for (old, new, cause) in [
        (
            ":equality",
            ":ADL",
            "line 2: the requirement :adl is not supported",
        ),
        (
            "(and (lit ?from)",
            "(or (lit ?from)",
            "line 8: `or` here needs :disjunctive-preconditions",
        ),
        (
            "(lit ?to) (not",
            "(when (lit ?to) (lit ?to)) (not",
            "line 9: `when` here needs :conditional-effects",
        ),
        (
            "(:constants",
            "(:functions (total-cost)) (:constants",
            "line 4: the section :functions needs :action-costs",
        ),
        ("- socket)\n", "- socket\n", "line 4: a bracket opens here"),
        (
            "- socket)\n",
            "- socket))\n",
            "line 9: this closing bracket has no opening",
        ),
        (
            "(wired ?from ?to) ",
            "(wired ?from) ",
            "line 8: the number of arguments of `wired` is 2",
        ),
        (
            "(not (lit ?to))",
            "(not (lit ?too))",
            "line 8: the parameter `?too` is not declared",
        ),
        (
            "?to - lamp",
            "?to - lmap",
            "line 7: the type `lmap` is not declared",
        ),
        (
            "?to - lamp",
            "?from - lamp",
            "line 7: the parameter `?from` is defined twice",
        ),
        (
            ":effect",
            ":effects",
            "line 9: expected :parameters, :precondition or :effect",
        ),
        (
            "(wired a b)",
            "(wired a c)",
            "line 3: the object `c` is not declared",
        ),
        (
            "(wired a b)",
            "(not (wired a a))",
            "line 3: this fact is listed both as true and as false",
        ),
        ("(wired a b)", "(wired a, b)", "line 3: PDDL has no commas"),
        (
            "a b - lamp",
            "a b \u{2013} lamp",
            "line 2: `\u{2013}` has a long dash",
        ),
        (
            "a b - lamp",
            "a b",
            "line 3: `a` does not have the type that argument 2 of `wired`",
        ),
        (
            "(either lamp socket)",
            "socket",
            "line 8: `?to` does not have the type that argument 1 of `lit`",
        ),
        (
            "?to - lamp",
            "?to-lamp",
            "line 8: the parameter `?to` is not declared, but `?to-lamp` is",
        ),
        (
            "(not (lit ?to))",
            "(not (lit to))",
            "line 8: there is no object `to`",
        ),
        (
            "(:domain lamps)",
            "(:domain bulbs)",
            "line 1: this problem is for the domain `bulbs`",
        ),
        (
            "(and (lit b) (not (lit mains)))",
            "(lit b) (lit a)",
            "line 4: the goal must be one formula",
        ),
    ] {
        let refusal = task(&DOMAIN.replace(old, new), &PROBLEM.replace(old, new)).err();
        assert!(
            refusal
                .as_ref()
                .is_some_and(|refusal| refusal.starts_with(cause)),
            "{new}: {refusal:?}"
        );
    }
    assert!(
        task(PROBLEM, DOMAIN)
            .err()
            .unwrap()
            .contains("Give the domain first")
    );
    assert!(
        task(&"(".repeat(100_000), PROBLEM)
            .err()
            .unwrap()
            .contains("nested")
    );
}

#[test]
fn a_task_that_grounds_to_too_much_is_refused() {
    let objects = String::from_iter((0..60).map(|number| format!("o{number} ")));
    let problem = format!("(define (problem p) (:objects {objects}) (:goal (done)))");
    for (precondition, cause) in [
        ("()", "500,000 actions"),
        ("(not (= ?a ?a))", "100 million steps"),
    ] {
        let action = format!(
            "(:action a :parameters (?a ?b ?c ?d ?e ?f) :precondition {precondition} :effect (done))"
        );
        let refusal = ground(
            &format!("(define (domain d) (:predicates (done)) {action})"),
            &problem,
        );
        assert!(refusal.err().unwrap().contains(cause));
    }
}

/// How many states can be reached, and the length of a shortest plan.
fn explored<S: Ord + Clone>(
    start: S,
    moves: impl Fn(&S) -> Vec<S>,
    is_goal: impl Fn(&S) -> bool,
) -> (usize, Option<usize>) {
    let (mut depths, mut open) = (BTreeMap::new(), VecDeque::from([(start, 0)]));
    while let Some((state, depth)) = open.pop_front() {
        if let Entry::Vacant(new) = depths.entry(state) {
            open.extend(moves(new.key()).into_iter().map(|next| (next, depth + 1)));
            new.insert(depth);
        }
    }
    let goals = depths.iter().filter(|(state, _)| is_goal(state));
    (depths.len(), goals.map(|(_, &depth)| depth).min())
}

/// By trying every action with every pair of objects in every state.
fn explored_as_written(task: &Task) -> (usize, Option<usize>) {
    let all = (0..task.domain.schemas.entries.len() * 4).map(|nth| Step {
        schema: nth / 4,
        arguments: vec![nth % 2, nth / 2 % 2],
    });
    let fits = |step: &Step| {
        (0..2).all(|parameter| task.fits(step.schema, parameter, step.arguments[parameter]))
    };
    let steps = Vec::from_iter(all.filter(fits));
    let moves = |state: &_| {
        let unmet = |step: &Step| {
            task.first_unmet(
                &task.schema(step.schema).preconditions,
                &step.arguments,
                state,
            )
        };
        let after = |step| {
            let mut next = Clone::clone(state);
            task.take(step, &mut next);
            next
        };
        steps
            .iter()
            .filter(|step| unmet(step).is_none())
            .map(after)
            .collect()
    };
    explored(task.start.clone(), moves, |state| {
        task.first_unmet(&task.goal, &[], state).is_none()
    })
}

fn explored_as_grounded(
    Grounded {
        strips,
        unreachable,
        ..
    }: &Grounded,
) -> (usize, Option<usize>) {
    let has = |state: &State, facts: &[usize]| facts.iter().all(|fact| state.contains(fact));
    let moves = |state: &State| {
        let possible = strips
            .actions
            .iter()
            .filter(|action| has(state, &action.preconditions));
        let kept = |deletes: &[usize]| {
            Vec::from_iter(state.iter().copied().filter(|fact| !deletes.contains(fact)))
        };
        possible
            .map(|action| State::from_iter([kept(&action.deletes), action.adds.clone()].concat()))
            .collect()
    };
    explored(strips.start.clone(), moves, |state| {
        unreachable.is_none() && has(state, &strips.goal)
    })
}

/// Up to `most` literals. Each of the `shapes` has `A` and `B` where a term belongs.
fn literals(
    shapes: &'static [&'static str],
    terms: &'static [&'static str],
    most: usize,
) -> impl Strategy<Value = String> {
    let literal = (select(shapes), select(terms), select(terms), 0..3).prop_map(
        |(shape, one, other, sign)| {
            let atom = shape.replace('A', one).replace('B', other);
            if sign == 0 {
                format!("(not {atom})")
            } else {
                atom
            }
        },
    );
    vec(literal, 0..=most).prop_map(|literals| literals.join(" "))
}

fn random_files() -> impl Strategy<Value = (String, String)> {
    const SHAPES: &[&str] = &["(p)", "(q A)", "(r A B)", "(fixed A B)", "(= A B)"];
    const TERMS: &[&str] = &["?x", "?y", "c"];
    let action = (
        select(&["small", "large", "object"][..]),
        literals(SHAPES, TERMS, 3),
        literals(&SHAPES[..3], TERMS, 4),
    );
    let start =
        literals(&SHAPES[..4], &["c", "o"], 1).prop_filter("true", |fact| !fact.contains("not"));
    (vec(action, 1..5), vec(start, 0..9), literals(SHAPES, &["c", "o"], 3)).prop_map(|(actions, start, goal)| {
        let written = |(number, (kind, needs, effects))| {
            format!("(:action a{number} :parameters (?x - {kind} ?y) :precondition (and {needs}) :effect (and {effects}))")
        };
        let actions = String::from_iter(actions.into_iter().enumerate().map(written));
        let names = "(:types small - large) (:constants c - small) (:predicates (p) (q ?a) (r ?a ?b) (fixed ?a ?b))";
        let problem = format!("(define (problem p) (:objects o - large) (:init {}) (:goal (and {goal})))", start.concat());
        (format!("(define (domain d) {names} {actions})"), problem)
    })
}

proptest! {
    #[test]
    fn grounding_keeps_every_state_and_the_shortest_plan((domain, problem) in random_files()) {
        let task = task(&domain, &problem).unwrap();
        prop_assert_eq!(explored_as_grounded(&task.ground().unwrap()), explored_as_written(&task));
    }

    #[test]
    fn case_spacing_and_comments_change_nothing(
        (domain, problem) in random_files(),
        space in select(&["\t", "\r\n", "\r", "\n\n", " ; a (comment\n", "\u{a0}"][..]),
    ) {
        let saved = |text: &str| text.to_uppercase().replace(' ', space);
        let plain = ground(&domain, &problem).unwrap().strips;
        prop_assert_eq!(ground(&saved(&domain), &saved(&problem)).unwrap().strips, plain);
    }

    #[test]
    fn a_damaged_file_is_read_or_refused_with_a_line(
        at in 0..DOMAIN.len() + PROBLEM.len(),
        lost in 0..9_usize,
        added in select(&["", "(", ")", "()", " - ", "?", "é", "(not)", "(= a)", "(either)", ":goal", "(:action)"][..]),
    ) {
        let mut files = [DOMAIN.to_owned(), PROBLEM.to_owned()];
        let (file, at) = at.checked_sub(DOMAIN.len()).map_or((0, at), |at| (1, at));
        files[file].replace_range(at..files[file].len().min(at + lost), added);
        if let Err(cause) = ground(&files[0], &files[1]) {
            prop_assert!(cause.starts_with("line ") || cause.contains(":goal"), "{}", cause);
        }
    }
}
