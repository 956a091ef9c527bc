//! Kinds of file, and files that are damaged or lie.

use image::imageops::{flip_horizontal, flip_vertical, rotate90, rotate180, rotate270};
use image::{DynamicImage, ImageFormat};
use mazewing_files::internal::{finish, thumbnail};
use mazewing_files::{ErrorKind, ReadOptions, is_picture, read};

use crate::drawing::{Style, WHITE, encode, jpeg, png};
use crate::model::Dice;
use crate::{assert_reads_back, with_gaps};

const FORMATS: [ImageFormat; 5] =
    [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::Gif, ImageFormat::Bmp, ImageFormat::WebP];

#[test]
fn every_format_reads_back() {
    let (model, style) = (with_gaps(7, 11, 1), Style::lines(16.0, 2.0));
    for format in FORMATS {
        let bytes = encode(DynamicImage::from(style.draw(&model)).into_rgb8(), format);
        assert!(is_picture(&bytes));
        assert_reads_back(&bytes, &model, &style);
    }
}

#[test]
fn every_depth_reads_back() {
    let (model, style) = (with_gaps(6, 5, 2), Style { ground: None, ..Style::lines(16.0, 2.0) });
    let (clear, opaque) = (
        DynamicImage::from(style.draw(&model)),
        DynamicImage::from(Style::lines(16.0, 2.0).draw(&model)),
    );
    for bytes in [
        png(clear.to_luma_alpha8()),
        png(clear.to_rgba16()),
        png(opaque.to_luma16()),
        png(opaque.to_luma8()),
    ] {
        assert_reads_back(&bytes, &model, &style);
    }
}

#[test]
fn white_lines_on_nothing_are_walls() {
    let (model, style) =
        (with_gaps(6, 9, 3), Style { ink: WHITE, ground: None, ..Style::lines(16.0, 2.0) });
    let reading = assert_reads_back(&png(style.draw(&model)), &model, &style);
    assert!(reading.description().contains("light walls"));
}

#[test]
fn exif_turns_a_photo_upright() {
    let (model, style) = (with_gaps(5, 8, 4), Style::lines(20.0, 3.0));
    let upright = style.draw(&model);
    let stored = [
        upright.clone(),
        flip_horizontal(&upright),
        rotate180(&upright),
        flip_vertical(&upright),
        flip_horizontal(&rotate90(&upright)),
        rotate270(&upright),
        flip_horizontal(&rotate270(&upright)),
        rotate90(&upright),
    ];
    for (orientation, picture) in (1..).zip(stored) {
        let mut bytes = jpeg(picture, 90);
        let exif = [
            &b"\xff\xe1\0\x22Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0"[..],
            &[orientation, 0, 0, 0, 0, 0, 0],
        ];
        bytes.splice(2..2, exif.concat());
        assert_reads_back(&bytes, &model, &style);
        assert_eq!(
            finish(thumbnail(&bytes, 50)).unwrap().picture_size,
            [upright.width(), upright.height()]
        );
    }
}

#[test]
fn text_is_not_taken_for_a_picture() {
    assert!(!is_picture(b"BMX track\n#########\n#S     E#\n#########\n"));
    assert!(!is_picture(b""));
}

#[test]
fn other_kinds_of_picture_are_named() {
    let error = read(b"\0\0\0\x18ftypheic\0\0\0\0mif1heic", &ReadOptions::default()).unwrap_err();
    assert!(
        error.kind() == ErrorKind::Unsupported && error.to_string().contains("HEIC"),
        "{error}"
    );
}

fn png_claiming(width: u32, height: u32) -> Vec<u8> {
    let mut bytes = png(image::GrayImage::new(4, 4));
    bytes[16..24].copy_from_slice([width.to_be_bytes(), height.to_be_bytes()].as_flattened());
    let checksum = crc32fast::hash(&bytes[12..29]);
    bytes[29..33].copy_from_slice(&checksum.to_be_bytes());
    bytes
}

#[test]
fn a_header_that_lies_is_refused() {
    let kind = |bytes: &[u8]| read(bytes, &ReadOptions::default()).unwrap_err().kind();
    assert_eq!(kind(&png_claiming(900_000, 900_000)), ErrorKind::Limit);
    assert_eq!(kind(&png_claiming(2_000_000_000, 1)), ErrorKind::Limit);
    assert_eq!(kind(&png_claiming(12_000, 12_000)), ErrorKind::Malformed);

    let mut photo = jpeg(image::RgbImage::new(16, 16), 80);
    let frame = photo.windows(2).position(|marker| marker == b"\xff\xc0").unwrap();
    photo[frame + 5..frame + 9].copy_from_slice(&[0x27, 0x10, 0x27, 0x10]);
    assert_eq!(kind(&photo), ErrorKind::Malformed);
}

#[test]
fn a_file_cut_short_is_refused() {
    let picture = DynamicImage::from(Style::lines(16.0, 2.0).draw(&with_gaps(9, 9, 5))).into_rgb8();
    for format in FORMATS {
        let bytes = encode(picture.clone(), format);
        for length in [20, bytes.len() / 2, bytes.len() * 9 / 10] {
            let error = read(&bytes[..length], &ReadOptions::default()).unwrap_err();
            assert_eq!(error.kind(), ErrorKind::Malformed, "{format:?} at {length}: {error}");
        }
    }
}

#[test]
fn a_blank_picture_is_refused() {
    let error = read(&png(image::GrayImage::new(40, 30)), &ReadOptions::default()).unwrap_err();
    assert!(error.to_string().contains("blank"), "{error}");
}

#[test]
fn scribbles_of_any_size_give_a_refusal_or_open_ends() {
    let count =
        std::env::var("MAZEWING_PICTURES").ok().and_then(|count| count.parse().ok()).unwrap_or(80);
    for seed in 0..count {
        let mut dice = Dice::new(seed);
        let [width, height, across, down] =
            [120.0, 120.0, 12.0, 12.0].map(|most| dice.scale(1.0, most) as u32);
        let colours = [[0; 3], [255; 3], [255; 3], [0; 3], [128; 3], [255, 0, 0], [0, 200, 0]];
        let choices = &colours[..2 + dice.below(6)];
        let dots: Vec<[u8; 3]> = (0..120 * 120).map(|_| dice.pick(choices)).collect();
        let picture = image::RgbImage::from_fn(width, height, |x, y| {
            dots[(y / down * 120 + x / across) as usize].into()
        });
        let bytes = if dice.chance(50) { png(picture) } else { jpeg(picture, 60) };
        let mut options = ReadOptions::default();
        (options.pixels, options.invert) = (dice.chance(30), dice.chance(20));
        if let Ok(reading) = read(&bytes, &options) {
            let maze = reading.maze();
            assert!(
                maze.is_open(maze.start()) && maze.goals().iter().all(|&goal| maze.is_open(goal)),
                "seed {seed}"
            );
            crate::overlay::answer(&bytes, &reading);
        }
    }
}
