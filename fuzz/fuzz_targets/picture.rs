//! Small pictures of any pattern, for the search for a grid and the reading on pixels. Decoding is
//! not our code.
#![no_main]

use mazewing_core::Solver;
use mazewing_files::{draw_on_picture, read};
use mazewing_fuzz::{check_message, options};

/// As blue, green and red.
const COLOURS: [[u8; 3]; 8] =
    [[0; 3], [255; 3], [0; 3], [255; 3], [0; 3], [150; 3], [0, 0, 255], [0, 200, 0]];

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let &[choice, shape, across, ref slots @ ..] = data else { return };
    // Even rows and columns of slots are `thin` pixels wide, and odd ones `thick`.
    let (thin, thick, cols) =
        (usize::from(shape % 4) + 1, usize::from(shape / 4 % 8) + 1, usize::from(across % 24) + 1);
    let spread = |count: usize| {
        (0..count).flat_map(|slot| vec![slot; [thin, thick][slot % 2]]).collect::<Vec<_>>()
    };
    let (xs, ys) = (spread(cols), spread((slots.len() / cols).min(24)));
    let (width, height) = (xs.len() as u32, ys.len() as u32);
    let header =
        [54 + 4 * width * height, 0, 54, 40, width, height, 32 << 16 | 1, 0, 0, 0, 0, 0, 0];
    let mut bmp: Vec<u8> =
        b"BM".iter().copied().chain(header.into_iter().flat_map(u32::to_le_bytes)).collect();
    for slot in ys.iter().flat_map(|y| xs.iter().map(move |x| slots[y * cols + x])) {
        bmp.extend(COLOURS[usize::from(slot % 8)].into_iter().chain([255]));
    }

    let mut options = options(choice);
    options.wall = None;
    options.pixels = shape >= 192;
    if let (224.., &[a, b, c, d, ..]) = (across, slots) {
        let corner =
            |at: u8| (u32::from(at / 16) * height / 15, u32::from(at % 16) * width / 15).into();
        options.corners = Some([a, b, c, d].map(corner));
    }
    match read(&bmp, &options) {
        Ok(reading) => {
            check_message(&reading.description());
            if let Some(route) = Solver::Bfs.solve(reading.maze()).expect("a small maze").route() {
                draw_on_picture(&bmp, &reading, route, &Default::default(), std::io::sink())
                    .expect("the picture was read");
            }
        }
        Err(error) => check_message(&error.to_string()),
    }
});
