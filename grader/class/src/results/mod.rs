//! The results folder. Every file in it is replaced in one step, so a run may be killed at any moment.

mod record;
mod run;

pub(crate) use record::{Graded, Record, Status};
pub(crate) use run::{Run, stems};

use grader::{Error, Result};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::fs::{self, File, TryLockError};
use std::hash::{BuildHasher, RandomState};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

/// The version of the folder's layout, and of each JSON file in it.
pub(crate) const FORMAT: u32 = 1;

const RUN: &str = "run.json";
const SEED: &str = "seed";
const FOLDERS: [&str; 3] = ["reports", "feedback", "submissions"];

pub(crate) struct Results {
    root: PathBuf,
    /// Held while the folder is being written. The system lets go of it if the run is killed.
    _lock: Option<File>,
}

impl Results {
    /// The folder at `root`, for reading, with its run.
    pub(crate) fn finished(root: &Path) -> Result<(Results, Run)> {
        let results = Results {
            root: root.to_owned(),
            _lock: None,
        };
        match results.run()? {
            Some(run) if run.finished => Ok((results, run)),
            Some(_) => Err(Error::in_file(
                root,
                "its batch has not finished. Run that batch again",
            )),
            None => Err(Error::in_file(root, "it holds no results of `batch`")),
        }
    }

    /// The folder at `root`, for writing. It is made if need be.
    pub(crate) fn claim(root: &Path) -> Result<Results> {
        let mut ours = FOLDERS
            .into_iter()
            .chain(["grades.csv", crate::CLASS_REPORT]);
        if let Some(name) = ours.find(|name| root.join(name).exists())
            && !root.join(RUN).exists()
        {
            let cause = format!(
                "it holds `{name}`, which `batch` did not write. Choose another folder for --out"
            );
            return Err(Error::in_file(root, cause));
        }
        let lock = fs::create_dir_all(root).and_then(|()| File::create(root.join(".lock")));
        let lock =
            lock.map_err(|cause| Error::in_file(root, format_args!("cannot be written: {cause}")))?;
        // Some clusters' file systems have no locks, and that is no reason to stop.
        if let Err(TryLockError::WouldBlock) = lock.try_lock() {
            return Err(Error::in_file(
                root,
                "another batch is writing here. Wait for it, or stop it",
            ));
        }
        let results = Results {
            root: root.to_owned(),
            _lock: Some(lock),
        };
        if results.run()?.is_some() {
            results.sweep();
        }
        Ok(results)
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.root.join(name)
    }

    pub(crate) fn run(&self) -> Result<Option<Run>> {
        self.read_json(RUN)
    }

    pub(crate) fn write_run(&self, run: &Run) -> Result<()> {
        self.write_json(RUN, run)
    }

    /// `chosen`, or else the seed that is kept here, or else a new one. It is kept from now on.
    pub(crate) fn keep_seed(&self, chosen: Option<u64>) -> Result<u64> {
        let seed = match (chosen, self.read(SEED)?, self.run()?) {
            (Some(seed), ..) => seed,
            (None, Some(bytes), _) => {
                let kept = String::from_utf8_lossy(&bytes).trim().parse();
                kept.map_err(|_| Error::in_file(&self.path(SEED), "expected a whole number"))?
            }
            (None, None, Some(run)) => run.seed,
            // The system draws the keys of a `RandomState`. 53 bits survive every reader of JSON.
            (None, None, None) => RandomState::new().hash_one(()) >> 11,
        };
        self.write(SEED, format!("{seed}\n").as_bytes())?;
        Ok(seed)
    }

    pub(crate) fn record(&self, stem: &str) -> Result<Record> {
        let name = record_name(stem);
        let missing = || Error::in_file(&self.path(&name), "it is missing. Run the batch again");
        self.read_json(&name)?.ok_or_else(missing)
    }

    pub(crate) fn write_record(&self, stem: &str, record: &Record) -> Result<()> {
        self.write_json(&record_name(stem), record)
    }

    pub(crate) fn read(&self, name: &str) -> Result<Option<Vec<u8>>> {
        match fs::read(self.path(name)) {
            Ok(bytes) => Ok(Some(bytes)),
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            Err(error) => Err(Error::in_file(&self.path(name), error)),
        }
    }

    /// Replaces the file `name`, unless it holds `bytes` already.
    pub(crate) fn write(&self, name: &str, bytes: &[u8]) -> Result<()> {
        if fs::read(self.path(name)).is_ok_and(|held| held == bytes) {
            return Ok(());
        }
        grader::write_whole(&self.path(name), bytes).map_err(|cause| {
            Error::Grader(format!(
                "{cause}. Earlier results are safe: put this right and run the same command again"
            ))
        })
    }

    pub(crate) fn read_json<T: DeserializeOwned>(&self, name: &str) -> Result<Option<T>> {
        #[derive(Deserialize)]
        struct Versioned {
            format: u32,
        }
        let Some(bytes) = self.read(name)? else {
            return Ok(None);
        };
        let damaged =
            |cause| Error::in_file(&self.path(name), format_args!("it is damaged: {cause}"));
        // Our own files begin with their format, which spares a rerun from reading each one twice.
        let format = if bytes.starts_with(format!("{{\n  \"format\": {FORMAT},").as_bytes()) {
            FORMAT
        } else {
            serde_json::from_slice::<Versioned>(&bytes)
                .map_err(damaged)?
                .format
        };
        if format != FORMAT {
            let cause = format!(
                "it has format {format}, and this Signpost reads format {FORMAT}. Update Signpost"
            );
            return Err(Error::in_file(&self.path(name), cause));
        }
        serde_json::from_slice(&bytes).map_err(damaged)
    }

    pub(crate) fn write_json(&self, name: &str, value: &impl Serialize) -> Result<()> {
        let text = serde_json::to_string_pretty(value).map_err(Error::cannot("write the JSON"))?;
        self.write(name, (text + "\n").as_bytes())
    }

    /// Removes the drafts that a killed run left. One that stays does no harm.
    fn sweep(&self) {
        let folders = FOLDERS
            .into_iter()
            .chain([""])
            .flat_map(|name| fs::read_dir(self.path(name)));
        for entry in folders.flatten().flatten() {
            if entry.file_name().to_string_lossy().starts_with(".tmp") {
                let _ = fs::remove_file(entry.path());
            }
        }
    }
}

fn record_name(stem: &str) -> String {
    format!("reports/{stem}.json")
}

/// The sources that were graded, as `package` would pack them.
pub(crate) fn sources_name(stem: &str) -> String {
    format!("submissions/{stem}.zip")
}
