//! The problems that the tasks are given.

use crate::glue::Rule::{AtMost, Different, Equal, Greater, Less, NoAttack, OneOf};
use crate::glue::{Constraint, Problem, Rule};
use judge::Rng;
use statespace::csp::{Colouring, Csp, Queens, Value, Variable};

/// Values that are no use as indexes, and that code might take to mean "no value".
const ODD_VALUES: [Value; 6] = [Value::MIN, -1, 0, 64, 1000, Value::MAX];

pub(crate) fn queens(size: usize) -> Problem {
    let queens = Queens::new(size);
    let constraint = |(left, right)| (left, NoAttack((right - left) as u32), right).into();
    Problem {
        domains: queens.domains(),
        constraints: queens.constraints().into_iter().map(constraint).collect(),
    }
}

pub(crate) fn colouring(graph: &Colouring) -> Problem {
    let constraint = |&(one, other): &(Variable, Variable)| (one, Different, other).into();
    Problem {
        domains: graph.domains(),
        constraints: graph.edges.iter().map(constraint).collect(),
    }
}

pub(crate) fn australia(colours: Value) -> Problem {
    colouring(&Colouring::australia(colours))
}

/// Every two vertices are joined, and there is one colour too few. It is arc consistent.
pub(crate) fn clique(vertices: usize) -> Problem {
    colouring(&Colouring {
        vertices,
        edges: Queens::new(vertices).constraints(),
        colours: vertices as Value - 1,
    })
}

/// The Grötzsch graph has no triangle, and still needs four colours.
fn groetzsch(colours: Value) -> Problem {
    let edges = |nth: usize| {
        let [next, last] = [(nth + 1) % 5, (nth + 4) % 5];
        [(nth, next), (5 + nth, next), (5 + nth, last), (10, 5 + nth)]
    };
    colouring(&Colouring {
        vertices: 11,
        edges: (0..5).flat_map(edges).collect(),
        colours,
    })
}

/// x0, x1 and so on have the values from 0, and `rule` holds between each and the next.
pub(crate) fn chain(variables: usize, values: Value, rule: Rule) -> Problem {
    let link = |next| (next - 1, rule.clone(), next).into();
    Problem {
        domains: vec![(0..values).collect(); variables],
        constraints: (1..variables).map(link).collect(),
    }
}

/// Equal variables, of which one end lacks a value. The loss has to travel to the other end.
pub(crate) fn domino_chain(rng: &mut Rng, variables: usize) -> Problem {
    let problem = chain(variables, 4, Equal).without_value(0, rng.below(4) as Value);
    shuffled(rng, &problem)
}

/// Two constraints on one pair. Either can be kept, but not both.
pub(crate) fn equal_and_less() -> Problem {
    Problem::new(&[&[0, 1, 2], &[0, 1, 2]], &[(0, Equal, 1), (0, Less, 1)])
}

/// The same problem with its variables, values and constraints in another order, and with some
/// constraints written from the other side.
fn shuffled(rng: &mut Rng, problem: &Problem) -> Problem {
    let problem = problem.restricted_to(&rng.shuffled(0..problem.variables()));
    let mut constraints = rng.shuffled(problem.constraints);
    for it in constraints.iter_mut().filter(|_| rng.one_in(2)) {
        it.rule = match &it.rule {
            Less => Greater,
            Greater => Less,
            Equal | Different | NoAttack(_) => it.rule.clone(),
            AtMost | OneOf(_) => continue,
        };
        (it.first, it.second) = (it.second, it.first);
    }
    let domains = problem.domains.into_iter();
    Problem {
        domains: domains.map(|domain| rng.shuffled(domain)).collect(),
        constraints,
    }
}

/// From 1 to 4 values for each variable, in any order.
fn random_domains(rng: &mut Rng, variables: usize) -> Vec<Vec<Value>> {
    let pool: &[Value] = match rng.one_in(4) {
        true => &ODD_VALUES,
        false => &[0, 1, 2, 3, 4],
    };
    let domain = |_| {
        let count = *rng.pick(&[1, 2, 2, 3, 3, 3, 4, 4]);
        rng.shuffled(pool.iter().copied())[..count].to_vec()
    };
    (0..variables).map(domain).collect()
}

