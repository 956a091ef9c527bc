//! Where results go, and in what format.

use std::fs;
use std::io::Read;
use std::process::Stdio;

use crate::shell::Folder;

#[test]
fn an_ending_picks_the_format_and_the_flag_overrides_it() {
    let folder = Folder::new();
    for (format, about) in
        folder.listed("Formats").into_iter().filter(|(_, about)| about.starts_with('.'))
    {
        let name = format!("maze{}", about.split(' ').next().unwrap().to_uppercase());
        assert_eq!(folder.ok(&format!("generate --size 16 --seed 1 -o {name}")).out, "");
        assert_eq!(
            folder.read(&name),
            folder.ok(&format!("generate --size 16 --seed 1 --format {format} -o -")).bytes
        );
    }
    folder.ok("generate --size 3 --seed 1 --format lines -o maze.svg");
    assert!(folder.read("maze.svg").starts_with(b"+---+"));
}

#[test]
fn a_maze_that_blocks_cannot_hold_goes_down_a_pipe_whole() {
    let folder = Folder::new();
    folder.write("piped", folder.ok("generate --shape hex --size 7 --seed 1").bytes);
    assert_eq!(folder.ok("info piped --json").json()["cells"], 49);
}

#[test]
fn a_failure_leaves_the_old_file_and_nothing_else() {
    let folder = Folder::new();
    folder.write("maze.txt", "precious");
    folder.refuses("generate --shape hex -o maze.txt", "these can hold this maze: native");
    let mut permissions = fs::metadata(folder.path("maze.txt")).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(folder.path("maze.txt"), permissions).unwrap();
    folder.refuses("generate -o maze.txt", "maze.txt: this file is read-only");
    assert_eq!(
        (folder.names(), folder.read("maze.txt")),
        (vec!["maze.txt".into()], b"precious".into())
    );
}

#[test]
fn a_file_may_be_converted_onto_itself() {
    let folder = Folder::new();
    folder.ok("generate --size 5 --seed 1 -o maze.txt");
    folder.ok("convert maze.txt --format csv -o maze.txt");
    assert_eq!(folder.read("maze.txt"), folder.ok("generate --size 5 --seed 1 --format csv").bytes);
}

#[cfg(unix)]
#[test]
fn a_replaced_file_keeps_its_permissions_and_its_links() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let folder = Folder::new();
    folder.write("real.txt", "old");
    fs::set_permissions(folder.path("real.txt"), fs::Permissions::from_mode(0o640)).unwrap();
    symlink("real.txt", folder.path("link.txt")).unwrap();
    folder.ok("generate --size 2 -o link.txt");
    assert!(folder.path("link.txt").is_symlink() && folder.read("real.txt").starts_with(b"5 5\n"));
    assert_eq!(fs::metadata(folder.path("real.txt")).unwrap().permissions().mode() & 0o777, 0o640);
}

#[cfg(unix)]
#[test]
fn a_link_to_nothing_yet_gets_its_target_made() {
    use std::os::unix::fs::symlink;
    let folder = Folder::new();
    fs::create_dir(folder.path("inner")).unwrap();
    symlink("inner/second.txt", folder.path("first.txt")).unwrap();
    symlink("maze.txt", folder.path("inner/second.txt")).unwrap();
    folder.ok("generate --size 2 --seed 1 -o first.txt");
    assert!(folder.path("first.txt").is_symlink() && folder.path("inner/second.txt").is_symlink());
    assert_eq!(folder.read("inner/maze.txt"), folder.ok("generate --size 2 --seed 1").bytes);

    symlink("missing/maze.txt", folder.path("astray.txt")).unwrap();
    folder.refuses("generate -o astray.txt", "astray.txt: there is no folder");
    symlink("circle.txt", folder.path("circle.txt")).unwrap();
    folder.refuses("generate -o circle.txt", "circle.txt: this symbolic link leads round");
    assert!(folder.path("astray.txt").is_symlink() && folder.path("circle.txt").is_symlink());
}

