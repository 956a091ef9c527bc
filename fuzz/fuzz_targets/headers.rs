//! The first bytes of pictures and documents, which our own code looks at before any library does.
#![no_main]

#[rustfmt::skip]
const BEGINNINGS: &[&[u8]] = &[
    b"P2\n", b"P4 ", b"P5\n3 3\n255\n", b"\xff\xd8\xff", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", b"GIF89a",
    b"<", b"<!--", b"<?xml ", b"<svg", b"PK\x03\x04", b"\xd0\xcf\x11\xe0",
];

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some((&pick, rest)) = data.split_first() else { return };
    let file = [BEGINNINGS[usize::from(pick) % BEGINNINGS.len()], rest].concat();
    mazewing_fuzz::check_reading(&file, &Default::default());
});
