//! Whose moves a player shows. Each mode is a module that implements [`Mode`], listed in [`MODES`].

mod code;
mod exhibit;
mod mode;
mod narration;
mod quiz;
mod trying;
mod watch;
pub mod why;

pub use code::Program;
pub use exhibit::Exhibit;
pub use mode::{Achievement, Arrival, Input, Mode, ModeKind, Objection, Showing, Work};
pub use narration::{Mood, Narration};

use super::{
    Playback,
    settings::{AUTOPLAY, MODE, ModeName, Settings, Task, Touched},
};
use crate::{
    debugger::CALL,
    options::{OptionError, Options},
    puzzles::VIEW,
};
use std::rc::Rc;
use strum::VariantArray;

/// In the order of [`ModeName`].
pub const MODES: [ModeKind; ModeName::VARIANTS.len()] =
    [watch::KIND, why::KIND, trying::KIND, quiz::KIND, code::KIND];

/// A mode opens when it is first wanted, and then waits as it was left while another shows.
pub struct Modes {
    open: [Option<Box<dyn Mode>>; MODES.len()],
    pub name: ModeName,
    /// The one whose moves are on the board.
    on_board: ModeName,
}

impl Modes {
    pub fn new(settings: &Rc<Settings>) -> Result<Self, OptionError> {
        let (name, on_board) = (ModeName::Watch, ModeName::Watch);
        let mut modes = Self { open: Default::default(), name, on_board };
        modes.configure(settings, Touched::All)?;
        Ok(modes)
    }

    pub fn kind(&self) -> &'static ModeKind {
        &MODES[self.on_board as usize]
    }

    pub fn current(&self) -> &dyn Mode {
        self.open[self.on_board as usize].as_deref().expect("the mode on show is open")
    }

    pub fn current_mut(&mut self) -> &mut dyn Mode {
        self.open[self.on_board as usize].as_deref_mut().expect("the mode on show is open")
    }

    pub fn playback_mut(&mut self) -> &mut Playback {
        self.current_mut().playback_mut()
    }

    /// That of the chosen mode, even while a contest leaves the board to Watch.
    pub fn work(&self) -> Option<&dyn Work> {
        self.open[self.name as usize].as_ref()?.work()
    }

    pub fn input_of(&mut self, name: ModeName) -> Option<Input<'_>> {
        self.open[name as usize].as_mut()?.input()
    }

    /// Returns whether the board has changed. Refuses, if it does, before it changes anything.
    pub fn configure(
        &mut self,
        settings: &Rc<Settings>,
        touched: Touched,
    ) -> Result<bool, OptionError> {
        let begins_anew = |kind: &ModeKind| touched.has_any(kind.begins_anew_with);
        let any_begins_anew = MODES.iter().any(begins_anew);
        let is_named_again = any_begins_anew || touched.has_any(&[MODE, VIEW]);
        let stays_in_proof = self.name == ModeName::Why && !is_named_again;
        let name = chosen(settings, stays_in_proof || why::is_asked_for(&settings.given, touched));
        // A contest's answer is a number, so the board goes on showing the solution.
        let is_contest = name == ModeName::Code && settings.task == Task::Contest;
        let on_board = if is_contest { ModeName::Watch } else { name };

        let mut replacements = Vec::new();
        for kind in &MODES {
            let saved = kind.saved_in.filter(|spec| touched.has(spec));
            let saved = saved.and_then(|spec| settings.given.get(spec.name));
            let is_needed = saved.is_some() || [ModeName::Watch, name].contains(&kind.name);
            if begins_anew(kind) || self.open[kind.name as usize].is_none() {
                let opened = is_needed.then(|| (kind.open)(settings, saved)).transpose()?;
                replacements.push((kind.name, opened));
            }
        }

        let has_changed = any_begins_anew || on_board != self.on_board;
        let mut plays = false;
        if let (true, Some(left)) = (has_changed, &mut self.open[self.on_board as usize]) {
            plays = left.playback().is_playing() && on_board == self.on_board;
            left.playback_mut().stop();
        }
        for (name, opened) in replacements {
            self.open[name as usize] = opened;
        }
        (self.name, self.on_board) = (name, on_board);
        for mode in self.open.iter_mut().flatten() {
            mode.configure(settings);
        }
        if let (true, Some(watch)) = (has_changed, &self.open[ModeName::Watch as usize]) {
            let watched = watch.playback().step().clone();
            self.current_mut().enter(&watched);
        }
        if let (true, Some(watch)) = (touched.has(&CALL), &mut self.open[ModeName::Watch as usize])
        {
            watch.playback_mut().selection.clone_from(&settings.selection);
        }
        if plays || touched.has(&AUTOPLAY) && settings.autoplay && self.kind().is_played {
            self.playback_mut().play();
        }
        Ok(has_changed)
    }

    pub fn write_link(&self, link: &mut Options) {
        for (kind, mode) in self.all_open() {
            mode.write_link(link, kind.name == self.on_board);
        }
        link.remove(MODE.name);
        if self.name != ModeName::Watch {
            link.add(MODE.name, self.name.into());
        }
        if self.name != ModeName::Why {
            why::keep_closed(link);
        }
    }

    pub fn carry_over(&self, options: &mut Options) {
        for work in self.all_open().filter_map(|(_, mode)| mode.work()) {
            work.carry_over(options);
        }
    }

    /// The work on show or, in a mode that has none, work that waits in another.
    pub fn to_hand_in(&self) -> Option<Options> {
        let is_at_work = self.work().is_some();
        let mut modes = self.all_open().filter(|(kind, _)| !is_at_work || kind.name == self.name);
        modes.find_map(|(kind, mode)| {
            Some(mode.work()?.to_hand_in()?.with(MODE.name, <&str>::from(kind.name)))
        })
    }

    fn all_open(&self) -> impl Iterator<Item = (&ModeKind, &dyn Mode)> {
        MODES.iter().zip(&self.open).filter_map(|(kind, mode)| Some((kind, mode.as_deref()?)))
    }
}

/// `why` and its like ask for the proof whatever `mode` says, and hidden answers close it.
fn chosen(settings: &Settings, wants_proof: bool) -> ModeName {
    match (settings.mode, settings.answers.are_hidden()) {
        (ModeName::Why, true) => ModeName::Watch,
        (_, false) if wants_proof => ModeName::Why,
        (mode, _) => mode,
    }
}
