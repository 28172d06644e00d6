//! Takes a download through grading to its published results.

use crate::basis::Standard;
use crate::download::{Download, HandIn};
use crate::marking::{Effort, Marker};
use crate::papers::Register;
use crate::results::{self, FORMAT, Results, Run};
use crate::{Papers, Shard, Site, Summary, publish};
use grader::course::Exercise;
use grader::{Error, Grader, Result};
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;
use std::thread;

/// As much as a main thread has, so that a batch can read whatever `score` can.
const STACK_BYTES: usize = 8 << 20;

/// A class to grade.
pub struct Batch {
    /// The download, or a folder.
    pub input: PathBuf,
    /// The results folder.
    pub out: PathBuf,
    /// Exercises and assignments. None at all means the whole course.
    pub only: Vec<String>,
    /// By default the one that is kept in `out`, or else a new one.
    pub seed: Option<u64>,
    /// How many students are graded at once.
    pub jobs: NonZeroUsize,
    /// By default the whole class.
    pub shard: Option<Shard>,
    /// By default it is told from the names in the download.
    pub site: Option<Site>,
    /// Those that are not given are as in the last run.
    pub papers: Papers,
}

/// How far a batch has come, in students.
#[derive(Clone, Copy, Debug, Default)]
pub struct Progress {
    /// Those of this shard.
    pub total: usize,
    /// Those whose turn is over.
    pub done: usize,
    /// Those of them whose code had to be run.
    pub graded: usize,
}

impl Batch {
    /// Grades whatever has no current result in `out`, and writes the results.
    ///
    /// # Errors
    ///
    /// If the download or a paper is unusable, which is found before any grading, or `out` cannot be
    /// written. Nothing in a student's upload is an error.
    pub fn run(&self, grader: &Grader, tell: &mut dyn FnMut(Progress)) -> Result<Summary> {
        let course = grader.course();
        let exercises = course.select(&self.only)?;
        if self
            .input
            .canonicalize()
            .is_ok_and(|input| self.out.canonicalize().is_ok_and(|out| out == input))
        {
            return Err(Error::Input(
                "--out must not be the folder of submissions itself".into(),
            ));
        }
        let download = Download::open(&self.input, self.site, course, &self.out)?;
        let ids: Vec<&str> = download
            .hand_ins
            .iter()
            .map(|hand_in| hand_in.student.id.as_str())
            .collect();
        let mut turns: Vec<_> = results::stems(&ids)
            .into_iter()
            .zip(&download.hand_ins)
            .collect();

        let results = Results::claim(&self.out)?;
        let seed = results.keep_seed(self.seed)?;
        let points = |exercise: &&Exercise| (exercise.id.clone(), exercise.max_score());
        let mut run = Run {
            format: FORMAT,
            finished: false,
            seed,
            shard: self.shard.unwrap_or(Shard::WHOLE),
            site: download.site,
            papers: self.papers.or(results.run()?.map(|run| run.papers))?,
            exercises: exercises.iter().map(points).collect(),
            standards: Standard::of_each(&exercises, grader, seed),
            strays: download.strays.clone(),
            students: turns
                .iter()
                .map(|(stem, hand_in)| (stem.clone(), hand_in.student.clone()))
                .collect(),
        };
        let register = Register::read(&run, course)?;
        results.write_run(&run)?;

        turns.retain(|(_, hand_in)| run.shard.holds(&hand_in.student.id));
        self.take_turns(
            &Marker::new(grader, &download, &results, &run),
            &turns,
            tell,
        )?;
        run.finished = true;
        results.write_run(&run)?;
        publish::publish(&results, &run, register)
    }

    fn take_turns(
        &self,
        marker: &Marker<'_>,
        turns: &[(String, &HandIn)],
        tell: &mut dyn FnMut(Progress),
    ) -> Result<()> {
        let next = AtomicUsize::new(0);
        let work = |finished: &mpsc::Sender<Result<Effort>>| {
            while let Some((stem, hand_in)) = turns.get(next.fetch_add(1, Ordering::Relaxed)) {
                if finished.send(marker.mark(hand_in, stem)).is_err() {
                    return;
                }
            }
        };
        // A pool of one thread for each job keeps the grader's own parallel loops inside that job. In a
        // shared pool, a thread that waits for one student would take up another, without bound.
        let pool = |_| {
            rayon::ThreadPoolBuilder::new()
                .num_threads(1)
                .stack_size(STACK_BYTES)
                .build()
        };
        let pools: std::result::Result<Vec<_>, _> =
            (0..self.jobs.get().min(turns.len())).map(pool).collect();
        let pools = pools.map_err(Error::cannot("start the jobs"))?;

        thread::scope(|scope| {
            let (finished, efforts) = mpsc::channel();
            for pool in &pools {
                let (finished, work) = (finished.clone(), &work);
                scope.spawn(move || pool.install(|| work(&finished)));
            }
            drop(finished);
            let mut progress = Progress {
                total: turns.len(),
                ..Progress::default()
            };
            tell(progress);
            // Returning early closes the channel, which stops the jobs.
            for effort in efforts {
                progress.graded += usize::from(effort? == Effort::Graded);
                progress.done += 1;
                tell(progress);
            }
            Ok(())
        })
    }
}
