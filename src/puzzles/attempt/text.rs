//! An attempt as a link has it: words joined by `_`, such as `22_5-6_h1-2_n1~23`.
//! `docs/usage.md` explains each word. Stored links depend on all of them.

use super::{Attempt, Author, Shown};
use crate::{
    messages::{label, say},
    model::{Count, Move, Outlook, Peg, Pegs, Position, Solution, count::small},
    options::{self, Fault, Lifetime, OptionError, Spec, Values, number},
    puzzles::{Puzzle, assess},
};

pub const ATTEMPT: Spec =
    Spec::new("attempt", label!("Attempt"), Values::Text(label!("a saved attempt")), "")
        .lasting(Lifetime::Work);

impl Attempt {
    /// Whether `later` still has every move of `earlier`.
    pub fn continues(earlier: &str, later: &str) -> bool {
        fn moves(text: &str) -> Vec<&str> {
            let words = text.split('~').next().unwrap_or_default().split('_');
            // These words tell of hints, and are no moves.
            words.filter(|word| !word.starts_with(['s', 'n'])).collect()
        }
        let earlier = moves(earlier);
        // The first word is the step taken over from.
        earlier.len() == 1 || moves(later).starts_with(&earlier)
    }

    /// `step` is the one on show.
    pub fn text(&self, step: &Count) -> String {
        let mut text = self.base.to_string();
        for (Move { from, to, .. }, author) in
            self.listed.moves_after(&Count::ZERO).zip(&self.authors)
        {
            text += match author {
                Author::Student => "_",
                Author::Hint => "_h",
                Author::Finish => "_f",
            };
            text += &pegs_text(from, to);
        }
        if self.rest.is_some() {
            text += "_r";
        }
        for shown in self.shown.iter().filter(|shown| !self.lists_as_hinted(shown)) {
            text += &format!("_s{}-{}", shown.step, pegs_text(shown.from, shown.to));
        }
        if self.hints > 0 {
            text += &format!("_n{}", self.hints);
        }
        if *step == self.count() { text } else { format!("{text}~{step}") }
    }

    fn lists_as_hinted(&self, Shown { step, from, to }: &Shown) -> bool {
        if *step < self.base {
            return false;
        }
        let index = step - &self.base;
        self.authors.get(small(&index) as usize) == Some(&Author::Hint)
            && self
                .listed
                .moves_after(&index)
                .next()
                .is_some_and(|it| (it.from, it.to) == (*from, *to))
    }

    /// Reads [`text`](Self::text) back, with the referee checking every move. Gives the step on
    /// show too.
    pub fn read(text: &str, puzzle: &dyn Puzzle) -> Result<(Self, Count), OptionError> {
        let text = text.to_ascii_lowercase();
        let (game, shown) = match text.split_once('~') {
            Some((game, step)) => (game, Some(step)),
            None => (text.as_str(), None),
        };
        let mut words = game.split('_');
        let count = puzzle.count().unwrap_or_default();
        let base = options::step(ATTEMPT.name, words.next().unwrap_or(""), 0, &count)?;
        let mut attempt = Self::take_over(puzzle, base);
        let mut position = attempt.position(&attempt.base);
        let mut is_finished = false;
        for word in words {
            if let Some(hints) = word.strip_prefix('n') {
                let hints = number::parse(hints).map_err(|fault| ATTEMPT.refuse(word, fault))?;
                attempt.hints = small(&hints).try_into().unwrap_or(u32::MAX);
                continue;
            }
            if let Some((step, pegs)) = word.strip_prefix('s').and_then(|it| it.split_once('-')) {
                let step = number::parse(step).map_err(|fault| ATTEMPT.refuse(word, fault))?;
                let (from, to) = read_pegs(pegs, puzzle)?;
                attempt.shown.push(Shown { step, from, to });
                continue;
            }
            match word {
                _ if is_finished => return Err(misfit(say!("Nothing can follow its finish."))),
                "r" => {
                    let no_way = || misfit(say!("It cannot be finished as the link says."));
                    attempt.rest = Some(attempt.way_by_rule(puzzle).ok_or_else(no_way)?);
                }
                // Release 0.1 wrote only that there was a finish, which has to be found again.
                "f" => {
                    if let Outlook::Winnable(way) = assess(puzzle, &position, &attempt.count()) {
                        attempt.finish(puzzle, way);
                    }
                }
                _ => {
                    let (next, author) = read_move(word, puzzle, &mut position)?;
                    if author == Author::Hint {
                        attempt.shown.push(Shown {
                            step: attempt.count(),
                            from: next.from,
                            to: next.to,
                        });
                    }
                    attempt.push(next, author);
                    continue;
                }
            }
            is_finished = true;
        }
        let last = attempt.count();
        let step = match shown {
            Some(text) => options::step(ATTEMPT.name, text, 0, &last)?,
            None => last,
        };
        Ok((attempt, step))
    }
}

fn misfit(reason: String) -> OptionError {
    OptionError::new(ATTEMPT.name, say!("attempt does not fit this puzzle: {reason}", reason))
}

fn read_move(
    word: &str,
    puzzle: &dyn Puzzle,
    position: &mut Position,
) -> Result<(Move, Author), OptionError> {
    let (author, pegs) = match word.split_at_checked(1) {
        Some(("h", pegs)) => (Author::Hint, pegs),
        Some(("f", pegs)) => (Author::Finish, pegs),
        _ => (Author::Student, word),
    };
    let (from, to) = read_pegs(pegs, puzzle)?;
    let legal = puzzle.play(position, from, to).map_err(|refusal| misfit(refusal.to_string()))?;
    Ok((legal, author))
}

fn pegs_text(from: Option<Peg>, to: Peg) -> String {
    match from {
        Some(from) => format!("{}-{}", from + 1, to + 1),
        None => (to + 1).to_string(),
    }
}

fn read_pegs(text: &str, puzzle: &dyn Puzzle) -> Result<(Option<Peg>, Peg), OptionError> {
    let peg = |number: &str| {
        let peg = Pegs::Numbered(puzzle.pegs().count()).find(number);
        peg.ok_or_else(|| ATTEMPT.refuse(number, Fault::NoSuchPeg))
    };
    Ok(match text.split_once('-') {
        Some((from, to)) => (Some(peg(from)?), peg(to)?),
        None => (None, peg(text)?),
    })
}
