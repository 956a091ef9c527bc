//! Nothing is lost, and play goes on, whatever storage does.

use std::any::Any;
use std::cell::Cell;
use std::io;
use std::rc::Rc;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;

use mazewing_game::{
    Language, MemoryStorage, Notice, Origin, Profile, Slot, Source, Storage, Text,
};

use crate::play::won;
use crate::player::{Player, load};
use crate::profile::{large_game, level, open};

/// Reads and writes each kind of file.
fn use_everything(profile: &mut Profile) {
    profile.change_settings(|settings| settings.muted = !settings.muted);
    profile.record_win(&won(level(1), 100));
    profile.best_run("journey:1");
    profile.saved_games();
    profile.drawings();
    let _ = profile.save_game(&mut Slot::default(), &level(2));
    let _ = profile.save_drawing(&mut Slot::default(), &level(1).maze().clone().into());
    let _ = profile.save_choices("print", &7);
}

/// A file's lines, but for its time stamp.
fn undated(bytes: &[u8]) -> Vec<&str> {
    str::from_utf8(bytes).unwrap().lines().filter(|line| !line.contains("changed_ms")).collect()
}

/// The name and the content of each kind of file.
fn sound_files() -> Vec<(String, Vec<u8>)> {
    let storage = MemoryStorage::default();
    use_everything(&mut open(&storage));
    let files: Vec<_> = storage.files().clone().into_iter().collect();
    assert_eq!(files.len(), 6);
    files
}

fn holding(name: &str, bytes: &[u8]) -> MemoryStorage {
    let storage = MemoryStorage::default();
    storage.files().insert(name.into(), bytes.into());
    storage
}

#[test]
fn a_damaged_file_is_set_aside_with_one_notice() {
    for (name, sound) in sound_files() {
        for damaged in
            [&sound[..sound.len() / 2], &sound[3..], b"", &[0; 300], b"mazewing other 1\n{}"]
        {
            let storage = holding(&name, damaged);
            storage.files().insert(format!("{name}.damaged-1"), b"an earlier one".into());
            let mut profile = open(&storage);
            use_everything(&mut profile);
            assert_eq!(profile.take_notices(), [Notice::SetAside(format!("{name}.damaged-2"))]);
            let files = storage.files();
            assert_eq!(
                (&files[&format!("{name}.damaged-2")][..], undated(&files[&name])),
                (damaged, undated(&sound))
            );
            assert_eq!(files[&format!("{name}.damaged-1")], b"an earlier one");
        }
    }
}

#[test]
fn values_that_make_no_sense_are_damage_too() {
    let record = r#"{"origin":"journey:1","time":{"hinted":false,"value":1},"moves":{"hinted":false,"value":1},"stars":3}"#;
    let records = |from, to| {
        ("records", format!("mazewing records 1\n{{\"journey:1\":{}}}", record.replace(from, to)))
    };
    let settings = ("settings", "mazewing settings 1\n{\"scale_percent\":0}".to_owned());
    for (name, text) in [records("3}", "200}"), records("journey:1", "journey:0"), settings] {
        assert_eq!(
            open(&holding(name, text.as_bytes())).take_notices(),
            [Notice::SetAside(format!("{name}.damaged-1"))]
        );
    }
}

#[test]
fn a_file_from_a_later_version_is_left_alone_with_one_notice() {
    for (name, sound) in sound_files() {
        let later =
            String::from_utf8(sound).unwrap().replacen('\n', "0\nsomething new", 1).into_bytes();
        let storage = holding(&name, &later);
        let mut profile = open(&storage);
        use_everything(&mut profile);
        profile.record_win(&won(level(2), 100));

        assert_eq!(profile.take_notices(), [Notice::TooNew(name.clone())]);
        assert_eq!((&storage.files()[&name], profile.records().journey_totals().0), (&later, 2));
    }
}

