//! The one exact integer type for counts and steps.

use num_traits::ToPrimitive;

/// A number of moves, or a step. Exact at any size.
pub type Count = num_bigint::BigUint;

/// `part / whole`, for parts no larger than the whole; 0 when the whole is 0.
pub fn share(part: &Count, whole: &Count) -> f32 {
    const SCALE: u32 = 1 << 24;
    if *whole == Count::ZERO {
        return 0.0;
    }
    small(&(part * SCALE / whole)) as f32 / SCALE as f32
}

/// For numbers known to be small. Saturates.
pub fn small(number: &Count) -> u64 {
    number.to_u64().unwrap_or(u64::MAX)
}
