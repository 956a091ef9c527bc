//! Choosing a heuristic and its weight, and showing where it is too high.

use eframe::egui::{Color32, Label, Mesh, Pos2, RichText, Slider, Ui, vec2};
use mazewing_core::internal::grouped;
use mazewing_core::playback::Algorithm;
use mazewing_core::{Cell, Heuristic, Maze, Solver};
use mazewing_draw::geometry::Geometry;

use super::Learn;
use super::clock::PlaybackClock;
use super::lane::Lane;
use super::method::WEIGHTS;
use crate::style::Style;
use crate::view::Projection;
use crate::widgets;

/// With fewer points to a cell, the marks would hide the maze.
const MARKS_FROM: f64 = 8.0;

impl Learn {
    pub(super) fn show_guess(&mut self, ui: &mut Ui, style: &Style, index: usize) {
        let lane = &self.lesson.lanes[index];
        let mut guess = lane.method.guess;
        widgets::caption(ui, &style.say("learn-guess"));
        let named = Heuristic::ALL.iter().map(|&it| (Some(it), format!("learn-heuristic-{it}")));
        let choices = [(None, "learn-heuristic-best".to_owned())].into_iter().chain(named);
        widgets::chips(
            ui,
            style,
            &mut guess.heuristic,
            choices.map(|(it, id)| (it, style.say(&id))),
        );
        let weight = Slider::new(&mut guess.weight, WEIGHTS).step_by(0.25).min_decimals(0);
        let row = ui.add(weight.text(style.say("learn-weight")));
        self.is_weight_focused = row.has_focus();
        let colour = if lane.overestimated().is_empty() {
            style.palette.muted
        } else {
            style.palette.danger
        };
        ui.add(Label::new(RichText::new(verdict(style, lane)).size(13.5).color(colour)).wrap());
        if let Some(method) =
            self.setup.methods_mut().get_mut(index).filter(|_| guess != lane.method.guess)
        {
            method.guess = guess;
            self.restart(if self.clock.step == 0 { 0 } else { PlaybackClock::END });
        }
    }
}

/// What the guess does to the promise of the cheapest route.
fn verdict(style: &Style, lane: &Lane) -> String {
    let is_a_star = lane.method.algorithm == Algorithm::Solver(Solver::AStar);
    match lane.overestimated.as_ref().map(Vec::len) {
        None => style.say("learn-guess-unchecked"),
        Some(0) if is_a_star => style.say("learn-guess-low"),
        Some(0) => style.say("learn-guess-low-greedy"),
        Some(count) => style.say_with("learn-guess-high", &[("count", &grouped(count as u64))]),
    }
}

/// A triangle that points up, `size` points across.
pub fn add_mark(mesh: &mut Mesh, centre: Pos2, size: f32, colour: Color32) {
    let first = mesh.vertices.len() as u32;
    for corner in [vec2(0.0, -0.45), vec2(0.5, 0.45), vec2(-0.5, 0.45)] {
        mesh.colored_vertex(centre + corner * size, colour);
    }
    mesh.add_triangle(first, first + 1, first + 2);
}

/// Marks each cell below and beside its number.
pub fn mark_cells(ui: &Ui, style: &Style, projection: &Projection, maze: &Maze, cells: &[Cell]) {
    if projection.scale < MARKS_FROM {
        return;
    }
    let offset = vec2(0.27, 0.29) * projection.length(1.0);
    let places = cells.iter().map(|&cell| projection.screen(maze.grid().centre(cell)) + offset);
    let mut mesh = Mesh::default();
    for at in places.filter(|&at| projection.rect.contains(at)) {
        add_mark(&mut mesh, at, projection.length(0.24).clamp(4.0, 12.0), style.palette.danger);
    }
    ui.painter_at(projection.rect).add(mesh);
}
