//! Watching a bot. Threads stand in for the programs.

use std::ffi::OsString;
use std::io;
use std::ops::ControlFlow;
use std::process::ExitStatus;
use std::thread::{self, JoinHandle};
use std::time::Duration;

use eframe::egui::Key;
use egui_kittest::kittest::Queryable;
use mazewing_app::{BotCommand, BotLink, BotProcess, Opening};
use mazewing_core::micromouse::Command;
use mazewing_core::{Grid, Maze, Shape, Way};
use mazewing_game::Storage;

use crate::window::{Setup, Window};

struct Script(JoinHandle<Option<()>>);

impl BotProcess for Script {
    fn exit_status(&mut self) -> Option<ExitStatus> {
        self.0.is_finished().then(ExitStatus::default)
    }
}

/// Each argument is a line to send. `log TEXT` logs, `await` polls for Reset, `again` goes back to
/// the first line, and `hang` sends no more.
pub fn start(words: &[OsString], link: BotLink) -> io::Result<Box<dyn BotProcess>> {
    if words[0] != "script" {
        return Err(io::ErrorKind::NotFound.into());
    }
    let lines: Vec<String> = words[1..].iter().map(|word| word.to_str().unwrap().into()).collect();
    Ok(Box::new(Script(thread::spawn(move || {
        let send = |line: &str| match link.answer(line, Command::parse(line)) {
            ControlFlow::Continue(reply) => {
                Some(reply.map(|it| it.to_string()).unwrap_or_default())
            }
            ControlFlow::Break(()) => None,
        };
        let mut next = 0;
        while let Some(line) = lines.get(next) {
            next += 1;
            match line.as_str() {
                "again" => next = 0,
                "await" => while send("wasReset")? != "true" {},
                "hang" => thread::sleep(Duration::from_secs(600)),
                _ if line.starts_with("log ") => link.log(&line[4..]),
                _ => drop(send(line)?),
            }
        }
        link.close();
        Some(())
    }))))
}

/// Three cells a side. The goal is up one from the start and then to the right.
fn course() -> Maze {
    let mut maze = Maze::walled(Grid::new(Shape::Square, 3, 3).unwrap()).unwrap();
    let cell = |row, col| maze.grid().cell((row, col)).unwrap();
    let [start, corner, goal] = [cell(2, 0), cell(1, 0), cell(1, 1)];
    maze.set_wall(start, Way::NORTH, false);
    maze.set_wall(corner, Way::NORTH, false);
    maze.set_wall(corner, Way::EAST, false);
    maze.set_start(start);
    maze.set_goal(goal);
    maze
}

fn watching(words: &[&str]) -> Window {
    let words = words.iter().map(OsString::from).collect();
    let command = BotCommand { words, max_lines: 1000, timeout: Duration::from_millis(300) };
    let opening = Some(Opening::Bot(course().into(), command));
    Setup { opening, ..Setup::default() }.open()
}

fn sees(window: &mut Window, text: &str) {
    window.until(|window| window.shows(text));
}

const SOLVES: [&str; 8] = [
    "script",
    "setText 0 0 home",
    "setWall 0 0 e",
    "moveForward",
    "log at the corner",
    "turnRight",
    "moveForward",
    "moveForward",
];

#[test]
fn a_bot_is_played_scrubbed_and_scored() {
    let mut window = watching(&SOLVES);
    sees(&mut window, "The bot has finished");
    // Its run is 4 half-steps and a turn, and a tenth of that is added.
    for shown in ["Step 4 of 4", "5.5 score", "1 crashes", "3 visited"] {
        sees(&mut window, shown);
    }
    window.press(Key::Home);
    sees(&mut window, "2000 score");
    assert!(window.query_by_label("at the corner").is_none());
    window.press(Key::ArrowRight);
    assert!(window.says("It moved to x 0, y 1."));
    window.until(|window| window.query_by_label("at the corner").is_some());
    window.press(Key::ArrowRight);
    assert!(window.says("It turned to face east."));

    window.get_by_label("Your bot at step 2").focus();
    window.frames(3);
    sees(&mut window, "x 0, y 0\nWalls set: east\nText: home");
}

#[test]
fn reset_reaches_a_bot_that_waits_for_it() {
    let mut window = watching(&["script", "moveForward", "await", "ackReset", "turnLeft"]);
    sees(&mut window, "It is waiting for Reset");
    window.click("Reset");
    sees(&mut window, "The bot has finished");
    sees(&mut window, "In all: distance 2, effective 2, turns 1");
    window.press(Key::ArrowLeft);
    assert!(window.says("It is back at the start"));
    window.click("Run again");
    sees(&mut window, "It is waiting for Reset");
}

#[test]
fn a_bot_that_goes_wrong_gets_its_cause() {
    for (words, cause) in [
        (&["nothing"][..], "There is no program called nothing"),
        (&["script", "hang"], "No command has come"),
        (&["script", "turnLeft", "hang"], "sent nothing for 0.3 seconds"),
        (&["script", "hello", "again"], "stopped after 1,000 lines"),
        (&["script", "go north"], "This is no command: go north"),
    ] {
        sees(&mut watching(words), cause);
    }
}

#[test]
fn a_bot_is_held_at_the_step_in_view() {
    let mut window = watching(&["script", "turnLeft", "again"]);
    window.until(|window| window.query_by_label("Your bot at step 3").is_some());
    window.click("Pause");
    window.press(Key::Home);
    window.until(Window::is_asleep);
    assert!(!window.shows("stopped after") && !window.shows("of 1,000"));
    window.press(Key::End);
    sees(&mut window, "Step 1,000 of 1,000");
}

#[test]
fn a_bot_races_as_far_as_the_goal_and_is_credited_without_its_detour() {
    let detour = [
        "script",
        "moveForward 2",
        "turnLeft",
        "turnLeft",
        "moveForward",
        "turnLeft",
        "moveForward",
        "again",
    ];
    let mut window = watching(&detour);
    window.click("Race");
    window.press(Key::End);
    sees(
        &mut window,
        "Algorithm Your bot, Steps 6, Cells visited 4, Route length 2, Shortest? Yes",
    );
}

#[test]
fn a_bot_named_in_learn_gets_a_contest_maze_and_is_never_stored() {
    let mut window = Window::new();
    window.get_by_label_contains("Learn").click_accesskit();
    window.settle();
    window.get_by_label_contains("Algorithm 1").click_accesskit();
    window.settle();
    window.click("Your bot");
    window.type_text("script 'log $HOME *' moveForward");
    window.press(Key::Enter);
    sees(&mut window, "The bot has finished");
    assert!(
        window.query_by_label("$HOME *").is_some()
            && window.shows("0 crashes")
            && !window.shows("Use a contest")
    );
    for name in window.storage.list().unwrap() {
        let bytes = window.storage.read(&name).unwrap().unwrap();
        assert!(!String::from_utf8_lossy(&bytes).contains("script"), "{name}");
    }
}
