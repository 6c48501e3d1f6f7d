//! The grid's theorem: all routes are equally long, the diagonals limit the disks, and the limit
//! is reached.

use super::{BLOCKED, Grid, Order, START, Schedule, overlays, plot};
use crate::{
    messages::{say, then},
    model::{Count, Disk, Move, Moves, OneByOne, Peg, Position, Solution, count::small},
    puzzles::ProofStep,
};
use std::rc::Rc;

/// The step that shows the plot.
pub const PLOT: u32 = 10;

/// Five disks on 3 × 3, each trip as a disk and the pegs that it visits. Disks 1 and 2 swap places.
const CARELESS_TRIPS: [(Disk, &[Peg]); 7] = [
    (1, &[0, 1, 4, 7]),
    (2, &[0, 3, 6]),
    (3, &[0, 3]),
    (4, &[0, 1, 4]),
    (5, &[0, 1, 2, 5, 8]),
    (4, &[4, 5, 8]),
    (3, &[3, 4, 5, 8]),
];

type Start = fn(Grid) -> Position;

/// Unlike a `Listed` it keeps no position, so listing the proof of a million pegs costs nothing.
struct Example {
    grid: Grid,
    start: Start,
    moves: Vec<Move>,
}

impl Solution for Example {
    fn count(&self) -> Count {
        self.moves.len().into()
    }

    fn position(&self, step: &Count) -> Position {
        let mut position = (self.start)(self.grid);
        self.moves[..small(step) as usize].iter().for_each(|&next| position.apply(next));
        position
    }

    fn moves_after(&self, step: &Count) -> Box<dyn Moves + '_> {
        Box::new(OneByOne(self.moves[small(step) as usize..].iter().copied()))
    }
}

fn step(sentence: String, grid: Grid, moves: Rc<dyn Solution>, span: [u64; 2]) -> ProofStep {
    ProofStep::new(sentence, Rc::new(grid), moves, span.map(Into::into))
}

fn scheduled(sentence: String, grid: Grid, span: [u64; 2]) -> ProofStep {
    step(sentence, grid, Rc::new(Schedule(grid)), span)
}

fn example(sentence: String, grid: Grid, start: Start, trips: &[(Disk, &[Peg])]) -> ProofStep {
    let mut moves = Vec::new();
    for &(disk, pegs) in trips {
        for pair in pegs.windows(2) {
            moves.push(Move { disk, from: Some(pair[0]), to: pair[1] });
        }
    }
    let span = [0, moves.len() as u64];
    step(sentence, grid, Rc::new(Example { grid, start, moves }), span)
}

fn only_the_largest(grid: Grid) -> Position {
    let mut position = Position::empty(grid.goal() + 1, grid.disks);
    position.push(START, grid.disks);
    position
}

fn without_lane(mut step: ProofStep) -> ProofStep {
    step.shows_answer = false;
    step
}

