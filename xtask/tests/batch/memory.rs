//! A results folder is one assignment, remembers how it was graded, and loses nobody's edit.

use crate::test_dir::*;
use std::fs;

const BATCH: &str = "batch class --out out";
const LATE: &str = "[late]\npercent_per_day = 10\nflagged_percent = 50\n";

fn class() -> TestDir {
    let dir = TestDir::new();
    for student in ["ada", "bo"] {
        dir.write(&format!("class/{student}.zip"), packed(&stubs()));
    }
    dir
}

#[test]
fn a_rerun_with_no_options_gives_the_same_marks() {
    let dir = TestDir::new();
    dir.write("term/course.toml", course_file() + LATE);
    dir.write("class/ada_LATE_1_9_a.zip", packed(&stubs()));
    dir.write("class/bo_LATE_2_8_a.zip", packed(&stubs()));
    dir.write(
        "adjust.csv",
        "student,exercise,mark,reason\n1,lists,8,Viva\n1,,+1,Bonus\n",
    );
    dir.run_bare(
        &format!("{BATCH} --course term --only lists --adjustments adjust.csv"),
        0,
    );
    let grades = dir.read("out/grades.csv");
    assert_has(&grades, "1,graded,5,16,8,");
    dir.run_bare(BATCH, 0);
    assert_eq!(dir.read("out/grades.csv"), grades);
    assert_has(
        &dir.run_bare("appeal out 1", 0),
        "Mark of record: 5/16\n  lists set to 8 by hand: Viva\n  late (flagged): 50% off\n  \
        score changed by +1 by hand: Bonus\n",
    );

    dir.run("batch class --out plain --site plain");
    dir.run("batch class --out plain");
    assert_has(&dir.grades("plain"), "ada_LATE_1_9_a,graded");

    fs::rename(dir.path("term"), dir.path("moved")).unwrap();
    assert_has(&dir.run_bare(BATCH, 2), "not there now. Give --course");
}

#[test]
fn another_assignment_is_refused_and_nothing_is_written() {
    let dir = class();
    dir.write("course.toml", course_file());
    dir.run(&format!("{BATCH} --only lists"));
    let before = dir.files("out");

    let bfs = crate::fixture::reference(crate::fixture::BFS);
    for student in ["ada", "bo"] {
        dir.write(&format!("next/{student}/{LIB}"), stubs());
        dir.write(&format!("next/{student}/06-bfs/src/lib.rs"), &bfs);
    }
    dir.write("others/cy.zip", packed(&stubs()));
    for (words, cause) in [
        (
            "class --only bfs",
            "holds the marks for lists, and this run is for bfs",
        ),
        (
            "next",
            "most of its students have handed in other exercises",
        ),
        ("others", "none of the students who were graded here"),
        ("class --roster missing.csv", "missing.csv"),
    ] {
        assert_has(
            &dir.fail(&format!("batch {words} --seed 5 --out out"), 2),
            cause,
        );
        assert!(dir.files("out") == before, "{words}");
    }
    dir.fail("batch class --roster missing.csv --out new", 2);
    assert!(!dir.path("new").exists());

    dir.run(&format!("{BATCH} --only lists,dfs --same-assignment"));
    assert_has(&dir.read("out/grades.csv"), "max_score,lists,dfs,");
}

#[test]
fn the_next_download_from_a_site_is_told_from_a_newer_one() {
    let dir = TestDir::new();
    let hand_in =
        |folder: &str, entry: &str| dir.write(&format!("{folder}/{entry}"), packed(&stubs()));
    for user in 1..=3 {
        hand_in("canvas", &format!("sample_{user}_90{user}_a.zip"));
        hand_in("canvas-next", &format!("sample_{user}_91{user}_a.zip"));
        hand_in(
            "canvas-newer",
            &format!("sample_{user}_{}_a.zip", 892 + user * 9),
        );
    }
    hand_in("bright", "1-60 - Ada - Oct 1, 2026 100 PM/a.zip");
    hand_in("bright-next", "1-61 - Ada - Oct 9, 2026 100 PM/a.zip");
    hand_in("bright-newer", "1-60 - Ada - Oct 2, 2026 100 PM/a.zip");
    for site in ["canvas", "bright"] {
        dir.run(&format!("batch {site} --out {site}-out"));
        let refusal = dir.fail(&format!("batch {site}-next --out {site}-out"), 2);
        assert_has(&refusal, "seems to be of another assignment");
        dir.run(&format!("batch {site}-newer --out {site}-out"));
    }
}

