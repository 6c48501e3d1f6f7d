//! The whole picture of a moment: the board, the marks on it, and the view beside it.

use super::{
    Playback, Player,
    marks::Mark,
    stage::{Board, Screen, split, split_for_calls},
    trip,
};
use crate::{
    debugger::{self, Debugged},
    messages::{Blank, say},
    model::{Disk, Move, Peg, Piece, Position},
    puzzles::classic::RECURSION,
    scene::{
        Camera, Flight, Moment, Point, Rect, Role, Scene, Size, Subject, View, ViewDrawing,
        Viewport, ease, point,
    },
};
use std::rc::Rc;

/// A larger board marks only the pegs that are one move away.
const MOST_MARKED: u32 = 400;

/// Where a picture goes.
#[derive(Clone, Copy)]
enum Surface {
    Screen(Screen),
    Paper(Size),
}

impl Surface {
    fn size(self) -> Size {
        let (Self::Screen(Screen { size, .. }) | Self::Paper(size)) = self;
        size
    }

    fn shows_motion(self) -> bool {
        !matches!(self, Self::Screen(Screen { reduces_motion: true, .. }))
    }

    fn pose(self, at: &Playback) -> (Rc<Position>, Vec<Flight>) {
        if self.shows_motion() { at.pose() } else { (at.position(), Vec::new()) }
    }
}

/// The move that is under way, or else the one made last.
fn latest_move(at: &Playback, flights: &[Flight]) -> Option<Move> {
    match flights.last() {
        Some(&Flight { disk, from, to, .. }) => Some(Move { disk, from, to }),
        None => at.latest_move(),
    }
}

impl Player {
    pub fn resize(&mut self, size: Size) {
        self.stage.screen.size = size;
    }

    pub fn reduce_motion(&mut self, reduces: bool) {
        self.stage.screen.reduces_motion = reduces;
    }

    pub fn is_zoomable(&self) -> bool {
        self.board().is_zoomable()
    }

    /// The picture for the screen. What can be clicked in it holds until the next.
    pub fn scene(&mut self) -> Scene {
        let mut scene = self.draw(self.playback(), Surface::Screen(self.stage.screen));
        self.pointer.links = std::mem::take(&mut scene.links);
        scene
    }

    /// The picture for a file, at any playhead on this player's timeline.
    pub fn scene_at(&self, at: &Playback, size: Size) -> Scene {
        self.draw(at, Surface::Paper(size))
    }

    /// The views that can be chosen now.
    pub(super) fn views(&self) -> Vec<View> {
        let mut views = self.settings.puzzle.views();
        views.retain(|view| {
            let applies = view.follows_any_moves || self.showing().is_the_solution;
            applies && !self.modes.kind().has_own_boards && !self.showing().is_of_a_run
        });
        views
    }

    pub(super) fn chosen_view(&self) -> Option<View> {
        self.settings.view.filter(|view| self.views().contains(view))
    }

    /// The view that shares the picture. A program's run has the debugger without asking.
    pub fn drawn_view(&self) -> Option<View> {
        if self.playback().is_debugging() { Some(RECURSION) } else { self.chosen_view() }
    }

    /// The program in the view on show, unless it is a hidden answer.
    pub fn debugged(&self) -> Option<Debugged> {
        Some(self.playback().calls().filter(|calls| calls.is_open)?.stop.debugged())
    }

    pub(super) fn board(&self) -> Board {
        self.board_at(self.playback(), Surface::Screen(self.stage.screen))
    }

    /// The disk that the screen shows at a point, and its peg. A gliding disk counts as landed,
    /// so that a quick second press takes the disk that lay under it.
    pub(super) fn disk_at(&self, at: Point) -> Option<(Disk, Peg)> {
        let viewport = self.board().viewport;
        let screen = Surface::Screen(Screen { reduces_motion: true, ..self.stage.screen });
        let find = |moment: &Moment| self.puzzle().disk_at(moment, &viewport, at);
        self.with_moment(self.playback(), screen, find)
            .filter(|_| viewport.size.frame().contains(at))
    }

    /// The peg that a point means: that of the disk drawn there, or else of the cell.
    pub(super) fn peg_at(&self, at: Point) -> Option<Peg> {
        self.disk_at(at).map(|(_, peg)| peg).or_else(|| self.board().cell_at(at))
    }

    pub(super) fn view_on_screen(&self) -> Option<ViewDrawing> {
        self.draw_view(self.playback(), Surface::Screen(self.stage.screen))
    }

    /// The room for the board, and that for the view.
    fn split(&self, size: Size) -> (Size, Rect) {
        if self.showing().is_of_a_run { split_for_calls(size) } else { split(size) }
    }

