//! Drawing a game in progress: the maze, the figures over it, the keys under it, and its cards.

use std::f64::consts::FRAC_PI_4;

use anstyle::AnsiColor;
use crossterm::event::KeyCode;
use mazewing_core::{Item, Key};
use mazewing_game::{Best, Control, Standing, Stars, Win, clock};

use super::board::{BoardPainter, tile_map_of};
use super::camera::{TileCamera, TileView, Zoom};
use super::card::{self, Align};
use super::events::Key as KeyPress;
use super::frame::{Area, Frame, Line, width};
use super::palette::{FAINT, PLAIN, STRONG};
use super::play::{Card, Play, can_zoom};
use super::session::Session;
use super::symbols::Marker;
use crate::system::today;

/// The bars are as wide as the maze, but no narrower than this.
const NARROWEST_BARS: i32 = 78;

/// Where a maze has room on a screen, with a margin at each side for a scroll bar.
pub fn room_for_maze(screen: Area) -> Area {
    let room = card::between_bars(screen);
    room.middle(room.rows, (room.cols - 2).max(0))
}

pub fn draw(frame: &mut Frame, play: &mut Play, session: &Session) {
    let game = play.controller.game();
    let tile_map = tile_map_of(game);
    let player = tile_map.place(game.here()).unwrap_or_default();
    let size = tile_map.size();
    let mut room = room_for_maze(frame.area());
    let scrolls_across = play.camera.columns_for(size.1) > room.cols;
    room.rows -= i32::from(scrolls_across);
    let map_room =
        room_for_map(room, size).filter(|_| play.camera.zoom == Zoom::Near && can_zoom(session));
    room.cols -= map_room.map_or(0, |map| map.cols);
    let view = play.camera.follow(player, size, room);

    let settings = session.profile.settings();
    let palette = session.palette;
    let gap = i32::from(room.rows >= view.area.rows + 2);
    if game.maze().is_blocks() && !palette.has_shades() {
        draw_outline(frame, view.area, gap > 0);
    }
    // A pause would otherwise be free time to study the maze.
    if !play.controller.is_paused() {
        let board = BoardPainter {
            game,
            palette,
            theme: palette.theme(settings.look, game.origin()),
            has_trail: settings.trail,
            route: play.controller.hint().map_or(&[], |line| line.cells()),
        };
        board.draw(frame, &view);
        if let Some(map_room) = map_room {
            board.draw(frame, &TileCamera::at(Zoom::Far).follow(player, size, map_room));
        }
    }

    let screen = PlayPainter { play, session };
    let used_cols = view.area.cols + map_room.map_or(0, |map| map.cols);
    let bars = frame.area().middle(1, used_cols.max(NARROWEST_BARS));
    screen.draw_heading(frame, Area { top: view.area.top - 1 - gap, ..bars }, &view);
    let footer = match &play.news {
        Some(news) => Line::of(news, palette.tinted(AnsiColor::Yellow)),
        None if play.card == Some(Card::Won) => Line::default(),
        None => card::keys(screen.keys(&view), bars.cols),
    };
    frame.put_centred(view.area.bottom() + i32::from(scrolls_across) + gap, bars, &footer);
    screen.draw_card(frame, bars.cols - 4);
}

/// A place at the right for all of a maze from afar, if it is too high for `room` and leaves that
/// much of its width.
fn room_for_map(room: Area, (rows, cols): (i32, i32)) -> Option<Area> {
    let map_cols = cols + 2;
    let is_needed = rows > room.rows;
    let fits = rows / 2 < room.rows && 2 * cols + map_cols <= room.cols;
    let margin = (room.cols - 2 * cols - map_cols) / 3;
    (is_needed && fits).then_some(Area {
        left: room.right() - map_cols - margin,
        cols: map_cols + margin,
        ..room
    })
}

/// Roads may run along the edge of a block maze, and with no colour of their own they would merge
/// with the screen.
fn draw_outline(frame: &mut Frame, maze: Area, has_room_above_and_below: bool) {
    for row in maze.top..maze.bottom() {
        frame.put(row, maze.left - 1, "│", FAINT);
        frame.put(row, maze.right(), "│", FAINT);
    }
    if has_room_above_and_below {
        let rule = "─".repeat(maze.cols as usize);
        frame.put(maze.top - 1, maze.left - 1, &format!("╭{rule}╮"), FAINT);
        frame.put(maze.bottom(), maze.left - 1, &format!("╰{rule}╯"), FAINT);
    }
}

