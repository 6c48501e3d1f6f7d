//! A class's work: a row for each file, or for each row of a list or a roster.

use super::{
    file::{self, Archive, Content},
    list::{Line, words_around},
    peers,
    questions::{ListQuestion, ListTerms},
    roster::{Layout, Roster, Row},
    shape::{self, Arrival, Shape},
};
use crate::{
    homework::PACKED_PROGRAM,
    input::{InputError, within_limit},
    messages::{excerpt, listed, say},
    options::{self, OptionError, Options},
    puzzles::{
        self, Puzzle, STEP,
        quiz::{QUESTIONS, SEED},
    },
    text::{
        CHECK_LIMIT, Reading, Report, check,
        check::results::{self, Found, Terms},
        program,
    },
};
use serde::Serialize;
use std::rc::Rc;

const LONGEST_NAME: usize = 200;

type Rows = Result<Vec<PileRow>, InputError>;

/// One student's row. It has a report or an error, unless it is a blank row of a table.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
pub struct PileRow {
    /// Which of the pile's files it comes from, and which file of a zip, counted from 0.
    pub source: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub entry: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub file: Option<String>,
    /// What the row has besides its result.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// The fragment that opens a result's work.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub link: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub report: Option<Report>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub error: Option<InputError>,
    /// How its list of moves was read.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reading: Option<Reading>,
    /// The Python program that it is. It has no report until that has been run.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub program: Option<String>,
    /// What must be answered before its list can be judged.
    #[serde(skip)]
    pub question: Option<ListQuestion>,
    /// The roster that it is a row of, and its cells there.
    #[serde(skip)]
    pub(super) in_roster: Option<(Rc<Layout>, Vec<String>)>,
}

impl PileRow {
    pub(super) fn of(result: Result<Report, InputError>) -> Self {
        Self { error: result.as_ref().err().cloned(), report: result.ok(), ..Self::default() }
    }

    pub fn is_blank(&self) -> bool {
        self.report.is_none() && self.error.is_none()
    }
}

pub struct Pile {
    pub(crate) puzzle: Rc<dyn Puzzle>,
    terms: Terms,
    list_terms: ListTerms,
    sources: usize,
    rows: Vec<PileRow>,
}

impl Pile {
    /// With `questions`, a quiz of another length is flagged.
    pub fn new(puzzle: Rc<dyn Puzzle>, questions: Option<usize>) -> Self {
        Self {
            puzzle,
            terms: Terms { questions, ..Terms::default() },
            list_terms: ListTerms::default(),
            sources: 0,
            rows: Vec::new(),
        }
    }

    /// The options are the puzzle's, and may have the `questions`, `seed` and `step` that were set.
    pub fn of_assignment(options: &Options) -> Result<Self, OptionError> {
        let puzzle = puzzles::build(&puzzles::own_options(options, &[QUESTIONS, SEED, STEP])?)?;
        let questions =
            options.get(QUESTIONS.name).map(|text| QUESTIONS.number(text)).transpose()?;
        let step = options.get(STEP.name).unwrap_or("0");
        let terms = Terms {
            questions: questions.map(|questions| questions as usize),
            seed: options.get(SEED.name).map(str::to_owned),
            step: options::step(STEP.name, step, 0, &puzzle.count().unwrap_or_default())?,
        };
        Ok(Self { terms, ..Self::new(puzzle, None) })
    }

    /// For the lists that are added from now on. A reading that cannot be used is refused.
    pub fn read_lists(&mut self, terms: ListTerms) -> Result<(), InputError> {
        terms.readings.iter().try_for_each(|reading| reading.expect_usable(&*self.puzzle))?;
        self.list_terms = terms;
        Ok(())
    }

    pub fn add(&mut self, file: Option<&str>, text: &str) {
        let rows = self.rows(
            file,
            Content::Text { text: text.into(), is_garbled: false },
            Arrival::AsFile,
        );
        self.push(file, rows);
    }

    /// Takes text, an .xlsx workbook, or a zip of such files.
    pub fn add_bytes(&mut self, file: Option<&str>, bytes: &[u8], arrival: Arrival) {
        let rows = file::open(bytes).and_then(|content| self.rows(file, content, arrival));
        self.push(file, rows);
    }

    /// A file that cannot be read keeps its row.
    pub fn add_unread(&mut self, file: Option<&str>, error: InputError) {
        self.push(file, Err(error));
    }

    fn push(&mut self, file: Option<&str>, rows: Rows) {
        for row in or_refusal(rows) {
            let file = row.file.or(file.map(str::to_owned));
            self.rows.push(PileRow { source: self.sources, file, ..row });
        }
        self.sources += 1;
    }

    fn rows(&self, file: Option<&str>, content: Content, arrival: Arrival) -> Rows {
        let rows = match content {
            Content::Text { text, is_garbled } => {
                self.text_rows(file, &text, is_garbled, arrival)?
            }
            Content::Workbook(sheets) => self.workbook_rows(sheets)?,
            Content::Archive(archive) => self.archive_rows(archive),
        };
        if rows.iter().all(PileRow::is_blank) {
            Err(InputError::whole(no_result()))
        } else {
            Ok(rows)
        }
    }

    /// The sheets that have results or, if none has, the first.
    fn workbook_rows(&self, sheets: Vec<Vec<Row>>) -> Rows {
        let mut rosters = sheets.into_iter().map(Roster::of_rows).collect::<Result<Vec<_>, _>>()?;
        if rosters.iter().any(Roster::has_results) {
            rosters.retain(Roster::has_results);
        } else {
            rosters.truncate(1);
        }
        Ok(rosters.into_iter().flat_map(|roster| self.roster_rows(roster)).collect())
    }

