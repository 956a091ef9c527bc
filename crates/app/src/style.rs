//! The words, colours and type of the interface.

use std::fmt::Display;
use std::sync::Arc;

use eframe::egui::{
    self, Color32, Context, CornerRadius, FontData, FontDefinitions, FontFamily, FontId, Stroke,
    TextStyle, vec2,
};
use mazewing_core::{Grid, Shape};
use mazewing_draw::{Colour, Theme, lettering};
use mazewing_game::{Language, Look, Origin, Text};

use crate::sprites::Sprites;

/// All that a widget needs to show itself.
pub struct Style {
    pub text: Text,
    pub look: Look,
    pub palette: Palette,
    pub sprites: Sprites,
    /// The screen has been touched, so there may be no keys to speak of.
    pub is_touch: bool,
}

impl Style {
    pub fn new(language: Language, look: Look) -> Self {
        Self {
            text: Text(language),
            look,
            palette: Palette::of(look),
            sprites: Sprites::default(),
            is_touch: false,
        }
    }

    /// The message with this name or, on a touch screen, `NAME-touch` if there is one.
    pub fn say(&self, id: &str) -> String {
        let for_touch = if self.is_touch { self.text.find(&format!("{id}-touch")) } else { None };
        for_touch.unwrap_or_else(|| self.text.get(id))
    }

    pub fn say_with(&self, id: &str, values: &[(&str, &dyn Display)]) -> String {
        self.text.with(id, values)
    }

    pub fn size_of(&self, grid: &Grid) -> String {
        let flat = match grid.shape() {
            Shape::Circle => self.say_with("size-rings", &[("rings", &grid.rows())]),
            _ => format!("{} × {}", grid.rows(), grid.cols()),
        };
        if grid.floors() > 1 {
            self.say_with("size-floors", &[("size", &flat), ("floors", &grid.floors())])
        } else {
            flat
        }
    }

    /// The theme for a maze that is not a level.
    pub fn theme(&self) -> Theme {
        self.look.theme(&Origin::Made)
    }
}

/// Colours by their role.
#[derive(Clone, Copy, PartialEq)]
pub struct Palette {
    pub page: Color32,
    pub card: Color32,
    /// Fields and wells inside a card.
    pub well: Color32,
    pub line: Color32,
    pub text: Color32,
    pub muted: Color32,
    pub primary: Color32,
    pub on_primary: Color32,
    /// The keyboard's focus, and what is current.
    pub accent: Color32,
    pub danger: Color32,
    pub is_dark: bool,
    /// Cards have an outline, for want of a colour of their own.
    pub is_outlined: bool,
}

pub const fn hex(value: u32) -> Color32 {
    Color32::from_rgb((value >> 16) as u8, (value >> 8) as u8, value as u8)
}

pub fn colour(Colour([red, green, blue, alpha]): Colour) -> Color32 {
    Color32::from_rgba_unmultiplied(red, green, blue, alpha)
}

pub fn bold(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("bold".into()))
}

pub fn regular(size: f32) -> FontId {
    FontId::proportional(size)
}

impl Palette {
    pub fn of(look: Look) -> Self {
        let [card, well, line, text, muted, primary, on_primary, accent, danger] = match look {
            Look::Garden => [
                0xffffff, 0xfaf5e9, 0xe4dfd0, 0x1e3528, 0x5c6e62, 0x357a56, 0xffffff, 0xee7b22,
                0xb3261e,
            ],
            Look::Classic => [
                0xffffff, 0xeef7fc, 0xd5e2ea, 0x16303f, 0x566c79, 0x1f74a8, 0xffffff, 0xe8312a,
                0xb3261e,
            ],
            Look::Dark => [
                0x1f2933, 0x172028, 0x34424f, 0xe8efe9, 0xa3b3ab, 0x357a5c, 0xffffff, 0xffa04d,
                0xff8a80,
            ],
            Look::HighContrast => [
                0x000000, 0x000000, 0xffffff, 0xffffff, 0xffffff, 0xffff00, 0x000000, 0x00e5ff,
                0xff9e9e,
            ],
        }
        .map(hex);
        let page = colour(look.theme(&Origin::Made).page);
        let is_dark = matches!(look, Look::Dark | Look::HighContrast);
        let is_outlined = look == Look::HighContrast;
        Self {
            page,
            card,
            well,
            line,
            text,
            muted,
            primary,
            on_primary,
            accent,
            danger,
            is_dark,
            is_outlined,
        }
    }

