//! A terminal to run the program in.

use std::fs::{self, File};
use std::io::{Read, Write};
use std::num::NonZeroU16;
use std::os::fd::AsFd;
use std::path::{Path, PathBuf};
use std::process::{Child, ExitStatus};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use pty_process::Size;
use pty_process::blocking::{Command, Pty};
use rustix::process::{Pid, Signal, kill_process};
use rustix::termios::{LocalModes, tcgetattr};
use tempfile::TempDir;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_mazewing");
/// Only a test that has failed waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

/// A folder to work in, which holds `small.txt` and the player's own folder.
pub struct Home(TempDir);

impl Home {
    pub fn new() -> Self {
        let home = Self(TempDir::new().unwrap());
        home.write("small.txt", crate::SMALL);
        home
    }

    pub fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, content: &str) {
        fs::write(self.path(name), content).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// With no display and no colour, and in ASCII, so that a maze can be read from the screen as
    /// text.
    pub fn command(&self, program: impl AsRef<Path>) -> Command {
        let command = Command::new(program.as_ref()).env_clear().current_dir(self.0.path());
        let command = command.env("MAZEWING_HOME", self.path("player")).env("MAZEWING", PROGRAM);
        let command = command.env("PATH", std::env::var_os("PATH").unwrap_or_default());
        command.envs([("TERM", "xterm-256color"), ("LANG", "C"), ("NO_COLOR", "1")])
    }

    pub fn mazewing(&self, words: &str) -> Command {
        self.command(PROGRAM).args(words.split_whitespace())
    }

    /// A line for the shell, in which `$MAZEWING` is the program.
    pub fn shell(&self, line: &str) -> Command {
        self.command("sh").args(["-c", line])
    }

    /// The program, once it shows a game.
    pub fn play(&self, maze: &str) -> Terminal {
        let mut terminal = Terminal::run(self.mazewing(&format!("play {maze}")));
        terminal.until("a game", |terminal| {
            ["? Help", "Resumed at"].iter().any(|it| terminal.text().contains(it))
        });
        terminal
    }

    /// The program, once it shows its menu.
    pub fn menu(&self) -> Terminal {
        let mut terminal = Terminal::run(self.mazewing(""));
        terminal.sees("Q Quit");
        terminal
    }

    /// The standard output of a command that needs no terminal.
    pub fn output(&self, words: &str) -> String {
        let mut command = std::process::Command::new(PROGRAM);
        let output =
            command.args(words.split_whitespace()).current_dir(self.0.path()).output().unwrap();
        assert!(output.status.success(), "{words}: {}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap()
    }
}

pub struct Terminal {
    pty: Pty,
    child: Child,
    chunks: Receiver<Vec<u8>>,
    emulator: vt100::Parser,
    /// All that the program has written.
    pub bytes: Vec<u8>,
}

fn side(length: u16) -> NonZeroU16 {
    NonZeroU16::new(length).unwrap()
}

impl Terminal {
    pub fn run(command: Command) -> Self {
        Self::of_size(command, 30, 100)
    }

    pub fn of_size(command: Command, rows: u16, cols: u16) -> Self {
        let (pty, pts) = pty_process::blocking::open().unwrap();
        pty.resize(Size::new(rows, cols)).unwrap();
        let child = command.spawn(pts).unwrap();
        let mut output = File::from(pty.as_fd().try_clone_to_owned().unwrap());
        let (sender, chunks) = mpsc::channel();
        thread::spawn(move || {
            let mut buffer = [0; 1 << 14];
            while let Ok(count @ 1..) = output.read(&mut buffer) {
                drop(sender.send(buffer[..count].to_vec()));
            }
        });
        Self {
            pty,
            child,
            chunks,
            emulator: vt100::Parser::new(side(rows), side(cols), 0),
            bytes: Vec::new(),
        }
    }

    pub fn press(&mut self, keys: &str) -> &mut Self {
        self.pty.write_all(keys.as_bytes()).unwrap();
        self
    }

    pub fn resize(&mut self, rows: u16, cols: u16) -> &mut Self {
        self.emulator.set_size(side(rows), side(cols));
        self.pty.resize(Size::new(rows, cols)).unwrap();
        self
    }

    pub fn signal(&mut self, signal: Signal) -> &mut Self {
        kill_process(Pid::from_child(&self.child), signal).unwrap();
        self
    }

    pub fn screen(&self) -> &vt100::Screen {
        self.emulator.screen()
    }

    pub fn text(&self) -> String {
        self.screen().contents()
    }

    /// False once the program has ended.
    fn take_output(&mut self, deadline: Instant, awaited: &str) -> bool {
        match self.chunks.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
            Ok(chunk) => {
                self.emulator.process(&chunk);
                self.bytes.extend(chunk);
                true
            }
            Err(mpsc::RecvTimeoutError::Disconnected) => false,
            Err(mpsc::RecvTimeoutError::Timeout) => {
                panic!("waited in vain for {awaited}:\n{}", self.text())
            }
        }
    }

    /// A game's screen is judged only between frames.
    fn is_whole(&self) -> bool {
        !self.screen().alternate_screen() || self.bytes.ends_with(b"\x1b[?2026l")
    }

    #[track_caller]
    pub fn until(&mut self, awaited: &str, holds: impl Fn(&Self) -> bool) -> &mut Self {
        let deadline = Instant::now() + PATIENCE;
        while !(self.is_whole() && holds(self)) {
            assert!(
                self.take_output(deadline, awaited),
                "the program ended before {awaited}:\n{}",
                self.text()
            );
        }
        self
    }

    #[track_caller]
    pub fn sees(&mut self, text: &str) -> &mut Self {
        self.until(text, |terminal| terminal.text().contains(text))
    }

    #[track_caller]
    pub fn sees_no(&mut self, text: &str) -> &mut Self {
        self.until(&format!("the end of {text}"), |terminal| !terminal.text().contains(text))
    }

    /// Presses a key and waits for more output. False if the program has ended instead.
    pub fn answers(&mut self, key: &str) -> bool {
        self.pty.write_all(key.as_bytes()).is_ok()
            && self.take_output(Instant::now() + PATIENCE, "an answer")
    }

    pub fn ends(&mut self) -> ExitStatus {
        let deadline = Instant::now() + PATIENCE;
        while self.take_output(deadline, "the end") {}
        self.child.wait().unwrap()
    }

    #[track_caller]
    pub fn assert_restored(&self) {
        assert!(
            !self.screen().alternate_screen() && !self.screen().hide_cursor(),
            "{}",
            self.text()
        );
        let usual = LocalModes::ECHO | LocalModes::ICANON | LocalModes::ISIG;
        assert!(tcgetattr(&self.pty).unwrap().local_modes.contains(usual));
        let output = String::from_utf8_lossy(&self.bytes);
        for (change, undoing) in [("\x1b[?1004h", "\x1b[?1004l"), ("\x1b[?7l", "\x1b[?7h")] {
            assert!(output.rfind(change) <= output.rfind(undoing), "{change:?} is still in force");
        }
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
