//! The text that is not read as moves, and whether a verdict may hang on it.

use super::list::Likeness;

/// So many lines before the moves, and after them, are searched for a count.
const KEPT: usize = 100;

#[derive(Default)]
pub struct Asides<'a> {
    pub before: Vec<&'a str>,
    /// Since the latest move.
    pub after: Vec<&'a str>,
    /// The first that stands between two moves.
    pub first_inner: Option<&'a str>,
    pub count: usize,
    has_begun: bool,
    /// The most move-like text before the moves, among them, and since the latest.
    leading: Option<Suspect<'a>>,
    inner: Option<Suspect<'a>>,
    trailing: Option<Suspect<'a>>,
    /// How many moves follow text that follows a move.
    gaps: usize,
}

type Suspect<'a> = (&'a str, Likeness);

fn keep_likelier<'a>(kept: &mut Option<Suspect<'a>>, new: Suspect<'a>) {
    if kept.is_none_or(|(_, likeness)| new.1 > likeness) {
        *kept = Some(new);
    }
}

fn at_least(suspect: Option<Suspect<'_>>, least: Likeness) -> Option<&str> {
    suspect.filter(|&(_, likeness)| likeness >= least).map(|(text, _)| text)
}

impl<'a> Asides<'a> {
    pub fn add(&mut self, text: &'a str, likeness: Likeness) {
        self.count += 1;
        let (kept, suspect) = match self.has_begun {
            true => (&mut self.after, &mut self.trailing),
            false => (&mut self.before, &mut self.leading),
        };
        kept.extend((kept.len() < KEPT).then_some(text));
        keep_likelier(suspect, (text, likeness));
    }

    pub fn reach_a_move(&mut self) {
        self.has_begun = true;
        if let Some(suspect) = self.trailing.take() {
            keep_likelier(&mut self.inner, suspect);
            self.gaps += 1;
            self.first_inner = self.first_inner.or(self.after.first().copied());
            self.after.clear();
        }
    }

    /// Text that is so like a move that even a solution is in doubt.
    pub fn unread_move(&self) -> Option<&'a str> {
        at_least(self.inner, Likeness::Strong).or(at_least(self.trailing, Likeness::Whole))
    }

    /// Text before the moves that may be the first of them.
    pub fn possible_opening(&self) -> Option<&'a str> {
        at_least(self.leading, Likeness::Slight)
    }

    pub fn possible_ending(&self) -> Option<&'a str> {
        at_least(self.trailing, Likeness::Slight)
    }

    /// Text among so many moves, unless it comes after nearly all, as pictures do.
    pub fn interruption(&self, moves: usize, has_variety: bool) -> Option<&'a str> {
        // Between moves of the smallest disk alone, it is rather the other disks' moves.
        let is_regular = self.gaps > 1 && self.gaps + 1 >= moves && has_variety;
        at_least(self.inner, if is_regular { Likeness::Strong } else { Likeness::None })
    }
}
