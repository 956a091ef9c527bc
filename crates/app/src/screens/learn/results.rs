//! The table at the end of a race.

use std::time::Duration;

use eframe::egui::{Rect, Stroke, Ui, vec2};
use mazewing_core::Measures;
use mazewing_core::internal::grouped;
use mazewing_core::playback::{Algorithm, Ending, Snapshot};
use mazewing_draw::algorithm_view::short_number;

use super::lane::Lane;
use super::lesson::Lesson;
use super::{columns, label_area};
use crate::host::waker;
use crate::shell::Shell;
use crate::style::{bold, regular};
use crate::widgets;
use mazewing_game::Job;

const ROW: f32 = 25.0;
const PADDING: f32 = 10.0;
const UNKNOWN: &str = "–";

/// The measures of the mazes that generators made, which take a while if those are large.
#[derive(Default)]
pub struct Results {
    measuring: Option<Job<Vec<Option<Measures>>>>,
    measures: Vec<Option<Measures>>,
}

impl Results {
    pub fn height(lesson: &Lesson) -> f32 {
        (lesson.lanes.len() + 1 + usize::from(lesson.mixes_moves())) as f32 * ROW + 2.0 * PADDING
    }

    pub fn show(&mut self, ui: &mut Ui, shell: &mut Shell, rect: Rect, lesson: &Lesson) {
        let palette = shell.style.palette;
        let generates = matches!(lesson.lanes[0].method.algorithm, Algorithm::Generator(_));
        if generates && self.measures.is_empty() {
            self.measure(ui, lesson);
        }
        widgets::paint_card(ui.painter(), &palette, rect, palette.card);
        let mut inside =
            rect.shrink2(vec2(if rect.width() < 500.0 { 10.0 } else { 18.0 }, PADDING));
        let size = if rect.width() < 500.0 { 11.5 } else { 14.5 };
        let mut spoken = Vec::new();
        let footnote = lesson.mixes_moves().then(|| shell.say("learn-diagonal-note"));
        if let Some(footnote) = &footnote {
            let row = inside.with_min_y(inside.bottom() - ROW);
            let text = widgets::line(
                ui.painter(),
                footnote,
                regular(f32::min(size, 13.0)),
                palette.muted,
                row.width(),
            );
            ui.painter().galley(
                row.left_center() - vec2(0.0, text.size().y / 2.0),
                text,
                palette.muted,
            );
            label_area(ui, row, footnote);
            inside.max.y = row.top();
        }
        let headings = match generates {
            true => ["name", "steps", "dead-ends", "length", "loops"],
            false if lesson.has_terrain() => ["name", "steps", "visited", "cost", "cheapest"],
            false => ["name", "steps", "visited", "length", "shortest"],
        }
        .map(|id| shell.say(&format!("learn-column-{id}")));
        let rows_top = inside.bottom() - lesson.lanes.len() as f32 * ROW;
        let cells = |row: Rect| {
            let name = row.with_max_x(row.left() + 0.26 * row.width());
            [name].into_iter().chain(columns(row.with_min_x(name.right()), 4, 4.0))
        };
        for (heading, place) in headings.iter().zip(cells(inside.with_max_y(rows_top))) {
            let text = ui.painter().layout(
                heading.clone(),
                regular(f32::min(size, 13.0)),
                palette.muted,
                place.width(),
            );
            ui.painter().galley(
                place.left_center() - vec2(0.0, text.size().y / 2.0),
                text,
                palette.muted,
            );
        }
        for (index, lane) in lesson.lanes.iter().enumerate() {
            let row = Rect::from_x_y_ranges(
                inside.x_range(),
                rows_top + index as f32 * ROW..=rows_top + (index + 1) as f32 * ROW,
            );
            ui.painter().hline(row.x_range(), row.top(), Stroke::new(1.0, palette.line));
            let figures = match lane.snapshot() {
                Some(snapshot) if generates => {
                    generator_figures(snapshot, self.measures.get(index).copied().flatten())
                }
                Some(_) => solver_figures(shell, lesson, lane),
                None => [UNKNOWN; 4].map(String::from),
            };
            let values: Vec<String> =
                [lane.method.title(&shell.style)].into_iter().chain(figures).collect();
            for (column, (value, place)) in values.iter().zip(cells(row)).enumerate() {
                let font = if column == 0 { bold(size) } else { regular(size) };
                let text =
                    widgets::line(ui.painter(), value, font, palette.text, place.width() + 4.0);
                ui.painter().galley(
                    place.left_center() - vec2(0.0, text.size().y / 2.0),
                    text,
                    palette.text,
                );
            }
            let said =
                headings.iter().zip(&values).map(|(heading, value)| format!("{heading} {value}"));
            let said = said.collect::<Vec<_>>().join(", ");
            label_area(ui, row, &said);
            spoken.push(said);
        }
        spoken.extend(footnote);
        shell.announcer.say_when_changed("race", &spoken.join(". "));
    }

    fn measure(&mut self, ui: &Ui, lesson: &Lesson) {
        let is_new = self.measuring.is_none();
        let job = self.measuring.get_or_insert_with(|| {
            let mazes: Vec<_> =
                lesson.lanes.iter().map(|lane| lane.snapshot()?.finished_maze().ok()).collect();
            Job::once(&waker(ui.ctx()), move || {
                mazes.into_iter().map(|maze| maze?.measure().ok()).collect()
            })
        });
        self.measures =
            job.wait(Duration::from_millis(if is_new { 30 } else { 0 })).unwrap_or_default();
    }
}

fn generator_figures(snapshot: &Snapshot, measures: Option<Measures>) -> [String; 4] {
    let counts = [
        Some(snapshot.step()),
        measures.map(|it| it.dead_ends),
        measures.and_then(|it| it.moves).map(|moves| moves as u64),
        measures.map(|it| it.loops),
    ];
    counts.map(|count| count.map_or(UNKNOWN.into(), grouped))
}

fn solver_figures(shell: &Shell, lesson: &Lesson, lane: &Lane) -> [String; 4] {
    let length = match lane.ending() {
        Some(Ending::Found(length)) => short_number(length),
        Some(Ending::NoRoute) => shell.say("learn-status-no-route"),
        _ => shell.say("learn-status-gave-up"),
    };
    let shortest = match lesson.excess(lane) {
        Some(excess) if excess > 0.0 => {
            shell.say_with("learn-longer", &[("excess", &short_number(excess))])
        }
        Some(_) => shell.say("learn-shortest"),
        None => UNKNOWN.into(),
    };
    let mark = if lane.is_diagonal && lesson.mixes_moves() { " *" } else { "" };
    [grouped(lane.step()), grouped(lane.visited()), length + mark, shortest + mark]
}
