//! Joins a page's scripts into one, so that building the tool needs no Node.
//!
//! The scripts are ES modules that keep to two forms, each at the start of a line:
//! `import { a, b } from "./file.js";` and `export function`, `export const` or `export class`.

macro_rules! files {
    ($($name:literal,)*) => { &[$(($name, include_str!(concat!("../web/", $name)))),*] };
}

/// Every file in `web/`.
const FILES: &[(&str, &str)] = files![
    "base.css",
    "book.css",
    "book.js",
    "book-climb.css",
    "book-climb.js",
    "book-connect4.css",
    "book-connect4.js",
    "book-domains.css",
    "book-domains.js",
    "book-frame.css",
    "book-game-tree.css",
    "book-game-tree.js",
    "book-paint.js",
    "book-panel.css",
    "book-panel.js",
    "book-pen.js",
    "book-plan.css",
    "book-plan.js",
    "book-race.css",
    "book-race.js",
    "book-search.css",
    "book-search.js",
    "book-tour.css",
    "book-tour.js",
    "class.css",
    "copies.css",
    "counterexample.css",
    "dom.js",
    "dots.js",
    "drawings.css",
    "feedback.css",
    "graph.js",
    "grid.js",
    "lesson.css",
    "lesson.js",
    "lesson-ideas.js",
    "lesson-parts.js",
    "lesson-pouring.js",
    "marks.js",
    "open.js",
    "packed.js",
    "papers.css",
    "picture.css",
    "picture.js",
    "pixels.js",
    "printed.css",
    "puzzles.js",
    "replay.css",
    "replay.js",
    "replay-lists.js",
    "replay-plan.css",
    "replay-plan.js",
    "replay-portrait.js",
    "replay-progress.css",
    "replay-progress.js",
    "replay-run.js",
    "replay-space.js",
    "replay-tour.css",
    "replay-tour.js",
    "stepper.js",
    "term.css",
    "timeline.js",
    "viva.css",
];

fn file(name: &str) -> Option<&'static str> {
    let found = FILES.iter().find(|(known, _)| *known == name);
    found.map(|(_, text)| *text)
}

/// The shared styles, then those of each module that the page imports, then the page's own.
pub(crate) fn style(page: &str) -> String {
    let modules = modules(page);
    let own = modules
        .iter()
        .filter_map(|module| file(&module.replace(".js", ".css")));
    with_shared(own)
}

/// The shared styles, then the one of this name.
pub(crate) fn document_style(name: &str) -> String {
    with_shared([source(&format!("{name}.css"))])
}

fn with_shared(own: impl IntoIterator<Item = &'static str>) -> String {
    let shared = ["base.css", "drawings.css"].map(source);
    shared.into_iter().chain(own).map(with_imports).collect()
}

/// `style`, with each `@import "file.css";` replaced by that file.
fn with_imports(style: &str) -> String {
    let Some((before, rest)) = style.split_once("@import \"") else {
        return style.to_owned();
    };
    let (name, after) = rest.split_once("\";").expect("an import ends");
    [before, &with_imports(source(name)), &with_imports(after)].concat()
}

/// The page's script, after all that it imports.
pub(crate) fn script(page: &str) -> String {
    let mut script = String::from("const modules = {};\n");
    for name in modules(page) {
        add(&name, &mut script);
    }
    script
}

/// The page's script and all that it imports, each after those that it needs.
fn modules(page: &str) -> Vec<String> {
    fn gather(name: &str, found: &mut Vec<String>) {
        if found.iter().any(|known| known == name) {
            return;
        }
        for (_, other) in source(name).lines().filter_map(import_end) {
            gather(other, found);
        }
        found.push(name.to_owned());
    }
    let mut found = Vec::new();
    gather(&format!("{page}.js"), &mut found);
    found
}

pub(crate) fn source(name: &str) -> &'static str {
    file(name).unwrap_or_else(|| panic!("{name} is not listed in bundle.rs"))
}

/// Adds a module as a function that returns its exports, so that its other names stay its own.
fn add(name: &str, script: &mut String) {
    let (mut body, mut exports) = (String::new(), Vec::new());
    for line in source(name).lines() {
        let mut line = line.to_owned();
        if let Some(names) = line.strip_prefix("import {") {
            line = format!("const {{{names}");
        }
        if let Some((names, other)) = import_end(&line) {
            line = format!("{names}}} = modules[\"{other}\"];");
        }
        if let Some(item) = line.strip_prefix("export ") {
            exports.extend(item.split([' ', '(']).nth(1).map(str::to_owned));
            line = item.to_owned();
        }
        body += &(line + "\n");
    }
    let exports = exports.join(", ");
    *script += &format!("modules[\"{name}\"] = (() => {{\n{body}return {{ {exports} }};\n}})();\n");
}

/// What stands before the brace, and the file, if an import ends on this line.
fn import_end(line: &str) -> Option<(&str, &str)> {
    line.strip_suffix("\";")?.split_once("} from \"./")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_module_comes_once_and_before_those_that_import_it() {
        let script = script("grid");
        let place = |name: &str| script.find(&format!("modules[\"{name}.js\"] = (")).unwrap();
        assert!(place("dom") < place("pixels") && place("pixels") < place("grid"));
        assert_eq!(script.matches("function pageData(").count(), 1);
    }

    #[test]
    fn every_file_can_stand_inside_its_tag() {
        for (name, text) in FILES {
            for mark in ["</script", "</style", "<!--"] {
                assert!(!text.to_lowercase().contains(mark), "{name} holds {mark}");
            }
            let Some(page) = name.strip_suffix(".js") else {
                continue;
            };
            for line in script(page).lines() {
                let is_left = line.starts_with("import ") || line.starts_with("export ");
                assert!(!is_left, "{name} has a form that is not known: {line}");
            }
        }
    }
}
