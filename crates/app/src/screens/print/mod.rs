//! Worksheets and books, with a preview of their pages.

mod choices;
mod controls;
mod form;
mod job;
mod preview;

use std::sync::Arc;

use eframe::egui::{Align, Key, Label, Layout, Modifiers, Rect, RichText, Ui, UiBuilder, vec2};
use mazewing_core::{Mask, Maze};
use mazewing_files::Warning;
use mazewing_files::print::{Font, Language, Paper};

use crate::channel::Channel;
use crate::screen::{self, Screen};
use crate::shell::Shell;
use crate::stored::StoredChoices;
use crate::widgets::{self, Emphasis, Icon};
use choices::{AnswerPlace, BookOutline, PrintChoices};
use controls::Controls;
use job::PrintJob;
use preview::PagePreview;

const FORM_WIDTH: f32 = 440.0;
/// The scroll bar lies beside the cards rather than on them.
const SCROLL_BAR: f32 = 10.0;
const BAR_HEIGHT: f32 = 42.0;
/// Where Letter is the usual paper.
const LETTER_REGIONS: [&str; 4] = ["US", "CA", "MX", "PH"];

pub struct Print {
    choices: PrintChoices,
    job: PrintJob,
    preview: PagePreview,
    stored: StoredChoices<PrintChoices>,
    replies: Channel<Reply>,
    /// Save has been asked for, and follows in this many frames.
    saves_in: Option<u8>,
}

/// What comes back from a dialog.
enum Reply {
    Font(Font),
    Mask(Mask),
    Answer(AnswerPlace),
}

fn first_choices(shell: &Shell) -> PrintChoices {
    let locale = sys_locale::get_locale().unwrap_or_default();
    let uses_letter = locale.split(['-', '_', '.']).any(|part| LETTER_REGIONS.contains(&part));
    PrintChoices::new(shell.fresh_seed(), if uses_letter { Paper::LETTER } else { Paper::A4 })
}

/// Captions follow the window's language when that changes. Chinese needs a system font, and a
/// browser lends none.
fn follow_language(choices: &mut PrintChoices, shell: &Shell) {
    let spoken = shell.style.text.0;
    if std::mem::replace(&mut choices.window_language, spoken) != spoken {
        let is_chinese = spoken == mazewing_game::Language::Chinese
            && !(shell.host.disk.fonts)(&['迷']).is_empty();
        choices.language = if is_chinese { Language::Chinese } else { Language::English };
    }
}

impl Print {
    pub fn new(shell: &mut Shell, maze: Option<Arc<Maze>>) -> Self {
        let stored = StoredChoices::load(shell, "print", first_choices(shell));
        let mut choices = PrintChoices { is_book: maze.is_none(), ..stored.get().clone() };
        if maze.as_ref().is_some_and(|maze| shell.hides_answer_of(maze)) {
            choices.answer = AnswerPlace::Nowhere;
        }
        Self {
            choices,
            job: PrintJob::new(maze, shell.host.disk.fonts),
            preview: PagePreview::default(),
            stored,
            replies: Channel::default(),
            saves_in: None,
        }
    }

    fn show_form(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let had_title_page = self.choices.has_title_page();
        let scrolled = widgets::scroll_area().auto_shrink(false).show(ui, |ui| {
            ui.set_width(ui.available_width() - SCROLL_BAR);
            form::show(&mut Controls { ui, shell }, &mut self.choices, self.job.maze.is_some())
        });
        if self.choices.has_title_page() && !had_title_page {
            self.preview.index = 0;
        }
        if scrolled.inner.font_file {
            shell.pick_and_read(
                |bytes| Font::new(bytes, 0).map(Reply::Font),
                self.replies.callback(),
            );
        }
        if scrolled.inner.mask_file {
            let read =
                |bytes: Vec<u8>| Ok(Reply::Mask(mazewing_files::read_mask(&bytes)?.trimmed()));
            shell.pick_and_read(read, self.replies.callback());
        }
        if let Some(maze) = self.job.maze.as_ref().filter(|maze| shell.hides_answer_of(maze))
            && self.choices.answer != AnswerPlace::Nowhere
        {
            let wanted = std::mem::replace(&mut self.choices.answer, AnswerPlace::Nowhere);
            shell.before_showing_answer(maze, self.replies.sending(Reply::Answer(wanted)));
        }
    }

    fn take_replies(&mut self) {
        while let Some(reply) = self.replies.receive() {
            match reply {
                Reply::Font(font) => self.choices.fonts.push(font),
                Reply::Answer(answer) => self.choices.answer = answer,
                Reply::Mask(mask) => {
                    self.choices.mask_file = Some(mask);
                    self.choices.outline = BookOutline::File;
                    self.choices.make_room_for_outline();
                }
            }
        }
    }

    /// A number that is being typed counts only once its field has lost the keyboard, which takes
    /// the form a frame to notice.
    fn save_when_typing_is_done(&mut self, shell: &mut Shell) {
        let Some(frames) = self.saves_in else { return };
        self.saves_in = frames.checked_sub(1);
        shell.ctx.request_repaint();
        if frames == 0 {
            let job = self.job.clone();
            let choices = self.choices.clone();
            let name = format!(
                "{}.{}",
                if choices.is_book { "mazes" } else { "maze" },
                choices.file_format()
            );
            shell.save_file(&name, move || job.file(&choices), |_| {});
        }
    }

