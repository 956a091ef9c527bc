//! What lies over a screen: dialogs, work in progress and passing lines.

use std::time::Duration;

use eframe::egui::{
    self, Align2, Context, Id, Key, Modal, Order, ProgressBar, RichText, TextEdit, Ui, vec2,
};

use crate::files::PathPrompt;
use crate::job::Job;
use crate::shell::{Shell, Then};
use crate::style::bold;
use crate::widgets::{self, Emphasis};

pub type Answer = Box<dyn FnOnce(&mut Shell)>;

pub enum Dialog {
    Message {
        title: String,
        body: String,
    },
    /// A question with a button for each answer, the first of which has the focus. Esc is no
    /// answer.
    Question {
        title: String,
        body: String,
        answers: Vec<(String, Answer)>,
    },
    #[cfg_attr(target_arch = "wasm32", expect(dead_code, reason = "a browser has no paths"))]
    Path(PathPrompt),
}

pub struct Busy {
    pub label: String,
    pub job: Job<Then>,
}

pub struct Toast {
    line: String,
    until: f64,
}

impl Toast {
    pub fn new(ctx: &Context, line: String) -> Self {
        ctx.request_repaint();
        Self {
            until: ctx.input(|input| input.time) + 2.0 + line.chars().count() as f64 / 20.0,
            line,
        }
    }
}

pub fn show(ctx: &Context, shell: &mut Shell) {
    show_busy(ctx, shell);
    if let Some(dialog) = shell.dialogs.pop() {
        let place = shell.dialogs.len();
        if let Some(still_open) = show_dialog(ctx, shell, dialog) {
            shell.dialogs.insert(place, still_open);
        }
    }
    show_toast(ctx, shell);
}

/// A card in the middle of the window. True if Esc, or a click outside, asks to close it.
pub fn modal(
    ctx: &Context,
    shell: &mut Shell,
    title: &str,
    content: impl FnOnce(&mut Ui, &mut Shell),
) -> bool {
    let frame = widgets::card_frame(&shell.palette).inner_margin(24);
    let shown = Modal::new(Id::unique(("modal", title))).frame(frame).show(ctx, |ui| {
        ui.set_width((ctx.content_rect().width() - 72.0).min(460.0));
        ui.label(RichText::new(title).font(bold(20.0)));
        widgets::within_the_window(ui, 120.0, |ui| content(ui, shell));
    });
    shown.should_close()
}

fn show_dialog(ctx: &Context, shell: &mut Shell, mut dialog: Dialog) -> Option<Dialog> {
    let mut chosen = None;
    let buttons = |ui: &mut Ui, shell: &Shell, labels: &[String], chosen: &mut Option<usize>| {
        ui.add_space(8.0);
        ui.horizontal_wrapped(|ui| {
            for (index, label) in labels.iter().enumerate() {
                let button = widgets::button(
                    ui,
                    shell,
                    label,
                    if index == 0 { Emphasis::Primary } else { Emphasis::Plain },
                );
                widgets::focus_if_none(&button);
                *chosen = chosen.or(button.clicked().then_some(index));
            }
        });
    };
    let cancel = shell.say("cancel");
    let closed = match &mut dialog {
        Dialog::Message { title, body } => modal(ctx, shell, title, |ui, shell| {
            ui.label(&*body);
            buttons(ui, shell, &[shell.say("ok")], &mut chosen);
        }),
        Dialog::Question { title, body, answers } => modal(ctx, shell, title, |ui, shell| {
            ui.label(&*body);
            let labels: Vec<String> =
                answers.iter().map(|(label, _)| label.clone()).chain([cancel]).collect();
            buttons(ui, shell, &labels, &mut chosen);
        }),
        Dialog::Path(PathPrompt { title, path, .. }) => modal(ctx, shell, title, |ui, shell| {
            let label = ui.label(shell.say("file-path"));
            let field = ui
                .add(TextEdit::singleline(path).desired_width(f32::INFINITY).margin(8))
                .labelled_by(label.id);
            chosen = (field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter)))
                .then_some(0);
            widgets::focus_if_none(&field);
            buttons(ui, shell, &[shell.say("ok"), cancel], &mut chosen);
        }),
    };
    match (dialog, chosen) {
        (Dialog::Question { mut answers, .. }, Some(index)) if index < answers.len() => {
            answers.swap_remove(index).1(shell);
        }
        (Dialog::Path(prompt), Some(0)) => (prompt.then)(shell, prompt.path.trim().into()),
        (dialog, None) if !closed => return Some(dialog),
        _ => {}
    }
    ctx.request_repaint();
    None
}

fn show_busy(ctx: &Context, shell: &mut Shell) {
    let Some(mut busy) = shell.busy.take() else { return };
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
        ui.add_space(8.0);
        cancelled |= widgets::button(ui, shell, &shell.say("cancel"), Emphasis::Plain).clicked();
    });
    ctx.request_repaint_after(Duration::from_millis(100));
    shell.busy = (!cancelled).then_some(busy);
}

fn show_toast(ctx: &Context, shell: &mut Shell) {
    let now = ctx.input(|input| input.time);
    shell.toast.take_if(|toast| toast.until <= now);
    let Some(toast) = &shell.toast else { return };
    ctx.request_repaint_after(Duration::from_secs_f64(toast.until - now));
    let area = egui::Area::new(Id::unique(("toast", &toast.line)))
        .order(Order::Tooltip)
        .interactable(false);
    // On a phone, the controls are at the bottom.
    let is_narrow = ctx.content_rect().width() < widgets::NARROW;
    let (corner, inset) =
        if is_narrow { (Align2::CENTER_TOP, 116.0) } else { (Align2::CENTER_BOTTOM, -64.0) };
    area.anchor(corner, vec2(0.0, inset)).show(ctx, |ui| {
        egui::Frame::new()
            .fill(shell.palette.text)
            .corner_radius(12)
            .inner_margin(vec2(16.0, 10.0))
            .show(ui, |ui| {
                ui.set_max_width((ctx.content_rect().width() - 60.0).min(640.0));
                ui.label(RichText::new(&toast.line).color(shell.palette.page));
            });
    });
}
