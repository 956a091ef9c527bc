//! The app's own work in each frame, from input to triangles, while a maze is played, panned and
//! zoomed in a window of 1280 × 800, and while it is flown from inside. The graphics card's part is
//! left out.

use std::time::{Duration, Instant};

use eframe::App as _;
use eframe::egui::{
    Context, Event, Key, Modifiers, PointerButton, Pos2, RawInput, Rect, pos2, vec2,
};
use mazewing_app::{App, Disk, Host, Launch, Opening};
use mazewing_core::{Error, Generator, Recipe};
use mazewing_game::{Language, MemoryStorage, Origin, Source, System};

const FRAMES: usize = 600;
const MIDDLE: Pos2 = pos2(500.0, 500.0);

struct Window {
    ctx: Context,
    app: App,
    frames: u32,
}

impl Window {
    fn playing(recipe: &Recipe) -> Result<Self, Error> {
        let disk = Disk { read: |_| Ok(Vec::new()), write: |_, _| Ok(()), fonts: |_| Vec::new() };
        let system = System { today: Default::default, fresh_seed: || 1, check_memory: |_| Ok(()) };
        let host = Host {
            disk,
            system,
            language: Language::English,
            site: None,
            start_bot: None,
            takes_drops: false,
            on_win: Box::new(drop),
        };
        let opening = Some(Opening::Game(Source::Maze(recipe.generate()?.into(), Origin::Made)));
        let ctx = Context::default();
        let app =
            App::new(&ctx, Launch { storage: Box::new(MemoryStorage::default()), host, opening });
        let mut window = Self { ctx, app, frames: 0 };
        while window.app.is_busy() {
            window.frame(Vec::new());
            std::thread::sleep(Duration::from_millis(16));
        }
        window.times(|_| Vec::new());
        Ok(window)
    }

    fn frame(&mut self, events: Vec<Event>) -> Duration {
        self.frames += 1;
        let screen_rect = Some(Rect::from_min_size(Pos2::ZERO, vec2(1280.0, 800.0)));
        let time = Some(f64::from(self.frames) / 60.0);
        let began = Instant::now();
        let mut frame = eframe::Frame::_new_kittest();
        let mut output =
            self.ctx.run_ui(RawInput { screen_rect, time, events, ..RawInput::default() }, |ui| {
                self.app.ui(ui, &mut frame);
            });
        output.textures_delta.clear();
        self.ctx.tessellate(std::mem::take(&mut output.shapes), output.pixels_per_point);
        began.elapsed()
    }

    fn show_route(&mut self) {
        self.frame(tap(Key::Space));
        while !self.app.announcement().starts_with("Hint") {
            self.frame(Vec::new());
            std::thread::sleep(Duration::from_millis(16));
        }
    }

    /// The median, the 99th percentile and the longest, in milliseconds.
    fn times(&mut self, events: impl Fn(usize) -> Vec<Event>) -> String {
        let mut times: Vec<Duration> = (0..FRAMES).map(|index| self.frame(events(index))).collect();
        times.sort();
        [FRAMES / 2, FRAMES * 99 / 100, FRAMES - 1]
            .map(|rank| format!("{:5.1}", 1000.0 * times[rank].as_secs_f64()))
            .join(" ")
    }
}

fn tap(key: Key) -> Vec<Event> {
    [true, false]
        .map(|pressed| Event::Key {
            key,
            physical_key: None,
            pressed,
            repeat: false,
            modifiers: Modifiers::NONE,
        })
        .into()
}

fn fly(index: usize) -> Vec<Event> {
    tap([
        Key::ArrowRight,
        Key::ArrowDown,
        Key::ArrowRight,
        Key::ArrowUp,
        Key::ArrowDown,
        Key::ArrowLeft,
        Key::ArrowDown,
    ][index % 7])
}

fn pan(index: usize) -> Vec<Event> {
    let pos = MIDDLE - vec2(8.0, 6.0) * (index % 50) as f32;
    let button = |pressed| Event::PointerButton {
        pos,
        button: PointerButton::Secondary,
        pressed,
        modifiers: Modifiers::NONE,
    };
    let change = [(0, true), (49, false)]
        .into_iter()
        .filter(|&(at, _)| at == index % 50)
        .map(|(_, pressed)| button(pressed));
    [Event::PointerMoved(pos)].into_iter().chain(change).collect()
}

/// Out to the whole maze, and in again.
fn zoom(index: usize) -> Vec<Event> {
    vec![Event::PointerMoved(MIDDLE), Event::Zoom(if index < FRAMES / 2 { 0.98 } else { 1.02 })]
}

/// A press every sixth frame, so that the camera is always on the move.
fn fly_inside(index: usize) -> Vec<Event> {
    let keys = [
        Key::ArrowUp,
        Key::ArrowUp,
        Key::ArrowUp,
        Key::ArrowRight,
        Key::ArrowUp,
        Key::ArrowUp,
        Key::ArrowLeft,
    ];
    if index.is_multiple_of(6) { tap(keys[index / 6 % keys.len()]) } else { Vec::new() }
}

/// Down and up again, ending inside. The first time also paints the textures.
fn swoop(index: usize) -> Vec<Event> {
    if index.is_multiple_of(FRAMES / 5) { tap(Key::B) } else { Vec::new() }
}

fn time_inside() -> Result<(), Error> {
    println!("{:36}{:19}{:19}with its route", "from inside", "swooping", "flying");
    for side in [25, 2001] {
        let mut window = Window::playing(&Recipe::new(side, side).generator(Generator::Garden))?;
        let swooping = window.times(swoop);
        let flying = window.times(fly_inside);
        window.show_route();
        println!(
            "{:35}{swooping}  {flying}  {}",
            format!("{side} × {side}"),
            window.times(fly_inside)
        );
    }
    Ok(())
}

fn main() -> Result<(), Error> {
    time_inside()?;
    println!("{:36}{:19}{:19}zooming", "ms a frame: median, 99%, longest", "flying", "panning");
    let garden = |side| Recipe::new(side, side).generator(Generator::Garden);
    for recipe in [garden(25), garden(2001), Recipe::new(10_000, 10_000)] {
        let mut window = Window::playing(&recipe)?;
        for shown in ["", ", with its route"] {
            let name = format!("{0} × {0}{shown}", recipe.rows);
            println!(
                "{name:35}{}  {}  {}",
                window.times(fly),
                window.times(pan),
                window.times(zoom)
            );
            if shown.is_empty() {
                window.show_route();
            }
        }
    }
    Ok(())
}