struct PlayPainter<'a> {
    play: &'a Play,
    session: &'a Session,
}

impl PlayPainter<'_> {
    fn draw_card(&self, frame: &mut Frame, most_cols: i32) {
        let cancel = ("Esc", "terminal-cancel");
        let (lines, align) = match (self.play.card, self.play.controller.win()) {
            (Some(Card::Won), Some(win)) => (self.win_card(win, most_cols), Align::Centre),
            (Some(Card::Help), _) => (self.help_card(), Align::Left),
            (Some(Card::AskToRestart), _) => {
                (self.short_card("restart-title", &[("Enter", "restart"), cancel]), Align::Centre)
            }
            (Some(Card::AskForAnother), _) => {
                let answers = [("Enter", "keep-for-later"), ("X", "give-up"), cancel];
                (self.short_card("leave-title", &answers), Align::Centre)
            }
            _ if self.play.controller.is_paused() => {
                let keys =
                    [("Esc", "terminal-resume"), ("M", "terminal-menu"), ("Q", "terminal-quit")];
                (self.short_card("terminal-paused", &keys), Align::Centre)
            }
            _ => return,
        };
        card::draw(frame, self.session.palette, lines, align);
    }

    fn marker(&self, marker: Marker) -> Line {
        let palette = self.session.palette;
        let theme = palette.theme(self.session.profile.settings().look, self.play.game().origin());
        let (ink, paper) = marker.colours(&theme, theme.ground, palette);
        let is_emoji = marker.symbol(palette).chars().count() == 1;
        Line::of(marker.symbol(palette), if is_emoji { PLAIN } else { palette.paint(ink, paper) })
    }

    fn draw_heading(&self, frame: &mut Frame, bar: Area, view: &TileView) {
        let game = self.play.game();
        let text = self.session.text();
        let (title, remark) =
            game.origin().titles((game.maze().grid().rows(), game.maze().grid().cols()), &text);
        let title = Line::of(title, self.session.palette.tinted(AnsiColor::Green))
            .and(format!("  {remark}"), FAINT);
        let figure = |value: u32, label| {
            Line::of(value.to_string(), STRONG)
                .and(format!(" {}", text.with(label, &[("count", &value)])), FAINT)
        };
        let mut figures = vec![
            Line::of(clock(game.elapsed_ms()), STRONG),
            figure(game.cost(), if game.maze().has_terrain() { "cost" } else { "terminal-moves" }),
        ];
        figures.extend(game.par().map(|par| figure(par, "terminal-par")));
        figures.extend(self.state(view));
        // From the right; what has no room is left out, and a long title gives way.
        let mut right = Line::default();
        for figure in figures {
            if right.width() + figure.width() + 2 <= bar.cols {
                right = Line::of("  ", PLAIN).then(figure).then(right);
            }
        }
        frame.put_line(bar.top, bar.left, &title);
        frame.fill(Area { left: bar.right(), cols: frame.area().cols, ..bar }, PLAIN);
        frame.put_line(bar.top, bar.right() - right.width(), &right);
    }

    /// The floor, what is in hand, and the way to a diamond that is out of view.
    fn state(&self, view: &TileView) -> Vec<Line> {
        let game = self.play.game();
        let tile_map = tile_map_of(self.play.game());
        let mut state = Vec::new();
        let maze = game.maze();
        let floors = game.maze().grid().floors();
        let nectar = maze.items().iter().filter(|(_, item)| *item == Item::Nectar).count();
        if nectar > 0 {
            state.push(
                self.marker(Marker::Nectar)
                    .and(format!(" {}/{nectar}", nectar - game.nectar_left()), STRONG),
            );
        }
        let keys = Key::ALL.iter().filter(|&&key| game.holds(key));
        state.extend(keys.map(|&key| self.marker(Marker::Key(key))).reduce(Line::then));
        if floors > 1 {
            let values: [(&str, &dyn std::fmt::Display); 2] =
                [("floor", &(tile_map.floor + 1)), ("floors", &floors)];
            state.push(Line::of(self.session.text().with("terminal-floor", &values), PLAIN));
        }
        let player = tile_map.place(game.here()).unwrap_or_default();
        let goals = maze.goals().iter().filter_map(|&goal| tile_map.place(goal));
        let nearest =
            goals.min_by_key(|goal| goal.0.abs_diff(player.0) + goal.1.abs_diff(player.1));
        if let Some(goal) = nearest.filter(|&goal| view.index(goal).is_none()) {
            let eighths = (f64::from(goal.0 - player.0).atan2(f64::from(goal.1 - player.1))
                / FRAC_PI_4)
                .round() as i32;
            let arrow =
                [" →", " ↘", " ↓", " ↙", " ←", " ↖", " ↑", " ↗"][eighths.rem_euclid(8) as usize];
            state.push(self.marker(Marker::Diamond).and(arrow, STRONG));
        }
        state
    }

    fn pair(&self, key: &str, label: &str) -> (String, String) {
        (key.into(), self.session.say(label))
    }

    fn bound(&self, control: Control, label: &str) -> (String, String) {
        self.pair(&self.session.key_for(control), label)
    }

    fn directions(&self) -> String {
        if self.session.palette.is_ascii && !self.session.profile.settings().has_own_keys() {
            return self.session.say("terminal-key-arrows");
        }
        [Control::Left, Control::Up, Control::Down, Control::Right]
            .map(|control| self.session.key_for(control))
            .concat()
    }

    fn keys_after_a_win(&self) -> Vec<(String, String)> {
        let again = self.bound(Control::Restart, "terminal-again");
        vec![
            self.pair("Enter", "terminal-next"),
            again,
            self.pair("M", "terminal-menu"),
            self.pair("Q", "terminal-quit"),
        ]
    }

    fn keys(&self, view: &TileView) -> Vec<(String, String)> {
        if self.play.game().is_won() {
            return self.keys_after_a_win();
        }
        let mut keys = vec![
            self.pair(&self.directions(), "terminal-fly"),
            self.bound(Control::NextTurn, "terminal-hint"),
            self.bound(Control::Route, "terminal-route"),
            self.bound(Control::Undo, "terminal-undo"),
        ];
        if self.play.game().spider().is_some() {
            keys.insert(1, self.bound(Control::Wait, "control-wait"));
        }
        let unless_rebound = |letter: char, label| {
            let press = KeyPress { code: KeyCode::Char(letter.to_ascii_lowercase()), shift: false };
            self.session.control(press).is_none().then(|| self.pair(&letter.to_string(), label))
        };
        let is_cut =
            view.tiles != tile_map_of(self.play.game()).size() || view.zoom != Default::default();
        keys.extend(unless_rebound('Q', "terminal-quit"));
        keys.extend((is_cut && can_zoom(self.session)).then(|| self.pair("Tab", "terminal-zoom")));
        keys.extend(unless_rebound('M', "terminal-menu"));
        keys.extend([self.pair("Esc", "terminal-pause"), self.pair("?", "terminal-help")]);
        keys
    }

    /// A line, and the keys that answer it.
    fn short_card(&self, id: &str, keys: &[(&str, &str)]) -> Vec<Line> {
        let keys = keys.iter().map(|&(key, label)| self.pair(key, label)).collect();
        vec![Line::of(self.session.say(id), STRONG), Line::default(), card::keys(keys, i32::MAX)]
    }

    fn help_card(&self) -> Vec<Line> {
        let session = self.session;
        let flies = self.session.profile.settings().fly_by_default;
        let both =
            |first, second| format!("{} {}", session.key_for(first), session.key_for(second));
        let all_directions =
            if session.profile.settings().has_own_keys() { "" } else { " WASD IJKL" };
        let mut keys = vec![
            self.pair(
                &(self.directions() + all_directions),
                if flies { "terminal-help-fly" } else { "terminal-help-step" },
            ),
            self.pair("Shift", if flies { "terminal-help-step" } else { "terminal-help-fly" }),
            self.pair(&both(Control::Upstairs, Control::Downstairs), "terminal-help-stairs"),
            self.bound(Control::NextTurn, "terminal-help-hint"),
            self.bound(Control::Route, "terminal-help-route"),
            self.pair(&both(Control::Undo, Control::Redo), "terminal-help-undo"),
            self.bound(Control::Flag, "terminal-help-flag"),
            self.pair(&both(Control::NewMaze, Control::Restart), "terminal-help-new"),
        ];
        keys.extend(can_zoom(session).then(|| self.pair("Tab", "terminal-help-zoom")));
        keys.push(self.pair("Esc M Q", "terminal-help-leave"));
        let column = keys.iter().map(|(key, _)| width(key)).max().unwrap_or(0) + 2;
        let row = |(key, label): (String, String)| {
            Line::of(&key, STRONG).and(" ".repeat((column - width(&key)) as usize) + &label, PLAIN)
        };
        let legend = |markers: &[(Marker, &str)]| {
            let entry = |&(marker, label): &(Marker, &str)| {
                self.marker(marker).and(format!(" {}  ", session.say(label)), FAINT)
            };
            markers.iter().map(entry).fold(Line::default(), Line::then)
        };
        let mut lines = vec![Line::of(
            session.say("terminal-help-aim"),
            session.palette.tinted(AnsiColor::Green),
        )];
        lines.extend(
            [Line::default()].into_iter().chain(keys.into_iter().map(row)).chain([Line::default()]),
        );
        lines.push(legend(&[
            (Marker::Butterfly, "terminal-legend-you"),
            (Marker::Diamond, "terminal-legend-diamond"),
            (Marker::Nectar, "terminal-legend-nectar"),
            (Marker::Flag, "terminal-legend-flag"),
        ]));
        lines.push(legend(&[
            (Marker::Key(Key::Star), "terminal-legend-key"),
            (Marker::Gate(Key::Star), "terminal-legend-gate"),
            (Marker::Upstairs, "terminal-legend-up"),
            (Marker::Downstairs, "terminal-legend-down"),
        ]));
        if self.play.game().maze().has_rules() {
            let ice = Line::of("~~", STRONG).and(format!(" {}  ", session.say("say-ice")), FAINT);
            lines.push(ice.then(legend(&[
                (Marker::Portal(0), "terminal-legend-portal"),
                (Marker::Spider, "say-spider"),
            ])));
        }
        lines
    }

    fn win_card(&self, win: &Win, most: i32) -> Vec<Line> {
        let game = self.play.game();
        let text = self.session.text();
        let palette = self.session.palette;
        let stars = game.stars();
        let par = game.par().unwrap_or(0);
        let gold = palette.tinted(AnsiColor::Yellow);
        let count = usize::from(stars.count());
        let won = format!("  {}  ", text.get("terminal-won"));
        let result = [
            ("moves", game.cost().to_string()),
            ("par", par.to_string()),
            ("time", clock(game.elapsed_ms())),
        ];
        let mut lines = vec![
            Line::default(),
            Line::of(["★", "★", "★", "☆", "☆"][3 - count..][..3].join("  "), gold),
            self.marker(Marker::Butterfly)
                .and(won, palette.tinted(AnsiColor::Green))
                .then(self.marker(Marker::Diamond)),
            Line::of(
                text.with(
                    if game.maze().has_terrain() {
                        "terminal-result-cost"
                    } else {
                        "terminal-result"
                    },
                    &result.each_ref().map(|(name, value)| (*name, value as _)),
                ),
                PLAIN,
            ),
            Line::default(),
        ];
        let missed = [
            (!stars.unhinted).then(|| text.get("terminal-star-hints")),
            (!stars.near_par)
                .then(|| text.with("terminal-star-moves", &[("moves", &Stars::allowance(par))])),
        ];
        let mut remarks: Vec<Line> =
            missed.into_iter().flatten().map(|line| Line::of(line, FAINT)).collect();
        let is_a_record = !matches!(win.standing, Standing::Unbeaten(_));
        if let Standing::Unbeaten(best) = win.standing {
            remarks.push(Line::of(best_time(self.session, best), FAINT));
        }
        let others = win.remarks(game, self.session.profile.records(), today(), &text);
        remarks.extend(
            others.into_iter().skip(usize::from(!is_a_record)).map(|line| Line::of(line, gold)),
        );
        remarks.extend(
            game.code()
                .filter(|code| width(code) <= most.min(60))
                .map(|code| Line::of(code, FAINT)),
        );
        lines.extend(
            remarks.into_iter().chain([Line::default(), card::keys(self.keys_after_a_win(), most)]),
        );
        lines
    }
}

pub fn best_time(session: &Session, best: Best) -> String {
    let id = if best.hinted { "terminal-best-hinted" } else { "terminal-best" };
    session.text().with(id, &[("time", &clock(best.value))])
}
