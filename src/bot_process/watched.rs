//! A bot whose lines go to the window, which keeps the time and the limits.

use std::ffi::OsString;
use std::io::{self, BufRead, BufReader, BufWriter, Read};
use std::process::ExitStatus;

use mazewing_app::{BotLink, BotProcess};

use super::{Bot, LONGEST_LINE, converse, in_background};

pub fn start(words: &[OsString], link: BotLink) -> io::Result<Box<dyn BotProcess>> {
    let mut bot = Bot::start(words, false)?;
    let (Some(replies), Some(commands), Some(log)) =
        (bot.0.stdin.take(), bot.0.stdout.take(), bot.0.stderr.take())
    else {
        return Err(io::Error::other("its pipes could not be opened"));
    };
    let log_link = link.clone();
    in_background(move || forward_log(log, &log_link))?;
    let pipes = in_background(move || {
        let mut commands = BufReader::new(commands);
        let mut replies = BufWriter::new(replies);
        converse(&mut commands, &mut replies, |line, command| link.answer(line, command));
        link.close();
        (commands, replies.into_parts().0)
    })?;
    Ok(Box::new(WatchedBot { bot, _pipes: pipes }))
}

fn forward_log(log: impl Read, link: &BotLink) {
    let mut log = BufReader::new(log);
    let mut line = Vec::new();
    while let Ok(1..) = log.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line) {
        link.log(&String::from_utf8_lossy(&line));
        line.clear();
    }
}

struct WatchedBot<Pipes> {
    bot: Bot,
    /// They outlast the program, which would otherwise fill its log with a broken pipe.
    _pipes: Pipes,
}

impl<Pipes> BotProcess for WatchedBot<Pipes> {
    fn exit_status(&mut self) -> Option<ExitStatus> {
        self.bot.0.try_wait().ok().flatten()
    }
}
