//! Keys, resizes and signals as one queue. Nothing here wakes up unless something happens.

use std::collections::VecDeque;
use std::convert::Infallible;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};
use std::{io, thread};

use crossterm::event::{self, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use mazewing_game::Waker;

const WAIT_AFTER_ESCAPE: Duration = Duration::from_millis(40);
/// Longer than the gap between the repeats of a held key.
const QUIET: Duration = Duration::from_millis(60);
const LONGEST_WAIT_FOR_QUIET: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Key(Key),
    /// The size has changed, or the player asks for a clean screen.
    Repaint,
    FocusLost,
    /// Work on another thread has ended.
    Wake,
    Suspend,
    /// Ctrl-C, a signal to end, or a terminal that has gone.
    Quit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Key {
    /// A letter is in lower case.
    pub code: KeyCode,
    pub shift: bool,
}

impl Key {
    /// The character that it types.
    pub fn typed(self) -> Option<char> {
        let KeyCode::Char(symbol) = self.code else { return None };
        Some(if self.shift { symbol.to_ascii_uppercase() } else { symbol })
    }

    /// The name that the settings know it by, which is the window's.
    pub fn name(self) -> String {
        const SYMBOLS: [(char, &str); 12] = [
            (' ', "Space"),
            (',', "Comma"),
            ('.', "Period"),
            ('/', "Slash"),
            ('\\', "Backslash"),
            (';', "Semicolon"),
            ('\'', "Quote"),
            ('[', "OpenBracket"),
            (']', "CloseBracket"),
            ('-', "Minus"),
            ('=', "Equals"),
            ('`', "Backtick"),
        ];
        match self.code {
            KeyCode::Char(symbol) => (SYMBOLS.iter().find(|(other, _)| *other == symbol))
                .map_or_else(|| symbol.to_uppercase().to_string(), |(_, name)| (*name).into()),
            KeyCode::F(number) => format!("F{number}"),
            named => format!("{named:?}"),
        }
    }
}

fn from_key(key: KeyEvent) -> Vec<Event> {
    let shift = key.modifiers.contains(KeyModifiers::SHIFT);
    let press = |code| Event::Key(Key { code, shift });
    match key.code {
        _ if key.kind == KeyEventKind::Release => vec![],
        KeyCode::Char(letter) if key.modifiers == KeyModifiers::CONTROL => match letter {
            'c' | 'd' => vec![Event::Quit],
            'z' => vec![Event::Suspend],
            'l' => vec![Event::Repaint],
            'h' => vec![press(KeyCode::Backspace)],
            'j' => vec![press(KeyCode::Enter)],
            _ => vec![],
        },
        // Esc and a key hard on its heels are the same bytes as that key with Alt.
        KeyCode::Char(_) | KeyCode::Enter
            if cfg!(unix) && key.modifiers.contains(KeyModifiers::ALT) =>
        {
            [
                vec![press(KeyCode::Esc)],
                from_key(KeyEvent::new(key.code, key.modifiers - KeyModifiers::ALT)),
            ]
            .concat()
        }
        KeyCode::Char(symbol) => vec![press(KeyCode::Char(symbol.to_ascii_lowercase()))],
        code => vec![press(code)],
    }
}

fn symbol_of(event: &event::Event) -> Option<char> {
    if let event::Event::Key(KeyEvent { code: KeyCode::Char(symbol), .. }) = event {
        Some(*symbol)
    } else {
        None
    }
}

/// The rest of an escape sequence whose `Esc [` has been read as two keys.
fn read_split_sequence() -> io::Result<Vec<Event>> {
    let mut numbers = String::new();
    let code = loop {
        match symbol_of(&event::read()?) {
            Some(symbol @ ('0'..='9' | ';')) => numbers.push(symbol),
            Some('A') => break KeyCode::Up,
            Some('B') => break KeyCode::Down,
            Some('C') => break KeyCode::Right,
            Some('D') => break KeyCode::Left,
            _ => return Ok(vec![]),
        }
    };
    Ok(vec![Event::Key(Key { code, shift: numbers.ends_with(";2") })])
}

/// Ends only with an error: the terminal has gone, or the game has.
fn forward_keys(sender: &Sender<Event>) -> io::Result<Infallible> {
    let send = |event| sender.send(event).map_err(io::Error::other);
    let escape = Event::Key(Key { code: KeyCode::Esc, shift: false });
    // A slow line may part an arrow's bytes after the first, which alone is Esc. So Esc is held
    // back for a moment.
    let mut follows_escape = false;
    let mut is_holding_escape = false;
    loop {
        if is_holding_escape && !event::poll(WAIT_AFTER_ESCAPE)? {
            send(escape)?;
            is_holding_escape = false;
        }
        let events = match event::read()? {
            event if follows_escape && symbol_of(&event) == Some('[') => {
                is_holding_escape = false;
                read_split_sequence()?
            }
            event::Event::Key(key) => from_key(key),
            event::Event::Resize(..) => vec![Event::Repaint],
            event::Event::FocusLost => vec![Event::FocusLost],
            _ => vec![],
        };
        if is_holding_escape {
            send(escape)?;
        }
        follows_escape = cfg!(unix) && events == [escape];
        is_holding_escape = follows_escape;
        if !is_holding_escape {
            events.into_iter().try_for_each(send)?;
        }
    }
}

#[cfg(unix)]
fn forward_signals(sender: Sender<Event>) -> io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
    let mut signals = signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
    thread::Builder::new()
        .spawn(move || signals.forever().try_for_each(|_| sender.send(Event::Quit)))
        .map(drop)
}

pub struct Events {
    sender: Sender<Event>,
    receiver: Receiver<Event>,
    /// What came while a maze was being made.
    put_back: VecDeque<Event>,
}

impl Events {
    pub fn listen() -> io::Result<Self> {
        let (sender, receiver) = mpsc::channel();
        #[cfg(unix)]
        forward_signals(sender.clone())?;
        // The first poll starts to listen for resizes, which must come before the size is first
        // asked.
        event::poll(Duration::ZERO)?;
        let keys = sender.clone();
        thread::Builder::new()
            .spawn(move || forward_keys(&keys).map_err(|_| keys.send(Event::Quit)))?;
        Ok(Self { sender, receiver, put_back: VecDeque::new() })
    }

    pub fn waker(&self) -> Waker {
        let sender = self.sender.clone();
        Arc::new(move || _ = sender.send(Event::Wake))
    }

    /// The next event, unless `timeout` runs out first.
    pub fn next(&mut self, timeout: Option<Duration>) -> Option<Event> {
        self.put_back
            .pop_front()
            .or_else(|| self.receiver.recv_timeout(timeout.unwrap_or(Duration::MAX)).ok())
    }

    /// Makes these the next events.
    pub fn put_back(&mut self, events: Vec<Event>) {
        for event in events.into_iter().rev() {
            self.put_back.push_front(event);
        }
    }

    /// Swallows keys until the player has let go, so that none reaches the shell.
    pub fn drain(&mut self) {
        let since = Instant::now();
        while self.receiver.recv_timeout(QUIET).is_ok() && since.elapsed() < LONGEST_WAIT_FOR_QUIET
        {
        }
    }
}
