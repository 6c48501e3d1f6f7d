//! Code: the moves that a program has printed, once they have been checked.

use super::{
    CheckedList, Input, Mode, ModeKind, Mood, Narration, Showing, mode::PlaysLists,
    narration::describe_move,
};
use crate::{
    messages::say,
    model::{Listed, Peg},
    options::OptionError,
    player::{
        Playback,
        marks::Mark,
        settings::{ModeName, Settings},
    },
    puzzles::Caption,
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

struct Code {
    settings: Rc<Settings>,
    playback: Playback,
    /// Its moves have gone into the playback.
    list: Option<CheckedList>,
}

fn open(settings: &Rc<Settings>, _: Option<&str>) -> Result<Box<dyn Mode>, OptionError> {
    Ok(Box::new(Code {
        settings: settings.clone(),
        playback: legal_start(settings, Vec::new()),
        list: None,
    }))
}

fn is_on_board(settings: &Settings, (from, to): (Option<Peg>, Peg)) -> bool {
    from.unwrap_or(0).max(to) < settings.puzzle.pegs().count()
}

/// Plays the moves up to the first that is illegal.
fn legal_start(settings: &Settings, listed: Vec<(Option<Peg>, Peg)>) -> Playback {
    let (mut position, mut moves) = (settings.puzzle.start(), Vec::new());
    for (from, to) in listed.into_iter().take_while(|&pegs| is_on_board(settings, pegs)) {
        let Ok(legal) = settings.puzzle.play(&mut position, from, to) else { break };
        moves.push(legal);
    }
    Playback::new(Rc::new(Listed::new(settings.puzzle.start(), moves)))
}

impl PlaysLists for Code {
    fn show_list(&mut self, mut list: Option<CheckedList>) {
        let moves = list.as_mut().map(|list| std::mem::take(&mut list.moves));
        self.playback = legal_start(&self.settings, moves.unwrap_or_default());
        self.list = list;
        self.configure(&self.settings.clone());
    }
}

impl Mode for Code {
    fn playback(&self) -> &Playback {
        &self.playback
    }

    fn playback_mut(&mut self) -> &mut Playback {
        &mut self.playback
    }

    fn configure(&mut self, settings: &Rc<Settings>) {
        // A checked list is played to be got through, however long it is.
        self.playback.set_speed(settings.speed.clone(), u32::MAX);
        self.settings = settings.clone();
    }

    fn showing(&self, _: &Playback) -> Showing<'_> {
        Showing::of(&self.settings)
    }

    fn narrate(&self, at: &Playback) -> Narration {
        let Some(CheckedList { verdict, solves, .. }) = &self.list else {
            let sentence = say!(
                "**Your program.** {aim} Paste the moves that it prints, and they play here.",
                aim = self.settings.puzzle.aim(),
            );
            return Narration::new(String::new(), sentence, Mood::Plain);
        };
        let (sentence, mood) = match at.latest_move() {
            _ if at.has_ended() => {
                let mood = if *solves { Mood::Good } else { Mood::Bad };
                (say!("**Verdict.** {verdict}", verdict), mood)
            }
            Some(latest) => (describe_move(&*self.settings.puzzle, latest), Mood::Plain),
            None => (say!("**Start.** The list you checked."), Mood::Plain),
        };
        Narration::of_replay(at, Caption::new(sentence), mood)
    }

    fn marks(&self, at: &Playback) -> Vec<Mark> {
        let fault = self.list.as_ref().and_then(|list| list.fault);
        let shown = fault.filter(|&pegs| at.has_ended() && is_on_board(&self.settings, pegs));
        shown.map(|(from, to)| Mark::IllegalMove { from, to }).into_iter().collect()
    }

    fn input(&mut self) -> Option<Input<'_>> {
        Some(Input::List(self))
    }
}
