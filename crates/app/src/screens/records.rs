//! The Records screen: the best time and moves of each level, day, size and file, and the runs that
//! set them.

use eframe::egui::{Align, Label, Layout, RichText, Ui, vec2};
use mazewing_core::{Generator, Recipe};
use mazewing_game::Source;
use mazewing_game::{Best, Origin, Record, Records, Run, clock};

use crate::screen::{self, Screen};

use crate::shell::Shell;
use crate::style::{Style, bold};
use crate::widgets::{self, Emphasis, NARROW};

const SECTIONS: [&str; 4] = ["records-sizes", "journey", "daily", "records-files"];

struct RecordRow {
    /// Its section, and its place there.
    order: (usize, i64),
    recipe: Option<Recipe>,
    record: Record,
    run: Option<Run>,
}

pub struct RecordList {
    rows: Vec<RecordRow>,
    section: usize,
}

/// What sets a recipe apart from others of its size.
fn describe(style: &Style, recipe: &Recipe) -> String {
    let amounts = [
        ("loops", recipe.loops.into()),
        ("bridges", recipe.weave.into()),
        ("nectar", recipe.nectar.into()),
        ("keys", recipe.keys.into()),
        ("ice", recipe.ice.into()),
        ("portals", recipe.portals.into()),
        ("terrain", recipe.terrain.into()),
    ];
    let amounts = amounts
        .into_iter()
        .chain((recipe.floors > 1).then_some(("floors", recipe.floors)))
        .filter(|&(_, amount)| amount > 0);
    let is_usual = matches!(recipe.generator, Generator::Garden | Generator::Backtracker);
    let generator = (!is_usual).then(|| style.say(&format!("learn-name-{}", recipe.generator)));
    let flags = [
        ("custom-outline", recipe.mask.is_some()),
        ("night-short", recipe.night),
        ("spider", recipe.spider),
    ]
    .into_iter()
    .filter(|(_, is_set)| *is_set);
    let kind = if recipe.generator == Generator::Garden {
        "learn-name-garden".into()
    } else {
        format!("learn-shape-{}", recipe.shape)
    };
    let parts =
        [style.say(&kind)].into_iter().chain(generator).chain(flags.map(|(id, _)| style.say(id)));
    parts
        .chain(amounts.map(|(id, amount)| format!("{} {amount}", style.say(id))))
        .collect::<Vec<_>>()
        .join(" · ")
}

impl RecordRow {
    fn titles(&self, style: &Style) -> (String, String) {
        match (&self.record.origin, &self.recipe) {
            (_, Some(recipe)) => {
                (format!("{} × {}", recipe.rows, recipe.cols), describe(style, recipe))
            }
            (Origin::Made, _) => (style.say("records-own-maze"), String::new()),
            (origin @ Origin::File(_), _) => (origin.titles((0, 0), &style.text).0, String::new()),
            (origin, _) => {
                let (group, title) = origin.titles((0, 0), &style.text);
                (title, group)
            }
        }
    }

    fn show(&self, ui: &mut Ui, shell: &mut Shell) {
        let (title, remark) = self.titles(&shell.style);
        let is_wide = ui.available_width() > NARROW;
        let mark = |best: Best, figure: String| {
            if best.hinted { shell.say_with("with-hint", &[("figure", &figure)]) } else { figure }
        };
        let Record { time, moves, stars, .. } = self.record;
        let in_moves =
            format!("{} {}", moves.value, shell.say_with("moves", &[("count", &moves.value)]));
        let figures = format!("{}  ·  {}", mark(time, clock(time.value)), mark(moves, in_moves));
        ui.horizontal(|ui| {
            let (_, rect) = ui.allocate_space(vec2(62.0, 42.0));
            widgets::paint_stars(ui.painter(), &shell.style, rect.center(), 19.0, stars);
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                if is_wide {
                    self.show_buttons(ui, shell, [2, 1, 0]);
                }
                ui.with_layout(Layout::top_down(Align::Min), |ui| {
                    ui.spacing_mut().item_spacing.y = 0.0;
                    let heading =
                        if remark.is_empty() { title } else { format!("{title} · {remark}") };
                    ui.add(Label::new(RichText::new(heading).font(bold(15.5))).truncate());
                    ui.add(
                        Label::new(RichText::new(figures).color(shell.style.palette.muted))
                            .truncate(),
                    );
                });
            });
        });
        if !is_wide {
            ui.horizontal(|ui| self.show_buttons(ui, shell, [0, 1, 2]));
        }
    }

    fn show_buttons(&self, ui: &mut Ui, shell: &mut Shell, order: [usize; 3]) {
        let Some(run) = &self.run else { return };
        type Act = fn(&mut Shell, Run);
        let acts: [(_, Act); 3] = [
            ("race", |shell, run| shell.play(Source::Run(run))),
            ("watch", Shell::watch),
            ("save-run", |shell, run| shell.save_run(&run)),
        ];
        for (id, act) in order.map(|index| acts[index]) {
            if widgets::button(ui, &shell.style, &shell.say(id), Emphasis::Plain).clicked() {
                act(shell, run.clone());
            }
        }
    }
}

impl RecordList {
    pub fn new(shell: &mut Shell) -> Self {
        shell.profile.refresh_records();
        let records = shell.profile.records().clone();
        let row = |(key, record): (&String, &Record)| {
            let recipe = Records::recipe_of(key);
            let order = match (&record.origin, &recipe) {
                (_, Some(recipe)) => (0, i64::from(recipe.rows) * i64::from(recipe.cols)),
                (Origin::Journey(level), _) => (1, i64::from(*level)),
                (Origin::Daily(date) | Origin::Puzzle(date), _) => {
                    (2, -(i64::from(date.year()) * 400 + i64::from(date.day_of_year())))
                }
                _ => (3, 0),
            };
            RecordRow { order, recipe, record: record.clone(), run: shell.profile.best_run(key) }
        };
        let mut rows: Vec<RecordRow> = records.iter().map(row).collect();
        rows.sort_by_key(|row| row.order);
        Self { section: rows.first().map_or(0, |row| row.order.0), rows }
    }
}

impl Screen for RecordList {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        widgets::page(ui, 900.0, |ui| {
            screen::heading(ui, shell, &shell.say("records"), "");
            widgets::chips(
                ui,
                &shell.style,
                &mut self.section,
                SECTIONS.map(|id| shell.say(id)).into_iter().enumerate(),
            );
            ui.add_space(4.0);
            widgets::card(ui, shell.style.palette, |ui| {
                let mut rows =
                    self.rows.iter().filter(|row| row.order.0 == self.section).peekable();
                if rows.peek().is_none() {
                    ui.label(
                        RichText::new(shell.say("records-none")).color(shell.style.palette.muted),
                    );
                }
                while let Some(row) = rows.next() {
                    row.show(ui, shell);
                    if rows.peek().is_some() {
                        ui.separator();
                    }
                }
            });
        });
    }

    fn reveal(&mut self, shell: &mut Shell) {
        self.refresh(shell);
    }

    fn refresh(&mut self, shell: &mut Shell) {
        *self = Self { section: self.section, ..Self::new(shell) };
    }
}
