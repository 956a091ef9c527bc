//! MovingAI scenario files.
#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    for bytes in [data, &[b"version 1\n0 a.map 9 9 1 2 ", data].concat()] {
        match mazewing_files::read_scenarios(bytes) {
            Ok(scenarios) => {
                assert!(scenarios.is_sorted_by(|above, below| above.line() < below.line()))
            }
            Err(error) => mazewing_fuzz::check_message(&error.to_string()),
        }
    }
});
