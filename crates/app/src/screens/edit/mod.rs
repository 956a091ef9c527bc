//! The Edit screen.

use std::sync::Arc;

use mazewing_core::Maze;

use crate::shell::Shell;

pub fn open(_: &mut Shell) {}

pub fn open_maze(_: &mut Shell, _: Arc<Maze>) {}
