//! The stubs, the references, the lessons, the hints and the manual all describe the same course.

mod fixture;

use fixture::root;
use grader::course::Exercise;
use grader::project::STUB;
use grader::{Grader, Workspace};
use std::fs;
use xtask::PROJECT;

fn exercises() -> Vec<Exercise> {
    fixture::built_in_course().exercises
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

/// `cargo xtask check NAME --bless` records them too. When `public-cases` changes, marks may move.
#[test]
fn the_snapshots_are_what_the_references_and_the_stubs_give() {
    let workspace = Workspace::around(&root()).unwrap();
    let course = workspace.course(&PROJECT).unwrap();
    let references = workspace.references(&course).unwrap();
    let grader = Grader::new(course, references, &workspace.cache()).unwrap();
    for exercise in exercises() {
        let folder = root().join("exercises").join(exercise.folder());
        let sources = fs::read_dir(folder.join("src")).unwrap();
        assert_eq!(sources.count(), 1, "a stub is one file, lib.rs");
        let mut fresh = grader.record(&exercise).unwrap();
        fresh.insert(STUB.into(), read("exercises", &exercise, "src/lib.rs"));
        let snapshots = folder.join("checks/snapshots");
        insta::with_settings!({ snapshot_path => snapshots, prepend_module_to_snapshot => false, omit_expression => true }, {
            for (name, text) in &fresh {
                insta::assert_snapshot!(name.as_str(), text);
            }
        });
        assert!(
            fresh.keys().eq(exercise.checks().snapshots.keys()),
            "{}",
            exercise.id
        );
    }
}

#[test]
fn every_task_has_known_answers() {
    for exercise in exercises() {
        for task in exercise.task_ids() {
            let answers = read("solutions", &exercise, &format!("answers/{task}.toml"));
            assert!(
                answers.contains("[[right]]") && answers.contains("[[wrong]]"),
                "{task}"
            );
        }
    }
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

/// A Markdown table of the diagnoses. Each stands under the first exercise that can give it.
fn catalogue() -> String {
    let mut groups = vec![
        ("general".to_owned(), judge::general_diagnoses()),
        ("any".to_owned(), judge::common_causes()),
    ];
    for exercise in exercises() {
        let tasks = exercise.checks().tasks.iter();
        groups.extend(tasks.map(|task| (exercise.id.clone(), task.diagnoses.clone())));
    }
    let mut table =
        String::from("| Exercise | Diagnosis | What the student is told |\n|---|---|---|\n");
    let mut listed = Vec::new();
    for (exercise, diagnoses) in groups {
        for diagnosis in diagnoses {
            if !listed.contains(&diagnosis) {
                let advice = diagnosis.advice.replace('|', "\\|");
                table += &format!("| {exercise} | `{}` | {advice} |\n", diagnosis.id);
                listed.push(diagnosis);
            }
        }
    }
    table
}

#[test]
fn a_diagnosis_id_has_one_meaning() {
    let catalogue = catalogue();
    let mut ids: Vec<_> = catalogue
        .lines()
        .filter_map(|row| row.split('`').nth(1))
        .collect();
    ids.sort_unstable();
    assert_eq!(ids.windows(2).find(|pair| pair[0] == pair[1]), None);
}

#[test]
fn no_diagnosis_has_an_idiom_that_the_lessons_avoid() {
    for row in catalogue().lines() {
        for idiom in ["brim", "dear", "charg"] {
            assert!(!row.contains(idiom), "{row}");
        }
    }
}

#[test]
fn patterns_weak_states_the_rule_of_its_lesson() {
    let rule = "the weakest split into one group of four blocks and one group of the rest";
    let lesson = fs::read_to_string(root().join("exercises/18-patterns/README.md")).unwrap();
    assert!(lesson.replace('\n', " ").contains(rule));
    let catalogue = catalogue();
    let mut rows = catalogue.lines();
    assert!(rows.any(|row| row.contains("`patterns-weak`") && row.contains(rule)));
}

const ABOVE_THE_DIAGNOSES: &str = "\
# Diagnoses

<!-- Generated by `SIGNPOST_UPDATE_DOCS=1 cargo test --workspace --test course`. Do not edit. -->

This is every diagnosis that the grader can give. Each is listed under the first exercise that can give it.
A `general` one describes only a symptom, and one under `any` names a cause that is common to many exercises.
[grading.md](grading.md#diagnoses) says how a diagnosis is chosen.

";

#[test]
fn the_manual_lists_every_diagnosis() {
    let path = root().join("docs/diagnoses.md");
    let page = format!("{ABOVE_THE_DIAGNOSES}{}", catalogue());
    if std::env::var_os("SIGNPOST_UPDATE_DOCS").is_some() {
        fs::write(&path, &page).unwrap();
    }
    assert!(
        fs::read_to_string(&path).unwrap() == page,
        "run this test again with SIGNPOST_UPDATE_DOCS=1"
    );
}

#[test]
fn an_exercise_that_lists_no_points_has_the_built_in_ones() {
    let text = fixture::course_file().replace("\npoints.", "\n# ");
    let course = grader::course::Course::parse(&text, "course.toml".as_ref(), &PROJECT).unwrap();
    for exercise in exercises() {
        assert_eq!(
            course.terms(course.exercise(&exercise.id).unwrap()),
            course.terms(&exercise)
        );
    }
}

#[test]
fn the_first_releases_course_keeps_its_total() {
    let text = include_str!("handout/release-0.1.0/course.toml");
    let course = grader::course::Course::parse(text, "course.toml".as_ref(), &PROJECT).unwrap();
    let total: u32 = course.exercises.iter().map(Exercise::max_score).sum();
    assert_eq!((course.exercises.len(), total), (19, 290));
}
