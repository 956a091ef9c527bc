//! Animations, as another decoder plays them.

#![allow(clippy::unwrap_used, reason = "a test's helpers fail by panicking too")]

use std::io::{self, Cursor};

use image::codecs::gif::GifDecoder;
use image::{AnimationDecoder, Frame};
use mazewing_core::playback::{Snapshot, Timeline};
use mazewing_core::{Generator, Query, Recipe, Shape, Solver};
use mazewing_draw::algorithm_view::{AlgorithmPalette, AlgorithmView};
use mazewing_draw::geometry::Geometry;
use mazewing_files::{Animation, AnimationOptions, ErrorKind, animate_generation, animate_search};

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
    let (bounds, route) =
        (AlgorithmView::new(end, &AlgorithmPalette::LIGHT).bounds(), end.current_path());
    let scale = 640.0 / bounds.size().x;
    for cell in maze.grid().cells().filter(|&cell| cell != route[0] && Some(&cell) != route.last())
    {
        let at = (maze.grid().centre(cell) - bounds.centre()) * scale;
        let pixel =
            last.get_pixel((at.x + 330.0) as u32, (at.y + f64::from(last.height()) / 2.0) as u32);
        let is_orange =
            (0..3).all(|n| pixel[n].abs_diff(AlgorithmPalette::LIGHT.theme.route.0[n]) < 30);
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

#[test]
fn an_animation_reads_back_as_the_maze_that_it_ends_on() {
    let read = |gif: &[u8]| mazewing_files::read(gif, &Default::default()).map(|it| it.into_maze());
    let shapes = Shape::ALL.iter().map(|&shape| Recipe::new(5, 6).shape(shape).nectar(1));
    let generators = Generator::ALL.iter().map(|&it| Recipe::new(9, 9).generator(it));
    for recipe in shapes.chain(generators).chain([Recipe::new(60, 60)]) {
        let maze = recipe.generate().unwrap();
        let [mut making, mut search] = [Vec::new(), Vec::new()];
        animate_generation(&recipe, &small(1), &mut making).unwrap();
        animate_search(&maze, Query::new(Solver::Bfs), &small(1), &mut search).unwrap();
        assert_eq!([read(&making), read(&search)], [Ok(maze.clone()), Ok(maze.clone())]);
        // A picture that has been changed is read from its pixels.
        making[11] ^= 1;
        assert_ne!(read(&making), Ok(maze));
    }
    let first_version = include_bytes!("../fixtures/version-1.gif");
    assert_eq!(read(first_version).unwrap(), Recipe::new(3, 4).seed(1).generate().unwrap());
}

#[test]
fn progress_is_the_share_of_the_frames() {
    let mut animation =
        Animation::of_generation(&Recipe::new(9, 9), &small(1), Vec::new()).unwrap();
    while animation.is_counting() {
        assert!(!animation.advance().unwrap());
    }
    let mut shares = vec![animation.progress()];
    while !animation.advance().unwrap() {
        shares.push(animation.progress());
    }
    shares.dedup();
    assert_eq!(shares, Vec::from_iter((0..21_u8).map(|frame| f32::from(frame) / 21.0)));
}
