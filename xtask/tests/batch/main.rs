//! `batch` and the commands around it, run as a teaching assistant runs them.

mod desk;
#[path = "../fixture/mod.rs"]
mod fixture;
mod folders;
mod invented;
mod shards;
mod sites;
mod term;
