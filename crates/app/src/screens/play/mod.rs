//! The Play screen. The game's `Controller` plays; this maps input to it, and shows what happens.

mod cards;
mod confetti;

mod input;
mod inside_input;
mod legend;
mod menus;
mod pointer;
mod win_card;

use std::sync::Arc;
use std::time::Duration;

use eframe::egui::{Id, Popup, Pos2, Rect, Role, Sense, Ui, UiBuilder, Vec2, WidgetInfo};
use mazewing_core::{Item, Maze};
use mazewing_draw::Point;
use mazewing_game::{
    Control, Controller, Effect, Event, Game, Input, NewGame, describe_hint_facing, next,
};

use crate::board::{Avatar, Board, BoardContents, BoardLayout, header};
use crate::channel::Channel;
use crate::gamepad::PadUse;
use crate::held_keys::HeldKeys;
use crate::host::waker;
use crate::inside::{Inside, with_backdrop};
use crate::key_names::keys_of;
use crate::navigation::{Go, Route};
use crate::overlays::Answer;
use crate::screen::Screen;
use crate::shell::Shell;
use crate::sound::Cue;
use crate::view::Projection;
use cards::PauseChoice;
use legend::LegendChoice;
use pointer::Pointer;
use win_card::WinCard;

const DOUBLE_CLICK: Duration = Duration::from_millis(500);

/// A way to end this game for another.
#[derive(Clone, Copy)]
enum Ending {
    Restart,
    KeepAndPlayAnother,
    GiveUpAndPlayAnother,
}

pub struct Play {
    controller: Controller,
    board: Board,
    inside: Inside,
    /// The view of the last frame.
    projection: Option<Projection>,
    held_keys: HeldKeys,
    pointer: Pointer,
    ghost: Option<Avatar>,
    win_card: WinCard,
    endings: Channel<Ending>,
    /// The game was resumed, and nothing has been done in it since.
    offers_fresh_start: bool,
    had_focus: bool,
    opened_at: Duration,
}

impl Play {
    pub fn new(shell: &mut Shell, new: NewGame) -> Self {
        let controller = Controller::open(new, shell.now(), &mut shell.profile, waker(&shell.ctx));
        let mut play = Self {
            board: Board::new(controller.game()),
            inside: Inside::new(controller.game(), shell.recent.is_inside),
            ghost: controller.ghost().map(Avatar::new),
            controller,
            projection: None,
            held_keys: HeldKeys::default(),
            pointer: Pointer::default(),
            win_card: WinCard::default(),
            endings: Channel::default(),
            offers_fresh_start: false,
            had_focus: false,
            opened_at: shell.now(),
        };
        play.present_events(shell);
        play
    }

    fn is_won(&self) -> bool {
        self.controller.game().is_won()
    }

    fn send(&mut self, shell: &mut Shell, input: Input) {
        self.offers_fresh_start &= matches!(input, Input::Pause(_));
        self.controller.input(input, shell.now(), &mut shell.profile);
        let game = self.controller.game();
        self.board.avatar.follow(game);
        self.inside.follow(game);
        if let Some(spider) = &mut self.board.spider {
            spider.follow_path(game.maze(), game.spider_path());
        }
        self.present_events(shell);
    }

    /// Lets the player hear, and where it helps read, what has happened.
    fn present_events(&mut self, shell: &mut Shell) {
        for event in self.controller.take_events() {
            let game = self.controller.game();
            if let Some(news) = event.news(game, &shell.style.text) {
                shell.toast(news);
            }
            shell.announcer.say_latest("game", self.describe(&event, shell));
            if let Some(cue) = cue_of(&event, game) {
                shell.sound(cue);
            }
            match event {
                Event::Resumed => self.offers_fresh_start = true,
                Event::Paused(true) => {
                    self.held_keys = HeldKeys::default();
                    self.inside.pilot.let_go();
                }
                Event::Acted(Effect::Won) => {
                    (shell.host.on_win)(game.moves());
                    self.held_keys = HeldKeys::default();
                }
                Event::Acted(Effect::Wall | Effect::Gate(_))
                    if let Some(facing) = self.inside.facing() =>
                {
                    self.board.avatar.bump(facing.direction());
                }
                Event::Bumped(direction) => {
                    if let Some(bearing) = direction.bearing() {
                        self.board.avatar.bump(Point::polar(1.0, f64::from(bearing).to_radians()));
                    }
                }
                _ => {}
            }
            shell.ctx.request_repaint();
        }
    }

