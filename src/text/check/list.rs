//! Tells a list's moves from the text around them.

use super::{
    clause::Clause,
    clauses::Clauses,
    shape::move_width,
    table::{Header, records},
    vocabulary::{Value, is_number},
    written::{Form, Written},
};
use crate::{
    messages::quoted,
    model::{Disk, Pegs, Rules},
    text::InputError,
    text::check::fragments::counted,
};

/// So many clauses show how a list is laid out.
const SAMPLE: usize = 2000;
/// Besides its pegs, a move may have a step and a disk.
const EXTRA_NUMBERS: usize = 2;
/// In bytes.
const SHORT_LINE: usize = 40;

pub struct List<'a> {
    pub text: &'a str,
    pub pegs: Pegs,
    pub disks: Disk,
    header: Option<Header>,
    /// The surest form in the list. Beside it, a less sure one is not taken for a move.
    form: Form,
    /// Whether bare numbers run on from move to move.
    runs_on: bool,
    /// How many values a bare move has.
    width: usize,
}

pub enum Entry {
    Move(Written),
    /// Surely no move.
    Aside,
    /// Harmless before and after the moves; between them it may be a damaged one.
    Margin,
    /// Perhaps a move, but not one that can be read.
    Doubtful,
}

#[derive(Clone, Copy)]
pub struct Line<'a> {
    pub number: usize,
    pub text: &'a str,
}

impl Line<'_> {
    /// Quotes the whole line, or only the clause if the line is long.
    pub fn refusal(self, clause: &Clause, cause: &str) -> InputError {
        let shown = if self.text.trim().len() <= SHORT_LINE { self.text } else { clause.text };
        InputError::at(self.number, format!("{} {cause}", quoted(shown.trim())))
    }
}

/// Where a clause stands.
#[derive(Clone, Copy)]
struct Context {
    moves_before: usize,
    shares_line_with_move: bool,
}

impl<'a> List<'a> {
    pub fn new(rules: &dyn Rules, text: &'a str) -> Self {
        let (pegs, narrowest) = (rules.pegs(), move_width(rules.pegs()));
        let (disks, header) = (rules.disks(), Header::find(text, pegs));
        let list = Self { text, pegs, disks, header, form: Form::Worded, runs_on: false, width: 0 };
        let clauses = records(text).flat_map(|(number, line)| list.clauses(number, line));
        let candidates =
            clauses.filter(|clause| !clause.is_remark && !is_grouped_count(clause, pegs));
        let sample: Vec<_> = candidates
            .filter_map(|clause| Some((Written::of(&clause, pegs)?.form, clause)))
            .take(SAMPLE)
            .collect();
        let form = sample.iter().map(|&(form, _)| form).min().unwrap_or(Form::Worded);
        let mut rows: Vec<_> =
            sample.iter().filter(|(other, _)| *other == form).map(|(_, row)| row).collect();
        // A count above one long row is no row.
        if let [count, row, ..] = rows[..]
            && count.is_alone
            && count.loose.len() == 1
            && row.loose.len() > narrowest + EXTRA_NUMBERS
        {
            rows.remove(0);
        }
        rows.sort_by_key(|row| row.loose.len());
        let typical = rows.get(rows.len() / 2).map_or(&[][..], |row| &row.loose);
        let is_one_row = rows.len() == 1 && typical.len().is_multiple_of(narrowest);
        let runs_on = form == Form::Bare
            && typical.iter().all(is_number)
            && (is_one_row || typical.len() > narrowest + EXTRA_NUMBERS);
        let width = if runs_on { narrowest } else { typical.len() };
        Self { form, runs_on, width, ..list }
    }

