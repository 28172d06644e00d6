//! Both errors of the comparison for copies. With `--nocapture`, this prints the figures of `docs/copies.md`.
//!
//! Each file in `answers/` is one sample student's right answers, with a line `//// ID` above each exercise.
//! A model wrote them from the lessons and hints, before it had seen a reference. Do not edit them to
//! make a test pass.

mod disguise;
#[path = "../fixture/mod.rs"]
mod fixture;

use class::comparison::reference;
use copies::{Code, Files, Lab, Match, Stub};
use disguise::disguised;
use fixture::built_in_course;
use grader::course::{Course, Exercise};
use std::collections::BTreeMap;
use std::fs;

/// The thresholds were chosen on the first three, and not changed after the others were measured.
const STUDENTS: [&str; 6] = [
    "beginner",
    "hints-iterators",
    "hints-loops",
    "hints-named-steps",
    "hints-terse",
    "own-methods",
];

/// Somebody's sources, by exercise.
type Work = BTreeMap<String, Files>;

fn code(exercise: &Exercise, files: &Files) -> Code {
    Code::read(files, &Stub::read(exercise.checks().stub().unwrap()))
}

/// The reference and the known answers, each with its name.
fn known(course: &Course, exercise: &Exercise) -> Vec<(String, Code)> {
    let reference = reference(course, exercise);
    let answers = staff::corpus::known_answers(course, exercise, &reference).unwrap();
    let all = [("reference".into(), reference)].into_iter().chain(answers);
    all.map(|(name, files)| (name, code(exercise, &files)))
        .collect()
}

/// The sample students who have answered `exercises`.
fn students(exercises: &[&Exercise]) -> Vec<(&'static str, Work)> {
    let read = |name| {
        let path = fixture::root().join(format!("xtask/tests/copies/answers/{name}.txt"));
        let text = fs::read_to_string(path).unwrap();
        let parts = text.split("//// ").filter_map(|it| it.split_once('\n'));
        let file = |code: &str| Files::from([("lib.rs".into(), code.into())]);
        let work = parts.map(|(id, code)| (id.trim().to_owned(), file(code)));
        (name, Work::from_iter(work))
    };
    let students = STUDENTS.into_iter().map(read);
    students
        .filter(|(_, work)| work.contains_key(&exercises[0].id))
        .collect()
}

fn lab_of(course: &Course, exercises: &[&Exercise], class: &[Work]) -> Lab {
    let answers = |it: &&Exercise| known(course, it).into_iter().map(|it| it.1).collect();
    let codes = |work: &Work| exercises.iter().map(|it| code(it, &work[&it.id])).collect();
    Lab::new(
        exercises.iter().map(answers).collect(),
        class.iter().map(codes).collect(),
    )
}

fn assignments(course: &Course) -> impl Iterator<Item = (&String, Vec<&Exercise>)> {
    let assignments = course.assignments.iter();
    assignments.map(|(name, ids)| (name, course.select(ids).unwrap()))
}

#[test]
fn every_disguised_copy_of_a_whole_lab_is_flagged() {
    let course = built_in_course();
    for (name, exercises) in assignments(&course) {
        let disguise = |work: &Work| -> Work {
            let files = |it: &&Exercise| (it.id.clone(), disguised(&work[&it.id]));
            exercises.iter().map(files).collect()
        };
        let references = |it: &&Exercise| (it.id.clone(), reference(&course, it));
        let references: Work = exercises.iter().map(references).collect();
        let mut class = vec![disguise(&references)];
        for (_, work) in students(&exercises) {
            class.extend([disguise(&work), work]);
        }
        let lab = lab_of(&course, &exercises, &class);
        let mut lengths = Vec::new();
        for copier in [0].into_iter().chain((1..class.len()).step_by(2)) {
            let source = (copier > 0).then_some(copier + 1);
            let [found] = &lab.matches(copier, &|_| false)[..] else {
                panic!("{name}: student {copier} should have one match");
            };
            assert_eq!(
                (found.student, found.parts.len()),
                (source, exercises.len())
            );
            lengths.push(found.shared());
        }
        println!("{name}: the copies share {lengths:?} tokens, the references' first");

        // No sample student has done the capstone, so the references also stand in for one.
        let codes = |work: &Work| exercises.iter().map(|it| code(it, &work[&it.id])).collect();
        let pair = Lab::new(Vec::new(), vec![codes(&references), codes(&class[0])]);
        assert_eq!(pair.matches(1, &|_| false)[0].student, Some(0));
    }
}

#[test]
fn no_independent_answer_to_a_lab_is_flagged() {
    let (course, mut count) = (built_in_course(), 0);
    for (name, exercises) in assignments(&course) {
        let (students, class): (Vec<_>, Vec<_>) = students(&exercises).into_iter().unzip();
        let lab = lab_of(&course, &exercises, &class);
        for (place, student) in students.iter().enumerate() {
            let [known, other] = lab.closest(place, &|_| false).each_ref().map(Match::shared);
            println!("{name} {student}: {known} with the known answers, {other} with a student");
            assert_eq!(lab.matches(place, &|_| false), [], "{name} {student}");
            count += 1;
        }
    }
    assert_eq!(count, 20);
}

/// Each right answer of the corpus that is written out in full, with its name and those of the answers
/// that are edits of it.
fn written_out(exercise: &Exercise, task: &str) -> Vec<(Files, Vec<String>)> {
    let path = format!("solutions/{}/answers/{task}.toml", exercise.folder());
    let file: toml::Table = xtask::PROJECT.text(&path).unwrap().parse().unwrap();
    let entries = |kind| file.get(kind).map_or(&[][..], |it| it.as_array().unwrap());
    let text = |entry: &toml::Value, key| Some(entry.get(key)?.as_str()?.to_owned());
    let written = |entry: &toml::Value| {
        let modules = entry.get("modules").cloned();
        let mut files: Files = modules.map_or(Files::new(), |it| it.try_into().unwrap());
        files.insert("lib.rs".into(), text(entry, "code")?);
        let mut family = vec![format!("{task}/{}", text(entry, "name")?)];
        for other in entries("right").iter().chain(entries("wrong")) {
            if text(other, "base").is_some_and(|base| family.contains(&format!("{task}/{base}"))) {
                family.push(format!("{task}/{}", text(other, "name")?));
            }
        }
        Some((files, family))
    };
    entries("right").iter().filter_map(written).collect()
}

#[test]
fn no_right_answer_of_the_corpus_is_flagged_once_it_is_left_out_of_the_known_ones() {
    let (course, mut shared) = (built_in_course(), Vec::new());
    for exercise in &course.exercises {
        let known = known(&course, exercise);
        let tasks = exercise.task_ids().into_iter();
        for (files, family) in tasks.flat_map(|task| written_out(exercise, task)) {
            let others = known.iter().filter(|(name, _)| !family.contains(name));
            let others = others.map(|(_, code)| code.clone()).collect();
            let lab = Lab::new(vec![others], vec![vec![code(exercise, &files)]]);
            assert_eq!(lab.matches(0, &|_| false), [], "{}", family[0]);
            shared.push(lab.closest(0, &|_| false)[0].shared());
        }
    }
    let count = shared.len();
    assert!(count > 90);
    shared.retain(|&tokens| tokens > 0);
    println!("of {count} answers, these many tokens match another known one: {shared:?}");
}
