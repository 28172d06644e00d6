use super::{accepts, faults};
use crate::ac3::Ac3;
use crate::network::{Constraint, Domain, Method, Network, RELATIONS};
use crate::question::{Mistake, Question};
use crate::rules::Rng;

/// X < Y < Z, each with the values from 1 to `largest`.
fn chain(largest: u32) -> Ac3 {
    let less = |ends| Constraint {
        ends,
        relation: RELATIONS[0],
    };
    let network = Network {
        domains: vec![(1..=largest).collect(); 3],
        constraints: vec![less([0, 1]), less([1, 2])],
    };
    Ac3 { network }
}

#[test]
fn domains_are_read_in_any_order_and_form() {
    assert_eq!(chain(4).solution().answers, ["X 1 2, Y 2 3, Z 3 4"]);
    accepts(
        &chain(4),
        &[
            "x12y23z34",
            "D(Z) = {4, 3}; D(Y) = {2, 3}; D(X) = {1, 2}",
            "X is 1 and 2, Y in [2,3], Z: 3 4",
        ],
    );
    for unclear in [
        "1 2, 2 3, 3 4",
        "X 1 2, Y 2 3",
        "X 1, X 2, Y 2 3, Z 3 4",
        "X 1-2, Y 2-3, Z 3-4",
        "W 1",
    ] {
        let marked = chain(4).mark(unclear);
        assert!(matches!(marked, Err(Mistake::Unreadable(_))), "{unclear}");
    }
}

#[test]
fn an_empty_domain_may_be_named_or_not() {
    assert_eq!(chain(2).solution().answers, ["empty"]);
    accepts(
        &chain(2),
        &[
            "Empty",
            "the domain of Y becomes empty",
            "X = {1}, Y = {}, Z = {1, 2}",
            "Y ∅",
            "no solution",
        ],
    );
    for unclear in [
        "Y",
        "not empty",
        "no domain is empty",
        "X 1, Y 2, Z 2, or empty",
    ] {
        let marked = chain(2).mark(unclear);
        assert!(matches!(marked, Err(Mistake::Unreadable(_))), "{unclear}");
    }
    faults(&chain(2), &[("X 1, Y 2, Z 2", "removes 2 from Y")]);
}

#[test]
fn wrong_domains_are_told_their_first_bad_value_and_their_method() {
    faults(
        &chain(4),
        &[
            (
                "X 1 2 3, Y 2 3, Z 3 4",
                "In pass 2, the arc X -> Y removes 3 from X. By then Y has only 2 3, so X < Y cannot hold with X = 3. Yours are the domains after one pass",
            ),
            ("X 1 2, Y 1 2 3, Z 1 2 3 4", "only the left variable"),
            ("X 1 2, Y 2, Z 3 4", "3 stays in the domain of Y"),
            ("X 1 2, Y 3, Z 3 4", "X = 1 for X < Y, and Z = 3 for Y < Z."),
            ("X 1 2 9, Y 2 3, Z 3 4", "9 was never in the domain of X"),
            ("empty", "No domain becomes empty"),
        ],
    );
}

/// Whether each value in `domains` has support, by the definition.
fn is_arc_consistent(network: &Network, domains: &[Domain]) -> bool {
    network.constraints.iter().all(|constraint| {
        let [left, right] = constraint.ends.map(|end| &domains[end]);
        let holds = |one: &u32, other: &u32| constraint.relation.1.contains(&one.cmp(other));
        left.iter()
            .all(|one| right.iter().any(|other| holds(one, other)))
            && right
                .iter()
                .all(|other| left.iter().any(|one| holds(one, other)))
    })
}

/// Every way of keeping a part of each domain, with no part empty.
fn parts(domains: &[Domain]) -> Vec<Vec<Domain>> {
    let Some((last, others)) = domains.split_last() else {
        return vec![Vec::new()];
    };
    let part = |bits: u32| {
        let kept = last
            .iter()
            .enumerate()
            .filter(|(nth, _)| bits >> nth & 1 == 1);
        Domain::from_iter(kept.map(|(_, &value)| value))
    };
    let longer = |start: Vec<Domain>| {
        (1..1 << last.len()).map(move |bits| [&start[..], &[part(bits)]].concat())
    };
    parts(others).into_iter().flat_map(longer).collect()
}

#[test]
fn the_answer_is_the_largest_consistent_part_and_one_pass_never_gives_it() {
    let (mut rng, mut emptied) = (Rng::new("test", None), 0);
    for _ in 0..24 {
        let network = Ac3::random(&mut rng, 3).network;
        let consistent = parts(&network.domains)
            .into_iter()
            .filter(|it| is_arc_consistent(&network, it));
        let largest =
            consistent.max_by_key(|domains| domains.iter().map(Domain::len).sum::<usize>());
        assert_eq!(network.outcome(Method::Complete), largest);
        assert_ne!(network.outcome(Method::OnePass), largest);
        emptied += usize::from(largest.is_none());
    }
    assert!((1..12).contains(&emptied), "{emptied}");
}
