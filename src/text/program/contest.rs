//! Tests a contest program, as `hanoi test` does.

use super::{
    ProgramTest,
    job::{Failure, Job},
};
use crate::{
    messages::say,
    puzzles::{Kind, contest::Contest},
    text::{
        self, Report, Verdict,
        contest_test::{Fault, Finding, Halt, Plan, Trial},
    },
};

/// As `hanoi test` allows.
const SECONDS: u32 = 10;

pub fn starter(kind: &Kind, hides_answers: bool) -> String {
    let Contest { input, output, sample, .. } = &kind.contest;
    let mut parts = vec![input.to_string(), output.to_string()];
    if !hides_answers {
        let answers = text::judge(kind, sample).expect("the sample is legal").output;
        parts.extend([say!("For this input:"), sample.to_string(), say!("Print this:"), answers]);
    }
    let lines = parts.iter().flat_map(|part| part.trim_end().lines());
    let comments = lines.map(|line| format!("# {line}").trim_end().to_owned() + "\n");
    comments.collect::<String>() + "\nnumber = int(input())\n"
}

impl Halt for &Failure {
    fn is_a_crash(&self) -> bool {
        !self.is_at_a_limit()
    }
}

impl ProgramTest {
    pub(super) fn test_contest(&self, kind: &'static Kind) -> Result<Report, Box<Job>> {
        let plan = &Plan::new(kind, None, false).expect("every contest has cases");
        let program = &|input: &str| {
            let mut job = Job::run(self.source.clone(), input.to_owned(), SECONDS);
            job.is_contest = true;
            let (_, run) = self.run(job)?;
            Ok::<_, Box<Job>>(run.failure.as_ref().map_or_else(|| Ok(run.output.clone()), Err))
        };
        let mut trial = Trial { plan, program, with_moves: None };
        Ok(match trial.run()? {
            Some(finding) => self.explain(plan, finding),
            None => {
                Report::new(Verdict::Accepted, 0, plan.accepted(trial.with_moves == Some(true)))
            }
        })
    }

    fn explain(&self, plan: &Plan, finding: Finding<&Failure>) -> Report {
        let (place, mut options) =
            (plan.place(&finding), finding.case().map(plan.kind.contest.options));
        let report = match finding.fault {
            Fault::Wrong(mut wrong) => {
                if self.terms.hides_answers {
                    wrong.hide_answer();
                }
                options = Some(wrong.options);
                Report::new(Verdict::Wrong, 0, wrong.cause)
            }
            Fault::Format(mut line) => {
                if self.terms.hides_answers {
                    line.hide_value();
                }
                Report::new(Verdict::Format, 0, line.to_string())
            }
            Fault::Halted(failure) => {
                let report = failure.report(failure.line, SECONDS);
                let verdict =
                    if failure.is_at_a_limit() { Verdict::Timeout } else { Verdict::Crashed };
                Report { verdict, ..report }
            }
        };
        let options = options.map(|options| options.to_string());
        Report { notes: vec![place], options, ..report }
    }
}
