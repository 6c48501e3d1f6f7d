//! Quiz: questions on the board, each answered once, and a score.

use super::{
    Achievement, Input, Mode, ModeKind, Mood, Narration, Objection, Showing, Work, mode::Asks,
    narration::how_to_move,
};
use crate::{
    homework::{self, Grade},
    messages::say,
    model::{Count, Peg},
    options::{OptionError, Options},
    player::{
        Button, Command, Effect, Playback,
        marks::Mark,
        settings::{ModeName, Settings},
    },
    puzzles::{
        Summary,
        quiz::{
            ASK, Answer, Demonstration, EDITION, QUESTIONS, Question, QuestionKind, Quiz,
            RESPONSES, Responses, SEED,
        },
    },
};
use std::rc::Rc;

pub const KIND: ModeKind = ModeKind {
    name: ModeName::Quiz,
    begins_anew_with: &[SEED, QUESTIONS, ASK, EDITION, RESPONSES],
    saved_in: Some(RESPONSES),
    is_played: false,
    has_own_boards: true,
    open,
};

/// In moves a second. A long demonstration is no use if it cannot be followed.
const FASTEST: u32 = 4;

struct Sitting {
    quiz: Quiz,
    responses: Responses,
    /// Of the question on show; beside the score, the last.
    demonstration: Demonstration,
    playback: Playback,
    /// The student has seen the score, and has asked for the questions that were missed.
    goes_through_misses: bool,
}

fn open(settings: &Rc<Settings>, saved: Option<&str>) -> Result<Box<dyn Mode>, OptionError> {
    let quiz = Quiz::new(&*settings.puzzle, &settings.given)?;
    let responses = match saved {
        Some(text) => Responses::read(text, &quiz)?,
        None => Responses::none(&quiz),
    };
    let (demonstration, playback) = board_for(&quiz, &responses);
    Ok(Box::new(Sitting { quiz, responses, demonstration, playback, goes_through_misses: false }))
}

fn board_for(quiz: &Quiz, responses: &Responses) -> (Demonstration, Playback) {
    let index = responses.shown.min(quiz.length - 1);
    let demonstration = match &responses.answers[index] {
        Some(answer) => quiz.question(index).demonstration(answer),
        None => quiz.question(index).unanswered(),
    };
    let mut playback = Playback::new(demonstration.timeline.clone());
    playback.confine(demonstration.range.clone(), Vec::new());
    playback.set_speed(None, FASTEST);
    (demonstration, playback)
}

impl Sitting {
    fn show(&mut self, index: usize) {
        self.responses.shown = index;
        (self.demonstration, self.playback) = board_for(&self.quiz, &self.responses);
    }

    fn mark(&self, index: usize) -> Option<bool> {
        self.quiz.mark(&self.responses, index)
    }

    /// The one on show, and whether it is still open.
    fn question(&self) -> Option<(Rc<Question>, bool)> {
        let index = self.responses.shown;
        let is_open = self.responses.answers.get(index)?.is_none();
        Some((self.quiz.question(index), is_open))
    }

    fn awaits_a_move(&self) -> bool {
        self.question()
            .is_some_and(|(question, is_open)| is_open && question.kind == QuestionKind::Move)
    }

    fn is_done(&self) -> bool {
        self.responses.answered() == self.quiz.length
    }

    /// The next question that is open or, once none is, that was missed. From the score, the first.
    fn next_to_visit(&self) -> Option<usize> {
        if self.is_done() && self.question().is_some() && !self.goes_through_misses {
            return None;
        }
        let wanted = if self.is_done() { Some(false) } else { None };
        let first = (self.responses.shown + 1) % (self.quiz.length + 1);
        (first..self.quiz.length).find(|&index| self.mark(index) == wanted)
    }

