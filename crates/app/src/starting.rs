//! From a recipe, a level, a code or a file to a game. Whatever fails, the screen in use stays as
//! it is.

use std::sync::Arc;

use mazewing_core::{Error, Generation, Maze, Query, Recipe, Search, Solver};
use mazewing_game::{Game, Origin, Run, Save};
use web_time::{Duration, Instant};

use crate::files::Picked;
use crate::job::Progress;
use crate::overlays::Dialog;
use crate::screens::{Footage, Play, Watch, import};
use crate::shell::{Shell, Then, today};

const STEPS_IN_A_SLICE: u64 = 200_000;
/// The share of the progress bar for making a maze; finding its par has the rest.
const MAKING: f32 = 0.65;

enum Stage {
    Planned(Box<Recipe>),
    Making(Box<Generation>, Instant),
    Made(Arc<Maze>),
    Solving(Arc<Maze>, Box<Search>, u64),
}

enum Next {
    Stage(Stage),
    Ready(Box<Game>),
}

impl Stage {
    fn advance(self, origin: &Origin, progress: &Progress) -> Result<Next, Error> {
        Ok(Next::Stage(match self {
            Self::Planned(recipe) => Self::Making(Generation::new(&recipe)?.into(), Instant::now()),
            Self::Making(mut generation, mut next_report) => {
                if generation.advance(STEPS_IN_A_SLICE) {
                    return Ok(Next::Stage(Self::Made(generation.finish()?.into())));
                }
                if Instant::now() > next_report {
                    progress.set(MAKING * generation.progress());
                    next_report = Instant::now() + Duration::from_millis(200);
                }
                Self::Making(generation, next_report)
            }
            Self::Made(maze) if !maze.items().is_empty() => {
                return Ok(Next::Ready(Game::new(maze, origin.clone())?.into()));
            }
            Self::Made(maze) => Self::Solving(
                maze.clone(),
                Search::new(&maze, Query::new(Solver::Bfs))?.into(),
                maze.open_count(),
            ),
            Self::Solving(maze, mut search, cells) => {
                if search.advance(&maze, STEPS_IN_A_SLICE) {
                    let par = search.finish(&maze).route().map(|route| route.moves() as u32);
                    let game = Game::with_par(maze, origin.clone(), par);
                    // The first save would otherwise work these out in the window's time.
                    if game.code().is_none() {
                        game.fingerprint();
                    }
                    return Ok(Next::Ready(game.into()));
                }
                progress.set(MAKING + (1.0 - MAKING) * search.visited() as f32 / cells as f32);
                Self::Solving(maze, search, cells)
            }
        }))
    }
}

impl Shell {
    pub fn play_recipe(&mut self, recipe: Recipe) {
        self.play_from(Stage::Planned(recipe.into()), Origin::Made);
    }

    pub fn play_maze(&mut self, maze: Arc<Maze>, origin: Origin) {
        self.play_from(Stage::Made(maze), origin);
    }

    /// A level or a daily maze.
    pub fn play_origin(&mut self, origin: Origin) {
        let source = origin.clone();
        self.when_made(move || source.maze(), |shell, maze| shell.play_maze(maze.into(), origin));
    }

    fn play_from(&mut self, stage: Stage, origin: Origin) {
        let mut stage = Some(stage);
        self.work(self.say("busy-making"), move |progress| {
            let then: Then = match stage.take()?.advance(&origin, progress) {
                Ok(Next::Stage(next)) => {
                    stage = Some(next);
                    return None;
                }
                Ok(Next::Ready(game)) => Box::new(|shell| shell.play(*game, None)),
                Err(error) => Box::new(move |shell| shell.refuse(&error)),
            };
            Some(then)
        });
    }

    /// Plays a game against `rival` or, with none, against the player's own best run in it.
    pub fn play(&mut self, game: Game, rival: Option<Run>) {
        let screen = Play::new(self, game, rival);
        self.open(screen);
    }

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

    pub fn resume(&mut self, save: Save) {
        self.work_once(
            self.say("busy-making"),
            move || save.resume(),
            |shell, game| match game {
                Ok(game) => shell.play(game, None),
                Err(error) if error.kind() == mazewing_core::ErrorKind::Malformed => {
                    shell.profile.set_save_aside()
                }
                Err(error) => shell.refuse(&error),
            },
        );
    }

    pub fn race(&mut self, run: Run) {
        self.when_made(
            move || Ok((run.new_game()?, run)),
            |shell, (game, run)| shell.play(game, Some(run)),
        );
    }

    pub fn watch(&mut self, run: Run) {
        self.when_made(move || Footage::of(run), |shell, footage| shell.open(Watch::new(footage)));
    }

    /// Saves a run as a file, for a friend to race.
    pub fn save_run(&mut self, run: &Run) {
        let bytes = run.to_bytes();
        self.save_file(&format!("run.{}", Run::EXTENSION), move || Ok((bytes, Vec::new())), |_| {});
    }

    /// Plays what was typed or pasted: a share code, a line that holds one, `journey:N` or `daily`.
    pub fn play_code(&mut self, text: &str) {
        match Origin::parse(text.trim(), today) {
            Some(Ok(origin)) => return self.play_origin(origin),
            Some(Err(error)) => return self.refuse(&error),
            None => {}
        }
        let in_a_line = text.split_whitespace().find(|word| Recipe::from_code(word).is_ok());
        let code = in_a_line.unwrap_or(text).to_owned();
        match Recipe::from_code(&code) {
            Ok(recipe) => self.play_recipe(recipe),
            Err(_) => {
                self.when_made(
                    move || Maze::from_code(&code),
                    |shell, maze| shell.play_maze(maze.into(), Origin::Made),
                );
            }
        }
    }

    /// A few lines of text are a maze, unless they hold a share code.
    pub fn open_pasted(&mut self, text: String) {
        if text.trim().lines().count() < 3
            || text.split_whitespace().any(mazewing_core::looks_like_code)
        {
            return self.play_code(&text);
        }
        self.open_file(Picked { name: self.say("pasted"), bytes: text.into_bytes() });
    }

    /// Opens a file of any kind that Mazewing knows.
    pub fn open_file(&mut self, file: Picked) {
        if !Run::is_in(&file.bytes) {
            return import::open_file(self, file);
        }
        match Run::from_bytes(&file.bytes) {
            Ok(run) => self.offer_run(file.name, run),
            Err(error) => {
                self.tell(self.say("cannot-open"), self.file_error(&file.name, &error.into()))
            }
        }
    }

    fn offer_run(&mut self, title: String, run: Run) {
        let body = self.say_with("run-offer", &[("time", &mazewing_game::clock(run.time_ms()))]);
        let answer = |id, act: fn(&mut Self, Run)| {
            let run = run.clone();
            (
                self.say(id),
                Box::new(move |shell: &mut Self| act(shell, run)) as Box<dyn FnOnce(&mut Self)>,
            )
        };
        let answers = vec![answer("race", Self::race), answer("watch", Self::watch)];
        self.dialogs.push(Dialog::Question { title, body, answers });
    }
}
