//! Sitting a quiz in the player.

use crate::{
    model::Move,
    options::Options,
    player::{Command, Effect, Player, editing::edit, salvage::salvage},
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
    let mut moves = legal_moves(&*question.puzzle, &question.position);
    if question.asks_what_is_legal() {
        let pegs = 0..question.puzzle.pegs().count();
        moves.extend(pegs.map(|to| Move { disk: 0, from: None, to }));
    }
    match &question.answers[0] {
        Answer::Word(word) => {
            assert_eq!(player.answer(None, if rightly { word } else { "987" }), rightly)
        }
        Answer::Move { .. } => {
            let next =
                moves.into_iter().find(|&next| question.is_right(&next.into()) == rightly).unwrap();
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
fn the_score_comes_straight_after_the_last_open_question() {
    let mut player = open("mode=quiz&seed=1&questions=3");
    for _ in 0..2 {
        player.command(Command::Next);
        respond(&mut player, false);
    }
    player.command(Command::Next);
    player.command(Command::Revisit);
    respond(&mut player, true);
    assert_eq!(player.status().buttons[0].label, "See my score");
    player.command(Command::Revisit);
    assert!(player.question().is_none());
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

fn caption(player: &Player) -> String {
    player.status().caption.sentence()
}

fn press(player: &mut Player, label: &str) {
    let button = player.status().buttons.into_iter().find(|button| button.label == label);
    let Effect::Command(command) = button.unwrap().effect else { panic!("{label}") };
    player.command(command);
}

#[test]
fn all_rules_are_in_the_opening_and_one_tap_from_every_question() {
    for (puzzle, rules) in [
        ("disks=5", &["right or down", "on the way", "never a larger"][..]),
        ("puzzle=classic&from=CCA&to=AAC", &["one top disk", "never a larger"]),
        ("puzzle=classic&rule=cyclic", &["one top disk", "never a larger", "A to B, B to C"]),
        ("puzzle=balls", &["in order on top", "their sum is a square"]),
    ] {
        let has_rules = |player: &Player| rules.iter().all(|rule| caption(player).contains(rule));
        for opening in ["", "mode=try", "answers=hidden", "mode=try&answers=hidden&best=0-3x3"] {
            assert!(has_rules(&open(&format!("{puzzle}&{opening}"))), "{puzzle}&{opening}");
        }
        let mut player = open(&format!("{puzzle}&mode=quiz&seed=1"));
        while player.question().is_some() {
            for shows_rules in [true, false] {
                player.command(Command::Rules);
                assert_eq!(has_rules(&player), shows_rules, "{puzzle}");
            }
            press(&mut player, "Skip");
        }
        assert_eq!(caption(&player), "Not finished. 8 questions are still open.");
    }
}

#[test]
fn the_reason_for_a_loss_is_true_of_the_game_that_is_played() {
    let mut player = open("disks=5&size=3&mode=quiz&seed=303655&edition=1");
    player.answer(None, "yes");
    assert!(caption(&player).ends_with("disk 5 or a smaller one ends up trapped."));
    for (seed, edition) in (0..100).flat_map(|seed| [(seed, 1), (seed, 2)]) {
        let mut player = open(&format!("disks=5&size=3&mode=quiz&seed={seed}&edition={edition}"));
        while let Some(question) = player.question() {
            if question.is_right(&Answer::word("no")) {
                player.answer(None, "yes");
                player.advance(200_000_000);
                let home = player.position().stack(player.puzzle().pegs().count() - 1);
                let caption = caption(&player).to_lowercase();
                let cause = caption.split_once("it cannot be won. ").unwrap().1;
                // A disk that is blamed may get home, if the sentence allows that another is trapped.
                let is_blamed = |disk: &u32| cause.contains(&format!("disk {disk} "));
                assert!(!home.iter().any(is_blamed) || cause.contains("trap"), "{seed}: {cause}");
                assert!(home.len() < player.puzzle().disks() as usize);
            }
            player.command(Command::Next);
        }
    }
}

#[test]
fn a_caption_names_no_size_but_that_on_the_board() {
    for (seed, edition) in (0..10).flat_map(|seed| [(seed, 1), (seed, 2)]) {
        let player = open(&format!("disks=9802&size=100&mode=quiz&seed={seed}&edition={edition}"));
        let (caption, aim) = (caption(&player), player.puzzle().aim());
        assert!(caption == aim || !caption.contains(char::is_numeric), "{caption}");
    }
}

#[test]
fn the_referee_does_not_show_where_a_ball_fits() {
    let mut player = open("puzzle=balls&mode=quiz&seed=1&ask=move");
    let question = player.question().unwrap();
    let misfits = |&to: &u32| question.puzzle.permit(&question.position, None, to).is_err();
    assert!(!player.make_move(None, (0..).find(misfits).unwrap()).refused);
    assert!(caption(&player).starts_with("Wrong."));
}

#[test]
fn a_link_with_answers_names_their_edition() {
    for (link, edition) in
        [("seed=1", "2"), ("seed=1&edition=1", "1"), ("seed=1&responses=~1", "1")]
    {
        let mut player = open(&format!("mode=quiz&{link}"));
        respond(&mut player, true);
        assert_eq!(player.link().get("edition"), Some(edition));
        assert_eq!(result(&open(&player.link().to_string()))["score"], 1);
    }
}

#[test]
fn ask_goes_along_to_a_puzzle_that_has_its_kinds() {
    let link = Options::parse("puzzle=classic&mode=quiz&seed=1&ask=call");
    for (typed, ask) in [("disks=5", Some("call")), ("pegs=4", None)] {
        assert_eq!(edit(&link, &Options::parse(typed)).unwrap().link.unwrap().get("ask"), ask);
    }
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
