//! Reads a graph in the notation of the grader's feedback: `S (start, h = 4) -> A (cost 1), B`.

use super::{Fault, lines, number};
use kit::graph::{Graph, LARGEST_COST};

const MOST_STATES: usize = 12;
/// A drawing would cut a longer name short.
const LONGEST_NAME: usize = 16;

pub(super) fn read(body: &str) -> Result<Graph, Fault> {
    let mut graph = Graph::default();
    let mut moves = Vec::new();
    for (offset, line) in lines(body) {
        let (head, children) = line.split_once("->").unwrap_or((line, ""));
        add_state(&mut graph, head).map_err(|cause| Fault::at(offset, cause))?;
        moves.push((offset, children));
    }
    if moves.is_empty() {
        return Err(Fault::of_block("the graph has no states"));
    }
    for (from, (offset, children)) in moves.into_iter().enumerate() {
        for child in items(children) {
            add_move(&mut graph, from, child).map_err(|cause| Fault::at(offset, cause))?;
        }
    }
    Ok(graph)
}

fn add_state(graph: &mut Graph, head: &str) -> Result<(), String> {
    let (name, remarks) = name_and_remarks(head)?;
    if graph.index_of(name).is_some() {
        return Err(format!("`{name}` has a line already"));
    }
    if graph.len() == MOST_STATES {
        return Err(format!("a figure has at most {MOST_STATES} states"));
    }
    let index = graph.add_state();
    let state = &mut graph.states[index];
    state.name = name.to_owned();
    for remark in items(remarks) {
        match (remark, remark.split_once('=')) {
            ("start", _) if index == 0 => {}
            ("start", _) => return Err("the start must be on the first line".into()),
            ("goal", _) => state.goal = true,
            (_, Some((key, value))) if key.trim() == "h" => state.h = number(value, LARGEST_COST)?,
            _ => return Err(format!("`{remark}` is not `start`, `goal` or `h = NUMBER`")),
        }
    }
    Ok(())
}

fn add_move(graph: &mut Graph, from: usize, child: &str) -> Result<(), String> {
    let (name, remark) = name_and_remarks(child)?;
    let to = graph.index_of(name);
    let to = to.ok_or_else(|| format!("`{name}` has no line of its own"))?;
    if graph.cost(from, to).is_some() {
        return Err(format!("the move to `{name}` is listed twice"));
    }
    let cost = match remark.strip_prefix("cost") {
        Some(value) => number(value, LARGEST_COST)?,
        None if remark.is_empty() => 1,
        None => return Err(format!("`{remark}` is not `cost NUMBER`")),
    };
    graph.add_move(from, to, cost);
    Ok(())
}

fn items(list: &str) -> impl Iterator<Item = &str> {
    list.split(',').map(str::trim).filter(|it| !it.is_empty())
}

/// The two parts of `NAME (REMARKS)`, of which the second may be left out.
fn name_and_remarks(text: &str) -> Result<(&str, &str), String> {
    let text = text.trim();
    let parts = text.strip_suffix(')').and_then(|it| it.split_once('('));
    let (name, remarks) = parts.unwrap_or((text, ""));
    let name = name.trim();
    if name.is_empty() || name.contains(['(', ')', ',', '>', '→']) || remarks.contains('(') {
        Err(format!(
            "`{text}` cannot be read. A line has the form `S (start, h = 4) -> A (cost 2), B`"
        ))
    } else if name.chars().count() > LONGEST_NAME {
        Err(format!("`{name}` has more than {LONGEST_NAME} letters"))
    } else {
        Ok((name, remarks.trim()))
    }
}
