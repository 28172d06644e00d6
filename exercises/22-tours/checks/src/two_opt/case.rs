//! One tour, put to `two_opt`.

use super::diagnose::{self, REPORT_WITHOUT_MOVE};
use super::moves::{Change, left_in};
use crate::map::Map;
use crate::{Judged, picture, tour};
use judge::picture::Picture;
use judge::slips::BOUNDARY_MISHANDLED;
use judge::symptoms::{ILLEGAL_MOVE, MOVE_MISSING, VALUE_WRONG, WORK_REPEATED};
use judge::{
    Breach, Case, CheckContext, Diagnoses, Diagnosis, Mended, Outcome, Result, Smaller, require,
    words,
};
use signpost_runner::wire::encode;
use statespace::tour::City;

/// Feedback lists no more of the reported tours.
const MOST_REPORTS_SHOWN: usize = 8;

/// The tours that were reported, and the one that was returned unless the code was stopped.
pub(super) type Run = (Vec<Vec<City>>, Option<Vec<City>>);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Rules {
    /// What is returned is a local optimum, whatever was reported.
    Result,
    /// The reports are moves that shorten the tour, wherever they end.
    Moves,
    Everything,
}

#[derive(Clone)]
pub(super) struct Improving {
    pub(super) map: Map,
    pub(super) tour: Vec<City>,
    pub(super) rules: Rules,
}

impl Improving {
    fn budget(&self) -> usize {
        100 + 10 * self.map.count().pow(2)
    }

    /// Each reported tour, after the tour that came before it.
    pub(super) fn steps<'a>(
        &'a self,
        reports: &'a [Vec<City>],
    ) -> impl Iterator<Item = [&'a [City]; 2]> {
        let before = [&self.tour].into_iter().chain(reports);
        before
            .zip(reports)
            .map(|(before, after)| [&before[..], after])
    }

    fn judge_step(&self, [before, after]: [&[City]; 2]) -> Judged {
        tour::judge(after, self.map.count())?;
        let change =
            Change::between(&self.map, before, after).expect("both were judged to be tours");
        let step = || format!("From {} to {}", words::list(before), words::list(after));
        require(
            change.new_edges <= 2,
            "Each reported tour is one 2-opt move from the tour before it.",
            || {
                format!(
                    "{}, {} edges change. A move changes 2.",
                    step(),
                    change.new_edges
                )
            },
        )?;
        require(
            change.length.is_lt(),
            "Each move makes the tour shorter.",
            || {
                let [old, new] = [before, after].map(|tour| self.map.length(tour));
                format!("{}, the length goes from {old} to {new}.", step())
            },
        )
    }

    fn judge_steps(&self, reports: &[Vec<City>]) -> Judged {
        self.steps(reports)
            .try_for_each(|step| self.judge_step(step))
    }

    fn judge_last_report(&self, reports: &[Vec<City>], returned: &[City]) -> Judged {
        let last = reports.last().unwrap_or(&self.tour);
        let change = Change::between(&self.map, last, returned);
        require(
            change.is_some_and(|change| change.new_edges == 0),
            "Every move is reported, and the tour that is returned is the one after the last move.",
            || match reports {
                [] => "You report no move, but you return another tour than you were given.".into(),
                _ => format!("The last tour that you report is {}.", words::list(last)),
            },
        )
    }

    pub(super) fn judge_result(&self, returned: &[City]) -> Judged {
        tour::judge(returned, self.map.count())?;
        let [old, new] = [&self.tour[..], returned].map(|tour| self.map.length(tour));
        require(
            new <= old,
            "The tour that is returned is no longer than the one that was given.",
            || format!("Its length is {new}, and the old length was {old}."),
        )?;
        let Some(exchange) = left_in(&self.map, returned).next() else {
            return Ok(());
        };
        let show = |edges @ [[a, b], [c, d]]: [[City; 2]; 2]| {
            format!("{a}-{b} and {c}-{d} add up to {}", self.map.total(edges))
        };
        Err(Breach {
            promise: "No 2-opt move shortens the tour that is returned.",
            detail: format!(
                "Its edges {}, but {}.",
                show(exchange.removed),
                show(exchange.added)
            ),
        })
    }

    /// The run without the reports that repeat the list before them, if it has any. Code that reports
    /// before each move has one such report, and leaves out its last tour.
    fn without_idle_reports(&self, reports: &[Vec<City>], returned: &[City]) -> Mended<Run> {
        self.steps(reports)
            .find(|[before, after]| before == after)?;
        let mut tours = [
            std::slice::from_ref(&self.tour),
            reports,
            &[returned.to_vec()],
        ]
        .concat();
        tours.dedup();
        Some((
            (tours.split_off(1), Some(returned.to_vec())),
            REPORT_WITHOUT_MOVE,
        ))
    }
}

impl Case for Improving {
    type Answer = Run;

