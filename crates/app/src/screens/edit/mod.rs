//! The Edit screen: drawing a maze.
//!
//! The `canvas` turns pointer and keys into strokes of `mazewing_editor`, which change the draft.
//! The `analyser`, the `drawing_view` and the autosave each notice for themselves that it has
//! changed.

mod analyser;
mod buttons;
mod canvas;
mod commands;
mod cursor;
mod forms;

mod drawing_view;
mod pointing;
mod report;
mod toolbar;
mod toolbox;

use std::sync::Arc;

use eframe::egui::scroll_area::ScrollArea;
use eframe::egui::{Align, Frame, Layout, Rangef, Rect, Ui, vec2};
use mazewing_core::{Maze, Shape};
use mazewing_editor::generate;
use mazewing_game::{Draft, Slot};

use crate::channel::Channel;
use crate::menu;
use crate::navigation::{Route, ToEdit};
use crate::screen::Screen;
use crate::shell::Shell;
use crate::widgets::{self, within};
use analyser::Analyser;
use canvas::Canvas;
use commands::{Command, Outcome};
use mazewing_editor::analysis::{Analysis, Verdict};
use mazewing_editor::autosave::Autosave;
use mazewing_editor::grid::GridSpec;
use mazewing_editor::history::History;
use mazewing_editor::tool::{Tool, ToolSettings};

const SIDEBAR: f32 = 292.0;
/// From this height, the figures have a card of their own under the tools.
const TALL: f32 = 500.0;
const VERDICT_HEIGHT: f32 = 34.0;
/// Under the maze, a tool's settings have one height for all tools, so that choosing a tool does
/// not move the maze.
const SETTINGS_HEIGHT: Rangef = Rangef { min: 66.0, max: 128.0 };

pub struct Edit {
    history: History,
    tools: ToolSettings,
    canvas: Canvas,
    analyser: Analyser,
    analysis: Option<Arc<Analysis>>,
    /// The verdict that a screen reader has heard.
    announced: Option<Verdict>,
    /// What New will make.
    spec: GridSpec,
    /// The size asked for, while its form is open.
    resizing: Option<GridSpec>,
    style: generate::WallStyle,
    outcomes: Channel<Outcome>,
    autosave: Autosave,
    /// The maze that the editor opened with.
    first_maze: Arc<Maze>,
}

impl Edit {
    pub fn open(shell: &mut Shell, subject: ToEdit) -> Option<Self> {
        let stored = match subject {
            ToEdit::Newest => shell.profile.drawings().into_iter().next(),
            ToEdit::Drawing(slot) => {
                let stored = shell.profile.drawing(&slot);
                if stored.is_none() {
                    shell.toast(shell.say("drawing-gone"));
                }
                let stored = stored?;
                return Some(Self::new(stored.work.draft, stored.slot));
            }
            ToEdit::Maze(maze) => {
                if let Some(excess) = forms::excess(&shell.style, maze.grid().cell_count()) {
                    shell.tell(shell.say("cannot-do"), excess);
                    return None;
                }
                let drawn = shell
                    .profile
                    .drawings()
                    .into_iter()
                    .find(|entry| entry.work.draft.maze == maze);
                return Some(drawn.map_or_else(
                    || Self::new(maze.into(), Slot::default()),
                    |drawn| Self::new(drawn.work.draft, drawn.slot),
                ));
            }
        };
        if let Some(stored) = stored {
            shell.toast(shell.say("edit-resumed"));
            return Some(Self::new(stored.work.draft, stored.slot));
        }
        let window = shell.ctx.content_rect();
        let (rows, cols) = if window.height() > window.width() { (10, 9) } else { (12, 16) };
        let field = GridSpec { shape: Shape::Square, blocks: false, rows, cols, floors: 1 }.empty();
        let field = field.inspect_err(|error| shell.refuse(error)).ok()?;
        Some(Self::new(Arc::new(field).into(), Slot::default()))
    }

    fn new(draft: Draft, slot: Slot) -> Self {
        Self {
            spec: GridSpec::of(&draft.maze),
            first_maze: draft.maze.clone(),
            autosave: Autosave::new(slot, draft.clone()),
            history: History::new(draft),
            tools: ToolSettings::default(),
            canvas: Canvas::default(),
            analyser: Analyser::default(),
            analysis: None,
            announced: None,
            resizing: None,
            style: generate::WallStyle::default(),
            outcomes: Channel::default(),
        }
    }

    /// Whether the route would be the answer to a game that is open.
    fn hides_route(&self, shell: &Shell) -> bool {
        self.history.drawing() == 0 && shell.hides_answer_of(&self.first_maze)
    }

