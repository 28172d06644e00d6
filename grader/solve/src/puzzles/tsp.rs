//! The travelling salesman. A tour is written with the file's numbers, and begins at its first city.

use crate::instance::{Checked, Entry, Finding, Instance, Request, decoded, ensure};
use crate::layout::grouped;
use crate::menu::Menu;
use crate::method::{Algorithm::*, Method};
use crate::options::Options;
use crate::read::{self, tsplib::Map};
use crate::recipes::own;
use cli::output;
use grader::{Error, Result};
use pages::progress::{Drawn, Tour};
use signpost_runner::wire::encode;
use signpost_solver::tour::Answer;
use statespace::Cost;
use statespace::tour::{Cities, City};
use std::path::PathBuf;

/// A proof is far out of reach before this, and one expansion already takes a second.
const MOST_CITIES_TO_PROVE: usize = 200;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// A TSPLIB file
    file: PathBuf,
}

impl Args {
    pub(super) fn request(&self, options: &Options) -> Result<Request> {
        let map = read::file(&self.file, read::tsplib::parse)?;
        if let Some(doubt) = map.doubt() {
            output::warn(&format!("{}: {doubt}", self.file.display()));
        }
        let mut methods = vec![
            Method::own(LinKernighan, own::TUNED_TOUR).optimal(false),
            Method::own(TwoOpt, own::TWO_OPT).optimal(false),
            Method::own(NearestNeighbour, own::NEAREST_NEIGHBOUR).optimal(false),
        ];
        let count = map.numbers.len();
        if count <= MOST_CITIES_TO_PROVE {
            methods.push(Method::own(BranchAndBound, own::BRANCH_AND_BOUND).optimal(true));
        } else if options.algorithm.contains(&BranchAndBound) {
            let cause = format!(
                "it has {count} cities, and the limit for {BranchAndBound} is {MOST_CITIES_TO_PROVE}"
            );
            return Err(Error::in_file(&self.file, cause));
        }
        let shared = encode(&map.metric);
        let menu = Menu::of(methods, &[LinKernighan, TwoOpt, NearestNeighbour]);
        Ok(Request::new(vec![Entry::new(map)], menu).sharing(shared))
    }
}

impl Map {
    /// The length of `tour`, if it is one.
    fn length(&self, tour: &[City]) -> Checked<Cost> {
        let mut is_visited = vec![false; self.numbers.len()];
        for &city in tour {
            let visited = is_visited
                .get_mut(city)
                .ok_or("it visits a city that does not exist")?;
            if std::mem::replace(visited, true) {
                return Err(format!("it visits city {} twice", self.numbers[city]));
            }
        }
        if let Some(missed) = is_visited.iter().position(|visited| !visited) {
            return Err(format!("it leaves out city {}", self.numbers[missed]));
        }
        let legs = tour.iter().zip(tour.iter().cycle().skip(1));
        Ok(legs
            .map(|(&from, &to)| self.metric.distance(from, to))
            .sum())
    }
}

impl Instance for Map {
    fn job(&self) -> Vec<u8> {
        Vec::new()
    }

    fn check(&self, answer: &[u8]) -> Checked {
        let Answer {
            mut tour,
            least_bound,
            ..
        } = decoded(answer)?;
        let length = self.length(&tour)?;
        let bound = least_bound.unwrap_or(length);
        let unproved = format!(
            "its tour has the length {length}, but it passed over a prefix with the bound {bound}, so a shorter tour may exist"
        );
        ensure(bound >= length, &unproved)?;
        let first = tour.iter().position(|&city| city == 0);
        tour.rotate_left(first.unwrap_or(0));
        let proof = if least_bound.is_some() {
            "proved"
        } else {
            "not proved"
        };
        Ok(Finding {
            solved: true,
            cost: Some(length.into()),
            tour: Some(tour.iter().map(|&city| self.numbers[city]).collect()),
            summary: Some(format!(
                "a tour of length {}, {proof} optimal",
                grouped(length)
            )),
            ..Finding::default()
        })
    }

    fn progress(&self, answer: &[u8]) -> Option<Drawn> {
        let Answer {
            tour, mut earlier, ..
        } = decoded(answer).unwrap_or_default();
        earlier.pop_if(|(_, last)| *last == tour);
        let numbered = earlier
            .into_iter()
            .map(|(number, tour)| (Some(number), tour));
        let drawn = |(number, cities): (_, Vec<City>)| {
            Some(Tour {
                number,
                length: self.length(&cities).ok()?,
                cities,
            })
        };
        Some(Drawn::Tours {
            name: self.name.clone(),
            numbers: self.numbers.clone(),
            places: self.places.clone(),
            tours: numbered.chain([(None, tour)]).filter_map(drawn).collect(),
        })
    }
}
