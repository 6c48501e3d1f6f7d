//! `hanoi show`

use super::{Failure, flags::PuzzleFlags};
use clap::{ValueEnum, builder::PossibleValuesParser};
use hanoi_grid::{
    NamedPosition,
    render::Exhibit,
    scene::{Theme, View},
    session::settings::{STEP, VIEW},
};
use std::io::{self, BufWriter, Write};

/// Print one step's position, as text or as a picture
#[derive(clap::Args)]
#[command(after_help = "Examples:
  hanoi show classic --disks 64 --step 9223372036854775808
  hanoi show grid --disks 10 --size 4 --step 22 --format svg --caption > figure.svg
  hanoi show classic --disks 4 --step 5 --view recursion --format tikz > figure.tex
  hanoi show grid --disks 6 --size 3 --format svg > why-impossible.svg")]
pub struct Show {
    #[command(flatten)]
    puzzle: PuzzleFlags,
    /// The position after K moves
    #[arg(long, value_name = "K", default_value = "0", allow_negative_numbers = true)]
    step: String,
    #[arg(long, default_value = "text", ignore_case = true)]
    format: Format,
    /// A second picture beside the board
    #[arg(long, value_parser = drawn_views(), ignore_case = true, help_heading = PICTURES)]
    view: Option<String>,
    /// [default: light]
    #[arg(long, value_parser = ["light", "dark"], ignore_case = true, help_heading = PICTURES)]
    theme: Option<String>,
    /// Put the move's number and its caption under the board
    #[arg(long, help_heading = PICTURES)]
    caption: bool,
}

const PICTURES: &str = "Picture options";

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    /// The caption, then a line for each peg that holds a disk, bottom to top
    Text,
    /// One object, from each such peg to its disks
    Json,
    /// A picture for the web and for slides
    Svg,
    /// A picture for LaTeX; it needs \usepackage{tikz}
    Tikz,
}

/// The proof is prose, which a picture has no place for.
fn drawn_views() -> PossibleValuesParser {
    PossibleValuesParser::new(View::ALL.into_iter().filter(|&v| v != View::Why).map(View::name))
}

fn write_text(exhibit: &Exhibit, out: &mut dyn Write) -> io::Result<()> {
    let (pegs, position) = (exhibit.session().puzzle().pegs(), exhibit.session().position());
    writeln!(out, "{}", exhibit.description())?;
    for peg in position.occupied() {
        write!(out, "{}:", pegs.name(peg))?;
        position.stack(peg).iter().try_for_each(|disk| write!(out, " {disk}"))?;
        writeln!(out)?;
    }
    Ok(())
}

fn write_json(exhibit: &Exhibit, out: &mut dyn Write) -> io::Result<()> {
    let session = exhibit.session();
    serde_json::to_writer(&mut *out, &NamedPosition(session.puzzle().pegs(), &session.position()))?;
    writeln!(out)
}

impl Show {
    pub fn run(self, out: &mut dyn Write) -> Result<(), Failure> {
        let styled = self.view.is_some() || self.theme.is_some() || self.caption;
        if styled && matches!(self.format, Format::Text | Format::Json) {
            let cause = "--view, --theme and --caption need --format svg or --format tikz.";
            return Err(Failure::Input(cause.to_owned()));
        }
        let mut options = self.puzzle.0;
        options.add(STEP.name, &self.step);
        options.add(VIEW.name, &self.view.unwrap_or_default());
        let dark = self.theme.is_some_and(|theme| theme.eq_ignore_ascii_case("dark"));
        let mut exhibit = Exhibit::new(options, Theme::new(dark))?.captioned(self.caption);

        let out = &mut BufWriter::new(out);
        match self.format {
            Format::Text => write_text(&exhibit, out)?,
            Format::Json => write_json(&exhibit, out)?,
            Format::Svg => out.write_all(exhibit.svg().as_bytes())?,
            Format::Tikz => out.write_all(exhibit.tikz().as_bytes())?,
        }
        Ok(out.flush()?)
    }
}
