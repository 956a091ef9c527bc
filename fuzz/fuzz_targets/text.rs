//! Any bytes as text: encodings, terminal escapes, headers, block mazes and numbered cells.
#![no_main]

use mazewing_fuzz::{check_reading, check_spelled, options};

#[rustfmt::skip]
const PIECES: &[&str] = &[
    "#", " ", "\n", "0", "1", "2", "3", "5", "9", "A", "C", "D", ",", ";", "\t", ".", "S", "E", "P", "%", "x", "-", "|",
    "■", "\u{3000}", "\r", "#####\n", "# # #\n", "5 5\n", "1,0,1\n", "start ", "goal ", "\x1b[7m", "\x1b[0m", "1.0",
    "18446744073709551615", "title", "> ", "//", "0 #\n1 #\n2 #\n3 #\n4", "0123456", ":",
];

libfuzzer_sys::fuzz_target!(|data: &[u8]| match data {
    [0..128, rest @ ..] => check_spelled(rest, PIECES),
    [_, choice, bytes @ ..] if !mazewing_files::is_picture(bytes) =>
        check_reading(bytes, &options(*choice)),
    _ => {}
});
