//! The blocks world, from cold: every run is a new process, which builds its own tables.

use super::line::Line;
use super::rig::Rig;
use super::spread::Spread;
use super::usage::{self, Usage};
use super::{Group, Row};
use grader::Result;

pub(super) const GROUP: Group = Group {
    name: "blocks",
    title: "Blocks world",
    peer: "Colburn's best",
    rows: &[Row {
        name: "colburn",
        about: "Colburn's problem 7 under the table's rules",
        is_long: false,
        data: &[],
        measure: colburn,
    }],
};

fn colburn(rig: &Rig<'_>) -> Result<Vec<Line>> {
    let line = "solve blocks --start CBA,FED,IHG --goal FBA,IED,CHG --table-rules";
    usage::measure(&mut rig.signpost(line))?;
    let runs = rig.repeat(&mut rig.signpost(line))?;
    let runs: Vec<Usage> = runs.iter().map(|run| run.usage).collect();
    let line = Line::timed("Problem 7, the table's rules", Spread::wall(&runs), 1.0);
    Ok(vec![line.under(usage::peak_bytes(&runs), 2000)])
}
