//! Windows opens a console for a program that can print, even when it is started by a double click.

use std::os::windows::process::CommandExt;
use std::process::{Command, Stdio};
use std::{env, process};

use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};

const DETACHED_PROCESS: u32 = 0x8;

fn is_started_by_explorer() -> Option<bool> {
    let mut system = System::new();
    system.refresh_processes_specifics(
        ProcessesToUpdate::All,
        false,
        ProcessRefreshKind::nothing(),
    );
    let parent = system.process(Pid::from_u32(process::id()))?.parent()?;
    Some(system.process(parent)?.name().eq_ignore_ascii_case("explorer.exe"))
}

/// After a double click, starts the program again with no console. True if it did, so that this
/// process can end and take the console with it.
pub fn restart_without() -> bool {
    let restart = || {
        let mut command = Command::new(env::current_exe()?);
        command.args(env::args_os().skip(1)).creation_flags(DETACHED_PROCESS);
        command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null()).spawn()
    };
    is_started_by_explorer() == Some(true) && restart().is_ok()
}
