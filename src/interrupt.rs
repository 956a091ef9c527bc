//! Cleaning up when the program is ended by a signal, such as Ctrl-C or a closed terminal, or by a
//! panic, which in a release build runs no destructors.

use std::panic;
use std::sync::{Mutex, PoisonError};

static CLEANUPS: Mutex<Vec<fn()>> = Mutex::new(Vec::new());

/// From now on, whatever ends the program first runs `cleanup`.
pub fn before_dying(cleanup: fn()) {
    let mut cleanups = CLEANUPS.lock().unwrap_or_else(PoisonError::into_inner);
    cleanups.push(cleanup);
    #[cfg(unix)]
    if cleanups.len() == 1 {
        signals::watch();
    }
    if cfg!(panic = "abort") {
        let usual_hook = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            usual_hook(panic);
            cleanup();
        }));
    }
}

#[cfg(unix)]
mod signals {
    use std::ffi::c_int;
    use std::io::{self, IsTerminal};
    use std::{fs, thread};

    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXCPU, SIGXFSZ};
    use signal_hook::iterator::Signals;

    /// The last two are sent when the limits of `ulimit -t` and `ulimit -f` are passed.
    const FATAL: [c_int; 6] = [SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXCPU, SIGXFSZ];

    pub fn watch() {
        let fatal = FATAL.into_iter().filter(|&signal| !is_ignored(signal));
        // If this fails, the work can go on all the same.
        let Ok(mut signals) = Signals::new(fatal) else { return };
        thread::spawn(move || {
            let Some(signal) = signals.forever().next() else { return };
            for cleanup in
                super::CLEANUPS.lock().unwrap_or_else(super::PoisonError::into_inner).iter()
            {
                cleanup();
            }
            let _ = signal_hook::low_level::emulate_default_handler(signal);
        });
    }

    /// Whether whoever started the program told it to ignore a signal, as `nohup` does. A handler
    /// would undo that.
    fn is_ignored(signal: c_int) -> bool {
        match ignored_set() {
            Some(set) => set & (1 << (signal - 1)) != 0,
            // Only Linux lists them, but `nohup` always takes standard error off the terminal.
            None => signal == SIGHUP && !io::stderr().is_terminal(),
        }
    }

    fn ignored_set() -> Option<u128> {
        let status = fs::read_to_string("/proc/self/status").ok()?;
        let digits = status.lines().find_map(|line| line.strip_prefix("SigIgn:"))?;
        u128::from_str_radix(digits.trim(), 16).ok()
    }
}
