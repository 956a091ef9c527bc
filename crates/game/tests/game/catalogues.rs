//! Both languages say everything, with the same values.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use fluent_bundle::FluentResource;
use mazewing_core::{Key, Recipe};
use mazewing_game::silhouette::Silhouette;
use mazewing_game::{Control, Direction, Language, Look, Notice, Origin, Text, journey};

/// The names of the values in each message, by its id.
type Messages = BTreeMap<String, BTreeSet<String>>;

/// The names that follow `mark`.
fn names_after(mark: char, text: &str) -> BTreeSet<String> {
    let name = |rest: &str| {
        rest.chars().take_while(|&symbol| symbol.is_ascii_alphanumeric() || symbol == '_').collect()
    };
    text.split(mark).skip(1).map(name).filter(|name: &String| !name.is_empty()).collect()
}

fn messages(language: Language) -> Messages {
    let (mut messages, mut id, mut twice) = (Messages::new(), "", Vec::new());
    for line in language.catalogue().lines().filter(|line| !line.starts_with('#')) {
        if line.starts_with(|symbol: char| symbol.is_ascii_alphabetic()) {
            id = line.split_once('=').unwrap().0.trim();
            twice.extend(messages.contains_key(id).then_some(id));
        }
        messages.entry(id.into()).or_default().extend(names_after('$', line));
    }
    assert!(twice.is_empty(), "{language:?} has these twice: {twice:?}");
    messages.remove("");
    messages
}

/// The string that `code` next holds, and what follows it.
fn next_string(code: &str) -> (&str, &str) {
    let rest = code.split_once('"').unwrap().1;
    let mut escaped = false;
    let end = rest.find(|symbol| {
        let ends = symbol == '"' && !escaped;
        escaped = symbol == '\\' && !escaped;
        ends
    });
    (&rest[..end.unwrap()], &rest[end.unwrap() + 1..])
}

/// The sentences whose English is in the code under `folder`.
fn gather_phrases(folder: &Path, phrases: &mut Messages) {
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            gather_phrases(&path, phrases);
        } else if path.extension().is_some_and(|ending| ending == "rs") {
            let source = fs::read_to_string(&path).unwrap();
            let code: String =
                source.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
            let calls = ["phrase!(", "refusal!(", "failure!("]
                .into_iter()
                .flat_map(|name| code.split(name).skip(1));
            for call in calls.filter(|call| !call.starts_with('$')) {
                let (id, rest) = next_string(call);
                let values = names_after('{', &next_string(rest).0.replace("{{", ""));
                let other = phrases.insert(id.into(), values.clone());
                assert!(other.is_none_or(|other| other == values), "{id} has two meanings");
            }
        }
    }
}

fn phrases() -> Messages {
    let (crates, mut phrases) = (Path::new(env!("CARGO_MANIFEST_DIR")).join(".."), Messages::new());
    let members = fs::read_dir(&crates).unwrap().map(|entry| entry.unwrap().path());
    for source in members
        .chain([crates.join("..")])
        .map(|member| member.join("src"))
        .filter(|source| source.is_dir())
    {
        gather_phrases(&source, &mut phrases);
    }
    phrases
}

#[test]
fn the_catalogues_are_sound_fluent() {
    for language in Language::ALL {
        let errors =
            FluentResource::try_new(language.catalogue().into()).err().map(|(_, errors)| errors);
        let spoilt = errors
            .iter()
            .flatten()
            .map(|error| &language.catalogue()[error.slice.clone().unwrap_or_default()]);
        assert_eq!(spoilt.collect::<Vec<_>>(), [""; 0]);
    }
}

#[test]
fn chinese_has_every_message_and_phrase_with_the_same_values_and_no_other() {
    let (mut english, chinese, phrases) =
        (messages(Language::English), messages(Language::Chinese), phrases());
    assert!(english.len() > 100 && phrases.len() > 100);
    let clashes: Vec<_> = phrases.keys().filter(|&id| english.contains_key(id)).collect();
    assert!(clashes.is_empty(), "both a message and a phrase: {clashes:?}");
    english.extend(phrases);
    let ids: BTreeSet<&String> = english.keys().chain(chinese.keys()).collect();
    let unlike = ids
        .into_iter()
        .map(|id| (id, english.get(id), chinese.get(id)))
        .filter(|(_, one, other)| one != other);
    let unlike: Vec<String> = unlike
        .map(|(id, one, other)| format!("{id}: English {one:?}, Chinese {other:?}"))
        .collect();
    assert!(unlike.is_empty(), "{}", unlike.join("\n"));
}

#[test]
fn every_name_that_the_game_builds_is_a_message() {
    let mut ids: Vec<String> = Key::ALL.iter().map(|key| format!("key-{}", key.name())).collect();
    ids.extend(Look::ALL.map(|look| look.label_id().into()));
    ids.extend(Silhouette::ALL.map(|silhouette| silhouette.label_id().into()));
    ids.extend(Control::ALL.iter().map(|control| control.label_id().into()));
    let english = messages(Language::English);
    assert_eq!(ids.iter().find(|&id| !english.contains_key(id)), None);

    for text in Language::ALL.map(Text) {
        let directions = Control::ALL.iter().filter_map(|control| control.direction());
        let hints: BTreeSet<String> =
            directions.map(|direction| text.hint_toward(direction)).collect();
        assert_eq!(hints.len(), Direction::FLAT.len() + 2);
        let gardens: BTreeSet<String> =
            journey::LEVELS.map(|level| Origin::Journey(level).titles((2, 2), &text).0).collect();
        assert_eq!(gardens.len(), usize::from(journey::GARDENS));
        for notice in [Notice::SetAside, Notice::TooNew, Notice::CannotStore] {
            assert!(notice("/a/{ $file }".into()).describe(&text).contains("/a/{ $file }"));
        }
    }
}

#[test]
fn a_refusal_from_the_engine_is_translated_with_its_values() {
    let error = Recipe::new(1, 7).generate().unwrap_err();
    assert_eq!(Text(Language::English).phrase(error.phrase()), error.to_string());
    assert!(Text(Language::Chinese).phrase(error.phrase()).starts_with("1 × 7 太小了"));
}

#[test]
fn a_locale_picks_a_language() {
    let picked = ["zh_CN.UTF-8", "zh-Hans", "en-GB", "fr_FR", "C", ""].map(Language::for_locale);
    assert_eq!(picked.map(Language::tag), ["zh-CN", "zh-CN", "en", "en", "en", "en"]);
}