#[test]
fn a_save_that_does_not_fit_its_maze_is_refused_and_can_be_set_aside() {
    let spoilers: [fn(&mut Vec<u8>); 4] = [
        Vec::clear,
        |bytes| bytes.truncate(500),
        |bytes| bytes[5000] ^= 1,
        |bytes| bytes["mazewing saved-maze ".len()] = b'9',
    ];
    for spoil in spoilers {
        let storage = MemoryStorage::default();
        let mut profile = open(&storage);
        let mut slot = Slot::default();
        profile.save_game(&mut slot, &large_game(7)).unwrap();
        spoil(storage.files().values_mut().last().unwrap());
        assert!(load(Source::Saved(profile.saved_game(&slot).unwrap().into())).is_err());
        profile.set_game_aside(&slot);
        let aside = Notice::SetAside(format!("{}.damaged-1", slot.file().unwrap()));
        assert_eq!((profile.saved_games(), profile.take_notices()), (vec![], vec![aside]));
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Fault {
    ReadOnly,
    DiskFull,
    Unreadable,
}

#[derive(Clone, Default)]
struct Faulty {
    files: MemoryStorage,
    fault: Rc<Cell<Option<Fault>>>,
}

impl Faulty {
    fn fails_if(&self, faults: &[Fault]) -> io::Result<()> {
        let fault = self.fault.get().filter(|fault| faults.contains(fault));
        fault.map_or(Ok(()), |fault| Err(io::Error::other(format!("{fault:?}"))))
    }
}

impl Storage for Faulty {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        self.fails_if(&[Fault::Unreadable]).and_then(|()| self.files.read(name))
    }

    fn write(&self, name: &str, bytes: &[u8], durable: bool) -> io::Result<()> {
        self.fails_if(&[Fault::ReadOnly, Fault::DiskFull])
            .and_then(|()| self.files.write(name, bytes, durable))
    }

    fn list(&self) -> io::Result<Vec<String>> {
        self.fails_if(&[Fault::Unreadable]).and_then(|()| self.files.list())
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        self.fails_if(&[Fault::ReadOnly]).and_then(|()| self.files.remove(name))
    }

    fn lock(&self) -> io::Result<Box<dyn Any>> {
        self.fails_if(&[Fault::ReadOnly]).and_then(|()| self.files.lock())
    }

    fn locate(&self, name: &str) -> String {
        name.into()
    }
}

#[test]
fn failing_storage_gives_one_notice_harms_nothing_and_catches_up_later() {
    for fault in [Fault::ReadOnly, Fault::DiskFull, Fault::Unreadable] {
        let storage = Faulty::default();
        open(&storage.files).record_win(&won(level(3), 100));
        open(&storage.files).save_game(&mut Slot::default(), &large_game(7)).unwrap();
        storage.files.files().insert("draft".into(), b"damaged".into());
        let before = storage.files.files().clone();

        storage.fault.set(Some(fault));
        let mut profile = Profile::open(Box::new(storage.clone()));
        use_everything(&mut profile);
        assert!(profile.save_game(&mut Slot::default(), &large_game(8)).is_err());
        let notices = profile.take_notices();
        assert!(matches!(&notices[..], [Notice::CannotStore(_)]), "{notices:?}");
        assert!(notices[0].describe(&Text(Language::Chinese)).contains(&format!("{fault:?}")));
        assert_eq!((profile.records().stars(1), profile.settings().muted), (3, true));
        assert!(*storage.files.files() == before, "{fault:?}");

        storage.fault.set(None);
        profile.record_win(&won(level(2), 100));
        profile.change_settings(|settings| settings.trail = false);
        let later = open(&storage.files);
        assert_eq!(
            (later.records().journey_totals().0, later.settings().muted),
            (3, true),
            "{fault:?}"
        );
    }
}

#[test]
fn a_game_knows_when_it_is_not_saved_and_is_saved_once_there_is_room() {
    let storage = Faulty::default();
    storage.fault.set(Some(Fault::DiskFull));
    let mut player = Player::of(Profile::open(Box::new(storage.clone())), crate::player::level(3));
    player.play("gp");
    assert!(player.controller.is_unsaved());
    storage.fault.set(None);
    player.leave();
    assert_eq!((player.controller.is_unsaved(), player.profile.saved_games().len()), (false, 1));
}

/// Storage with a real lock, that gives other threads their chance between a read and what follows
/// it.
#[derive(Clone, Default)]
struct Contended {
    files: MemoryStorage,
    is_locked: Arc<AtomicBool>,
}

struct Unlocker(Arc<AtomicBool>);

impl Drop for Unlocker {
    fn drop(&mut self) {
        self.0.store(false, Ordering::SeqCst);
    }
}

impl Storage for Contended {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        self.files.read(name).inspect(|_| thread::yield_now())
    }

    fn write(&self, name: &str, bytes: &[u8], durable: bool) -> io::Result<()> {
        assert!(self.is_locked.load(Ordering::SeqCst), "{name} is written without the lock");
        self.files.write(name, bytes, durable)
    }

    fn list(&self) -> io::Result<Vec<String>> {
        self.files.list()
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        assert!(self.is_locked.load(Ordering::SeqCst), "{name} is removed without the lock");
        self.files.remove(name)
    }

    fn lock(&self) -> io::Result<Box<dyn Any>> {
        while self.is_locked.swap(true, Ordering::SeqCst) {
            thread::yield_now();
        }
        Ok(Box::new(Unlocker(self.is_locked.clone())))
    }

    fn locate(&self, name: &str) -> String {
        name.into()
    }
}

#[test]
fn windows_that_run_at_once_lose_no_record() {
    let storage = Contended { files: holding("records", b"damaged"), ..Contended::default() };
    thread::scope(|scope| {
        for window in 0..4 {
            let storage = storage.clone();
            scope.spawn(move || {
                let mut profile = Profile::open(Box::new(storage));
                let mut slot = Slot::default();
                profile.save_game(&mut slot, &large_game(window.into())).unwrap();
                profile.delete_game(&slot).unwrap();
                for number in (1..=5).map(|step| 10 * window + step) {
                    profile.record_win(&won(level(number), 100));
                }
            });
        }
    });
    let records = open(&storage.files).records().clone();
    assert_eq!((records.journey_totals().0, records.of(Origin::Journey(35)).is_some()), (20, true));
    let leftovers: Vec<String> =
        storage.files.files().keys().filter(|name| !name.starts_with("run-")).cloned().collect();
    assert_eq!(leftovers, ["records", "records.damaged-1"]);
}
