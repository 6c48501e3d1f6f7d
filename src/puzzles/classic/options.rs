//! The classic puzzle's options: how they are read, written and edited.

use super::{Classic, Placement, Rule, letter, spelled};
use crate::{
    messages::{label, say},
    model::{Disk, Pegs},
    options::{Fault, OptionError, Options, Spec, Values},
    puzzles::{Kind, form::Form},
};
use std::rc::Rc;
use strum::VariantNames;

const MOST_DISKS: u32 = 10_000;
pub const DISKS: Spec =
    Spec::new("disks", label!("Disks"), Values::Number { min: 0, max: MOST_DISKS }, "4");
const PEGS: Spec = Spec::new("pegs", label!("Pegs"), Values::Number { min: 3, max: 16 }, "3");
const RULE: Spec = Spec::new("rule", label!("Rule"), Values::Choice(Rule::VARIANTS), "any")
    .in_menu(&[label!("To any peg"), label!("To a neighbour"), label!("In a cycle")]);
const PLACE: Values = Values::Text(label!("a peg, or one letter for each disk, smallest first"));
/// Names the last peg, however many there are.
const LAST: &str = "last";
const FROM: Spec = Spec::new("from", label!("From"), PLACE, "A");
const TO: Spec = Spec::new("to", label!("To"), PLACE, LAST);

/// Its options are `disks`, `pegs`, `rule`, `from` and `to`.
pub const KIND: Kind = Kind {
    name: "classic",
    options: &[DISKS, PEGS, RULE, FROM, TO],
    build: |options| Ok(Rc::new(read(options)?)),
    form: Form {
        title: label!("Classic"),
        main_options: 2,
        examples: &[
            (label!("Recursion, 3 disks"), "disks=3&view=recursion"),
            (label!("The legend’s 64 disks"), "disks=64&step=9223372036854775808&view=binary"),
            (label!("Four pegs"), "disks=8&pegs=4"),
            (label!("The largest moves twice"), "from=CCA&to=AAC&view=graph"),
        ],
        implied,
        replaced_by: |_, _| &[],
        reconcile,
    },
    #[cfg(feature = "toolkit")]
    contest: super::contest::CONTEST,
};

impl Classic {
    /// A tower that goes from A to C, by way of B.
    pub fn new(disks: Disk) -> Result<Self, OptionError> {
        read(&KIND.named().with(DISKS.name, disks))
    }

    /// A tower that goes from the first of so many pegs to the last.
    pub fn with_pegs(disks: Disk, pegs: u32) -> Result<Self, OptionError> {
        read(&KIND.named().with(DISKS.name, disks).with(PEGS.name, pegs))
    }

    /// A tower that goes from A to C under a rule.
    pub fn with_rule(disks: Disk, rule: Rule) -> Result<Self, OptionError> {
        read(&KIND.named().with(DISKS.name, disks).with(RULE.name, rule.name()))
    }

    /// From one position on three pegs to another. Each has a letter for each disk, smallest first.
    pub fn between(from: &str, to: &str) -> Result<Self, OptionError> {
        let disks = from.len().max(to.len());
        read(&KIND.named().with(DISKS.name, disks).with(FROM.name, from).with(TO.name, to))
    }
}

fn read(options: &Options) -> Result<Classic, OptionError> {
    let pegs = options.number(&PEGS)?;
    let rule: Rule = options.variant(&RULE)?;
    if rule != Rule::Any && pegs > 3 {
        let message =
            say!("rule {rule} needs three pegs, but pegs is {pegs}.", rule = rule.name(), pegs);
        return Err(OptionError::new(RULE.name, message));
    }
    let (from, to) = (letters(options, &FROM, pegs)?, letters(options, &TO, pegs)?);
    let disks = match (options.get(DISKS.name), spelled_disks(options)) {
        (None, Some(disks)) => disks as Disk,
        _ => options.number(&DISKS)?,
    };
    let placement = |option: &str, letters: Placement| {
        let message = match letters[..] {
            [peg] => return Ok(vec![peg; disks as usize]),
            _ if pegs > 3 || rule != Rule::Any => say!(
                "{option} takes one letter for each disk only with pegs=3 and rule=any; give one peg.",
                option,
            ),
            _ if letters.len() != disks as usize => {
                say!(
                    "{option} has {letters} letters, but disks is {disks}.",
                    option,
                    letters = letters.len(),
                    disks
                )
            }
            _ => return Ok(letters),
        };
        Err(OptionError::new(option, message))
    };
    let (start, goal) = (placement(FROM.name, from)?, placement(TO.name, to)?);
    Ok(Classic::planned(pegs, rule, start, goal))
}

