//! A window for tests.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::io;
use std::ops::{Deref, DerefMut};
use std::path::Path;
use std::rc::Rc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use eframe::egui::accesskit::{Action, NodeId};
use eframe::egui::{
    Event, Key, Modifiers, OutputCommand, PointerButton, Pos2, Role, Vec2, ViewportCommand, vec2,
};
use egui_kittest::Harness;
use egui_kittest::kittest::{NodeT, Queryable};
use mazewing_app::{App, Disk, Host, Launch, Opening};
use mazewing_core::Maze;
use mazewing_game::{Game, Language, MemoryStorage, Origin, Source, Storage, System};

pub const FRAME_SECONDS: f32 = 1.0 / 50.0;
pub const PHONE: Vec2 = vec2(390.0, 844.0);

pub struct Setup {
    pub storage: MemoryStorage,
    pub language: Language,
    pub size: Vec2,
    pub maze: Option<Maze>,
    pub opening: Option<Opening>,
}

impl Default for Setup {
    fn default() -> Self {
        Self {
            storage: MemoryStorage::default(),
            language: Language::English,
            size: vec2(1280.0, 800.0),
            maze: None,
            opening: None,
        }
    }
}

/// It is also the harness, for queries and events.
pub struct Window {
    harness: Harness<'static, App>,
    pub storage: MemoryStorage,
    /// The moves of each win.
    pub wins: Rc<RefCell<Vec<u32>>>,
    /// The last text to be copied.
    pub clipboard: String,
    pub has_clipboard: bool,
    /// Storage takes no more.
    pub is_full: Rc<Cell<bool>>,
    /// The id of each control in the last frame, by its screen, its label and its place.
    controls: HashMap<(&'static str, String, [i32; 2]), NodeId>,
}

static SEEDS: AtomicU64 = AtomicU64::new(100);

struct Limited {
    files: MemoryStorage,
    is_full: Rc<Cell<bool>>,
}

impl Storage for Limited {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        self.files.read(name)
    }

    fn write(&self, name: &str, bytes: &[u8], durable: bool) -> io::Result<()> {
        if self.is_full.get() {
            Err(io::ErrorKind::StorageFull.into())
        } else {
            self.files.write(name, bytes, durable)
        }
    }

    fn list(&self) -> io::Result<Vec<String>> {
        self.files.list()
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        self.files.remove(name)
    }

    fn lock(&self) -> io::Result<Box<dyn std::any::Any>> {
        self.files.lock()
    }

    fn locate(&self, name: &str) -> String {
        name.into()
    }
}

impl Setup {
    pub fn open(self) -> Window {
        let disk = Disk {
            read: |path| std::fs::read(path).map_err(|error| error.to_string()),
            write: |path, bytes| std::fs::write(path, bytes).map_err(|error| error.to_string()),
            fonts: |_| Vec::new(),
        };
        let wins = Rc::new(RefCell::new(Vec::new()));
        let heard = wins.clone();
        let system = System {
            today: || jiff::civil::date(2027, 1, 31),
            fresh_seed: || SEEDS.fetch_add(1, Ordering::Relaxed),
            check_memory: mazewing_core::internal::ensure_memory,
        };
        let on_win = Box::new(move |moves| heard.borrow_mut().push(moves));
        let is_full = Rc::new(Cell::new(false));
        let launch = Launch {
            storage: Box::new(Limited { files: self.storage.clone(), is_full: is_full.clone() }),
            host: Host {
                disk,
                system,
                language: self.language,
                site: None,
                start_bot: Some(crate::bots::start),
                takes_drops: true,
                on_win,
            },
            opening: self
                .maze
                .map(|maze| Opening::Game(Source::Maze(maze.into(), Origin::Made)))
                .or(self.opening),
        };
        // The machine may have no Chinese font.
        let builder = Harness::builder()
            .with_size(self.size)
            .with_step_dt(FRAME_SECONDS)
            .allow_missing_glyphs();
        let harness = builder.build_eframe(|context| App::new(&context.egui_ctx, launch));
        let mut window = Window {
            harness,
            storage: self.storage,
            wins,
            clipboard: String::new(),
            has_clipboard: true,
            is_full,
            controls: HashMap::new(),
        };
        window.settle();
        window
    }
}

impl Window {
    /// At the start screen, with nothing stored.
    pub fn new() -> Self {
        Setup::default().open()
    }

    pub fn playing(maze: Maze) -> Self {
        Setup { maze: Some(maze), ..Setup::default() }.open()
    }

    /// Another window with the same files, as after a crash.
    pub fn reopened(&self) -> Self {
        Setup { storage: self.storage.clone(), ..Setup::default() }.open()
    }

    pub fn frames(&mut self, count: usize) {
        for _ in 0..count {
            self.harness.step();
            self.check_ids();
            for command in &self.harness.output().platform_output.commands {
                if let OutputCommand::CopyText(text) = command {
                    self.clipboard.clone_from(text);
                }
            }
            let mut commands = self
                .harness
                .output()
                .viewport_output
                .values()
                .flat_map(|viewport| &viewport.commands);
            if commands.any(|command| *command == ViewportCommand::RequestPaste)
                && self.has_clipboard
            {
                self.send(Event::Paste(self.clipboard.clone()));
            }
        }
    }