/// A constraint on two of the variables of `problem`, which often have one already.
fn random_constraint(rng: &mut Rng, problem: &Problem) -> Constraint {
    let mut pair = rng.shuffled(0..problem.variables());
    if !problem.constraints.is_empty() && rng.one_in(6) {
        let earlier = rng.pick(&problem.constraints);
        pair = rng.shuffled([earlier.first, earlier.second]);
    }
    let (first, second) = (pair[0], pair[1]);
    let rule = if rng.one_in(4) {
        let mut pairs = all_pairs(problem, first, second);
        pairs.retain(|_| !rng.one_in(3));
        OneOf(pairs)
    } else {
        let rules = [Less, AtMost, Greater, Equal, Different, Different];
        rng.pick(&rules).clone()
    };
    (first, rule, second).into()
}

/// Each value of `first` with each value of `second`.
pub(crate) fn all_pairs(
    problem: &Problem,
    first: Variable,
    second: Variable,
) -> Vec<(Value, Value)> {
    let seconds = &problem.domains[second];
    let pairs = |&value: &Value| seconds.iter().map(move |&partner| (value, partner));
    problem.domains[first].iter().flat_map(pairs).collect()
}

/// It has at least two variables. If `is_solvable`, the constraints are built round a solution.
pub(crate) fn random(rng: &mut Rng, variables: usize, is_solvable: bool) -> Problem {
    let mut problem = Problem {
        domains: random_domains(rng, variables),
        constraints: Vec::new(),
    };
    let solution = Vec::from_iter(problem.domains.iter().map(|domain| *rng.pick(domain)));
    let count = rng.between(variables - 1, variables * 3 / 2);
    while problem.constraints.len() < count {
        let it = random_constraint(rng, &problem);
        if !is_solvable || it.rule.allows(solution[it.first], solution[it.second]) {
            problem.constraints.push(it);
        }
    }
    problem
}

/// `each` random problems of every size from 2 to 7 variables, and then some that make a search
/// go back a long way or a queue go round many times.
pub(crate) fn small(rng: &mut Rng, each: usize) -> Vec<Problem> {
    let mut problems = Vec::new();
    for variables in 2..=7 {
        problems.extend((0..each).map(|nth| random(rng, variables, nth % 3 > 0)));
    }
    let shaped = [
        equal_and_less(),
        chain(3, 3, Less),
        chain(6, 6, Less),
        domino_chain(rng, 7),
        clique(3),
        clique(4),
        queens(4),
        queens(6),
        australia(2),
        australia(3),
    ];
    for problem in shaped {
        problems.extend((0..each.div_ceil(10)).map(|_| shuffled(rng, &problem)));
        problems.push(problem);
    }
    problems
}

/// The small problems, and those at a boundary.
pub(crate) fn any_problem(rng: &mut Rng) -> Vec<Problem> {
    let mut problems = vec![
        Problem::new(&[&[7]], &[]),
        Problem::new(&[&[2, 1], &[5], &[1, 2]], &[]),
        Problem::new(&[], &[]),
        Problem::new(&[&[]], &[]),
        Problem::new(&[&[0, 1], &[0, 1], &[]], &[(0, Less, 1)]),
        Problem::new(&[&[0, 1], &[]], &[(0, Different, 1)]),
    ];
    problems.extend(small(rng, 40));
    problems
}

/// Problems with no solution, though no single constraint shows that.
pub(crate) fn hard_to_refute(rng: &mut Rng) -> Vec<Problem> {
    let shaped = [
        clique(3),
        queens(3),
        clique(4),
        chain(5, 4, Less),
        clique(5),
        australia(2),
        groetzsch(3),
    ];
    let copies = shaped.iter().flat_map(|problem| [problem; 3]);
    copies.map(|problem| shuffled(rng, problem)).collect()
}

pub(crate) fn large(rng: &mut Rng) -> Vec<Problem> {
    let mut problems = Vec::new();
    for size in [8, 12, 20] {
        // A queen with two rows to choose from gives AC-3 something to remove.
        let mut problem = queens(size);
        problem.domains[rng.below(size)].truncate(2);
        problems.push(shuffled(rng, &problem));
    }
    problems.extend([queens(20), groetzsch(3), groetzsch(4)]);
    problems.push(shuffled(rng, &chain(8, 30, Less)));
    problems.extend([15, 20, 30, 40].map(|variables| random(rng, variables, true)));
    problems.extend([chain(100, 2, Different), domino_chain(rng, 100)]);
    problems
}
