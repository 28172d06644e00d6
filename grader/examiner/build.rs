//! Embeds the references' recorded answers, so that the judge has them wherever it runs.

#[path = "../embed.rs"]
mod embed;

fn main() -> std::io::Result<()> {
    embed::folder("../snapshots", "snapshots.rs")
}
