//! `hanoi show`

use super::{Failure, flags::PuzzleFlags, help};
use crate::{
    messages::say,
    model::NamedPosition,
    player::settings::{CODE, STEP, THEME},
    puzzles::{PROOF_LIST, VIEW, WHY_STEP},
    render::{Still, stand_in},
    scene::Theme,
};
use clap::{ValueEnum, builder::PossibleValuesParser};
use std::io::{self, BufWriter, Write};

#[derive(clap::Args)]
#[command(about = say!("Print one step's position, as text or as a picture"))]
#[command(after_help = after_help())]
pub struct Show {
    #[command(flatten)]
    puzzle: PuzzleFlags,
    #[arg(long, value_name = "K", allow_negative_numbers = true)]
    #[arg(help = say!("The position after K moves [default: 0]"))]
    step: Option<String>,
    #[arg(long, value_name = "K", allow_negative_numbers = true, conflicts_with = "step")]
    #[arg(help = say!("Step K of the proof"))]
    why: Option<String>,
    #[arg(long, default_value = "text", ignore_case = true)]
    format: Format,
    #[arg(long, value_parser = PossibleValuesParser::new(VIEW.choices()), ignore_case = true, help_heading = picture_heading())]
    #[arg(help = say!("A second picture beside the board, or the proof"))]
    view: Option<String>,
    #[arg(long, value_parser = PossibleValuesParser::new(CODE.choices()), ignore_case = true)]
    #[arg(requires = "view", help_heading = picture_heading())]
    #[arg(help = say!("The language of the recursion view [default: python]"))]
    code: Option<String>,
    #[arg(long, value_parser = ["light", "dark"], ignore_case = true)]
    #[arg(help_heading = picture_heading(), help = say!("[default: light]"))]
    theme: Option<String>,
    #[arg(long, help_heading = picture_heading())]
    #[arg(help = say!("Put the move's number and its caption under the board"))]
    caption: bool,
}

fn after_help() -> String {
    help::examples(&[
        "hanoi show classic --disks 64 --step 9223372036854775808",
        "hanoi show grid --disks 10 --size 4 --step 22 --format svg --caption > figure.svg",
        "hanoi show grid --disks 10 --size 4 --step 22 --format html >> notes.html",
        "hanoi show classic --disks 4 --step 5 --view recursion --format tikz > figure.tex",
        "hanoi show grid --disks 10 --size 4 --view why",
        "hanoi show grid --disks 10 --size 4 --why 4 --format svg --caption > diagonals.svg",
        "hanoi show grid --disks 6 --size 3 --format svg > why-impossible.svg",
    ])
}

fn picture_heading() -> String {
    say!("Picture options")
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    #[value(help = say!("The caption, then a line for each peg that holds a disk, bottom to top"))]
    Text,
    #[value(help = say!("One object, from each such peg to its disks"))]
    Json,
    #[value(help = say!("A picture for the web and for slides"))]
    Svg,
    #[value(help = say!("A picture for LaTeX; it needs {packages}", packages = say!("\\usepackage{tikz}")))]
    Tikz,
    #[value(help = say!("The <hanoi-player> tag, with a picture that shows until its script has run"))]
    Html,
}

fn write_text(still: &Still, out: &mut dyn Write) -> io::Result<()> {
    let (pegs, position) = (still.player.puzzle().pegs(), still.player.position());
    writeln!(out, "{}", still.description())?;
    for peg in position.occupied() {
        write!(out, "{}:", pegs.name(peg))?;
        position.stack(peg).iter().try_for_each(|disk| write!(out, " {disk}"))?;
        writeln!(out)?;
    }
    Ok(())
}

fn write_proof(still: &Still, out: &mut dyn Write) -> io::Result<()> {
    for (number, step) in still.player.proof().iter().enumerate() {
        writeln!(out, "{number}. {}", step.caption.sentence())?;
    }
    Ok(())
}

fn write_json(still: &Still, out: &mut dyn Write) -> io::Result<()> {
    let player = &still.player;
    serde_json::to_writer(&mut *out, &NamedPosition(player.puzzle().pegs(), &player.position()))?;
    writeln!(out)
}

impl Show {
    pub(super) fn run(self, out: &mut dyn Write) -> Result<(), Failure> {
        let is_why = self.view.as_ref().is_some_and(|view| view.eq_ignore_ascii_case(PROOF_LIST));
        let styled = self.view.is_some() && !is_why || self.theme.is_some() || self.caption;
        if styled && matches!(self.format, Format::Text | Format::Json) {
            let cause = say!("--view, --theme and --caption need --format svg, tikz or html.");
            return Err(Failure::Input(cause));
        }
        let mut options = self.puzzle.0;
        let is_whole_proof = is_why && self.why.is_none() && self.step.is_none();
        // With the proof, a step is one of the proof's.
        let step_name = if is_why || self.why.is_some() { WHY_STEP.name } else { STEP.name };
        options.add(step_name, &self.why.or(self.step).unwrap_or_else(|| "0".to_owned()));
        let dark = self.theme.as_ref().is_some_and(|theme| theme.eq_ignore_ascii_case("dark"));
        for (spec, given) in [(VIEW, self.view), (CODE, self.code), (THEME, self.theme)] {
            if let Some(value) = given {
                options.add(spec.name, &value);
            }
        }
        let still = Still::new(options.clone(), Theme::new(dark))?.captioned(self.caption);

        let out = &mut BufWriter::new(out);
        match self.format {
            Format::Text if is_whole_proof => write_proof(&still, out)?,
            Format::Text => write_text(&still, out)?,
            Format::Json => write_json(&still, out)?,
            Format::Svg => out.write_all(still.svg().as_bytes())?,
            Format::Tikz => out.write_all(still.tikz().as_bytes())?,
            Format::Html => out.write_all(stand_in::tag(&options)?.as_bytes())?,
        }
        Ok(out.flush()?)
    }
}
