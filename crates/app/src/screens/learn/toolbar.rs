//! The title, and the choices of what to watch.

use eframe::egui::{Align, Checkbox, Label, Layout, RichText, Slider, Ui, vec2};
use mazewing_core::playback::Algorithm;
use mazewing_core::{Generator, Ground, Rule, Shape};

use super::Learn;
use super::examples::Example;
use super::method::name_of;
use super::setup::{MOST_LANES, SIDES};
use crate::reading;
use crate::shell::Shell;
use crate::style::Style;
use crate::widgets::{self, Emphasis, Icon, drop_down};

const MOST_FLOORS: u32 = 4;
/// From this width, the title and the tools share a line.
const ONE_LINE: f32 = 1200.0;

impl Learn {
    pub(super) fn show_toolbar(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let kind = ["solver", "generator"][usize::from(self.setup.generates)].to_owned();
        let kind = match self.setup.races {
            true => kind + "-race",
            false if self.setup.shows(Algorithm::Bot) => "bot".into(),
            false => kind,
        };
        let [title, remark] = match self.example {
            Some(example) => [example.id(), example.id() + "-point"],
            None if self.views.brush.is_some() && !self.setup.generates => {
                [format!("learn-title-{kind}"), "learn-hint-terrain".into()]
            }
            None => [format!("learn-title-{kind}"), format!("learn-hint-{kind}")],
        }
        .map(|id| shell.say(&id));
        let remark = Label::new(RichText::new(remark).color(shell.style.palette.muted)).wrap();
        if ui.available_width() < ONE_LINE {
            ui.spacing_mut().item_spacing.y = 2.0;
            // On a phone the buttons say as much as a title would, and the room goes to the
            // sentence on this step.
            if self.example.is_some() || !self.views.is_in_scrolling_page {
                ui.add(Label::new(RichText::new(title).heading().size(22.0)).wrap());
            }
            ui.add(remark);
            ui.spacing_mut().item_spacing.y = 8.0;
            ui.add_space(6.0);
            ui.horizontal_wrapped(|ui| self.show_tools(ui, shell));
            return;
        }
        // The tools are as wide as they were in the last frame.
        let line = ui.available_rect_before_wrap();
        let id = ui.scope_id().with("tools");
        let width = ui.data(|data| data.get_temp(id)).unwrap_or(620.0);
        let tools = line.with_min_x(line.right() - width).with_max_y(line.top() + 54.0);
        let used = super::within(ui, tools, Layout::left_to_right(Align::Center), |ui| {
            self.show_tools(ui, shell);
            ui.min_rect().width()
        });
        if (used - width).abs() > 0.5 {
            ui.data_mut(|data| data.insert_temp(id, used));
            ui.ctx().request_repaint();
        }
        ui.allocate_ui(vec2(line.width() - width - 16.0, 54.0), |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            let title = RichText::new(title).heading();
            let title = if self.example.is_some() { title.size(20.0) } else { title };
            ui.add(Label::new(title).truncate());
            ui.add(remark);
        });
    }

    fn show_tools(&mut self, ui: &mut Ui, shell: &mut Shell) {
        ui.spacing_mut().item_spacing = vec2(6.0, 6.0);
        let tab = |ui: &mut Ui, id: &str, is_on: bool| {
            let response = widgets::button(
                ui,
                &shell.style,
                &shell.say(id),
                if is_on { Emphasis::Primary } else { Emphasis::Plain },
            );
            ui.ctx().accesskit_node_builder(response.id, |node| node.set_toggled(is_on.into()));
            response.clicked()
        };
        let generates = self.setup.generates;
        let races = self.setup.races;
        self.setup.generates &= !tab(ui, "learn-solve", !generates);
        self.setup.generates |= tab(ui, "learn-generate", generates);
        ui.add_space(8.0);
        self.setup.races ^= tab(ui, "learn-race", races);
        if (generates, races) != (self.setup.generates, self.setup.races) {
            self.views.fit();
            self.restart(0);
        }
        if races && self.setup.methods().len() < MOST_LANES {
            let add = widgets::icon_button(
                ui,
                &shell.style,
                Icon::Plus,
                &shell.say("learn-add-lane"),
                40.0,
                Emphasis::Plain,
            );
            if add.clicked() {
                self.setup.add_lane();
                self.restart(0);
            }
        }
        ui.add_space(8.0);
        let button = |ui: &mut Ui, style: &Style, id| {
            widgets::button(ui, style, &style.say(id), Emphasis::Plain)
        };
        drop_down(&button(ui, &shell.style, "learn-maze"), 460.0, |ui| self.show_plan(ui, shell));
        if !generates {
            self.show_brush(ui, &shell.style);
        }
        drop_down(&button(ui, &shell.style, "learn-examples"), 320.0, |ui| {
            self.show_examples(ui, shell);
        });
        if self.undo.can_undo() && button(ui, &shell.style, "undo").clicked() {
            self.take_back();
        }
        self.show_gif_button(ui, shell);
    }

    /// The choice between toggling walls and painting terrain.
    fn show_brush(&mut self, ui: &mut Ui, style: &Style) {
        let mut brushes = vec![
            (None, style.say("learn-brush-walls")),
            (Some(Ground::Path), style.say("learn-brush-path")),
        ];
        brushes.extend(widgets::grounds(style).map(|(ground, name)| (Some(ground), name)));
        let button =
            match brushes.iter().find(|(brush, _)| brush.is_some() && *brush == self.views.brush) {
                Some((_, name)) => widgets::button(ui, style, name, Emphasis::Primary),
                None => widgets::button(ui, style, &style.say("terrain"), Emphasis::Plain),
            };
        drop_down(&button, 300.0, |ui| {
            widgets::caption(ui, &style.say("learn-brush"));
            if widgets::chips(ui, style, &mut self.views.brush, brushes) {
                ui.close();
            }
        });
    }

    fn show_gif_button(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let mut methods = self.setup.methods().to_vec();
        methods.retain(|method| method.algorithm != Algorithm::Bot);
        if methods.is_empty() {
            return;
        }
        let gif = widgets::button(ui, &shell.style, &shell.say("learn-save-gif"), Emphasis::Plain);
        if self.setup.races {
            drop_down(&gif, 220.0, |ui| {
                for &method in &methods {
                    if ui.selectable_label(false, method.title(&shell.style)).clicked() {
                        self.save_gif(shell, method);
                        ui.close();
                    }
                }
            });
        } else if gif.clicked() {
            self.save_gif(shell, methods[0]);
        }
    }

    fn show_plan(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let before = self.setup.plan;
        let solves = !self.setup.generates;
        ui.horizontal_wrapped(|ui| {
            if widgets::button(ui, &shell.style, &shell.say("learn-new-maze"), Emphasis::Primary)
                .clicked()
            {
                self.setup.plan.seed = shell.fresh_seed();
            }
            if widgets::button(ui, &shell.style, &shell.say("learn-open"), Emphasis::Plain)
                .clicked()
            {
                reading::pick_maze(shell, self.opened.callback());
                ui.close();
            }
            if let Some(own) = self.setup.own_maze.clone().filter(|_| !self.setup.is_on_own_maze())
                && widgets::button(ui, &shell.style, &shell.say("learn-own-maze"), Emphasis::Plain)
                    .clicked()
            {
                self.bring(own);
            }
        });
        if solves {
            let diagonal = Checkbox::new(&mut self.setup.diagonal, shell.say("learn-diagonal"));
            if ui.add_enabled(self.setup.maze.is_plain_square(), diagonal).changed() {
                self.restart(0);
            }
        }
        let is_another_asked = self.setup.plan.seed != before.seed;
        if !self.setup.is_planned && !is_another_asked {
            let id = if self.setup.is_on_own_maze() {
                "learn-about-own-maze"
            } else {
                "learn-about-example-maze"
            };
            let size = shell.style.size_of(self.setup.maze.grid());
            ui.label(
                RichText::new(shell.say_with(id, &[("size", &size)]))
                    .color(shell.style.palette.muted),
            );
            return;
        }
        let plan = &mut self.setup.plan;
        widgets::caption(ui, &shell.say("learn-shape"));
        widgets::chips(
            ui,
            &shell.style,
            &mut plan.shape,
            Shape::ALL.iter().map(|&it| (it, shell.say(&format!("learn-shape-{it}")))),
        );
        ui.add(Slider::new(&mut plan.side, SIDES).logarithmic(true).text(shell.say("learn-size")));
        ui.add(
            Slider::new(&mut plan.floors, 1..=MOST_FLOORS.max(before.floors))
                .text(shell.say("learn-floors")),
        );
        if solves {
            ui.add(
                Slider::new(&mut plan.loops, 0..=100).suffix("%").text(shell.say("learn-loops")),
            );
            ui.add(Slider::new(&mut plan.terrain, 0..=100).suffix("%").text(shell.say("terrain")));
            let is_plain = plan.is_plain();
            ui.add_enabled_ui(is_plain, |ui| {
                ui.checkbox(&mut plan.blocks, shell.say("learn-blocks"))
            });

            widgets::caption(ui, &shell.say("learn-made-by"));
            let able =
                Generator::ALL.iter().filter(|generator| is_plain || generator.supports_any_grid());
            widgets::chips(
                ui,
                &shell.style,
                &mut plan.generator,
                able.map(|&it| (it, name_of(&shell.style, Algorithm::Generator(it)))),
            );
        }
        if !solves || plan.generator == Generator::GrowingTree {
            widgets::caption(ui, &shell.say("learn-tree-rule"));
            widgets::chips(
                ui,
                &shell.style,
                &mut plan.rule,
                Rule::ALL.iter().map(|&it| (it, shell.say(&format!("learn-tree-{it}")))),
            );
        }
        if *plan != before {
            self.replan(shell);
        }
    }

    fn show_examples(&mut self, ui: &mut Ui, shell: &mut Shell) {
        ui.with_layout(Layout::top_down_justified(Align::Min), |ui| {
            for example in Example::ALL {
                if !ui
                    .selectable_label(self.example == Some(example), shell.say(&example.id()))
                    .clicked()
                {
                    continue;
                }
                match example.arrange(&mut self.setup) {
                    Ok(()) => {
                        self.restart_and_play();
                        self.example = Some(example);
                    }
                    Err(error) => shell.refuse(&error),
                }
                self.views.fit();
                ui.close();
            }
        });
    }
}
