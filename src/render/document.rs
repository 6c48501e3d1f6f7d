//! A range as one text file, written a piece at a time so that a page can stay responsive.

use super::{
    Still, html,
    svg::{escaped, svg},
};
use crate::{
    messages::say,
    model::{Count, count::small},
    player::Playback,
    scene::Size,
    text::{Format, write_moves},
};

/// Smaller than a still, so that its type can be read two to a row on paper.
const PANEL: Size = Size { width: 560.0, height: 310.0 };
/// With a view beside the board, a panel takes a whole row.
const WIDE_PANEL: Size = Size { width: 780.0, height: 300.0 };
/// About how many bytes of moves make one piece.
const PIECE: usize = 1 << 19;

fn beamer_opening() -> String {
    // A translation names what its script needs.
    let (packages, program) = (say!("\\usepackage{tikz}"), say!("pdflatex"));
    let usage = say!(
        "To use this in a talk, copy the frame. It needs only {packages}, and compiles with {program}.",
        packages,
        program
    );
    let fragile = say!(
        "[fragile] keeps the overlays in a file, since together they would not fit in TeX's memory."
    );
    let width = say!("The pictures' width, which leaves room for a title and a footer.");
    format!(
        r"\documentclass[aspectratio=169]{{beamer}}
{packages}
\setbeamertemplate{{navigation symbols}}{{}}
\begin{{document}}
% {usage}
% {fragile}
\begin{{frame}}[fragile]
\centering
% {width}
\pgfmathsetlengthmacro\hanoiwidth{{min(\linewidth, 1.4*\textheight)}}%
"
    )
}

const BEAMER_CLOSING: &str = "\\end{frame}\n\\end{document}\n";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DocumentKind {
    /// An HTML page with a captioned picture for each step.
    Filmstrip,
    /// A LaTeX frame with an overlay for each step.
    Beamer,
    Moves(Format),
}

/// The pieces of the file, in order.
pub struct Document {
    still: Still,
    kind: DocumentKind,
    pub playback: Playback,
    pieces: usize,
    ended: bool,
}

/// At most how many bytes a move takes, in a list that ends with move `last`.
pub(super) fn line_length(format: Format, last: &Count) -> usize {
    50 + if format == Format::Csv { last.to_string().len() } else { 0 }
}

impl Still {
    pub(super) fn panel_at(&self, at: &Playback) -> String {
        let has_view = self.player.drawn_view().is_some();
        let (size, class) = if has_view { (WIDE_PANEL, " class=\"wide\"") } else { (PANEL, "") };
        let picture = svg(&self.player.scene_at(at, size), self.theme, &say!("The position"));
        let [heading, sentence] = self.heading_and_sentence_at(at).map(|text| escaped(&text));
        format!(
            "<figure{class}>\n{picture}<figcaption><b>{heading}</b> {sentence}</figcaption></figure>\n"
        )
    }
}

impl Document {
    pub fn new(still: Still, kind: DocumentKind, range: [Count; 2]) -> Self {
        Self { playback: still.playback().excerpt(range), still, kind, pieces: 0, ended: false }
    }

    fn filmstrip_opening(&self) -> String {
        let (first, last) = (self.playback.first(), self.playback.last());
        let title = say!("Towers of Hanoi, steps {first} to {last}", first, last);
        let summary = self.still.player.summary();
        let answer = say!("{label}: {count}", label = summary.label, count = summary.headline);
        format!(
            "{}<header><h1>{}</h1><p>{}<br>{}</p></header>\n<main>\n",
            html::opening(&title, include_str!("filmstrip.css")),
            escaped(&title),
            escaped(&answer),
            escaped(&summary.arithmetic),
        )
    }

    fn moves(&self, format: Format, take: &Count) -> String {
        let (playback, mut bytes) = (&self.playback, Vec::new());
        let stretch = (playback.step(), Some(take));
        write_moves(
            self.still.player.puzzle(),
            &**playback.timeline(),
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
        let at = &self.playback;
        let (step, last) = (at.step().clone(), at.last().clone());
        let (opening, body, closing, stride) = match self.kind {
            DocumentKind::Filmstrip => {
                (self.filmstrip_opening(), self.still.panel_at(at), "</main>\n", 1)
            }
            DocumentKind::Beamer => {
                let picture =
                    format!("\\resizebox{{\\hanoiwidth}}{{!}}{{%\n{}}}", self.still.tikz_at(at));
                let overlay = format!("\\only<{0}|handout:{0}>{{{picture}}}%\n", self.pieces);
                (beamer_opening(), overlay, BEAMER_CLOSING, 1)
            }
            DocumentKind::Moves(format) => {
                let take = small(&(&last - &step)).min((PIECE / line_length(format, &last)) as u64);
                (String::new(), self.moves(format, &take.into()), "", take)
            }
        };
        self.ended = step == last;
        self.playback.seek(step + stride);
        let opening = if self.pieces == 1 { &opening } else { "" };
        Some([opening, &body, if self.ended { closing } else { "" }].concat())
    }
}
