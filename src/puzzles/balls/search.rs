//! Whether the most balls can still be placed.

use super::Balls;
use crate::{Position, outlook::Outlook};

pub fn outlook(_balls: Balls, _position: &Position) -> Outlook {
    Outlook::Unknown
}
