//! Worksheets, books and solids, with a preview.

mod choices;
mod controls;
mod form;
mod job;
mod options;
mod presets;
mod preview;
mod sheet;

use std::sync::Arc;

use eframe::egui::{
    Align, Direction, Key, Label, Layout, Modifiers, Rect, RichText, Ui, UiBuilder, vec2,
};
use mazewing_core::{Mask, Maze};
use mazewing_files::print::{Font, Language, Paper, Picture, read_words};
use mazewing_files::{Format, Warning};

use crate::channel::Channel;
use crate::fonts;
use crate::overlays::Answer;
use crate::screen::{self, Screen};
use crate::shell::Shell;
use crate::stored::StoredChoices;
use crate::widgets::{self, Emphasis, Icon};
use choices::{AnswerPlace, Outline, PrintChoices, Subject, given};
use controls::Controls;
use form::Request;
use job::{Part, PrintJob};
use presets::{Age, Preset};
use preview::PagePreview;
use sheet::Sheet;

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
    Mask(Mask),
    Names(Vec<String>),
    Answer(AnswerPlace),
    SaveCover,
}

fn first_choices(shell: &Shell) -> PrintChoices {
    let locale = sys_locale::get_locale().unwrap_or_default();
    let uses_letter = locale.split(['-', '_', '.']).any(|part| LETTER_REGIONS.contains(&part));
    let mut choices = PrintChoices { seed: shell.fresh_seed(), ..PrintChoices::default() };
    choices.page.paper = Some(if uses_letter { Paper::LETTER } else { Paper::A4 });
    Age::From6.apply(&mut choices);
    choices
}

/// Captions follow the window's language when that changes. Chinese needs a system font, and a
/// browser lends none.
fn follow_language(choices: &mut PrintChoices, shell: &Shell) {
    let spoken = shell.style.text.0;
    if std::mem::replace(&mut choices.page.window_language, spoken) != spoken {
        let is_chinese = spoken == mazewing_game::Language::Chinese
            && !(shell.host.disk.fonts)(&['迷']).is_empty();
        choices.page.language = if is_chinese { Language::Chinese } else { Language::English };
    }
}

impl Print {
    pub fn new(shell: &mut Shell, maze: Option<Arc<Maze>>) -> Self {
        let stored = StoredChoices::load(shell, "print", first_choices(shell));
        let mut choices = PrintChoices { year: shell.today().year(), ..stored.get().clone() };
        choices.subject = match (&maze, choices.subject) {
            (Some(_), _) => Subject::ThisMaze,
            (None, Subject::ThisMaze) => Subject::Book,
            (None, last) => last,
        };
        if maze.as_ref().is_some_and(|maze| shell.hides_answer_of(maze)) {
            choices.single.answer = AnswerPlace::Nowhere;
        }
        Self {
            choices,
            job: PrintJob::new(shell, maze),
            preview: PagePreview::default(),
            stored,
            replies: Channel::default(),
            saves_in: None,
        }
    }

    fn show_form(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let before = self.choices.clone();
        let scrolled = widgets::scroll_area(ui).auto_shrink(false).show(ui, |ui| {
            ui.set_width(ui.available_width() - SCROLL_BAR);
            let has_maze = self.job.maze.is_some();
            let request = form::show(&mut Controls { ui, shell }, &mut self.choices, has_maze);
            widgets::follow_focus(ui);
            request
        });
        shell.recent.own_files.clone_from(&self.choices.own_files);
        if let Some(sheet) = sheet::showing_change(&before, &self.choices) {
            self.preview.sheet = sheet;
        } else if self.preview.sheet == Sheet::Cover && !self.choices.has_cover() {
            self.preview.sheet = Sheet::Page(0);
        }
        if let Some(request) = scrolled.inner {
            self.carry_out(request, shell);
        }
        if let Some(maze) = self.job.maze.as_ref().filter(|maze| shell.hides_answer_of(maze))
            && self.choices.subject == Subject::ThisMaze
            && self.choices.single.answer != AnswerPlace::Nowhere
        {
            let wanted = std::mem::replace(&mut self.choices.single.answer, AnswerPlace::Nowhere);
            shell.before_showing_answer(maze, self.replies.sending(Reply::Answer(wanted)));
        }
    }