    fn score_caption(&self) -> (String, Mood) {
        let Grade { score, out_of: length, .. } = self.grade();
        match self.quiz.length - self.responses.answered() {
            0 if score == length => (
                say!("**Score: {score} of {length}.** Every answer is right.", score, length),
                Mood::Good,
            ),
            0 => (
                say!(
                    "**Score: {score} of {length}.** You can go through the ones you missed.",
                    score,
                    length
                ),
                Mood::Plain,
            ),
            open => (
                say!(
                    "**Not finished.** {open} question is still open."
                        | "**Not finished.** {open} questions are still open.",
                    open
                ),
                Mood::Plain,
            ),
        }
    }

    fn question_caption(&self, question: &Question) -> (String, Mood) {
        match &self.responses.answers[self.responses.shown] {
            None if self.awaits_a_move() => (how_to_move(question.puzzle.piece()), Mood::Plain),
            None => (question.aim().unwrap_or_default(), Mood::Plain),
            Some(answer) if !question.is_right(answer) => {
                (self.correction(question, answer), Mood::Bad)
            }
            // The key may name another move that is right too.
            Some(Answer::Move { .. }) => (say!("**Right.** No move is better."), Mood::Good),
            Some(Answer::Word(_)) => {
                (say!("**Right.** {key}", key = self.demonstration.explanation), Mood::Good)
            }
        }
    }

    fn correction(&self, question: &Question, answer: &Answer) -> String {
        let Demonstration { explanation: key, begins_with_answer, jam, .. } = &self.demonstration;
        match answer {
            Answer::Word(given) => {
                let choice = question.choices.iter().find(|(word, _)| word == given);
                let answer = choice.map_or(given, |(_, label)| label);
                say!("**Wrong.** You answered “{answer}”. {key}", answer, key)
            }
            _ if !begins_with_answer => say!("**Wrong.** {key}", key),
            _ if jam.is_some() => {
                say!("**Wrong.** After your move the game jams, as the board shows. {key}", key)
            }
            _ => say!("**Wrong.** After your move fewer balls can follow than at best. {key}", key),
        }
    }
}

impl Mode for Sitting {
    fn playback(&self) -> &Playback {
        &self.playback
    }

    fn playback_mut(&mut self) -> &mut Playback {
        &mut self.playback
    }

    fn configure(&mut self, _: &Rc<Settings>) {}