    /// Makes egui's own widgets match.
    pub fn apply(&self, ctx: &Context, reduced_motion: bool) {
        ctx.set_theme(if self.is_dark { egui::Theme::Dark } else { egui::Theme::Light });
        ctx.global_style_mut(|style| {
            style.animation_time = if reduced_motion { 0.0 } else { 0.12 };
            style.text_styles.extend([
                (TextStyle::Small, regular(13.0)),
                (TextStyle::Body, regular(15.0)),
                (TextStyle::Button, regular(15.0)),
                (TextStyle::Heading, bold(26.0)),
                (TextStyle::Monospace, FontId::monospace(13.5)),
            ]);
            style.interaction.selectable_labels = false;
            let spacing = &mut style.spacing;
            spacing.item_spacing = vec2(10.0, 8.0);
            spacing.button_padding = vec2(12.0, 6.0);
            spacing.interact_size.y = 30.0;
            spacing.icon_width = 20.0;
            spacing.icon_width_inner = 11.0;
            spacing.slider_width = 170.0;
            spacing.combo_height = 460.0;
            // Nothing else tells a finger that a list goes on.
            spacing.scroll.dormant_handle_opacity = 0.5;
            spacing.scroll.floating_width = 4.0;
            spacing.menu_margin = 8.into();
            self.colour_widgets(&mut style.visuals);
        });
    }

    fn colour_widgets(&self, visuals: &mut egui::Visuals) {
        visuals.panel_fill = self.page;
        visuals.window_fill = self.card;
        visuals.extreme_bg_color = self.well;
        visuals.window_stroke = Stroke::new(1.0, self.line);
        visuals.faint_bg_color = self.well;
        visuals.window_corner_radius = CornerRadius::same(18);
        visuals.menu_corner_radius = CornerRadius::same(10);
        visuals.weak_text_color = Some(self.muted);
        visuals.error_fg_color = self.danger;
        visuals.selection.bg_fill = self.card.lerp_to_gamma(self.primary, 0.4);
        visuals.selection.stroke = Stroke::new(2.0, self.text);
        visuals.slider_trailing_fill = true;
        // A blinking cursor would keep an idle window awake.
        visuals.text_cursor.blink = false;
        visuals.text_cursor.stroke = Stroke::new(2.0, self.text);
        let tinted = self.card.lerp_to_gamma(self.primary, 0.14);
        let widgets = &mut visuals.widgets;
        for (state, fill, edge) in [
            (&mut widgets.noninteractive, self.card, Stroke::new(1.0, self.line)),
            (
                &mut widgets.inactive,
                self.well,
                Stroke::new(1.0, self.line.lerp_to_gamma(self.muted, 0.3)),
            ),
            (&mut widgets.hovered, tinted, Stroke::new(1.0, self.primary)),
            (&mut widgets.active, tinted, Stroke::new(2.0, self.accent)),
            (&mut widgets.open, tinted, Stroke::new(1.0, self.primary)),
        ] {
            state.weak_bg_fill = fill;
            state.bg_fill = fill.lerp_to_gamma(self.line, 0.4);
            state.bg_stroke = edge;
            state.fg_stroke = Stroke::new(1.6, self.text);
            state.corner_radius = CornerRadius::same(8);
            state.expansion = 0.0;
        }
    }
}

/// Chinese, and whatever else the bundled fonts lack, comes from the system's fonts.
pub fn install_fonts(ctx: &Context) {
    let mut fonts = FontDefinitions::default();
    for (name, bytes, family) in [
        ("regular", lettering::REGULAR, regular(1.0).family),
        ("bold", lettering::BOLD, bold(1.0).family),
    ] {
        fonts.font_data.insert(name.into(), Arc::new(FontData::from_static(bytes)));
        let fallbacks = fonts.families.get(&FontFamily::Proportional).cloned().unwrap_or_default();
        fonts.families.insert(family, [name.to_owned()].into_iter().chain(fallbacks).collect());
    }
    ctx.set_fonts(fonts);
}
