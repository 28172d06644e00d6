//! Embeds the references, where this copy has them, for use away from a workspace.

#[path = "../grader/embed.rs"]
mod embed;

fn main() -> std::io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    embed::folder("../solutions", "solutions.rs")
}
