//! How a program is started on a puzzle: by a call of its function, with an input, or with
//! another number in its source.

use super::job::{Entry, Function, Job, Number, Run, Survey};
use crate::{
    debugger::trace::Value,
    puzzles::{Exercise, Puzzle},
    text::check::{
        verdict,
        vocabulary::{PegRole, peg_role},
    },
};

/// The orders in which a function may take its source, its target and its spare peg.
const ORDERS: [[usize; 3]; 6] = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [2, 0, 1], [1, 2, 0], [2, 1, 0]];

/// What programs call their number of disks, besides words such as `disks` and `discos`.
const SIZE_NAMES: [&str; 9] =
    ["n", "num", "number", "height", "size", "level", "levels", "rings", "plates"];

fn names_a_size(name: &str) -> bool {
    let name = name.to_lowercase();
    SIZE_NAMES.contains(&&*name) || ["disk", "disc", "disq"].iter().any(|it| name.contains(it))
}

/// By its name, such as `from_rod` or `toPole`: 0 for a source, 1 for a target, 2 for a spare.
fn role(parameter: &str) -> Option<usize> {
    let mut spaced = String::new();
    for letter in parameter.chars() {
        spaced.extend(letter.is_uppercase().then_some('_'));
        spaced.push(letter);
    }
    let words = spaced.split(|it: char| !it.is_alphabetic());
    [parameter].into_iter().chain(words).find_map(|word| match peg_role(word)? {
        PegRole::Source => Some(0),
        PegRole::Target => Some(1),
        PegRole::Spare => Some(2),
        _ => None,
    })
}

impl Function {
    /// The index of the parameter that counts the disks, where the function shows which it is.
    pub fn size(&self) -> Option<usize> {
        let counted = self.parameters.iter().position(|it| self.counted_down.contains(it));
        counted.or_else(|| self.parameters.iter().position(|it| names_a_size(it)))
    }

    /// The indices of the source and the target, where their names say which they are.
    pub fn ends(&self) -> Option<[usize; 2]> {
        let only = |wanted| {
            let fits = |&index: &usize| {
                Some(index) != self.size() && role(&self.parameters[index]) == Some(wanted)
            };
            let mut found = (0..self.parameters.len()).filter(fits);
            found.next().filter(|_| found.next().is_none())
        };
        Some([only(0)?, only(1)?])
    }
}

/// The names of three pegs in the board's order, where a call's parameters say which is which.
pub fn peg_names(survey: &Survey, run: &Run, puzzle: &dyn Puzzle) -> Option<String> {
    let (start, goal) = verdict::ends(puzzle);
    let (start, goal) = (start? as usize, goal? as usize);
    run.calls.iter().find_map(|call| {
        let function =
            survey.functions.iter().find(|it| call.function.as_ref() == Some(&it.name))?;
        let (size, [source, target]) = (function.size()?, function.ends()?);
        let spare = (0..4).find(|index| ![size, source, target].contains(index))?;
        let holder = |peg| {
            if peg == start {
                source
            } else if peg == goal {
                target
            } else {
                spare
            }
        };
        let names = (0..3).map(|peg| Some(call.arguments.get(holder(peg))?.to_string()));
        Some(names.collect::<Option<Vec<_>>>()?.join(","))
    })
}

#[derive(Clone, Copy)]
pub struct Start<'a> {
    source: &'a str,
    survey: &'a Survey,
    /// The one to call. A script calls its own.
    pub function: Option<&'a Function>,
    /// For parameters whose names do not say which peg they take, and for pegs in the input.
    order: [usize; 3],
    /// How many pegs its input has after the size.
    pegs_read: usize,
}

impl<'a> Start<'a> {
    pub fn new(source: &'a str, survey: &'a Survey, exercise: &Exercise) -> Self {
        let own = || survey.functions.iter().filter(|function| function.is_top_level);
        let is_left_to_us = |it: &&Function| !survey.is_script || !it.is_used;
        let asked_for = own().find(|it| it.name == exercise.function && !it.is_used_by_script);
        // The last that nothing else calls is the outermost.
        let unused = own().filter(|it| !it.is_used && !survey.is_script);
        let outermost = unused.max_by_key(|it| it.calls_others);
        // A script that shows several sizes is no single run, but its function is.
        let shown_off = own().find(|it| it.is_run_again && it.calls_others && it.size().is_some());
        let shown_off = shown_off
            .filter(|it| !survey.reads_input() && (it.is_recursive || it.ends().is_some()));
        let function = asked_for.filter(is_left_to_us).or(outermost).or(shown_off);
        Self { source, survey, function, order: ORDERS[0], pegs_read: 0 }
    }

