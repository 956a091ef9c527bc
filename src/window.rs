//! Opening the window.

use std::path::Path;
use std::{env, process};

use anyhow::Result;
use mazewing_app::{Disk, Host, Launch, Opening, WindowError};

use crate::storage::Folder;
use crate::{input, output, report, system};

fn is_set(name: &str) -> bool {
    env::var_os(name).is_some_and(|value| !value.is_empty())
}

fn is_wayland() -> bool {
    !cfg!(any(windows, target_os = "macos"))
        && (is_set("WAYLAND_DISPLAY") || is_set("WAYLAND_SOCKET"))
}

/// Whether a window would be seen by the one who asked for it.
pub fn has_display() -> bool {
    if cfg!(any(windows, target_os = "macos")) {
        !is_set("SSH_CONNECTION")
    } else {
        is_set("DISPLAY") || is_wayland()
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

pub fn run(opening: Option<Opening>) -> Result<()> {
    #[cfg(windows)]
    if crate::console::restart_without() {
        return Ok(());
    }
    let disk = Disk {
        read: |path| input::read_bytes(path).map_err(|cause| format!("{cause:#}")),
        write: |path, bytes| {
            output::replace_file(path, |out| Ok(out.write_all(bytes)?))
                .map_err(|cause| format!("{cause:#}"))
        },
        fonts: crate::fonts::having,
    };
    let storage = Box::new(Folder::of_this_user());
    let host = Host {
        disk,
        system: system::SYSTEM,
        language: system::language(),
        site: env::var("MAZEWING_SITE").ok().filter(|site| !site.is_empty()),
        start_bot: Some(crate::bot_process::watched::start),
        takes_drops: !is_wayland(),
        on_win: Box::new(report::win),
    };
    mazewing_app::run(Launch { storage, host, opening }, give_up);
    Ok(())
}

fn give_up(error: WindowError) -> ! {
    let cause = tidied(&error.to_string());
    report::say(format_args!("error: {cause}\nTo play without a window: mazewing play --terminal"));
    process::exit(crate::FAILED.into())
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
