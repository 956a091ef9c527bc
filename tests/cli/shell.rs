//! A folder to run the program in.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

pub struct Folder(TempDir);

#[derive(Debug)]
pub struct Ran {
    pub status: Option<i32>,
    pub bytes: Vec<u8>,
    pub out: String,
    pub err: String,
}

impl Ran {
    pub fn of(command: Command, input: &[u8]) -> Self {
        let output = assert_cmd::Command::from_std(command).write_stdin(input).output().unwrap();
        let [out, err] = [&output.stdout, &output.stderr]
            .map(|bytes| String::from_utf8_lossy(bytes).into_owned());
        Self { status: output.status.code(), bytes: output.stdout, out, err }
    }

    pub fn json(&self) -> Value {
        serde_json::from_str(&self.out).unwrap_or_else(|error| panic!("{error}: {self:?}"))
    }
}

impl Folder {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::write(self.path(name), content).unwrap();
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap_or_else(|error| panic!("{name}: {error}"))
    }

    pub fn names(&self) -> Vec<String> {
        let entries = fs::read_dir(self.0.path()).unwrap();
        let mut names: Vec<_> =
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    /// With no display, and help as wide as it is in a pipe.
    pub fn command(&self, words: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_mazewing"));
        for name in ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET", "COLUMNS", "CLICOLOR_FORCE"] {
            command.env_remove(name);
        }
        command.env("SSH_CONNECTION", "test").env("MAZEWING_HOME", self.path("player"));
        command.args(words.split_whitespace()).current_dir(self.0.path());
        command
    }

    /// A shell script, in which `"$0"` is the program.
    #[cfg(unix)]
    pub fn shell(&self, script: &str) -> Command {
        let mut command = Command::new("sh");
        command.args(["-c", script, env!("CARGO_BIN_EXE_mazewing")]).current_dir(self.0.path());
        command
    }

    pub fn run(&self, words: &str) -> Ran {
        Ran::of(self.command(words), b"")
    }

    #[track_caller]
    pub fn ok(&self, words: &str) -> Ran {
        let ran = self.run(words);
        assert_eq!(ran.status, Some(0), "{words}: {}", ran.err);
        ran
    }

    /// Status 2, no result, and an error that gives this cause.
    #[track_caller]
    pub fn refuses(&self, words: &str, cause: &str) {
        let ran = self.run(words);
        assert!(ran.err.starts_with("error: ") && ran.err.contains(cause), "{words}: {}", ran.err);
        assert_eq!((ran.status, &*ran.out), (Some(2), ""), "{words}");
    }

    /// The names under a heading of `mazewing list`, each with the rest of its line.
    pub fn listed(&self, heading: &str) -> Vec<(String, String)> {
        let list = self.ok("list").out;
        let section = list.split("\n\n").find(|section| section.starts_with(heading)).unwrap();
        let entry = |line: &str| {
            line.trim().split_once(' ').map(|(name, rest)| (name.into(), rest.trim().into()))
        };
        section.lines().skip(1).filter_map(entry).collect()
    }
}