    fn input(&self) -> Vec<u8> {
        encode(&(self.map.sent(), self.tour.clone(), self.budget()))
    }

    fn judge(&self, (reports, returned): &Run) -> Judged {
        if self.rules != Rules::Result {
            self.judge_steps(reports)?;
        }
        require(
            reports.len() <= self.budget(),
            "The code ends within its limit on calls of `report`.",
            || format!("The limit here is {}.", self.budget()),
        )?;
        let returned = self.map.finished(returned)?;
        tour::judge(returned, self.map.count())?;
        if self.rules != Rules::Result {
            self.judge_last_report(reports, returned)?;
        }
        match self.rules {
            Rules::Moves => Ok(()),
            Rules::Result | Rules::Everything => self.judge_result(returned),
        }
    }

    fn show(&self) -> String {
        format!("{}\ntour = {}", self.map, words::list(&self.tour))
    }

    fn show_answer(&self, (reports, returned): &Run) -> String {
        let mut shown: Vec<String> = reports
            .iter()
            .take(MOST_REPORTS_SHOWN)
            .map(words::list)
            .collect();
        match reports.len() {
            0 => shown.push("nothing".into()),
            count if count > shown.len() => shown.push(format!("{} more", count - shown.len())),
            _ => {}
        }
        format!(
            "reported {}, and {}",
            shown.join(", then "),
            tour::show_returned(returned)
        )
    }

    /// Which local optimum is reached, and by which moves, is the code's own choice.
    fn pinned(&self, _: &Run) -> String {
        "a local optimum".into()
    }

    fn picture(&self, run: Option<&Run>) -> Option<Picture> {
        let draw = |tour: &[City]| picture::tour(&self.map, tour);
        let given = picture::given(&self.map)?.and("tour", draw(&self.tour));
        let Some((reports, returned)) = run else {
            return given.picture();
        };
        let wrong = self
            .steps(reports)
            .position(|step| self.judge_step(step).is_err());
        if wrong.is_some() && self.rules != Rules::Result {
            return given.listed(reports, wrong, |tour| draw(tour)).picture();
        }
        let with_move_left = |list: &Vec<City>| {
            let is_tour = tour::is_tour(list, self.map.count());
            match is_tour.then(|| left_in(&self.map, list).next()).flatten() {
                Some(left) => picture::marked(&self.map, list, &left.removed, &left.added),
                None => draw(list),
            }
        };
        given
            .returned(returned.as_ref().map(with_move_left))
            .picture()
    }

    fn size(&self) -> usize {
        self.map.count()
    }

    fn effort(&self) -> usize {
        self.map.count().pow(2)
    }

    fn smaller(&self) -> Smaller<'_, Self> {
        Box::new(self.map.smaller().map(|cut| Improving {
            tour: cut.tour(&self.tour),
            map: cut.map,
            rules: self.rules,
        }))
    }

    fn mend(&self, outcome: &Outcome<Run>) -> Mended<Run> {
        let (reports, returned) = outcome.as_ref().ok()?;
        let returned = returned.as_ref()?;
        let mut slip = None;
        let mut mend_ends =
            |list: &Vec<City>| match tour::mend_ends(list, self.map.count(), self.tour[0]) {
                Some((tour, found)) => {
                    slip = Some(found);
                    tour
                }
                None => list.clone(),
            };
        let reports: Vec<Vec<City>> = reports.iter().map(&mut mend_ends).collect();
        let returned = mend_ends(returned);
        self.without_idle_reports(&reports, &returned)
            .or_else(|| Some(((reports, Some(returned)), slip?)))
    }

    /// A tour of three cities has no move.
    fn boundary(&self) -> Option<&'static Diagnosis> {
        (self.map.count() <= 3).then_some(BOUNDARY_MISHANDLED)
    }

    fn is_idle(&self, (reports, returned): &Run) -> bool {
        let takes_no_work = |list: &Vec<City>| *list == self.tour || tour::ignores_distances(list);
        reports.iter().chain(returned).all(takes_no_work)
    }

    /// It begins with two real moves.
    fn is_near(&self, (reports, _): &Run) -> bool {
        reports
            .get(..2)
            .is_some_and(|first| self.judge_steps(first).is_ok())
    }

    fn symptom(&self, (reports, returned): &Run) -> Option<&'static Diagnosis> {
        if self.judge_steps(reports).is_err() {
            return Some(ILLEGAL_MOVE);
        }
        let Some(returned) = returned else {
            return Some(WORK_REPEATED);
        };
        let is_last_report = self.judge_last_report(reports, returned).is_ok();
        let otherwise = if is_last_report {
            MOVE_MISSING
        } else {
            VALUE_WRONG
        };
        tour::symptom(returned, self.map.count()).or(Some(otherwise))
    }

    fn diagnose(&self, outcome: &Outcome<Run>, ctx: &CheckContext<'_>) -> Result<Diagnoses> {
        diagnose::diagnose(self, outcome, ctx)
    }
}
