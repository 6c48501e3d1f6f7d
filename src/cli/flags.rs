//! The puzzle's name and its options as flags, derived from the options' own descriptions.

use crate::{
    messages::say,
    options::{Options, Spec},
    puzzles::{KINDS, PUZZLE},
};
use clap::{Arg, ArgMatches, Args, Command, FromArgMatches, builder::PossibleValuesParser};

pub fn puzzle_names() -> PossibleValuesParser {
    KINDS.map(|kind| kind.name).into()
}

/// The values are only collected here; the library's one parser checks them.
pub struct PuzzleFlags(pub Options);

/// Each option's name once, with the puzzles that take it.
fn flags() -> Vec<(&'static str, Vec<(&'static str, &'static Spec)>)> {
    let mut flags: Vec<(&str, Vec<_>)> = Vec::new();
    for kind in &KINDS {
        for spec in kind.options {
            match flags.iter_mut().find(|(name, _)| *name == spec.name) {
                Some((_, takers)) => takers.push((kind.name, spec)),
                None => flags.push((spec.name, vec![(kind.name, spec)])),
            }
        }
    }
    flags
}

fn help((puzzle, spec): &(&str, &Spec)) -> String {
    let expected = spec.expected();
    match spec.default {
        "" => say!("{puzzle}: {expected}", puzzle, expected),
        default => say!("{puzzle}: {expected} [default: {default}]", puzzle, expected, default),
    }
}

impl Args for PuzzleFlags {
    fn augment_args(command: Command) -> Command {
        let puzzle = Arg::new(PUZZLE.name).value_name("PUZZLE").required(true);
        let flag = |(name, takers): (&'static str, Vec<_>)| {
            let help: Vec<String> = takers.iter().map(help).collect();
            let flag = Arg::new(name).long(name).value_name(name.to_uppercase());
            flag.allow_negative_numbers(true)
                .help(help.join("\n"))
                .help_heading(say!("Puzzle options"))
        };
        command
            .arg(puzzle.value_parser(puzzle_names()).ignore_case(true))
            .args(flags().into_iter().map(flag))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for PuzzleFlags {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let mut options = Options::default();
        for name in flags().into_iter().map(|(name, _)| name).chain([PUZZLE.name]) {
            if let Some(value) = matches.get_one::<String>(name) {
                options.add(name, value);
            }
        }
        Ok(Self(options))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|flags| *self = flags)
    }
}
