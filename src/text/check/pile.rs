//! A class's work: a mark for each file, or for each link where a file has several.

use super::{
    CHECK_LIMIT, Report, check, link,
    links::{self, Entry, Link},
};
use crate::{
    input::{InputError, within_limit},
    messages::say,
    puzzles::Puzzle,
};
use serde::Serialize;
use std::{collections::BTreeMap, rc::Rc};

/// One student's row. It has a report or an error.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
pub struct PileRow {
    /// Which of the pile's texts it comes from, counted from 0.
    pub source: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub file: Option<String>,
    /// The words beside a link.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// The fragment that opens a link's work.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub link: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub report: Option<Report>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub error: Option<InputError>,
}

impl PileRow {
    fn of(result: Result<Report, InputError>) -> Self {
        Self { error: result.as_ref().err().cloned(), report: result.ok(), ..Self::default() }
    }
}

pub struct Pile {
    puzzle: Rc<dyn Puzzle>,
    questions: Option<usize>,
    sources: usize,
    rows: Vec<PileRow>,
}

impl Pile {
    /// With `questions`, a quiz of another length is flagged.
    pub fn new(puzzle: Rc<dyn Puzzle>, questions: Option<usize>) -> Self {
        Self { puzzle, questions, sources: 0, rows: Vec::new() }
    }

    pub fn add(&mut self, file: Option<&str>, text: &str) {
        if let Err(error) = within_limit(text.len(), CHECK_LIMIT) {
            return self.add_unread(file, error);
        }
        let entries = if text.contains('\0') { Vec::new() } else { links::entries(text) };
        let mut found = entries.iter().flat_map(|it| it.links.iter().map(move |link| (it, link)));
        let rows = match (found.next(), found.next()) {
            (None, _) => vec![PileRow::of(check(&*self.puzzle, text))],
            (Some((entry, link)), None) => vec![self.row_of(link, &entry.name)],
            _ => self.roster(&entries),
        };
        self.push(file, rows);
    }

    /// A file that cannot be read keeps its row.
    pub fn add_unread(&mut self, file: Option<&str>, error: InputError) {
        self.push(file, vec![PileRow::of(Err(error))]);
    }

    fn push(&mut self, file: Option<&str>, rows: Vec<PileRow>) {
        let (source, file) = (self.sources, file.map(str::to_owned));
        self.rows.extend(rows.into_iter().map(|row| PileRow { source, file: file.clone(), ..row }));
        self.sources += 1;
    }

    /// A line without a link names the bare link under it, or is the header, or is a student who
    /// has handed in nothing.
    fn roster(&self, entries: &[Entry]) -> Vec<PileRow> {
        let is_bare = |entry: &Entry| entry.name.is_empty();
        let names_stand_above =
            entries.windows(2).all(|it| !is_bare(&it[1]) || it[0].links.is_empty());
        let mut rows = Vec::new();
        for (index, entry) in entries.iter().enumerate() {
            let above = index.checked_sub(1).filter(|_| names_stand_above && is_bare(entry));
            let name = above.map_or(&entry.name, |above| &entries[above].name);
            rows.extend(entry.links.iter().map(|link| self.row_of(link, name)));
            let is_header = index == 0 && !entry.name.contains("://");
            let is_name = names_stand_above && entries.get(index + 1).is_some_and(is_bare);
            if entry.links.is_empty() && !is_header && !is_name {
                let error = InputError::at(entry.line, say!("There is no link with answers here."));
                rows.push(PileRow { name: Some(name.clone()), ..PileRow::of(Err(error)) });
            }
        }
        rows
    }

    fn row_of(&self, link: &Link, name: &str) -> PileRow {
        let result = link::review(&*self.puzzle, self.questions, link, false);
        PileRow {
            name: (!name.is_empty()).then(|| name.to_owned()),
            link: Some(link::opening(link).to_string()),
            ..PileRow::of(result.map(|review| review.report))
        }
    }

    /// The rows in the order of their texts, with a flag on each seed that occurs again.
    pub fn finish(mut self) -> Vec<PileRow> {
        let mut uses = BTreeMap::<String, usize>::new();
        for seed in self.rows.iter().filter_map(|row| row.report.as_ref()?.seed.clone()) {
            *uses.entry(seed).or_default() += 1;
        }
        for report in self.rows.iter_mut().filter_map(|row| row.report.as_mut()) {
            let links = report.seed.as_ref().map_or(0, |seed| uses[seed]);
            if links > 1 {
                report.flag(say!(
                    "{links} link has this seed." | "{links} links have this seed.",
                    links
                ));
            }
        }
        self.rows
    }
}

/// Whether a text is a quiz's link or several links, and so has no one list of moves to play.
pub fn is_pile(text: &str) -> bool {
    let links: Vec<_> = links::entries(text).into_iter().flat_map(|entry| entry.links).collect();
    links.len() > 1 || links.iter().any(Link::is_quiz)
}
