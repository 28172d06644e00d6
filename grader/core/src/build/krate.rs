//! A crate to compile, and the arguments that `rustc` is given for it.

use crate::course::Exercise;
use crate::files::Files;
use std::collections::BTreeSet;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

/// The same for everyone, whatever the student's manifest or environment says. No lint can stop a
/// build, not even under `#![deny(warnings)]`; `unsafe` is still reported, and is refused afterwards.
const FLAGS: [&str; 8] = [
    "--edition=2024",
    "--error-format=json",
    "--cap-lints=allow",
    "-Coverflow-checks=on",
    "-Cdebug-assertions=off",
    "-Cembed-bitcode=no",
    "-Clto=off",
    "-Ccodegen-units=1",
];

/// How hard `rustc` works on the code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Optimise {
    /// The quickest way to a verdict, building and running together.
    Lightly,
    /// For an exercise whose checks ask for speed. It is linked apart from the others.
    Fully,
    /// The same for `solve`, with the feature of that name. A reference keeps its tuned code behind that
    /// feature, so that grading need not compile it.
    ForSolving,
    /// With line tables, to find the line behind a panic. Such a build gives no mark.
    NotAtAll,
}

impl Optimise {
    /// The level at which the course has `exercise` graded.
    pub(crate) fn of(exercise: &Exercise) -> Optimise {
        if exercise.optimised {
            Optimise::Fully
        } else {
            Optimise::Lightly
        }
    }
}

/// What is being built, and from whose code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    OurLibrary,
    StudentLibrary,
    Program,
}

/// A crate to compile.
pub(crate) struct Crate<'a> {
    pub(crate) name: &'a str,
    pub(crate) kind: Kind,
    pub(crate) files: &'a Files,
    pub(crate) dependencies: &'a [&'a Artifact],
    pub(crate) optimise: Optimise,
}

/// A compiled crate in the cache.
#[derive(Clone, Debug)]
pub(crate) struct Artifact {
    pub(super) name: String,
    pub(super) key: String,
    pub(crate) path: PathBuf,
    /// The folders of all that it was built against.
    pub(super) search_path: BTreeSet<PathBuf>,
}

impl Crate<'_> {
    /// For building it in `scratch`, as `file`.
    pub(super) fn arguments(&self, key: &str, scratch: &Path, file: &str) -> Vec<OsString> {
        let sources = scratch.join("src");
        let root = if self.kind == Kind::Program {
            "main.rs"
        } else {
            "lib.rs"
        };
        let mut arguments = vec![
            sources.join(root).into(),
            "-o".into(),
            scratch.join(file).into(),
            format!("-Cmetadata={key}").into(),
            // The working folder goes into a library's hash, which must be the same whoever builds it.
            joined("--remap-path-prefix=", scratch, "=."),
            joined(
                "--remap-path-prefix=",
                &sources,
                &format!("=@{}", self.name),
            ),
        ];
        arguments.extend(self.flags().into_iter().map(OsString::from));
        for artifact in self.dependencies {
            arguments.push(joined(
                &format!("--extern={}=", artifact.name),
                &artifact.path,
                "",
            ));
        }
        for folder in self.search_path() {
            arguments.push(joined("-Ldependency=", &folder, ""));
        }
        arguments
    }

    pub(super) fn flags(&self) -> Vec<String> {
        let kind: &[&str] = match self.kind {
            Kind::OurLibrary => &["--crate-type=rlib", "--cfg=feature=\"stock\""],
            Kind::StudentLibrary => &["--crate-type=rlib", "--force-warn=unsafe_code"],
            Kind::Program => &["--crate-type=bin"],
        };
        let level: &[&str] = match self.optimise {
            Optimise::Lightly => &["-Copt-level=1", "-Cstrip=symbols"],
            Optimise::Fully => &["-Copt-level=3", "-Cstrip=symbols"],
            Optimise::ForSolving => &[
                "-Copt-level=3",
                "-Cstrip=symbols",
                "--cfg=feature=\"solve\"",
            ],
            Optimise::NotAtAll => &["-Copt-level=0", "-Cdebuginfo=line-tables-only"],
        };
        let flags = FLAGS
            .iter()
            .chain(kind)
            .chain(level)
            .map(|&flag| flag.to_owned());
        flags
            .chain([format!("--crate-name={}", self.name)])
            .collect()
    }

    pub(super) fn search_path(&self) -> BTreeSet<PathBuf> {
        let direct = self
            .dependencies
            .iter()
            .filter_map(|artifact| artifact.path.parent());
        let further = self
            .dependencies
            .iter()
            .flat_map(|artifact| &artifact.search_path);
        direct
            .chain(further.map(PathBuf::as_path))
            .map(Path::to_owned)
            .collect()
    }
}

fn joined(before: &str, path: &Path, after: &str) -> OsString {
    [before.as_ref(), path.as_os_str(), after.as_ref()]
        .into_iter()
        .collect()
}
