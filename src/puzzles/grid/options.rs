//! The grid's options: how they are read, written and edited.

use super::Grid;
use crate::{
    messages::{label, say},
    model::Disk,
    options::{OptionError, Options, Spec, Values},
    puzzles::{Kind, form::Form},
};
use std::rc::Rc;
use strum::{IntoStaticStr, VariantArray, VariantNames};

pub const MOST_DISKS: u32 = 1_000_000;
pub const LONGEST_SIDE: u32 = 1000;
const SIDE: Values = Values::Number { min: 2, max: LONGEST_SIDE };
pub const DISKS: Spec =
    Spec::new("disks", label!("Disks"), Values::Number { min: 1, max: MOST_DISKS }, "5");
pub const SIZE: Spec = Spec::new("size", label!("Board size"), SIDE, "3");
const ROWS: Spec = Spec::new("rows", label!("Rows"), SIDE, SIZE.default);
const COLS: Spec = Spec::new("cols", label!("Columns"), SIDE, SIZE.default);
const ORDER: Spec = Spec::new(
    "order",
    label!("Order"),
    Values::Choice(<Order as VariantNames>::VARIANTS),
    "single",
)
.in_menu(&[label!("One at a time"), label!("In a convoy")]);

/// Its options are `disks`, `size` (or `rows` and `cols`) and `order`.
pub const KIND: Kind = Kind {
    name: "grid",
    options: &[DISKS, SIZE, ROWS, COLS, ORDER],
    build: |options| Ok(Rc::new(read(options)?)),
    form: Form {
        title: label!("Grid"),
        main_options: 2,
        examples: &[
            (label!("A full 4 × 4"), "disks=10&size=4"),
            (label!("One disk too many"), "disks=6&size=3"),
            (label!("Careless parking"), "disks=5&size=3&why=8"),
            (label!("A corridor"), "disks=13&rows=2&cols=13"),
            (label!("A convoy of 1,100"), "disks=1100&size=40&order=convoy"),
        ],
        implied,
        replaced_by,
        reconcile,
    },
    #[cfg(feature = "toolkit")]
    contest: super::contest::CONTEST,
};

/// Whether disks travel one at a time or overlap their trips.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Order {
    Single,
    Convoy,
}

impl Grid {
    /// So many disks on `rows` × `cols` pegs. It may be impossible, but must be within the limits.
    pub fn new(disks: Disk, rows: u32, cols: u32) -> Result<Self, OptionError> {
        read(&write(Self { disks, rows, cols, order: Order::Single }))
    }

    /// The options of so many disks on a board that is named as in a challenge: `3x3`.
    pub(crate) fn on_board(board: &str, disks: Disk) -> Option<Options> {
        let (rows, cols) = board.split_once('x')?;
        Self::new(disks, rows.parse().ok()?, cols.parse().ok()?).ok().map(write)
    }

    /// The same puzzle, solved in another order.
    pub fn in_order(self, order: Order) -> Self {
        Self { order, ..self }
    }
}

fn has_sides(options: &Options) -> bool {
    options.get(ROWS.name).or(options.get(COLS.name)).is_some()
}

fn read(options: &Options) -> Result<Grid, OptionError> {
    if has_sides(options) && options.get(SIZE.name).is_some() {
        return Err(OptionError::new(
            SIZE.name,
            say!("size cannot be combined with rows or cols."),
        ));
    }
    let (rows, cols) = if has_sides(options) { (&ROWS, &COLS) } else { (&SIZE, &SIZE) };
    Ok(Grid {
        disks: options.number(&DISKS)?,
        rows: options.number(rows)?,
        cols: options.number(cols)?,
        order: options.variant(&ORDER)?,
    })
}

pub fn write(Grid { disks, rows, cols, order }: Grid) -> Options {
    let options = KIND.named().with(DISKS.name, disks);
    let options = if rows == cols {
        options.with(SIZE.name, rows)
    } else {
        options.with(ROWS.name, rows).with(COLS.name, cols)
    };
    match order {
        Order::Single => options,
        Order::Convoy => options.with(ORDER.name, <&str>::from(order)),
    }
}

fn implied(options: &Options, option: &str) -> Option<String> {
    let is_side = [ROWS.name, COLS.name].contains(&option);
    is_side.then(|| options.text(&SIZE).to_owned())
}

fn replaced_by(options: &Options, option: &str) -> &'static [Spec] {
    if option == SIZE.name && has_sides(options) { &[ROWS, COLS] } else { &[] }
}

fn reconcile(options: &mut Options, edited: &str) {
    let sides = [ROWS.name, COLS.name];
    if edited == SIZE.name {
        for side in sides {
            options.remove(side);
        }
    } else if sides.contains(&edited) {
        let size = options.text(&SIZE).to_owned();
        options.remove(SIZE.name);
        for side in sides {
            if options.get(side).is_none() {
                options.add(side, &size);
            }
        }
    }
}
