//! Students' programs, run by the native CPython. tests/browser/lab*.test.js has the sandbox.

mod blame;
mod stops;
mod styles;

use crate::{
    options::Options,
    text::{
        Report, Verdict,
        program::{Outcome, ProgramTest, Terms},
    },
};
use std::{
    env,
    io::{BufRead, BufReader, Write},
    process::{Command, Stdio},
};

const RIGHT: &str = "def hanoi(n, source, target, spare):
    if n == 0:
        return
    hanoi(n - 1, source, spare, target)
    move(source, target)
    hanoi(n - 1, spare, target, source)
";

/// `tamper` gets each of Python's replies first.
fn outcome_with(link: &str, source: &str, tamper: &mut dyn FnMut(String) -> String) -> Outcome {
    let mut command = Command::new(env::var("PYTHON").unwrap_or("python3".into()));
    command.args(["-X", "utf8", "tests/engine/programs/host.py"]);
    let mut python = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut requests = python.stdin.take().unwrap();
    let mut replies = BufReader::new(python.stdout.take().unwrap()).lines();
    let mut test = ProgramTest::new(Terms::read(&Options::parse(link)).unwrap(), source);
    loop {
        match test.outcome() {
            Ok(outcome) => {
                drop(requests);
                python.wait().unwrap();
                return outcome;
            }
            Err(job) => {
                writeln!(requests, "{}", serde_json::to_string(&job).unwrap()).unwrap();
                test.take(*job, Some(&tamper(replies.next().unwrap().unwrap())));
            }
        }
    }
}

fn outcome(link: &str, source: &str) -> Outcome {
    outcome_with(link, source, &mut |reply| reply)
}

fn report(link: &str, source: &str) -> Report {
    outcome(link, source).report.unwrap_or_else(|doubt| panic!("{doubt}\n{source}"))
}

fn assert_verdict(link: &str, source: &str, verdict: Verdict) -> Report {
    let report = report(link, source);
    assert_eq!(report.verdict, verdict, "{link}: {}\n{source}", report.summary);
    report
}
