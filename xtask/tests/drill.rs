//! `drill`, run as a student and a teacher run it.

mod fixture;

use fixture::{Sample, signpost, stderr, stdout};
use std::fs;

fn drill(options: &str, input: impl Into<Vec<u8>>) -> String {
    let mut command = signpost();
    command.arg("drill").args(options.split(' '));
    stdout(command.env_remove("CARGO_PKG_NAME").write_stdin(input), 0)
}

fn answers(options: &str) -> Vec<String> {
    let key = drill(&format!("{options} --key"), "");
    let answers = key.lines().filter_map(|line| line.strip_prefix("Answer: "));
    answers.map(String::from).collect()
}

/// The snapshot also pins the questions of a seed, which printed papers depend on.
#[test]
fn a_wrong_answer_is_told_its_first_bad_step_and_the_working() {
    let typed = "999\n?\nS G\nmany\n";
    insta::assert_snapshot!(drill("--seed 7", typed));
}

/// As the snapshot above, for the kinds that are set only when they are named.
#[test]
fn a_wrong_trace_is_told_its_first_bad_step_and_the_working() {
    let typed = "S S D S D B\nS A B C G, path S A C G\nS B A D C G, path S B A G\n?\n";
    insta::assert_snapshot!(drill(
        "--seed 7 --kinds dfid,uniform-cost,astar,astar",
        typed
    ));
}

/// The same again, for a game tree and for constraints. The first answer is that of minimax, and the
/// second that of one pass.
#[test]
fn a_wrong_method_is_named_for_alpha_beta_and_ac3() {
    let typed = "A B C D E F G H I J K, value 5\nX 3, Y 4, Z 3 5\ncut E F K L, value 5\nempty\n";
    insta::assert_snapshot!(drill(
        "--seed 7 --kinds alpha_beta,ac3 --questions 4",
        typed
    ));
}

#[test]
fn the_key_passes_from_a_pipe_however_the_file_was_saved() {
    let options = "--seed 3 --questions 24 --paper sample";
    let answers = answers(options);
    let untidy = format!("\u{feff}{}", answers.join(" \r\n\r\n").to_lowercase());
    for typed in [answers.join("\n"), answers.join("\r"), untidy] {
        assert!(drill(options, typed).contains("24 of 24 right."));
    }
    let stopped = drill(options, format!("{}\nquit\n", answers[0]));
    assert!(stopped.contains("1 of 24 right, and 23 not answered."));
    assert!(stopped.contains("signpost drill --seed 3 --questions 24 --paper sample"));
}

#[test]
fn the_command_for_the_same_questions_keeps_any_code() {
    assert!(drill("--seed 3 --paper=-7", "").ends_with(" drill --seed 3 --paper=-7\n"));
    assert!(drill("--seed 3 --paper=", "").ends_with(" drill --seed 3 --paper ''\n"));
}

#[test]
fn it_needs_no_references_and_keeps_typed_text_harmless() {
    let handout = Sample::of(&[]);
    let mut run = handout.as_student();
    run.args([
        "drill",
        "--kinds",
        "order",
        "--algorithm",
        "BFS",
        "--pruning",
        "closed",
    ]);
    let shown = stdout(run.write_stdin(&b"\x1b[2J\xff\n"[..]), 0);
    assert!(shown.contains("BFS pruned by Closed") && shown.contains("\\u{1b}[2J"));

    let mut run = handout.as_student();
    let refusal = stderr(run.arg("drill").write_stdin("1".repeat(5000)), 2);
    assert!(refusal.contains("limit of 4096 bytes"));
}

#[test]
fn a_students_paper_depends_on_their_id_and_not_on_the_rest_of_the_roster() {
    let papers = |roster: &str| {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("roster.csv"), roster).unwrap();
        let mut command = signpost();
        command.current_dir(folder.path());
        stdout(
            command.args("drill --seed 5 --roster roster.csv --out quiz".split(' ')),
            0,
        );
        let html = fs::read_to_string(folder.path().join("quiz/papers.html")).unwrap();
        let (_, data) = html.split_once(r#"data-format="1">"#).unwrap();
        let data: serde_json::Value =
            serde_json::from_str(data.split_once("</script>").unwrap().0).unwrap();
        data["sheets"].as_array().unwrap().clone()
    };
    let alone = papers("ID,Name\n2,Bo Sample\n");
    let gradebook = papers(
        "Student,ID\n  Points Possible,\n\"Sample, Ada\",1\n\"Sample, Bo\",2\n\"Sample, Bo\",2\n",
    );
    assert_eq!((gradebook.len(), &gradebook[1]), (2, &alone[0]));

    let namesakes = papers("Name\nAda Sample\nAda Sample\n");
    assert_ne!(namesakes[0]["questions"], namesakes[1]["questions"]);

    let names = |sheets: &[serde_json::Value]| -> Vec<_> {
        sheets.iter().map(|sheet| sheet["name"].clone()).collect()
    };
    let untidy = papers("ID,Name\n1,Ada Sample\n,Bo Sample\n1,Cy Sample\n");
    assert_eq!(names(&untidy), ["Ada Sample", "Bo Sample", "Cy Sample"]);
    assert_ne!(untidy[0]["code"], untidy[2]["code"]);
    let canvas = papers(
        "Student,ID,Lab (7)\n,,Manual Posting\n    Punkte,,20\n\"Sample, Ada\",1,\n\"Student, Test\",9,\n",
    );
    assert_eq!(names(&canvas), ["Ada Sample"]);
}

#[test]
fn a_key_is_replaced_only_by_one_that_has_all_its_papers() {
    let folder = tempfile::tempdir().unwrap();
    let print = |options: &str, code| {
        let mut command = signpost();
        command.args(["drill", "--out"]).arg(folder.path());
        stderr(command.args(options.split(' ')), code)
    };
    let files = || grader::intake::read_tree(folder.path(), &[]).unwrap();
    print("--seed 5 --papers 2", 0);
    print("--seed 5 --papers 3", 0);
    let printed = files();
    for options in [
        "--papers 3",
        "--seed 5 --papers 2",
        "--seed 5 --papers 3 --kinds path",
    ] {
        assert!(print(options, 2).contains("key.html: it is for other papers"));
        assert!(files() == printed, "{options}");
    }
}

#[test]
fn a_wrong_call_is_refused() {
    for options in [
        "--papers 3",
        "--out quiz",
        "--questions 0",
        "--papers 2001 --out quiz",
        "--paper 2",
    ] {
        signpost()
            .arg("drill")
            .args(options.split(' '))
            .assert()
            .code(2);
    }
}
