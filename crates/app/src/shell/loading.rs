//! From a recipe, a level, a link, a paste or a file to a game. Whatever fails, the screen in use
//! stays as it is.

use mazewing_core::{Error, ErrorKind, Maze};
use mazewing_draw::RouteLine;
use mazewing_files::internal::code_in;
use mazewing_game::{Backup, GameLoader, NewGame, Origin, Run, Slot, Source};

use super::Shell;
use crate::files::Picked;
use crate::navigation::Route;
use crate::overlays::Answer;
use crate::reading;

impl Shell {
    pub fn play(&mut self, source: impl Into<Source>) {
        self.load(source.into(), |shell, new| shell.open(Route::Play(new.into())));
    }

    /// Plays what is in a slot now. Another window may have finished it since it was listed.
    pub fn resume(&mut self, slot: &Slot) {
        match self.profile.saved_game(slot) {
            Some(entry) => self.play(Source::Saved(entry.into())),
            None => self.toast(self.say("game-gone")),
        }
    }

    pub fn watch(&mut self, run: Run) {
        self.load(Source::Run(run.clone()), |shell, NewGame { game, .. }| {
            let solve = move || {
                let shortest = game
                    .best_route()?
                    .map(|route| RouteLine::new(game.maze(), route.runs().concat()));
                Ok(Route::Watch(run, game.into(), shortest))
            };
            shell.when_made(solve, Self::open);
        });
    }

    /// Every maze that is made for a screen comes through here.
    pub fn load(&mut self, source: Source, then: impl FnOnce(&mut Self, NewGame) + Send + 'static) {
        let warning = source.recipe().and_then(|recipe| recipe.slow_warning());
        let slot = if let Source::Saved(entry) = &source { Some(entry.slot.clone()) } else { None };
        let mut loader = GameLoader::new(source, self.host.system);
        self.work_in_slices(
            self.say("busy-making"),
            move |progress| loader.advance(progress),
            |shell, loaded| match (loaded, slot) {
                (Ok(new), _) => then(shell, new),
                (Err(error), Some(slot)) if error.kind() == ErrorKind::Malformed => {
                    shell.profile.set_game_aside(&slot);
                }
                (Err(error), _) => shell.refuse(&error),
            },
        );
        if let (Some(busy), Some(warning)) = (&mut self.overlays.busy, warning) {
            let remark = self.style.text.phrase(&warning);
            busy.remark = Some(remark.clone());
            self.announce(remark);
        }
    }

    /// For work on a maze that cannot be sliced.
    pub fn when_made<T: Send + 'static>(
        &mut self,
        make: impl FnOnce() -> Result<T, Error> + Send + 'static,
        then: impl FnOnce(&mut Self, T) + Send + 'static,
    ) {
        self.work_once(self.say("busy-making"), make, |shell, made| match made {
            Ok(made) => then(shell, made),
            Err(error) => shell.refuse(&error),
        });
    }

    /// Opens what was typed, pasted or linked to: a code, a level, a day, or a file's text.
    pub fn open_text(&mut self, text: &str) {
        let file = Picked { name: self.say("pasted"), bytes: text.into() };
        let has_lines = text.trim().contains('\n');
        match Source::from_text(text, self.host.system.today) {
            _ if Run::is_in(&file.bytes) || Backup::is_in(&file.bytes) => self.open_file(file),
            Some(Ok(source)) => self.play(source),
            _ if has_lines || text.trim_start().starts_with(['[', '{']) => self.open_file(file),
            Some(Err(error)) => self.refuse(&error),
            None => match Maze::from_code(text) {
                Ok(maze) => self.play(Source::Maze(maze.into(), Origin::Made)),
                Err(error) => self.refuse(&error),
            },
        }
    }

    /// Opens a file of any kind that Mazewing knows.
    pub fn open_file(&mut self, file: Picked) {
        let opened = if Run::is_in(&file.bytes) {
            Run::from_bytes(&file.bytes).map(|run| self.offer_run(&file.name, run))
        } else if Backup::is_in(&file.bytes) {
            return self.restore(file);
        } else if let Some(code) = code_in(&file.bytes) {
            return self.play(Source::Code(code, Origin::File(file.name)));
        } else {
            return reading::open(self, file.into(), false);
        };
        if let Err(error) = opened {
            self.cannot_open(&file.name, &error.into());
        }
    }

    pub fn restore(&mut self, file: Picked) {
        let backup = match Backup::from_bytes(&file.bytes) {
            Ok(backup) => backup,
            Err(error) => return self.cannot_open(&file.name, &error.into()),
        };
        self.recent.has_restored = true;
        match self.profile.restore(&backup) {
            Ok(restored) => {
                self.tell(self.say("backup-added"), restored.describe(&self.style.text));
            }
            Err(_) => self.tell(self.say("cannot-do"), self.say("backup-not-added")),
        }
    }

    fn offer_run(&mut self, name: &str, run: Run) {
        let body = self.say_with("run-offer", &[("time", &mazewing_game::clock(run.time_ms()))]);
        let to_race = Source::Run(run.clone());
        let answers = vec![
            Answer::new(self.say("race"), |shell| shell.play(to_race)),
            Answer::new(self.say("watch"), |shell| shell.watch(run)),
        ];
        self.ask(name.into(), body, answers);
    }
}
