//! A teacher's own exercise, in each of the graders that are built from what the staff give out.

use crate::fixture::{Report, assert_has, stdout};
use crate::test_dir::TestDir;

const SOURCE: &str = "exercises/27-digits/src/lib.rs";

#[test]
#[ignore = "builds a tool for a course, and two graders. .ci/slow runs it"]
fn a_handout_and_both_autograders_give_the_teachers_marks() {
    let dir = TestDir::new();
    dir.ok("", "new digits --course term");
    for line in [
        "handout --out ada",
        "gradescope --seed 7 --out gradescope.zip",
        "classroom50 --out classroom",
    ] {
        dir.ok("", &format!("{line} --course term --only digits"));
    }
    dir.unzip("gradescope.zip", "gradescope");
    dir.unzip("classroom/grader.zip", "public");
    for public in ["ada", "public"] {
        let files = dir.files(public);
        assert!(files.keys().all(|path| !path.contains("solutions/")));
    }

    let right = dir.read("term/solutions/27-digits/src/lib.rs");
    let wrong = right.replace("rest > 0", "rest > 9");
    for (source, is_right) in [(wrong, false), (right, true)] {
        dir.write(&format!("ada/{SOURCE}"), source);
        let assert_same_marks = |folder: &str, options: &str| {
            let score = format!("score --only digits --unconfined{options}");
            let mut built = dir.cargo(folder, &format!("xtask {score}"));
            let mut teachers = dir.run("", &format!("{score} --course term"));
            let [built, teachers] = [&mut built, &mut teachers]
                .map(|command| Report::of(command.arg(dir.path("ada/exercises"))));
            assert_eq!(built.0, teachers.0, "{folder}");
            assert_eq!(built.statuses() == "passed", is_right, "{folder}");
        };
        assert_same_marks("ada", "");
        assert_same_marks("public", "");
        assert_same_marks("gradescope", " --seed 7");
    }

    // The next handout has no checks for it, so the student keeps them.
    dir.ok("", "handout --course term --only lab-1 --out lab-1.zip");
    stdout(&mut dir.cargo("ada", "xtask update ../lab-1.zip"), 0);
    assert_eq!(dir.checks_in("ada"), "01-jugs 02-river 03-tiles 27-digits");
    let tested = stdout(&mut dir.cargo("ada", "test --locked -p digits"), 0);
    assert_has(&tested, "2 passed; 0 failed");
}