    fn clauses(&self, number: usize, line: &'a str) -> Clauses<'a> {
        let row = self.header.as_ref().and_then(|header| header.row(line, self.pegs));
        let is_header = self.header.as_ref().is_some_and(|header| header.line == number);
        match row {
            Some(row) => Clauses::only(row, self.pegs),
            None => Clauses::new(if is_header { "" } else { line }, self.pegs, self.runs_on),
        }
    }

    /// Every clause with its line and what it is.
    pub fn walk<Stop>(
        &self,
        mut visit: impl FnMut(Line<'a>, &Clause<'a>, Entry) -> Result<(), Stop>,
    ) -> Result<(), Stop> {
        let mut context = Context { moves_before: 0, shares_line_with_move: false };
        for (number, line) in records(self.text) {
            context.shares_line_with_move = false;
            for clause in self.clauses(number, line) {
                let entry = self.classify(&clause, context);
                if matches!(entry, Entry::Move(_)) {
                    context = Context {
                        moves_before: context.moves_before + 1,
                        shares_line_with_move: true,
                    };
                }
                visit(Line { number, text: line }, &clause, entry)?;
            }
        }
        Ok(())
    }

    fn classify(&self, clause: &Clause, context: Context) -> Entry {
        match Written::of(clause, self.pegs) {
            _ if self.is_count_or_echo(clause, context) => self.harmless(),
            Some(_) if self.header.as_ref().is_some_and(|header| header.is_short(clause)) => {
                Entry::Doubtful
            }
            Some(written) if clause.is_remark && written.disk.is_none() => {
                // "Moving 3 disks from A to C" is a heading; "Moves A -> C" may not be.
                match (clause.is_cued(), clause.says_from) {
                    (true, true) => Entry::Margin,
                    (true, false) if clause.unknown_words > 1 || self.pegs.is_placing() => {
                        Entry::Margin
                    }
                    (true, false) => Entry::Doubtful,
                    (false, _) => self.stray(clause),
                }
            }
            Some(written) if written.form == Form::Worded => Entry::Move(written),
            Some(written) if written.form <= self.form => {
                let fits = clause.loose.len() == self.width || !clause.loose.iter().all(is_number);
                if fits { Entry::Move(written) } else { Entry::Doubtful }
            }
            Some(written) if written.form == Form::Bare && clause.is_alone => {
                match (clause.loose.iter().all(is_number), clause.is_punctuated) {
                    (false, _) => Entry::Move(written),
                    (true, false) if self.ends_in_pegs(clause) => Entry::Doubtful,
                    (true, _) => Entry::Aside,
                }
            }
            Some(_) => self.stray(clause),
            None => self.fragment(clause, context),
        }
    }

    /// Worded moves stand out from whatever is printed between them. Bare ones do not.
    fn harmless(&self) -> Entry {
        if self.form == Form::Worded { Entry::Aside } else { Entry::Margin }
    }

    /// Has the values for a move, but does not look like the list's moves.
    fn stray(&self, clause: &Clause) -> Entry {
        let is_suspect =
            self.form != Form::Worded && !self.pegs.is_placing() && self.ends_in_pegs(clause);
        if is_suspect { Entry::Doubtful } else { self.harmless() }
    }

    /// Is not a whole move.
    fn fragment(&self, clause: &Clause, context: Context) -> Entry {
        let is_prose = clause.is_remark || clause.unknown_words > 1;
        let has_both_cues = clause.says_from && clause.says_to;
        if has_both_cues && !clause.is_remark && (clause.has_values() || clause.unknown_words > 0) {
            return if clause.has_verb || clause.disk.is_some() || !is_prose {
                Entry::Doubtful
            } else {
                Entry::Margin
            };
        }
        if clause.disk.is_some() || (clause.is_cued() && clause.has_values()) {
            return if is_prose { Entry::Margin } else { Entry::Doubtful };
        }
        let is_only_values =
            clause.has_values() && !is_prose && clause.unknown_words == 0 && !clause.is_prefaced;
        if self.form == Form::Worded {
            let names_a_peg = clause.named_pegs() > 0;
            let is_cut_short =
                is_only_values && clause.has_verb && names_a_peg && !clause.is_punctuated;
            return if is_cut_short { Entry::Doubtful } else { Entry::Aside };
        }
        let may_be_count =
            matches!(*clause.loose, [Value::Number(_)]) && !context.shares_line_with_move;
        let may_be_input =
            context.moves_before == 0 && clause.loose.contains(&Value::Number(self.disks));
        if is_only_values && !may_be_count && !may_be_input {
            Entry::Doubtful
        } else {
            Entry::Margin
        }
    }

    fn ends_in_pegs(&self, clause: &Clause) -> bool {
        let width = move_width(self.pegs);
        let is_in_range =
            |value: &Value| !matches!(*value, Value::Number(n) if n > self.pegs.count());
        clause.together >= width && clause.loose.iter().rev().take(width).all(is_in_range)
    }

    /// Whether bare numbers are a count, or what was typed at a prompt, though they could be pegs.
    fn is_count_or_echo(&self, clause: &Clause, context: Context) -> bool {
        let (pegs, is_opening) = (self.pegs.count(), context.moves_before == 0);
        match *clause.loose {
            _ if clause.is_cued() || clause.disk.is_some() => false,
            [Value::Number(number)] if self.pegs.is_placing() => {
                match (self.form, self.width, is_opening) {
                    (Form::Bare, 1, true) if number <= pegs => {
                        clause.is_prefaced && number == pegs && pegs > 1
                    }
                    (Form::Bare, 1, true) => number > pegs + 1 || number == self.disks,
                    (Form::Bare, 1, false) => {
                        clause.is_prefaced
                            || (number > pegs && number as usize == context.moves_before)
                    }
                    (Form::Scattered, 1, _) => false,
                    _ => !clause.has_verb,
                }
            }
            [Value::Number(a), Value::Number(b)] if is_opening && clause.is_prefaced => {
                (a, b) == (self.disks, pegs) && a > 1
            }
            _ => is_grouped_count(clause, self.pegs),
        }
    }

    /// Why a clause stops the check.
    pub fn doubt(&self, line: Line, clause: &Clause) -> InputError {
        let example = match self.pegs {
            Pegs::Cells { .. } => "(1, 1) -> (2, 1)",
            Pegs::Lettered(_) => "A -> C",
            Pegs::Numbered(_) => "ball 1 -> peg 1",
        };
        let is_bare = self.form == Form::Bare && clause.has_values() && !clause.is_cued();
        let cause = if is_bare && clause.loose.len() != self.width {
            let (found, usual) = (counted(clause.loose.len(), "value"), self.width);
            format!("has {found}, but the other moves have {usual}. Mend or remove it.")
        } else {
            format!(
                "may be a move, but cannot be read as one. Write it like “{example}”, or remove it."
            )
        };
        line.refusal(clause, &cause)
    }
}

/// `1,048,575`. With balls, such a line may well be a ball and its peg.
fn is_grouped_count(clause: &Clause, pegs: Pegs) -> bool {
    let has_group =
        matches!(clause.text.as_bytes().trim_ascii_end(), [.., b',', _, _, b'0'..=b'9']);
    has_group
        && clause.loose.len() < 4
        && !pegs.is_placing()
        && crate::options::number::parse(clause.text.trim()).is_ok()
}
