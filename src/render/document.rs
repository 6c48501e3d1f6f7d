//! A range as one text file, written a piece at a time so that a page can stay responsive.

use super::{
    Exhibit,
    svg::{escaped, svg},
};
use crate::{
    Count,
    count::{brief, small},
    scene::Size,
    text::{Format, write_moves},
};

/// Smaller than an exhibit, so that its type can be read two to a row on paper.
const PANEL: Size = Size { width: 560.0, height: 310.0 };
/// With a view beside the board, a panel takes a whole row.
const WIDE_PANEL: Size = Size { width: 780.0, height: 300.0 };
/// About how many bytes of moves make one piece.
const PIECE: usize = 1 << 19;

const BEAMER_OPENING: &str = r"\documentclass[aspectratio=169]{beamer}
\usepackage{tikz}
\setbeamertemplate{navigation symbols}{}
\begin{document}
% To use this in a talk, copy the frame. It needs only \usepackage{tikz}.
% [fragile] keeps the overlays in a file, since together they would not fit in TeX's memory.
\begin{frame}[fragile]
\centering
% The pictures' width, which leaves room for a title and a footer.
\pgfmathsetlengthmacro\hanoiwidth{min(\linewidth, 1.4*\textheight)}%
";
const BEAMER_CLOSING: &str = "\\end{frame}\n\\end{document}\n";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    /// An HTML page with a captioned picture for each step.
    Filmstrip,
    /// A LaTeX frame with an overlay for each step.
    Beamer,
    Moves(Format),
}

/// The pieces of the file, in order.
pub struct Document {
    exhibit: Exhibit,
    layout: Layout,
    pieces: usize,
    ended: bool,
}

/// At most how many bytes a move takes, in a list that ends with move `last`.
pub(super) fn line_length(format: Format, last: &Count) -> usize {
    50 + if format == Format::Csv { last.to_string().len() } else { 0 }
}

impl Exhibit {
    pub(super) fn panel(&mut self) -> String {
        let has_view = self.session.drawn_view().is_some();
        let (size, class) = if has_view { (WIDE_PANEL, " class=\"wide\"") } else { (PANEL, "") };
        let picture = svg(&self.board(size), self.theme, "The position");
        let [heading, sentence] = self.words().map(|text| escaped(&text));
        format!(
            "<figure{class}>\n{picture}<figcaption><b>{heading}</b> {sentence}</figcaption></figure>\n"
        )
    }
}

impl Document {
    pub fn new(mut exhibit: Exhibit, layout: Layout, range: [Count; 2]) -> Self {
        exhibit.session.confine(range);
        Self { exhibit, layout, pieces: 0, ended: false }
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f32 {
        self.exhibit.progress()
    }

    fn filmstrip_opening(&self) -> String {
        let (playback, puzzle) = (self.exhibit.playback(), self.exhibit.session.puzzle());
        let [first, last] = [&playback.first, &playback.last].map(brief);
        let title = format!("Towers of Hanoi, steps {first} to {last}");
        let summary = puzzle.summary();
        let answer = format!("{}: {}", summary.label, summary.headline);
        format!(
            "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n\
             <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
             <title>{title}</title>\n<style>\n{}</style>\n\
             <header><h1>{title}</h1><p>{}<br>{}</p></header>\n<main>\n",
            include_str!("filmstrip.css"),
            escaped(&answer),
            escaped(&summary.arithmetic),
        )
    }

    fn moves(&self, format: Format, take: &Count) -> String {
        let (playback, mut bytes) = (self.exhibit.playback(), Vec::new());
        let stretch = (playback.step(), Some(take));
        write_moves(
            self.exhibit.session.puzzle(),
            &*playback.timeline,
            stretch,
            format,
            &mut bytes,
        )
        .expect("a vector takes any bytes");
        let text = String::from_utf8_lossy(&bytes);
        match text.split_once('\n') {
            Some((_header, rows)) if format == Format::Csv && self.pieces > 1 => rows.to_owned(),
            _ => text.into_owned(),
        }
    }
}

impl Iterator for Document {
    type Item = String;

    fn next(&mut self) -> Option<String> {
        if self.ended {
            return None;
        }
        self.pieces += 1;
        let playback = self.exhibit.playback();
        let (step, last) = (playback.step().clone(), playback.last.clone());
        let (opening, body, closing, stride) = match self.layout {
            Layout::Filmstrip => (self.filmstrip_opening(), self.exhibit.panel(), "</main>\n", 1),
            Layout::Beamer => {
                let picture =
                    format!("\\resizebox{{\\hanoiwidth}}{{!}}{{%\n{}}}", self.exhibit.tikz());
                let overlay = format!("\\only<{0}|handout:{0}>{{{picture}}}%\n", self.pieces);
                (BEAMER_OPENING.to_owned(), overlay, BEAMER_CLOSING, 1)
            }
            Layout::Moves(format) => {
                let take = small(&(&last - &step)).min((PIECE / line_length(format, &last)) as u64);
                (String::new(), self.moves(format, &take.into()), "", take)
            }
        };
        self.ended = step == last;
        if !self.ended {
            self.exhibit.session.seek(&(step + stride).to_string()).ok()?;
        }
        let opening = if self.pieces == 1 { &opening } else { "" };
        Some([opening, &body, if self.ended { closing } else { "" }].concat())
    }
}
