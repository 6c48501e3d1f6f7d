//! `--lang`, and the words that clap would otherwise say in English.

use crate::messages::{Catalogue, ENGLISH, listed, say, translate_with};
use clap::{
    Arg, Command,
    builder::{PossibleValue, PossibleValuesParser},
};

/// The help is worded before clap reads the arguments, so this flag is read ahead of it.
pub fn choose() {
    let arguments = std::env::args_os().map(|argument| argument.to_string_lossy().to_lowercase());
    let own: Vec<String> = arguments.take_while(|argument| argument != "--").collect();
    let apart = own.windows(2).find(|pair| pair[0] == "--lang").map(|pair| pair[1].as_str());
    let joined = own.iter().find_map(|argument| argument.strip_prefix("--lang="));
    if let Some(catalogue) = apart.or(joined).and_then(Catalogue::built_in) {
        translate_with(Box::new(catalogue));
    }
}

/// The command with `--lang`, and with all of its help in the chosen language.
pub fn offered_by(command: Command) -> Command {
    let languages = [ENGLISH].into_iter().chain(Catalogue::languages());
    let flag = Arg::new("lang").long("lang").value_name("LANG").global(true).ignore_case(true);
    let flag = flag.value_parser(PossibleValuesParser::new(languages)).display_order(900);
    let mut command = command.arg(flag.help(say!("The language of the sentences")));
    // Only now does it have `help` and `--version`.
    command.build();
    reworded(command)
}

fn reworded(command: Command) -> Command {
    let usage = say!("Usage:");
    let command = match command.get_name() {
        "help" => command.about(say!("Print this help, or that of a command")),
        _ => command,
    };
    command
        .help_template(format!(
            "{{about-with-newline}}\n{usage} {{usage}}\n\n{{all-args}}{{after-help}}"
        ))
        .subcommand_help_heading(say!("Commands"))
        .mut_args(reworded_argument)
        .mut_subcommands(reworded)
}

fn reworded_argument(argument: Arg) -> Arg {
    let argument = match argument.get_id().as_str() {
        "help" => argument.help(say!("Print help")).long_help(None),
        "version" => argument.help(say!("Print version")),
        _ if argument.get_action().takes_values() => with_values_listed(argument),
        _ => argument,
    };
    match argument.get_help_heading() {
        Some(_) => argument,
        None if argument.is_positional() => argument.help_heading(say!("Arguments")),
        None => argument.help_heading(say!("Options")),
    }
}

/// Says in the help itself which values there are, and which is the default.
fn with_values_listed(argument: Arg) -> Arg {
    let values = argument.get_possible_values();
    let mut lines: Vec<String> = argument.get_help().iter().map(ToString::to_string).collect();
    let explained = |value: &PossibleValue| {
        let (name, meaning) = (value.get_name(), value.get_help()?.to_string());
        Some(say!("{name}: {meaning}", name, meaning))
    };
    match values.iter().map(explained).collect::<Option<Vec<_>>>() {
        Some(meanings) => lines.extend(meanings),
        None => {
            let names: Vec<&str> = values.iter().map(PossibleValue::get_name).collect();
            lines.push(say!("[possible values: {values}]", values = listed(&names)));
        }
    }
    if let Some(default) = argument.get_default_values().first() {
        lines.push(say!("[default: {default}]", default = default.display().to_string()));
    }
    argument.help(lines.join("\n")).hide_possible_values(true).hide_default_value(true)
}
