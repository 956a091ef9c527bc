//! A line that shows for a few seconds, where it hides the least.

use std::time::Duration;

use eframe::egui::{Align2, Area, Context, Frame, Id, Order, Popup, Rect, RichText, Vec2, vec2};

use crate::screen::Screen;
use crate::shell::Shell;
use crate::widgets;

/// An anchor in the window, and the offset from it.
type Place = (Align2, Vec2);

pub struct Toast {
    line: String,
    until: f64,
    /// Which of the places it took in the last frame.
    place: usize,
}

impl Toast {
    pub fn new(ctx: &Context, line: String) -> Self {
        ctx.request_repaint();
        let seconds = 2.0 + line.chars().count() as f64 / 20.0;
        Self { until: ctx.input(|input| input.time) + seconds, line, place: 0 }
    }
}

/// Its usual place, and the most width for its text.
fn usual_place(window: Vec2, is_over_game: bool) -> (Place, f32) {
    /// What the names of the menus take of their bar.
    const MENUS: f32 = 300.0;
    let width = (window.x - 60.0).min(640.0);
    let is_upright_phone = window.x < widgets::NARROW && window.x < window.y;
    // On a phone a maze fills the middle, and the controls are at the bottom.
    if is_upright_phone {
        ((Align2::CENTER_TOP, vec2(0.0, if is_over_game { 50.0 } else { 116.0 })), width)
    } else if is_over_game && widgets::is_low_and_wide(window) {
        ((Align2::RIGHT_TOP, vec2(-4.0, 3.0)), (window.x - MENUS - 40.0).max(200.0))
    } else {
        ((Align2::CENTER_BOTTOM, vec2(0.0, -64.0)), width)
    }
}

/// The area of `rect` that lies on a control, or near the butterfly.
fn hidden_by(rect: Rect, controls: &[Rect], butterfly: Rect) -> f32 {
    let overlap = |other: &Rect| rect.intersect(*other).size().max(Vec2::ZERO);
    // The board takes taps too, and nothing can keep off that.
    let small = controls.iter().filter(|control| !control.contains(butterfly.center()));
    small.chain([&butterfly]).map(overlap).map(|size| size.x * size.y).sum()
}

pub fn show(ctx: &Context, shell: &mut Shell, screen: &dyn Screen) {
    let now = ctx.input(|input| input.time);
    shell.overlays.toast.take_if(|toast| toast.until <= now);
    let Some(toast) = &mut shell.overlays.toast else { return };
    ctx.request_repaint_after(Duration::from_secs_f64(toast.until - now));
    let window = ctx.content_rect();
    let id = Id::unique(("toast", &toast.line));
    let (usual, width) = usual_place(window.size(), screen.game().is_some());
    let places = [
        usual,
        (Align2::CENTER_TOP, vec2(0.0, 50.0)),
        (Align2::CENTER_BOTTOM, vec2(0.0, -72.0)),
        (Align2::CENTER_BOTTOM, vec2(0.0, -8.0)),
        // On a phone on its side, between the zoom buttons and the column of controls.
        (Align2::RIGHT_BOTTOM, vec2(-104.0, -8.0)),
        (Align2::CENTER_CENTER, Vec2::ZERO),
    ];
    match (screen.butterfly(), ctx.memory(|memory| memory.area_rect(id))) {
        (Some(butterfly), Some(shown)) => {
            let controls = ctx.interactive_rects_last_pass();
            let hidden = |&index: &usize| {
                let (anchor, offset) = places[index];
                let rect = anchor.align_size_within_rect(shown.size(), window).translate(offset);
                hidden_by(rect, &controls, butterfly) as u32
            };
            // It stays where it is, unless another place hides less.
            let choices = [toast.place].into_iter().chain(0..places.len());
            toast.place = choices.min_by_key(hidden).unwrap_or(0);
        }
        _ => toast.place = 0,
    }
    // Taps pass through it, so it must not hide the items of a menu.
    let order = if Popup::is_any_open(ctx) { Order::Middle } else { Order::Tooltip };
    let (anchor, offset) = places[toast.place];
    let palette = shell.style.palette;
    Area::new(id).order(order).interactable(false).anchor(anchor, offset).show(ctx, |ui| {
        Frame::new().fill(palette.text).corner_radius(12).inner_margin(vec2(16.0, 10.0)).show(
            ui,
            |ui| {
                ui.set_max_width(width);
                ui.label(RichText::new(&toast.line).color(palette.page));
            },
        );
    });
}
