//! Drawing the menu.

use anstyle::AnsiColor;
use mazewing_core::{Generator, Recipe};
use mazewing_game::{Origin, Records, clock};

use super::board::{BoardPainter, tile_map_of};
use super::camera::TileCamera;
use super::card;
use super::frame::{Area, Frame, Line, padded, wrapped};
use super::menu::{Entry, Menu, NUMBERED, fitted_size};
use super::palette::{FAINT, PLAIN, STRONG};
use super::play_screen::best_time;
use super::session::Session;
use crate::system::today;

const LIST_COLS: i32 = 49;
const LABEL_COLS: i32 = 16;
/// The sample maze, and a gap after it.
const SAMPLE_COLS: i32 = 29;
const TITLE: [&str; 3] = [
    "┏┳┓┏━┓╺━┓┏━╸╻ ╻╻┏┓╻┏━╸", //
    "┃┃┃┣━┫┏━┛┣╸ ┃╻┃┃┃┗┫┃╺┓",
    "╹ ╹╹ ╹┗━╸┗━╸┗┻┛╹╹ ╹┗━┛",
];

pub fn draw(frame: &mut Frame, menu: &Menu, session: &Session) {
    let screen = frame.area();
    let palette = session.palette;
    let room = Area { rows: screen.rows - 1, ..screen };
    let (lines, chosen_line) = list(menu, session, screen);
    let sample = menu
        .sample
        .as_ref()
        .filter(|_| screen.cols >= LIST_COLS + SAMPLE_COLS && screen.rows >= 18);
    let all =
        room.middle(lines.len() as i32, LIST_COLS + if sample.is_some() { SAMPLE_COLS } else { 0 });
    if let Some(game) = sample {
        let beside = Area { left: all.left, cols: SAMPLE_COLS - 2, ..room };
        let view = TileCamera::default().follow((0, 0), tile_map_of(game).size(), beside);
        let theme = palette.theme(session.profile.settings().look, &Origin::Made);
        BoardPainter { game, palette, theme, has_trail: false, route: &[] }.draw(frame, &view);
    }
    // A short screen scrolls the list, and keeps the lines under the choice in sight for a fault.
    let first =
        (chosen_line + 3 - all.rows).clamp(0, lines.len() as i32 - all.rows).min(chosen_line);
    for (row, line) in (all.top..all.bottom()).zip(&lines[first as usize..]) {
        frame.put_line(row, (all.right() - LIST_COLS).max(0), line);
    }
    let keys: &[(&str, &str)] = match menu.entries[menu.chosen] {
        _ if menu.typed.is_some() => &[("Enter", "terminal-play"), ("Esc", "terminal-cancel")],
        Entry::Look | Entry::Language => {
            &[("↑↓", "terminal-choose"), ("←→", "terminal-change"), ("Q", "terminal-quit")]
        }
        Entry::Journey => &[
            ("↑↓", "terminal-choose"),
            ("←→", "terminal-level"),
            ("Enter", "terminal-play"),
            ("Q", "terminal-quit"),
        ],
        _ => &[("↑↓", "terminal-choose"), ("Enter", "terminal-play"), ("Q", "terminal-quit")],
    };
    let keys = keys.iter().map(|&(key, label)| (key.into(), session.say(label))).collect();
    frame.put_centred(
        (all.bottom() + 1).min(room.bottom()),
        screen,
        &card::keys(keys, screen.cols),
    );
}

