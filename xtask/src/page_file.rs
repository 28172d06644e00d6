//! The file that a command writes a web page to.

use crate::output;
use grader::render::harmless;
use grader::{Error, Result};
use std::path::Path;

pub(crate) struct PageFile<'a>(&'a Path);

impl<'a> PageFile<'a> {
    /// Refuses a name that a browser would not open, which also keeps a slip from replacing code.
    pub(crate) fn at(path: &'a Path) -> Result<Self> {
        let ending = path.extension().unwrap_or_default().to_ascii_lowercase();
        match ending == "html" || ending == "htm" {
            true => Ok(PageFile(path)),
            false => Err(Error::in_file(path, "a page's name must end in .html")),
        }
    }

    pub(crate) fn write(&self, html: &str) -> Result<()> {
        grader::write_whole(self.0, html.as_bytes())?;
        let (path, size) = (self.0.display(), html.len().div_ceil(1000));
        let words = format!("Wrote {path} ({size} kB). Open it in a browser.\n");
        output::print(&harmless(&words))
    }
}
