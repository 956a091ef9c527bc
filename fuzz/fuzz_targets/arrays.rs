//! JSON, and the array literals of programming languages.
#![no_main]

#[rustfmt::skip]
const PIECES: &[&str] = &[
    "[", "]", "{", "}", "(", ")", ",", ":", "=", "\"", "'", "\\", "\n", "\r", " ", "#", "/", "*", "0", "1", "2", "3", "█",
    "true", "start", "end", "x", "[1,0,1,0],", "[0,1],", "\"# #\",", "\"+-+-+\",", "\"|   |\",", "\"1,0\",",
    ";", "\\n", "`", "\"\"\"", "\"width\":3,", "1 0 1;", "\"start_row\":", "\"start_col\":", "{\"x\":", ",\"y\":",
    ",\"N\":1,\"E\":0,\"S\":1,\"W\":0}", "{\"top\":true,\"left\":true,\"right\":false,\"bottom\":true}",
];

libfuzzer_sys::fuzz_target!(|data: &[u8]| mazewing_fuzz::check_spelled(data, PIECES));
