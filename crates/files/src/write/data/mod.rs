//! The formats that are text or data, as against drawings.

pub(crate) mod blocks;
pub(crate) mod graphml;
pub(crate) mod thin;
pub(crate) mod tiled;
pub(crate) mod trail;
