//! The parts that screens are made of. Each has a label for screen readers and shows the keyboard's
//! focus.

mod gallery;
mod icons;
mod placing;

use eframe::egui::epaint::Shadow;
use eframe::egui::output::OutputEvent;
use eframe::egui::scroll_area::ScrollSource;
use eframe::egui::util::IdTypeMap;
use eframe::egui::{
    Align, Color32, CursorIcon, FontId, Frame, Galley, Id, Layout, Painter, Popup, Rect, Response,
    RichText, Role, ScrollArea, Sense, Stroke, StrokeKind, Ui, UiBuilder, Vec2, WidgetInfo, vec2,
};
use mazewing_core::Ground;
use mazewing_draw::Sprite;

pub use gallery::{Thumbnail, gallery};
pub use icons::Icon;
pub use placing::{drop_down, floating_card, named_child, within};

use crate::style::{Palette, Style, bold, regular};

pub const CARD_RADIUS: f32 = 18.0;
/// Below this width, columns stack.
pub const NARROW: f32 = 760.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Emphasis {
    Primary,
    Plain,
    /// Text alone.
    Quiet,
}

pub fn card_frame(palette: &Palette) -> Frame {
    let edge = if palette.is_outlined { Stroke::new(1.5, palette.line) } else { Stroke::NONE };
    let shadow =
        Shadow { offset: [0, 4], blur: 0, spread: 0, color: Color32::from_black_alpha(20) };
    Frame::new()
        .fill(palette.card)
        .corner_radius(CARD_RADIUS)
        .stroke(edge)
        .shadow(shadow)
        .inner_margin(18)
}

pub fn paint_card(painter: &Painter, palette: &Palette, rect: Rect, fill: Color32) {
    painter.add(card_frame(palette).fill(fill).inner_margin(0).paint(rect));
}

/// Makes a painted area behave as a button: its label, the pointer, and a ring for focus or hover.
pub fn as_button(ui: &Ui, style: &Style, response: Response, label: &str, radius: f32) -> Response {
    response.widget_info(|| WidgetInfo::labeled(Role::Button, response.enabled(), label));
    let ring = match (response.has_focus(), response.hovered()) {
        (true, _) => Stroke::new(3.0, style.palette.accent),
        (_, true) => Stroke::new(2.0, style.palette.accent.gamma_multiply(0.5)),
        _ => Stroke::NONE,
    };
    ui.painter().rect_stroke(response.rect, radius, ring, StrokeKind::Middle);
    // Focus that moves by an arrow key, or is given, is not reported as gained.
    let is_news = |data: &mut IdTypeMap| {
        std::mem::replace(data.get_temp_mut_or(Id::unique("in view"), Id::NULL), response.id)
            != response.id
    };
    if response.has_focus() && ui.data_mut(is_news) {
        if !is_focused_in_place(&response) {
            response.scroll_to_me(None);
        }
        ui.output_mut(|output| {
            output.events.push(OutputEvent::FocusGained(WidgetInfo::labeled(
                Role::Button,
                true,
                label,
            )));
        });
    }
    response.on_hover_cursor(CursorIcon::PointingHand)
}

/// A card that is one big button. The caller paints on it.
pub fn tile(ui: &mut Ui, style: &Style, rect: Rect, label: &str, fill: Color32) -> Response {
    paint_card(ui.painter(), &style.palette, rect, fill);
    let response = ui.allocate_rect(rect, Sense::click());
    as_button(ui, style, response, label, CARD_RADIUS)
}

/// So that the keyboard always has somewhere to start.
pub fn focus_if_none(response: &Response) {
    let layer = response.layer_id;
    let ctx = &response.ctx;
    let focused = ctx.memory(|memory| memory.focused()).and_then(|id| ctx.read_response(id));
    let is_on_top =
        ctx.memory(|memory| memory.allows_interaction(layer)) && !Popup::is_any_open(ctx);
    if is_on_top && focused.is_none_or(|focused| focused.layer_id != layer) {
        response.request_focus();
    }
}

/// As [`focus_if_none`], for a screen that should open at its top however low the window is.
pub fn focus_in_place_if_none(response: &Response) {
    let had_focus = response.has_focus();
    focus_if_none(response);
    if !had_focus && response.has_focus() {
        let given = (response.id, response.ctx.cumulative_frame_nr());
        response.ctx.data_mut(|data| data.insert_temp(Id::unique("focused in place"), given));
    }
}

fn is_focused_in_place(response: &Response) -> bool {
    let given =
        response.ctx.data(|data| data.get_temp::<(Id, u64)>(Id::unique("focused in place")));
    let now = response.ctx.cumulative_frame_nr();
    // Its button is drawn before it is given the focus, and so learns of that a frame later.
    given.is_some_and(|(id, frame)| id == response.id && now <= frame + 1)
}

impl Emphasis {
    fn font(self) -> FontId {
        [bold(16.0), regular(15.0), regular(14.0)][self as usize].clone()
    }
}

