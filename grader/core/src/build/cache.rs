//! Finished builds, each in a folder named by the hash of all that went into it: the compiler's
//! version, the flags, the dependencies and the text. File times are never read.

use crate::{Error, Result};
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};
use tempfile::TempDir;

/// A build that has not been used for this long is deleted. Its age decides nothing else.
const KEEP_FOR: Duration = Duration::from_secs(3 * 24 * 60 * 60);
const LAST_USED: &str = "last-used";

pub(crate) struct Cache {
    root: PathBuf,
    /// The same folder, if it is to be deleted with this value.
    _temporary: Option<TempDir>,
}

impl Cache {
    pub(crate) fn open(folder: &Path) -> Result<Cache> {
        let open = || -> io::Result<Cache> {
            let root = std::path::absolute(folder)?.join("builds");
            fs::create_dir_all(&root)?;
            Ok(Cache {
                root,
                _temporary: None,
            })
        };
        let cache = open().map_err(Error::cannot(format_args!(
            "make the cache folder {}",
            folder.display()
        )))?;
        // Tidying is a courtesy: grading goes on without it.
        let _ = cache.tidy();
        Ok(cache)
    }

    /// An empty cache inside this one, which lasts as long as the value does.
    pub(super) fn temporary(&self) -> io::Result<Cache> {
        let folder = self.scratch()?;
        Ok(Cache {
            root: folder.path().to_owned(),
            _temporary: Some(folder),
        })
    }

    /// Where the build with this key is, or will be.
    pub(crate) fn folder(&self, key: &str) -> PathBuf {
        self.root.join(key)
    }

    /// Whether that build is there, with `file` in it.
    pub(crate) fn holds(&self, key: &str, file: &str) -> bool {
        let found = self.folder(key).join(file).is_file();
        if found {
            let _ = touch(&self.folder(key).join(LAST_USED));
        }
        found
    }

    /// An empty folder to build in, on the same disk as the cache.
    pub(super) fn scratch(&self) -> io::Result<TempDir> {
        tempfile::Builder::new()
            .prefix("scratch-")
            .tempdir_in(&self.root)
    }

    /// Moves a finished file in, in one step, so that no one ever sees half of it.
    pub(crate) fn store(&self, key: &str, finished: &Path, file: &str) -> io::Result<()> {
        fs::create_dir_all(self.folder(key))?;
        touch(&self.folder(key).join(LAST_USED))?;
        // Another process may have stored the same build first, and built against it or be running
        // it. So a stored file is never replaced: a link fails where a rename would overwrite.
        let stored = self.folder(key).join(file);
        if fs::hard_link(finished, &stored).is_ok() || self.holds(key, file) {
            return Ok(());
        }
        // Some file systems have no links.
        fs::rename(finished, &stored).or_else(|error| {
            if self.holds(key, file) {
                Ok(())
            } else {
                Err(error)
            }
        })
    }

    fn tidy(&self) -> io::Result<()> {
        let tidied = self.root.with_file_name("last-tidied");
        if age(&tidied).is_some_and(|age| age < KEEP_FOR / 3) {
            return Ok(());
        }
        touch(&tidied)?;
        for entry in fs::read_dir(&self.root)? {
            let folder = entry?.path();
            if age(&folder.join(LAST_USED))
                .or(age(&folder))
                .is_some_and(|age| age > KEEP_FOR)
            {
                fs::remove_dir_all(folder)?;
            }
        }
        Ok(())
    }
}

fn touch(path: &Path) -> io::Result<()> {
    File::create(path)?.set_modified(SystemTime::now())
}

fn age(path: &Path) -> Option<Duration> {
    path.metadata().ok()?.modified().ok()?.elapsed().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_build_to_be_stored_stays() {
        let folder = TempDir::new().unwrap();
        let cache = Cache::open(folder.path()).unwrap();
        for build in ["first", "second"] {
            let finished = folder.path().join(build);
            fs::write(&finished, build).unwrap();
            cache.store("key", &finished, "library").unwrap();
        }
        let stored = fs::read_to_string(cache.folder("key").join("library"));
        assert_eq!(stored.unwrap(), "first");
    }
}
