//! Asks the grader for its verdict on each task, as `cargo xtask score` does.

fn main() -> std::process::ExitCode {
    grader::harness::main(env!("CARGO_MANIFEST_DIR"))
}
