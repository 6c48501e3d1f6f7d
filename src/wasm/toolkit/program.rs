//! What Code stands on: testing a program, and showing its run or a checked list on a player.

use super::{OptionPairs, to_js};
use crate::{
    debugger::{Focus, trace::Trace},
    messages::say,
    model::Peg,
    player::modes::{Exhibit, Program},
    puzzles::Shown,
    text::{
        Reading,
        program::{self, Job, Outcome, ProgramTest, Terms},
    },
    wasm::player::Engine,
};
use serde_wasm_bindgen::from_value;
use std::rc::Rc;
use wasm_bindgen::prelude::*;

/// So many bytes at the end of a program's output are shown.
const OUTPUT_SHOWN: usize = 10_000;

#[wasm_bindgen]
pub fn starter(link: &OptionPairs) -> Result<String, JsValue> {
    Ok(Terms::read(&link.read())?.starter())
}

#[wasm_bindgen(js_name = programLimit)]
pub fn program_limit() -> usize {
    program::PROGRAM_LIMIT
}

#[wasm_bindgen(js_name = isPython)]
pub fn is_python(text: &str) -> bool {
    program::is_python(text)
}

#[wasm_bindgen(js_name = packProgram)]
pub fn pack_program(text: &str) -> String {
    program::pack(text)
}

#[wasm_bindgen(js_name = unpackProgram)]
pub fn unpack_program(packed: &str) -> Result<String, JsError> {
    program::unpack(packed).map_err(|cause| JsError::new(&cause))
}

#[wasm_bindgen]
pub struct Test {
    test: ProgramTest,
    job: Option<Job>,
    outcome: Option<Outcome>,
}

#[wasm_bindgen]
impl Test {
    #[wasm_bindgen(constructor)]
    pub fn new(
        link: &OptionPairs,
        source: &str,
        any_goal: bool,
        #[wasm_bindgen(unchecked_param_type = "Types.Reading | undefined")] reading: JsValue,
    ) -> Result<Self, JsValue> {
        let mut terms = Terms::read(&link.read())?;
        (terms.any_goal, terms.reading) = (any_goal, from_value::<Option<Reading>>(reading)?);
        Ok(Self { test: ProgramTest::new(terms, source), job: None, outcome: None })
    }

    /// As JSON. There is none once the test has ended.
    pub fn next_job(&mut self) -> Option<String> {
        match self.test.outcome() {
            Ok(outcome) => self.outcome = Some(outcome),
            Err(job) => self.job = Some(*job),
        }
        serde_json::to_string(self.job.as_ref()?).ok()
    }

    /// There is no `reply` where Python had to be stopped from outside.
    pub fn take(&mut self, reply: Option<String>) {
        if let Some(job) = self.job.take() {
            self.test.take(job, reply.as_deref());
        }
    }

    /// Throws where the verdict is withheld.
    #[wasm_bindgen(unchecked_return_type = "Types.Report")]
    pub fn report(&self) -> Result<JsValue, JsValue> {
        let outcome = self.outcome.as_ref().ok_or(JsValue::UNDEFINED)?;
        Ok(to_js(outcome.report.as_ref().map_err(Clone::clone)?))
    }

    pub fn passes(&self) -> bool {
        let report = self.outcome.as_ref().and_then(|outcome| outcome.report.as_ref().ok());
        report.is_some_and(|report| report.verdict.solves())
    }

    /// The line that is marked where a player has stopped, the end of the output so far, and
    /// whether the run has any output.
    #[wasm_bindgen(
        unchecked_return_type = "[line: number | null, output: string, hasOutput: boolean]"
    )]
    pub fn place(&self, engine: &Engine) -> JsValue {
        let Some(Shown { trace, output, .. }) = self.shown() else {
            return to_js(&((), "", false));
        };
        let at = engine.player.playback();
        let place = |trace: &Rc<Trace>| trace.place(at.step(), Focus::of(at.selection.as_ref()));
        let (line, printed) = trace.as_ref().map_or((None, output.len()), place);
        let printed = &output.as_bytes()[..printed.min(output.len())];
        to_js(&(
            line,
            String::from_utf8_lossy(&printed[printed.len().saturating_sub(OUTPUT_SHOWN)..]),
            !output.is_empty(),
        ))
    }

    fn shown(&self) -> Option<&Shown> {
        self.outcome.as_ref()?.shown.as_ref()
    }
}

/// Pegs cross counted from 1, and 0 stands for nowhere.
fn peg_pairs(numbers: &[u32]) -> impl Iterator<Item = (Option<Peg>, Peg)> {
    numbers.chunks_exact(2).map(|pair| (pair[0].checked_sub(1), pair[1].wrapping_sub(1)))
}

#[wasm_bindgen]
impl Engine {
    pub fn show_run(&mut self, test: &Test) {
        let (Some(shown), Some(Outcome { report, .. })) = (test.shown(), &test.outcome) else {
            return self.show_nothing();
        };
        let line = report.as_ref().ok().and_then(|report| report.line);
        self.player.exhibit(Some(Exhibit::of_run(shown, test.passes(), line)));
    }

    /// Takes the legal moves and the offending one of a list that `review` has checked.
    pub fn show_list(&mut self, moves: &[u32], fault: &[u32], verdict: &str, solves: bool) {
        let puzzle = self.player.settings.puzzle.clone();
        let exhibit = Exhibit::of_list(puzzle, peg_pairs(moves), peg_pairs(fault).next());
        self.player.exhibit(Some(Exhibit {
            ending: say!("**Verdict.** {verdict}", verdict),
            solves,
            ..exhibit
        }));
    }

    pub fn show_nothing(&mut self) {
        self.player.exhibit(None);
    }

    /// `text` is missing while the editor has the starter.
    pub fn note_program(&mut self, text: Option<String>, passes: bool) {
        self.player.note_program(Program { packed: text.as_deref().map(program::pack), passes });
    }
}