/// The title and the entries, and the place of the chosen one among them.
fn list(menu: &Menu, session: &Session, screen: Area) -> (Vec<Line>, i32) {
    let palette = session.palette;
    let is_roomy = screen.rows >= 22;
    let cols = LIST_COLS.min(screen.cols);
    let title: &[&str] = if is_roomy && !palette.is_ascii { &TITLE } else { &["Mazewing"] };
    let mut lines: Vec<Line> = title
        .iter()
        .map(|row| Line::of(format!(" {row}"), palette.tinted(AnsiColor::Green)))
        .collect();
    lines.push(Line::of(format!(" {}", session.say("terminal-tagline")), FAINT));
    let mut chosen_line = 0;
    for (index, &entry) in menu.entries.iter().enumerate() {
        let is_chosen = index == menu.chosen;
        let begins_a_group = index == 0
            || entry == NUMBERED[0]
            || entry == Entry::Journey
            || menu.entries[index - 1] == Entry::Puzzle;
        lines.extend((begins_a_group && is_roomy).then(Line::default));
        let (label, remark) = match &menu.typed {
            Some(typed) if is_chosen => {
                (session.say("terminal-other"), format!("{}_", tail(typed, cols - LABEL_COLS - 8)))
            }
            _ => labels(entry, menu, session, screen),
        };
        let number = NUMBERED
            .iter()
            .position(|&other| other == entry)
            .map_or(" ".into(), |place| (place + 1).to_string());
        let styles = if is_chosen { [palette.chosen(); 2] } else { [STRONG, FAINT] };
        let line =
            Line::of(format!("{}{number}  ", if is_chosen { "› " } else { "  " }), styles[1]);
        let line = line.and(padded(&label, LABEL_COLS), styles[0]);
        let rest = cols - line.width();
        lines.push(line.and(padded(&remark, rest), styles[1]));
        if is_chosen {
            chosen_line = lines.len() as i32 - 1;
        }
        if is_chosen && menu.typed.is_some() {
            let (note, style) = match &menu.fault {
                Some(fault) => (fault.clone(), palette.tinted(AnsiColor::BrightRed)),
                None => (session.say("terminal-other-prompt"), PLAIN),
            };
            lines.extend(
                wrapped(&note, cols - 5)
                    .into_iter()
                    .map(|line| Line::of(format!("     {line}"), style)),
            );
        }
    }
    (lines, chosen_line)
}

fn tail(text: &str, most: i32) -> &str {
    let first = text.char_indices().rev().take(most.max(0) as usize).last();
    first.map_or("", |(first, _)| &text[first..])
}

/// An entry's name, and a remark on it.
fn labels(entry: Entry, menu: &Menu, session: &Session, screen: Area) -> (String, String) {
    let text = session.text();
    let records = session.profile.records();
    let best = |rows, cols| {
        let record =
            records.get(&Records::key_for(&Recipe::new(rows, cols).generator(Generator::Garden)));
        record.map(|record| best_time(session, record.time)).unwrap_or_default()
    };
    let joined = |parts: &[String]| {
        parts.iter().filter(|part| !part.is_empty()).cloned().collect::<Vec<_>>().join(" · ")
    };
    match entry {
        Entry::Continue => {
            let remark = menu
                .games
                .first()
                .map(|game| joined(&[clock(game.work.elapsed_ms), game.work.title(&text)]));
            (text.get("terminal-continue"), remark.unwrap_or_default())
        }
        Entry::MyMazes => (
            text.get("my-mazes"),
            text.with("terminal-unfinished", &[("count", &menu.games.len())]),
        ),
        Entry::Classic(side) => (format!("{side} × {side}"), best(side, side)),
        Entry::Other => (text.get("terminal-other"), text.get("terminal-other-remark")),
        Entry::Fitted => {
            let (rows, cols) = fitted_size(screen);
            (text.get("terminal-fitted"), joined(&[format!("{rows} × {cols}"), best(rows, cols)]))
        }
        Entry::Journey => {
            let (garden, level) = Origin::Journey(menu.level).titles((0, 0), &text);
            let stars = "★".repeat(records.stars(menu.level).into());
            (
                text.get("terminal-journey"),
                joined(&[level, if stars.is_empty() { garden } else { stars }]),
            )
        }
        Entry::Daily | Entry::Puzzle => {
            let day = today();
            let (origin, streak) = match entry {
                Entry::Daily => (Origin::Daily(day), records.streak(day)),
                _ => (Origin::Puzzle(day), records.puzzle_streak(day)),
            };
            let streak = (streak > 0).then(|| text.with("terminal-streak", &[("days", &streak)]));
            let (title, date) = origin.titles((0, 0), &text);
            let done = if records.of(origin).is_some() { " ✓" } else { "" };
            (title, streak.unwrap_or(date) + done)
        }
        Entry::Look => {
            (text.get("terminal-look"), text.get(session.profile.settings().look.label_id()))
        }
        Entry::Language => (text.get("terminal-language"), text.0.own_name().into()),
        Entry::Quit => (text.get("terminal-quit"), String::new()),
    }
}
