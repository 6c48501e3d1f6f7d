//! What can fill a blank in a sentence.

use super::{Label, brief, fill, grouped};
use num_bigint::BigUint;
use num_traits::ToPrimitive;

pub trait Blank {
    fn text(&self) -> String;

    /// For a number, what chooses between the singular and the plural.
    fn amount(&self) -> Option<u64> {
        None
    }
}

impl<T: Blank + ?Sized> Blank for &T {
    fn text(&self) -> String {
        T::text(self)
    }

    fn amount(&self) -> Option<u64> {
        T::amount(self)
    }
}

impl Blank for str {
    fn text(&self) -> String {
        self.to_owned()
    }
}

impl Blank for String {
    fn text(&self) -> String {
        self.clone()
    }
}

impl Blank for char {
    fn text(&self) -> String {
        String::from(*self)
    }
}

impl Blank for Label {
    fn text(&self) -> String {
        fill(&[self.0], "", &[])
    }
}

impl Blank for BigUint {
    fn text(&self) -> String {
        brief(self)
    }

    fn amount(&self) -> Option<u64> {
        self.to_u64()
    }
}

macro_rules! whole_numbers_are_blanks {
    ($($number:ty),+) => {$(
        impl Blank for $number {
            fn text(&self) -> String {
                grouped(self)
            }

            fn amount(&self) -> Option<u64> {
                self.to_u64()
            }
        }
    )+};
}

whole_numbers_are_blanks!(u32, u64, usize);
