//! Starting in a browser. `web/main.js` calls what is exported here.

pub mod page;
mod storage;

use eframe::egui::output::OutputEvent;
use eframe::egui::{Context, RawInput, Ui, Visuals};
use mazewing_core::{Maze, Recipe, Sizing};
use mazewing_game::{Language, Origin, Text};
use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlCanvasElement};

use crate::shell::today;
use crate::{App, Disk, Launch};

/// The app, and the parts of the page that speak for it: a canvas says nothing to a screen reader.
struct InPage {
    app: App,
    ctx: Context,
    live_region: Element,
    focus_region: Element,
    said: String,
    language: Option<Language>,
}

impl InPage {
    /// Labels do not reach the browser either, so a widget that has just been `focused` is
    /// announced too.
    fn tell_page(&mut self, focused: Option<String>) -> Result<(), JsValue> {
        if self.said != self.app.announcement() {
            self.app.announcement().clone_into(&mut self.said);
            self.live_region.set_text_content(Some(&self.said));
        }
        if let Some(label) = focused {
            self.focus_region.set_text_content(Some(&label));
        }
        let language = self.app.language();
        if self.language.replace(language) != Some(language) {
            let document = page::document()?;
            document.set_title(&Text(language).get("window-title"));
            document
                .document_element()
                .map(|root| root.set_attribute("lang", language.tag()))
                .transpose()?;
        }
        Ok(())
    }
}

impl eframe::App for InPage {
    fn ui(&mut self, ui: &mut Ui, frame: &mut eframe::Frame) {
        self.app.ui(ui, frame);
        let label_of = |event: &OutputEvent| {
            matches!(event, OutputEvent::FocusGained(_)).then(|| event.widget_info().description())
        };
        let focused = ui.ctx().output(|output| output.events.iter().find_map(label_of));
        self.tell_page(focused).unwrap_or_default();
    }

    fn raw_input_hook(&mut self, ctx: &Context, input: &mut RawInput) {
        self.app.raw_input_hook(ctx, input);
    }

    fn as_any_mut(&mut self) -> Option<&mut dyn std::any::Any> {
        Some(self)
    }

    fn clear_color(&self, visuals: &Visuals) -> [f32; 4] {
        self.app.clear_color(visuals)
    }
}

/// The running app.
#[wasm_bindgen]
pub struct Mazewing(eframe::WebRunner);

#[wasm_bindgen]
impl Mazewing {
    /// Starts the app on a canvas. Moves are announced in `live_region`, and buttons in
    /// `focus_region`.
    pub async fn start(
        canvas: HtmlCanvasElement,
        live_region: Element,
        focus_region: Element,
    ) -> Result<Mazewing, JsValue> {
        let disk = Disk {
            read: |_| Err("a browser has no paths".into()),
            write: |name, bytes| page::download(name, bytes).map_err(page::cause),
            fonts: |_| Vec::new(),
            system_dialogs: true,
        };
        let language = Language::for_locale(&sys_locale::get_locale().unwrap_or_default());
        let launch = Launch {
            storage: Box::new(storage::LocalStorage),
            disk,
            language,
            opening: None,
            on_win: Box::new(drop),
        };
        let create = |context: &eframe::CreationContext<'_>| {
            let (app, ctx) = (App::new(&context.egui_ctx, launch), context.egui_ctx.clone());
            let page =
                InPage { app, ctx, live_region, focus_region, said: String::new(), language: None };
            Ok(Box::new(page) as Box<dyn eframe::App>)
        };
        let runner = eframe::WebRunner::new();
        runner.start(canvas, eframe::WebOptions::default(), Box::new(create)).await?;
        Ok(Self(runner))
    }

    /// Plays a share code, `journey:N` or `daily`.
    pub fn open(&self, code: &str) {
        self.0.app_mut::<InPage>().into_iter().for_each(|mut page| page.app.open_code(code));
    }

    /// Draws a frame, so that a gamepad that has just been plugged in is noticed.
    pub fn wake(&self) {
        self.0.app_mut::<InPage>().into_iter().for_each(|page| page.ctx.request_repaint());
    }
}

/// The hash of the maze that a line of the golden files names, to prove that this build makes the
/// same mazes.
#[wasm_bindgen]
pub fn fingerprint(entry: &str) -> Result<String, JsError> {
    let maze = match entry.split(' ').collect::<Vec<_>>()[..] {
        [code, "difficulty", grade, sizing] => {
            let sizing = if sizing == "keep" { Sizing::Keep } else { Sizing::Choose };
            Recipe::from_code(code)?.generate_graded(grade.parse()?, sizing)
        }
        _ => Origin::parse(entry, today)
            .map_or_else(|| Maze::from_code(entry), |origin| origin?.maze()),
    };
    Ok(format!("{:016x}", mazewing_core::internal::fingerprint(&maze?)))
}