    fn board_at(&self, at: &Playback, surface: Surface) -> Board {
        let whole = surface.size();
        let size = if self.drawn_view().is_some() { self.split(whole).0 } else { whole };
        let (position, flights) = surface.pose(at);
        let spot = |disk, peg| self.puzzle().spot(&position, disk, peg);
        let resting_on = |to| Move { disk: 0, from: None, to };
        let attended =
            self.stage.attention.filter(|_| matches!(surface, Surface::Screen(_))).map(resting_on);
        let Move { disk, from, to } =
            attended.or_else(|| latest_move(at, &flights)).unwrap_or(resting_on(0));
        let subject = Subject {
            from: spot(disk, from.unwrap_or(to)),
            to: spot(disk, to),
            progress: flights.last().map_or(1.0, |flight| ease(flight.progress, 0.0, 1.0)),
        };
        let camera = if self.is_zoomed() { self.stage.camera } else { Camera::default() };
        let zooms = self.puzzle().zooms() && !self.shows_proof();
        Board {
            puzzle: self.showing().puzzle.clone(),
            viewport: Viewport { size, camera, subject },
            zooms,
        }
    }

    fn draw(&self, at: &Playback, surface: Surface) -> Scene {
        if let Some(step) = self.mode().showing(at).proof_step {
            return step
                .draw(surface.size(), if surface.shows_motion() { at.arrival() } else { 1.0 });
        }
        let board = self.board_at(at, surface);
        let mut scene =
            self.with_moment(at, surface, |moment| self.puzzle().draw(moment, &board.viewport));
        let lattice = board.lattice();
        for mark in self.marks(at, surface) {
            mark.draw(&mut scene, &lattice);
        }
        if let Surface::Screen(_) = surface {
            self.draw_hover(&mut scene, &board);
        }
        scene.size = surface.size();
        if let Some(view) = self.draw_view(at, surface) {
            scene.inset(self.split(surface.size()).1.at(0.0, 0.0), view.scene);
        }
        scene
    }

    fn draw_view(&self, at: &Playback, surface: Surface) -> Option<ViewDrawing> {
        self.drawn_view()?;
        let size = self.split(surface.size()).1.size();
        match at.calls() {
            Some(calls) => Some(debugger::draw(&calls, size)),
            None => self.with_moment(at, surface, |moment| self.puzzle().draw_view(moment, size)),
        }
    }

    fn with_moment<T>(
        &self,
        at: &Playback,
        surface: Surface,
        draw: impl FnOnce(&Moment) -> T,
    ) -> T {
        let (position, mut flights) = surface.pose(at);
        let mut latest = latest_move(at, &flights);
        if let Some(in_hand) = self.hand.flight(&position) {
            (flights, latest) = (vec![in_hand], None);
        }
        let showing = self.showing();
        draw(&Moment {
            position: &position,
            flights: &flights,
            step: showing.is_the_solution.then_some(at.step()),
            latest,
            view: self.drawn_view(),
            selection: at.selection.as_ref(),
            on_paper: matches!(surface, Surface::Paper(_)),
            shows_answer: showing.shows_answer,
        })
    }

    fn marks(&self, at: &Playback, surface: Surface) -> Vec<Mark> {
        let (takes_moves, mut marks) = (self.showing().takes_moves, Vec::new());
        let is_at_rest = !(at.is_playing() || at.is_gliding() && surface.shows_motion());
        if is_at_rest {
            if takes_moves && !self.open_question().is_some_and(|q| q.asks_what_is_legal()) {
                marks.extend(self.targets(&at.position()).into_iter().map(Mark::Target));
            }
            marks.extend(self.mode().marks(at));
        }
        if self.hand.lifted_from.is_some() {
            // They would be taken for targets.
            marks.retain(|mark| !matches!(mark, Mark::Blocked(_) | Mark::Blocker(_)));
        }
        if takes_moves && matches!(surface, Surface::Screen(_)) {
            marks.extend(self.hand.cursor.map(Mark::Cursor));
        }
        marks
    }

    fn targets(&self, position: &Position) -> Vec<Peg> {
        match self.hand.lifted_from {
            Some(from) if self.takes_trips() && self.puzzle().pegs().count() <= MOST_MARKED => {
                trip::destinations(self.puzzle(), position, from)
            }
            _ => self.hand.targets(self.puzzle(), position),
        }
    }

    fn draw_hover(&self, scene: &mut Scene, board: &Board) {
        let Some(pointer) = self.pointer.hover else { return };
        let Some(peg) = self.peg_at(pointer) else { return };
        let disk = self.disk_at(pointer).map(|(disk, _)| disk);
        let peg = self.puzzle().pegs().name(peg);
        let note = match (disk, self.puzzle().piece()) {
            (Some(disk), Piece::Disk) => say!("Disk {disk} on {peg}", disk, peg),
            (Some(ball), Piece::Ball) => say!("Ball {ball} on {peg}", ball, peg),
            (None, _) => peg.text(),
        };
        let size = board.viewport.label_size();
        scene.tag(pointer - point(0.0, size * 2.2), &note, size, Role::Ink);
    }
}