    fn carry_out(&mut self, request: Request, shell: &mut Shell) {
        match request {
            Request::SaveCover => self.save(shell, Part::Cover),
            Request::Font => shell.pick_and_read(
                |bytes| Font::new(bytes, 0),
                |shell, font| shell.recent.own_files.fonts.push(font),
            ),
            Request::Picture(end) => shell.pick_and_read(
                |bytes| Picture::new(&bytes),
                move |shell, picture| shell.recent.own_files.pictures[end] = Some(picture),
            ),
            Request::Outline => shell.pick_and_read(
                |bytes| Ok(Reply::Mask(mazewing_files::read_mask(&bytes)?.trimmed())),
                self.replies.callback(),
            ),
            Request::Names => shell.pick_and_read(
                |bytes| read_words(&bytes).map(Reply::Names),
                self.replies.callback(),
            ),
        }
    }

    fn take_replies(&mut self, shell: &mut Shell) {
        self.choices.own_files.clone_from(&shell.recent.own_files);
        while let Some(reply) = self.replies.receive() {
            match reply {
                Reply::Answer(answer) => self.choices.single.answer = answer,
                Reply::Names(names) => self.choices.class.names = names.join("\n"),
                Reply::Mask(mask) => {
                    self.choices.mask_file = Some(mask);
                    *self.choices.outlines_mut() = vec![Outline::File];
                }
                Reply::SaveCover => self.save(shell, Part::Cover),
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
            self.save(shell, Part::Pages);
        }
    }

    /// A book's cover is offered after its pages.
    fn save(&mut self, shell: &mut Shell, part: Part) {
        self.preview.interrupt();
        let job = self.job.clone();
        let choices = self.choices.clone();
        let stem = match choices.subject {
            _ if part == Part::Cover => "cover",
            Subject::Book => "mazes",
            Subject::ClassList => "names",
            Subject::ThisMaze | Subject::NewMaze => "maze",
        };
        let name = format!("{stem}.{}", choices.file_format().file_ending());
        let offers_cover =
            part == Part::Pages && choices.has_cover() && given(&choices.page.title).is_some();
        let save_cover = self.replies.sending(Reply::SaveCover);
        let saved = move |shell: &mut Shell| {
            if offers_cover {
                let answers = vec![Answer::new(shell.say("print-save-cover"), save_cover)];
                shell.ask(shell.say("print-cover-too"), shell.say("print-cover-about"), answers);
            }
        };
        shell.save_in_slices(&name, None, move || job.file(choices, part), saved);
    }

    /// What is amiss with the choices, if anything.
    fn problem(&self, shell: &Shell) -> String {
        if let Some(error) = &self.preview.error {
            return shell.sentences([error.phrase()]);
        }
        let choices = &self.choices;
        let mut lines = vec![shell.sentences(self.preview.warnings.iter().map(Warning::phrase))];
        if let Some(grade) = self.preview.other_grade {
            lines.push(shell.say_with("print-other-grade", &[("grade", &grade)]));
        }
        if choices.has_cover() && given(&choices.page.title).is_none() {
            lines.push(shell.say("print-cover-needs-title"));
        }
        lines.join("\n").trim().to_owned()
    }

    /// From the bottom up: the bar, what is amiss, and the page in the room that is left.
    fn show_preview(&mut self, ui: &mut Ui, shell: &mut Shell, area: Rect) {
        if self.choices.subject == Subject::ClassList && self.choices.class.names.trim().is_empty()
        {
            self.preview = PagePreview::default();
            let centred =
                Layout::centered_and_justified(Direction::TopDown).with_cross_justify(false);
            let invitation =
                RichText::new(shell.say("print-no-names")).color(shell.style.palette.muted);
            ui.with_layout(centred, |ui| ui.label(invitation));
            return;
        }
        let (mut room, bar) = area.split_top_bottom_at_y(area.bottom() - BAR_HEIGHT);
        room.max.y -= 10.0;
        let problem = self.problem(shell);
        shell.announcer.say_when_changed("problem", &problem);
        if !problem.is_empty() {
            let mut above = ui.new_child(
                UiBuilder::new().max_rect(room).layout(Layout::bottom_up(Align::Center)),
            );
            if self.preview.error.as_ref().is_some_and(fonts::is_lacking) {
                let label = shell.say("print-font");
                if widgets::button(&mut above, &shell.style, &label, Emphasis::Primary).clicked() {
                    fonts::pick_fallback(shell);
                }
            }
            let text = RichText::new(problem).size(13.5).color(shell.style.palette.danger);
            room.max.y = above.add(Label::new(text).wrap()).rect.top() - 10.0;
        }
        self.preview.show(ui, shell, room, &self.job, &self.choices);
        let bar = Rect::from_center_size(bar.center(), vec2(bar.width().min(440.0), bar.height()));
        let layout = Layout::left_to_right(Align::Center);
        self.show_bar(&mut widgets::named_child(ui, "bar", bar, layout), shell);
    }

    fn show_bar(&mut self, ui: &mut Ui, shell: &Shell) {
        ui.spacing_mut().item_spacing.x = 6.0;
        let format = self.choices.file_format();
        if let Some(measures) = self.preview.measures {
            let shown = if format == Format::Stl { &measures[..] } else { &measures[..2] };
            let sides: Vec<String> = shown.iter().map(|side| format!("{side:.0}")).collect();
            ui.label(sides.join(" × ") + controls::MM);
        } else if !self.choices.is_solid() && (self.preview.count > 0 || self.choices.has_cover()) {
            self.show_pager(ui, shell);
        }
        let can_save = self.preview.error.is_none();
        let label =
            shell.say_with("print-save", &[("format", &format.file_ending().to_uppercase())]);
        let button = |ui: &mut Ui| widgets::button(ui, &shell.style, &label, Emphasis::Primary);
        let (rest, layout) =
            (ui.available_rect_before_wrap(), Layout::right_to_left(Align::Center));
        let save = widgets::named_child(ui, "save", rest, layout).add_enabled_ui(can_save, button);
        if save.inner.clicked() || can_save && is_pressed(ui, shell, Modifiers::COMMAND, Key::S) {
            ui.memory_mut(|memory| memory.stop_text_input());
            self.saves_in = Some(2);
        }
    }

    fn show_pager(&mut self, ui: &mut Ui, shell: &Shell) {
        let [before, after] = self.preview.neighbours(self.choices.has_cover());
        let pages = self.preview.count.max(1);
        let place = match self.preview.sheet {
            Sheet::Cover => shell.say("print-cover"),
            Sheet::Page(index) => {
                let page = index.min(pages - 1) + 1;
                shell.say_with("print-page-of", &[("page", &page), ("pages", &pages)])
            }
        };
        let mut turn = |ui: &mut Ui, icon, id, key, to: Option<Sheet>| {
            let button = |ui: &mut Ui| {
                widgets::icon_button(ui, &shell.style, icon, &shell.say(id), 36.0, Emphasis::Plain)
            };
            let is_asked = ui.add_enabled_ui(to.is_some(), button).inner.clicked()
                || is_pressed(ui, shell, Modifiers::NONE, key);
            if let Some(sheet) = to.filter(|_| is_asked) {
                self.preview.sheet = sheet;
                ui.ctx().request_repaint();
            }
        };
        turn(ui, Icon::Back, "print-previous", Key::PageUp, before);
        let width = if ui.max_rect().width() < 380.0 { 104.0 } else { 124.0 };
        ui.add_sized(vec2(width, 36.0), Label::new(place).truncate());
        turn(ui, Icon::Forward, "print-next", Key::PageDown, after);
    }
}

fn is_pressed(ui: &Ui, shell: &Shell, modifiers: Modifiers, key: Key) -> bool {
    !shell.is_covered() && ui.input_mut(|input| input.consume_key(modifiers, key))
}

impl Screen for Print {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        self.take_replies(shell);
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
