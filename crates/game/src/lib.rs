//! Rules, hints, levels, records and saves. This crate is internal to Mazewing and may change in any release.

pub mod daily;
pub mod journey;
mod origin;

pub use origin::Origin;
