//! The preview: one page, kept up with the choices.

use std::sync::mpsc::{self, Receiver};

use eframe::egui::epaint::Shadow;
use eframe::egui::{
    Color32, ColorImage, ProgressBar, Rect, Role, Sense, TextureHandle, TextureOptions, Ui,
    UiBuilder, WidgetInfo, emath::GuiRounding, vec2,
};

use mazewing_files::print::Preview;
use mazewing_files::{Error, Warning};

use super::choices::PrintChoices;
use super::job::{PrintJob, Rendering};
use super::sheet::Sheet;
use crate::host::waker;
use crate::shell::Shell;
use crate::sprites::WHOLE_TEXTURE;
use mazewing_game::Job;

/// A page is drawn again when the room for it changes by more pixels than this.
const SLACK: u32 = 3;
/// Work that takes longer than this many seconds shows its progress.
const TIMEOUT: f64 = 0.25;

#[derive(Default)]
pub struct PagePreview {
    pub sheet: Sheet,
    /// How many pages there are; 0 until that is known.
    pub count: usize,
    pub warnings: Vec<Warning>,
    pub error: Option<Error>,
    /// As in the last [`Rendering`].
    pub measures: Option<[f64; 3]>,
    pub other_grade: Option<u8>,
    texture: Option<TextureHandle>,
    /// The choices, sheet and size of the last job.
    asked: Option<(PrintChoices, Sheet, u32)>,
    work: Option<Work>,
}

struct Work {
    job: Job<Result<Rendering, Error>>,
    /// In seconds.
    began: f64,
    early: Receiver<Preview>,
    /// Whether the page in view is already the one that it will end in.
    is_shown: bool,
}

impl PagePreview {
    /// The sheets before and after the one that is wanted.
    pub fn neighbours(&self, has_cover: bool) -> [Option<Sheet>; 2] {
        let Sheet::Page(index) = self.sheet else { return [None, Some(Sheet::Page(0))] };
        let index = index.min(self.count.saturating_sub(1));
        let before = index.checked_sub(1).map(Sheet::Page).or(has_cover.then_some(Sheet::Cover));
        [before, (index + 1 < self.count).then_some(Sheet::Page(index + 1))]
    }

    /// Stops the work in hand, to begin it again when the preview is next shown.
    pub fn interrupt(&mut self) {
        if self.work.take().is_some() {
            self.asked = None;
        }
    }

    /// Shows the page as large as it fits in `room`.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        shell: &Shell,
        room: Rect,
        job: &PrintJob,
        choices: &PrintChoices,
    ) {
        self.collect(ui);
        let shape =
            self.texture.as_ref().map_or(vec2(210.0, 297.0), TextureHandle::resolution_vec2);
        let pixels = ui.pixels_per_point();
        let mut size = shape * (room.size().max(vec2(16.0, 16.0)) / shape).min_elem();
        let side = ((size.max_elem() * pixels) as u32)
            .min(ui.input(|input| input.max_texture_side) as u32);
        // A save has the processor to itself, and leaves its mazes for the preview.
        if shell.overlays.busy.is_none() {
            self.ask(ui, job, choices, side);
        }
        if (shape.max_elem() as u32).abs_diff(side) <= SLACK {
            size = shape / pixels;
        }

        let place = Rect::from_min_size((room.center() - size / 2.0).round_to_pixels(pixels), size);
        let shadow =
            Shadow { offset: [0, 3], blur: 12, spread: 1, color: Color32::from_black_alpha(45) };
        ui.painter().add(shadow.as_shape(place, 2));
        ui.painter().rect_filled(place, 0, Color32::WHITE);
        let now = ui.input(|input| input.time);
        let slow_work = self.work.as_ref().filter(|work| now - work.began > TIMEOUT);
        if let Some(texture) = &self.texture {
            let is_stale = self.error.is_some()
                || slow_work.is_some_and(|work| work.job.progress().is_some() && !work.is_shown);
            let tint = if is_stale { Color32::from_white_alpha(50) } else { Color32::WHITE };
            ui.painter().image(texture.id(), place, WHOLE_TEXTURE, tint);
        }
        let label =
            shell.say(if self.work.is_some() { "print-preview-busy" } else { "print-preview" });
        ui.allocate_rect(place, Sense::hover())
            .widget_info(|| WidgetInfo::labeled(Role::Image, true, &label));

        if self.work.is_some() {
            ui.ctx().request_repaint_after_secs(0.1);
        }
        if let Some(Work { job, is_shown, .. }) = slow_work {
            let centre = if *is_shown { place.center_bottom() } else { place.center() };
            let strip = Rect::from_center_size(centre, vec2(0.7 * place.width(), 10.0));
            let bar =
                ProgressBar::new(job.progress().unwrap_or(0.0)).fill(shell.style.palette.primary);
            let mut above = ui.new_child(UiBuilder::new().max_rect(strip));
            above.add(bar.desired_height(strip.height())).widget_info(|| {
                WidgetInfo::labeled(Role::ProgressIndicator, true, shell.say("print-making"))
            });
        }
    }

    fn collect(&mut self, ui: &Ui) {
        let Some(work) = &mut self.work else { return };
        if let Some(result) = work.job.poll() {
            self.work = None;
            match result {
                Ok(rendering) => self.take(ui, rendering),
                Err(error) => {
                    self.measures = None;
                    self.error = Some(error);
                }
            }
            ui.ctx().request_repaint();
        } else if let Ok(preview) = work.early.try_recv() {
            work.is_shown = true;
            self.take(ui, preview.into());
        }
    }

    fn take(&mut self, ui: &Ui, Rendering { preview, measures, other_grade }: Rendering) {
        let size = preview.size.map(|side| side as usize);
        let image = ColorImage::from_rgba_premultiplied(size, &preview.pixels);
        self.texture = Some(ui.ctx().load_texture("print-preview", image, TextureOptions::LINEAR));
        if let Some((_, asked @ Sheet::Page(_), _)) = &mut self.asked {
            if self.sheet == *asked {
                self.sheet = Sheet::Page(preview.index);
            }
            *asked = Sheet::Page(preview.index);
            self.count = preview.count;
        }
        self.warnings = preview.warnings;
        self.measures = measures;
        self.other_grade = other_grade;
        self.error = None;
    }

    fn ask(&mut self, ui: &Ui, job: &PrintJob, choices: &PrintChoices, side: u32) {
        let is_asked = self.asked.as_ref().is_some_and(|(asked, sheet, asked_side)| {
            asked == choices && *sheet == self.sheet && asked_side.abs_diff(side) <= SLACK
        });
        // Making mazes stops between one and the next. Drawing cannot stop, and must not pile up.
        let can_start = self.work.as_ref().is_none_or(|work| work.job.progress().is_some());
        if !is_asked && can_start {
            let (sender, early) = mpsc::channel();
            let slices = job.clone().preview(choices.clone(), self.sheet, side, sender);
            let job = Job::new(&waker(ui.ctx()), slices);
            self.work =
                Some(Work { job, began: ui.input(|input| input.time), early, is_shown: false });
            self.asked = Some((choices.clone(), self.sheet, side));
        }
    }
}