    fn describe(&self, event: &Event, shell: &Shell) -> String {
        let game = self.controller.game();
        let text = &shell.style.text;
        let hint = match (event, self.controller.hint(), self.inside.facing()) {
            (Event::Hint(_), Some(line), Some(facing)) => {
                describe_hint_facing(game, line, text, facing)
            }
            _ => None,
        };
        hint.unwrap_or_else(|| event.describe_facing(game, text, self.inside.facing()))
    }

    /// Does what a key, a menu or a button asks.
    fn act(&mut self, shell: &mut Shell, control: Control) {
        let asks = self.controller.is_worth_asking();
        let answer = |id, ending| Answer::new(shell.say(id), self.endings.sending(ending));
        match control {
            Control::Mute => shell.toggle_mute(),
            Control::Inside => self.switch_view(shell),
            Control::Restart if asks => {
                let answers = vec![answer("restart", Ending::Restart)];
                shell.ask(shell.say("restart-title"), String::new(), answers);
            }
            Control::NewMaze if asks => {
                let mut answers = vec![answer("give-up", Ending::GiveUpAndPlayAnother)];
                let is_saved = !self.controller.is_unsaved();
                if is_saved {
                    answers.insert(0, answer("keep-for-later", Ending::KeepAndPlayAnother));
                }
                let body = shell.say(if is_saved { "leave-body" } else { "leave-body-unsaved" });
                shell.ask(shell.say("leave-title"), body, answers);
            }
            Control::Restart => self.end(shell, Ending::Restart),
            Control::NewMaze => self.end(shell, Ending::KeepAndPlayAnother),
            _ => {
                if let Some(input) = Input::of(control, false, shell.settings()) {
                    self.send(shell, input);
                }
            }
        }
    }

    fn end(&mut self, shell: &mut Shell, ending: Ending) {
        if matches!(ending, Ending::Restart | Ending::GiveUpAndPlayAnother) {
            self.controller.restart(shell.now(), &mut shell.profile);
            self.board = Board::new(self.controller.game());
            self.inside.restart(self.controller.game());
            self.ghost = self.controller.ghost().map(Avatar::new);
            self.win_card = WinCard::default();
            self.offers_fresh_start = false;
            self.present_events(shell);
        }
        if !matches!(ending, Ending::Restart) {
            match next::another(self.controller.game(), shell.fresh_seed()) {
                Some(source) => shell.play(source),
                None => shell.open(Route::Journey),
            }
        }
    }

    fn update(&mut self, ui: &Ui, shell: &mut Shell) {
        let has_focus = ui.input(|input| input.focused);
        if self.had_focus && !has_focus {
            self.send(shell, Input::Pause(true));
        }
        self.had_focus = has_focus;
        self.controller
            .set_covered(shell.is_covered() || Popup::is_any_open(ui.ctx()), shell.now());
        if let Some(wait) = self.controller.update(shell.now(), &mut shell.profile) {
            // egui wakes a frame early, which would show the old second once more.
            ui.ctx().request_repaint_after(wait + Duration::from_millis(20));
        }
        self.present_events(shell);
        match (&mut self.ghost, self.controller.ghost()) {
            (Some(avatar), Some(game)) => avatar.advance_in(ui, shell, game),
            _ => self.ghost = None,
        }
    }

