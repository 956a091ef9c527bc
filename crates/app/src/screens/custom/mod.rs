//! The Custom screen: any size, shape and algorithm, with a live preview.

mod choices;
mod form;
mod preview;

use std::sync::Arc;

use eframe::egui::{Align, Layout, Rect, RichText, TextEdit, Ui, UiBuilder, vec2};
use mazewing_core::{Mask, Maze, Recipe};
use mazewing_draw::geometry::cols_for_each_row;
use mazewing_draw::{Scene, SceneMarks};
use mazewing_game::Origin;
use mazewing_game::Source;

use crate::channel::Channel;
use crate::fonts::{self, FontCache};
use crate::screen::{self, Screen};
use crate::shell::{OwnFiles, Shell};
use crate::stored::StoredChoices;
use crate::style::Style;
use crate::view::MazeTexture;
use crate::widgets::{self, Emphasis, NARROW};
use choices::{CustomChoices, Outline};
use form::Samples;
use preview::{LivePreview, MazeRequest, PreviewMaze, Word};

const FORM_WIDTH: f32 = 430.0;
const ROWS_FOR_A_PICTURE: u32 = 36;

pub struct Custom {
    choices: CustomChoices,
    stored: StoredChoices<CustomChoices>,
    /// A mask from a file, and whether that was a picture.
    masks: Channel<(Mask, bool)>,
    last: Option<Resolved>,
    fonts: FontCache,
    samples: Samples,
    preview: LivePreview,
    picture: MazeTexture,
    /// What is being typed in the code's field, until it is a code.
    typed_code: Option<String>,
}

/// Choices, and what they came to in this language and with these fonts.
struct Resolved {
    choices: CustomChoices,
    text: mazewing_game::Text,
    own_files: OwnFiles,
    request: Result<MazeRequest, String>,
}

impl Custom {
    pub fn new(shell: &mut Shell) -> Self {
        let stored = StoredChoices::load(shell, "custom", CustomChoices::new(shell.fresh_seed()));
        Self {
            choices: CustomChoices {
                recipe: stored.get().recipe.clone().seed(shell.fresh_seed()),
                ..stored.get().clone()
            },
            stored,
            masks: Channel::default(),
            last: None,
            fonts: FontCache::new(shell),
            samples: Samples::default(),
            preview: LivePreview::default(),
            picture: MazeTexture::default(),
            typed_code: None,
        }
    }

    fn take_mask(&mut self) {
        let Some((mask, is_picture)) = self.masks.receive() else { return };
        let mask = if is_picture { mask.trimmed() } else { mask };
        let rows = if is_picture {
            ROWS_FOR_A_PICTURE
        } else {
            mask.rows() * 6u32.div_ceil(mask.rows().min(mask.cols()))
        };
        let choices = &mut self.choices;
        let cols =
            (f64::from(rows) * cols_for_each_row(&mask, choices.recipe.shape)).round().max(6.0);
        choices.sides = [rows.to_string(), cols.to_string()];
        choices.is_sized_by_hand = true;
        choices.outline = Outline::FromFile;
        choices.brought = Some(mask);
    }

    fn request(&self) -> Option<&MazeRequest> {
        self.last.as_ref()?.request.as_ref().ok()
    }

    fn update(&mut self, shell: &Shell, choices: &mut CustomChoices) {
        let own_files = &shell.recent.own_files;
        let is_current = self.last.as_ref().is_some_and(|last| {
            last.choices == *choices
                && last.text == shell.style.text
                && last.own_files == *own_files
        });
        if !is_current {
            choices.resolve_conflicts();
            let keeps_size = choices.is_sized_by_hand && !choices.has_automatic_rows();
            let grade = (choices.grade > 0).then_some(choices.grade);
            let request = choices.finish(&shell.style).map(|recipe| {
                let word = (choices.outline == Outline::Word).then(|| Word {
                    text: choices.word.clone(),

                    own_files: own_files.clone(),
                });
                MazeRequest { recipe, grade, word, keeps_size }
            });
            self.last = Some(Resolved {
                choices: choices.clone(),
                text: shell.style.text,
                own_files: own_files.clone(),
                request,
            });
            shell.ctx.request_repaint();
        }
        if let Some(Resolved { request: Ok(request), .. }) = &self.last {
            self.preview.update(&shell.ctx, request, &self.fonts);
        }
    }

    /// What the choices have come to, once that is known.
    fn made(&self) -> Option<&Result<PreviewMaze, mazewing_files::Error>> {
        self.preview.of(self.request()?)
    }

