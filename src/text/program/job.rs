//! What Python is asked to do, and what it answers. The other half is in `www/lab/python/`.
//!
//! A program can forge any answer. That earns it nothing, since only legal moves count.

use crate::{
    debugger::trace::{Value, call_text},
    text::contest_test::OUTPUT_LIMIT,
};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

/// Twenty disks fit.
pub const MOST_MOVES: usize = 1_100_000;
/// Twelve disks fit, at 36 lines for each move.
pub const MOST_STOPS: usize = 150_000;
/// Of calls within calls.
pub const DEEPEST: usize = 2_000;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Job {
    /// Which of the Python files takes it.
    pub module: &'static str,
    pub source: String,
    pub input: String,
    /// The function to call once the file has run.
    pub entry: Option<Entry>,
    /// A contest program gets no `move`, and its prompts are output.
    pub is_contest: bool,
    pub seconds: u32,
    /// With 0, nothing is traced.
    pub most_stops: usize,
    most_moves: usize,
    most_output: usize,
    deepest: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Entry {
    pub function: String,
    pub arguments: Vec<(String, Value)>,
}

impl Job {
    pub fn run(source: String, input: String, seconds: u32) -> Self {
        Self {
            module: "run",
            source,
            input,
            entry: None,
            is_contest: false,
            seconds,
            most_stops: 0,
            most_moves: MOST_MOVES,
            most_output: OUTPUT_LIMIT,
            deepest: DEEPEST,
        }
    }

    pub fn survey(source: String, seconds: u32) -> Self {
        Self { module: "survey", ..Self::run(source, String::new(), seconds) }
    }
}

#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub struct Failure {
    /// The name of Python's exception, or of one of our limits.
    pub kind: String,
    /// In Python's words.
    pub message: String,
    /// The name or the module that was not found.
    pub name: String,
    pub line: Option<usize>,
}

/// The kinds of failure that Python cannot tell of itself.
pub const TIME_LIMIT: &str = "TimeLimit";
pub const BREAKDOWN: &str = "Breakdown";

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Survey {
    pub failure: Option<Failure>,
    pub functions: Vec<Function>,
    pub numbers: Vec<Number>,
    /// The names that it uses, other than its own functions and classes.
    pub outside_names: Vec<String>,
    /// Whether it calls its functions by itself.
    pub is_script: bool,
}

impl Survey {
    pub fn reads_input(&self) -> bool {
        self.uses("input") || self.uses("stdin")
    }

    pub fn uses(&self, name: &str) -> bool {
        self.outside_names.iter().any(|used| used == name)
    }
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Function {
    pub name: String,
    pub parameters: Vec<String>,
    /// How many of them have no default.
    pub required: usize,
    /// Those that its calls of itself subtract from.
    pub counted_down: Vec<String>,
    pub is_recursive: bool,
    /// Without that, it can neither print a move nor make one.
    pub calls_others: bool,
    pub is_top_level: bool,
    pub is_used: bool,
    pub is_used_by_script: bool,
    /// Whether the script calls it more than once.
    pub is_run_again: bool,
}

/// A whole number in the source, and the variable or parameter that gets it.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Number {
    pub name: String,
    pub value: u32,
    pub is_counted_down: bool,
    /// From 1. The columns count bytes.
    pub line: usize,
    pub start: usize,
    pub end: usize,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Run {
    pub failure: Option<Failure>,
    pub output: String,
    /// What `move` and `place` were given.
    pub moves: Vec<(Option<String>, String)>,
    pub calls: Vec<RunCall>,
    pub stops: Vec<RunStop>,
    pub variables: Vec<String>,
    /// Whether the stops end before the run does.
    pub is_cut: bool,
    /// Whether `input()` was called after the input had ended.
    pub is_starved: bool,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct RunCall {
    pub function: Option<String>,
    pub arguments: Vec<Value>,
    /// The indices of its caller's stop, and of its own first.
    pub made_at: Option<usize>,
    pub first: usize,
    pub is_generator: bool,
    /// When it returned: the stops, the bytes of output and the moves so far.
    pub end: Option<[usize; 3]>,
}

#[derive(Clone, Copy, Deserialize)]
pub struct RunStop {
    pub call: usize,
    pub line: usize,
    pub variables: usize,
    pub printed: usize,
    pub moves: usize,
}

impl Run {
    /// Whether each index leads somewhere, and no call is its own caller.
    fn is_sound(&self) -> bool {
        let is_made_earlier = |(index, call): (usize, &RunCall)| {
            let is_a_caller = |stop: usize| {
                stop < call.first && self.stops.get(stop).is_some_and(|it| it.call < index)
            };
            call.made_at.is_none_or(is_a_caller)
                && call.end.is_none_or(|[end, ..]| (call.first..=self.stops.len()).contains(&end))
        };
        let has_begun = |(index, stop): (usize, &RunStop)| {
            self.calls.get(stop.call).is_some_and(|call| call.first <= index)
        };
        self.calls.iter().enumerate().all(is_made_earlier)
            && self.calls.is_sorted_by_key(|call| call.first)
            && self.stops.iter().enumerate().all(has_begun)
    }

    pub fn call_text(&self, call: usize) -> String {
        let RunCall { function, arguments, .. } = &self.calls[call];
        call_text(function.as_deref().unwrap_or_default(), arguments)
    }

    pub fn caller(&self, call: usize) -> Option<usize> {
        Some(self.stops[self.calls[call].made_at?].call)
    }
}

/// What came back for a job.
pub enum Reply {
    Survey(Survey),
    Run(Run),
}

impl Reply {
    /// There is no `text` where Python had to be stopped from outside.
    pub fn read(job: &Job, text: Option<&str>) -> Self {
        fn parsed<T: DeserializeOwned>(text: Option<&str>) -> Option<T> {
            serde_json::from_str(text?).ok()
        }
        let kind = if text.is_some() { BREAKDOWN } else { TIME_LIMIT }.to_owned();
        let failure = Some(Failure { kind, ..Failure::default() });
        if job.module == "survey" {
            Self::Survey(parsed(text).unwrap_or(Survey { failure, ..Survey::default() }))
        } else {
            Self::Run(
                parsed(text).filter(Run::is_sound).unwrap_or(Run { failure, ..Run::default() }),
            )
        }
    }
}
