//! The methods that suit a puzzle, and the choice among them.

use crate::method::Algorithm::{self, *};
use crate::method::{Heuristic, Method, Pruning};
use crate::options::{Options, wrong_call};
use crate::recipes;
use grader::Result;
use grader::solve::SolverBuilder;
use std::fmt;

const SEARCHES: [Algorithm; 10] = [
    Dfs,
    Bfs,
    Dfid,
    Stack,
    Queue,
    PriorityQueue,
    UniformCost,
    BestFirst,
    Astar,
    Idastar,
];

/// The optimal searches for a puzzle that has no heuristic, fastest first.
pub(super) const BLIND_DEFAULTS: &[Algorithm] = &[Queue, UniformCost, Astar, Bfs, Dfid];

/// The same, where moves differ in cost.
pub(super) const WEIGHTED_DEFAULTS: &[Algorithm] = &[Astar, UniformCost, Idastar];

/// The same, where they do not and there is a heuristic.
pub(super) const INFORMED_DEFAULTS: &[Algorithm] =
    &[Patterns, Astar, Idastar, Queue, UniformCost, Bfs, Dfid];

/// What can be done with a puzzle.
#[derive(Default)]
pub(super) struct Menu {
    /// An expression for its `Problem`, if a path is the answer.
    pub(super) space: Option<&'static str>,
    /// Expressions for `h`, which may use `problem`. The best comes first.
    pub(super) heuristics: Vec<(Heuristic, &'static str)>,
    /// The solver that was written for this puzzle alone, with its recipe, if it has a `space` too.
    pub(super) own: Option<(Algorithm, &'static str)>,
    /// If it has no `space`, all its methods. For each algorithm the best comes first.
    pub(super) listed: Vec<Method>,
    /// What to try when no algorithm is named, best first.
    pub(super) defaults: &'static [Algorithm],
    /// Whether moves differ in cost.
    pub(super) is_weighted: bool,
    /// Whether the search must be the one behind Colburn's table.
    pub(super) table_rules: bool,
}

impl Menu {
    /// The menu of a puzzle that has one solver.
    pub(super) fn only(algorithm: Algorithm, recipe: &'static str) -> Menu {
        Menu::of(vec![Method::own(algorithm, recipe)], &[])
    }

    /// The menu of a puzzle that has no general search. Without `defaults`, any method will do.
    pub(super) fn of(listed: Vec<Method>, defaults: &'static [Algorithm]) -> Menu {
        Menu {
            listed,
            defaults,
            ..Menu::default()
        }
    }

    /// The best method that the options allow and that is written. If none is, the plainest, whose
    /// build will say what is missing.
    pub(super) fn choose(&self, options: &Options, builder: &SolverBuilder<'_>) -> Result<Method> {
        if options.algorithm.len() > 1 || options.heuristic.len() > 1 {
            return Err(wrong_call(
                "name one algorithm and one heuristic, or add --compare",
            ));
        }
        let usual = match (self.space, options.count, options.pruning) {
            (None, ..) if self.defaults.is_empty() || !options.heuristic.is_empty() => {
                self.offered()
            }
            (None, ..) => self.defaults.to_vec(),
            (_, true, _) => vec![Rings],
            (_, _, Some(_)) if self.is_weighted || !options.heuristic.is_empty() => {
                vec![PriorityQueue]
            }
            (_, _, Some(_)) => vec![Queue],
            _ => self.defaults.to_vec(),
        };
        let mut methods = self.methods(&usual, options)?;
        if self.table_rules && options.heuristic.is_empty() && !self.heuristics.is_empty() {
            // These rules keep duplicates, so with no estimate they soon fill the memory.
            methods.retain(|method| method.heuristic != Some(Heuristic::Zero));
        }
        // The last resorts: a search that lacks its estimate, and those that scan lists.
        methods.sort_by_key(|method| {
            method.heuristic == Some(Heuristic::Zero) || matches!(method.algorithm, Bfs | Dfid)
        });
        Ok(self.first_written(&methods, builder))
    }

    /// The first of `methods` that is written, or else the plainest.
    pub(super) fn first_written(&self, methods: &[Method], builder: &SolverBuilder<'_>) -> Method {
        let written = methods
            .iter()
            .find(|method| builder.unwritten(&method.recipe).is_none());
        let plainest = match self.space {
            Some(_) if !self.table_rules => methods.iter().find(|method| method.algorithm == Bfs),
            _ => methods.last(),
        };
        written.or(plainest).unwrap_or(&methods[0]).clone()
    }

    /// Every method that the options allow, from the least informed to the most.
    pub(super) fn all(&self, options: &Options) -> Result<Vec<Method>> {
        let mut usual = self.offered();
        usual.retain(|&algorithm| algorithm != PriorityQueue || options.pruning.is_some());
        let mut methods = self.methods(&usual, options)?;
        // With no estimate, the informed searches only repeat the blind ones.
        let is_unasked = |method: &Method| {
            method.heuristic == Some(Heuristic::Zero)
                && options.heuristic.is_empty()
                && !(self.heuristics.is_empty() && options.algorithm.contains(&method.algorithm))
                && !(self.heuristics.is_empty() && self.table_rules)
        };
        methods.retain(|method| !is_unasked(method));
        let groups = methods.chunk_by_mut(|one, next| one.algorithm == next.algorithm);
        groups.for_each(<[Method]>::reverse);
        Ok(methods)
    }

    fn offered(&self) -> Vec<Algorithm> {
        let searches = SEARCHES.into_iter().filter(|_| self.space.is_some());
        let listed = self.listed.iter().map(|method| method.algorithm);
        let mut offered =
            Vec::from_iter(searches.chain(self.own.map(|(own, _)| own)).chain(listed));
        offered.dedup();
        offered
    }

    /// The methods for the algorithms that are named, or else for the `usual` ones. Never empty.
    fn methods(&self, usual: &[Algorithm], options: &Options) -> Result<Vec<Method>> {
        let offered = self.offered();
        let algorithms = match &options.algorithm[..] {
            [] | [Astar] if self.table_rules => &[TableRules],
            _ if self.table_rules => {
                return Err(wrong_call(
                    "the table's rules fix the search, so leave out --algorithm",
                ));
            }
            [] => usual,
            named => refuse_others(named, &offered, "algorithm")?,
        };
        let methods = match self.space {
            Some(space) => self.searches(space, algorithms, options)?,
            None => self.among_listed(algorithms, options)?,
        };
        if methods.is_empty() {
            return Err(wrong_call(format!(
                "{} takes no --heuristic",
                algorithms[0]
            )));
        }
        if options.pruning.is_some() && !methods.iter().any(|method| method.algorithm.is_one_loop())
        {
            return Err(wrong_call(
                "--pruning is only for stack, queue and priority_queue",
            ));
        }
        Ok(methods)
    }

    fn among_listed(&self, algorithms: &[Algorithm], options: &Options) -> Result<Vec<Method>> {
        let mut methods = Vec::new();
        for &algorithm in algorithms {
            let its_own = self
                .listed
                .iter()
                .filter(|method| method.algorithm == algorithm);
            methods.extend(its_own.map(|method| Method {
                is_count: options.count,
                ..method.clone()
            }));
        }
        let known = Vec::from_iter(methods.iter().filter_map(|method| method.heuristic));
        if !known.is_empty() {
            refuse_others(&options.heuristic, &known, "heuristic")?;
        }
        let is_named = |method: &Method| {
            method
                .heuristic
                .is_some_and(|name| options.heuristic.contains(&name))
        };
        methods.retain(|method| options.heuristic.is_empty() || is_named(method));
        Ok(methods)
    }

    fn searches(
        &self,
        space: &str,
        algorithms: &[Algorithm],
        options: &Options,
    ) -> Result<Vec<Method>> {
        let mut estimates = self.heuristics.clone();
        estimates.push((Heuristic::Zero, recipes::h::ZERO));
        if !options.heuristic.is_empty() {
            let known: Vec<Heuristic> = estimates.iter().map(|(name, _)| *name).collect();
            refuse_others(&options.heuristic, &known, "heuristic")?;
            estimates.retain(|(name, _)| options.heuristic.contains(name));
        }

        let mut methods = Vec::new();
        for &algorithm in algorithms {
            if algorithm.is_informed() {
                let with = |estimate| self.method(space, algorithm, Some(estimate), options);
                methods.extend(estimates.iter().filter_map(with));
            } else if options.heuristic.is_empty() || options.algorithm.len() > 1 {
                methods.extend(self.method(space, algorithm, None, options));
            }
        }
        Ok(methods)
    }

    fn method(
        &self,
        space: &str,
        algorithm: Algorithm,
        estimate: Option<&(Heuristic, &'static str)>,
        options: &Options,
    ) -> Option<Method> {
        let usual = algorithm.usual_pruning();
        let pruning = usual.map(|usual| options.pruning.unwrap_or(usual));
        let recipe = match self.own {
            Some((own, recipe)) if own == algorithm => recipe.to_owned(),
            _ if algorithm == Patterns => return None,
            _ => recipes::search(algorithm, pruning, space, estimate.map(|&(_, h)| h)),
        };
        let optimal = match algorithm {
            Dfs | Stack | BestFirst | Backtracking => false,
            Bfs | Dfid | Queue => !self.is_weighted,
            PriorityQueue => pruning != Some(Pruning::OpenAndClosed),
            _ => true,
        };
        Some(Method {
            algorithm,
            heuristic: estimate.map(|(name, _)| *name),
            pruning,
            optimal: (algorithm != Rings).then_some(optimal),
            is_count: options.count,
            recipe,
        })
    }
}

/// `named`, if all of them are among those `known`.
fn refuse_others<'a, T: PartialEq + fmt::Display>(
    named: &'a [T],
    known: &[T],
    kind: &str,
) -> Result<&'a [T]> {
    let Some(stranger) = named.iter().find(|name| !known.contains(name)) else {
        return Ok(named);
    };
    let known: Vec<String> = known.iter().map(T::to_string).collect();
    Err(wrong_call(format!(
        "the {kind} {stranger} does not apply here. Choose from: {}",
        known.join(", ")
    )))
}
