//! Embeds the grader's own sources, so that a rerun can tell whose checks have changed.

#[path = "../embed.rs"]
mod embed;

fn main() -> std::io::Result<()> {
    embed::folder("../src", "judge.rs")?;
    embed::folder("../snapshots", "snapshots.rs")?;
    embed::folder("../runner", "runner.rs")?;
    embed::folder("../../exercises/statespace/src", "statespace.rs")
}
