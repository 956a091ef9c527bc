//! How a file was read, and the means to put that right before it is played.

mod canvas;
mod corners;
mod costs;
mod cursor;
mod doubts;
mod panel;
mod plane;

use std::sync::Arc;
use std::time::Duration;

use eframe::egui::{
    Align, Align2, Key, Layout, Modifiers, Popup, Rect, Response, Ui, UiBuilder, vec2,
};
use mazewing_core::{Maze, Position};

use mazewing_files::internal::{Sliced, draw_in_slices};
use mazewing_files::{Error, ReadOptions};
use mazewing_game::Origin;
use mazewing_game::Source;

use crate::files::Picked;
use crate::host::waker;
use crate::menu;
use crate::navigation::{Route, ToEdit};
use crate::reading::attempt::{End, SolvedReading};
use crate::reading::{DoubtfulFile, wording};
use crate::screen::{self, Screen};
use crate::shell::Shell;
use crate::style::regular;
use crate::widgets::{self, Emphasis, Icon};
use canvas::{Pointed, PreviewCanvas, Tool};
use mazewing_game::{Job, Progress};

const SIDE_WIDTH: f32 = 372.0;
const BUTTON_ROW: f32 = 41.0;
const GAP: f32 = 10.0;

pub struct Import {
    file: Arc<Picked>,
    attempt: SolvedReading,
    /// Another reading that is under way, and its options.
    job: Option<(Job<Result<SolvedReading, Error>>, ReadOptions)>,
    /// Whether it is a picture in which a grid can be found.
    has_grid: bool,
    tool: Tool,
    /// The symbols of a text and whether each is wall, from the last reading without costs.
    symbols: Vec<(String, bool)>,
    /// How many of the places in doubt have been shown.
    doubts_shown: usize,
    canvas: PreviewCanvas,
}

impl Import {
    pub fn new(shell: &mut Shell, DoubtfulFile { file, attempt, picture }: &DoubtfulFile) -> Self {
        let has_grid = picture.is_some() && !attempt.is_pixels();
        let canvas = PreviewCanvas::new(&shell.ctx, attempt, picture.as_ref());
        let screen = Self {
            file: file.clone(),
            attempt: attempt.clone(),
            job: None,
            has_grid,
            tool: Tool::End(End::Start),
            symbols: attempt.reading.symbols().to_vec(),
            doubts_shown: 0,
            canvas,
        };
        screen.announce(shell);
        screen
    }

    fn announce(&self, shell: &mut Shell) {
        let warnings = self
            .attempt
            .reading
            .warnings()
            .iter()
            .map(|warning| wording::warning(shell.style.text, &self.attempt.reading, warning));
        let news = [
            self.verdict(&shell.style) + ".",
            wording::description(shell.style.text, &self.attempt.reading),
        ]
        .into_iter()
        .chain(warnings);
        shell.announce(news.collect::<Vec<_>>().join(" "));
    }

    fn read_again(&mut self, shell: &mut Shell, options: ReadOptions) {
        let file = self.file.clone();
        let asked = options.clone();
        let mut work = Sliced::new(async move { SolvedReading::new(&file.bytes, asked).await });
        self.job = Some((Job::new(&waker(&shell.ctx), move |_| work.step()), options));
        self.take_reading(shell, Duration::from_millis(40));
    }

    /// A reading that fails leaves the last one in place.
    fn take_reading(&mut self, shell: &mut Shell, timeout: Duration) {
        let Some(result) = self.job.as_mut().and_then(|(job, _)| job.wait(timeout)) else {
            return;
        };
        self.job = None;
        self.canvas.moving = None;
        match result {
            Ok(attempt) => {
                self.canvas.follow(&self.attempt, &attempt);
                self.has_grid |= attempt.placement().is_some() && !attempt.is_pixels();
                if attempt.options.costs.is_none() {
                    self.symbols = attempt.reading.symbols().to_vec();
                }
                self.doubts_shown = 0;
                self.attempt = attempt;
                self.announce(shell);
            }
            Err(error) => shell.toast(shell.style.text.phrase(error.phrase())),
        }
        shell.ctx.request_repaint();
    }