    /// From the bottom up: the bar, what is amiss, and the page in the room that is left.
    fn show_preview(&mut self, ui: &mut Ui, shell: &mut Shell, area: Rect) {
        let (mut room, bar) = area.split_top_bottom_at_y(area.bottom() - BAR_HEIGHT);
        room.max.y -= 10.0;
        let problem = match &self.preview.error {
            Some(error) => shell.sentences([error.phrase()]),
            None => shell.sentences(self.preview.warnings.iter().map(Warning::phrase)),
        };
        shell.announcer.say_when_changed("problem", &problem);
        if !problem.is_empty() {
            let text = RichText::new(problem).size(13.5).color(shell.style.palette.danger);
            let mut above = ui.new_child(
                UiBuilder::new().max_rect(room).layout(Layout::bottom_up(Align::Center)),
            );
            room.max.y = above.add(Label::new(text).wrap()).rect.top() - 10.0;
        }
        self.preview.show(ui, shell, room, &self.job, &self.choices);
        let bar = Rect::from_center_size(bar.center(), vec2(bar.width().min(440.0), bar.height()));
        self.show_bar(
            &mut ui.new_child(
                UiBuilder::new().max_rect(bar).layout(Layout::left_to_right(Align::Center)),
            ),
            shell,
        );
    }

    fn show_bar(&mut self, ui: &mut Ui, shell: &mut Shell) {
        ui.spacing_mut().item_spacing.x = 6.0;
        let has_keys = !shell.is_covered();
        let pressed = |ui: &Ui, modifiers, key| {
            has_keys && ui.input_mut(|input| input.consume_key(modifiers, key))
        };
        let index = self.preview.index;
        let count = self.preview.count;
        let mut turn = |ui: &mut Ui, icon, id, key, to: Option<usize>| {
            let button = |ui: &mut Ui| {
                widgets::icon_button(ui, &shell.style, icon, &shell.say(id), 36.0, Emphasis::Plain)
            };
            if ui.add_enabled_ui(to.is_some(), button).inner.clicked()
                || pressed(ui, Modifiers::NONE, key)
            {
                self.preview.index = to.unwrap_or(index);
                ui.ctx().request_repaint();
            }
        };
        if count > 0 {
            turn(ui, Icon::Back, "print-previous", Key::PageUp, index.checked_sub(1));
            let place =
                shell.say_with("print-page-of", &[("page", &(index + 1)), ("pages", &count)]);
            ui.add_sized(
                vec2(if ui.max_rect().width() < 380.0 { 84.0 } else { 112.0 }, 36.0),
                Label::new(place).truncate(),
            );
            turn(
                ui,
                Icon::Forward,
                "print-next",
                Key::PageDown,
                Some(index + 1).filter(|&next| next < count),
            );
        }

        let format = self.choices.file_format();
        let can_save = self.preview.error.is_none();
        let label = shell.say_with("print-save", &[("format", &format.name().to_uppercase())]);
        let button = |ui: &mut Ui| widgets::button(ui, &shell.style, &label, Emphasis::Primary);
        let save = ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            ui.add_enabled_ui(can_save, button).inner
        });
        if save.inner.clicked() || can_save && pressed(ui, Modifiers::COMMAND, Key::S) {
            ui.memory_mut(|memory| memory.stop_text_input());
            self.saves_in = Some(2);
        }
    }
}

impl Screen for Print {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        self.take_replies();
        follow_language(&mut self.choices, shell);
        let margin = widgets::margin(ui);
        let all = ui
            .max_rect()
            .shrink2(vec2(((ui.max_rect().width() - 1280.0) / 2.0).max(margin), 0.6 * margin));
        let mut head = ui.new_child(UiBuilder::new().max_rect(all));
        screen::heading(&mut head, shell, &shell.say("print"), "");
        let below = all.with_min_y(head.min_rect().bottom()).with_max_y(ui.max_rect().bottom());
        let (form, preview) = if widgets::is_stacked(ui) {
            let (preview, form) = below.split_top_bottom_at_fraction(0.5);
            (form.with_min_y(form.top() + 10.0).with_max_x(form.right() + SCROLL_BAR), preview)
        } else {
            let form_right = all.left() + FORM_WIDTH.min(0.5 * all.width());
            (below.with_max_x(form_right), all.with_min_x(form_right + margin))
        };
        self.show_form(&mut ui.new_child(UiBuilder::new().id_salt("form").max_rect(form)), shell);
        self.show_preview(
            &mut ui.new_child(UiBuilder::new().id_salt("preview").max_rect(preview)),
            shell,
            preview,
        );
        self.save_when_typing_is_done(shell);
        self.stored.update(shell, &self.choices);
    }

    fn maze(&self) -> Option<Arc<Maze>> {
        self.job.maze.clone()
    }
}
