//! Right, wrong and cut-short lists in random wording never get a wrong verdict.

use super::check;
use crate::{
    model::{Count, Move},
    puzzles::Puzzle,
    tests::support::puzzle,
    text::Verdict,
};
use fastrand::Rng;

const SCRIPTS: [(char, char); 5] = [('g', 'z'), ('а', 'я'), ('α', 'ω'), ('가', '낗'), ('丰', '乏')];
const NAMES: [[&str; 3]; 7] = [
    ["A", "B", "C"],
    ["a", "b", "c"],
    ["1", "2", "3"],
    ["0", "1", "2"],
    ["X", "Y", "Z"],
    ["left", "middle", "right"],
    ["origen", "auxiliar", "destino"],
];

/// A program that writes in a language of its own.
struct Program {
    random: Rng,
    script: (char, char),
}

impl Program {
    /// Between so many words, each followed by a space.
    fn words(&mut self, fewest: usize, most: usize) -> String {
        let Self { random, script: (first, last) } = self;
        let count = random.usize(fewest..=most);
        let mut word = |_| {
            let length = random.usize(3..8);
            (0..length).map(|_| random.char(*first..=*last)).chain([' ']).collect::<String>()
        };
        (0..count).map(&mut word).collect()
    }

    fn one_of(&mut self, choices: &[String]) -> String {
        self.random.choice(choices).unwrap().clone()
    }

    fn print(&mut self, moves: &[Move], disks: u32) -> String {
        let names = self.random.choice(NAMES).unwrap();
        let [start, spare, goal] = names;
        let [a, b, c, d] =
            [(0, 2), (0, 2), (1, 2), (0, 1)].map(|(few, most)| self.words(few, most));
        let step = self.one_of(&["".into(), "".into(), "#. ".into(), format!("{c}#: ")]);
        let link =
            self.one_of(&[self.script.0.to_string().repeat(2) + " ", "-> ".into(), "".into()]);
        let line = self.one_of(&[
            format!("{step}{a}<F> {link}<T> {d}"),
            format!("{step}{a}% {b}<F> {link}<T> {d}"),
            format!("{step}{a}<F> {link}<T> {d}(%)"),
        ]);
        let [e, f, g] = [(); 3].map(|()| self.words(1, 3));
        let opening = self.one_of(&[
            String::new(),
            format!("{e}: "),
            format!("{e}(1-9)? "),
            format!("{e}: {disks}\n"),
            format!("=== {e}===\n\n"),
            format!("{e}{disks} {f}{start} {link}{goal}\n"),
            format!("{e}{start} {spare} {goal}\n"),
            "source,destination\n".into(),
            format!("{}\n", moves.len()),
        ]);
        let closing = self.one_of(&[
            String::new(),
            format!("{g}!"),
            format!("{g}: {}", moves.len()),
            format!("{g}{start} {link}{goal}"),
            format!("{g}0.013 s"),
            format!("Tower moved from {start} to {goal}"),
        ]);
        let spell = |(step, next): (usize, &Move)| {
            let pegs = line.replace("<F>", names[next.from.unwrap() as usize]);
            let pegs = pegs.replace("<T>", names[next.to as usize]);
            pegs.replace('#', &step.to_string()).replace('%', &next.disk.to_string()) + "\n"
        };
        opening + &(1..).zip(moves).map(spell).collect::<String>() + &closing
    }
}

/// The verdict and the legal moves, from the referee alone.
fn truth(puzzle: &dyn Puzzle, moves: &[Move]) -> (Verdict, usize) {
    let mut position = puzzle.start();
    let is_legal = |next: &&Move| puzzle.play(&mut position, next.from, next.to).is_ok();
    let legal = moves.iter().take_while(is_legal).count();
    let verdict = match puzzle.is_goal(&position) {
        _ if legal < moves.len() => Verdict::Illegal,
        true => Verdict::Optimal,
        false => Verdict::Unfinished,
    };
    (verdict, legal)
}

#[test]
fn no_disguise_changes_a_verdict() {
    let (mut judged, mut wrong) = ([0; 3], Vec::new());
    const EACH: u64 = 1000;
    for seed in 0..3 * EACH {
        let mut random = Rng::with_seed(seed);
        let disks = random.u32(3..=5);
        let puzzle = puzzle(&format!("puzzle=classic&disks={disks}"));
        let mut moves: Vec<Move> = puzzle.solution().unwrap().moves_after(&Count::ZERO).collect();
        let kind = seed as usize % 3;
        match kind {
            0 => {}
            1 => moves.truncate(random.usize(5..moves.len())),
            // A move is made twice.
            _ => {
                let index = random.usize(..moves.len());
                moves.insert(index, moves[index]);
            }
        }
        let script = random.choice(SCRIPTS).unwrap();
        let list = Program { random, script }.print(&moves, disks);
        let Ok(report) = check(&*puzzle, &list) else { continue };
        judged[kind] += 1;
        if (report.verdict, report.moves) != truth(&*puzzle, &moves) {
            wrong.push(format!("{list}\n{}", report.summary));
        }
    }
    assert!(
        wrong.is_empty(),
        "{} wrong:\n{}",
        wrong.len(),
        wrong[..wrong.len().min(6)].join("\n\n")
    );
    assert!(
        judged[0] >= EACH * 9 / 10 && judged.iter().all(|&it| it >= EACH * 2 / 3),
        "{judged:?}"
    );
}