    fn play(&self, shell: &mut Shell) {
        match (self.maze(), self.request().cloned()) {
            (Some(maze), _) => shell.play(Source::Maze(maze, Origin::Made)),
            (_, Some(MazeRequest { recipe, grade: None, word: None, .. })) => shell.play(recipe),
            (_, Some(request)) => {
                let fonts = self.fonts.clone();
                let make = move || request.make(&fonts);
                shell.work_once(shell.say("busy-making"), make, |shell, made| match made {
                    Ok((maze, artwork)) => {
                        let maze = Arc::new(maze);
                        shell.recent.artwork = artwork.map(|artwork| (maze.clone(), artwork));
                        shell.play(Source::Maze(maze, Origin::Made));
                    }
                    Err(error) => {
                        shell.tell(shell.say("cannot-do"), shell.sentences([error.phrase()]));
                    }
                });
            }
            (_, None) => {}
        }
    }

    /// Why there is no maze to play, if there is none.
    fn problem(&self, style: &Style) -> Option<String> {
        match &self.last.as_ref()?.request {
            Ok(_) => self.made()?.as_ref().err().map(|error| style.text.phrase(error.phrase())),
            Err(problem) => Some(problem.clone()),
        }
    }

    fn show_preview(&mut self, ui: &mut Ui, shell: &Shell, rect: Rect) {
        let palette = shell.style.palette;
        let theme = shell.style.theme();
        let problem = self.problem(&shell.style);
        widgets::paint_card(ui.painter(), &palette, rect, palette.card);
        let (above, below) = rect.shrink(16.0).split_top_bottom_at_y(rect.bottom() - 44.0);
        let made = self.preview.shown.as_ref().and_then(|(_, made)| made.as_ref().ok());
        if let Some(PreviewMaze { maze, .. }) = made {
            self.picture.paint(
                ui.painter(),
                above,
                &Scene { marks: SceneMarks::Pictures, ..Scene::new(maze, &theme) },
                self.preview.revision,
            );
        }
        let (place, words) = match (problem, made) {
            (Some(problem), _) => {
                ui.painter().rect_filled(above.expand(2.0), 0, palette.card.gamma_multiply(0.92));
                (above, RichText::new(problem).color(palette.danger))
            }
            (_, Some(PreviewMaze { maze, measures: Some(measures), .. })) => {
                let size = shell.style.size_of(maze.grid());
                let grade = measures.difficulty.unwrap_or(1);
                let moves = measures.moves.unwrap_or_default();
                (
                    below,
                    RichText::new(shell.say_with(
                        "custom-facts",
                        &[("size", &size), ("grade", &grade), ("moves", &moves)],
                    ))
                    .color(palette.muted),
                )
            }
            _ => (
                below,
                RichText::new(shell.say(if made.is_some() {
                    "custom-sample"
                } else {
                    "busy-making"
                }))
                .color(palette.muted),
            ),
        };
        let centred = Layout::centered_and_justified(eframe::egui::Direction::TopDown);
        ui.new_child(UiBuilder::new().max_rect(place).layout(centred)).label(words);
    }

    /// True if Play was pressed.
    fn show_buttons(&mut self, ui: &mut Ui, shell: &Shell, choices: &mut CustomChoices) -> bool {
        let is_playable = self.problem(&shell.style).is_none();
        let play = ui
            .add_enabled_ui(is_playable, |ui| {
                widgets::button(ui, &shell.style, &shell.say("play"), Emphasis::Primary)
            })
            .inner;
        if widgets::button(ui, &shell.style, &shell.say("shuffle"), Emphasis::Plain).clicked() {
            choices.recipe.seed = shell.fresh_seed();
        }
        play.clicked()
    }

    /// The share code, which can also be typed or pasted over.
    fn show_code(&mut self, ui: &mut Ui, shell: &mut Shell, choices: &mut CustomChoices) {
        let recipe = self
            .maze()
            .and_then(|maze| maze.recipe().cloned())
            .or(self.request().filter(|it| it.word.is_none()).map(|it| it.recipe.clone()));
        let own = recipe
            .filter(|_| self.problem(&shell.style).is_none())
            .and_then(|recipe| recipe.code().ok())
            .unwrap_or_default();
        let label = ui.label(shell.say("code"));
        let mut text = self.typed_code.clone().unwrap_or_else(|| own.clone());
        let ink = if self.typed_code.is_some() {
            shell.style.palette.danger
        } else {
            shell.style.palette.text
        };
        let edit = TextEdit::singleline(&mut text)
            .desired_width((ui.available_width() - 110.0).min(260.0))
            .margin(vec2(10.0, 10.0));
        let field = ui.add(edit.text_color(ink)).labelled_by(label.id);
        if field.changed() {
            self.typed_code = Recipe::from_code(&text)
                .map(|recipe| *choices = CustomChoices::of(recipe))
                .err()
                .map(|_| text);
        } else if let Some(typed) = self.typed_code.take_if(|_| !field.has_focus())
            && ui.input(|input| input.key_pressed(eframe::egui::Key::Enter))
        {
            shell.open_text(&typed);
        }
        if ui
            .add_enabled_ui(!own.is_empty(), |ui| {
                widgets::button(ui, &shell.style, &shell.say("copy"), Emphasis::Plain)
            })
            .inner
            .clicked()
        {
            shell.copy(own);
        }
    }
}

