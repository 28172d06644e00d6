//! A handout, built and used as a student would.

use crate::desk::Desk;
use crate::fixture::{BFS, LISTS, Report, reference, signpost, stderr, stdout};
use std::env::consts::EXE_SUFFIX;

#[test]
#[ignore = "builds a handout from nothing, which takes over a minute. .ci/run runs it"]
fn a_student_goes_from_red_to_green_on_one_build_of_the_tool() {
    let desk = Desk::new();
    desk.ok("", "handout --out ada");
    let program = desk.path(&format!("ada/target/debug/signpost{EXE_SUFFIX}"));
    let built_at = || program.metadata().unwrap().modified().unwrap();
    let cargo = |arguments: &str| desk.cargo("ada/exercises/06-bfs", arguments);
    let first_build = stderr(&mut cargo("build --locked -p xtask"), 0);
    assert!(!first_build.contains("warning"), "{first_build}");
    let first_built_at = built_at();
    let help = stdout(&mut cargo("xtask --help"), 0);
    assert!(
        help.contains("update") && !help.contains("(staff)"),
        "{help}"
    );

    let red = cargo("test --locked -p bfs").assert().code(101);
    let (said, built) = (&red.get_output().stdout, &red.get_output().stderr);
    let (said, built) = (
        String::from_utf8_lossy(said),
        String::from_utf8_lossy(built),
    );
    assert!(said.contains("1 passed; 1 failed; 0 ignored"), "{said}");
    assert!(!built.contains("Compiling signpost"), "{built}");

    desk.write("ada/exercises/04-lists/src/lib.rs", reference(LISTS));
    desk.write(
        "ada/exercises/05-dfs/src/lib.rs",
        reference("05-dfs").replace("pub fn dfs", "fn dfs"),
    );
    desk.write("ada/exercises/06-bfs/src/lib.rs", reference(BFS));
    desk.write(
        "ada/exercises/07-dfid/src/lib.rs",
        reference(BFS).replace("fn bfs", "fn dfid"),
    );
    assert!(stdout(&mut cargo("test --locked -p bfs"), 0).contains("2 passed; 0 failed"));
    let own = Report::of(&mut cargo("xtask score"));
    let staffs = Report::of(signpost().arg("score").arg(desk.path("ada/exercises")));
    assert_eq!(own.0, staffs.0);
    assert_eq!(own.task("bfs")["status"], "passed");

    let solved = stdout(
        &mut cargo(
            "xtask solve jugs --capacities 5,3,2 --start 3,2,0 --goal 4,0,1 --algorithm bfs",
        ),
        2,
    );
    assert_eq!(solved, "", "solve has no references to fall back on");
    stdout(&mut cargo("xtask package --out ../../hand-in.zip"), 0);
    desk.ok("", "handout --out newer.zip --current lab-2");
    assert!(stdout(&mut cargo("xtask update ../../../newer.zip"), 0).starts_with("Updated"));
    assert_eq!(
        Report::of(&mut cargo("xtask score ../../hand-in.zip")).0["score"],
        own.0["score"]
    );
    assert_eq!(built_at(), first_built_at, "the tool was built again");
}