pub fn button(ui: &mut Ui, style: &Style, label: &str, emphasis: Emphasis) -> Response {
    let padding = [vec2(22.0, 10.0), vec2(16.0, 10.5), vec2(8.0, 6.0)][emphasis as usize];
    let width =
        ui.painter().layout_no_wrap(label.into(), emphasis.font(), Color32::PLACEHOLDER).size().x;
    let response = ui.allocate_exact_size(vec2(width, 20.0) + 2.0 * padding, Sense::click()).1;
    button_at(ui, style, response, label, emphasis)
}

/// A button as wide as the space for it.
pub fn wide_button(ui: &mut Ui, style: &Style, label: &str, emphasis: Emphasis) -> Response {
    let response = ui.allocate_exact_size(vec2(ui.available_width(), 42.0), Sense::click()).1;
    button_at(ui, style, response, label, emphasis)
}

/// Paints a button where `response` is.
pub fn button_at(
    ui: &Ui,
    style: &Style,
    response: Response,
    label: &str,
    emphasis: Emphasis,
) -> Response {
    let palette = &style.palette;
    let rect = response.rect;
    let colour = [palette.on_primary, palette.text, palette.muted][emphasis as usize];
    match emphasis {
        Emphasis::Primary => drop(ui.painter().rect_filled(rect, 12, palette.primary)),
        Emphasis::Plain => {
            ui.painter().rect(
                rect,
                12,
                palette.card,
                Stroke::new(1.0, palette.line),
                StrokeKind::Inside,
            );
        }
        Emphasis::Quiet => {}
    }
    let text = line(ui.painter(), label, emphasis.font(), colour, rect.width() - 4.0);
    ui.painter().galley(rect.center() - text.size() / 2.0, text, colour);
    as_button(ui, style, response, label, 12.0)
}

/// A round button that shows an icon, and its label on hover.
pub fn icon_button(
    ui: &mut Ui,
    style: &Style,
    icon: Icon,
    label: &str,
    size: f32,
    emphasis: Emphasis,
) -> Response {
    let palette = &style.palette;
    let (rect, response) = ui.allocate_exact_size(vec2(size, size), Sense::click());
    match emphasis {
        Emphasis::Primary => {
            ui.painter().circle_filled(rect.center(), size / 2.0, palette.primary);
        }
        Emphasis::Plain => {
            ui.painter().circle(
                rect.center(),
                size / 2.0,
                palette.card,
                Stroke::new(1.0, palette.line),
            );
        }
        Emphasis::Quiet => {}
    }
    icon.paint(
        ui.painter(),
        rect.center(),
        0.44 * size,
        if emphasis == Emphasis::Primary { palette.on_primary } else { palette.text },
    );
    as_button(ui, style, response, label, size / 2.0).on_hover_text(label)
}

/// One of a few choices, as a row of chips. True if the choice changed.
pub fn chips<T: PartialEq + Copy>(
    ui: &mut Ui,
    style: &Style,
    chosen: &mut T,
    choices: impl IntoIterator<Item = (T, String)>,
) -> bool {
    let palette = &style.palette;
    let before = *chosen;
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = vec2(6.0, 6.0);
        for (choice, label) in choices {
            let (fill, colour) = if choice == before {
                (palette.primary, palette.on_primary)
            } else {
                (palette.well, palette.text)
            };
            let text = ui.painter().layout_no_wrap(label.clone(), regular(14.5), colour);
            let (rect, response) =
                ui.allocate_exact_size(vec2(text.size().x + 24.0, 32.0), Sense::click());
            ui.painter().rect(
                rect,
                16,
                fill,
                Stroke::new(1.0, if choice == before { fill } else { palette.line }),
                StrokeKind::Inside,
            );
            ui.painter().galley(rect.center() - text.size() / 2.0, text, colour);
            let response = as_button(ui, style, response, &label, 16.0);
            ui.ctx().accesskit_node_builder(response.id, |node| {
                node.set_toggled((choice == before).into());
            });
            if response.clicked() {
                *chosen = choice;
            }
        }
    });
    *chosen != before
}

/// The kinds of terrain that can be painted, each with its name and cost.
pub fn grounds(style: &Style) -> [(Ground, String); 4] {
    let kinds = [
        (Ground::Grass, "grass"),
        (Ground::Sand, "sand"),
        (Ground::Mud, "mud"),
        (Ground::Water, "water"),
    ];
    kinds.map(|(ground, name)| {
        (ground, format!("{} {}", style.say(&format!("ground-{name}")), ground.usual_cost()))
    })
}

/// A key as it looks on a keyboard.
pub fn keycap(ui: &mut Ui, palette: &Palette, key: &str) -> Response {
    let text = ui.painter().layout_no_wrap(key.into(), bold(12.5), palette.text);
    let (rect, response) =
        ui.allocate_exact_size(vec2((text.size().x + 20.0).max(27.0), 26.0), Sense::hover());
    ui.painter().rect(
        rect,
        7,
        palette.card,
        Stroke::new(1.0, palette.line.lerp_to_gamma(palette.muted, 0.25)),
        StrokeKind::Inside,
    );
    ui.painter().galley(rect.center() - text.size() / 2.0, text, palette.text);
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, key));
    response
}

