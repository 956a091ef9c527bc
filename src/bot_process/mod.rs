//! Running a user's program as a bot, within limits, and leaving nothing of it behind.
//!
//! One thread talks with the program and another keeps the end of its log. Either may block for as
//! long as the program likes, so the caller's own thread does nothing but keep the time.

#[cfg(feature = "gui")]
pub mod watched;

use std::ffi::OsString;
use std::io::{self, BufRead, BufReader, BufWriter, Read, Write};
use std::ops::ControlFlow;
use std::process::{self, Child, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex, MutexGuard, Once, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use mazewing_core::micromouse::{Command, Reply, Simulator};

use crate::interrupt;

/// A longer line is no command, and each piece of this length counts as a line.
const LONGEST_LINE: u64 = 4096;
const LOG_BYTES_KEPT: usize = 2048;
/// How long the pipes of a killed program get to run dry.
const GRACE: Duration = Duration::from_millis(500);

/// The process groups of the bots that are running.
static RUNNING: Mutex<Vec<u32>> = Mutex::new(Vec::new());

#[derive(Clone, Copy)]
pub struct Limits {
    pub commands: u64,
    /// The runs to the goal after which it is stopped.
    pub runs: u64,
    pub time: Duration,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    Exit(ExitStatus),
    Limit,
    Timeout,
}

/// What a bot has done so far.
#[derive(Clone)]
pub struct Transcript {
    pub simulator: Simulator,
    /// Lines, whether or not they were commands.
    pub commands: u64,
    pub first_unknown_line: Option<String>,
}

impl Transcript {
    fn answer(
        &mut self,
        line: &str,
        command: Option<Command>,
        limits: Limits,
    ) -> ControlFlow<(), Option<Reply>> {
        if self.commands == limits.commands {
            return ControlFlow::Break(());
        }
        self.commands += 1;
        if command.is_none() && !line.trim().is_empty() {
            self.first_unknown_line.get_or_insert_with(|| line.trim().to_owned());
        }
        let reply = command.and_then(|command| self.simulator.execute(&command));
        if self.simulator.score().finished_runs >= limits.runs {
            return ControlFlow::Break(());
        }
        ControlFlow::Continue(reply)
    }
}

pub struct BotRun {
    pub transcript: Transcript,
    pub ending: Ending,
    /// The end of its standard error.
    pub log: String,
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Runs the program `words[0]`, with no shell. With `shows_log`, its standard error is ours.
pub fn run(
    words: &[OsString],
    simulator: Simulator,
    limits: Limits,
    shows_log: bool,
) -> io::Result<BotRun> {
    let deadline = Instant::now() + limits.time;
    let mut bot = Bot::start(words, shows_log)?;
    let transcript =
        Arc::new(Mutex::new(Transcript { simulator, commands: 0, first_unknown_line: None }));
    let (Some(replies), Some(commands)) = (bot.0.stdin.take(), bot.0.stdout.take()) else {
        return Err(io::Error::other("its pipes could not be opened"));
    };
    let shared = Arc::clone(&transcript);
    // The pipes come back, to stay open: closing them would make the bot die noisily before its time.
    let dialogue = in_background(move || {
        let mut commands = BufReader::new(commands);
        let mut replies = BufWriter::new(replies);
        let answer = |line: &str, command| locked(&shared).answer(line, command, limits);
        let is_at_limit = converse(&mut commands, &mut replies, answer);
        (is_at_limit, commands, replies.into_parts().0)
    })?;
    let log = bot.0.stderr.take().map(|log| in_background(move || end_of(log))).transpose()?;

    let ended = dialogue.recv_timeout(limits.time);
    let ending = match &ended {
        Ok((true, ..)) => Ending::Limit,
        Ok((false, ..)) => bot.wait_until(deadline)?.map_or(Ending::Timeout, Ending::Exit),
        // It may have ended, and left behind a process that holds its output open.
        Err(_) => bot.0.try_wait()?.map_or(Ending::Timeout, Ending::Exit),
    };
    let transcript = locked(&transcript).clone();
    drop(bot);
    let log = log.and_then(|log| log.recv_timeout(GRACE).ok()).unwrap_or_default();
    Ok(BotRun { transcript, ending, log })
}

fn in_background<T: Send + 'static>(
    work: impl FnOnce() -> T + Send + 'static,
) -> io::Result<Receiver<T>> {
    let (sender, receiver) = mpsc::channel();
    thread::Builder::new().spawn(move || sender.send(work()).is_ok())?;
    Ok(receiver)
}

/// Passes each line to `answer` until the bot closes its output. Returns true if `answer` breaks
/// first.
fn converse(
    commands: &mut BufReader<impl Read>,
    replies: &mut impl Write,
    mut answer: impl FnMut(&str, Option<Command>) -> ControlFlow<(), Option<Reply>>,
) -> bool {
    let mut line = Vec::new();
    let mut is_mid_line = false;
    loop {
        // A bot that has stopped listening may still have commands on their way.
        if !commands.buffer().contains(&b'\n') {
            let _ = replies.flush();
        }
        line.clear();
        if !matches!(commands.take(LONGEST_LINE).read_until(b'\n', &mut line), Ok(1..)) {
            return false;
        }
        let is_cut = line.len() as u64 == LONGEST_LINE && !line.ends_with(b"\n");
        let text = String::from_utf8_lossy(&line);
        let command = Command::parse(&text).filter(|_| !is_cut && !is_mid_line);
        is_mid_line = is_cut;

        let ControlFlow::Continue(reply) = answer(&text, command) else { return true };
        if let Some(reply) = reply {
            let _ = writeln!(replies, "{reply}");
        }
    }
}

fn end_of(mut log: impl Read) -> String {
    let mut kept = Vec::new();
    let mut chunk = [0; 8192];
    while let Ok(len @ 1..) = log.read(&mut chunk) {
        kept.extend(&chunk[..len]);
        kept.drain(..kept.len().saturating_sub(LOG_BYTES_KEPT));
    }
    String::from_utf8_lossy(&kept).into_owned()
}

/// A running program. Dropping it kills the program and whatever that has started.
struct Bot(Child);

impl Bot {
    fn start(words: &[OsString], shows_log: bool) -> io::Result<Self> {
        static ONCE: Once = Once::new();
        ONCE.call_once(|| interrupt::before_dying(kill_all));
        let mut command = process::Command::new(&words[0]);
        command.args(&words[1..]).stdin(Stdio::piped()).stdout(Stdio::piped());
        command.stderr(if shows_log { Stdio::inherit() } else { Stdio::piped() });
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let mut running = locked(&RUNNING);
        let child = command.spawn()?;
        running.push(child.id());
        Ok(Self(child))
    }

    fn wait_until(&mut self, deadline: Instant) -> io::Result<Option<ExitStatus>> {
        let mut pause = Duration::from_micros(100);
        loop {
            let status = self.0.try_wait()?;
            if status.is_some() || Instant::now() >= deadline {
                return Ok(status);
            }
            thread::sleep(pause);
            pause = (2 * pause).min(Duration::from_millis(20));
        }
    }
}

impl Drop for Bot {
    fn drop(&mut self) {
        kill_group(self.0.id());
        locked(&RUNNING).retain(|&id| id != self.0.id());
        // Both fail only if it is gone already.
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// A bot has a process group of its own, so Ctrl-C does not reach it.
fn kill_all() {
    let running = locked(&RUNNING);
    running.iter().copied().for_each(kill_group);
    // The lock is never released, so that no other bot starts meanwhile.
    std::mem::forget(running);
}

#[cfg(unix)]
fn kill_group(leader: u32) {
    use rustix::process::{Pid, Signal, kill_process_group};
    if let Some(group) = Pid::from_raw(leader.cast_signed()) {
        let _ = kill_process_group(group, Signal::KILL);
    }
}

/// Elsewhere there are no process groups, and only the program itself is killed.
#[cfg(not(unix))]
fn kill_group(_: u32) {}
