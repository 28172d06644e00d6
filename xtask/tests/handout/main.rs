//! `handout` and `update`, and the tool away from its checkout.

mod built;
mod desk;
#[path = "../fixture/mod.rs"]
mod fixture;
mod installed;
mod making;
mod updating;
