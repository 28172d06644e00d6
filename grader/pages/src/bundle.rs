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
    "dom.js",
    "drawings.css",
    "graph.js",
    "grid.js",
    "marks.js",
    "pixels.js",
    "puzzles.js",
    "stepper.js",
];

fn file(name: &str) -> Option<&'static str> {
    let found = FILES.iter().find(|(known, _)| *known == name);
    found.map(|(_, text)| *text)
}

pub(crate) fn style(page: &str) -> String {
    let names = ["base.css", "drawings.css", &format!("{page}.css")];
    names.into_iter().filter_map(file).collect()
}

/// The page's script, after all that it imports.
pub(crate) fn script(page: &str) -> String {
    let mut script = String::from("const modules = {};\n");
    add(&format!("{page}.js"), &mut Vec::new(), &mut script);
    script
}

/// Adds a module as a function that returns its exports, so that its other names stay its own.
fn add(name: &str, added: &mut Vec<String>, script: &mut String) {
    if added.iter().any(|known| known == name) {
        return;
    }
    added.push(name.to_owned());
    let text = file(name).unwrap_or_else(|| panic!("{name} is not listed in bundle.rs"));
    let (mut body, mut exports) = (String::new(), Vec::new());
    for line in text.lines() {
        let mut line = line.to_owned();
        if let Some(names) = line.strip_prefix("import {") {
            line = format!("const {{{names}");
        }
        if let Some((names, other)) = import_end(&line) {
            add(other, added, script);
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
