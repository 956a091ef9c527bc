//! Starting in a browser. `web/main.js` calls what is exported here.

pub mod page;
mod storage;
mod widgets;

use eframe::egui::accesskit::{Action, ActionRequest, NodeId, TreeId};
use eframe::egui::output::OutputEvent;
use eframe::egui::{Context, Event, RawInput, Ui, Visuals};
use jiff::civil::Date;
use mazewing_core::internal::ensure_memory;
use mazewing_core::{Maze, Recipe, Sizing};
use mazewing_game::{Language, Origin, System, Text};
use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

use crate::navigation::Route;
use crate::{App, Disk, Host, Launch, Opening};

/// The app, and what the page has been told of it.
struct InPage {
    app: App,
    ctx: Context,
    said: String,
    language: Option<Language>,
    /// What a screen reader has asked for through the page.
    requests: Vec<Event>,
}

impl InPage {
    fn tell_page(&mut self, ui: &Ui) {
        if self.said != self.app.announcement() {
            self.app.announcement().clone_into(&mut self.said);
            page::announce(&self.said);
        }
        let label_of = |event: &OutputEvent| {
            matches!(event, OutputEvent::FocusGained(_)).then(|| event.widget_info().description())
        };
        if let Some(label) = ui.ctx().output(|output| output.events.iter().find_map(label_of)) {
            page::announce_focus(&label);
        }
        let language = self.app.language();
        if self.language != Some(language) {
            self.language = Some(language);
            page::set_language(language.tag(), &Text(language).get("window-title"));
        }
        if !self.app.is_busy() {
            page::set_depth(self.app.depth());
        }
    }
}

impl eframe::App for InPage {
    fn ui(&mut self, ui: &mut Ui, frame: &mut eframe::Frame) {
        self.app.ui(ui, frame);
        self.tell_page(ui);
    }

    fn raw_input_hook(&mut self, ctx: &Context, input: &mut RawInput) {
        input.events.append(&mut self.requests);
        self.app.raw_input_hook(ctx, input);
    }

    fn as_any_mut(&mut self) -> Option<&mut dyn std::any::Any> {
        Some(self)
    }

    fn clear_color(&self, visuals: &Visuals) -> [f32; 4] {
        self.app.clear_color(visuals)
    }
}

/// The browser knows the time zone, which spares the download a database of them.
fn today() -> Date {
    let now = js_sys::Date::new_0();
    Date::new(now.get_full_year() as i16, now.get_month() as i8 + 1, now.get_date() as i8)
        .unwrap_or_default()
}

/// 32 bits keep share codes short.
fn fresh_seed() -> u64 {
    (js_sys::Math::random() * f64::from(u32::MAX)) as u64
}

/// The running app.
#[wasm_bindgen]
pub struct Mazewing(eframe::WebRunner);

#[wasm_bindgen]
impl Mazewing {
    /// Starts the app on a canvas. Shared results link to `site`.
    pub async fn start(canvas: HtmlCanvasElement, site: String) -> Result<Mazewing, JsValue> {
        let host = Host {
            disk: Disk {
                read: |_| Err("a browser has no paths".into()),
                write: |name, bytes| {
                    page::download(&name.to_string_lossy(), bytes).map_err(page::cause)
                },
                fonts: |_| Vec::new(),
            },
            system: System { today, fresh_seed, check_memory: ensure_memory },
            language: Language::for_locale(&sys_locale::get_locale().unwrap_or_default()),
            site: Some(site),
            start_bot: None,
            takes_drops: true,
            on_win: Box::new(drop),
        };
        let launch = Launch { storage: Box::new(storage::LocalStorage), host, opening: None };
        let create = |context: &eframe::CreationContext<'_>| {
            let ctx = context.egui_ctx.clone();
            ctx.enable_accesskit();
            ctx.add_plugin(widgets::Mirror::default());
            let page = InPage {
                app: App::new(&ctx, launch),
                ctx,
                said: String::new(),
                language: None,
                requests: Vec::new(),
            };
            Ok(Box::new(page) as Box<dyn eframe::App>)
        };
        let runner = eframe::WebRunner::new();
        runner.start(canvas, eframe::WebOptions::default(), Box::new(create)).await?;
        Ok(Self(runner))
    }

    fn with_page<T>(&self, act: impl FnOnce(&mut InPage) -> T) -> Option<T> {
        let mut page = self.0.app_mut::<InPage>()?;
        page.ctx.request_repaint();
        Some(act(&mut page))
    }

    /// Opens a link, a share code, `journey:N` or `daily`.
    pub fn open(&self, text: String) {
        self.with_page(|page| page.app.open(Opening::Text(text)));
    }

    /// Opens a file that was pasted.
    #[wasm_bindgen(js_name = openFile)]
    pub fn open_file(&self, name: String, bytes: Vec<u8>) {
        self.with_page(|page| page.app.open(Opening::File(name, bytes)));
    }

    /// Does what the browser's Back asks.
    pub fn back(&self) {
        self.with_page(|page| page.app.go_back());
    }

    /// Presses a widget, for a screen reader.
    pub fn press(&self, id: &str) {
        let Ok(id) = id.parse() else { return };
        let request = |action| ActionRequest {
            action,
            target_tree: TreeId::ROOT,
            target_node: NodeId(id),
            data: None,
        };
        self.with_page(|page| {
            page.requests.extend(
                [Action::Focus, Action::Click].map(request).map(Event::AccessKitActionRequest),
            );
        });
    }

    /// Whether closing the page would lose a drawing that could not be stored.
    #[wasm_bindgen(js_name = hasUnstoredWork)]
    pub fn has_unstored_work(&self) -> bool {
        self.with_page(|page| page.app.has_unstored_work()).unwrap_or(false)
    }

    /// Draws a frame, so that a gamepad that has just been plugged in is noticed.
    pub fn wake(&self) {
        self.with_page(|_| ());
    }

    /// Saves what is open and stops, so that another can start on a new canvas.
    pub fn stop(&self) -> Place {
        let route = self.with_page(|page| page.app.suspend()).flatten();
        self.0.destroy();
        Place(route)
    }

    /// Goes on from where another was stopped.
    pub fn resume(&self, place: Place) {
        if let Some(route) = place.0 {
            self.with_page(|page| page.app.resume(route));
        }
    }
}

/// The screen that was in use when an app was stopped.
#[wasm_bindgen]
pub struct Place(Option<Route>);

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
