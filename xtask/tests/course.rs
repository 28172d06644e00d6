//! The stubs, the references, the lessons, the hints and the manual all describe the same course.

mod fixture;

use fixture::root;
use grader::Workspace;
use grader::course::Exercise;
use std::fs;

fn exercises() -> Vec<Exercise> {
    Workspace::around(&root())
        .unwrap()
        .course()
        .unwrap()
        .exercises
}

fn read(top: &str, exercise: &Exercise, file: &str) -> String {
    let path = root().join(top).join(exercise.folder()).join(file);
    fs::read_to_string(&path).unwrap_or_else(|error| panic!("{}: {error}", path.display()))
}

/// A signature without the layout that rustfmt gave it.
fn squeezed(signature: &str) -> String {
    let text: String = signature.split_whitespace().collect();
    text.replace(",)", ")").trim_end_matches(',').to_owned()
}

/// The doc comment and the signature of `task`.
fn declaration(source: &str, task: &str) -> (Vec<String>, String) {
    let starts = ['(', '<'].map(|next| source.find(&format!("\npub fn {task}{next}")));
    let (before, rest) = source.split_at(starts.into_iter().flatten().next().expect(task));
    let comment = before
        .lines()
        .rev()
        .take_while(|line| line.starts_with("///"));
    (
        comment.map(String::from).collect(),
        squeezed(rest.split('{').next().unwrap()),
    )
}

#[test]
fn stub_reference_and_grader_agree_on_every_signature_and_contract() {
    for exercise in exercises() {
        let stubs = read("exercises", &exercise, "src/lib.rs");
        let reference = read("solutions", &exercise, "src/lib.rs");
        for (task, (signature, _)) in exercise.task_ids().into_iter().zip(exercise.outline()) {
            let stub = declaration(&stubs, task);
            assert_eq!(stub, declaration(&reference, task));
            assert_eq!(stub.1, squeezed(signature));
            assert!(!stub.0.is_empty(), "{task} states no contract");
        }
    }
}

/// `reset` and `handout` use these copies, since the files in `exercises/` are there to be overwritten.
#[test]
fn the_stubs_are_recorded() {
    for exercise in exercises() {
        let folder = root().join("exercises").join(exercise.folder());
        let sources = fs::read_dir(folder.join("src")).unwrap();
        assert_eq!(sources.count(), 1, "a stub is one file, lib.rs");
        let stub = read("exercises", &exercise, "src/lib.rs");
        insta::with_settings!({ snapshot_path => "../stubs", prepend_module_to_snapshot => false, omit_expression => true }, {
            insta::assert_snapshot!(exercise.id.as_str(), stub);
        });
    }
}

#[test]
fn task_ids_are_unique() {
    let mut ids: Vec<_> = exercises().iter().flat_map(Exercise::task_ids).collect();
    ids.sort_unstable();
    assert_eq!(ids.windows(2).find(|pair| pair[0] == pair[1]), None);
}

#[test]
fn every_lesson_names_its_tasks_and_checks() {
    for exercise in exercises() {
        let lesson = read("exercises", &exercise, "README.md");
        let checks = exercise
            .outline()
            .into_iter()
            .flat_map(|(_, checks)| checks);
        for name in exercise.task_ids().into_iter().chain(checks) {
            assert!(
                lesson.contains(&format!("`{name}")),
                "{} never names `{name}`",
                exercise.id
            );
        }
    }
}

#[test]
fn every_task_has_three_hints() {
    for exercise in exercises() {
        let hints = read("exercises", &exercise, "hints.md");
        for task in exercise.task_ids() {
            let mut sections = hints.split("\n## ");
            let section = sections
                .find(|section| section.lines().next() == Some(task))
                .expect(task);
            let numbers = section
                .lines()
                .filter_map(|line| line.split_once(". ")?.0.parse().ok());
            assert_eq!(numbers.collect::<Vec<u8>>(), [1, 2, 3], "{task}");
        }
    }
}

#[test]
fn every_exercise_has_the_same_test() {
    let exercises = exercises();
    for exercise in &exercises {
        assert_eq!(
            read("exercises", exercise, "tests/grade.rs"),
            read("exercises", &exercises[0], "tests/grade.rs")
        );
        assert!(read("exercises", exercise, "Cargo.toml").contains("harness = false"));
    }
}

#[test]
fn a_diagnosis_id_has_one_meaning() {
    let catalogue = grader::catalogue();
    let mut ids: Vec<_> = catalogue
        .lines()
        .filter_map(|row| row.split('`').nth(1))
        .collect();
    ids.sort_unstable();
    assert_eq!(ids.windows(2).find(|pair| pair[0] == pair[1]), None);
}

#[test]
fn the_manual_ends_with_every_diagnosis() {
    let path = root().join("docs/grading.md");
    let (manual, catalogue) = (fs::read_to_string(&path).unwrap(), grader::catalogue());
    if std::env::var_os("SIGNPOST_UPDATE_DOCS").is_some() {
        let before = manual
            .split(catalogue.lines().next().unwrap())
            .next()
            .unwrap();
        fs::write(&path, format!("{before}{catalogue}")).unwrap();
    }
    let manual = fs::read_to_string(&path).unwrap();
    assert!(
        manual.ends_with(&catalogue),
        "run this test again with SIGNPOST_UPDATE_DOCS=1"
    );
}
