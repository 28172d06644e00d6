//! `watch` in a real terminal, which a tmux server of the test's own provides.

use crate::fixture::LISTS;
use crate::student::{FORGETS_CLOSED, Student, assert_has, require, wait_until};
use std::fs;
use std::path::PathBuf;
use std::process::Command;

const LOOPS: (&str, &str) = ("let mut path", "loop {} let mut path");

/// A shell in a window of 80 by 24.
struct Terminal<'a> {
    student: &'a Student,
}

impl<'a> Terminal<'a> {
    fn open(student: &'a Student) -> Self {
        require("tmux", "-V");
        let terminal = Terminal { student };
        fs::create_dir(terminal.temporary()).unwrap();
        terminal.tmux(&["new-session", "-d", "-x", "80", "-y", "24", "exec sh"]);
        terminal
    }

    /// Where the tool's runners have their working folders.
    fn temporary(&self) -> PathBuf {
        self.student.outside().join("tmp")
    }

    fn command(&self) -> Command {
        let mut tmux = self.student.background("tmux");
        tmux.env("TOOL", env!("CARGO_BIN_EXE_signpost"))
            .env("TMPDIR", self.temporary());
        tmux.env("SHELL", "/bin/sh")
            .env("LC_ALL", "C.UTF-8")
            .env_remove("TMUX");
        tmux.args(["-f", "/dev/null", "-S"])
            .arg(self.student.outside().join("socket"));
        tmux
    }

    fn tmux(&self, arguments: &[&str]) -> String {
        let output = self.command().args(arguments).output().unwrap();
        assert!(output.status.success(), "{output:?}");
        String::from_utf8(output.stdout).unwrap()
    }

    fn press(&self, keys: &[&str]) {
        self.tmux(&[&["send-keys"], keys].concat());
    }

    /// Starts a command, after which the shell says whether the terminal's settings are as before.
    fn run(&self, command: &str) {
        let line = format!(
            r#"was=$(stty -g); {command}; code=$?; [ "$was" = "$(stty -g)" ] && echo "restored after $code""#
        );
        self.press(&[&line, "Enter"]);
    }

    /// Waits until the screen has all of `parts`.
    #[track_caller]
    fn until(&self, parts: &[&str]) -> String {
        wait_until(
            || self.tmux(&["capture-pane", "-p"]),
            |screen| parts.iter().all(|part| screen.contains(part)),
        )
    }

    fn has_colour(&self) -> bool {
        self.tmux(&["capture-pane", "-p", "-e"]).contains("\x1b[3")
    }

    #[track_caller]
    fn assert_restored(&self) {
        self.until(&["restored after 0"]);
        let modes = self.tmux(&[
            "display",
            "-p",
            "#{alternate_on} #{cursor_flag} #{wrap_flag}",
        ]);
        assert_eq!(modes.trim(), "0 1 1");
        assert_eq!(self.processes(), "");
        assert_eq!(fs::read_dir(self.temporary()).unwrap().count(), 0);
    }

    /// A line for the tool and for each runner of this test: its id, what it is, and its CPU ticks.
    fn processes(&self) -> String {
        let describe = |folder: PathBuf| {
            let working = fs::read_link(folder.join("cwd")).ok()?;
            let stat = fs::read_to_string(folder.join("stat")).ok()?;
            let role = match () {
                () if working.starts_with(self.temporary()) => "runner",
                () if working == self.student.sub_folder() && stat.contains("(signpost)") => "tool",
                () => return None,
            };
            let fields: Vec<_> = stat.split(' ').collect();
            Some(format!("{} {role} {}\n", fields[0], fields[13]))
        };
        let folders = fs::read_dir("/proc").unwrap().flatten();
        folders.filter_map(|entry| describe(entry.path())).collect()
    }

    /// Saves code that loops, and waits until it is looping.
    fn start_a_loop(&self) {
        self.student.solve(LISTS, &[LOOPS]);
        let is_busy = |line: &str| {
            line.split_once(" runner ")
                .is_some_and(|(_, ticks)| ticks.len() > 1)
        };
        wait_until(
            || self.processes(),
            |processes| processes.lines().any(is_busy),
        );
        self.until(&["grading lists"]);
    }

    fn signal_the_tool(&self, signal: &str) {
        let processes = self.processes();
        let tool = processes.lines().find_map(|line| line.split_once(" tool "));
        let kill = Command::new("sh")
            .args(["-c", "kill -s $0 $1", signal, tool.unwrap().0])
            .status();
        assert!(kill.unwrap().success());
    }
}

impl Drop for Terminal<'_> {
    fn drop(&mut self) {
        let _ = self.command().arg("kill-server").output();
    }
}

