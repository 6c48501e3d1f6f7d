//! Runs other programs, without a shell.

use anyhow::{Context, Result, ensure};
use std::{
    process::{Command, Stdio},
    thread,
};

/// Splits `line` at spaces, so no argument may contain one. Paths are from the project's root.
pub fn command(line: &str) -> Result<Command> {
    let mut words = line.split_whitespace();
    let name = words.next().context("an empty command")?;
    let source = match name {
        "node" | "npm" => "Install Node.js 20.12 or later from https://nodejs.org.",
        "cargo" | "rustc" | "rustup" => "Install Rust from https://rustup.rs.",
        _ => "Install it with your system's package manager.",
    };
    // `Command` alone would not find npm on Windows, where it is npm.cmd.
    let program =
        which::which(name).ok().with_context(|| format!("{name} is missing. {source}"))?;
    let mut command = Command::new(program);
    command.args(words).env("CARGO_TARGET_DIR", "target");
    Ok(command)
}

pub fn finish(command: &mut Command) -> Result<()> {
    ensure!(command.status()?.success(), "this failed: {}", line_of(command));
    Ok(())
}

pub fn run(line: &str) -> Result<()> {
    finish(&mut command(line)?)
}

pub fn output(line: &str) -> Result<String> {
    let output = command(line)?.stderr(Stdio::inherit()).output()?;
    ensure!(output.status.success(), "this failed: {line}");
    Ok(String::from_utf8(output.stdout)?)
}

/// Asks without showing the answer.
pub fn succeeds(line: &str) -> bool {
    command(line).is_ok_and(|mut command| command.output().is_ok_and(|run| run.status.success()))
}

fn line_of(command: &Command) -> String {
    let words = [command.get_program()].into_iter().chain(command.get_args());
    words.map(|word| word.to_string_lossy()).collect::<Vec<_>>().join(" ")
}

pub type Job<'a> = &'a (dyn Fn() -> Result<()> + Sync);

/// Runs the jobs at the same time, and each to its end.
pub fn together(jobs: &[Job]) -> Result<()> {
    thread::scope(|scope| {
        let threads: Vec<_> = jobs.iter().map(|job| scope.spawn(job)).collect();
        threads.into_iter().try_for_each(|thread| thread.join().expect("a job has panicked"))
    })
}
