//! Opening the window.

use std::env;
use std::path::Path;

use anyhow::{Result, anyhow};
use mazewing_app::{Disk, Launch, Opening};
use mazewing_core::Maze;
use mazewing_game::{Language, Origin, Run};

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

/// A picture goes to the window unread, since the window can ask where its ends are.
pub fn picture_at(path: &Path) -> Option<Opening> {
    let bytes = path
        .is_file()
        .then(|| input::read_bytes(path).ok())?
        .filter(|bytes| mazewing_files::is_picture(bytes))?;
    Some(Opening::File(path.file_name()?.to_string_lossy().into_owned(), bytes))
}

pub fn opening_of(maze: Option<(Maze, Origin)>, rival: Option<Run>) -> Option<Opening> {
    rival.map(Opening::Run).or(maze.map(|(maze, origin)| Opening::Maze(maze.into(), origin)))
}

pub fn run(opening: Option<Opening>, language: Language) -> Result<()> {
    let disk = Disk {
        read: |path| input::read_bytes(path).map_err(|cause| format!("{cause:#}")),
        write: |path, bytes| {
            output::replace_file(path, |out| Ok(out.write_all(bytes)?))
                .map_err(|cause| format!("{cause:#}"))
        },
        fonts: crate::fonts::having,
        system_dialogs: true,
    };
    let storage = Box::new(Folder::of_this_user());
    mazewing_app::run(Launch { storage, disk, language, opening, on_win: Box::new(report::win) })
        .map_err(|error| {
            anyhow!(
                "{}\nTo play without a window: mazewing play --terminal",
                tidied(&error.to_string())
            )
        })
}

/// The windowing libraries put places in their source, and dumps of their settings, between the
/// colons of a cause.
fn tidied(message: &str) -> String {
    let (cause, advice) = message.split_once('\n').unwrap_or((message, ""));
    let parts = cause.split(": ").take_while(|part| !part.contains('{'));
    let told: Vec<&str> =
        parts.filter(|part| !part.contains(".rs:") && !part.starts_with("winit")).collect();
    [told.join(": "), advice.into()].join("\n").trim_end().into()
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_cause_is_told_without_the_libraries_insides() {
        let placed = "no window: winit EventLoopError: os error at /src/mod.rs:788: Failed to load xlib\nInstall: this";
        assert_eq!(super::tidied(placed), "no window: Failed to load xlib\nInstall: this");
        assert_eq!(
            super::tidied("no window: no configs: Template { bits: 8 }"),
            "no window: no configs"
        );
    }
}
