//! `mazewing bot`, with bots written for the shell.
#![cfg(unix)]

use std::process::Command;
use std::thread;
use std::time::Duration;

use rustix::process::{Pid, Signal, kill_process};
use serde_json::{Value, json};

use crate::shell::{Folder, Ran};

/// The goal is straight ahead of the start.
const CORRIDOR: &str =
    "o---o---o\n| G     |\no   o   o\n|   |   |\no   o   o\n| S |   |\no---o---o\n";

fn command(folder: &Folder, flags: &str, script: &str) -> Command {
    folder.write("maze.txt", CORRIDOR);
    let mut command = folder.command(&format!("bot maze.txt --json {flags} -- sh -c"));
    command.arg(script);
    command
}

fn run(flags: &str, script: &str) -> Value {
    Ran::of(command(&Folder::new(), flags, script), b"").json()["runs"][0].take()
}

/// Waits for something that another process will soon bring about.
fn eventually(holds: impl Fn() -> bool) -> bool {
    (0..1000).any(|_| holds() || (thread::sleep(Duration::from_millis(10)), false).1)
}

/// Whether the process whose id is in this file has ended. Nobody may have collected it yet.
fn has_ended(folder: &Folder, name: &str) -> bool {
    let id = String::from_utf8(folder.read(name)).unwrap();
    let stat = std::fs::read_to_string(format!("/proc/{}/stat", id.trim()));
    !stat.is_ok_and(|stat| !stat.contains(") Z"))
}

#[test]
fn a_bot_hears_its_replies_and_gets_its_score() {
    let script = "echo wallRight; read a; echo moveForward 2; read b; [ $a$b = trueack ]";
    let result = run("", script);
    let short = json!([result["solved"], result["score"], result["ended"], result["note"]]);
    assert_eq!(short, json!([true, 3.3, "exit", null]));
    let endless = "echo moveForward 2; read a; while echo turnLeft; do read a; done";
    assert_eq!(run("--max-runs 1", endless)["commands"], 1);
}

#[test]
fn an_unruly_bot_gets_a_clear_result() {
    for (flags, script, ended, note) in [
        ("--max-commands 50", "while echo turnLeft; do read a; done", "limit", "ended at x 0, y 0"),
        ("--max-commands 50", "yes hello", "limit", "not a command: hello"),
        ("--max-commands 50", "yes | tr -d '\\n'", "limit", "not a command: yyy"),
        ("--timeout 0.3", "yes mazeWidth", "timeout", "ended at"),
        ("--timeout 0.3", "yes noise >&2", "timeout", "flush"),
        ("", "echo oops >&2; exit 3", "exit", "3; oops"),
    ] {
        let result = run(flags, script);
        assert_eq!(
            (&result["solved"], &result["score"]),
            (&json!(false), &json!(2000)),
            "{script}"
        );
        assert_eq!(result["ended"], ended, "{script}");
        assert!(result["note"].as_str().unwrap().contains(note), "{script}: {result}");
    }
}

#[test]
fn nothing_that_a_bot_started_outlives_it() {
    let folder = Folder::new();
    Ran::of(command(&folder, "", "sleep 60 >&- 2>&- & echo $! > child"), b"");
    assert!(eventually(|| has_ended(&folder, "child")));

    let script = "sleep 60 & echo $! > id; mv id second; wait";
    let mut program = command(&folder, "", script).spawn().unwrap();
    assert!(eventually(|| folder.path("second").exists()));
    kill_process(Pid::from_child(&program), Signal::TERM).unwrap();
    program.wait().unwrap();
    assert!(eventually(|| has_ended(&folder, "second")));
}

#[test]
fn a_folder_is_run_whole_and_the_failures_are_listed() {
    let folder = Folder::new();
    std::fs::create_dir(folder.path("mazes")).unwrap();
    folder.write("mazes/easy.txt", CORRIDOR);
    folder.write("mazes/notes.md", "Some mazes.");
    folder.ok("generate --algorithm micromouse --seed 1 -o mazes/hard.maz");
    let ran = folder.run("bot mazes -- echo moveForward 2");
    assert!(
        ran.out.contains("solved 1 of 2") && ran.out.ends_with("failed: mazes/hard.maz\n"),
        "{ran:?}"
    );
    assert!(ran.err.contains("left out mazes/notes.md") && ran.status == Some(1), "{ran:?}");
    folder.refuses("bot mazes/easy.txt -- no-such-bot", "there is no such program");
    folder.refuses("bot mazes/easy.txt", "name the bot after --");
}
