//! Worksheets and books, with a preview of their pages.

mod choices;
mod controls;
mod form;
mod press;
mod sheet;

use std::sync::Arc;
use std::sync::mpsc::{Receiver, Sender, channel};

use eframe::egui::{
    Align, Id, Key, Label, Layout, Modifiers, Rect, RichText, ScrollArea, Ui, UiBuilder, vec2,
};
use mazewing_core::{Mask, Maze};
use mazewing_files::print::{Font, Language, Paper};
use mazewing_files::{Error, Warning};

use super::Screen;
use crate::files::Picked;
use crate::shell::{Shell, fresh_seed};
use crate::widgets::{self, Emphasis, Icon, NARROW};
use choices::{Choices, Outline};
use controls::Controls;
use press::Press;
use sheet::Sheet;

const FORM_WIDTH: f32 = 440.0;
/// The scroll bar lies beside the cards rather than on them.
const SCROLL_BAR: f32 = 10.0;
const BAR_HEIGHT: f32 = 42.0;
/// Where Letter is the usual paper.
const LETTER_REGIONS: [&str; 4] = ["US", "CA", "MX", "PH"];

pub struct Print {
    choices: Choices,
    press: Press,
    sheet: Sheet,
    /// Files come back from their dialogs this way.
    brought: (Sender<Brought>, Receiver<Brought>),
}

enum Brought {
    Font(Font),
    Mask(Mask),
}

/// Where the choices wait while the screen is closed.
fn memory() -> Id {
    Id::unique("print-choices")
}

fn first_choices() -> Choices {
    let locale = sys_locale::get_locale().unwrap_or_default();
    let uses_letter = locale.split(['-', '_', '.']).any(|part| LETTER_REGIONS.contains(&part));
    Choices::new(fresh_seed(), if uses_letter { Paper::LETTER } else { Paper::A4 })
}

/// Captions follow the window's language when that changes. Chinese needs a system font, and a
/// browser lends none.
fn follow_language(choices: &mut Choices, shell: &Shell) {
    let spoken = shell.text.0;
    if std::mem::replace(&mut choices.window_language, spoken) != spoken {
        let is_chinese = spoken == mazewing_game::Language::Chinese
            && !(shell.files.disk.fonts)(&['迷']).is_empty();
        choices.language = if is_chinese { Language::Chinese } else { Language::English };
    }
}

/// Opens Print for a book.
pub fn open(shell: &mut Shell) {
    shell.open(Print::new(shell, None));
}

pub fn open_maze(shell: &mut Shell, maze: Arc<Maze>) {
    shell.open(Print::new(shell, Some(maze)));
}

impl Print {
    fn new(shell: &Shell, maze: Option<Arc<Maze>>) -> Self {
        let mut choices =
            shell.ctx.data(|data| data.get_temp(memory())).unwrap_or_else(first_choices);
        choices.is_book = maze.is_none();
        Self {
            choices,
            press: Press::new(maze, shell.files.disk.fonts),
            sheet: Sheet::default(),
            brought: channel(),
        }
    }