    /// The tools beside the maze.
    fn show_wide(&mut self, ui: &mut Ui, shell: &mut Shell, area: Rect, gap: f32) {
        let sidebar = area.with_max_x(area.left() + SIDEBAR);
        let mut tools = sidebar;
        let is_tall = area.height() > TALL;
        if is_tall {
            let figures = sidebar.with_min_y(sidebar.bottom() - 2.0 * report::FIGURE_HEIGHT - 22.0);
            widgets::paint_card(
                ui.painter(),
                &shell.style.palette,
                figures,
                shell.style.palette.card,
            );
            within(ui, figures.shrink(10.0), Layout::top_down(Align::Min), |ui| {
                self.show_figures(ui, &shell.style, 3, 6);
            });
            tools.max.y = figures.top() - gap;
        }
        widgets::paint_card(ui.painter(), &shell.style.palette, tools, shell.style.palette.card);
        within(ui, tools.shrink(10.0), Layout::top_down(Align::Min), |ui| {
            widgets::scroll_area(ui).id_salt("sidebar").auto_shrink(false).show(ui, |ui| {
                self.show_tools(ui, shell, 4);
                ui.separator();
                Frame::new().inner_margin(vec2(4.0, 2.0)).show(ui, |ui| {
                    self.show_settings(ui, shell);
                    self.show_hint(ui, &shell.style);
                });
                if !is_tall {
                    ui.separator();
                    self.show_figures(ui, &shell.style, 3, 6);
                }
            });
        });
        if tools.height() > toolbox::ROOM_FOR_KEYS {
            within(ui, tools.shrink(14.0), Layout::bottom_up(Align::Min), |ui| {
                toolbox::show_key_legend(ui, &shell.style);
            });
        }
        self.show_board(ui, shell, area.with_min_x(sidebar.right() + gap), false);
    }

    /// The tools under the maze, where thumbs are.
    fn show_stacked(&mut self, ui: &mut Ui, shell: &mut Shell, area: Rect, gap: f32) {
        let settings = SETTINGS_HEIGHT.clamp(0.4 * (area.height() - 390.0));
        // One row that scrolls sideways leaves a low screen its maze.
        let rows = if area.height() < 600.0 { 1 } else { 3 };
        let tools_height = rows as f32 * toolbox::TOOL_HEIGHT;
        let card = area.with_min_y(area.bottom() - tools_height - settings - 16.0);
        widgets::paint_card(ui.painter(), &shell.style.palette, card, shell.style.palette.card);
        let tools = card.shrink(6.0).with_min_y(card.bottom() - tools_height - 6.0);
        within(ui, tools, Layout::top_down(Align::Min), |ui| {
            let across = self.tool_count().div_ceil(rows);
            // Half of a tool shows at the edge, so that it is plain that there are more.
            let width = if rows == 1 { across as f32 * tools.width() / 5.5 } else { tools.width() };
            ScrollArea::horizontal().scroll_source(widgets::scroll_source(ui)).show(ui, |ui| {
                ui.set_width(width);
                self.show_tools(ui, shell, across);
            });
        });
        ui.painter().hline(
            card.x_range().shrink(12.0),
            tools.top() - 4.0,
            (1.0, shell.style.palette.line),
        );
        within(
            ui,
            card.shrink2(vec2(12.0, 8.0)).with_max_y(tools.top() - 6.0),
            Layout::top_down(Align::Min),
            |ui| {
                ui.spacing_mut().item_spacing.y = 6.0;
                widgets::scroll_area(ui).id_salt(self.tools.tool.name()).auto_shrink(false).show(
                    ui,
                    |ui| {
                        self.show_settings(ui, shell);
                        self.show_hint(ui, &shell.style);
                    },
                );
            },
        );
        self.show_board(ui, shell, area.with_max_y(card.top() - gap), true);
    }

    /// The card that holds the maze.
    fn show_board(&mut self, ui: &mut Ui, shell: &mut Shell, card: Rect, has_figures: bool) {
        widgets::paint_card(ui.painter(), &shell.style.palette, card, shell.style.palette.card);
        let mut rest = card.shrink2(vec2(10.0, 8.0));
        let figures = (has_figures && rest.height() > 300.0)
            .then(|| rest.with_min_y(rest.bottom() - report::FIGURE_HEIGHT));
        rest.max.y = figures.map_or(rest.bottom(), |figures| figures.top());
        let verdict = rest.with_min_y(rest.bottom() - VERDICT_HEIGHT);
        self.show_canvas(ui, shell, rest.with_max_y(verdict.top() - 2.0));
        self.show_verdict(ui, &shell.style, verdict.shrink2(vec2(4.0, 0.0)));
        if let Some(figures) = figures {
            within(ui, figures, Layout::top_down(Align::Min), |ui| {
                self.show_figures(ui, &shell.style, 5, 5);
            });
        }
    }

