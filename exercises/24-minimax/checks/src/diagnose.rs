//! From a failed run to the mistake behind it.

use crate::case::{GameCase, Source};
use crate::contrasts::{self, Contrast};
use crate::diagnoses::*;
use crate::families::{Turns, both_ways, bushy};
use crate::glue::Run;
use crate::rules::{Rules, Violation};
use crate::tree::GameTree;
use judge::evidence::{Panel, panicked_with};
use judge::symptoms::VALUE_WRONG;
use judge::{Case, CheckContext, Diagnosis, Outcome, Result, Rng, first_fitting};

type Cause = Result<Option<&'static Diagnosis>>;

/// A game of tic-tac-toe with a larger tree is not copied out for a probe.
const LARGEST_UNFOLDED: usize = 10_000;

pub(super) fn symptom(case: &GameCase, run: &Run) -> Option<&'static Diagnosis> {
    let is_unproved = || case.rules >= Rules::Value && case.graph.doubt(&run.reads).is_some();
    Some(match case.violation(run)? {
        Violation::Unfinished(_) => SCORE_OF_UNFINISHED,
        Violation::NonMove(..) => WEIGHT_OF_NON_MOVE,
        Violation::OverBudget => SEARCH_RUNS_ON,
        Violation::WrongValue if !is_unproved() => VALUE_WRONG,
        Violation::WrongValue | Violation::Unproved(_) => LEAF_SKIPPED,
        Violation::NoMove => MOVE_NOT_RETURNED,
        Violation::NotAChild(_) => MOVE_NOT_A_CHILD,
        Violation::WorseMove(_) => MOVE_NOT_BEST,
        Violation::NotCut(_) => LEAF_NOT_CUT,
    })
}

pub(super) fn cause(case: &GameCase, outcome: &Outcome<Run>, ctx: &CheckContext<'_>) -> Cause {
    if panicked_with(outcome, "negate with overflow") {
        return Ok(Some(INFINITY_NEGATED));
    }
    if is_right_as_a_tree(case, ctx)? {
        return Ok(Some(TRANSPOSITION_MISHANDLED));
    }
    let Some(violation) = outcome.as_ref().ok().and_then(|run| case.violation(run)) else {
        return Ok(None);
    };
    let value_rules = match case.rules {
        Rules::Expectation => Rules::Expectation,
        _ => Rules::Value,
    };
    match violation {
        Violation::OverBudget => {
            let small = GameCase::of_tree(GameTree::written("[[4, 9], [2, 6]]"), value_rules);
            Ok(ctx.passes(&small)?.then_some(VALUE_RECOMPUTED))
        }
        Violation::WrongValue | Violation::Unproved(_) => {
            let mut contrasts = contrasts::of_values();
            if value_rules == Rules::Expectation {
                contrasts.extend(contrasts::of_chance());
            }
            first_shown(contrasts, value_rules, ctx)
        }
        Violation::NoMove | Violation::WorseMove(_) => {
            first_shown(contrasts::of_moves(), Rules::Move, ctx)
        }
        Violation::NotCut(_) => missing_cut(ctx),
        // Their symptoms are causes already.
        Violation::Unfinished(_) | Violation::NonMove(..) | Violation::NotAChild(_) => Ok(None),
    }
}

/// Whether the code gets a game of tic-tac-toe right once no state in it has two parents.
fn is_right_as_a_tree(case: &GameCase, ctx: &CheckContext<'_>) -> Result<bool> {
    let has_transpositions = matches!(case.source, Source::TicTacToe(..))
        && (case.graph.len() + 1..LARGEST_UNFOLDED).contains(&case.graph.tree_size());
    let as_tree = || GameCase::of_tree(GameTree::unfolded(&case.graph, 0), case.rules);
    Ok(has_transpositions && ctx.passes(&as_tree())?)
}

fn first_shown(contrasts: Vec<Contrast>, rules: Rules, ctx: &CheckContext<'_>) -> Cause {
    for contrast in contrasts {
        if contrast.is_shown(rules, ctx)? {
            return Ok(Some(contrast.diagnosis));
        }
    }
    Ok(None)
}

/// Why code reads too many leaves, from the kinds of cut that it makes and those that it misses.
fn missing_cut(ctx: &CheckContext<'_>) -> Cause {
    let ask = |trees: Vec<GameTree>| {
        let case = |tree| GameCase::of_tree(tree, Rules::Cuts);
        Panel::ask(ctx, trees.into_iter().map(case).collect())
    };
    let ask_anywhere = |texts: &[&str]| {
        let trees = texts.iter().map(|text| GameTree::written(text));
        ask(both_ways(
            trees.flat_map(|tree| [tree.clone(), tree.buried()]),
        ))
    };
    let simple = || GameTree::written("[3, [2, 1]]");
    let at_root = ask(both_ways([simple()]))?;
    let of_min = ask(vec![simple().buried()])?;
    let of_max = ask(vec![simple().buried().mirrored()])?;
    let cuts_deep = of_min.all_right() && of_max.all_right();
    let cuts_simply = cuts_deep && at_root.all_right();
    let cuts_only = |one: &Panel<_>, other: &Panel<_>| one.all_right() && other.all(reads_all);

    // Any rule for cutting, right or wrong, cuts something in one of these.
    let varied = ask(bushy(&mut Rng::new("any cut", None), Turns::Alternating))?;
    let flat = ask_anywhere(&["[4, 9, 2, 6]"])?;
    let ties = ask_anywhere(&["[3, [3, 1]]"])?;
    let old_bounds = ask_anywhere(&["[5, [[[3, 9]]]]", "[5, [[1, [3, 9]]]]", "[3, 1, [2, 0]]"])?;
    let never_cuts = [&varied, &at_root, &of_min, &of_max].map(|panel| panel.all(reads_all));
    Ok(first_fitting([
        (never_cuts == [true; 4], NO_CUTS),
        (flat.any(|_, run| !run.reads.is_sorted()), MOVES_REORDERED),
        (
            cuts_only(&of_min, &of_max) || cuts_only(&of_max, &of_min),
            ONE_PLAYER_CUTS,
        ),
        (cuts_deep && at_root.any(reads_all), ROOT_WINDOW_FRESH),
        (cuts_simply && ties.any(reads_all), NO_CUT_ON_TIE),
        (cuts_simply && old_bounds.any(reads_all), BOUND_LOST),
    ]))
}

/// Whether the run has the right value, and has read every leaf to get it.
fn reads_all(case: &GameCase, run: &Run) -> bool {
    case.is_near(run) && run.reads.len() == case.graph.leaves().count()
}
