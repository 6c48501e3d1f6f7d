//! Puts the outcome of a test into words, or JSON.

use super::program::Ending;
use crate::{
    messages::{excerpt, say},
    puzzles::Kind,
    text::contest_test::{Fault, Finding, OUTPUT_LIMIT, Plan},
};
use serde::Serialize;
use std::time::Duration;

const MOST_LAST_LINES: usize = 12;

#[derive(Serialize)]
#[serde(tag = "verdict", rename_all = "lowercase")]
pub enum Json<'a> {
    Accepted,
    Wrong { case: String, expected: &'a str, got: &'a str },
    Format,
    Crashed,
    Timeout,
}

pub fn json<'a>(kind: &Kind, finding: Option<&'a Finding<Ending>>) -> Json<'a> {
    match finding.map(|finding| &finding.fault) {
        None => Json::Accepted,
        Some(Fault::Wrong(wrong)) => Json::Wrong {
            case: (kind.contest.write_case)(wrong.case),
            expected: &wrong.expected,
            got: &wrong.got,
        },
        Some(Fault::Format(_)) => Json::Format,
        Some(Fault::Halted(Ending::Crashed { .. })) => Json::Crashed,
        Some(Fault::Halted(_)) => Json::Timeout,
    }
}

pub fn failed(plan: &Plan, finding: &Finding<Ending>, time_limit: Duration) -> String {
    let mut options = finding.case().map(plan.kind.contest.options);
    let mut lines = match &finding.fault {
        Fault::Wrong(wrong) => {
            options = Some(wrong.options.clone());
            vec![say!("Wrong answer."), wrong.cause.clone()]
        }
        Fault::Format(fault) => vec![say!("Wrong format."), fault.to_string()],
        Fault::Halted(Ending::Crashed { status, .. }) => {
            vec![say!("Crashed, with {status}.", status = status.to_string())]
        }
        Fault::Halted(Ending::OutOfTime) => vec![say!(
            "Stopped at the time limit of {seconds} s. --time-limit changes it.",
            seconds = time_limit.as_secs_f64().to_string(),
        )],
        Fault::Halted(Ending::TooMuchOutput) => vec![say!(
            "Stopped at the output limit of {megabytes} MB.",
            megabytes = OUTPUT_LIMIT / 1_000_000,
        )],
    };
    lines.insert(1, plan.place(finding));
    lines.extend(advice(plan, finding));
    lines.extend(options.map(|options| say!("See it at #{link}", link = options.to_string())));
    if let Fault::Halted(Ending::Crashed { last_words, .. }) = &finding.fault {
        lines.extend(last_lines(last_words));
    }
    lines.join("\n")
}

/// A program may be right for another statement of the problem.
fn advice(plan: &Plan, finding: &Finding<Ending>) -> Option<String> {
    let is_at_once = finding.case().is_none_or(|case| case == plan.cases[0]);
    match finding.fault {
        _ if is_at_once && plan.is_counted && plan.kind.contest.takes_a_lone_case() => {
            Some(say!("If the program reads one pair without a count, add --one-case."))
        }
        Fault::Halted(Ending::Crashed { .. } | Ending::OutOfTime) if !is_at_once => {
            Some(say!("If your problem has no case that large, set its limit with --largest."))
        }
        _ => None,
    }
}

fn last_lines(errors: &str) -> Vec<String> {
    let lines: Vec<&str> = errors.lines().filter(|line| !line.trim().is_empty()).collect();
    let last = &lines[lines.len().saturating_sub(MOST_LAST_LINES)..];
    let heading = (!last.is_empty()).then(|| say!("Its last words:"));
    heading.into_iter().chain(last.iter().map(|line| format!("  {}", excerpt(line, 200)))).collect()
}
