use crate::support::hanoi;
use std::fs;

/// English, and each language that has a file.
fn languages() -> Vec<String> {
    let files = fs::read_dir("src/messages/languages").unwrap().flatten();
    let codes = files.filter_map(|it| Some(it.file_name().to_str()?.strip_suffix(".po")?.into()));
    ["en".to_owned()].into_iter().chain(codes).collect()
}

#[test]
fn sentences_are_translated_and_answers_are_not() {
    for language in languages() {
        let run = |command: &str| hanoi(&format!("{command} --lang {language}"), "1\n99 2\n");
        assert_eq!(run("count classic --disks 11").answer(), "2047\n");
        assert_eq!(run("judge grid").answer(), "Grid #1: impossible\n\n");
        assert_eq!(run("count --help").answer().contains("Print the minimum"), language == "en");
        assert_eq!(run("count grid --disks x").err.contains("is not a number"), language == "en");
    }
}

#[test]
fn a_language_that_is_not_there_is_refused() {
    hanoi("--lang tlh count grid", "").assert_refused("possible values: en");
}
