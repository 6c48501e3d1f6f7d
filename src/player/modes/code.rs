//! Code: the moves of a program, once it has been run or its output has been checked.

use super::{
    Achievement, Exhibit, Input, Mode, ModeKind, Mood, Narration, Showing, Work,
    mode::ShowsPrograms, narration::describe_move,
};
use crate::{
    debugger::{Stride, Way},
    homework::{Grade, PACKED_PROGRAM},
    messages::say,
    model::Count,
    options::{OptionError, Options},
    player::{
        Debugging, Playback,
        marks::Mark,
        settings::{ModeName, Settings, TASK},
    },
    puzzles::{ANSWERS, Caption, Summary},
};
use std::rc::Rc;

pub const KIND: ModeKind = ModeKind {
    name: ModeName::Code,
    begins_anew_with: &[],
    saved_in: None,
    is_played: true,
    has_own_boards: false,
    open,
};

/// The program in the editor.
#[derive(Default)]
pub struct Program {
    /// None while it is the starter.
    pub packed: Option<String>,
    /// Whether its last run, as it stands now, has passed.
    pub passes: bool,
}

struct Code {
    settings: Rc<Settings>,
    playback: Playback,
    exhibit: Option<Exhibit>,
    program: Program,
}

fn open(settings: &Rc<Settings>, _: Option<&str>) -> Result<Box<dyn Mode>, OptionError> {
    Ok(Box::new(Code {
        settings: settings.clone(),
        playback: Playback::new(settings.puzzle.no_moves()),
        exhibit: None,
        program: Program::default(),
    }))
}

impl ShowsPrograms for Code {
    fn exhibit(&mut self, mut exhibit: Option<Exhibit>) {
        let start = exhibit.as_mut().and_then(|exhibit| exhibit.start.take());
        let moves = exhibit.as_ref().map(|exhibit| exhibit.moves.clone());
        self.playback = Playback::new(moves.unwrap_or_else(|| self.settings.puzzle.no_moves()));
        self.exhibit = exhibit;
        self.configure(&self.settings.clone());
        if let Some((step, selection)) = start {
            self.playback.seek(step);
            self.playback.selection = selection;
        }
    }

    fn note_program(&mut self, program: Program) {
        self.program = program;
    }
}

/// Whether the last move has landed, and the last line has been reached.
fn is_at_the_end(at: &Playback) -> bool {
    at.has_ended() && !at.can_go(Way::Into)
}

impl Mode for Code {
    fn playback(&self) -> &Playback {
        &self.playback
    }

    fn playback_mut(&mut self) -> &mut Playback {
        &mut self.playback
    }

    fn configure(&mut self, settings: &Rc<Settings>) {
        let trace = self.exhibit.as_ref().and_then(|exhibit| exhibit.trace.clone());
        // A run may fail before its first move, and the arrows must still lead through it.
        let has_moves = self.playback.length() > Count::ZERO;
        let stride = match settings.stride {
            Stride::Move if !has_moves => Stride::Line,
            stride => stride,
        };
        self.playback.debug(trace.map(|debuggee| Debugging { debuggee, stride, is_open: true }));
        // A program's moves are played to be got through, however many they are.
        self.playback.set_speed(settings.speed.clone(), u32::MAX);
        self.settings = settings.clone();
    }

    fn showing(&self, _: &Playback) -> Showing<'_> {
        let own = Showing::of(&self.settings);
        match &self.exhibit {
            Some(Exhibit { puzzle, is_of_a_run, .. }) => {
                Showing { puzzle, is_of_a_run: *is_of_a_run, ..own }
            }
            None => own,
        }
    }

    fn narrate(&self, at: &Playback) -> Narration {
        let Some(Exhibit { puzzle, opening, ending, solves, .. }) = &self.exhibit else {
            let sentence = say!(
                "**Your program.** {aim} Its moves will play here.",
                aim = self.settings.puzzle.aim(),
            );
            return Narration::new(String::new(), sentence, Mood::Plain);
        };
        let (sentence, mood) = match at.latest_move() {
            _ if is_at_the_end(at) => {
                (ending.clone(), if *solves { Mood::Good } else { Mood::Bad })
            }
            Some(latest) => (describe_move(&**puzzle, latest), Mood::Plain),
            None => (opening.clone(), Mood::Plain),
        };
        Narration::of_replay(at, Caption::new(sentence), mood)
    }

    fn marks(&self, at: &Playback) -> Vec<Mark> {
        let fault = self.exhibit.as_ref().and_then(|exhibit| exhibit.fault);
        let shown = fault.filter(|_| is_at_the_end(at));
        shown.map(|(from, to)| Mark::IllegalMove { from, to }).into_iter().collect()
    }

    fn work(&self) -> Option<&dyn Work> {
        Some(self)
    }

    fn input(&mut self) -> Option<Input<'_>> {
        Some(Input::Programs(self))
    }
}

impl Work for Code {
    fn result(&self) -> Achievement {
        Achievement::Code(self.grade())
    }

    fn grade(&self) -> Grade {
        crate::homework::Work::Program { passes: self.program.passes }.grade()
    }

    fn standing(&self) -> Option<Summary> {
        None
    }

    fn to_hand_in(&self) -> Option<Options> {
        let mut options =
            Options::default().with(PACKED_PROGRAM.name, self.program.packed.as_ref()?);
        options.copy_from(&self.settings.given, &[TASK, ANSWERS]);
        Some(options)
    }
}
