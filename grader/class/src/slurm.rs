//! The scripts of a Slurm job array that grades the shards and merges them.

use crate::results::Results;
use grader::Result;
use std::num::{NonZeroU16, NonZeroUsize};
use std::path::{Path, PathBuf};

const SUBMIT: &str = include_str!("../templates/submit.sh");
const GRADE: &str = include_str!("../templates/grade.sbatch");
const MERGE: &str = include_str!("../templates/merge.sbatch");

/// What the jobs run. Every node must see these paths.
pub struct JobArray {
    /// Where they run it.
    pub folder: String,
    /// The `signpost` program.
    pub program: String,
    /// The arguments of `batch`, apart from `--out`, `--shard`, `--jobs` and `--seed`.
    pub batch: Vec<String>,
    /// The arguments of `merge`, apart from the shards.
    pub merge: Vec<String>,
    /// The size of the array.
    pub shards: NonZeroU16,
    /// The processors for each shard.
    pub jobs: NonZeroUsize,
}

impl JobArray {
    /// Writes the scripts to `out/slurm`, and gives the one to run.
    ///
    /// # Errors
    ///
    /// If `out` cannot be written.
    pub fn write(&self, out: &Path, seed: Option<u64>) -> Result<PathBuf> {
        let results = Results::claim(out)?;
        let seed = results.keep_seed(seed)?;
        // Each shard finds the seed in its folder. On a command line, all of a node's users could read it.
        for number in 1..=self.shards.get() {
            Results::claim(&results.path(&format!("slurm/shard-{number}")))?
                .keep_seed(Some(seed))?;
        }
        for (name, template) in [
            ("grade.sbatch", GRADE),
            ("merge.sbatch", MERGE),
            ("submit.sh", SUBMIT),
        ] {
            results.write(&format!("slurm/{name}"), self.fill(template).as_bytes())?;
        }
        Ok(results.path("slurm/submit.sh"))
    }

    /// In one pass, so that a path that looks like a blank is left alone.
    fn fill(&self, template: &str) -> String {
        let words = |words: &[String]| {
            words
                .iter()
                .map(|word| quoted(word))
                .collect::<Vec<_>>()
                .join(" ")
        };
        let blanks = [
            ("@FOLDER@", quoted(&self.folder)),
            ("@PROGRAM@", quoted(&self.program)),
            ("@BATCH@", words(&self.batch)),
            ("@MERGE@", words(&self.merge)),
            ("@SHARDS@", self.shards.to_string()),
            ("@JOBS@", self.jobs.to_string()),
        ];
        let (mut script, mut rest) = (String::new(), template);
        while let Some((start, (blank, text))) = blanks
            .iter()
            .filter_map(|pair| Some((rest.find(pair.0)?, pair)))
            .min()
        {
            script += &rest[..start];
            script += text;
            rest = &rest[start + blank.len()..];
        }
        script + rest
    }
}

fn quoted(word: &str) -> String {
    format!("'{}'", word.replace('\'', r"'\''"))
}
