//! The TypeScript types of all that crosses the wasm boundary.

use crate::{
    homework::{Grade, best::Best, record::Progress},
    model::NamedMove,
    options::{Choice, Lifetime, OptionError, Options, Spec, Values},
    player::{
        Button, Change, Command, Effect, Outcome,
        editing::Edited,
        modes::{Achievement, Mood},
        pointer::{Cursor, PointerOutcome, PointerPhase},
        report::{Outline, Row, Status},
        salvage::Salvaged,
        settings::{Controls, ModeName, NONE, PLAYER_OPTIONS, Task, ThemeChoice, lasting},
    },
    puzzles::{
        Caption, KINDS, Kind, PUZZLE, Summary,
        contest::Contest,
        form::Form,
        quiz::question::{QuestionKind, QuestionReport},
    },
    render::{
        estimate::Estimate,
        slides::{SlideLayout, SlideText},
    },
    text::{
        InputError, ListQuestion, ListTerms, MarkedRow, Marks, PileRow, ProgramMark, Reading,
        Report, Verdict, Winnability,
    },
};
use serde_json::json;
use std::fmt::Write;
use ts_rs::{Config, TS};

macro_rules! declarations {
    ($($name:ty),+ $(,)?) => {
        [$(format!("{}export {}\n", <$name>::docs().unwrap_or_default(), <$name>::decl(&Config::new()))),+]
    };
}

/// Each name once, with the type of its values.
fn interface<'a>(name: &str, specs: impl Iterator<Item = &'a Spec>) -> String {
    let mut text = format!("export interface {name} {{\n");
    for spec in specs {
        let values = match spec.values {
            Values::Number { .. } => "bigint | number | string".to_owned(),
            Values::Choice(words) => format!("\"{}\"", words.join("\" | \"")),
            Values::Flag => "boolean".to_owned(),
            Values::Text(_) => "string".to_owned(),
        };
        if !text.contains(&format!(" {}?:", spec.name)) {
            writeln!(text, "  {}?: {values};", spec.name).unwrap();
        }
    }
    text + "}\n"
}

/// The text of `www/engine/generated.ts`.
pub fn types() -> String {
    let of_puzzles = || [&PUZZLE].into_iter().chain(KINDS.iter().flat_map(|kind| kind.options));
    let mut names: Vec<_> = of_puzzles().chain(PLAYER_OPTIONS).map(|spec| spec.name).collect();
    names.sort();
    names.dedup();
    let starting: Vec<_> =
        lasting(&[Lifetime::Place, Lifetime::Work]).iter().map(|spec| spec.name).collect();
    let mut parts = vec![
        "// Written by `cargo xtask generate` from the Rust types. Do not edit.\n".to_owned(),
        format!("export const OPTION_NAMES = {} as const;\n", json!(names)),
        format!("/** The options that say where the player begins, and with what work. */\nexport const STARTING_OPTIONS = {};\n", json!(starting)),
        format!("export const NO_VIEW = {};\n", json!(NONE)),
        interface("PuzzleOptions", of_puzzles()),
        "/** Each occupied peg's disks, bottom to top. */\nexport type Position = Record<string, number[]>;\n".to_owned(),
    ];
    parts.extend(declarations!(
        Achievement,
        Best,
        Button,
        Caption,
        Change,
        Choice,
        Command,
        Contest,
        Controls,
        Cursor,
        Edited,
        Effect,
        Estimate,
        Form,
        Grade,
        Kind,
        ListQuestion,
        ListTerms,
        MarkedRow,
        Marks,
        ModeName,
        Mood,
        NamedMove,
        OptionError,
        Options,
        Outcome,
        Outline,
        PointerOutcome,
        PointerPhase,
        ProgramMark,
        Progress,
        QuestionKind,
        QuestionReport,
        Reading,
        Report,
        InputError,
        PileRow,
        Row,
        Salvaged,
        SlideLayout,
        SlideText,
        Spec,
        Status,
        Summary,
        Task,
        ThemeChoice,
        Values,
        Verdict,
        Winnability,
    ));
    parts.join("\n").lines().map(|line| line.trim_end().to_owned() + "\n").collect()
}
