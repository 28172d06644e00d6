//! `solve connect4` on Pascal Pons's test sets.

use super::harness::Harness;
use super::line::Line;
use super::spread::Spread;
use super::{Group, Row, solving};
use grader::Result;
use solve::grouped;

const SETS: [&str; 4] = [
    "connect4/Test_L3_R1",
    "connect4/Test_L2_R1",
    "connect4/Test_L1_R1",
    HARDEST,
];
const HARDEST: &str = "connect4/Test_L2_R2";
const MOST_POSITIONS: u64 = 45_000;

pub(super) const GROUP: Group = Group {
    name: "connect4",
    title: "Connect Four",
    peer: "Peer",
    rows: &[Row {
        name: "sets",
        about: "The scores of 4,000 positions, and the work that they take",
        is_long: false,
        data: &SETS,
        measure: sets,
    }],
};

fn sets(harness: &Harness<'_>) -> Result<Vec<Line>> {
    solving::compile(harness, "connect4 exercises/25-connect4/endings.connect4")?;
    SETS.iter().map(|name| set(harness, name)).collect()
}

fn set(harness: &Harness<'_>, name: &str) -> Result<Line> {
    let mut command = solving::command(harness, "connect4");
    let (usages, answers) = solving::repeat(harness, command.arg(harness.data(name)?))?;
    let right = answers
        .iter()
        .filter(|answer| answer.score.is_some() && answer.score == answer.listed_score)
        .count();
    let visited: u64 = answers.iter().filter_map(|answer| answer.expanded).sum();
    let mean = visited.div_ceil(answers.len().max(1) as u64);
    let line = Line::new(
        name.replace("connect4/", ""),
        format!("{} right", grouped(right)),
    )
    .and(format!("a mean of {} positions", grouped(mean)))
    .and(Spread::cpu(&usages))
    .target("all right", right == answers.len());
    Ok(match name {
        HARDEST => line.target(
            format!("{} positions", grouped(MOST_POSITIONS)),
            mean <= MOST_POSITIONS,
        ),
        _ => line,
    })
}