    fn move_end(&mut self, shell: &mut Shell, end: End, place: Position) {
        // A second click may come while the first is still being read; a change of walls makes its
        // place meaningless.
        let options = match (&self.job, self.canvas.moving) {
            (None, _) => self.attempt.options.clone(),
            (Some((_, options)), Some(_)) => options.clone(),
            (Some(_), None) => return,
        };
        self.tool = Tool::End(if end == End::Start { End::Goal } else { End::Start });
        self.canvas.moving = Some((end, place));
        self.read_again(shell, self.attempt.with_end(options, end, place));
    }

    /// With `None` they are sought again. Other corners may show a grid where there was none.
    fn move_corners(&mut self, shell: &mut Shell, corners: Option<[Position; 4]>) {
        let options = self.attempt.with_walls(|options| {
            options.corners = corners;
            options.pixels = false;
        });
        self.canvas.moving = None;
        self.read_again(shell, options);
    }

    fn save_answer(&self, shell: &mut Shell) {
        let Some(route) = self.attempt.route.clone() else { return };
        let file = self.file.clone();
        let reading = self.attempt.reading.clone();
        let stem = file.name.rsplit_once('.').map_or(file.name.as_str(), |(stem, _)| stem);
        let name = format!("{stem}-answer.png");
        let make = async move {
            let mut png = Vec::new();
            draw_in_slices(&file.bytes, &reading, &route, &Default::default(), &mut png)
                .await
                .map(|()| (png, Vec::new()))
        };
        let mut work = Sliced::new(make);
        shell.save_in_slices(&name, None, || move |_: &Progress| work.step(), |_| {});
    }

    fn show_canvas(&mut self, ui: &mut Ui, shell: &mut Shell, area: Rect) {
        widgets::paint_card(ui.painter(), &shell.style.palette, area, shell.style.palette.card);
        let inner = area.shrink(GAP);
        let (hint, inner) = inner.split_top_bottom_at_y(inner.top() + 22.0);
        let words = shell.say(match self.tool {
            Tool::End(End::Start) => "import-click-start",
            Tool::End(End::Goal) => "import-click-goal",
            Tool::Corners => "import-drag-corners",
        });
        ui.painter().text(
            hint.center_top(),
            Align2::CENTER_TOP,
            words,
            regular(14.0),
            shell.style.palette.muted,
        );
        let (view, bar) = inner.split_top_bottom_at_y(inner.bottom() - 36.0);
        match self.canvas.show(
            ui,
            shell,
            view.with_max_y(view.bottom() - 6.0),
            &self.attempt,
            self.tool,
        ) {
            Some(Pointed::Place(place, end)) => self.move_end(shell, end, place),
            Some(Pointed::Corners(corners)) => self.move_corners(shell, Some(corners)),
            Some(Pointed::Nowhere) => shell.toast(shell.say("import-not-road")),
            None => {}
        }

        let (views, zoom) = bar.split_left_right_at_x(bar.right() - 3.0 * 36.0 - 12.0);
        if self.canvas.has_picture() {
            let choices =
                [(true, shell.say("import-picture")), (false, shell.say("import-as-read"))];
            let mut ui = widgets::named_child(ui, "views", views.shrink(2.0), Layout::default());
            if widgets::chips(&mut ui, &shell.style, &mut self.canvas.shows_picture, choices) {
                self.canvas.show_all();
                if self.tool == Tool::Corners {
                    self.tool = Tool::End(End::Start);
                }
            }
        }
        let mut ui = widgets::named_child(ui, "zoom", zoom, Layout::left_to_right(Align::Center));
        ui.spacing_mut().item_spacing.x = 6.0;
        for (icon, id, steps) in [
            (Icon::Minus, "import-zoom-out", -1),
            (Icon::Plus, "import-zoom-in", 1),
            (Icon::Fit, "import-fit", 0),
        ] {
            if widgets::icon_button(
                &mut ui,
                &shell.style,
                icon,
                &shell.say(id),
                36.0,
                Emphasis::Plain,
            )
            .clicked()
            {
                if steps == 0 {
                    self.canvas.show_all();
                } else {
                    self.canvas.zoom_by(steps);
                }
                ui.ctx().request_repaint();
            }
        }
    }

