//! NumPy arrays: a header spelled from pieces, and any bytes as values.
#![no_main]

use mazewing_fuzz::{check_reading, options, spelled};

#[rustfmt::skip]
const PIECES: &[&str] = &[
    "{", "}", "(", ")", "[", "]", ",", ":", "'", " ", "\n", "0", "1", "2", "3", "L", "-", "4294967296",
    "'descr':", "'|u1',", "'|b1',", "'<i2',", "'>i8',", "'<f4',", "'>f8',", "'<U2',", "'|S1',", "'|O',", "'<é1',",
    "'fortran_order':", "True,", "False,", "'shape':", "(3,4),", "(5,5),", "(1,2,3),",
    "{'descr':'|u1','fortran_order':False,'shape':(",
];

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let &[choice, count, ref rest @ ..] = data else { return };
    let (picks, values) = rest.split_at(usize::from(count % 32).min(rest.len()));
    let header = spelled(picks, PIECES);
    let length = (header.len() as u16).to_le_bytes();
    let file = [b"\x93NUMPY\x01\x00", &length[..], header.as_bytes(), values].concat();
    check_reading(&file, &options(choice));
    check_reading(&[b"\x93NUMPY", rest].concat(), &options(choice));
});
