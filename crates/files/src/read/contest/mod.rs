//! The formats of contests and benchmarks.

pub(crate) mod cell_list;
pub(crate) mod micromouse;
pub(crate) mod movingai;
pub(crate) mod scenarios;
