//! The cost of a route, in whole numbers, so that two routes compare exactly on every platform.

/// A length, in which one straight move is [`STRAIGHT`].
pub(crate) type Cost = u64;

pub(crate) const STRAIGHT: Cost = 470_832;
/// Divided by [`STRAIGHT`], this is √2 to eleven places.
pub(crate) const DIAGONAL: Cost = 665_857;

/// A cost as people count it, with 1 for a straight move.
pub(crate) fn in_moves(cost: Cost) -> f64 {
    cost as f64 / STRAIGHT as f64
}
