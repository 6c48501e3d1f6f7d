//! Finds each case's answer in an output, among prompts and whatever else is there.

use super::value::values;

#[derive(Clone, Copy)]
pub struct Answer<'a> {
    /// What stands before the last colon, such as `Grid #2`.
    pub label: &'a str,
    pub value: &'a str,
}

impl<'a> Answer<'a> {
    /// `None` for a line that answers nothing, such as a prompt.
    pub fn read(line: &'a str) -> Option<Self> {
        let (label, rest) = line.rsplit_once([':', '=']).unwrap_or(("", line));
        let rest = rest.trim();
        let mut found = values(rest);
        let value = match (found.next(), found.next()) {
            (Some(only), None) => only,
            (Some(_), Some(_)) => rest,
            (None, _) if label.contains('#') && !rest.is_empty() => rest,
            (None, _) => return None,
        };
        Some(Self { label: label.trim(), value })
    }

    /// Whether the labels differ in their numbers at most.
    pub fn is_labelled_like(&self, other: &Answer) -> bool {
        let words = |label: &'_ str| label.replace(|c: char| c.is_ascii_digit(), "");
        words(self.label) == words(other.label)
    }
}

/// What is given for each case, which is empty where nothing is. `None` where it is in doubt which
/// value belongs to which case.
pub fn match_up<'a>(
    expected: &[Answer],
    lines: impl Iterator<Item = &'a str> + Clone,
) -> Option<Vec<&'a str>> {
    let (first, cases) = (expected.first()?, expected.len());
    let answers = lines.clone().filter_map(Answer::read);
    let well_labelled = answers.clone().filter(|answer| answer.is_labelled_like(first));
    let bare = lines.clone().filter(|line| values(line).next() == Some(line));
    let one_each = exactly(cases, bare.filter(|_| first.label.is_empty()))
        .or_else(|| exactly(cases, well_labelled.clone().map(|answer| answer.value)))
        .or_else(|| exactly(cases, answers.clone().map(|answer| answer.value)))
        .or_else(|| exactly(cases, lines.clone().flat_map(values)));
    if one_each.is_some() {
        return one_each;
    }
    if !first.label.is_empty() && well_labelled.clone().next().is_some() {
        return by_label(expected, well_labelled);
    }
    let mut given: Vec<&str> = answers.take(cases + 1).map(|answer| answer.value).collect();
    if given.len() > cases || are_run_together(expected, lines) {
        return None;
    }
    given.resize(cases, "");
    Some(given)
}

fn exactly<'a>(count: usize, values: impl Iterator<Item = &'a str>) -> Option<Vec<&'a str>> {
    Some(values.take(count + 1).collect::<Vec<_>>()).filter(|found| found.len() == count)
}

/// For an output that skips cases, or goes on after the last.
fn by_label<'a>(
    expected: &[Answer],
    answers: impl Iterator<Item = Answer<'a>>,
) -> Option<Vec<&'a str>> {
    let mut answers = answers.peekable();
    let mut given = Vec::new();
    for case in expected {
        let answer = answers.next_if(|answer| answer.label == case.label);
        given.push(answer.map_or("", |answer| answer.value));
    }
    // If answers are left over while cases have none, the numbers are not to be trusted.
    (answers.next().is_none() || !given.contains(&"")).then_some(given)
}

/// Whether line breaks are missing, rather than answers.
fn are_run_together<'a>(expected: &[Answer], lines: impl Iterator<Item = &'a str>) -> bool {
    let text = lines.collect::<String>().to_lowercase();
    let after = |rest, answer: &Answer| Some(str::split_once(rest, answer.value)?.1);
    expected.iter().try_fold(text.as_str(), after).is_some()
}
