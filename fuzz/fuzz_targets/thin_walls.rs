//! Drawings with plus and minus, underscores, or box drawing.
#![no_main]

#[rustfmt::skip]
const PIECES: &[&str] = &[
    "+", "-", "|", "_", " ", "\n", "\t", "o", "I", "!", "S", "E", "G", "#", "·", "─", "│", "┌", "┐", "└", "┘", "┼", "╷", "╴",
    "+---", "+   ", "|   ", "    ", "|###", "+\n", "|\n", "+--+--+\n", "|  |  |\n", " _ _\n", "|_|_|\n", "Start", "2 2\n",
];

libfuzzer_sys::fuzz_target!(|data: &[u8]| mazewing_fuzz::check_spelled(data, PIECES));
