//! Embeds the grader's own sources, so that a rerun can tell whose checks have changed.

#[path = "../embed.rs"]
mod embed;

fn main() -> std::io::Result<()> {
    embed::folder("../src", "grader.rs")?;
    embed::folder("../examiner/src", "examiner.rs")?;
    embed::folder("../snapshots", "snapshots.rs")?;
    embed::folder("../runner", "runner.rs")?;
    embed::folder("../../exercises/statespace/src", "statespace.rs")
}
