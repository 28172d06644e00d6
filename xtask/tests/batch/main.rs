//! `batch` and the commands around it, run as a teaching assistant runs them.

mod desk;
mod folders;
mod invented;
mod shards;
mod sites;
mod term;