#[test]
fn a_student_saves_asks_for_hints_and_moves_on() {
    let student = Student::new();
    let terminal = Terminal::open(&student);
    terminal.run("\"$TOOL\" watch");
    terminal.until(&[
        "0 of 26 exercises",
        "1. Jugs",
        "Write pour",
        "exercises/01-jugs/README.md",
        "q quit",
    ]);
    assert!(terminal.has_colour());

    student.solve(LISTS, &[FORGETS_CLOSED]);
    let screen = terminal.until(&["12.1 of 16 points", "Diagnosis", "waiting for a save"]);
    assert_has(
        &screen,
        &[
            "4. MakePairs",
            "✓ make_pairs",
            "~ remove_seen",
            "remove_seen: fails",
        ],
    );
    terminal.press(&["h"]);
    terminal.until(&["Diagnosis for remove_seen", "Hint 1 of 3"]);
    terminal.press(&["h"]);
    terminal.until(&["Hint 2 of 3"]);
    terminal.press(&["Escape"]);
    terminal.until(&["remove_seen: fails", "↓"]);
    terminal.press(&["End"]);
    terminal.until(&["Hint 2 of 3", "↑"]);

    student.solve(LISTS, &[]);
    terminal.until(&[
        "1 of 26 exercises",
        "This exercise passes",
        "Press n for 5.",
    ]);
    terminal.press(&["n"]);
    terminal.until(&["5. Depth-first search", "Write dfs"]);
    terminal.press(&["l", "Down"]);
    terminal.until(&["✓ 04-lists", "> · 06-bfs"]);
    terminal.press(&["Enter"]);
    terminal.until(&["Write bfs"]);

    terminal.tmux(&["resize-window", "-x", "3", "-y", "2"]);
    terminal.tmux(&["resize-window", "-x", "50", "-y", "12"]);
    wait_until(
        || terminal.tmux(&["capture-pane", "-p"]),
        |screen| {
            screen
                .lines()
                .nth(11)
                .is_some_and(|row| row.contains("q quit"))
        },
    );
    terminal.press(&["q"]);
    terminal.assert_restored();

    assert_has(&student.run("list"), &["> · 06-bfs"]);
    assert_has(&student.run("hint remove_seen"), &["Hint 3 of 3"]);
}

#[test]
fn a_loop_gives_way_to_a_key_a_save_and_ctrl_c() {
    let student = Student::new();
    student.lift_time_limit();
    let terminal = Terminal::open(&student);
    terminal.run("NO_COLOR=1 \"$TOOL\" watch --poll");
    terminal.until(&["Write pour"]);
    terminal.start_a_loop();
    terminal.press(&["l"]);
    terminal.until(&["19-cube"]);
    assert!(!terminal.has_colour());

    student.solve(LISTS, &[]);
    terminal.until(&["This exercise passes"]);
    terminal.start_a_loop();
    terminal.press(&["C-c"]);
    terminal.assert_restored();
}

#[test]
fn a_signal_or_a_closed_terminal_leaves_no_process() {
    let student = Student::new();
    student.lift_time_limit();
    let terminal = Terminal::open(&student);
    terminal.run("\"$TOOL\" watch");
    terminal.start_a_loop();
    terminal.signal_the_tool("TERM");
    terminal.assert_restored();

    terminal.run("\"$TOOL\" watch");
    terminal.start_a_loop();
    terminal.tmux(&["kill-server"]);
    wait_until(|| terminal.processes(), str::is_empty);
    assert_eq!(fs::read_dir(terminal.temporary()).unwrap().count(), 0);
}

#[test]
fn ctrl_c_in_gdb_breaks_into_the_students_loop() {
    require("gdb", "--version");
    let student = Student::new();
    // Only the debugger's run can read the notes, and so only it loops.
    let code = "if std::fs::read(\"notes.txt\").is_ok() { println!(\"round and round\"); loop {} } let mut path";
    student.solve(LISTS, &[("let mut path", code)]);
    let terminal = Terminal::open(&student);
    terminal.tmux(&["resize-window", "-x", "400", "-y", "100"]);
    terminal.run("\"$TOOL\" rerun reconstruct_path/examples/1 --debug");
    terminal.until(&["(gdb)"]);
    terminal.press(&["continue", "Enter"]);
    terminal.until(&["\nround and round"]);
    terminal.press(&["C-c"]);
    terminal.until(&["Interrupt"]);
    terminal.press(&["backtrace", "Enter"]);
    terminal.until(&["in case::run"]);
    terminal.press(&["set confirm off", "Enter", "quit", "Enter"]);
    terminal.assert_restored();
}
