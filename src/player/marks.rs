//! What a mode or the hand points out on the board.

use crate::{
    model::{Blockage, Peg},
    scene::{Colour, Lattice, Paint, Role, Scene, within},
};

/// Each kind has a line of its own, so that none depends on colour.
#[derive(Clone, Copy)]
pub enum Mark {
    /// A peg that the piece in hand may go to.
    Target(Peg),
    /// The keyboard's peg.
    Cursor(Peg),
    /// A disk that cannot get through.
    Blocked(Peg),
    /// A disk in its way.
    Blocker(Peg),
    GoodMove {
        from: Option<Peg>,
        to: Peg,
    },
    IllegalMove {
        from: Option<Peg>,
        to: Peg,
    },
}

impl Mark {
    pub fn of_blockage(blockage: &Blockage) -> Vec<Self> {
        let blockers = blockage.blockers.iter().copied().map(Self::Blocker);
        blockage.blocked.map(Self::Blocked).into_iter().chain(blockers).collect()
    }

    pub fn draw(self, scene: &mut Scene, lattice: &Lattice) {
        let pitch = lattice.pitch();
        let width = within(pitch.width * 0.03, 1.5, 3.5);
        let outline = |scene: &mut Scene, peg: Peg, margin: f32, paint: Paint| {
            let cell = lattice.cell(peg).inset(margin.min(pitch.width * 0.05));
            let frame = cell.at_least(5.0);
            scene.rect(frame, width * 3.5, paint);
        };
        let arrow = |scene: &mut Scene, from: Option<Peg>, to: Peg, role: Role| {
            let high = if pitch.height > pitch.width * 1.05 { 0.12 } else { 0.5 };
            let tip = lattice.cell(to).at(0.5, high);
            let tail = from.map_or(tip.raised(40.0), |from| lattice.cell(from).at(0.5, high));
            scene.arrow(tail.toward(tip, 0.25), tail.toward(tip, 0.85), role, width * 1.6);
        };
        let red = Role::Danger.into();
        match self {
            Self::Target(peg) => {
                outline(scene, peg, 3.0, Colour::Faint(Role::Success, 0.12).into());
                outline(scene, peg, 3.0, Paint::Dashed(Role::Success.into(), width));
            }
            Self::Cursor(peg) => outline(scene, peg, 0.0, Paint::Stroke(Role::Ink.into(), width)),
            Self::Blocked(peg) => outline(scene, peg, 3.0, Paint::Dashed(red, width)),
            Self::Blocker(peg) => outline(scene, peg, 3.0, Paint::Stroke(red, width)),
            Self::GoodMove { from, to } => arrow(scene, from, to, Role::Accent),
            Self::IllegalMove { from, to } => {
                outline(scene, to, 3.0, Paint::Stroke(red, width));
                arrow(scene, from, to, Role::Danger);
            }
        }
    }
}
