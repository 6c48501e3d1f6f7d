//! The classic puzzle and its variants: more pegs, restricted moves, any start and goal.

#[cfg(feature = "toolkit")]
mod contest;
mod picture;
mod plan;
mod proof;
mod recursion;
mod rule;
mod search;
mod shortest;
mod story;
mod views;

use super::{Built, Kind, land, lift};
use crate::{
    Disk, Move, Peg, Pegs, Position, Puzzle, Rules, Solution,
    count::counted,
    options::{OptionError, Options, Spec, Values},
    outlook::Outlook,
};
use plan::Plan;
use recursion::Recursion;
use rule::Rule;
use std::rc::Rc;

const MOST_DISKS: u32 = 10_000;
const DISKS: Spec = Spec::new("disks", "Disks", Values::Number { min: 0, max: MOST_DISKS }, "4");
const PEGS: Spec = Spec::new("pegs", "Pegs", Values::Number { min: 3, max: 16 }, "3");
const RULE: Spec = Spec::new("rule", "Rule", Values::Choice(&Rule::NAMES), "any");
const PLACE: Values = Values::Text("a peg, or one letter for each disk, smallest first");
/// Names the last peg, however many there are.
const LAST: &str = "last";
const FROM: Spec = Spec::new("from", "From", PLACE, "A");
const TO: Spec = Spec::new("to", "To", PLACE, LAST);

/// Its options are `disks`, `pegs`, `rule`, `from` and `to`.
pub const KIND: Kind = Kind {
    name: "classic",
    options: &[DISKS, PEGS, RULE, FROM, TO],
    build,
    #[cfg(feature = "toolkit")]
    guide: &contest::GUIDE,
};

/// Each disk's peg, smallest disk first.
type Layout = Vec<u8>;

#[derive(Clone)]
struct Classic {
    disks: Disk,
    pegs: u32,
    rule: Rule,
    goal: Layout,
    plan: Rc<Plan>,
}

fn build(options: &Options) -> Built {
    let pegs = options.number(&PEGS)?;
    let rule = Rule::ALL[options.choice(&RULE)?];
    if rule != Rule::Any && pegs > 3 {
        let complaint = format!("{} needs three pegs, but pegs is {pegs}", rule.name());
        return Err(OptionError::new(RULE.name, complaint));
    }
    let (from, to) = (letters(options, &FROM, pegs)?, letters(options, &TO, pegs)?);
    // A position spelled out says how many disks there are.
    let disks = match (options.get(DISKS.name), from.len().max(to.len())) {
        (None, spelled @ 2..) => spelled as u32,
        _ => options.number(&DISKS)?,
    };
    let layout = |name: &str, letters: Layout| match letters[..] {
        [peg] => Ok(vec![peg; disks as usize]),
        _ if pegs > 3 || rule != Rule::Any => Err(OptionError::new(
            name,
            "takes one letter for each disk only with pegs=3 and rule=any; give one peg",
        )),
        _ if letters.len() != disks as usize => Err(OptionError::new(
            name,
            format!("has {}, but disks is {disks}", counted(letters.len(), "letter")),
        )),
        _ => Ok(letters),
    };
    let (start, goal) = (layout(FROM.name, from)?, layout(TO.name, to)?);
    let plan = shortest::plan(Rc::new(Recursion::new(rule, pegs, disks)), start, &goal);
    Ok(Rc::new(Classic { disks, pegs, rule, goal, plan: Rc::new(plan) }))
}

fn letters(options: &Options, spec: &Spec, pegs: u32) -> Result<Layout, OptionError> {
    let text = options.text(spec);
    if text.eq_ignore_ascii_case(LAST) {
        return Ok(vec![pegs as u8 - 1]);
    }
    let names = Pegs::Lettered(pegs);
    let peg = |letter: char| names.find(letter.encode_utf8(&mut [0; 4])).map(|peg| peg as u8);
    let letters = text.chars().filter(|letter| !matches!(letter, ' ' | ','));
    match letters.map(peg).collect::<Option<Layout>>() {
        Some(layout) if layout.len() > MOST_DISKS as usize => Err(spec.refuse(text, "is too long")),
        Some(layout) if !layout.is_empty() => Ok(layout),
        _ => Err(spec.refuse(text, &format!("is not made of A to {}", names.name(pegs - 1)))),
    }
}

/// The peg that all disks are on, if there is one.
fn tower(layout: &[u8]) -> Option<u8> {
    layout.first().copied().filter(|&first| layout.iter().all(|&peg| peg == first))
}

fn layout_of(position: &Position) -> Layout {
    position.pegs_by_disk().into_iter().map(|peg| peg as u8).collect()
}

/// A peg's name.
fn letter(peg: u8) -> char {
    char::from(b'A' + peg)
}

/// A layout as the `from` and `to` options spell it.
fn spelled(layout: &[u8]) -> String {
    let length = if tower(layout).is_some() { 1 } else { layout.len() };
    layout[..length].iter().copied().map(letter).collect()
}

impl Rules for Classic {
    fn pegs(&self) -> Pegs {
        Pegs::Lettered(self.pegs)
    }

    fn disks(&self) -> Disk {
        self.disks
    }

    fn start(&self) -> Position {
        self.plan.position(&crate::Count::ZERO)
    }

    fn is_goal(&self, position: &Position) -> bool {
        layout_of(position) == self.goal
    }

    fn permit(&self, position: &Position, from: Option<Peg>, to: Peg) -> Result<Move, String> {
        let (disk, from) = lift(self.pegs(), position, from, to)?;
        if !self.rule.allows(from as u8, to as u8) {
            let (from, to) = (letter(from as u8), letter(to as u8));
            return Err(format!("A disk cannot go from {from} to {to}: {}.", self.rule.wording()));
        }
        land(self.pegs(), position, disk, to)?;
        Ok(Move { disk, from: Some(from), to })
    }
}

impl Puzzle for Classic {
    fn solution(&self) -> Option<Rc<dyn Solution>> {
        Some(self.plan.clone())
    }

    fn is_proved(&self) -> bool {
        self.pegs <= 4
    }

    fn search(&self, position: &Position) -> Outlook {
        search::outlook(self, position)
    }
}
