//! What lies over a screen: dialogs, work in progress and passing lines.

use std::time::Duration;

use eframe::egui::{Context, Id, Key, Modal, ProgressBar, RichText, TextEdit, Ui};

use crate::screen::Screen;
use crate::shell::{Action, Shell, Then};
use crate::style::bold;
use crate::toast::{self, Toast};
use crate::widgets::{self, Emphasis};
use mazewing_game::Job;

#[derive(Default)]
pub struct Overlays {
    /// The last one is shown.
    pub dialogs: Vec<Dialog>,
    pub busy: Option<Busy>,
    pub toast: Option<Toast>,
}

/// A button of a dialog.
pub struct Answer {
    label: String,
    action: Action,
}

impl Answer {
    pub fn new(label: String, action: impl FnOnce(&mut Shell) + 'static) -> Self {
        Self { label, action: Box::new(action) }
    }
}

pub enum Dialog {
    /// The first answer has the focus, and Esc gives none. With no answers there is only OK.
    Message {
        title: String,
        body: String,
        answers: Vec<Answer>,
    },
    Prompt(Prompt),
}

/// A question that is answered with a line of text.
pub struct Prompt {
    pub title: String,
    pub label: String,
    pub text: String,
    pub then: Box<OnText>,
}

type OnText = dyn FnOnce(&mut Shell, String);

impl Dialog {
    /// What a screen reader is told when it opens.
    pub fn words(&self) -> String {
        let (Self::Message { title, body: text, .. }
        | Self::Prompt(Prompt { title, label: text, .. })) = self;
        let stop = if title.ends_with(['?', '？']) { "" } else { "." };
        format!("{title}{stop} {text}")
    }
}

pub struct Busy {
    pub label: String,
    /// Why it may take long.
    pub remark: Option<String>,
    pub job: Job<Then>,
}

pub fn show(ctx: &Context, shell: &mut Shell, screen: &dyn Screen) {
    show_busy(ctx, shell);
    if let Some(dialog) = shell.overlays.dialogs.pop() {
        let place = shell.overlays.dialogs.len();
        if let Some(still_open) = show_dialog(ctx, shell, dialog) {
            shell.overlays.dialogs.insert(place, still_open);
        }
    }
    toast::show(ctx, shell, screen);
}

/// A card in the middle of the window. True if Esc, or a click outside, asks to close it.
pub fn modal(
    ctx: &Context,
    shell: &mut Shell,
    title: &str,
    content: impl FnOnce(&mut Ui, &mut Shell),
) -> bool {
    let frame = widgets::card_frame(&shell.style.palette).inner_margin(24);
    let shown = Modal::new(Id::unique(("modal", title))).frame(frame).show(ctx, |ui| {
        ui.set_width((ctx.content_rect().width() - 72.0).min(460.0));
        ui.label(RichText::new(title).font(bold(20.0)));
        widgets::within_the_window(ui, 120.0, |ui| content(ui, shell));
    });
    shown.should_close()
}

/// The place of the button that was pressed.
fn show_buttons(ui: &mut Ui, shell: &Shell, labels: &[String]) -> Option<usize> {
    ui.add_space(8.0);
    let mut chosen = None;
    ui.horizontal_wrapped(|ui| {
        for (index, label) in labels.iter().enumerate() {
            let emphasis = if index == 0 { Emphasis::Primary } else { Emphasis::Plain };
            let button = widgets::button(ui, &shell.style, label, emphasis);
            widgets::focus_if_none(&button);
            if button.clicked() {
                chosen = Some(index);
            }
        }
    });
    chosen
}

/// Gives the dialog back if it stays open.
fn show_dialog(ctx: &Context, shell: &mut Shell, mut dialog: Dialog) -> Option<Dialog> {
    let mut chosen = None;
    let is_closed = match &mut dialog {
        Dialog::Message { title, body, answers } => modal(ctx, shell, title, |ui, shell| {
            if !body.is_empty() {
                ui.label(&*body);
            }
            let mut labels: Vec<String> =
                answers.iter().map(|answer| answer.label.clone()).collect();
            labels.push(shell.say(if answers.is_empty() { "ok" } else { "cancel" }));
            chosen = show_buttons(ui, shell, &labels);
        }),
        Dialog::Prompt(Prompt { title, label, text, .. }) => {
            modal(ctx, shell, title, |ui, shell| {
                let label = ui.label(&*label);
                let field = ui
                    .add(TextEdit::singleline(text).desired_width(f32::INFINITY).margin(8))
                    .labelled_by(label.id);
                let is_entered =
                    field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
                widgets::focus_if_none(&field);
                let pressed = show_buttons(ui, shell, &[shell.say("ok"), shell.say("cancel")]);
                chosen = is_entered.then_some(0).or(pressed);
            })
        }
    };
    match (dialog, chosen) {
        (Dialog::Message { mut answers, .. }, Some(index)) if index < answers.len() => {
            (answers.swap_remove(index).action)(shell);
        }
        (Dialog::Prompt(prompt), Some(0)) => (prompt.then)(shell, prompt.text.trim().into()),
        (dialog, None) if !is_closed => return Some(dialog),
        _ => {}
    }
    ctx.request_repaint();
    None
}

fn show_busy(ctx: &Context, shell: &mut Shell) {
    let Some(mut busy) = shell.overlays.busy.take() else { return };
    if let Some(then) = busy.job.poll() {
        ctx.request_repaint();
        return then(shell);
    }
    let mut cancelled = ctx.input(|input| input.key_pressed(Key::Escape));
    modal(ctx, shell, &busy.label, |ui, shell| {
        match busy.job.progress() {
            Some(share) => ui.add(ProgressBar::new(share).show_percentage()),
            None => ui.label(shell.say("please-wait")),
        };
        if let Some(remark) = &busy.remark {
            ui.label(remark);
        }
        ui.add_space(8.0);
        cancelled |=
            widgets::button(ui, &shell.style, &shell.say("cancel"), Emphasis::Plain).clicked();
    });
    ctx.request_repaint_after(Duration::from_millis(100));
    shell.overlays.busy = (!cancelled).then_some(busy);
}