impl Screen for Custom {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        self.take_mask();
        let mut choices = self.choices.clone();
        let palette = shell.style.palette;
        let mut asked = form::FormActions::default();
        self.update(shell, &mut choices);
        let lacks_font = matches!(self.made(), Some(Err(error)) if fonts::is_lacking(error));
        let is_sideways = widgets::is_sideways(ui);
        if ui.max_rect().width() < NARROW + 160.0 && !is_sideways {
            widgets::page(ui, 520.0, |ui| {
                screen::heading(ui, shell, &shell.say("custom"), "");
                let (_, rect) = ui.allocate_space(vec2(ui.available_width(), 270.0));
                self.show_preview(ui, shell, rect);
                let play = ui.horizontal(|ui| self.show_buttons(ui, shell, &mut choices)).inner;
                widgets::card(ui, palette, |ui| {
                    asked = form::show(ui, shell, &mut choices, &mut self.samples, lacks_font);
                });
                ui.horizontal(|ui| self.show_code(ui, shell, &mut choices));
                asked.play |= play;
            });
        } else {
            let room =
                ui.max_rect().shrink2(if is_sideways { vec2(12.0, 8.0) } else { vec2(28.0, 18.0) });
            let mut ui = ui.new_child(UiBuilder::new().max_rect(room));
            screen::heading(&mut ui, shell, &shell.say("custom"), &shell.say("custom-remark"));
            let all = ui.available_rect_before_wrap();
            let left = all.with_max_x(all.left() + FORM_WIDTH.min(0.52 * all.width()));
            let right = if is_sideways { room } else { all }.with_min_x(left.right() + 20.0);
            widgets::paint_card(ui.painter(), &palette, left, palette.card);
            widgets::scroll_area(&ui).show(
                &mut ui.new_child(UiBuilder::new().max_rect(left.shrink(16.0))),
                |ui| {
                    asked = eframe::egui::Frame::new()
                        .inner_margin(2)
                        .show(ui, |ui| {
                            form::show(ui, shell, &mut choices, &mut self.samples, lacks_font)
                        })
                        .inner;
                    if is_sideways {
                        ui.horizontal(|ui| self.show_code(ui, shell, &mut choices));
                    }
                    widgets::follow_focus(ui);
                },
            );
            self.show_preview(&mut ui, shell, right.with_max_y(right.bottom() - 60.0));
            let bar = right.with_min_y(right.bottom() - 42.0);
            let bar = &mut widgets::named_child(
                &mut ui,
                "bar",
                bar,
                Layout::left_to_right(Align::Center),
            );
            asked.play |= self.show_buttons(bar, shell, &mut choices);
            if !is_sideways {
                bar.add_space(12.0);
                self.show_code(bar, shell, &mut choices);
            }
        }
        self.update(shell, &mut choices);
        self.stored.update(shell, &choices);
        self.choices = choices;
        let problem = self.problem(&shell.style).unwrap_or_default();
        shell.announcer.say_when_changed("problem", &problem);
        if let Some(Ok(PreviewMaze { maze, artwork: Some(artwork), .. })) = self.made() {
            shell.recent.artwork = Some((maze.clone(), artwork.clone()));
        }
        if asked.font_file {
            fonts::pick_fallback(shell);
        } else if asked.mask_file {
            let read = |bytes: Vec<u8>| {
                Ok((mazewing_files::read_mask(&bytes)?, mazewing_files::is_picture(&bytes)))
            };
            shell.pick_and_read(read, self.masks.callback());
        } else if asked.play {
            self.play(shell);
        }
    }

    fn keeps_focus_in_a_field(&self) -> bool {
        true
    }

    fn maze(&self) -> Option<Arc<Maze>> {
        let made = self.made()?.as_ref().ok()?;
        made.measures.map(|_| made.maze.clone())
    }

    fn reveal(&mut self, shell: &mut Shell) {
        self.choices.recipe.seed = shell.fresh_seed();
    }
}
