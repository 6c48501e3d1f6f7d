//! Every question's key, against a search that knows only the referee.

use crate::{
    model::{Move, NamedPosition, Position},
    options::Options,
    puzzles::{
        Puzzle,
        quiz::{Answer, Question, QuestionKind, Quiz},
    },
    tests::{
        snapshots::assert_snapshot,
        support::{after, legal_moves, puzzle},
    },
};
use serde_json::json;
use std::collections::{HashMap, VecDeque, hash_map::Entry};

/// The fewest moves to the goal from each position that can be reached and still won.
fn distances(puzzle: &dyn Puzzle) -> HashMap<Position, u32> {
    let mut sources: HashMap<Position, Vec<Position>> =
        HashMap::from([(puzzle.start(), Vec::new())]);
    let (mut unvisited, mut queue) = (vec![puzzle.start()], VecDeque::new());
    while let Some(position) = unvisited.pop() {
        if puzzle.is_goal(&position) {
            queue.push_back((position.clone(), 0));
        }
        for next in legal_moves(puzzle, &position) {
            let reached = after(&position, next);
            if !sources.contains_key(&reached) {
                unvisited.push(reached.clone());
            }
            sources.entry(reached).or_default().push(position.clone());
        }
    }
    let mut distances = HashMap::new();
    while let Some((position, distance)) = queue.pop_front() {
        if let Entry::Vacant(entry) = distances.entry(position) {
            queue.extend(sources[entry.key()].iter().map(|source| (source.clone(), distance + 1)));
            entry.insert(distance);
        }
    }
    distances
}

fn quiz(options: &str, seed: u32, questions: u32) -> Vec<std::rc::Rc<Question>> {
    let asked = Options::default().with("seed", seed).with("questions", questions);
    let quiz = Quiz::new(&*puzzle(options), &asked).unwrap();
    (0..quiz.length).map(|index| quiz.question(index)).collect()
}

fn number(question: &Question, name: &str) -> u32 {
    let options = question.puzzle.options();
    options.get(name).or(options.get("size")).unwrap().parse().unwrap()
}

/// The calls of the textbook program, in order, each with the moves made before it.
fn trace(
    disks: u32,
    [source, target, spare]: [char; 3],
    moves: &mut u32,
    calls: &mut Vec<(String, u32)>,
) {
    calls.push((format!("{disks},{source},{target},{spare}"), *moves));
    if disks > 0 {
        trace(disks - 1, [source, spare, target], moves, calls);
        *moves += 1;
        trace(disks - 1, [spare, target, source], moves, calls);
    }
}

fn key(question: &Question, distances: &HashMap<Position, u32>) -> Vec<Answer> {
    let (puzzle, here) = (&*question.puzzle, distances.get(&question.position));
    let best_moves = |position: &Position| -> Vec<Move> {
        let is_best = |next: &Move| {
            distances.get(&after(position, *next)).is_some_and(|left| *left < distances[position])
        };
        legal_moves(puzzle, position).into_iter().filter(is_best).collect()
    };
    let board = || (number(question, "rows") - 1, number(question, "cols") - 1);
    let word = match question.kind {
        QuestionKind::Move => {
            let best = best_moves(&question.position);
            assert!(best.len() < legal_moves(puzzle, &question.position).len(), "a forced move");
            return best.into_iter().map(Answer::from).collect();
        }
        QuestionKind::Winnable => if here.is_some() { "yes" } else { "no" }.to_owned(),
        QuestionKind::Remaining => here.unwrap().to_string(),
        QuestionKind::Capacity => (board().0 * board().1 + 1).to_string(),
        QuestionKind::Count if puzzle.piece().is_placed() => {
            ((number(question, "pegs") + 1).pow(2) / 2 - 1).to_string()
        }
        QuestionKind::Count if puzzle.disks() > board().0 * board().1 + 1 => {
            "impossible".to_owned()
        }
        QuestionKind::Count => (puzzle.disks() * (board().0 + board().1)).to_string(),
        QuestionKind::Disk => {
            let digits =
                question.text.split('?').next().unwrap().chars().filter(char::is_ascii_digit);
            let (mut position, mut disk) = (puzzle.start(), 0);
            for _ in 0..String::from_iter(digits).parse().unwrap() {
                let [only] = best_moves(&position)[..] else { panic!("two shortest solutions") };
                position.apply(only);
                disk = only.disk;
            }
            disk.to_string()
        }
        QuestionKind::Call => {
            let mut calls = Vec::new();
            trace(puzzle.disks(), ['A', 'C', 'B'], &mut 0, &mut calls);
            let caller = question.text.split("hanoi(").nth(2).unwrap();
            let disks = caller[..1].parse::<u32>().unwrap() - 1;
            let made = distances[&puzzle.start()] - here.unwrap();
            let is_next = |(call, before): &(String, u32)| {
                *before == made && call.starts_with(&disks.to_string())
            };
            calls.into_iter().find(is_next).unwrap().0
        }
    };
    vec![Answer::Word(word)]
}

