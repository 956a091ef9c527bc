//! Animations, as another decoder plays them.

#![allow(clippy::unwrap_used, reason = "a test's helpers fail by panicking too")]

use std::io::{self, Cursor};

use image::codecs::gif::GifDecoder;
use image::{AnimationDecoder, Frame};
use mazewing_core::playback::{Snapshot, Timeline};
use mazewing_core::{Generator, Query, Recipe, Shape, Solver};
use mazewing_draw::geometry::Geometry;
use mazewing_draw::working::{Palette, Working};
use mazewing_files::{AnimationOptions, ErrorKind, animate_generation, animate_search};

fn played(gif: &[u8]) -> Vec<Frame> {
    GifDecoder::new(Cursor::new(gif)).unwrap().into_frames().collect_frames().unwrap()
}

fn milliseconds(frame: &Frame) -> u32 {
    let (above, below) = frame.delay().numer_denom_ms();
    above / below
}

fn small(seconds: u32) -> AnimationOptions {
    let mut options = AnimationOptions::default();
    (options.size, options.seconds) = (Some(160), seconds);
    options
}

#[test]
fn every_algorithm_moves_and_then_holds_its_result() {
    let (recipe, mut gifs) = (Recipe::new(11, 13), Vec::new());
    for &generator in Generator::ALL {
        animate_generation(
            &recipe.clone().generator(generator),
            &small(1),
            gifs.push_mut(Vec::new()),
        )
        .unwrap();
    }
    let maze = recipe.blocks(true).loops(50).generate().unwrap();
    for &solver in Solver::ALL {
        animate_search(&maze, Query::new(solver), &small(1), gifs.push_mut(Vec::new())).unwrap();
    }
    for frames in gifs.iter().map(|gif| played(gif)) {
        let (last, work) = frames.split_last().unwrap();
        assert!((3..=20).contains(&work.len()), "{} frames", work.len());
        assert!(work.iter().map(milliseconds).sum::<u32>() <= 1000 && milliseconds(last) >= 3000);
        assert_eq!(last.buffer().width(), 160);
        assert!(frames.iter().all(|frame| frame.buffer().pixels().all(|pixel| pixel[3] == 255)));
    }
}

#[test]
fn the_frames_add_up_to_the_route_and_the_file_is_small() {
    let maze = Recipe::new(30, 30).shape(Shape::Hex).loops(40).generate().unwrap();
    let (query, mut gif) =
        (Query::new(Solver::AStar).goal(maze.locate((20, 3)).unwrap()), Vec::new());
    let mut options = small(2);
    options.size = Some(660);
    animate_search(&maze, query.clone(), &options, &mut gif).unwrap();
    let frames = played(&gif);
    let last = frames.last().unwrap().buffer();
    assert!(gif.len() < frames.len() * last.len() / 4 / 40, "{} bytes", gif.len());

    let mut timeline = Timeline::new(Snapshot::of_search(&maze, query).unwrap());
    let end = timeline.seek(u64::MAX);
    let (bounds, route) = (Working::new(end, &Palette::LIGHT).bounds(), end.current_path());
    let scale = 640.0 / bounds.size().x;
    for cell in maze.grid().cells().filter(|&cell| cell != route[0] && Some(&cell) != route.last())
    {
        let at = (maze.grid().centre(cell) - bounds.centre()) * scale;
        let pixel =
            last.get_pixel((at.x + 330.0) as u32, (at.y + f64::from(last.height()) / 2.0) as u32);
        let is_orange = (0..3).all(|n| pixel[n].abs_diff(Palette::LIGHT.theme.route.0[n]) < 30);
        assert_eq!(is_orange, route.contains(&cell), "at {}", maze.grid().position(cell));
    }
}

#[test]
fn a_search_with_no_step_to_take_is_one_frame() {
    let (maze, mut gif) = (Recipe::new(2, 900).generate().unwrap(), Vec::new());
    animate_search(&maze, Query::new(Solver::Bfs).goal(maze.start()), &small(10), &mut gif)
        .unwrap();
    assert_eq!(played(&gif).len(), 1);
}

#[test]
fn limits_and_failed_writes_are_errors() {
    let kind = |recipe: Recipe, size| {
        let mut options = small(1);
        options.size = Some(size);
        animate_generation(&recipe, &options, &mut [0; 100][..]).unwrap_err().kind()
    };
    assert_eq!(kind(Recipe::new(20_000, 20_000), 100), ErrorKind::Limit);
    assert_eq!(kind(Recipe::new(5, 5), 100_000), ErrorKind::Limit);
    assert_eq!(kind(Recipe::new(5, 5), 100), ErrorKind::Io(io::ErrorKind::WriteZero));
}
