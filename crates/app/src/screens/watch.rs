//! A replay, against the shortest route.

use eframe::egui::{Align, Id, Layout, Role, Sense, Slider, Ui, UiBuilder, WidgetInfo};
use mazewing_game::Source;

use mazewing_game::{Game, Replay, Run};

use crate::board::{Board, BoardContents, BoardLayout, header};
use crate::screen::Screen;
use crate::shell::Shell;
use crate::widgets::{self, Emphasis, Icon};
use mazewing_draw::RouteLine;

const SPEEDS: [u8; 4] = [1, 2, 4, 8];

pub struct Watch {
    replay: Replay,
    shortest: Option<RouteLine>,
    board: Board,
    time_ms: f64,
    is_running: bool,
    speed: usize,
}

impl Watch {
    pub fn new(run: Run, game: &Game, shortest: Option<RouteLine>) -> Self {
        let replay = Replay::new(run, game);
        Self {
            board: Board::new(replay.game()),
            replay,
            shortest,
            time_ms: 0.0,
            is_running: true,
            speed: 0,
        }
    }

    fn show_transport(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let end = self.end();
        let (icon, id) =
            if self.is_running { (Icon::Pause, "pause") } else { (Icon::Play, "play") };
        let button =
            widgets::icon_button(ui, &shell.style, icon, &shell.say(id), 38.0, Emphasis::Primary);
        widgets::focus_if_none(&button);
        if button.clicked() {
            self.is_running = !self.is_running;
            self.time_ms = if self.time_ms < end { self.time_ms } else { 0.0 };
        }
        ui.spacing_mut().slider_width = (ui.available_width() - 170.0).max(40.0);
        let scrub = ui.add(Slider::new(&mut self.time_ms, 0.0..=end).show_value(false));
        scrub.widget_info(|| WidgetInfo::slider(true, self.time_ms / 1000.0, shell.say("time")));
        if widgets::button(ui, &shell.style, &format!("{}×", SPEEDS[self.speed]), Emphasis::Plain)
            .clicked()
        {
            self.speed = (self.speed + 1) % SPEEDS.len();
        }
        if widgets::button(ui, &shell.style, &shell.say("race"), Emphasis::Plain).clicked() {
            shell.play(Source::Run(self.replay.run().clone()));
        }
    }

    fn end(&self) -> f64 {
        self.replay.run().time_ms().into()
    }
}

impl Screen for Watch {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        if self.is_running && !shell.is_covered() {
            let passed = 1000.0
                * f64::from(ui.input(|input| input.stable_dt).min(0.25))
                * f64::from(SPEEDS[self.speed]);
            self.time_ms = (self.time_ms + passed).min(self.end());
            self.is_running = self.time_ms < self.end();
            ui.ctx().request_repaint();
        }
        self.replay.seek(self.time_ms as u32);
        let game = self.replay.game();
        let layout = BoardLayout::of(ui, false);
        let theme = shell.settings().look.theme(game.origin());
        let response = ui.interact(layout.board, Id::unique("replay"), Sense::DRAG);
        response.widget_info(|| WidgetInfo::labeled(Role::Image, true, shell.say("maze")));
        let projection = self.board.advance(ui, shell, layout.board, game, &theme);
        let route = self.shortest.as_ref();
        let is_still = !self.is_running;
        let contents = BoardContents {
            game,
            theme: &theme,
            route,
            moves: None,
            heat: None,
            ghost: None,
            is_dark: false,
            is_still,
        };
        self.board.paint(ui, shell, &projection, &contents);
        self.board.navigate(ui, shell, &response, &projection, &contents, true);
        let (above, below) = layout.margins(&projection, game, &theme);
        header::show(ui, shell, above, game, self.time_ms as u32, Some("replay"));
        self.show_transport(
            &mut ui.new_child(
                UiBuilder::new().max_rect(below).layout(Layout::left_to_right(Align::Center)),
            ),
            shell,
        );
    }

    fn needs_back_button(&self) -> bool {
        true
    }

    fn game(&self) -> Option<&Game> {
        Some(self.replay.game())
    }

    fn game_items(&mut self, ui: &mut Ui, shell: &mut Shell) {
        if crate::menu::item(ui, &shell.style, "save-run", "") {
            shell.save_run(self.replay.run());
        }
    }
}
