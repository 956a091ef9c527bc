//! MovingAI maps, lists of cells, and binary micromouse mazes.
#![no_main]

use mazewing_fuzz::{check_reading, check_spelled, options};

#[rustfmt::skip]
const PIECES: &[&str] = &[
    "type octile\n", "height ", "width ", "\nmap\n", "height 2\nwidth 3\nmap\n", "@.T\n", "@", ".", "é", "\n", " ", ",",
    "0", "1", "2", "4", "4294967295", "cell,E,W,N,S\n", "\"(1, 1)\",", "\"(1, 2)\",", "1,0,0,1\n", "0 0 ", "0 1 ", "1 0 ",
    "1 1 ", "1 1 1 1\n", "0 0 1 1\n",
];

libfuzzer_sys::fuzz_target!(|data: &[u8]| match data {
    [0..224, rest @ ..] => check_spelled(rest, PIECES),
    [_, choice, cells @ ..] => {
        // The west and south walls that the format is known by.
        let frame = |at: usize| u8::from(at < 16) * 8 + u8::from(at.is_multiple_of(16)) * 4;
        let bytes: Vec<u8> = (0..256).map(|at| cells.get(at).unwrap_or(&0) | frame(at)).collect();
        check_reading(&bytes, &options(*choice));
    }
    _ => {}
});
