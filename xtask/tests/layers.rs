//! The engine knows no exercise, and each exercise is written against the API that a teacher has.

mod fixture;

use fixture::root;
use serde_json::Value;
use std::collections::BTreeSet;
use std::path::Path;
use std::process::Command;
use xtask::PROJECT;

/// Each package's folder, from the top of the workspace, and the folders of those of ours that it uses.
fn packages() -> Vec<(String, Vec<String>)> {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["metadata", "--no-deps", "--offline", "--format-version=1"]);
    let output = cargo.current_dir(root()).output().unwrap();
    let metadata: Value = serde_json::from_slice(&output.stdout).unwrap();
    let inside = |path: &Path| {
        path.strip_prefix(root())
            .unwrap()
            .to_str()
            .unwrap()
            .replace('\\', "/")
    };
    let package = |package: &Value| {
        let manifest = Path::new(package["manifest_path"].as_str().unwrap());
        let used = package["dependencies"].as_array().unwrap().iter();
        let used = used.filter_map(|used| Some(inside(used["path"].as_str()?.as_ref())));
        (inside(manifest.parent().unwrap()), used.collect())
    };
    metadata["packages"]
        .as_array()
        .unwrap()
        .iter()
        .map(package)
        .collect()
}

#[test]
fn no_crate_of_the_grader_depends_on_an_exercise() {
    let mut packages = packages();
    packages.retain(|(folder, _)| folder.starts_with("grader/"));
    assert!(packages.len() > 10);
    for (folder, used) in packages {
        assert_eq!(folder.matches('/').count(), 1, "{folder} is nested");
        for used in used {
            assert!(
                used.starts_with("grader/") || used == "exercises/statespace",
                "{folder} uses {used}"
            );
        }
    }
}

#[test]
fn the_checks_of_each_exercise_use_only_the_authoring_api() {
    let api = [
        "exercises/statespace",
        "grader/judge",
        "grader/kit",
        "grader/runner",
    ];
    let mut packages = packages();
    packages.retain(|(folder, _)| folder.ends_with("/checks"));
    assert_eq!(packages.len(), PROJECT.ids().count());
    for (folder, used) in packages {
        assert!(
            used.iter().all(|used| api.contains(&used.as_str())),
            "{folder} uses {used:?}"
        );
    }
}

#[test]
fn a_change_to_one_exercise_changes_only_the_standards_that_involve_it() {
    let standards = |project| {
        let course = grader::Workspace::around(&root())
            .unwrap()
            .course(project)
            .unwrap();
        let grader = grader::Grader::new(course, None, &root().join("target/signpost")).unwrap();
        grader::basis::Standard::of_each(&grader.course().select(&[]).unwrap(), &grader, Some(1))
    };
    let before = standards(&PROJECT);
    let moved_by = |path: &str| {
        let mut files = PROJECT.tree("");
        files.entry(path.into()).or_default().extend(b"// An edit.");
        let mut after = standards(PROJECT.with_files(files));
        after.retain(|id, standard| before[id] != *standard);
        Vec::from_iter(after.into_keys())
    };
    assert_eq!(
        moved_by("exercises/11-sudoku/checks/src/lib.rs"),
        ["sudoku"]
    );
    assert_eq!(
        moved_by("exercises/07-dfid/checks/snapshots/dfid.examples.snap"),
        ["dfid"]
    );
    assert!(moved_by("exercises/04-lists/checks/src/glue.rs").contains(&"bfs".into()));
    assert!(moved_by("exercises/20-new/checks/src/lib.rs").is_empty());
    assert!(moved_by("exercises/11-sudoku/README.md").is_empty());
    assert_eq!(moved_by("grader/judge/src/task.rs").len(), before.len());
}

/// Each crate that cargo builds for these `arguments`, with its features.
fn features(arguments: &str) -> BTreeSet<String> {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["tree", "--offline", "--prefix=none", "--format={p} {f}"]);
    let output = cargo.args(arguments.split(' ')).current_dir(root());
    let tree = String::from_utf8(output.output().unwrap().stdout).unwrap();
    tree.lines().map(|line| line.replace(" (*)", "")).collect()
}

#[test]
fn the_tool_and_the_tests_share_one_build_of_the_grader() {
    let tool = features("--package=xtask --features=chores --edges=normal");
    assert!(tool.len() > 100);
    let tests = features("--workspace");
    let built_twice = Vec::from_iter(tool.difference(&tests));
    assert!(built_twice.is_empty(), "{built_twice:#?}");
}