#[cfg(unix)]
#[track_caller]
pub fn assert_only_the_owner_can_read_the_seed(dir: &TestDir, out: &str) {
    use std::os::unix::fs::PermissionsExt;
    let holds_seed = |path: &&std::path::PathBuf| {
        path.ends_with("seed") || path.extension().is_some_and(|it| it == "json")
    };
    let files = dir.files(out);
    let secret: Vec<_> = files.keys().filter(holds_seed).collect();
    assert!(secret.len() > 3);
    for path in secret {
        let mode = path.metadata().unwrap().permissions().mode();
        assert_eq!(mode & 0o077, 0, "{}", path.display());
    }
}

#[test]
fn edited_feedback_is_kept_and_stale_feedback_is_withdrawn() {
    let dir = class();
    dir.run(BATCH);
    #[cfg(unix)]
    assert_only_the_owner_can_read_the_seed(&dir, "out");
    let edited = dir.read("out/feedback/ada.txt") + "Come and see me.\n";
    dir.write("out/feedback/ada.txt", &edited);
    dir.write("out/feedback/notes.txt", "Mine");
    assert!(!dir.run(BATCH).contains("was edited"));

    dir.write("adjust.csv", "student,mark,reason\nada,7,Viva\n");
    dir.run(&format!("{BATCH} --adjustments adjust.csv"));
    assert_has(&dir.run(BATCH), "`feedback/ada.txt` was edited");
    assert_has(&dir.read("out/updated/ada.txt"), "Score    7/10");
    assert_has(&dir.read("out/feedback/ada.html"), "Viva");
    fs::remove_file(dir.path("out/updated/ada.txt")).unwrap();
    assert!(!dir.run(BATCH).contains("was edited"));

    fs::rename(dir.path("class/ada.zip"), dir.path("ada.zip")).unwrap();
    assert_has(&dir.run(BATCH), "was moved to `withdrawn/ada.txt`");
    let left = dir.files("out/feedback").into_keys();
    let left: Vec<_> = left
        .map(|path| path.file_name().unwrap().to_owned())
        .collect();
    assert_eq!(left, ["bo.html", "bo.txt", "notes.txt"]);
    fs::rename(dir.path("ada.zip"), dir.path("class/ada.zip")).unwrap();
    dir.run(BATCH);
    assert_eq!(dir.read("out/feedback/ada.txt"), edited);
}

#[test]
fn an_edited_table_stops_the_rerun() {
    let dir = class();
    dir.write("export.csv", "Username,Lab Points Grade\nada,\nbo,\n");
    dir.run(&format!("{BATCH} --gradebook export.csv"));
    for name in [
        "out/grades.csv",
        "out/attention.csv",
        "out/gradebook-import.csv",
    ] {
        dir.write(name, dir.read(name) + "mine\n");
        let before = dir.files("out");
        assert_has(&dir.fail(BATCH, 2), "has been edited");
        assert!(dir.files("out") == before);
        fs::remove_file(dir.path(name)).unwrap();
    }
    dir.run(BATCH);
}

#[test]
fn a_mark_from_the_site_is_kept_and_one_from_this_folder_is_replaced() {
    let dir = class();
    let export = |ada, bo| format!("Username,Lab Points Grade\r\nada,{ada}\r\nbo,{bo}\r\n");
    dir.write("export.csv", export("", ""));
    dir.run(&format!("{BATCH} --gradebook export.csv"));

    dir.write("export.csv", export("0", "9"));
    dir.write("adjust.csv", "student,mark,reason\nada,+2,Viva\n");
    let printed = dir.run(&format!("{BATCH} --adjustments adjust.csv"));
    assert_has(&printed, "bo: the gradebook already has 9");
    assert_has(
        &printed,
        "ada: 0 to 2 (the points added by hand went from 0 to 2)",
    );
    assert_eq!(dir.read("out/gradebook-import.csv"), export("2", "9"));
}
