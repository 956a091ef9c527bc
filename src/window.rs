//! Opening the window.

use std::env;

use anyhow::{Result, anyhow};
use mazewing_app::{Disk, Launch};
use mazewing_core::Maze;
use mazewing_game::{Language, Origin};

use crate::storage::Folder;
use crate::{input, output, report};

/// Whether a window would be seen by the one who asked for it.
pub fn has_display() -> bool {
    let is_set = |name: &str| env::var_os(name).is_some_and(|value| !value.is_empty());
    if cfg!(any(windows, target_os = "macos")) {
        !is_set("SSH_CONNECTION")
    } else {
        ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"].into_iter().any(is_set)
    }
}

pub fn run(maze: Option<(Maze, Origin)>, language: Language) -> Result<()> {
    let disk = Disk {
        read: |path| input::read_bytes(path).map_err(|cause| format!("{cause:#}")),
        write: |path, bytes| {
            output::replace_file(path, |out| Ok(out.write_all(bytes)?)).map_err(|cause| format!("{cause:#}"))
        },
        system_dialogs: true,
    };
    let storage = Box::new(Folder::of_this_user());
    mazewing_app::run(Launch { storage, disk, language, maze, on_win: Box::new(report::win) })
        .map_err(|error| anyhow!("{error}\nTo play without a window: mazewing play --terminal"))
}