fn letters(options: &Options, spec: &Spec, pegs: u32) -> Result<Placement, OptionError> {
    let (text, last) = (options.text(spec), pegs as u8 - 1);
    if text.eq_ignore_ascii_case(LAST) {
        return Ok(vec![last]);
    }
    let names = Pegs::Lettered(pegs);
    let peg = |letter: char| names.find(letter.encode_utf8(&mut [0; 4])).map(|peg| peg as u8);
    let letters = text.chars().filter(|letter| !matches!(letter, ' ' | ','));
    match letters.map(peg).collect::<Option<Placement>>() {
        Some(pegs) if pegs.len() > MOST_DISKS as usize => Err(spec.refuse(text, Fault::TooLong)),
        Some(pegs) if !pegs.is_empty() => Ok(pegs),
        _ => Err(spec.refuse(text, Fault::NotPegLetters { last: letter(last) })),
    }
}

/// A position that is spelled out says how many disks there are.
fn spelled_disks(options: &Options) -> Option<usize> {
    let pegs = options.number(&PEGS).ok()?;
    let length = |spec| letters(options, spec, pegs).map_or(0, |letters| letters.len());
    Some(length(&FROM).max(length(&TO))).filter(|&disks| disks > 1)
}

/// The options that lead from another start to this puzzle's goal, on three pegs with no rule.
pub fn with_start(classic: &Classic, start: &[u8]) -> Options {
    let options = KIND.named().with(DISKS.name, classic.disks);
    options.with(FROM.name, spelled(start)).with(TO.name, spelled(&classic.goal))
}

/// The options of this puzzle, without those that are at their defaults.
pub fn write(classic: &Classic) -> Options {
    let start = &classic.plan.start;
    let mut options = KIND.named().with(DISKS.name, classic.disks);
    if classic.pegs > 3 {
        options = options.with(PEGS.name, classic.pegs);
    }
    if classic.rule != Rule::Any {
        options = options.with(RULE.name, classic.rule.name());
    }
    for (spec, placement, usual) in [(FROM, start, 0), (TO, &classic.goal, classic.pegs as u8 - 1)]
    {
        if placement.iter().any(|&peg| peg != usual) {
            options = options.with(spec.name, spelled(placement));
        }
    }
    options
}

fn implied(options: &Options, option: &str) -> Option<String> {
    let disks = spelled_disks(options).filter(|_| option == DISKS.name)?;
    Some(disks.to_string())
}

fn reconcile(options: &mut Options, edited: &str) {
    if [FROM.name, TO.name].contains(&edited) {
        if spelled_disks(options).is_some() {
            options.remove(DISKS.name);
        }
        return;
    }
    for spec in [&FROM, &TO] {
        if let Some(placement) = letters(options, spec, 3).ok().filter(|pegs| pegs.len() > 1) {
            refit(options, spec, placement);
        }
    }
}

/// Makes a position that is spelled out fit the other options.
fn refit(options: &mut Options, spec: &Spec, mut placement: Placement) {
    if options.get(DISKS.name).is_none() {
        options.add(DISKS.name, &placement.len().to_string());
    }
    let (Ok(disks), Ok(pegs)) = (options.number(&DISKS), options.number(&PEGS)) else { return };
    if disks == 0 || pegs > 3 || options.variant(&RULE) != Ok(Rule::Any) {
        return options.remove(spec.name);
    }
    // New disks go under the largest.
    placement.resize(disks as usize, placement[placement.len() - 1]);
    options.set(spec.name, &spelled(&placement));
}
