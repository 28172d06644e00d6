//! Reads a `plan` block, which `web/book-plan.js` draws: the lines `start: AC B` and `goal: CBA`.

use super::{Fault, Figure, lines};
use serde_json::json;
use statespace::strips::{Action, Fact, Strips};

const FEWEST: usize = 2;
const MOST: usize = 4;

pub(super) fn read(body: &str) -> Result<Figure, Fault> {
    let [(first, start), (second, goal)] = Vec::from_iter(lines(body))[..] else {
        let offset = lines(body).nth(2).map_or(0, |(offset, _)| offset);
        return Err(Fault::at(
            offset,
            "the block must be two lines, as in `start: AC B` and `goal: CBA`",
        ));
    };
    let start = start_towers(start).map_err(|cause| Fault::at(first, cause))?;
    let goal = goal_towers(goal, &start.concat()).map_err(|cause| Fault::at(second, cause))?;
    let strips = Strips::blocks(&start, &goal);
    let named =
        |facts: &[Fact]| Vec::from_iter(facts.iter().map(|&fact| strips.facts[fact].as_str()));
    let action = |action: &Action| {
        json!({
            "name": action.name,
            "needs": named(&action.preconditions),
            "adds": named(&action.adds),
            "deletes": named(&action.deletes),
        })
    };
    let (facts, wanted) = (
        named(&Vec::from_iter(strips.start.clone())),
        named(&strips.goal),
    );
    Ok(Figure {
        title: "Planning in the blocks world",
        data: json!({
            "start": facts,
            "goal": wanted,
            "actions": Vec::from_iter(strips.actions.iter().map(action)),
        }),
        text: body.into(),
        note: Some(format!(
            "Each tower is written from the bottom. The true facts are {}. The goal is {}.",
            facts.join(", "),
            wanted.join(", ")
        )),
    })
}

fn start_towers(line: &str) -> Result<Vec<&str>, String> {
    let towers = towers(line, "start:")?;
    if !(FEWEST..=MOST).contains(&towers.concat().len()) {
        return Err(format!("a figure has from {FEWEST} to {MOST} blocks"));
    }
    Ok(towers)
}

fn goal_towers<'a>(line: &'a str, blocks: &str) -> Result<Vec<&'a str>, String> {
    let towers = towers(line, "goal:")?;
    if let Some(other) = towers.concat().chars().find(|&it| !blocks.contains(it)) {
        Err(format!("the start has no block `{other}`"))
    } else if towers.iter().all(|tower| tower.len() == 1) {
        Err("the goal must put some block on another".into())
    } else {
        Ok(towers)
    }
}

fn towers<'a>(line: &'a str, label: &str) -> Result<Vec<&'a str>, String> {
    let rest = line.strip_prefix(label);
    let rest = rest.ok_or_else(|| format!("this line must begin with `{label}`"))?;
    for block in rest.chars().filter(|letter| !letter.is_whitespace()) {
        if !block.is_ascii_uppercase() {
            return Err(format!("`{block}` is not a letter from A to Z"));
        }
        if rest.matches(block).count() > 1 {
            return Err(format!("`{block}` is listed twice"));
        }
    }
    Ok(rest.split_whitespace().collect())
}