    fn show_form(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let had_title_page = self.choices.has_title_page();
        let scrolled = ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            ui.set_width(ui.available_width() - SCROLL_BAR);
            form::show(&mut Controls { ui, shell }, &mut self.choices, self.press.maze.is_some())
        });
        if self.choices.has_title_page() && !had_title_page {
            self.sheet.index = 0;
        }
        if scrolled.inner.font_file {
            self.ask_for(shell, |bytes| Font::new(bytes, 0).map(Brought::Font));
        }
        if scrolled.inner.mask_file {
            self.ask_for(shell, |bytes| {
                Ok(Brought::Mask(mazewing_files::read_mask(&bytes)?.trimmed()))
            });
        }
    }

    fn ask_for(&self, shell: &mut Shell, read: fn(Vec<u8>) -> Result<Brought, Error>) {
        let sender = self.brought.0.clone();
        shell.pick_file(move |shell, Picked { name, bytes }| {
            shell.work_once(
                shell.say("busy-reading"),
                move || read(bytes),
                move |shell, read| match read {
                    // Nobody listens only if the screen has closed meanwhile.
                    Ok(brought) => {
                        sender.send(brought).map_or((), |()| shell.ctx.request_repaint())
                    }
                    Err(error) => {
                        shell.tell(shell.say("cannot-open"), shell.file_error(&name, &error))
                    }
                },
            );
        });
    }

    fn take_files(&mut self) {
        for brought in self.brought.1.try_iter() {
            match brought {
                Brought::Font(font) => self.choices.fonts.push(font),
                Brought::Mask(mask) => {
                    (self.choices.mask_file, self.choices.outline) = (Some(mask), Outline::File);
                    self.choices.make_room_for_outline();
                }
            }
        }
    }

    /// From the bottom up: the bar, what is amiss, and the page in the room that is left.
    fn show_preview(&mut self, ui: &mut Ui, shell: &mut Shell, area: Rect) {
        let (mut room, bar) = area.split_top_bottom_at_y(area.bottom() - BAR_HEIGHT);
        room.max.y -= 10.0;
        let amiss = match &self.sheet.error {
            Some(error) => shell.sentences([error.phrase()]),
            None => shell.sentences(self.sheet.warnings.iter().map(Warning::phrase)),
        };
        if !amiss.is_empty() {
            let text = RichText::new(amiss).size(13.5).color(shell.palette.danger);
            let mut above = ui.new_child(
                UiBuilder::new().max_rect(room).layout(Layout::bottom_up(Align::Center)),
            );
            room.max.y = above.add(Label::new(text).wrap()).rect.top() - 10.0;
        }
        self.sheet.show(ui, shell, room, &self.press, &self.choices);
        let bar = Rect::from_center_size(bar.center(), vec2(bar.width().min(440.0), bar.height()));
        self.show_bar(
            &mut ui.new_child(
                UiBuilder::new().max_rect(bar).layout(Layout::left_to_right(Align::Center)),
            ),
            shell,
        );
    }

    fn show_bar(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let has_keys = !shell.is_covered();
        let pressed = |ui: &Ui, modifiers, key| {
            has_keys && ui.input_mut(|input| input.consume_key(modifiers, key))
        };
        let (index, count) = (self.sheet.index, self.sheet.count);
        let mut turn = |ui: &mut Ui, icon, id, key, to: Option<usize>| {
            let button = |ui: &mut Ui| {
                widgets::icon_button(ui, shell, icon, &shell.say(id), 36.0, Emphasis::Plain)
            };
            if ui.add_enabled_ui(to.is_some(), button).inner.clicked()
                || pressed(ui, Modifiers::NONE, key)
            {
                self.sheet.index = to.unwrap_or(index);
                ui.ctx().request_repaint();
            }
        };
        if count > 0 {
            turn(ui, Icon::Back, "print-previous", Key::PageUp, index.checked_sub(1));
            let place =
                shell.say_with("print-page-of", &[("page", &(index + 1)), ("pages", &count)]);
            ui.add_sized(vec2(112.0, 36.0), Label::new(place));
            turn(
                ui,
                Icon::Forward,
                "print-next",
                Key::PageDown,
                Some(index + 1).filter(|&next| next < count),
            );
        }

        let (format, can_save) = (self.choices.file_format(), self.sheet.error.is_none());
        let label = shell.say_with("print-save", &[("format", &format.name().to_uppercase())]);
        let button = |ui: &mut Ui| widgets::button(ui, shell, &label, Emphasis::Primary);
        let save = ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            ui.add_enabled_ui(can_save, button).inner
        });
        if save.inner.clicked() || can_save && pressed(ui, Modifiers::COMMAND, Key::S) {
            let (press, choices) = (self.press.clone(), self.choices.clone());
            let name = format!("{}.{format}", if choices.is_book { "mazes" } else { "maze" });
            shell.save_file(&name, move || press.file(&choices), |_| {});
        }
    }
}

impl Screen for Print {
    fn name(&self) -> &'static str {
        "print"
    }

    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        self.take_files();
        follow_language(&mut self.choices, shell);
        let margin = widgets::margin(ui);
        let all = ui
            .max_rect()
            .shrink2(vec2(((ui.max_rect().width() - 1280.0) / 2.0).max(margin), 0.6 * margin));
        let mut head = ui.new_child(UiBuilder::new().max_rect(all));
        widgets::heading(&mut head, shell, &shell.say("print"), "");
        let below = all.with_min_y(head.min_rect().bottom()).with_max_y(ui.max_rect().bottom());
        let (form, preview) = if ui.max_rect().width() < NARROW {
            let (preview, form) = below.split_top_bottom_at_fraction(0.5);
            (form.with_min_y(form.top() + 10.0).with_max_x(form.right() + SCROLL_BAR), preview)
        } else {
            (
                below.with_max_x(below.left() + FORM_WIDTH),
                all.with_min_x(all.left() + FORM_WIDTH + margin),
            )
        };
        self.show_form(&mut ui.new_child(UiBuilder::new().id_salt("form").max_rect(form)), shell);
        self.show_preview(
            &mut ui.new_child(UiBuilder::new().id_salt("preview").max_rect(preview)),
            shell,
            preview,
        );
    }

    fn maze(&self) -> Option<Arc<Maze>> {
        self.press.maze.clone()
    }

    fn hide(&mut self, shell: &mut Shell) {
        shell.ctx.data_mut(|data| {
            data.insert_temp(memory(), self.choices.clone());
        });
    }
}
