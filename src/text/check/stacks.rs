//! The balls' final stacks, a peg on each line. They say where every ball went.

use super::{
    list::{Place, Written},
    records::records,
    tokens::{Token, Tokens},
};
use crate::model::Pegs;

/// More than the largest puzzle has.
const MOST_BALLS: usize = 510_000;

/// The moves that build the stacks, and the other lines. Each ball from 1 on must be there once.
pub fn read(text: &str, pegs: Pegs) -> Option<(Vec<Written<'_>>, Vec<&str>)> {
    let (mut stacks, mut others, mut total) = (Vec::new(), Vec::new(), 0);
    for line in records(text, pegs) {
        let (label, contents) = line.rsplit_once(':').unwrap_or(("", line));
        let is_peg = label.is_empty() || Tokens::new(label, pegs, &[]).any(|it| it.0.is_value());
        let number = |(token, _)| if let Token::Number(ball) = token { Some(ball) } else { None };
        let balls: Option<Vec<u32>> =
            Tokens::new(contents, pegs, &[]).take(MOST_BALLS).map(number).collect();
        match balls.filter(|balls| is_peg && !balls.is_empty()) {
            Some(balls) if balls.is_sorted_by(u32::lt) || balls.is_sorted_by(u32::gt) => {
                total += balls.len();
                stacks.push((line, balls));
            }
            Some(_) => return None,
            None => others.push(line),
        }
        if total.max(others.len()) > MOST_BALLS || stacks.len() > 2000 {
            return None;
        }
    }
    // A count, even a wrong one, is a number alone that would be one ball too many.
    let is_count = |(_, balls): &(&str, Vec<u32>)| {
        let times = stacks.iter().filter(|(_, other)| other.contains(&balls[0])).count();
        balls.len() == 1 && (times > 1 || balls[0] as usize > total)
    };
    if let Some(at) =
        [0, stacks.len().checked_sub(1)?].into_iter().find(|&at| is_count(&stacks[at]))
    {
        others.push(stacks.remove(at).0);
        total -= 1;
    }
    let mut moves = vec![None; total];
    for (peg, (text, balls)) in (1..).zip(&stacks) {
        for &ball in balls {
            let to = Place::Peg(Token::Number(peg));
            let written =
                Written { text, disk: Some(ball), from: None, to, follows_a_prompt: false };
            *moves.get_mut((ball as usize).checked_sub(1)?)? = Some(written);
        }
    }
    let is_stacked = stacks.len() > 1 && total > stacks.len();
    Some((moves.into_iter().collect::<Option<_>>()?, others)).filter(|_| is_stacked)
}
