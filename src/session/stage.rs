//! The whole picture: the board, the marks on it, and the companion view.

use super::{Game, Session};
use crate::{
    Peg, Position,
    count::grouped,
    outlook::Outlook,
    scene::{
        Colour, Companion, Flight, Lattice, Moment, Paint, Point, Rect, Role, Scene, Size, View,
        Viewport, point, within,
    },
    words::capitalised,
};

/// Narrower than this, the view goes under the board.
const SIDE_BY_SIDE: f32 = 1.15;
const BOARD_SHARE: f32 = 0.45;

impl Session {
    pub fn resize(&mut self, size: Size) {
        self.size = size;
    }

    /// The view that shares the picture. Only the graph can follow moves that are not the solution's.
    pub fn drawn_view(&self) -> Option<View> {
        let watching = matches!(self.game, Game::Watch);
        self.settings.view.filter(|&view| view == View::Graph || (watching && view != View::Why))
    }

    pub(super) fn board_size(&self) -> Size {
        let Size { width, height } = self.size;
        match self.drawn_view() {
            None => self.size,
            Some(_) if width > height * SIDE_BY_SIDE => Size { width: width * BOARD_SHARE, height },
            Some(_) => Size { width, height: height * BOARD_SHARE * 0.8 },
        }
    }

    fn view_frame(&self) -> Rect {
        let board = self.board_size();
        let (left, top) =
            if board.width < self.size.width { (board.width, 0.0) } else { (0.0, board.height) };
        self.size.frame().trimmed(left, top, 0.0, 0.0)
    }

    fn viewport(&self) -> Viewport {
        Viewport { size: self.board_size(), camera: self.camera }
    }

    pub(super) fn lattice(&self) -> Lattice {
        self.puzzle.lattice(&self.viewport())
    }

    fn with_moment<T>(&self, draw: impl FnOnce(&Moment) -> T) -> T {
        let step = self.playback.step();
        let (at_rest, mut flights) =
            if self.reduced_motion { (step, Vec::new()) } else { self.playback.pose() };
        let position = self.position_at(at_rest);
        let latest = match flights.last() {
            Some(&Flight { disk, from, to, .. }) => Some(crate::Move { disk, from, to }),
            None => self.playback.timeline.nth_move(step),
        };
        if let Some((peg, disk)) = self.hand.picked.and_then(|peg| Some((peg, position.top(peg)?)))
        {
            // A quarter of the way to its own peg, a disk hovers above it.
            flights = vec![Flight {
                disk,
                from: Some(peg),
                to: peg,
                progress: 0.25,
                held_at: self.hand.dragged_to,
            }];
        }
        draw(&Moment {
            position: &position,
            flights: &flights,
            step: matches!(self.game, Game::Watch).then_some(step),
            latest,
            view: self.drawn_view(),
            focus: self.hand.focus,
            on_paper: self.on_paper,
        })
    }

    pub(super) fn companion(&self) -> Option<Companion> {
        self.drawn_view()?;
        self.with_moment(|moment| self.puzzle.companion(moment, self.view_frame().size()))
    }

    pub fn scene(&mut self) -> Scene {
        let mut board = self.with_moment(|moment| {
            let mut board = self.puzzle.draw(moment, &self.viewport());
            self.draw_marks(&mut board);
            self.draw_hover(&mut board, moment.position);
            board
        });
        board.size = self.size;
        if let Some(companion) = self.companion() {
            board.inset(self.view_frame().at(0.0, 0.0), companion.scene);
        }
        self.links = std::mem::take(&mut board.links);
        board
    }

    /// Each kind of mark has a line of its own, so that none depends on colour.
    fn draw_marks(&self, scene: &mut Scene) {
        let lattice = self.lattice();
        let width = within(lattice.pitch().width * 0.03, 1.5, 3.5);
        let outline = |scene: &mut Scene, peg: Peg, margin: f32, paint: Paint| {
            let cell = lattice.cell(peg).inset(margin.min(lattice.pitch().width * 0.05));
            scene.rect(
                Rect::around(cell.centre(), cell.width.max(5.0), cell.height.max(5.0)),
                width * 3.5,
                paint,
            );
        };
        let arrow = |scene: &mut Scene, (from, to): (Option<Peg>, Peg), role: Role| {
            let high =
                if lattice.pitch().height > lattice.pitch().width * 1.05 { 0.12 } else { 0.5 };
            let tip = lattice.cell(to).at(0.5, high);
            let tail = from.map_or(tip.raised(40.0), |from| lattice.cell(from).at(0.5, high));
            scene.arrow(tail.toward(tip, 0.25), tail.toward(tip, 0.85), role, width * 1.6);
        };
        let settled = !self.playback.is_gliding() || self.reduced_motion;
        match self.game {
            Game::Review { fault: Some(fault), .. } if self.playback.has_ended() => {
                outline(scene, fault.1, 3.0, Paint::Stroke(Role::Danger.into(), width));
                arrow(scene, fault, Role::Danger);
            }
            Game::Try if settled && !self.playback.is_playing() => {
                for peg in self.targets() {
                    outline(scene, peg, 3.0, Colour::Faint(Role::Success, 0.12).into());
                    outline(scene, peg, 3.0, Paint::Dashed(Role::Success.into(), width));
                }
                match self.outlook() {
                    Outlook::Winnable(way) if self.hand.wants_hint => {
                        way.hint()
                            .into_iter()
                            .for_each(|hint| arrow(scene, (hint.from, hint.to), Role::Accent));
                    }
                    Outlook::Stuck(blockage) if self.hand.picked.is_none() => {
                        let red = Role::Danger.into();
                        blockage
                            .blocked
                            .into_iter()
                            .for_each(|peg| outline(scene, peg, 3.0, Paint::Dashed(red, width)));
                        blockage
                            .blockers
                            .into_iter()
                            .for_each(|peg| outline(scene, peg, 3.0, Paint::Stroke(red, width)));
                    }
                    _ => {}
                }
            }
            _ => {}
        }
        if let Some(peg) = self.cursor.filter(|_| self.current_attempt().is_some()) {
            outline(scene, peg, 0.0, Paint::Stroke(Role::Ink.into(), width));
        }
    }

    fn draw_hover(&self, scene: &mut Scene, position: &Position) {
        let Some((at, peg)): Option<(Point, Peg)> =
            self.hover.and_then(|at| Some((at, self.peg_at(at)?)))
        else {
            return;
        };
        let place = self.puzzle.pegs().phrase(peg);
        let note = match self.puzzle.disk_at(position, peg, self.lattice().cell(peg), at) {
            Some(disk) => {
                format!("{} {} on {place}", capitalised(self.puzzle.piece()), grouped(disk))
            }
            None => place,
        };
        let size = self.viewport().label_size();
        scene.tag(at - point(0.0, size * 2.2), &note, size, Role::Ink);
    }
}
