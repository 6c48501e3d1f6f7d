//! Puts into words why a program did not get to its end.

use super::job::{BREAKDOWN, DEEPEST, Failure, MOST_MOVES, TIME_LIMIT};
use crate::{
    messages::{excerpt, in_turn, quoted, say},
    text::{Report, Verdict, contest_test::OUTPUT_LIMIT},
};

const WINDOW_MODULES: [&str; 8] =
    ["turtle", "tkinter", "_tkinter", "Tkinter", "pygame", "pyglet", "curses", "graphics"];
const PYTHON_2_NAMES: [&str; 4] = ["raw_input", "xrange", "unicode", "long"];

impl Failure {
    pub fn is_endless_recursion(&self) -> bool {
        self.kind == "RecursionError"
    }

    pub fn is_at_a_limit(&self) -> bool {
        [TIME_LIMIT, "OutputLimit", "MovesLimit"].contains(&&*self.kind)
    }

    /// `line` is the one to look at, and `seconds` the time that the run had.
    pub fn report(&self, line: Option<usize>, seconds: u32) -> Report {
        let is_endless = self.is_at_a_limit() || self.is_endless_recursion();
        let place = line.map(|line| line.to_string()).map(|line| match &*self.kind {
            "RecursionError" => say!("The recursion on line {line} does not stop.", line),
            "SyntaxError" | "IndentationError" | "TabError" => {
                say!("Python cannot read line {line}.", line)
            }
            _ if is_endless => say!("The program keeps running at line {line}.", line),
            _ => say!("The program crashes on line {line}.", line),
        });
        let pythons = (!is_endless && !self.message.is_empty())
            .then(|| say!("Python says: “{message}”.", message = excerpt(&self.message, 300)));
        let sentences: Vec<String> =
            place.into_iter().chain(self.explanation(seconds)).chain(pythons).collect();
        let verdict = if is_endless { Verdict::Endless } else { Verdict::Crashed };
        Report { line, ..Report::new(verdict, 0, in_turn(&sentences)) }
    }

    fn explanation(&self, seconds: u32) -> Option<String> {
        let (name, module) = (quoted(&self.name), self.name.split('.').next().unwrap_or_default());
        let python_2 = || say!("That is Python 2, and programs run as Python 3 here.");
        Some(match &*self.kind {
            "SyntaxError" if self.message.contains("in call to 'print'") => python_2(),
            "NameError" if PYTHON_2_NAMES.contains(&module) => python_2(),
            "IndentationError" | "TabError" => {
                say!("Its indentation does not fit the lines above.")
            }
            "NameError" if ["A", "B", "C"].contains(&module) => {
                say!("A peg’s name needs quotes, as in {text}.", text = format!("\"{module}\""))
            }
            "NameError" if !self.name.is_empty() => {
                say!("Nothing is called {name} there. Check its spelling.", name)
            }
            "ModuleNotFoundError" | "ImportError" if WINDOW_MODULES.contains(&module) => say!(
                "{name} needs a window, and there is none here. Leave it out: the board draws the moves.",
                name
            ),
            "ModuleNotFoundError" => {
                say!("There is no module {name} here, only Python’s standard library.", name)
            }
            "RecursionError" => say!("It was stopped {calls} calls deep.", calls = DEEPEST),
            "MemoryError" => say!("It has used up the memory that a program gets."),
            TIME_LIMIT => say!(
                "It was stopped after {seconds} second."
                    | "It was stopped after {seconds} seconds.",
                seconds
            ),
            "OutputLimit" => say!(
                "Stopped at the output limit of {megabytes} MB.",
                megabytes = OUTPUT_LIMIT / 1_000_000
            ),
            "MovesLimit" => say!("It was stopped after {moves} moves.", moves = MOST_MOVES),
            BREAKDOWN => {
                say!("Python itself broke down, as it does when a recursion goes very deep.")
            }
            _ => return None,
        })
    }
}