    /// Two rows of buttons. A maze of pixels is for solving rather than for playing, so its answer
    /// comes first.
    fn show_actions(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let maze = self.attempt.maze.clone();
        let is_pixels = self.attempt.is_pixels();
        let emphasis = |is_first| if is_first { Emphasis::Primary } else { Emphasis::Plain };
        ui.spacing_mut().item_spacing = vec2(8.0, 8.0);
        ui.horizontal(|ui| {
            let play =
                widgets::button(ui, &shell.style, &shell.say("import-play"), emphasis(!is_pixels));
            if !is_pixels {
                widgets::focus_if_none(&play);
            }
            if self.chose(&play) {
                shell.play(Source::Maze(maze.clone(), Origin::File(self.file.name.clone())));
            }
            if self.chose(&widgets::button(
                ui,
                &shell.style,
                &shell.say("import-edit"),
                Emphasis::Plain,
            )) {
                shell.open(Route::Edit(ToEdit::Maze(maze.clone())));
            }
            if self.chose(&widgets::button(
                ui,
                &shell.style,
                &shell.say("import-learn"),
                Emphasis::Plain,
            )) {
                shell.before_showing_answer(&maze.clone(), {
                    let maze = maze.clone();
                    |shell| shell.open(Route::Learn(Some(maze)))
                });
            }
            let save =
                widgets::button(ui, &shell.style, &shell.say("import-save-as"), Emphasis::Plain);
            Popup::menu(&save).show(|ui| menu::save_menu(ui, shell, &maze));
        });
        if self.canvas.has_picture() {
            let can_save = self.attempt.route.is_some();
            let button = |ui: &mut Ui| {
                widgets::button(
                    ui,
                    &shell.style,
                    &shell.say("import-save-answer"),
                    emphasis(is_pixels),
                )
            };
            let save = ui.add_enabled_ui(can_save, button).inner;
            let by_key = !shell.is_covered()
                && ui.input_mut(|input| input.consume_key(Modifiers::COMMAND, Key::S));
            if self.chose(&save) || by_key && self.job.is_none() {
                self.save_answer(shell);
            }
        }
    }

    /// While another reading is under way, the one at hand is not what the player last asked for.
    fn chose(&self, button: &Response) -> bool {
        button.clicked() && self.job.is_none()
    }
}

impl Screen for Import {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        self.take_reading(shell, Duration::ZERO);
        let margin = widgets::margin(ui);
        let all = ui
            .max_rect()
            .shrink2(vec2(((ui.max_rect().width() - 1500.0) / 2.0).max(margin), 0.7 * margin));
        let side_left = all.right() - SIDE_WIDTH.min(0.5 * all.width());
        let head = if widgets::is_sideways(ui) { all.with_min_x(side_left) } else { all };
        let mut head = ui.new_child(UiBuilder::new().max_rect(head));
        let name: String = self.file.name.chars().filter(|symbol| !symbol.is_control()).collect();
        screen::heading(&mut head, shell, &shell.say("import-title"), &name);
        let below = all.with_min_y(head.min_rect().bottom());
        let (canvas, side) = if widgets::is_sideways(ui) {
            // The maze has all the height, and the title goes over the cards.
            (all.with_max_x(side_left - GAP), below.with_min_x(side_left))
        } else if widgets::is_stacked(ui) {
            let (canvas, side) = below.split_top_bottom_at_y(
                below.top() + (0.5 * below.height()).min(below.width() + 42.0),
            );
            (canvas, side.with_min_y(side.top() + GAP + 4.0))
        } else {
            let (canvas, side) = below.split_left_right_at_x(below.right() - SIDE_WIDTH);
            (canvas.with_max_x(canvas.right() - 2.0 * GAP), side)
        };
        let actions_height =
            if self.canvas.has_picture() { 2.0 * BUTTON_ROW + 8.0 } else { BUTTON_ROW };
        let (cards, actions) = side.split_top_bottom_at_y(side.bottom() - actions_height);

        self.show_canvas(
            &mut ui.new_child(UiBuilder::new().id_salt("stage").max_rect(canvas)),
            shell,
            canvas,
        );
        let mut cards = ui.new_child(
            UiBuilder::new().id_salt("cards").max_rect(cards.with_max_y(cards.bottom() - GAP)),
        );
        widgets::scroll_area(ui)
            .auto_shrink(false)
            .show(&mut cards, |ui| self.show_cards(ui, shell));
        self.show_actions(
            &mut ui.new_child(UiBuilder::new().id_salt("actions").max_rect(actions)),
            shell,
        );
    }

    fn maze(&self) -> Option<Arc<Maze>> {
        Some(self.attempt.maze.clone())
    }
}
