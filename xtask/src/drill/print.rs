//! Papers to print, and their key. The papers' file holds no answer and no seed.

use super::paper::{Paper, Plan};
use super::question::{Question, Solution, Text};
use crate::output;
use grader::Result;
use grader::picture::Picture;
use grader::render::harmless;
use pages::{Map, Page};
use serde::Serialize;
use std::path::Path;

/// Who a paper is for. With no name, it has a line to write one on.
pub(super) struct Candidate {
    pub(super) id: String,
    pub(super) name: String,
}

#[derive(Serialize)]
struct Data<'a> {
    /// In the key, the command that sets these papers.
    command: Option<&'a str>,
    sheets: Vec<Sheet>,
}

#[derive(Serialize)]
struct Sheet {
    name: String,
    code: String,
    questions: Vec<Item>,
}

#[derive(Serialize)]
struct Item {
    text: Text,
    picture: Option<Picture>,
    map: Option<Map>,
    solution: Option<Solution>,
}

fn asked(question: &dyn Question) -> Item {
    let picture = question.picture();
    Item {
        text: question.text(),
        map: feedback::map(&picture),
        picture: Some(picture),
        solution: None,
    }
}

fn solved(question: &dyn Question) -> Item {
    Item {
        text: question.text(),
        picture: None,
        map: None,
        solution: Some(question.solution()),
    }
}

pub(super) fn write(
    plan: &Plan,
    candidates: &[Candidate],
    command: &str,
    out: &Path,
) -> Result<()> {
    let papers = plan.papers(candidates.iter().map(|candidate| candidate.id.as_str()))?;
    let write = |file: &str, title, command, item: fn(&dyn Question) -> Item| {
        let sheet = |(candidate, paper): (&Candidate, &Paper)| Sheet {
            name: harmless(&candidate.name),
            code: harmless(&paper.code),
            questions: paper
                .questions
                .iter()
                .map(|question| item(question.as_ref()))
                .collect(),
        };
        let sheets = candidates.iter().zip(&papers).map(sheet).collect();
        let page = Page {
            name: "papers",
            title,
            data: &Data { command, sheets },
        };
        let path = out.join(file);
        grader::write_whole(&path, page.html().as_bytes()).map(|()| path.display().to_string())
    };
    // The key goes first, so that papers are never left with no record of their seed.
    let key = write("key.html", "Key to the papers", Some(command), solved)?;
    let printed = write("papers.html", "Papers", None, asked)?;
    output::print(&harmless(&format!(
        "Papers  {printed} ({})\nKey     {key}\nTo mark typed answers: {command} --paper CODE\n",
        papers.len()
    )))
}