#[test]
fn keys_agree_with_an_exhaustive_search() {
    for options in [
        "disks=5&size=3",
        "disks=9&size=2",
        "disks=4&rows=2&cols=5&order=convoy",
        "puzzle=classic&disks=0",
        "puzzle=classic&disks=5",
        "puzzle=classic&disks=4&rule=cyclic&to=B",
        "puzzle=classic&disks=3&rule=adjacent",
        "puzzle=classic&disks=4&pegs=5",
        "puzzle=classic&from=CCA&to=AAC",
        "puzzle=balls&pegs=5",
    ] {
        let distances = distances(&*puzzle(options).examined());
        for seed in 0..25 {
            for question in quiz(options, seed, 8) {
                assert_eq!(
                    question.answers,
                    key(&question, &distances),
                    "{options}, {seed}: {}",
                    question.text
                );
            }
        }
    }
}

#[test]
fn yes_comes_about_as_often_as_no() {
    for options in ["disks=5&size=3", "disks=10&size=4"] {
        let questions = (0..50).flat_map(|seed| quiz(options, seed, 8));
        let asked: Vec<_> =
            questions.filter(|question| question.kind == QuestionKind::Winnable).collect();
        let yes = asked.iter().filter(|question| question.is_right(&Answer::word("yes"))).count();
        assert!(
            asked.len() == 100 && (35..=65).contains(&yes),
            "{options}: {yes} of {}",
            asked.len()
        );
    }
}

#[test]
fn any_puzzle_has_fifty_questions() {
    for options in [
        "disks=1&size=2",
        "disks=1000000&size=1000",
        "disks=8&rows=8&cols=2",
        "puzzle=classic&disks=10000&pegs=16",
        "puzzle=classic&disks=64&rule=adjacent&from=B",
        "puzzle=balls&pegs=1",
        "puzzle=balls&pegs=1000",
    ] {
        assert!(
            quiz(options, 1, 50).iter().all(|question| !question.answers.is_empty()),
            "{options}"
        );
    }
}

/// Stored results are marked by asking again, so this snapshot must never change.
#[test]
fn a_seed_gives_the_same_questions_in_every_release() {
    let mut text = String::new();
    for options in [
        "disks=5&size=3",
        "disks=10&size=4",
        "puzzle=classic&disks=4",
        "puzzle=classic&disks=5&pegs=4",
        "puzzle=classic&disks=3&rule=cyclic",
        "puzzle=balls&pegs=5",
    ] {
        for question in quiz(options, 20_270_001, 12) {
            let Question { kind, puzzle, position, answers, .. } = &*question;
            let name = |peg| puzzle.pegs().name(peg).to_string();
            let answers = answers.iter().map(|answer| match answer {
                Answer::Word(word) => json!(word),
                Answer::Move { from, to } => json!({ "from": from.map(name), "to": name(*to) }),
            });
            let line = json!({
                "kind": kind,
                "options": puzzle.options().to_string(),
                "position": NamedPosition(puzzle.pegs(), position),
                "answers": answers.collect::<Vec<_>>(),
            });
            text += &format!("{line}\n");
        }
    }
    assert_snapshot("questions-of-a-seed", &text);
}
