//! `book`: the built-in lessons, a handout's, and a teacher's.

use crate::fixture::{assert_has, course_file, root, signpost, stderr};
use crate::test_dir::TestDir;
use serde_json::Value;
use std::collections::BTreeMap;
use std::fs;

const OF_THE_TERM: &str = "book --course term --out book";

/// The body of each page in `folder`, without its scripts.
fn pages(dir: &TestDir, folder: &str) -> BTreeMap<String, String> {
    let body = |name: String| {
        let html = dir.read(&format!("{folder}/{name}"));
        let body = between(&html, "<body>", "<script type=\"application/json\"").next();
        (name, body.unwrap().to_owned())
    };
    let names = dir.files(folder).into_keys();
    names
        .filter(|name| name.ends_with(".html"))
        .map(body)
        .collect()
}

fn between<'a>(text: &'a str, start: &'a str, end: &'a str) -> impl Iterator<Item = &'a str> {
    let rests = text.split(start).skip(1);
    rests.map(move |rest| rest.split(end).next().unwrap())
}

/// A link that leads nowhere gives a warning, and so there must be none.
fn built_in_book() -> BTreeMap<String, String> {
    let dir = TestDir::new();
    assert_eq!(stderr(&mut dir.run("", "book"), 0), "");
    pages(&dir, "book")
}

fn assert_no_link_is_broken(pages: &BTreeMap<String, String>) {
    for (name, body) in pages {
        for link in between(body, " href=\"", "\"").filter(|link| !link.contains(':')) {
            let (file, id) = link.split_once('#').unwrap_or((link, ""));
            let target = pages.get(if file.is_empty() { name.as_str() } else { file });
            let has_id =
                |target: &String| id.is_empty() || target.contains(&format!(" id=\"{id}\""));
            assert!(target.is_some_and(has_id), "{name} links to {link}");
        }
    }
}

/// The pages that a reader meets who always goes on to the next.
fn reading_order(pages: &BTreeMap<String, String>) -> Vec<&str> {
    let next = |name: &&str| {
        pages[*name]
            .split_once("\" rel=\"next\"")?
            .0
            .rsplit('"')
            .next()
    };
    std::iter::successors(Some("play.html"), next).collect()
}

#[test]
fn the_built_in_book_has_every_chapter_in_order_and_no_broken_link() {
    let pages = built_in_book();
    assert_no_link_is_broken(&pages);
    let order = reading_order(&pages);
    assert_eq!(order[..3], ["play.html", "begin.html", "01-jugs.html"]);
    assert_eq!(order[27..], ["26-strips.html", "glossary.html"]);
    assert!(order[2..].is_sorted() && order.len() + 1 == pages.len());
    assert_has(
        &pages["01-jugs.html"],
        "<a href=\"glossary.html\">glossary</a>",
    );
}

#[test]
fn every_predict_and_review_question_has_an_answer() {
    let mut lessons = built_in_book();
    lessons.retain(|name, _| name.starts_with(|first: char| first.is_ascii_digit()));
    assert_eq!(lessons.len(), xtask::PROJECT.ids().count());
    for (name, body) in &lessons {
        for heading in ["<h2 id=\"predict\">", "<h2 id=\"review\">"] {
            let section = between(body, heading, "<h2").next().expect(name);
            assert!(section.contains("<details>"), "{name}: {heading}");
            // An answer may have a list of its own, so each is cut down to a mark.
            let parts = section
                .split("<details>")
                .map(|part| part.rsplit("</details>").next().unwrap());
            let questions = Vec::from_iter(parts).join("[answer]");
            let after_the_answers = questions.rsplit("[answer]").next().unwrap();
            assert!(
                !after_the_answers.contains('?'),
                "{name}: {after_the_answers}"
            );
            let lists = between(&questions, "<ol", "</ol>");
            for question in lists.flat_map(|list| list.split("<li>").skip(1)) {
                assert!(question.contains("[answer]"), "{name}: {question}");
            }
        }
    }
}

/// The names of the nodes that a `search` figure takes, or the kind of any other figure.
fn summary((kind, attribute): (&str, &str)) -> String {
    if kind != "search" {
        return kind.into();
    }
    let figure: Value = serde_json::from_str(&attribute.replace("&quot;", "\"")).unwrap();
    let (_, steps) = figure["steps"].as_array().unwrap().split_last().unwrap();
    let name = |step: &Value| {
        let state = step["open"][0][0].as_u64().unwrap() as usize;
        figure["map"]["nodes"][state]["name"].as_str().unwrap()
    };
    Vec::from_iter(steps.iter().map(name)).join(" ")
}

#[test]
fn each_built_in_figure_takes_the_steps_of_the_table_below_it() {
    let mut found = Vec::new();
    for (name, body) in built_in_book() {
        assert!(!body.contains("language-search") && !body.contains("language-race"));
        let kinds = between(&body, "data-kind=\"", "\"");
        let figures = kinds.zip(between(&body, "data-figure=\"", "\""));
        found.extend(figures.map(|figure| format!("{}: {}", &name[..2], summary(figure))));
    }
    assert_eq!(
        found,
        [
            "05: S A C G",
            "06: S A B D C G",
            "06: race",
            "07: S S A B S A C B G",
            "09: S A C B G",
            "10: S A B C D E G",
            "13: S A B C G",
            "13: S A B G",
            "13: race",
            "14: Arad Sibiu Fagaras Bucharest",
            "14: Arad Zerind Timisoara Sibiu Rimnicu Fagaras Pitesti Bucharest",
            "17: S A C B S A C G B G S A C G B G",
            "20: race",
            "20: race",
            "21: climb",
            "22: tour",
            "23: domains",
            "23: domains",
            "23: domains",
            "24: game_tree",
            "24: game_tree",
            "24: game_tree",
            "25: connect4",
            "26: plan",
        ]
    );
}

