//! NumPy arrays, put together here from the format's description.

use mazewing_files::ErrorKind;

use crate::model::{assert_classic, classic, refusal};

fn npy(descr: &str, by_columns: bool, shape: &str, data: impl IntoIterator<Item = u8>) -> Vec<u8> {
    let order = if by_columns { "True" } else { "False" };
    let header =
        format!("{{'descr': '{descr}', 'fortran_order': {order}, 'shape': ({shape}), }}\n");
    let length = (header.len() as u16).to_le_bytes();
    [&b"\x93NUMPY\x01\0"[..], &length, header.as_bytes()].concat().into_iter().chain(data).collect()
}

#[test]
fn every_type_and_order_reads_back() {
    let blocks = classic(4, 5, 1);
    let types: [(&str, &[u8], &[u8]); 8] = [
        ("|u1", &[1], &[0]),
        ("|b1", &[1], &[0]),
        ("<i8", &1_i64.to_le_bytes(), &[0; 8]),
        (">i2", &(-1_i16).to_be_bytes(), &[0; 2]),
        ("<f4", &1_f32.to_le_bytes(), &[0; 4]),
        (">f8", &1_f64.to_be_bytes(), &[0; 8]),
        ("<U1", b"#\0\0\0", b" \0\0\0"),
        ("|S1", b"#", b"."),
    ];
    for (descr, wall, road) in types {
        let value = |row: usize, col: usize| if blocks[row][col] { wall } else { road }.to_vec();
        let by_rows = (0..99).flat_map(|at| value(at / 11, at % 11));
        let by_columns = (0..99).flat_map(|at| value(at % 9, at / 9));
        assert_classic(npy(descr, false, "9, 11", by_rows), &blocks);
        assert_classic(npy(descr, true, "9, 11, 1", by_columns), &blocks);
    }
}

#[test]
fn other_arrays_are_refused_for_what_they_are() {
    for (file, kind, words) in [
        (npy("|u1", false, "2, 3, 4", [0; 24]), ErrorKind::Unsupported, "(2 × 3 × 4)"),
        (npy("|O", false, "3, 3", [0; 72]), ErrorKind::Unsupported, "|O"),
        (npy("|u1", false, "9, 9", [0; 80]), ErrorKind::Malformed, "cut short"),
        (npy("<f8", false, "4000000000, 4000000000", [0; 8]), ErrorKind::Malformed, "cut short"),
        (npy("|u1", false, "16, 16", 0..=255), ErrorKind::Limit, "symbols"),
    ] {
        let error = refusal(file);
        assert!(error.kind() == kind && error.to_string().contains(words), "{error}");
    }
}