    fn showing(&self, _: &Playback) -> Showing<'_> {
        let (question, is_the_solution) = (self.question(), self.demonstration.shows_the_solution);
        Showing {
            is_the_solution,
            // Other play may keep another lane than the solution's, which the board would tint.
            shows_answer: question.is_some() && is_the_solution,
            takes_moves: self.awaits_a_move(),
            question,
            ..Showing::board(&self.demonstration.puzzle)
        }
    }

    fn narrate(&self, _: &Playback) -> Narration {
        let (number, length) = (self.responses.shown + 1, self.quiz.length);
        let (counter, (sentence, mood)) = match self.question() {
            Some((question, _)) => (
                say!("Question {number} of {length}", number, length),
                self.question_caption(&question),
            ),
            None => (say!("Quiz"), self.score_caption()),
        };
        Narration::new(counter, sentence, mood)
    }

    fn marks(&self, at: &Playback) -> Vec<Mark> {
        match (self.question(), &self.demonstration.jam) {
            (_, Some(blockage)) if at.has_ended() => Mark::of_blockage(blockage),
            (Some((question, false)), _) if *at.step() == Count::ZERO => {
                let mark = |answer: &Answer| match *answer {
                    Answer::Move { from, to } => Some(Mark::GoodMove { from, to }),
                    Answer::Word(_) => None,
                };
                question.answers.iter().filter_map(mark).collect()
            }
            _ => Vec::new(),
        }
    }

    fn buttons(&self) -> Vec<Button> {
        let is_last = self.responses.shown + 1 == self.quiz.length;
        let mut buttons = Vec::new();
        match self.question() {
            Some((question, true)) => {
                let choices = question.choices.iter().cloned();
                buttons
                    .extend(choices.map(|(word, label)| Button::with(Effect::Answer(word), label)));
                buttons.push(Button::new(Command::Next, say!("Skip"), true));
            }
            Some((_, false)) => {
                buttons.push(match (self.is_done(), self.next_to_visit()) {
                    (true, Some(_)) => Button::new(Command::Revisit, say!("Next miss"), true),
                    (true, None) => Button::new(Command::Revisit, say!("See my score"), true),
                    _ if is_last => Button::new(Command::Next, say!("See my score"), true),
                    _ => Button::new(Command::Next, say!("Next question"), true),
                });
                buttons.push(if self.playback.is_playing() {
                    Button::new(Command::Pause, say!("Pause"), true)
                } else {
                    Button::new(
                        Command::Play,
                        say!("Show me"),
                        self.playback.length() > Count::ZERO,
                    )
                });
            }
            None if self.is_done() => {
                buttons.push(Button::copy_result());
                buttons.push(Button::new(
                    Command::Revisit,
                    say!("Go through the misses"),
                    self.next_to_visit().is_some(),
                ));
            }
            None => {
                buttons.push(Button::new(Command::Revisit, say!("Go to the open questions"), true))
            }
        }
        buttons
    }

    fn command(&mut self, command: Command) -> bool {
        let (shown, length) = (self.responses.shown, self.quiz.length);
        self.goes_through_misses |=
            command == Command::Revisit && shown == length && self.is_done();
        self.show(match command {
            Command::Next => (shown + 1).min(length),
            Command::Previous => shown.saturating_sub(1),
            Command::Revisit => self.next_to_visit().unwrap_or(length),
            _ => return false,
        });
        true
    }

    fn write_link(&self, link: &mut Options, _: bool) {
        if self.responses.answered() > 0 || self.responses.shown > 0 {
            link.set(EDITION.name, &self.quiz.edition.to_string());
            link.set(SEED.name, &self.quiz.seed);
            link.add(RESPONSES.name, &self.responses.text());
        }
    }

    fn work(&self) -> Option<&dyn Work> {
        Some(self)
    }

    fn input(&mut self) -> Option<Input<'_>> {
        Some(Input::Answers(self))
    }
}

impl Asks for Sitting {
    fn answer_by_move(&mut self, from: Option<Peg>, to: Peg) -> Result<(), Objection> {
        if !self.awaits_a_move() {
            return Err(Objection::NotTrying);
        }
        if !self.quiz.question(self.responses.shown).asks_what_is_legal() {
            let position = self.playback.position();
            self.demonstration.puzzle.permit(&position, from, to).map_err(Objection::Illegal)?;
        }
        self.answer(Answer::Move { from, to });
        Ok(())
    }

    fn answer(&mut self, answer: Answer) {
        let Some((question, true)) = self.question() else { return };
        let (index, is_right) = (self.responses.shown, question.is_right(&answer));
        self.responses.answers[index] = Some(answer);
        self.show(index);
        if !is_right {
            self.playback.play();
        } else if self.demonstration.begins_with_answer {
            self.playback.step_forward();
        }
    }
}

impl Work for Sitting {
    fn standing(&self) -> Option<Summary> {
        let Grade { score, out_of: length, .. } = self.grade();
        Some(Summary {
            label: say!("Your score"),
            headline: say!("{score} of {length}", score, length),
            arithmetic: say!(
                "The seed “{seed}” always gives these questions.",
                seed = self.quiz.seed
            ),
        })
    }

    fn result(&self) -> Achievement {
        Achievement::Quiz(self.grade())
    }

    fn grade(&self) -> Grade {
        homework::Work::Quiz(&self.quiz, &self.responses).grade()
    }

    fn question_marks(&self) -> Vec<Option<bool>> {
        (0..self.quiz.length).map(|index| self.mark(index)).collect()
    }

    fn to_hand_in(&self) -> Option<Options> {
        let has_answers = self.responses.answered() > 0;
        has_answers.then(|| self.quiz.options().with(RESPONSES.name, self.responses.text()))
    }
}