    /// This start and those that the program may hope for instead. Only a trial can tell which.
    pub fn with_alternatives(self, exercise: &Exercise) -> Vec<Self> {
        let in_each_order = |start: Self| ORDERS.map(|order| Self { order, ..start });
        let mut starts = vec![self];
        match self.function {
            Some(function) => {
                if exercise.pegs.len() > 1 && function.required > 2 && function.ends().is_none() {
                    starts = in_each_order(self).into();
                }
                starts.extend(self.survey.is_script.then_some(Self { function: None, ..self }));
            }
            None if exercise.pegs.len() == 3 && self.survey.reads_input() => {
                let readers = [3, 2].map(|pegs_read| Self { pegs_read, ..self });
                starts.extend(readers.into_iter().flat_map(in_each_order));
            }
            None => {}
        }
        starts
    }

    fn is_told_the_size(&self) -> bool {
        self.function.is_some_and(|function| !function.parameters.is_empty())
    }

    /// The numbers in its source that set the puzzle, each with the index of the one that it is.
    pub fn sizes(&self, exercise: &Exercise) -> Vec<(&'a Number, usize)> {
        let numbers = self.survey.numbers.iter().filter(|number| number.value > 0);
        let is_counted = numbers.clone().any(|number| number.is_counted_down);
        let meaning = |number: &Number| {
            if exercise.pegs.is_empty() {
                return exercise
                    .numbers
                    .iter()
                    .position(|it| it.0.eq_ignore_ascii_case(&number.name));
            }
            let is_size = if is_counted || self.survey.reads_input() {
                number.is_counted_down
            } else {
                names_a_size(&number.name)
            };
            is_size.then_some(0)
        };
        let numbers = numbers.filter(|_| !self.is_told_the_size());
        let mut sizes: Vec<_> = numbers.filter_map(|it| Some((it, meaning(it)?))).collect();
        sizes.sort_by_key(|(number, _)| (number.line, number.start));
        // A name is a weak sign, and a second number with such a name is more often something else.
        if !exercise.pegs.is_empty() && !is_counted {
            sizes.truncate(1);
        }
        sizes
    }

    /// Whether it cannot learn which puzzle it is tried on.
    pub fn is_fixed(&self, exercise: &Exercise) -> bool {
        !self.is_told_the_size() && !self.survey.reads_input() && self.sizes(exercise).is_empty()
    }

    pub fn job(&self, exercise: &Exercise, seconds: u32) -> Job {
        let mut numbers: Vec<String> = exercise.numbers.iter().map(|it| it.1.to_string()).collect();
        let mut lines: Vec<String> = self.source.split('\n').map(String::from).collect();
        for (Number { line, start, end, .. }, index) in self.sizes(exercise).into_iter().rev() {
            let line = lines.get_mut(line.wrapping_sub(1));
            if let Some(line) = line.filter(|line| line.get(*start..*end).is_some()) {
                line.replace_range(start..end, &numbers[index]);
            }
        }
        // As numbers, they suit a program that wants names too.
        let number = |&index: &usize| Some(exercise.pegs[index].1.bytes().next()? - b'A' + 1);
        numbers
            .extend(self.order[..self.pegs_read].iter().flat_map(number).map(|it| it.to_string()));
        let input = numbers.join(if self.survey.uses("split") { " " } else { "\n" }) + "\n";
        let mut job = Job::run(lines.join("\n"), input, seconds);
        job.entry = self.function.map(|function| Entry {
            function: function.name.clone(),
            arguments: self.arguments(function, exercise),
        });
        job
    }

    /// With the numbers in its source left as they are.
    pub fn job_as_written(&self, exercise: &Exercise, seconds: u32) -> Job {
        let mut job = self.job(exercise, seconds);
        job.source = self.source.to_owned();
        job
    }

    fn arguments(&self, function: &Function, exercise: &Exercise) -> Vec<(String, Value)> {
        let Exercise { numbers, pegs, .. } = exercise;
        let number = |index: usize| Some(Value::Number(numbers.get(index)?.1.into()));
        let peg = |index: usize| Some(Value::Text(pegs.get(index)?.1.clone()));
        let (size, ends) = (function.size().unwrap_or(0), function.ends());
        let mut open = match ends {
            Some(_) => (2..pegs.len()).collect::<Vec<_>>(),
            None => self.order.into_iter().chain(3..pegs.len()).collect(),
        }
        .into_iter();
        let mut arguments = Vec::new();
        for (index, name) in function.parameters.iter().enumerate() {
            let is_required = index < function.required;
            let value = if pegs.is_empty() {
                let named = numbers.iter().position(|it| it.0 == name);
                named.or(is_required.then_some(index)).and_then(number)
            } else if index == size {
                number(0)
            } else if let Some(end) = ends.and_then(|ends| ends.iter().position(|&it| it == index))
            {
                peg(end)
            } else if is_required || ends.is_some() && role(name) == Some(2) {
                open.next().and_then(peg)
            } else {
                None
            };
            arguments.extend(value.map(|value| (name.clone(), value)));
        }
        arguments
    }
}