    fn show_legend(&mut self, ui: &mut Ui, shell: &mut Shell, layout: &BoardLayout, rect: Rect) {
        let maze = self.controller.game().maze();
        let asked = match layout.is_for_fingers {
            true => legend::show_buttons(ui, shell, rect, maze, &self.inside),
            false => with_backdrop(ui, shell.style.palette, self.inside.is_showing(), |ui| {
                legend::show_keys(ui, shell, rect, maze, &self.inside)
            }),
        };
        // The second half of a double click that began the game is not meant for what has appeared
        // under it.
        match asked.filter(|_| shell.now() > self.opened_at + DOUBLE_CLICK) {
            Some(LegendChoice::Control(control)) => self.act(shell, control),
            Some(LegendChoice::Pause) => {
                self.send(shell, Input::Pause(!self.controller.is_paused()));
            }
            None => {}
        }
    }

    fn butterfly_at(&self, projection: &Projection) -> Pos2 {
        self.inside.butterfly().unwrap_or(projection.screen(self.board.avatar.at))
    }

    /// Whatever lies over the maze.
    fn show_cards(
        &mut self,
        ui: &mut Ui,
        shell: &mut Shell,
        layout: &BoardLayout,
        projection: &Projection,
    ) {
        let landed = (!self.board.avatar.is_gliding()).then(|| self.butterfly_at(projection));
        let room = layout.room_for_offers(self.inside.is_showing());
        if self.is_won() {
            if self.win_card.show(ui, shell, layout.board, &self.controller, landed) {
                self.end(shell, Ending::Restart);
            }
        } else if self.controller.is_paused() {
            match cards::show_pause(
                ui,
                shell,
                if self.inside.is_showing() { ui.max_rect() } else { layout.board },
            ) {
                Some(PauseChoice::Resume) => self.send(shell, Input::Pause(false)),
                Some(PauseChoice::Restart) => self.act(shell, Control::Restart),
                Some(PauseChoice::Leave) => shell.go(Go::Back),
                None => {}
            }
        } else if let Some(butterfly) =
            landed.filter(|_| self.controller.is_lost() && self.board.is_at_rest())
        {
            let line = shell.say(if self.controller.game().is_caught() {
                "caught"
            } else {
                "no-win-left"
            });
            let mut button = shell.say("step-back");
            if !layout.is_for_fingers {
                button += &format!(" ({})", keys_of(shell, &[Control::Undo]));
            }
            if cards::show_offer(ui, &shell.style, room, butterfly, Some(&line), &button) {
                self.send(shell, Input::Undo);
            }
        } else if let Some(butterfly) = landed.filter(|_| self.offers_fresh_start) {
            if cards::show_offer(
                ui,
                &shell.style,
                room,
                butterfly,
                None,
                &shell.say("start-afresh"),
            ) {
                self.act(shell, Control::Restart);
            }
        } else if let Some(butterfly) = landed {
            let reach =
                if self.inside.is_showing() { 44.0 } else { projection.length(0.3).max(10.0) };
            legend::show_stairs_key(
                ui,
                shell,
                self.controller.game(),
                butterfly,
                reach,
                layout.is_for_fingers,
            );
        }
    }
}

fn cue_of(event: &Event, game: &Game) -> Option<Cue> {
    let turn = game.last_turn().filter(|_| !game.can_redo());
    Some(match event {
        Event::NoWinLeft | Event::Acted(Effect::Caught) => Cue::Caught,
        Event::Bumped(_) | Event::Acted(Effect::Wall) => Cue::Bump,
        Event::Acted(Effect::Won) => Cue::Win,
        Event::Acted(Effect::Gate(_)) => Cue::Locked,
        Event::Acted(Effect::Moved(Some(Item::Key(_)))) => Cue::Key,
        Event::Acted(Effect::Moved(Some(_))) => Cue::Nectar,
        Event::Acted(Effect::Moved(None)) if game.is_at_goal() => Cue::Locked,
        Event::Acted(Effect::Moved(None)) if turn.is_some_and(|turn| turn.jumped_to.is_some()) => {
            Cue::Portal
        }
        Event::Acted(Effect::Moved(None)) if turn.is_some_and(|turn| turn.entered.len() > 1) => {
            Cue::Slide
        }
        Event::Acted(Effect::Moved(None) | Effect::Waited) | Event::SteppedBack(_) => Cue::Step,
        Event::Acted(Effect::Flagged(_)) => Cue::Flag,
        _ => return None,
    })
}

