//! Native files whose checksum is right, so that the body is reached.
#![no_main]

use mazewing_files::ReadOptions;

libfuzzer_sys::fuzz_target!(|body: &[u8]| {
    let mut bytes = [b"\x89MZW\x01", body].concat();
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    mazewing_fuzz::check_reading(&bytes, &ReadOptions::default());
});