pub fn steps(proved: Grid) -> Vec<ProofStep> {
    let grid = Grid { order: Order::Single, ..proved };
    let with = |disks| Grid { disks, ..grid };
    let (down, across, distance) = (grid.rows - 1, grid.cols - 1, grid.distance());
    let capacity = grid.capacity();
    let (full, overfull) = (with(capacity), with(grid.disks.max(capacity + 1)));
    let [sets_out, arrives] = full.crossing();
    let jam = |sentence| {
        example(sentence, overfull, Grid::with_full_parking, &[(capacity, &[START, BLOCKED])])
    };
    let tower: Start = |grid| grid.after_trips(0);
    let at_start = |sentence| example(sentence, grid, tower, &[]);
    let alone = |sentence, route: fn(Grid, u32) -> Peg| {
        let pegs: Vec<Peg> = (0..distance + 1).map(|moves| route(grid, moves)).collect();
        without_lane(example(sentence, full, only_the_largest, &[(capacity, &pegs)]))
    };

    let rules = say!(
        "**The rules.** Take the tower from the top left peg to the bottom right one. A move takes a \
         top disk one peg right or down. Only those two corners hold more than one disk, and never a \
         larger on a smaller."
    );
    let routes = say!(
        "**All routes are equally long.** Whichever way a disk goes, it makes {down} + {across} = \
         {distance} moves, down and right. So all solutions have the same length, and the only \
         question is whether there is one.",
        down,
        across,
        distance,
    );
    let catching_up = say!(
        "**The largest catches up with each disk.** It leaves last and must be home first, and every \
         move leads to the next diagonal. So however a smaller disk dodges, at some time the largest \
         steps onto the diagonal where that disk stands."
    );
    let sparing = say!(
        "**Each diagonal spares one peg.** The largest takes one peg there itself, and can catch up \
         with one disk on each of the others."
    );
    let limit = say!(
        "Between the corners lie {pegs} pegs on {diagonals} diagonal. That leaves {down} × {across}, \
         so at most {capacity} disks get across."
            | "Between the corners lie {pegs} pegs on {diagonals} diagonals. That leaves {down} × {across}, \
         so at most {capacity} disks get across.",
        diagonals = distance - 1,
        pegs = grid.goal() - 1,
        down,
        across,
        capacity,
    );
    let parking = say!(
        "**Park.** {capacity} disks do get across, and fewer in the same way. Keep the top row and the \
         right column free. Park all but the largest from the bottom row up, left to right: going \
         right and then down, each finds its way empty.",
        capacity,
    );
    let crossing =
        say!("**Cross.** Disk {capacity}, the largest, takes the free lane to the goal.", capacity);
    let gathering = say!(
        "**Gather.** The others follow, largest first, going right and then down. Any disk that was \
         parked in the way was larger, so it has left."
    );
    let order = say!(
        "**The order of parking matters.** On 3 × 3 there is room for 5 disks, but here disks 1 and 2 \
         have swapped places. Disk 2 must be home first, but disk 1 is in its way and can only \
         go home."
    );
    let too_many = say!(
        "**Too many disks.** With {disks} disks the parking is full before disk {capacity} leaves. \
         That one blocks the lane, and the diagonals show that no other plan does better.",
        disks = overfull.disks,
        capacity,
    );
    let region = say!(
        "**Which puzzles can be solved.** Those in the shaded region. The dot is this one; in the player, a click opens another."
    );
    vec![
        without_lane(at_start(rules)),
        match grid.is_solvable() {
            true => scheduled(theorem(grid), grid, [0, grid.all_moves()]),
            false => jam(theorem(grid)),
        },
        alone(routes, overlays::stairs).marked(move |scene, lattice, progress| {
            overlays::routes(grid, scene, lattice, progress)
        }),
        without_lane(scheduled(catching_up, with(2), [0, (2 * down).into()])).marked(
            move |scene, lattice, progress| overlays::meeting(grid, scene, lattice, progress),
        ),
        alone(then(&sparing, &limit), overlays::lane).marked(move |scene, lattice, progress| {
            overlays::spared(grid, scene, lattice, progress)
        }),
        scheduled(parking, full, [0, sets_out]),
        scheduled(crossing, full, [sets_out, arrives]).marked(move |scene, lattice, progress| {
            overlays::crossing(grid, scene, lattice, progress)
        }),
        scheduled(gathering, full, [arrives, full.all_moves()]),
        example(order, Grid { disks: 5, rows: 3, cols: 3, ..grid }, tower, &CARELESS_TRIPS)
            .marked(overlays::stuck),
        jam(too_many),
        at_start(region).marked(move |scene, _, _| *scene = plot::draw(proved, scene.size)),
    ]
}

fn theorem(grid: Grid) -> String {
    let general = if grid.rows == grid.cols {
        say!(
            "**The result.** On an n × n board, d disks take 2d(n − 1) moves if d ≤ (n − 1)² + 1. \
             Otherwise it is impossible."
        )
    } else {
        say!(
            "**The result.** On an R × C board, d disks take d(R + C − 2) moves if \
             d ≤ (R − 1)(C − 1) + 1. Otherwise it is impossible."
        )
    };
    let (disks, down, across) = (grid.disks, grid.rows - 1, grid.cols - 1);
    let here = if grid.is_solvable() {
        say!(
            "Here {disks} ≤ {down} × {across} + 1, so it takes {disks} × {distance} = {count} moves.",
            disks,
            down,
            across,
            distance = grid.distance(),
            count = grid.all_moves(),
        )
    } else {
        say!("Here {disks} > {down} × {across} + 1, so it is impossible.", disks, down, across)
    };
    then(&general, &here)
}
