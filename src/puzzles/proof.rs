//! A step of a proof: a sentence, and the moves and marks that show it on a board.

use super::{Caption, Puzzle};
use crate::{
    messages::label,
    model::{Count, Move, Position, Solution, count::small},
    options::{Lifetime, Spec, Values},
    scene::{Flight, Lattice, Moment, Scene, Size, Viewport},
};
use std::rc::Rc;

/// Not `proof`, since each option is a property of the element, which has a method of that name.
pub const WHY_STEP: Spec =
    Spec::new("why", label!("Why"), Values::Text(label!("a step of the proof")), "")
        .lasting(Lifetime::Place);

/// Fewer moves than this take only a part of a step's time, and more than that do not glide.
const UNHURRIED_MOVES: u64 = 5;
const GLIDING_MOVES: u64 = 100;

/// Draws on a board's picture. The number says how far the moves have come, from 0 to 1.
type Overlay = Box<dyn Fn(&mut Scene, &Lattice, f32)>;

pub struct ProofStep {
    /// Its lead is the step's title.
    pub caption: Caption,
    /// It may have other disks or pegs than the puzzle that is proved.
    pub board: Rc<dyn Puzzle>,
    /// The moves between the two steps of `span` are played.
    pub moves: Rc<dyn Solution>,
    pub span: [Count; 2],
    /// Whether the board shows how it is solved, which a lower bound must not assume.
    pub shows_answer: bool,
    overlay: Option<Overlay>,
}

impl ProofStep {
    pub fn new(
        sentence: String,
        board: Rc<dyn Puzzle>,
        moves: Rc<dyn Solution>,
        span: [Count; 2],
    ) -> Self {
        let caption = Caption::new(sentence);
        Self { caption, board, moves, span, shows_answer: true, overlay: None }
    }

    pub fn marked(self, overlay: impl Fn(&mut Scene, &Lattice, f32) + 'static) -> Self {
        Self { overlay: Some(Box::new(overlay)), ..self }
    }

    /// Where its moves end.
    pub fn position(&self) -> Position {
        self.moves.position(&self.span[1])
    }

    /// The picture after a share of the step's time, from 0 to 1.
    pub fn draw(&self, size: Size, time: f32) -> Scene {
        const SCALE: u32 = 1 << 16;
        let [first, last] = &self.span;
        let length = last - first;
        let haste = UNHURRIED_MOVES as f32 / small(&length).clamp(1, UNHURRIED_MOVES) as f32;
        let progress = (time * haste).min(1.0);
        let made = &length * (progress * SCALE as f32) as u32;
        let step = first + &made / SCALE;
        let glides = step < *last && small(&length) <= GLIDING_MOVES;
        let latest = self.moves.moves_after(&step).next().filter(|_| glides);
        let flight = latest.map(|Move { disk, from, to }| {
            let progress = small(&(made % SCALE)) as f32 / SCALE as f32;
            Flight { disk, from, to, progress, held_at: None }
        });
        let position = self.moves.position(&step);
        let moment = Moment {
            flights: flight.as_slice(),
            latest,
            // With a step, an impossible board shows its jam.
            step: (step == *last && step > Count::ZERO).then_some(&step),
            shows_answer: self.shows_answer,
            ..Moment::still(&position)
        };
        let viewport = Viewport::whole(size);
        let mut scene = self.board.draw(&moment, &viewport);
        if let Some(overlay) = &self.overlay {
            overlay(&mut scene, &self.board.lattice(&viewport), progress);
        }
        scene
    }
}
