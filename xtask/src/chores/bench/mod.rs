//! `bench`: measures Signpost beside its peers, and prints the tables of `docs/performance.md`.
//!
//! A `Group` is one table. Each of its `Row`s runs programs through the `Harness`, and gives `Line`s.

mod blocks;
mod connect4;
mod data;
mod grading;
mod harness;
mod line;
mod machine;
mod plans;
mod search;
mod solving;
mod spread;
mod tours;
mod usage;

use cli::{Context, Ending, output};
use grader::{Error, Result};
use harness::Harness;
use line::Line;
use std::path::PathBuf;

const GROUPS: &[Group] = &[
    grading::GROUP,
    blocks::GROUP,
    search::GROUP,
    tours::GROUP,
    connect4::GROUP,
    plans::GROUP,
];

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  cargo xtask bench --list
  cargo xtask bench blocks/colburn --runs 9

Exit codes: 0 every target was met, 1 one was missed, 2 a wrong command line or missing data, 3 a run failed.
See docs/performance.md.")]
pub(crate) struct Args {
    /// Groups, or rows as GROUP/ROW [default: all but the long rows]
    #[arg(value_name = "NAME", value_delimiter = ',')]
    names: Vec<String>,
    /// How many times to measure each figure
    #[arg(long, value_name = "N", default_value_t = 5,
        value_parser = clap::value_parser!(u8).range(1..=99))]
    runs: u8,
    /// The folder of public data sets [default: $SIGNPOST_DATA]
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,
    /// List the rows, and measure nothing
    #[arg(long)]
    list: bool,
}

/// One table.
struct Group {
    name: &'static str,
    title: &'static str,
    /// The heading of the peer's column.
    peer: &'static str,
    rows: &'static [Row],
}

/// The least that can be chosen. It gives one or more lines of its group's table.
struct Row {
    name: &'static str,
    about: &'static str,
    /// Whether it takes so long that it runs only when it is named in full.
    is_long: bool,
    /// What it reads in the folder of public data.
    data: &'static [&'static str],
    measure: fn(&Harness<'_>) -> Result<Vec<Line>>,
}

pub(crate) fn run(args: &Args, context: &Context) -> Result<Ending> {
    if args.list {
        output::print(&listing())?;
        return Ok(Ending::Met);
    }
    let chosen = choose(&args.names)?;
    let harness = Harness::new(context, args.runs.into(), args.data.as_deref())?;
    // Missing data is refused now, and not after minutes of measuring.
    for row in chosen.iter().flat_map(|(_, rows)| rows) {
        for file in row.data {
            harness.data(file)?;
        }
    }

    output::print(&format!("{}\n", machine::describe(harness.runs)))?;
    let mut ending = Ending::Met;
    for (group, rows) in chosen {
        let mut lines = Vec::new();
        for row in rows {
            eprintln!("measuring {}", group.id_of(row));
            lines.extend((row.measure)(&harness)?);
        }
        let table = line::table(group.peer, &lines);
        output::print(&format!("\n### {}\n\n{table}", group.title))?;
        if lines.iter().any(Line::is_missed) {
            ending = Ending::FellShort;
        }
    }
    Ok(ending)
}

impl Group {
    fn id_of(&self, row: &Row) -> String {
        format!("{}/{}", self.name, row.name)
    }

    fn is_chosen_by(&self, row: &Row, name: &str) -> bool {
        name.eq_ignore_ascii_case(&self.id_of(row))
            || (name.eq_ignore_ascii_case(self.name) && !row.is_long)
    }
}

fn all_rows() -> impl Iterator<Item = (&'static Group, &'static Row)> {
    let rows_of = |group: &'static Group| group.rows.iter().map(move |row| (group, row));
    GROUPS.iter().flat_map(rows_of)
}

/// The rows that `names` ask for, by group and in the tables' order.
fn choose(names: &[String]) -> Result<Vec<(&'static Group, Vec<&'static Row>)>> {
    let is_known = |name: &str| all_rows().any(|(group, row)| group.is_chosen_by(row, name));
    if let Some(name) = names.iter().find(|name| !is_known(name)) {
        return Err(Error::Input(format!(
            "there is no group or row {name:?}. Choose from:\n{}",
            listing().trim_end()
        )));
    }
    let chosen_in = |group: &'static Group| {
        let is_chosen = |row: &&Row| match names {
            [] => !row.is_long,
            _ => names.iter().any(|name| group.is_chosen_by(row, name)),
        };
        let rows: Vec<&Row> = group.rows.iter().filter(is_chosen).collect();
        (!rows.is_empty()).then_some((group, rows))
    };
    Ok(GROUPS.iter().filter_map(chosen_in).collect())
}

fn listing() -> String {
    let describe = |(group, row): (&Group, &Row)| {
        let long = if row.is_long { " (only if named)" } else { "" };
        format!("{:22}{}{long}\n", group.id_of(row), row.about)
    };
    all_rows().map(describe).collect()
}