impl Screen for Play {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        if let Some(ending) = self.endings.receive() {
            self.end(shell, ending);
        }
        let layout = BoardLayout::of(ui, true);
        let response = ui.interact(layout.board, Id::unique("board"), Sense::click_and_drag());
        response.widget_info(|| WidgetInfo::labeled(Role::Image, true, shell.say("maze")));
        self.take_keys(ui, shell, &response);
        if let Some(projection) = self.projection {
            self.take_pointer(ui, shell, &response, &projection);
        }
        self.update(ui, shell);

        let game = self.controller.game();
        let theme = shell.settings().look.theme(game.origin());
        self.board.avatar.slowness = self.inside.slowness();
        let projection = self.board.advance(ui, shell, layout.board, game, &theme);
        self.projection = Some(projection);
        let contents = BoardContents {
            game,
            theme: &theme,
            route: self.controller.hint(),
            moves: self.controller.hinted_moves(),
            heat: self.controller.heat(),
            ghost: self.ghost.as_ref(),
            is_dark: game.maze().is_night() && !game.is_won(),
            is_still: self.controller.is_paused() || game.is_won() || shell.is_covered(),
        };
        let opacity = self.inside.paint(ui, shell, &self.board, &projection, &contents);
        if opacity > 0.0 {
            let mut above = ui.new_child(UiBuilder::new().max_rect(ui.max_rect()));
            above.multiply_opacity(opacity);
            self.board.paint(&above, shell, &projection, &contents);
        }
        self.inside.show_overlays(ui, shell, &layout, &self.board, &contents);
        if !self.inside.is_chosen() && !self.inside.is_showing() {
            let drag_pans = matches!(self.pointer, Pointer::Panning);
            self.board.navigate(ui, shell, &response, &projection, &contents, drag_pans);
        }

        // On a small screen the win's card would cut through these.
        if !(layout.is_small() && self.is_won() && self.win_card.is_showing()) {
            let (header, controls) = match self.inside.is_showing() {
                true => layout.full_margins(),
                false => layout.margins(&projection, game, &theme),
            };
            let state = self.controller.is_unsaved().then_some("not-saved");
            with_backdrop(ui, shell.style.palette, self.inside.is_showing(), |ui| {
                header::show(ui, shell, header, game, game.elapsed_ms(), state);
            });
            self.show_legend(ui, shell, &layout, controls);
        }
        self.show_cards(ui, shell, &layout, &projection);
    }

    fn game(&self) -> Option<&Game> {
        Some(self.controller.game())
    }

    fn butterfly(&self) -> Option<Rect> {
        let projection = self.projection.as_ref()?;
        let centre = self.butterfly_at(projection);
        Some(Rect::from_center_size(centre, Vec2::splat(projection.length(2.0).clamp(40.0, 120.0))))
    }

    fn unspoilt_maze(&self) -> Option<&Arc<Maze>> {
        let game = self.controller.game();
        (!game.is_hinted() && !game.is_won()).then(|| game.maze())
    }

    fn count_answer_as_hint(&mut self, shell: &mut Shell) {
        self.send(shell, Input::AnswerShown);
    }

    fn pad_use(&self) -> PadUse {
        if self.controller.is_paused() || self.is_won() { PadUse::Menus } else { PadUse::Game }
    }

    fn game_items(&mut self, ui: &mut Ui, shell: &mut Shell) {
        self.show_game_items(ui, shell);
    }

    fn menus(&mut self, ui: &mut Ui, shell: &mut Shell) {
        self.show_hint_menu(ui, shell);
    }

    fn view_items(&mut self, ui: &mut Ui, shell: &mut Shell) {
        self.show_view_items(ui, shell);
    }

    fn hide(&mut self, shell: &mut Shell) {
        self.controller.input(Input::Pause(true), shell.now(), &mut shell.profile);
        // The next screen speaks for itself.
        self.controller.take_events();
        self.held_keys = HeldKeys::default();
        self.inside.pilot.let_go();
        let game = self.controller.game();
        if game.moves() > 0 || game.can_redo() {
            shell.recent.game = Some(game.clone());
        }
    }
}