    /// A control whose id changes loses the keyboard, and a click that has begun.
    fn check_ids(&mut self) {
        let nodes = self.harness.root().children_recursive().map(|node| node.accesskit_node());
        let controls: HashMap<_, _> = nodes
            .filter(|node| node.data().supports_action(Action::Focus))
            .filter_map(|node| {
                let place = node.bounding_box()?;
                let key = (self.screen(), node.label()?, [place.x0 as i32, place.y0 as i32]);
                Some((key, node.locate().0))
            })
            .collect();
        for (control, id) in &controls {
            let last = self.controls.get(control).unwrap_or(id);
            assert_eq!(last, id, "the id of {control:?} changed");
        }
        self.controls = controls;
    }

    /// Runs frames until `is_done`, for work on other threads.
    #[track_caller]
    pub fn until(&mut self, is_done: impl Fn(&Self) -> bool) {
        for _ in 0..20_000 {
            if is_done(self) {
                return;
            }
            self.frames(1);
            std::thread::sleep(Duration::from_millis(2));
        }
        panic!("it never came, on the {} screen", self.screen());
    }

    /// Lets work behind a progress bar finish, and the screen change.
    pub fn settle(&mut self) {
        self.frames(2);
        self.until(|window| !window.state().is_busy());
        self.frames(3);
    }

    pub fn screen(&self) -> &'static str {
        self.state().screen_name()
    }

    pub fn game(&self) -> &Game {
        self.state().game().unwrap()
    }

    /// Whether any label on the screen contains `text`.
    pub fn shows(&self, text: &str) -> bool {
        self.query_all_by_label_contains(text)
            .any(|node| node.accesskit_node().role() != Role::Status)
    }

    /// Whether the last thing said to a screen reader contains `text`.
    pub fn says(&self, text: &str) -> bool {
        self.state().announcement().contains(text)
    }

    /// Activates the last widget with this label, which is the topmost, even if it is scrolled out
    /// of view.
    pub fn click(&mut self, label: &str) {
        self.get_all_by_label(label).last().unwrap().click_accesskit();
        self.settle();
    }

    /// Opens a menu and chooses a line of it, and then of each submenu.
    pub fn menu(&mut self, path: &[&str]) {
        for label in path {
            let is_it = |text: &str| text.trim_end_matches(['⏵', ' ']) == *label;
            let found = self
                .get_all_by_label_contains(label)
                .find(|node| node.accesskit_node().label().is_some_and(|text| is_it(&text)));
            found.unwrap_or_else(|| panic!("no {label} in the menu")).click();
            self.settle();
        }
    }

    /// Adds an event to the next frame, which takes all that have been added.
    pub fn send(&mut self, event: Event) {
        self.harness.input_mut().events.push(event);
    }

    pub fn send_key(&mut self, key: Key, pressed: bool, modifiers: Modifiers) {
        self.send(Event::Key { key, physical_key: None, pressed, repeat: false, modifiers });
    }

    pub fn press(&mut self, key: Key) {
        self.press_with(Modifiers::NONE, key);
    }

    pub fn press_with(&mut self, modifiers: Modifiers, key: Key) {
        [true, false].into_iter().for_each(|pressed| self.send_key(key, pressed, modifiers));
        self.settle();
    }

    pub fn type_text(&mut self, text: &str) {
        self.send(Event::Text(text.into()));
        self.settle();
    }

    /// Moves the pointer, and presses or releases its button there.
    pub fn button(&mut self, pos: Pos2, pressed: bool) {
        self.send(Event::PointerMoved(pos));
        self.frames(1);
        self.send(Event::PointerButton {
            pos,
            button: PointerButton::Primary,
            pressed,
            modifiers: Modifiers::NONE,
        });
        self.frames(1);
    }

    /// Presses at the first point, and lets go at the last.
    pub fn drag(&mut self, points: &[Pos2]) {
        self.button(points[0], true);
        for &point in &points[1..] {
            self.send(Event::PointerMoved(point));
            self.frames(2);
        }
        self.button(points[points.len() - 1], false);
        self.settle();
    }

    /// Answers the dialog that asks where a file is.
    pub fn give_path(&mut self, path: &Path) {
        self.press_with(Modifiers::COMMAND, Key::A);
        self.type_text(path.to_str().unwrap());
        self.press(Key::Enter);
    }

    pub fn open_file(&mut self, path: &Path) {
        self.press_with(Modifiers::COMMAND, Key::O);
        self.give_path(path);
    }

    /// Whether the window would sleep until the next input.
    pub fn is_asleep(&self) -> bool {
        self.output()
            .viewport_output
            .values()
            .all(|viewport| viewport.repaint_delay == Duration::MAX)
    }
}

impl Deref for Window {
    type Target = Harness<'static, App>;

    fn deref(&self) -> &Self::Target {
        &self.harness
    }
}

impl DerefMut for Window {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.harness
    }
}
