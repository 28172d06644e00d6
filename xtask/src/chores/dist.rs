//! `dist`: an archive of the optimised tool, for a machine that has Rust and no checkout.

use cli::{Context, Ending, output, replace};
use grader::archive::tar_gz;
use grader::intake::Tree;
use grader::render::harmless;
use grader::{Error, Result, archive};
use serde::Deserialize;
use sha2::{Digest, Sha256};
use std::collections::{BTreeMap, BTreeSet};
use std::env::consts::{ARCH, EXE_SUFFIX, OS};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  cargo xtask dist --out ../releases")]
pub(crate) struct Args {
    /// The folder to put the archive in [default: target/dist]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
}

/// What cargo says of a crate that it has built.
#[derive(Deserialize)]
struct Built {
    manifest_path: PathBuf,
    executable: Option<PathBuf>,
}

pub(super) fn run(args: &Args, context: &Context) -> Result<Ending> {
    let root = context.workspace.as_ref().map(grader::Workspace::root);
    let root = root.filter(|root| root.join("grader/staff").is_dir());
    let root =
        root.ok_or_else(|| Error::Input("this command works only in the staff's checkout".into()))?;
    let crates = build(root)?;
    let program = crates.iter().find_map(|built| built.executable.as_ref());
    let program = program.ok_or_else(|| Error::Grader("cargo built no program".into()))?;

    let program_name = format!("signpost{EXE_SUFFIX}");
    let mut files: Tree = ["README.md", "CHANGELOG.md", "LICENSE-", "docs/"]
        .into_iter()
        .flat_map(|start| context.project().tree(start))
        .collect();
    files.insert(
        "LICENSE-THIRD-PARTY".into(),
        notices(&crates, root).into_bytes(),
    );
    files.insert(
        program_name.clone(),
        fs::read(program).map_err(Error::cannot("read the program"))?,
    );

    let top = format!("signpost-{}-{ARCH}-{OS}", env!("CARGO_PKG_VERSION"));
    let files = archive::inside(&top, &files);
    let is_program = |path: &str| path == format!("{top}/{program_name}");
    let (name, bytes) = if cfg!(windows) {
        (format!("{top}.zip"), archive::zip(&files, &is_program)?)
    } else {
        (format!("{top}.tar.gz"), tar_gz(files, &is_program)?)
    };
    let out = args
        .out
        .clone()
        .unwrap_or_else(|| root.join("target").join("dist"));
    let checksum = Sha256::digest(&bytes);
    replace::folder::write(&out, "dist", &Tree::from([(name.clone(), bytes)]))?;
    output::print(&harmless(&format!(
        "Wrote {}\nIts SHA-256 is {checksum:x}. The program holds the references, so it is for staff only.\n",
        out.join(&name).display()
    )))?;
    Ok(Ending::Met)
}

fn build(root: &Path) -> Result<Vec<Built>> {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.args(["build", "--release", "--locked", "--package", "xtask"]);
    cargo.arg("--message-format=json-render-diagnostics");
    let output = cargo.current_dir(root).stderr(Stdio::inherit()).output();
    let output = output.map_err(Error::cannot("run cargo"))?;
    if !output.status.success() {
        return Err(Error::Grader("cargo could not build the tool".into()));
    }
    let messages = output.stdout.split(|&byte| byte == b'\n');
    Ok(messages
        .filter_map(|line| serde_json::from_slice(line).ok())
        .collect())
}

/// The licences of the libraries in the program, which ask to go wherever it goes.
fn notices(crates: &[Built], root: &Path) -> String {
    let mut users: BTreeMap<String, BTreeSet<String>> = BTreeMap::new();
    let folders = crates
        .iter()
        .filter_map(|built| built.manifest_path.parent());
    for folder in folders.filter(|folder| !folder.starts_with(root)) {
        for file in fs::read_dir(folder).into_iter().flatten().flatten() {
            let name = file.file_name().to_string_lossy().to_uppercase();
            if ["LICEN", "COPYING", "COPYRIGHT", "NOTICE"]
                .iter()
                .any(|start| name.starts_with(start))
                && let Ok(text) = fs::read_to_string(file.path())
            {
                let library = folder.file_name().unwrap_or_default().to_string_lossy();
                users.entry(text).or_default().insert(library.into_owned());
            }
        }
    }
    let section = |(text, users): (String, BTreeSet<String>)| {
        format!(
            "==== {}\n\n{}\n\n",
            Vec::from_iter(users).join(", "),
            text.trim()
        )
    };
    users.into_iter().map(section).collect()
}