#[test]
fn the_program_alone_writes_the_same_book_as_the_checkout() {
    let dir = TestDir::new();
    stderr(
        signpost().args(["book", "--out"]).arg(dir.path("checkout")),
        0,
    );
    dir.ok("", "book --out alone");
    assert!(dir.files("checkout") == dir.files("alone"));
}

#[test]
fn a_handouts_book_has_its_own_lessons_as_they_are_on_disk() {
    let dir = TestDir::new();
    dir.ok("", "handout --only bfs --out ada");
    let lesson = "ada/exercises/06-bfs/README.md";
    dir.write(lesson, dir.read(lesson) + "\nA note of mine.\n");
    assert_eq!(
        stderr(&mut dir.run("ada/exercises", "book --out ../book"), 0),
        ""
    );
    let pages = pages(&dir, "ada/book");
    assert_eq!(
        reading_order(&pages).join(" "),
        "play.html begin.html 04-lists.html 06-bfs.html glossary.html"
    );
    assert_no_link_is_broken(&pages);
    assert_has(&pages["06-bfs.html"], "A note of mine.");
}

fn term_with(lesson: impl AsRef<[u8]>) -> TestDir {
    let dir = TestDir::new();
    dir.write("term/course.toml", course_file());
    dir.write("term/exercises/6-bfs/README.md", lesson);
    dir
}

#[test]
fn a_teachers_lessons_pictures_and_numbers_are_in_the_book() {
    let dir = term_with(
        "![A queue](my%20queue.PNG) See [DFS](../05-dfs/README.md#predict), [lists](../04-lists/) and [this](#a-queue-1).\n\n\
         ## A `queue`\n\n## A queue\n\n| x |\n|---|\n| `a \\| b` |\n",
    );
    dir.write(
        "term/course.toml",
        course_file().replace("number = 5\n", "number = 50\n"),
    );
    dir.write("term/exercises/6-bfs/my queue.PNG", "png");
    dir.write("term/handout/exercises/glossary.md", "# Our words");
    assert_eq!(stderr(&mut dir.run("", OF_THE_TERM), 0), "");
    let pages = pages(&dir, "book");
    assert_no_link_is_broken(&pages);
    for part in [
        "<h1>Breadth-first search</h1>",
        "<img src=\"data:image/png;base64,cG5n\" alt=\"A queue\"",
        "<a href=\"50-dfs.html#predict\">DFS</a>",
        "<a href=\"04-lists.html\">lists</a>",
        "<code>a | b</code>",
    ] {
        assert_has(&pages["06-bfs.html"], part);
    }
    assert_has(&pages["index.html"], "Our words");
}

#[test]
fn a_bom_and_crlf_make_no_difference_and_another_encoding_is_named() {
    let lesson = fs::read_to_string(root().join("exercises/06-bfs/README.md")).unwrap();
    let dir = term_with(format!("\u{feff}{}", lesson.replace('\n', "\r\n")));
    dir.ok("", OF_THE_TERM);
    assert!(pages(&dir, "book") == built_in_book());

    dir.write("term/exercises/6-bfs/README.md", b"# BFS\n\nR\xe8gles");
    assert_has(
        &stderr(&mut dir.run("", OF_THE_TERM), 0),
        "line 3: some letters cannot be read",
    );
}

#[test]
fn a_lesson_cannot_add_markup_or_a_link_that_runs_a_script() {
    let dir = term_with(
        "# <u>Title</u> `<u>`\n\n<script>run()</script>\n\n<details ontoggle=\"run()\"><summary><u>A</summary>\n\n\
         [one](javascript:run()) [two](<JaVa\tScRiPt:run()>) [three](&#106;avascript:run()) <javascript:run()>\n\
         [four](data:text/html,run) ![five](https://example.org/a.png) [six](https://example.org/\"><u>)\n\n\
         ```\"><u>\n<u>\n```\n\n```search bfs\n\"<u\n```\n",
    );
    let warnings = stderr(&mut dir.run("", OF_THE_TERM), 0);
    assert_has(&warnings, "README.md: line 3: HTML other than");
    assert_has(
        &warnings,
        "README.md: line 7: `javascript:run()` is not in the book",
    );
    let pages = pages(&dir, "book");
    assert_no_link_is_broken(&pages);
    assert_has(&pages["06-bfs.html"], "&lt;script>run()");
    for body in pages.values() {
        for markup in ["<script", "<u>", "\"<u", "<img", "<details on"] {
            assert!(!body.contains(markup), "{markup}");
        }
        let mut addresses = between(body, " href=\"", "\"");
        assert!(addresses.all(|link| link.starts_with("https:") || !link.contains(':')));
    }
}

#[test]
fn a_malformed_figure_stops_the_book_and_the_handout_with_its_file_and_line() {
    let dir =
        term_with("# BFS\n\n1. Try this.\n\n   ```search bfs\n   S -> A\n   A -> B\n   ```\n");
    for line in [OF_THE_TERM, "handout --course term --only bfs --out book"] {
        assert_has(
            &dir.refused("", line),
            "README.md: line 7: `B` has no line of its own",
        );
        assert!(!dir.path("book").exists());
    }
}
