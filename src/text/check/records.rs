//! The stretches of text that are read together, and where a piece of text lies.

use super::tokens::{Token, Tokens};
use crate::{input::lines, model::Pegs};

/// Where `part` begins in `whole`, of which it is a slice.
pub fn offset(whole: &str, part: &str) -> usize {
    part.as_ptr().addr() - whole.as_ptr().addr()
}

/// From the start of `first` to the end of `last`.
pub fn span<'a>(whole: &'a str, first: &str, last: &str) -> &'a str {
    &whole[offset(whole, first)..offset(whole, last) + last.len()]
}

/// The lines of a text. A bracket that ends a line, as in indented JSON, joins all that it holds.
pub fn records(text: &str, pegs: Pegs) -> impl Iterator<Item = &str> {
    let nesting = |line: &str| {
        line.matches(['[', '{']).count() as isize - line.matches([']', '}']).count() as isize
    };
    let mut lines = lines(text).map(|(_, line)| line.trim()).filter(|line| !line.is_empty());
    std::iter::from_fn(move || {
        let first = lines.next()?;
        if !first.ends_with(['[', '{']) {
            return Some(without_contents(first, pegs));
        }
        let (mut depth, mut last) = (nesting(first), first);
        while depth > 0
            && let Some(line) = lines.next()
        {
            (depth, last) = (depth + nesting(line), line);
        }
        Some(span(text, first, last))
    })
}

/// Cuts the pegs' contents off `A -> C  [3, 2] [] [1]`.
fn without_contents(line: &str, pegs: Pegs) -> &str {
    let Pegs::Lettered(count) = pegs else { return line };
    let Some(start) = brackets(line).next() else { return line };
    let (before, contents) = line.split_at(start);
    if !(count..=count + 1).contains(&(brackets(contents).take(20).count() as u32)) {
        return line;
    }
    let tokens = |text| Tokens::new(text, pegs, &[]).map(|(token, _)| token).take(100);
    let disks: Vec<Token> = tokens(contents).filter(|token| token.is_number()).collect();
    let differ = (0..disks.len()).all(|index| !disks[..index].contains(&disks[index]));
    let may_be_a_move = tokens(before).filter(|token| token.is_value()).count() >= 2;
    if may_be_a_move && differ && !disks.is_empty() { before } else { line }
}

/// The opening square brackets, without those of colour codes.
fn brackets(text: &str) -> impl Iterator<Item = usize> {
    memchr::memchr_iter(b'[', text.as_bytes()).filter(|&at| !text[..at].ends_with('\u{1b}'))
}

/// Whether it has the marks that stacks and pictures are drawn with.
pub fn is_boxed(record: &str) -> bool {
    brackets(record).next().is_some() || record.contains('|')
}

/// A move as a message quotes it: with its brackets, or with its whole line if it is alone there.
pub fn in_context<'a>(text: &'a str, words: &'a str) -> &'a str {
    let (start, end) = (offset(text, words), offset(text, words) + words.len());
    let line_start = text[..start].rfind(['\n', '\r']).map_or(0, |at| at + 1);
    let line_end = text[end..].find(['\n', '\r']).map_or(text.len(), |at| end + at);
    let is_mark = |c: char| !c.is_alphanumeric();
    let is_alone = text[line_start..start].chars().chain(text[end..line_end].chars()).all(is_mark);
    if is_alone && !words.contains('\n') {
        return text[line_start..line_end].trim_start_matches('\u{feff}').trim();
    }
    let is_padding = |c: char| c.is_whitespace() || c == '"' || c == '\'';
    let before = text[..start].trim_end_matches(is_padding).strip_suffix(['(', '[', '{']);
    let after = text[end..].trim_start_matches(is_padding).strip_prefix([')', ']', '}']);
    before.zip(after).map_or(words, |(before, after)| &text[before.len()..text.len() - after.len()])
}

/// The line that each part begins on. It remembers where the lines start, for many questions.
pub fn line_numbers(text: &str) -> impl FnMut(&str) -> usize {
    let mut unread = lines(text).map(|(_, line)| offset(text, line) as u32);
    let mut starts: Vec<u32> = Vec::new();
    move |part| {
        let start = offset(text, part) as u32;
        while starts.last().is_none_or(|&last| last <= start)
            && let Some(next) = unread.next()
        {
            starts.push(next);
        }
        match starts[..] {
            [.., own, next] if (own..next).contains(&start) => starts.len() - 1,
            _ => starts.partition_point(|&other| other <= start).max(1),
        }
    }
}

/// The line that a part begins on.
pub fn line_of(text: &str, part: &str) -> usize {
    lines(text).take_while(|(_, line)| offset(text, line) <= offset(text, part)).count().max(1)
}