    fn archive_rows(&self, mut archive: Archive) -> Vec<PileRow> {
        let mut all = Vec::new();
        for (index, name) in archive.files() {
            let rows = archive.unpack(index).and_then(|bytes| match file::open(&bytes)? {
                Content::Archive(_) => Err(InputError::whole(say!(
                    "This is a zip inside a zip. Unpack it, and add its files."
                ))),
                content => self.rows(Some(&name), content, Arrival::InZip),
            });
            for row in or_refusal(rows) {
                let student = file::moodle_student(&name).map(str::to_owned).or(row.name);
                all.push(PileRow {
                    entry: Some(index),
                    file: Some(name.clone()),
                    name: student,
                    ..row
                });
            }
        }
        all
    }

    fn text_rows(
        &self,
        file: Option<&str>,
        text: &str,
        is_garbled: bool,
        arrival: Arrival,
    ) -> Rows {
        within_limit(text.len(), CHECK_LIMIT)?;
        if text.contains('\0') {
            return Ok(vec![PileRow::of(check(&*self.puzzle, text))]);
        }
        let found = results::find(text);
        let as_a_program = || Ok(vec![self.list_terms.program_row(program::plain(text))]);
        if shape::ends_in(file, &["py"]) {
            return as_a_program();
        }
        if shape::ends_in(file, &["ipynb"]) {
            return Err(InputError::whole(say!("This is a notebook. Save it as a .py file.")));
        }
        let rows = match shape::of(file, text, &found, arrival)? {
            Shape::NoResults => {
                let row = self.list_terms.row(&*self.puzzle, text);
                let has_moves = row.report.as_ref().is_some_and(|report| report.moves > 0);
                if has_moves {
                    return Ok(vec![row]);
                }
                if program::is_python(text) && !shape::ends_in(file, shape::TABLES) {
                    return as_a_program();
                }
                let Ok(Some(roster)) = Roster::read(text, &found, false) else {
                    return Ok(vec![row]);
                };
                self.roster_rows(roster)
            }
            Shape::OneStudent(line, others) => {
                let is_plain = !is_garbled && !text.trim_start().starts_with('<');
                let words = if is_plain { line.words } else { Vec::new() };
                return Ok(vec![self.message_row(Line { found: &found, words, ..line }, others)]);
            }
            Shape::List(lines) => {
                lines.iter().map(|line| self.row(line.found, line.number, &line.words)).collect()
            }
            Shape::Roster(roster) => self.roster_rows(roster),
        };
        if is_garbled {
            return Err(InputError::whole(say!(
                "This file is not UTF-8, so names in it would be garbled. Save it as CSV UTF-8, or use the .xlsx."
            )));
        }
        Ok(rows)
    }

    fn message_row(&self, line: Line, others: usize) -> PileRow {
        let mut row = self.row(line.found, line.number, &line.words);
        if let (Some(report), 1..) = (&mut row.report, others) {
            report.notes.push(say!(
                "The file is taken as one student’s, so its {others} other line has no row."
                    | "The file is taken as one student’s, so its {others} other lines have no rows.",
                others
            ));
        }
        row
    }

    fn roster_rows(&self, Roster { layout, rows }: Roster) -> Vec<PileRow> {
        let layout = Rc::new(layout);
        let marked = |row: Row| {
            let (mut found, mut words) = (Vec::new(), Vec::new());
            for cell in &row.cells {
                let in_cell = results::find(cell);
                words.extend(words_around(cell, 0..cell.len(), &in_cell));
                found.extend(in_cell);
            }
            let marked = if row.is_blank() {
                PileRow::default()
            } else {
                self.row(&found, row.line, &words)
            };
            PileRow { in_roster: Some((layout.clone(), row.cells)), ..marked }
        };
        rows.into_iter().map(marked).collect()
    }

    fn row(&self, found: &[Found], line: usize, words: &[&str]) -> PileRow {
        let submission = results::only(found).unwrap_or_else(|| Err(no_result()));
        let name = (!words.is_empty()).then(|| excerpt(&listed(words), LONGEST_NAME));
        let link = submission.as_ref().ok().and_then(|it| it.options());
        if let Some(row) = link.and_then(|link| self.lab_row(link)) {
            return PileRow { name, ..row };
        }
        let marked =
            submission.and_then(|it| results::mark(&*self.puzzle, &self.terms, it, line, false));
        PileRow {
            name,
            link: marked.as_ref().ok().map(|(_, link)| link.to_string()),
            ..PileRow::of(
                marked
                    .map(|(review, _)| review.report)
                    .map_err(|cause| InputError::at(line, cause)),
            )
        }
    }

    /// A program that was written for something else has no mark, unless it passes all the same.
    fn lab_row(&self, link: &Options) -> Option<PileRow> {
        let row =
            self.list_terms.program_row(program::unpack(link.get(PACKED_PROGRAM.name)?).ok()?);
        if row.report.as_ref().is_some_and(|report| report.verdict.solves()) {
            return Some(row);
        }
        let terms = program::Terms::read(link).ok()?;
        let Some(cause) = terms.difference_from(&*self.puzzle, self.list_terms.is_contest) else {
            return Some(row);
        };
        Some(PileRow { program: row.program, ..PileRow::of(Err(InputError::whole(cause))) })
    }

    /// The rows in the order of their files.
    pub fn finish(mut self) -> Vec<PileRow> {
        peers::flag_shared_seeds(&mut self.rows, self.terms.seed.as_deref());
        peers::flag_repeated_addresses(&mut self.rows);
        peers::flag_rare_tasks(&mut self.rows);
        self.rows
    }
}

fn or_refusal(rows: Rows) -> Vec<PileRow> {
    rows.unwrap_or_else(|error| vec![PileRow::of(Err(error))])
}

fn no_result() -> String {
    say!("There is no result here.")
}
