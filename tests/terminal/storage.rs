//! Nothing is lost: the player's real folder, with real processes.

use std::fs::{self, File, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::time::SystemTime;

use rustix::process::Signal;

use crate::THROUGH_SMALL;
use crate::reader::{BUTTERFLY, keys_for};
use crate::terminal::{Home, PROGRAM, Terminal};

const CANNOT_STORE: &str = "Your progress cannot be saved";

fn files(home: &Home) -> Vec<(String, Vec<u8>)> {
    let file = |entry: fs::DirEntry| {
        (entry.file_name().into_string().unwrap(), fs::read(entry.path()).unwrap())
    };
    let mut files: Vec<_> =
        fs::read_dir(home.path("player")).unwrap().map(|entry| file(entry.unwrap())).collect();
    files.sort();
    files
}

fn records(home: &Home) -> serde_json::Map<String, serde_json::Value> {
    serde_json::from_str(home.read("player/records").strip_prefix("mazewing records 1\n").unwrap())
        .unwrap()
}

fn heading(game: &Terminal) -> String {
    game.text().lines().find(|line| line.contains(" par ")).unwrap().into()
}

/// The notice comes once, and then a whole game is played and won with no other.
fn plays_on_after_one_notice(mut game: Terminal) {
    game.sees("? Help").press("s").sees(CANNOT_STORE).press("\r").sees_no(CANNOT_STORE);
    let seen = game.bytes.len();
    game.press("s").sees("2 moves").press("dddd").sees("You reached").press("rs").sees("1 move ");
    assert!(game.press("q").ends().success());
    assert!(!String::from_utf8_lossy(&game.bytes[seen..]).contains("saved"));
    assert_eq!(game.text().trim(), "solved in 6 moves");
}

#[test]
fn a_killed_game_goes_on_at_the_same_square_and_time_with_its_undo_history() {
    let home = Home::new();
    let mut game = home.play("small.txt");
    game.press("s").sees("1 move ").sees_no("0:00").press("sddzg").sees("3 moves");
    let place = game.butterfly();
    let before = heading(game.press("p").sees("Paused"));
    game.signal(Signal::KILL).ends();

    let mut game = home.menu();
    game.sees("Continue").press("\r").sees("R starts afresh");
    assert_eq!((game.butterfly(), heading(&game)), (place, before));
    game.press("y").sees("4 moves").sees("|>@@").press("zzzz").sees(" 0 moves");
    game.press(THROUGH_SMALL).sees("You reached").press("m").sees("Other size");
    assert!(!game.text().contains("Continue"));
}

#[test]
fn a_kill_in_the_middle_of_saving_leaves_a_whole_save() {
    for round in 1..=12 {
        let home = Home::new();
        let mut game = home.play("small.txt");
        game.press("s").sees("1 move ");
        for _ in 0..round * 40 {
            game.press("sw");
        }
        game.signal(Signal::KILL).ends();
        home.menu().sees("Continue").press("\r").sees("small.txt").sees(" par ").sees(BUTTERFLY);
        assert!(files(&home).iter().all(|(name, _)| !name.contains("damaged")));
    }
}

#[test]
fn a_maze_too_large_for_a_code_is_saved_with_its_game() {
    let home = Home::new();
    home.output("generate --size 300 --seed 1 -o large.txt");
    let keys = keys_for(&home.output("solve large.txt --json"));
    let mut game = home.play("large.txt");
    game.press(&keys[..20]).sees("20 moves").signal(Signal::KILL).ends();
    fs::remove_file(home.path("large.txt")).unwrap();
    home.menu()
        .press("\r")
        .sees("20 moves")
        .press(&keys[20..40])
        .sees("40 moves")
        .sees(&format!("{} par", keys.len()));
}

#[test]
fn processes_that_win_at_the_same_moment_lose_no_record() {
    let home = Home::new();
    let mut games: Vec<(Terminal, String)> = (1..=8)
        .map(|level| {
            (
                home.play(&format!("journey:{level}")),
                keys_for(&home.output(&format!("solve journey:{level} --json"))),
            )
        })
        .collect();
    for (game, keys) in &mut games {
        game.press(&keys[..keys.len() - 1]).sees(&format!(" {} moves", keys.len() - 1));
    }
    for (game, keys) in &mut games {
        game.press(&keys[keys.len() - 1..]);
    }
    for (game, _) in &mut games {
        game.sees("You reached");
    }
    let records = records(&home);
    for (level, (_, keys)) in (1..).zip(&games) {
        assert_eq!(records[&format!("journey:{level}")]["moves"]["value"], keys.len());
    }
}

#[test]
fn a_win_waits_for_the_lock_and_keeps_what_its_holder_wrote() {
    let home = Home::new();
    let other = Home::new();
    other
        .play("journey:1")
        .press(&keys_for(&other.output("solve journey:1 --json")))
        .sees("You reached");
    let mut game = home.play("small.txt");
    game.press("ssddd").sees("5 moves");

    let lock = File::open(home.path("player/lock")).unwrap();
    lock.lock().unwrap();
    game.press("d");
    // Time for a program that ignored the lock to write, and be overwritten. A sound one passes
    // however long this is.
    std::thread::sleep(std::time::Duration::from_millis(300));
    home.write("player/records", &other.read("player/records"));
    drop(lock);
    game.sees("You reached");
    assert_eq!(records(&home).len(), 2);
}

#[test]
fn a_read_only_folder_gives_one_notice() {
    let home = Home::new();
    fs::create_dir(home.path("player")).unwrap();
    fs::set_permissions(home.path("player"), Permissions::from_mode(0o555)).unwrap();
    let mut command = home.command(PROGRAM);
    if rustix::process::geteuid().is_root() {
        // Nothing is read-only to root, so the game runs as nobody, from a place that nobody can
        // reach.
        const NOBODY: u32 = 65534;
        assert!(
            Terminal::run(home.shell(r#"cp "$MAZEWING" copy && chmod a+rx . copy small.txt"#))
                .ends()
                .success()
        );
        command = home.command(home.path("copy")).uid(NOBODY).gid(NOBODY);
    }
    plays_on_after_one_notice(Terminal::run(command.args(["play", "small.txt"])));
    assert_eq!(files(&home), []);
}

#[test]
fn a_full_disk_gives_one_notice_and_spoils_no_file() {
    let home = Home::new();
    home.play("small.txt")
        .press("dassdddd")
        .sees("You reached")
        .press("n")
        .sees("15 x 15")
        .press("g")
        .press("q")
        .ends();
    let before = files(&home);
    // With this limit files can be made, and every write to one fails, as on a full disk.
    let full = home.shell(r#"trap "" XFSZ; ulimit -f 0; exec "$MAZEWING" play small.txt"#);
    plays_on_after_one_notice(Terminal::run(full));
    assert_eq!(files(&home), before);
}

#[test]
fn a_damaged_file_is_set_aside_and_a_later_version_is_left_alone() {
    let home = Home::new();
    fs::create_dir(home.path("player")).unwrap();
    let damaged = "mazewing records 1\n{\"journey:1\": {";
    let later = "mazewing save 99\nwho knows";
    home.write("player/records", damaged);
    home.write("player/save", later);
    let mut game = Terminal::run(home.mazewing("play small.txt"));
    game.sees("was damaged").press("\r").sees("later version").press("\r").sees_no("later version");
    game.press("s").sees("1 move ").press("sdddd").sees("You reached");
    assert_eq!(
        (home.read("player/records.damaged-1"), home.read("player/save")),
        (damaged.into(), later.into())
    );
    assert_eq!(records(&home).len(), 1);
}

#[test]
fn only_old_drafts_are_swept_away() {
    let home = Home::new();
    fs::create_dir(home.path("player")).unwrap();
    for name in [".mazewing-old", "notes"] {
        File::create(home.path("player").join(name))
            .unwrap()
            .set_modified(SystemTime::UNIX_EPOCH)
            .unwrap();
    }
    home.write("player/.mazewing-new", "");
    home.menu();
    assert_eq!(files(&home), [(".mazewing-new".into(), vec![]), ("notes".into(), vec![])]);
}

#[cfg(target_os = "linux")]
#[test]
fn with_no_folder_named_the_usual_one_is_used() {
    let home = Home::new();
    let command =
        home.mazewing("play small.txt").env_remove("MAZEWING_HOME").env("HOME", home.path("me"));
    Terminal::run(command).sees("? Help").press("s").sees("1 move ");
    let mut files = fs::read_dir(home.path("me/.local/share/mazewing")).unwrap();
    assert!(
        files.any(|file| fs::read(file.unwrap().path()).unwrap().starts_with(b"mazewing save 2\n"))
    );
}

#[test]
fn each_maze_keeps_its_game_and_the_list_resumes_renames_and_deletes() {
    let home = Home::new();
    home.play("small.txt").press("ss").sees("2 moves").press("q").ends();
    home.play("journey:1").press("h q").ends();
    let mut game = home.menu();
    game.sees("2 unfinished").press("s\r").sees("Level 1").press("x\r").sees_no("Level 1");
    game.press("rMine\r")
        .sees("Esc Menu")
        .sees("> Mine")
        .press("\r")
        .sees("2 moves")
        .press("q")
        .ends();
    home.play("small.txt").sees("2 moves").press("r").sees(" 0 moves").press("q").ends();
    assert!(!home.menu().text().contains("Continue"));
}

#[test]
fn a_paused_game_is_still_there_after_another_process_wins() {
    let home = Home::new();
    let mut paused = home.play("journey:2");
    paused.press("gp").sees("Paused");
    home.play("small.txt").press(THROUGH_SMALL).sees("You reached");
    paused.press("q").ends();
    home.menu().sees("Level 2");
}

#[test]
fn a_long_game_is_not_lost_to_one_stray_key() {
    let home = Home::new();
    let mut game = home.play("small.txt");
    game.press(&"sw".repeat(20))
        .press("r")
        .sees("Start again")
        .press("d")
        .sees_no("Start again")
        .sees("40 moves");
    game.press("n")
        .sees("Keep it for later")
        .press("\r")
        .sees("15 x 15")
        .press("m")
        .sees("1 unfinished");
    game.press("\r").sees("40 moves").press("nx").sees("15 x 15").press("m").sees("Other size");
    assert!(!game.text().contains("Continue"));
}

#[test]
fn a_backup_carries_a_game_to_another_folder() {
    let home = Home::new();
    home.play("small.txt").press("ss").sees("2 moves").press("q").ends();
    let line =
        r#""$MAZEWING" backup all.mzbackup && rm -r player && "$MAZEWING" restore all.mzbackup"#;
    assert!(
        Terminal::run(home.shell(line)).sees("1 game, 0 drawings and 0 records").ends().success()
    );
    home.play("small.txt").sees("2 moves");
    Terminal::run(home.mazewing("restore small.txt")).sees("small.txt: this file is not a backup");
}