#[cfg(unix)]
#[test]
fn a_file_that_the_shell_has_opened_is_added_to() {
    let folder = Folder::new();
    std::os::unix::fs::symlink("/dev/stdout", folder.path("link")).unwrap();
    let maze = folder.ok("generate --size 3 --seed 1").out;
    for ending in [
        "/dev/stdout >>log",
        "/dev/stderr 2>>log",
        "/dev/fd/1 >>log",
        "/dev/fd/7 7>>log",
        "link >>log",
    ] {
        folder.write("log", "precious\n");
        let script = format!(r#""$0" generate --size 3 --seed 1 -o {ending}"#);
        assert!(folder.shell(&script).status().unwrap().success(), "{ending}");
        assert_eq!(folder.read("log"), format!("precious\n{maze}").as_bytes(), "{ending}");
    }
    let script = r#"{ echo a; "$0" generate --size 3 --seed 1 -o /dev/stdout; echo b; } >log"#;
    assert!(folder.shell(script).status().unwrap().success());
    assert_eq!(folder.read("log"), format!("a\n{maze}b\n").as_bytes());
}

#[cfg(unix)]
#[test]
fn a_hang_up_under_nohup_leaves_the_write_to_finish() {
    use rustix::process::{Pid, Signal, kill_process};
    let folder = Folder::new();
    let script = r#"exec nohup "$0" generate --algorithm eller --size 2500 --seed 1 -o maze.png"#;
    let mut child =
        folder.shell(script).stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
    while folder.names().is_empty() && child.try_wait().unwrap().is_none() {
        std::thread::yield_now();
    }
    if child.try_wait().unwrap().is_none() {
        kill_process(Pid::from_child(&child), Signal::HUP).unwrap();
    }
    assert!(child.wait().unwrap().success());
    assert_eq!(folder.names(), ["maze.png"]);
}

#[cfg(unix)]
#[test]
fn a_limit_on_file_size_leaves_no_partial_file() {
    let folder = Folder::new();
    let script = r#"ulimit -c 0; ulimit -f 8; exec "$0" generate --size 300 --seed 1 -o maze.txt"#;
    assert!(!folder.shell(script).output().unwrap().status.success());
    assert_eq!(folder.names(), [""; 0]);
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_an_error() {
    let folder = Folder::new();
    folder.refuses("generate --seed 1 -o /dev/full", "No space left");
    let output =
        folder.command("list").stdout(fs::File::create("/dev/full").unwrap()).output().unwrap();
    assert_eq!(output.status.code(), Some(2));
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let folder = Folder::new();
    folder.ok("generate --size 600 --seed 1 -o maze.mzw");
    let long = [
        "generate --rows 10000000 --cols 100 --algorithm eller --seed 1",
        "generate --count 1000000000000 --seed 1",
        "solve maze.mzw --json",
        "convert maze.mzw --format graphml",
        "convert maze.mzw --format svg",
        "convert maze.mzw --format png",
    ];
    for words in long {
        let mut child =
            folder.command(words).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!(
            (output.status.code(), &*String::from_utf8_lossy(&output.stderr)),
            (Some(0), ""),
            "{words}"
        );
    }
}

#[test]
fn flags_that_the_format_cannot_use_are_pointed_out() {
    let folder = Folder::new();
    let unused = [
        "generate --title Hi",
        "solve journey:1 --theme dark",
        "convert journey:1 --gif-size 99 -o a.png",
        "convert journey:1 --caption -o a.gif",
    ];
    for words in unused {
        assert!(folder.ok(words).err.starts_with("warning: "), "{words}");
    }
}

#[test]
fn a_gif_takes_its_size_and_its_length() {
    let folder = Folder::new();
    for command in ["generate --size 6 --seed 1", "solve journey:3", "convert journey:3"] {
        let gif = |seconds: u32| {
            folder
                .ok(&format!("{command} --format gif --gif-size 120 --gif-seconds {seconds}"))
                .bytes
        };
        let (short, long) = (gif(1), gif(8));
        assert_eq!(
            u16::from_le_bytes([short[6], short[7]]).max(u16::from_le_bytes([short[8], short[9]])),
            120
        );
        assert!(short.len() < long.len(), "{command}");
    }
}

#[test]
fn an_ending_names_its_format_and_a_percentage_may_have_its_sign() {
    let folder = Folder::new();
    let made = |flags: &str| folder.ok(&format!("generate --size 6 --seed 1 {flags}")).bytes;
    assert_eq!(made("--format txt --loops 50%"), made("--format blocks --loops 50"));
    assert_eq!(made("--format .mzw --weave 50%"), made("--format native --weave 50"));
}

#[test]
fn blocks_that_expand_thin_walls_go_back_to_them() {
    let folder = Folder::new();
    for flags in [
        "--size 2",
        "--rows 5 --cols 9 --loops 60",
        "--size 7 --ends random",
        "--size 12 --mask star",
    ] {
        let generate = format!("generate {flags} --seed 3");
        folder.ok(&format!("{generate} -o maze.txt"));
        let drawing = folder.ok(&format!("{generate} --format unicode")).out;
        assert_eq!(folder.ok("convert maze.txt --format unicode").out, drawing, "{flags}");
        if !flags.contains("--loops") {
            folder.ok(&format!("{generate} -o maze.mzw"));
            let answer = |name: &str| folder.ok(&format!("solve {name} --format lines")).out;
            assert_eq!(answer("maze.txt"), answer("maze.mzw"), "{flags}");
        }
    }
    // An open post, an even side, and a start between two cells.
    for blocks in
        ["#####\n#S  #\n#   #\n#  E#\n#####", "######\n#S  E#\n######", "#######\n# S  E#\n#######"]
    {
        folder.write("blocks.txt", blocks);
        folder.refuses("convert blocks.txt --format lines", "cannot hold a block maze");
    }
}
