//! The survey in words and figures.

use eframe::egui::{
    Align, Label, Layout, Rect, RichText, Role, Sense, Stroke, Ui, WidgetInfo, vec2,
};
use mazewing_core::internal::grouped;

use super::Edit;
use super::canvas::ZOOM_STEP;
use crate::style::{Style, bold, regular};
use crate::widgets::{self, Emphasis, Icon};
use mazewing_editor::analysis::{Analysis, Verdict};

pub const FIGURE_HEIGHT: f32 = 46.0;

pub fn verdict_of(style: &Style, analysis: &Analysis) -> String {
    style.say(match analysis.verdict {
        Verdict::Perfect | Verdict::Solvable if analysis.cut_off > 0 => "edit-verdict-partly",
        Verdict::Perfect => "edit-verdict-perfect",
        Verdict::Solvable => "edit-verdict-solvable",
        Verdict::NoCells => "edit-verdict-no-cells",
        Verdict::Walled => "edit-verdict-walled",
        Verdict::Locked => "edit-verdict-locked",
        Verdict::NoWin => "edit-verdict-no-win",
        Verdict::NectarOutOfReach => "edit-verdict-nectar",
    })
}

impl Edit {
    /// Whether the maze can be solved, and the buttons that zoom.
    pub(super) fn show_verdict(&mut self, ui: &mut Ui, style: &Style, area: Rect) {
        let zooms = [
            (Icon::Minus, "edit-zoom-out", 1.0 / ZOOM_STEP),
            (Icon::Plus, "edit-zoom-in", ZOOM_STEP),
            (Icon::Fit, "edit-fit", 1e-6),
        ];
        let palette = &style.palette;
        let buttons = area.with_min_x(area.right() - 3.0 * area.height() - 8.0);
        widgets::within(ui, buttons, Layout::left_to_right(Align::Center), |ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            for (icon, id, factor) in zooms {
                if widgets::icon_button(
                    ui,
                    style,
                    icon,
                    &style.say(id),
                    area.height(),
                    Emphasis::Plain,
                )
                .clicked()
                {
                    self.canvas.zoom = Some(factor);
                    ui.ctx().request_repaint();
                }
            }
        });
        let Some(analysis) = &self.analysis else { return };
        let is_good = matches!(analysis.verdict, Verdict::Perfect | Verdict::Solvable);
        let centre = area.left_center() + vec2(11.0, 0.0);
        let (fill, ink) = if is_good {
            (palette.primary, palette.on_primary)
        } else {
            (palette.danger, palette.card)
        };
        let line = |points: &[(f32, f32)]| {
            ui.painter().line(
                points.iter().map(|&(x, y)| centre + vec2(x, y)).collect(),
                Stroke::new(2.0, ink),
            );
        };
        ui.painter().circle_filled(centre, 10.0, fill);
        match is_good {
            true => line(&[(-4.5, 0.0), (-1.0, 3.5), (4.5, -3.5)]),
            false => [3.5, -3.5].into_iter().for_each(|y| line(&[(-3.5, -y), (3.5, y)])),
        }
        let words = area.with_min_x(area.left() + 30.0).with_max_x(buttons.left() - 6.0);
        let font = bold(if words.width() < 300.0 { 13.0 } else { 15.0 });
        widgets::within(ui, words, Layout::left_to_right(Align::Center), |ui| {
            ui.add(Label::new(RichText::new(verdict_of(style, analysis)).font(font)).wrap());
        });
    }

    pub(super) fn show_figures(&self, ui: &mut Ui, style: &Style, across: usize, count: usize) {
        let palette = &style.palette;
        let size = vec2(ui.available_width() / across as f32, FIGURE_HEIGHT);
        let (all, _) = ui.allocate_exact_size(
            size * vec2(across as f32, count.div_ceil(across) as f32),
            Sense::hover(),
        );
        let analysis = self.analysis.as_deref();
        let measures = analysis.map(|analysis| analysis.measures);
        let has_more_than_walls =
            self.history.now.maze.has_rules() || self.history.now.maze.has_terrain();
        let figures = [
            (
                if has_more_than_walls { "par" } else { "moves" },
                analysis.and_then(|it| it.par).map(grouped),
            ),
            (
                "difficulty",
                measures.and_then(|it| it.difficulty).map(|grade| format!("{grade}/10")),
            ),
            ("cut-off", analysis.map(|it| grouped(it.cut_off))),
            ("dead-ends", measures.map(|it| grouped(it.dead_ends))),
            ("loops", measures.map(|it| grouped(it.loops))),
            ("cells", measures.map(|it| grouped(it.cells))),
        ];
        for (place, (name, figure)) in figures.into_iter().take(count).enumerate() {
            let rect = Rect::from_min_size(
                all.min + size * vec2((place % across) as f32, (place / across) as f32),
                size,
            );
            let figure = figure.unwrap_or("–".into());
            let label = style.say(&format!("edit-count-{name}"));
            let ink = if name == "cut-off" && analysis.is_some_and(|it| it.cut_off > 0) {
                palette.danger
            } else {
                palette.text
            };
            let font =
                bold((rect.width() / (0.62 * figure.chars().count() as f32)).min(20.0).floor());
            let texts = [
                (figure.clone(), font, ink, 13.0),
                (label.clone(), regular(12.5), palette.muted, 33.0),
            ];
            for (text, font, ink, down) in texts {
                let text = widgets::line(ui.painter(), &text, font, ink, rect.width());
                ui.painter().galley(
                    rect.center_top() + vec2(0.0, down) - text.size() / 2.0,
                    text,
                    ink,
                );
            }
            let response = ui.interact(rect, ui.scope_id().with(name), Sense::hover());
            response.widget_info(|| {
                WidgetInfo::labeled(Role::Label, true, format!("{label}: {figure}"))
            });
            response.on_hover_text(style.say(&format!("edit-count-{name}-tip")));
        }
    }
}
