//! Opening the window on a desktop.

use std::fmt;
use std::panic;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use eframe::egui::{IconData, ViewportBuilder};
use mazewing_draw::{Raster, Sprite, point};
use mazewing_game::{Language, Text};

use crate::files::Picker;
use crate::{App, Launch};

/// The window could not be opened, for this reason.
#[derive(Debug)]
pub struct WindowError(String);

impl fmt::Display for WindowError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "the window could not be opened: {}", self.0)?;
        if cfg!(all(unix, not(target_os = "macos"))) {
            out.write_str(
                "\nIt needs a running X11 or Wayland desktop, OpenGL and xkbcommon. To install the libraries:\n  \
                 Debian, Ubuntu:  sudo apt install libgl1 libgl1-mesa-dri libxkbcommon-x11-0 libxcursor1 libxi6\n  \
                 Fedora:          sudo dnf install mesa-libGL mesa-dri-drivers libxkbcommon-x11 libXcursor libXi",
            )?;
        }
        Ok(())
    }
}

impl std::error::Error for WindowError {}

fn icon() -> IconData {
    const SIDE: u32 = 128;
    let mut raster = Raster::new(SIDE, SIDE, point(-0.52, -0.52), f64::from(SIDE) / 1.04);
    Sprite::Butterfly.draw(&mut raster);
    let straight = |pixel: &[u8]| {
        eframe::egui::Color32::from_rgba_premultiplied(pixel[0], pixel[1], pixel[2], pixel[3])
            .to_srgba_unmultiplied()
    };
    IconData {
        rgba: raster.pixels().chunks_exact(4).flat_map(straight).collect(),
        width: SIDE,
        height: SIDE,
    }
}

/// Opens the window, and returns when it is closed. If there is no display, or a library that the
/// window needs is missing, `give_up` is told why.
pub fn run(launch: Launch, give_up: fn(WindowError) -> !) {
    let viewport = ViewportBuilder::default()
        .with_title(Text(Language::English).get("window-title"))
        .with_app_id("mazewing")
        .with_icon(icon())
        .with_inner_size([1280.0, 800.0])
        .with_min_inner_size([360.0, 360.0]);
    let options = eframe::NativeOptions { viewport, ..Default::default() };

    // The windowing libraries panic when a system library is missing. Until the window is up, that
    // is an error to explain.
    let opened = Arc::new(AtomicBool::new(false));
    let usual_hook = panic::take_hook();
    let is_open = opened.clone();
    panic::set_hook(Box::new(move |panic| {
        if is_open.load(Ordering::Relaxed) {
            usual_hook(panic);
        } else {
            give_up(WindowError(
                panic.payload_as_str().unwrap_or("a library failed to load").into(),
            ));
        }
    }));
    let create = |context: &eframe::CreationContext<'_>| {
        opened.store(true, Ordering::Relaxed);
        let picker = Picker(Some(rfd::AsyncFileDialog::new().set_parent(context)));
        Ok(Box::new(App::with_picker(&context.egui_ctx, launch, picker)) as Box<dyn eframe::App>)
    };
    if let Err(error) = eframe::run_native("Mazewing", options, Box::new(create)) {
        give_up(WindowError(error.to_string()));
    }
}
