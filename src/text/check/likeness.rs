//! What a line looks like, where no pattern says what it is.

use super::{
    pattern::Pattern,
    peg_names::{PegNames, names_needed},
    reading::Reader,
    tokens::{Kind, Token, count, has, tokens},
    vocabulary::{CRASHES, Meaning, PROMPTS, PegRole, peg_role},
};
use crate::{input::offset, model::Pegs};
use std::collections::BTreeSet;

pub fn is_crash(line: &str) -> bool {
    CRASHES.iter().any(|words| line.contains(words)) || line.ends_with("Error")
}

/// Whether it asks for input. A program's first move often comes on the same line.
pub fn is_prompt(text: &str, pegs: Pegs) -> bool {
    let tokens = tokens(text, pegs);
    let asks_for_disks = (has(&tokens, Meaning::Disks) || has(&tokens, Meaning::Disk))
        && count(&tokens, Kind::Number) == 0;
    let asks = |word: &Token| PROMPTS.split(' ').any(|it| word.text.to_lowercase().contains(it));
    !text.starts_with(['[', '{'])
        && (text.ends_with('?') || asks_for_disks || tokens.iter().any(asks))
}

/// Whether it names the task, as `Solving Hanoi` and `Goal:` do.
pub fn is_title(text: &str, pegs: Pegs) -> bool {
    let is_of_the_task = |word: &Token| {
        word.meaning == Some(Meaning::Title)
            || word.meaning.is_none() && peg_role(word.text) == Some(PegRole::Target)
    };
    !is_prompt(text, pegs) && tokens(text, pegs).iter().any(is_of_the_task)
}

/// The pattern of a line that ends with a move.
pub fn prompted(reader: &Reader, line: &str) -> Option<Pattern> {
    tokens(line, reader.pegs).iter().skip(1).find_map(|token| {
        let (prompt, rest) = line.split_at(offset(line, token.text));
        // A number alone after a prompt is rather the answer to it.
        let is_an_answer = rest.parse().is_ok_and(|number: u32| number > 1);
        let pattern = reader.matching(rest).filter(|it| it.is_a_move && !is_an_answer)?;
        Pattern::parse(&format!("{prompt}{}", pattern.text), reader.pegs).ok()
    })
}

/// Whether its own words show it to be a title, a count, a time or a peg's contents.
pub fn is_remark(tokens: &[Token]) -> bool {
    let is_contents = |token: &Token| token.kind == Kind::Number || token.text == "[";
    // `A: 3 2`, `Peg 1: 3 2` and `[]`, but not `Step 1: 3 2`.
    let is_a_stack = |at: usize| match (&tokens[..at], tokens[at].text, tokens.get(at + 1)) {
        (_, "[", Some(next)) => next.text == "]",
        ([.., word, peg], ":", next)
            if peg.kind == Kind::Number && next.is_none_or(is_contents) =>
        {
            word.meaning == Some(Meaning::Peg)
        }
        ([.., peg], ":", Some(next)) if is_contents(next) => {
            peg.kind == Kind::Name || peg_role(peg.text).is_some()
        }
        _ => false,
    };
    if has(tokens, Meaning::Between) {
        true
    } else if tokens.iter().any(Token::is_link) {
        has(tokens, Meaning::Disks) && !has(tokens, Meaning::Disk)
    } else {
        [Meaning::Disks, Meaning::Title, Meaning::Amount].iter().any(|&it| has(tokens, it))
            || (0..tokens.len()).any(is_a_stack)
    }
}

/// Whether a line that matches no pattern may be a move all the same.
pub fn looks_like_a_move(line: &str, reader: &Reader) -> bool {
    let tokens = tokens(line, reader.pegs);
    let mut worded = reader.patterns.iter().filter(|it| it.is_a_move && !it.is_bare());
    let has_other_names = worded.any(|it| it.matches(line, &PegNames::Unknown));
    let begins_with_one = reader.patterns.iter().any(|it| it.begins(line, &reader.names));
    begins_with_one || !is_remark(&tokens) && (has_other_names || has_pegs(&tokens, reader))
}

/// Whether it names the pegs that a move needs, as the list does or as the board does.
fn has_pegs(tokens: &[Token], Reader { pegs, names, .. }: &Reader) -> bool {
    let most = names_needed(*pegs);
    let is_numbered = |token: &&Token| PegNames::Numbers(0).has(token.text, most + 1);
    let is_named = |token: &&Token| {
        !is_numbered(token)
            && (PegNames::Letters.has(token.text, most) || names.has(token.text, most))
    };
    let named: Vec<_> = tokens.iter().filter(is_named).map(|it| it.text).collect();
    let has_disk = has(tokens, Meaning::Disk);
    let is_linked = tokens.iter().any(Token::is_link) || has_disk && has(tokens, Meaning::From);
    // Numbers in a picture or a formula are no pegs, but a cell may stand in brackets.
    let marks = |wanted: &[&str]| tokens.iter().filter(|it| wanted.contains(&it.text)).count();
    let brackets = if pegs.is_cells() { 0 } else { marks(&["["]) };
    let is_drawn =
        brackets > 1 || count(tokens, Kind::Word) == 0 && brackets + marks(&["|", "=", "^"]) > 0;
    let numbered =
        if is_drawn && !is_linked { 0 } else { tokens.iter().filter(is_numbered).count() };
    let lacks_a_peg = tokens.last().is_some_and(Token::is_link) || has(tokens, Meaning::From);
    match pegs {
        // `Move the largest disk to the goal`
        _ if is_linked && has_disk && has(tokens, Meaning::Move) && has(tokens, Meaning::Size) => {
            true
        }
        Pegs::Lettered(_) if is_linked => {
            named.len().max(numbered) > usize::from(!has_disk && !lacks_a_peg)
        }
        Pegs::Lettered(_) if named.is_empty() => numbered > 1,
        Pegs::Lettered(_) => {
            // A heading or a call names each of three pegs once. The `a` of `de C a B` is no third.
            let is_capital = |name: &&str| name.starts_with(char::is_uppercase);
            let are_alike = named.iter().all(is_capital) || !named.iter().any(is_capital);
            let is_a_heading = named.len() > 2 && BTreeSet::from_iter(&named).len() == named.len();
            named.len() > 1 && !(is_a_heading && are_alike)
        }
        Pegs::Cells { .. } if count(tokens, Kind::Direction) > 0 => numbered > 0 || has_disk,
        Pegs::Cells { .. } => numbered > 3 || is_linked && numbered > 1,
        Pegs::Numbered(_) if tokens.len() == 1 => numbered > 0,
        Pegs::Numbered(_) => {
            let has_a_ball = has_disk || count(tokens, Kind::Number) > 1;
            numbered > 0 && (has_a_ball || is_linked || has(tokens, Meaning::Peg))
        }
    }
}