/// One line of text, cut short with an ellipsis if it is wider than `width`.
pub fn line(
    painter: &Painter,
    text: &str,
    font: FontId,
    colour: Color32,
    width: f32,
) -> std::sync::Arc<Galley> {
    let mut job = eframe::egui::text::LayoutJob::simple_singleline(text.into(), font, colour);
    job.wrap = eframe::egui::text::TextWrapping::truncate_at_width(width);
    painter.layout_job(job)
}

/// Three stars in a row, of which `earned` are filled.
pub fn paint_stars(
    painter: &Painter,
    style: &Style,
    centre: eframe::egui::Pos2,
    size: f32,
    earned: u8,
) {
    for star in 0..3u8 {
        style.sprites.paint(
            painter,
            Sprite::Star(star < earned),
            centre + vec2((f32::from(star) - 1.0) * size * 1.05, 0.0),
            size,
        );
    }
}

/// A small bold label over a group of controls.
pub fn caption(ui: &mut Ui, text: &str) -> Response {
    ui.label(RichText::new(text).font(bold(14.5)))
}

/// The space to leave round a screen's content.
pub fn margin(ui: &Ui) -> f32 {
    if ui.max_rect().width() < NARROW { 12.0 } else { 28.0 }
}

/// Whether the parts of a screen go one under another. A phone on its side is narrow too, but has
/// even less height to share.
pub fn is_stacked(ui: &Ui) -> bool {
    let size = ui.max_rect().size();
    size.x < NARROW && !is_sideways(ui)
}

/// Whether the window is as low and wide as a phone on its side.
pub fn is_sideways(ui: &Ui) -> bool {
    is_low_and_wide(ui.ctx().content_rect().size())
}

pub fn is_low_and_wide(window: Vec2) -> bool {
    window.y < 480.0 && window.x > 1.3 * window.y
}

/// Dragging scrolls, unless a mouse is the pointer: a click in the same frame as a move would jump
/// by that move. By default dragging begins once a touch has been seen, too late for the first.
pub fn scroll_source(ui: &Ui) -> ScrollSource {
    let has_pointer = ui.input(|input| input.pointer.has_pointer());
    if has_pointer { ScrollSource::default() } else { ScrollSource::ALL }
}

pub fn scroll_area(ui: &Ui) -> ScrollArea {
    ScrollArea::vertical().scroll_source(scroll_source(ui))
}

/// Call it last in a scroll area. It brings a slider, tick or field into view when that gets the
/// keyboard's focus, which egui leaves undone.
pub fn follow_focus(ui: &Ui) {
    let focused = ui.memory(|memory| memory.focused());
    let key = ui.scope_id().with("followed focus");
    let before = ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or(key, None), focused));
    let Some(response) =
        focused.filter(|_| focused != before).and_then(|id| ui.ctx().read_response(id))
    else {
        return;
    };
    let is_clipped = !response.interact_rect.contains_rect(response.rect);
    let is_here = response.layer_id == ui.layer_id() && ui.min_rect().intersects(response.rect);
    if is_clipped && is_here && !is_focused_in_place(&response) {
        ui.scroll_to_rect(response.rect.expand(12.0), None);
    }
}

/// A column in the middle of the screen, at most `width` wide, that scrolls if it must.
pub fn page(ui: &mut Ui, width: f32, content: impl FnOnce(&mut Ui)) {
    scroll_area(ui).auto_shrink(false).show(ui, |ui| {
        let all = ui.max_rect();
        let margin = margin(ui);
        let column = all
            .shrink2(vec2(((all.width() - width) / 2.0).max(margin), 0.0))
            .translate(vec2(0.0, margin * 0.6));
        ui.scope_builder(
            UiBuilder::new().max_rect(column).layout(Layout::top_down(Align::Min)),
            content,
        );
        ui.add_space(margin);
        follow_focus(ui);
    });
}

/// A card as wide as the space for it.
pub fn card(ui: &mut Ui, palette: Palette, content: impl FnOnce(&mut Ui)) {
    card_frame(&palette).show(ui, |ui| {
        ui.set_width(ui.available_width());
        content(ui);
    });
    ui.add_space(8.0);
}

/// Content that is as tall as it needs to be, but scrolls rather than leave less than `spare` of
/// the window's height.
pub fn within_the_window<T>(ui: &mut Ui, spare: f32, content: impl FnOnce(&mut Ui) -> T) -> T {
    let most = (ui.ctx().content_rect().height() - spare).max(60.0);
    let padded = |ui: &mut Ui| Frame::new().inner_margin(2).show(ui, content).inner;
    scroll_area(ui).max_height(most).min_scrolled_height(most).show(ui, padded).inner
}
