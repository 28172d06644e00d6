//! Problems and domains in a picture.

use crate::glue::Problem;
use judge::picture::{Diagram, Drawing, Line, Node};
use kit::figures::{Figures, text};
use kit::layout;
use statespace::csp::Value;

/// A larger problem cannot be taken in at a glance, and gets no picture.
const MOST_VARIABLES: usize = 8;
const MOST_VALUES: usize = 8;

/// The constraint graph and the domains. `None` if they are too large to draw.
pub(crate) fn given(problem: &Problem) -> Option<Figures> {
    (fits(&problem.domains) && problem.variables() > 0).then(|| {
        Figures::of("The constraints", graph(problem)).and("The domains", domains(&problem.domains))
    })
}

/// A row for each variable, with its values.
pub(crate) fn domains(domains: &[Vec<Value>]) -> Drawing {
    if !fits(domains) {
        return text("too many values to draw");
    }
    let row = |(variable, domain): (usize, &Vec<Value>)| {
        let mut row = vec![format!("x{variable}:")];
        row.extend(domain.iter().map(Value::to_string));
        row
    };
    Drawing::Grid(domains.iter().enumerate().map(row).collect())
}

fn fits(domains: &[Vec<Value>]) -> bool {
    domains.len() <= MOST_VARIABLES && domains.iter().all(|it| it.len() <= MOST_VALUES)
}

/// Constraints on the same pair share a line. One that is no comparison is shown by its number.
fn graph(problem: &Problem) -> Drawing {
    let node = |(variable, at)| Node {
        at,
        label: format!("x{variable}"),
        ..Node::default()
    };
    let mut lines: Vec<Line> = Vec::new();
    for (number, it) in problem.constraints.iter().enumerate() {
        let ends = [it.first.min(it.second), it.first.max(it.second)];
        let label = match it.rule.sign() {
            Some(sign) => format!("x{}{sign}x{}", it.first, it.second),
            None => format!("no. {number}"),
        };
        match lines.iter_mut().find(|line| line.ends == ends) {
            Some(line) => line.label += &format!(", {label}"),
            None => lines.push(Line {
                ends,
                label,
                ..Line::default()
            }),
        }
    }
    let places = layout::ring(problem.variables());
    Drawing::Diagram(Diagram {
        description: "The variables, with a line between each two that share a constraint.".into(),
        nodes: places.into_iter().enumerate().map(node).collect(),
        lines,
    })
}
