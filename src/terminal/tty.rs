//! Taking the terminal over, and giving it back whatever happens.

use std::io::{self, IsTerminal, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::{env, panic};

use crossterm::cursor::{Hide, Show};
use crossterm::event::{DisableFocusChange, EnableFocusChange};
use crossterm::execute;
use crossterm::style::{Attribute, SetAttribute};
use crossterm::terminal::{
    self, DisableLineWrap, EnableLineWrap, EnterAlternateScreen, LeaveAlternateScreen,
};

use super::frame::Size;

const USUAL_SIZE: Size = Size { rows: 24, cols: 80 };
/// More than any display shows; a terminal may claim 65,535 each way.
const LARGEST_SIDE: u16 = 2000;

static IS_TAKEN: AtomicBool = AtomicBool::new(false);

/// The stream that the game is drawn on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OutputStream {
    Stdout,
    /// This leaves standard output to a script that waits for the win.
    Stderr,
}

impl OutputStream {
    /// Whether there is a terminal here that can be drawn on, and a keyboard.
    pub fn is_usable(self) -> bool {
        let is_terminal = if self == Self::Stdout {
            io::stdout().is_terminal()
        } else {
            io::stderr().is_terminal()
        };
        // With a maze on standard input, keys come from the controlling terminal.
        let keyboard = if cfg!(windows) { "CONIN$" } else { "/dev/tty" };
        is_terminal
            && env::var_os("TERM").is_none_or(|name| name != "dumb")
            && (io::stdin().is_terminal() || std::fs::File::open(keyboard).is_ok())
    }

    fn writer(self) -> Box<dyn Write> {
        if self == Self::Stdout { Box::new(io::stdout()) } else { Box::new(io::stderr()) }
    }

    fn take(self) -> io::Result<()> {
        terminal::enable_raw_mode()?;
        IS_TAKEN.store(true, Ordering::SeqCst);
        execute!(self.writer(), EnterAlternateScreen, DisableLineWrap, Hide, EnableFocusChange)
    }

    /// A terminal that refuses any of this has gone, and needs nothing.
    fn give_back(self) {
        if IS_TAKEN.swap(false, Ordering::SeqCst) {
            let plain = SetAttribute(Attribute::Reset);
            let _ = execute!(
                self.writer(),
                DisableFocusChange,
                plain,
                EnableLineWrap,
                LeaveAlternateScreen,
                Show
            );
            discard_unread_keys();
            let _ = terminal::disable_raw_mode();
        }
    }
}

#[cfg(unix)]
fn discard_unread_keys() {
    use rustix::termios::{QueueSelector, tcflush};
    let _ = tcflush(io::stdin(), QueueSelector::IFlush).map_err(io::Error::from).or_else(|_| {
        let keyboard = std::fs::File::open("/dev/tty")?;
        io::Result::Ok(tcflush(keyboard, QueueSelector::IFlush)?)
    });
}

/// The thread that reads keys has emptied the console's queue already.
#[cfg(not(unix))]
fn discard_unread_keys() {}

/// The terminal, for as long as the game has it.
pub struct Tty(OutputStream);

impl Tty {
    pub fn take(stream: OutputStream) -> io::Result<Self> {
        // The message of a panic must not go to the game's screen.
        let usual_hook = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            stream.give_back();
            usual_hook(panic);
        }));
        let tty = Self(stream);
        stream.take()?;
        Ok(tty)
    }

    /// A serial line reports no size.
    pub fn size(&self) -> Size {
        let reported = terminal::size().ok().filter(|&(cols, rows)| cols > 0 && rows > 0);
        let side = |length: u16| i32::from(length.min(LARGEST_SIDE));
        reported.map_or(USUAL_SIZE, |(cols, rows)| Size { rows: side(rows), cols: side(cols) })
    }

    pub fn write(&self, bytes: &[u8]) -> io::Result<()> {
        let mut out = self.0.writer();
        out.write_all(bytes).and_then(|()| out.flush())
    }

    /// Hands the terminal to the shell, and returns when the shell hands it back.
    pub fn suspend(&self) -> io::Result<()> {
        self.0.give_back();
        #[cfg(unix)]
        signal_hook::low_level::raise(signal_hook::consts::SIGTSTP)?;
        self.0.take()
    }
}

impl Drop for Tty {
    fn drop(&mut self) {
        self.0.give_back();
    }
}

#[cfg(all(test, unix))]
mod tests {
    use std::io::Read;
    use std::num::NonZeroU16;

    use rustix::termios::{LocalModes, tcgetattr};

    use super::*;

    const IS_THE_CHILD: &str = "MAZEWING_TEST_PANIC";

    /// The game has no panic to order, so this test runs itself again in a pseudo-terminal, and
    /// panics there.
    #[test]
    fn a_panic_gives_the_terminal_back_and_its_message_stays_in_sight() {
        if env::var_os(IS_THE_CHILD).is_some() {
            let tty = Tty::take(OutputStream::Stdout).unwrap();
            tty.write(b"a hedge").unwrap();
            panic!("the wings fell off");
        }
        let (mut pty, pts) = pty_process::blocking::open().unwrap();
        let command = pty_process::blocking::Command::new(env::current_exe().unwrap());
        let command =
            command.args(["a_panic_gives_the_terminal_back", "--nocapture"]).env(IS_THE_CHILD, "1");
        let mut child = command.env("RUST_BACKTRACE", "0").spawn(pts).unwrap();
        let mut output = Vec::new();
        // Linux ends a pseudo-terminal's output with an error.
        let _ = pty.read_to_end(&mut output);
        assert!(!child.wait().unwrap().success());

        let side = NonZeroU16::new(200).unwrap();
        let mut terminal = vt100::Parser::new(side, side, 0);
        terminal.process(&output);
        let screen = terminal.screen();
        assert!(String::from_utf8_lossy(&output).contains("a hedge"));
        assert!(!screen.alternate_screen() && !screen.hide_cursor());
        assert!(
            screen.contents().contains("the wings fell off")
                && !screen.contents().contains("a hedge")
        );
        assert!(
            tcgetattr(&pty).unwrap().local_modes.contains(LocalModes::ECHO | LocalModes::ICANON)
        );
    }
}