    fn announce_verdict(&mut self, shell: &mut Shell) {
        let Some(analysis) = self.analysis.as_ref().filter(|_| !self.canvas.is_drawing()) else {
            return;
        };
        if self.announced.replace(analysis.verdict).is_some_and(|heard| heard != analysis.verdict) {
            shell.announce(report::verdict_of(&shell.style, analysis));
        }
    }
}

impl Screen for Edit {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        self.take_outcomes(shell);
        self.take_keys(ui, shell);
        if Tool::all_for(&self.history.now.maze).all(|(tool, ..)| tool != self.tools.tool) {
            self.choose_tool(Tool::Wall);
        }
        let shown = (
            self.history.now.clone(),
            self.history.can_redo(),
            self.analysis.as_ref().map(Arc::as_ptr),
            self.tools.tool,
        );
        let all = ui.max_rect();
        let gap: f32 =
            if all.width() < widgets::NARROW || all.height() < 500.0 { 10.0 } else { 16.0 };
        let area = all.shrink2(vec2(widgets::margin(ui), gap.min(14.0)));
        let toolbar = area.with_max_y(area.top() + toolbar::HEIGHT);
        self.show_toolbar(ui, shell, toolbar);
        let area = area.with_min_y(toolbar.bottom() + gap);
        if all.width() < widgets::NARROW && all.width() < 1.3 * all.height() {
            self.show_stacked(ui, shell, area, gap);
        } else {
            self.show_wide(ui, shell, area, gap);
        }
        self.autosave.update(&self.history, &mut shell.profile);
        self.announce_verdict(shell);
        // The parts that were laid out before the change show it in the next frame.
        if shown
            != (
                self.history.now.clone(),
                self.history.can_redo(),
                self.analysis.as_ref().map(Arc::as_ptr),
                self.tools.tool,
            )
        {
            ui.ctx().request_repaint();
        }
    }

    fn maze(&self) -> Option<Arc<Maze>> {
        Some(self.history.now.maze.clone())
    }

    fn help(&self, shell: &mut Shell) {
        shell.tell(shell.say("edit-keys"), shell.say("edit-keys-body"));
    }

    fn is_reused_for(&self, route: &Route) -> bool {
        match route {
            Route::Edit(ToEdit::Maze(maze)) => *maze == self.history.now.maze,
            Route::Edit(ToEdit::Drawing(slot)) => self.autosave.holds(slot, &self.history),
            _ => true,
        }
    }

    fn unstored_maze(&self) -> Option<Arc<Maze>> {
        self.autosave.unstored().map(|draft| draft.maze.clone())
    }

    fn menus(&mut self, ui: &mut Ui, shell: &mut Shell) {
        menu::list(ui, shell.say("edit-menu"), |ui| {
            let groups = [
                &[Command::Undo, Command::Redo][..],
                &[Command::Generate, Command::GenerateAround],
            ];
            for group in
                groups.into_iter().chain([&[Command::Open, Command::Save, Command::Play][..]])
            {
                for &command in group {
                    let item =
                        |ui: &mut Ui| menu::item(ui, &shell.style, command.id(), command.keys());
                    if ui.add_enabled_ui(self.can_run(command), item).inner {
                        self.run(shell, command);
                    }
                }
                ui.separator();
            }
            let mut is_night = self.history.now.maze.is_night();
            if ui.checkbox(&mut is_night, shell.say("edit-night")).changed() {
                Arc::make_mut(&mut self.history.now.maze).set_night(is_night);
                self.history.commit();
            }
            if menu::item(ui, &shell.style, "edit-keys", "F1") {
                self.help(shell);
            }
        });
    }

    fn view_items(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let mut shows_route = self.canvas.picture.layers.route && !self.hides_route(shell);
        if ui.checkbox(&mut shows_route, shell.say("edit-show-route")).changed() {
            self.canvas.picture.layers.route = shows_route;
            if self.hides_route(shell) {
                shell.before_showing_answer(&self.first_maze, |_| {});
            }
        }
        let layers = &mut self.canvas.picture.layers;
        ui.checkbox(&mut layers.cut_off, shell.say("edit-show-cut-off"));
        ui.checkbox(&mut layers.guides, shell.say("edit-show-guides"));
        ui.separator();
    }

    fn hide(&mut self, shell: &mut Shell) {
        self.end_stroke();
        self.history.commit();
        self.autosave.update(&self.history, &mut shell.profile);
        self.autosave.retry(&mut shell.profile);
    }

    fn reveal(&mut self, shell: &mut Shell) {
        self.autosave.retry(&mut shell.profile);
    }
}
