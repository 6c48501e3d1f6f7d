//! Sitting a quiz in the player.

use crate::{
    options::Options,
    player::{Command, Player, salvage::salvage},
    puzzles::quiz::{Answer, QuestionKind},
    tests::support::{legal_moves, open},
};
use serde_json::{Value, json};

fn result(player: &Player) -> Value {
    json!(player.status().result)
}

/// On the board where the question is answered there.
fn respond(player: &mut Player, rightly: bool) {
    let question = player.question().unwrap();
    let mut moves = legal_moves(&*question.puzzle, &question.position).into_iter();
    match &question.answers[0] {
        Answer::Word(word) => {
            assert_eq!(player.answer(None, if rightly { word } else { "987" }), rightly)
        }
        Answer::Move { .. } => {
            let next = moves.find(|&next| question.is_right(&next.into()) == rightly).unwrap();
            assert!(!player.make_move(next.from, next.to).refused);
        }
    }
}

#[test]
fn a_quiz_is_scored_and_its_link_loses_nothing() {
    for puzzle in ["disks=5&size=3", "puzzle=classic&disks=4", "puzzle=balls"] {
        let mut player = open(&format!("{puzzle}&mode=quiz&seed=Ann%20Lee%2B1"));
        for index in 0..8 {
            respond(&mut player, index % 3 != 1);
            let restored = open(&player.link().to_string());
            assert_eq!(restored.link().get("seed"), Some("Ann Lee+1"));
            assert_eq!(
                (result(&restored), restored.status().caption),
                (result(&player), player.status().caption)
            );
            player.command(Command::Next);
        }
        assert_eq!(result(&player), json!({"score": 5, "outOf": 8, "done": true}));
        let visit = |_| (player.command(Command::Revisit), player.status().counter).1;
        assert_eq!(
            [(); 4].map(visit),
            ["Question 2 of 8", "Question 5 of 8", "Question 8 of 8", "Quiz"]
        );
    }
}

#[test]
fn only_the_first_answer_counts_and_a_skipped_question_stays_open() {
    let mut player = open("mode=quiz&seed=1&questions=2");
    player.command(Command::Next);
    assert!(!player.answer(None, "nonsense"));
    let question = player.question().unwrap();
    if let Answer::Word(word) = &question.answers[0] {
        assert!(player.answer(None, &word.to_uppercase()));
    }
    player.command(Command::Next);
    assert_eq!(result(&player), json!({"score": 0, "outOf": 2, "done": false}));
    player.command(Command::Revisit);
    respond(&mut player, true);
    assert_eq!(result(&player), json!({"score": 1, "outOf": 2, "done": true}));
}

#[test]
fn a_wrong_answer_is_played_to_a_win_or_to_a_jam() {
    for seed in 0..20 {
        let mut player = open(&format!("disks=5&size=3&mode=quiz&seed={seed}&questions=4"));
        while let Some(question) = player.question() {
            respond(&mut player, false);
            player.advance(200_000_000);
            let is_lost = question.kind == QuestionKind::Move
                || ["no", "impossible"].iter().any(|word| question.is_right(&Answer::word(word)));
            assert_eq!(
                player.puzzle().is_goal(&player.position()),
                !is_lost,
                "{seed}: {}",
                question.text
            );
            player.command(Command::Next);
        }
    }
}

#[test]
fn a_puzzle_that_is_too_large_is_quizzed_on_a_smaller_one() {
    let caption = |link| open(link).status().caption.sentence();
    assert!(caption("disks=9802&size=100&mode=quiz").contains("This quiz uses 10 disks on 4 × 4"));
    assert!(!caption("disks=10&size=4&mode=quiz").contains("This quiz uses"));
}

#[test]
fn an_answer_means_the_same_after_a_link() {
    for text in ["020", "020!", "−20", "2+0", " No ", "1, b,c, a", "2,0", "M1-2", ""] {
        let Answer::Word(word) = Answer::word(text) else { panic!() };
        assert_eq!(Answer::word(&word), Answer::Word(word), "{text}");
        assert_eq!(Answer::word(text) == Answer::number(20), text == "020", "{text}");
    }
}

#[test]
fn a_link_that_is_cut_off_keeps_its_whole_answers_only() {
    for (cut, kept) in [("20_no_2", "20_no~1"), ("20_no_25~", "20_no_25~1"), ("2", "~1")] {
        let link = Options::parse(&format!("mode=quiz&seed=1&responses={cut}"));
        assert_eq!(salvage(link).link.get("responses"), Some(kept));
    }
    assert_eq!(
        Player::new(&Options::parse("mode=quiz&responses=20~1")).err().unwrap().option,
        "responses"
    );
}
