//! Embeds what the grader needs wherever it runs: the libraries that student code is built against.
//! No exercise is embedded, so saving one never rebuilds the grader.

mod embed;

fn main() -> std::io::Result<()> {
    embed::folder("../exercises/statespace/src", "statespace_sources.rs")?;
    embed::folder("runner/print/src", "print_sources.rs")?;
    embed::folder("runner/src", "runner_sources.rs")?;
    embed::folder("solver/src", "solver_sources.rs")
}
