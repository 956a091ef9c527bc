//! Silhouettes from pictures and text.

use image::{GrayImage, RgbaImage};
use mazewing_files::read_mask;

use crate::drawing::png;

fn dots(bytes: &[u8]) -> Vec<String> {
    let mask = read_mask(bytes).unwrap();
    let row =
        |row| (0..mask.cols()).map(|col| if mask.contains(row, col) { '#' } else { '.' }).collect();
    (0..mask.rows()).map(row).collect()
}

#[test]
fn text_is_inside_at_each_hash() {
    let utf16: Vec<u8> =
        "\u{feff} #\r\n\r\n#é#\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in
        [" #\n\n#é#".as_bytes(), "\u{feff}.#\r\n\r\n# #\r\n".as_bytes(), b" #\r\r# #\r", &utf16]
    {
        assert_eq!(dots(bytes), [".#.", "...", "#.#"]);
    }
}

#[test]
fn a_picture_is_inside_where_it_is_dark_and_not_transparent() {
    let pixels = [[0, 0, 0, 255], [0, 0, 0, 0], [255, 255, 255, 255], [200, 0, 0, 255]];
    assert_eq!(dots(&png(RgbaImage::from_fn(4, 1, |x, _| pixels[x as usize].into()))), ["#..#"]);
    let pale = [[255, 210, 0, 255], [0, 0, 0, 0]];
    assert_eq!(dots(&png(RgbaImage::from_fn(2, 1, |x, _| pale[x as usize].into()))), ["#."]);
}

#[test]
fn a_large_picture_is_reduced() {
    let mask = read_mask(&png(GrayImage::from_fn(8192, 40, |x, _| {
        [if x < 4096 { 0 } else { 255 }].into()
    })))
    .unwrap();
    assert_eq!(
        (mask.rows(), mask.cols(), mask.contains(5, 1023), mask.contains(5, 1024)),
        (10, 2048, true, false)
    );
}

#[test]
fn a_mask_with_nothing_inside_is_refused() {
    for bytes in
        [Vec::new(), b"...\n...\n".to_vec(), png(GrayImage::from_pixel(9, 9, [255].into()))]
    {
        assert!(read_mask(&bytes).unwrap_err().to_string().contains("empty"));
    }
}
