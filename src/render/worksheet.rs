//! A quiz as an HTML page to print: the worksheet, or its key.

use super::{
    html,
    svg::{escaped, svg},
    versions::{Version, Versions, written_answers},
    words::occupied_pegs,
};
use crate::{
    messages::{in_turn, say},
    puzzles::quiz::{Question, QuestionKind},
    scene::{Moment, Size, Theme, Viewport},
};
use std::rc::Rc;

/// Four fit on a page of A4 or Letter, with type of about 7 points.
const PICTURE: Size = Size { width: 440.0, height: 280.0 };
const BLANK: &str = "<span class=\"blank\"></span>";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Paper {
    Worksheet,
    Key,
}

/// The pieces of the file: one for each version.
pub struct Printout {
    pub versions: Versions,
    paper: Paper,
    pub written: usize,
}

impl Printout {
    pub fn new(versions: Versions, paper: Paper) -> Self {
        Self { versions, paper, written: 0 }
    }
}

impl Iterator for Printout {
    type Item = String;

    fn next(&mut self) -> Option<String> {
        if self.written == self.versions.count {
            return None;
        }
        let version = self.versions.version(self.written);
        let (title, table) = match self.paper {
            Paper::Worksheet => (say!("Towers of Hanoi: worksheet"), worksheet(&version)),
            Paper::Key => (say!("Towers of Hanoi: key"), key(&version)),
        };
        self.written += 1;
        Some(match self.written {
            1 => html::opening(&title, include_str!("worksheet.css")) + &table,
            _ => table,
        })
    }
}

fn paragraph(class: &str, text: &str) -> String {
    format!("<p class=\"{class}\">{}</p>", escaped(text))
}

/// A table, since browsers print its head on each of its pages.
fn table(class: &str, columns: usize, head: &str, rows: &str) -> String {
    format!(
        "<table class=\"{class}\">\n<thead><tr><td colspan=\"{columns}\">{head}</td></tr></thead>\n\
         <tbody>\n{rows}</tbody>\n</table>\n"
    )
}

fn heading(title: &str, version: &Version) -> String {
    let seed = paragraph("seed", &say!("Seed: {seed}", seed = version.quiz.seed));
    let link = paragraph("link", &format!("#{}", version.link));
    format!("<header><h1>{}</h1>{seed}</header>{link}", escaped(title))
}

fn worksheet(version: &Version) -> String {
    let row = |(number, question): (usize, Rc<Question>)| {
        format!(
            "<tr><td>{}</td><td><p><b>{number}.</b> {}</p>{}{}</td></tr>\n",
            picture(&question),
            escaped(&question.text),
            question.aim().map_or(String::new(), |aim| paragraph("note", &aim)),
            answer_space(&question),
        )
    };
    let head = heading(&say!("Towers of Hanoi"), version)
        + &blanks(&[say!("Name")])
        + &paragraph("rules", &version.rules());
    table("worksheet", 2, &head, &version.questions().map(row).collect::<String>())
}

fn picture(question: &Question) -> String {
    let Question { puzzle, position, .. } = question;
    let moment = Moment { on_paper: true, shows_answer: false, ..Moment::still(position) };
    let pegs = occupied_pegs(&**puzzle, position);
    let title = if pegs.is_empty() { say!("The position") } else { in_turn(&pegs) };
    svg(&puzzle.draw(&moment, &Viewport::whole(PICTURE)), Theme::Light, &title)
}

/// A line to write on after each label.
fn blanks(labels: &[String]) -> String {
    let blanks: String = labels.iter().map(|label| escaped(label) + BLANK).collect();
    format!("<p class=\"blanks\">{blanks}</p>")
}

fn answer_space(question: &Question) -> String {
    if question.kind == QuestionKind::Move {
        return move_space(question);
    }
    let choice = |(_, label): &(String, String)| format!("<li>{}</li>", escaped(label));
    let choices: String = question.choices.iter().map(choice).collect();
    let line =
        if question.takes_a_number() { blanks(&[say!("Your answer")]) } else { String::new() };
    if choices.is_empty() { line } else { format!("{line}<ul>{choices}</ul>") }
}

/// No move is given as an example, since it might be the answer.
fn move_space(question: &Question) -> String {
    let from = question.puzzle.piece().source(say!("From peg"));
    let labels: Vec<_> = from.into_iter().chain([say!("To peg")]).collect();
    paragraph("note", &question.puzzle.pegs().how_to_write()) + &blanks(&labels)
}

fn key(version: &Version) -> String {
    let row = |(number, question): (usize, Rc<Question>)| {
        let answers = written_answers(&question);
        // A move's sentence names only one of the right moves.
        let remark = match (question.kind, answers.len()) {
            (QuestionKind::Move, 2..) => say!("Each of these moves is right."),
            _ => question.explanation(),
        };
        let answers: String = answers.iter().map(|answer| paragraph("answer", answer)).collect();
        format!(
            "<tr><th>{number}.</th><td>{answers}</td><td>{}{}</td></tr>\n",
            paragraph("note", &question.text),
            paragraph("remark", &remark),
        )
    };
    let head = heading(&say!("Towers of Hanoi: key"), version);
    table("key", 3, &head, &version.questions().map(row).collect::<String>())
}
