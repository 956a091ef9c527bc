//! Both languages say everything, with the same values, and a screen never speaks like a command.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use fluent_bundle::FluentResource;
use mazewing_core::internal::{Catalogue, Phrase, Value};
use mazewing_core::{Generator, Key, Mask, Recipe, Shape, Solver};
use mazewing_game::silhouette::Silhouette;
use mazewing_game::{Control, Direction, Language, Look, Notice, Origin, Text, journey};

/// Each crate that has a catalogue, and the crates whose code uses it.
const CATALOGUES: [(&str, &[&str]); 3] =
    [("core", &["core", "draw"]), ("files", &["files"]), ("game", &["game"])];

/// The text of every file with this ending under a folder of `crates/`.
fn text_under(folder: impl AsRef<Path>, ending: &str) -> String {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(folder);
    let read = |path: PathBuf| match path.extension() {
        _ if path.is_dir() => text_under(path, ending),
        Some(found) if found == ending => fs::read_to_string(path).unwrap(),
        _ => String::new(),
    };
    fs::read_dir(folder).unwrap().map(|entry| read(entry.unwrap().path())).collect()
}

fn source(owner: &str, language: Language) -> String {
    text_under(format!("{owner}/locales/{}", language.tag()), "ftl")
}

#[derive(Default)]
struct Message {
    screen: String,
    command: String,
}

fn messages(owner: &str, language: Language) -> BTreeMap<String, Message> {
    let mut messages = BTreeMap::<String, Message>::new();
    let mut id = String::new();
    for mut line in source(owner, language).lines().filter(|line| !line.starts_with('#')) {
        if line.starts_with(|symbol: char| symbol.is_ascii_alphabetic()) {
            let (name, rest) = line.split_once('=').unwrap();
            id = name.trim().to_owned();
            line = rest;
            assert!(!messages.contains_key(&id), "{language:?} has {id} twice");
        }
        let message = messages.entry(id.clone()).or_default();
        match line.trim().strip_prefix(".command =") {
            Some(command) => message.command += command,
            None => message.screen += line.trim(),
        }
    }
    messages.remove("");
    messages
}

fn is_in_a_name(symbol: char) -> bool {
    symbol.is_ascii_alphanumeric() || symbol == '_'
}

fn variables(pattern: &str) -> BTreeSet<&str> {
    pattern.split('$').skip(1).filter_map(|rest| rest.split(|c| !is_in_a_name(c)).next()).collect()
}

/// The arguments of a call, and the code after it. `code` begins just inside its bracket.
fn arguments(code: &str) -> (Vec<&str>, &str) {
    let mut arguments = Vec::new();
    let mut depth = 0;
    let mut from = 0;
    for (at, symbol) in code.char_indices() {
        if depth == 0 && matches!(symbol, ',' | ')') {
            arguments.push(code[from..at].trim());
            from = at + 1;
        }
        match symbol {
            ')' if depth == 0 => break,
            '(' | '[' | '{' => depth += 1,
            ')' | ']' | '}' => depth -= 1,
            _ => {}
        }
    }
    (arguments, &code[from..])
}

/// The phrase that a macro call builds, with a stand-in for each value.
fn phrase_of_call(call: &'static str, catalogue: &'static Catalogue) -> Phrase {
    let (arguments, after) = arguments(call);
    let id = arguments.iter().find(|argument| argument.starts_with('"')).unwrap().trim_matches('"');
    // A cause is the English of another library, which no catalogue can translate.
    let stand_in = |name| Value::from(if name == "cause" { "some --english" } else { "7" });
    let names = arguments.iter().filter_map(|argument| Some(argument.split_once(" =")?.0));
    let remedy = after.trim_start().strip_prefix(".with_remedy(");
    Phrase {
        catalogue,
        id,
        values: names.map(|name| (name, stand_in(name))).collect(),
        remedy: remedy.and_then(|rest| rest.split('"').nth(1)),
    }
}

/// Every phrase in the code that uses a catalogue.
fn phrases(owner: &str, users: &[&str]) -> Vec<Phrase> {
    let [english, chinese] = Language::ALL.map(|language| &*source(owner, language).leak());
    let catalogue = Box::leak(Box::new(Catalogue::new(english, chinese)));
    let code: String = users.iter().map(|user| text_under(format!("{user}/src"), "rs")).collect();
    let code: String = code.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
    let code: &str = code.leak();
    let calls = ["phrase!(", "refusal!(", "failure!("].map(|name| code.split(name).skip(1));
    let calls = calls.into_iter().flatten().filter(|call| !call.starts_with('$'));
    calls.map(|call| phrase_of_call(call, catalogue)).collect()
}

fn every_phrase() -> Vec<Phrase> {
    let all: Vec<_> = CATALOGUES.iter().flat_map(|(owner, users)| phrases(owner, users)).collect();
    assert!(all.len() > 200 && all.iter().filter(|phrase| phrase.remedy.is_some()).count() > 60);
    all
}

#[test]
fn the_catalogues_are_sound_fluent() {
    for (owner, _) in CATALOGUES {
        for source in Language::ALL.map(|language| source(owner, language)) {
            let errors = FluentResource::try_new(source.clone()).err().map(|(_, errors)| errors);
            let spoilt = errors.into_iter().flatten().map(|error| error.slice.unwrap_or_default());
            assert_eq!(spoilt.map(|range| &source[range]).collect::<Vec<_>>(), [""; 0]);
        }
    }
}

#[test]
fn chinese_has_every_message_for_a_screen_with_the_same_values_and_no_other() {
    for (owner, _) in CATALOGUES {
        let [english, chinese] = Language::ALL.map(|language| messages(owner, language));
        assert!(english.len() > 40);
        let unlike = english.keys().chain(chinese.keys()).filter(|&id| {
            let english = english.get(id).filter(|message| !message.screen.is_empty());
            english.map(|message| variables(&message.screen))
                != chinese.get(id).map(|message| variables(&message.screen))
        });
        assert_eq!(unlike.collect::<Vec<_>>(), [""; 0], "in {owner}");
    }
}

#[test]
fn the_code_and_the_catalogues_agree() {
    for (owner, users) in CATALOGUES {
        let english = messages(owner, Language::English);
        let mut unused: BTreeSet<&String> = english.keys().collect();
        for phrase in phrases(owner, users) {
            let given: BTreeSet<&str> = phrase.values.iter().map(|&(name, _)| name).collect();
            for id in [Some(phrase.id.to_owned()), phrase.remedy_id()].into_iter().flatten() {
                let message = english.get(&id).unwrap_or_else(|| panic!("{owner} lacks {id}"));
                let needed = &variables(&message.screen) | &variables(&message.command);
                assert!(needed.is_subset(&given), "{id} needs {needed:?}, and has {given:?}");
                unused.remove(&id);
            }
        }
        // The screens and the printed page ask for their words without a phrase.
        unused.retain(|id| owner != "game" && !id.starts_with("page-"));
        assert!(unused.is_empty(), "{owner} never says {unused:?}");
    }
}

#[test]
fn a_screen_gets_a_whole_sentence_with_no_flag_or_command() {
    // A sentence has a verb, which a fragment such as "a native file" lacks.
    let verbs = "is are was were has have can cannot could does do run runs needs need work works \
        holds takes begins shows lacks stops says looks names seems leaves draws made turned \
        covers states fill rises fits counts enclose disagree promises ends nest would belongs must \
        crosses give gave hide uses starts defeats meets goes go stays stop catches reaches marks \
        stands";
    let mut fragments = Vec::new();
    for phrase in every_phrase() {
        let [english, chinese] = Language::ALL.map(|language| Text(language).phrase(&phrase));
        for sentence in [&english, &chinese] {
            let jargon = ["--", "mazewing ", "ROW,COL", "native", "原生", "{"];
            assert!(!jargon.iter().any(|word| sentence.contains(word)), "{sentence}");
        }
        assert!(!english.starts_with(char::is_lowercase) && english.ends_with('.'), "{english}");
        let fact = Text(Language::English).phrase_with_remedy(&phrase, None);
        let mut words = fact.split(|symbol: char| !symbol.is_alphabetic());
        if !words.any(|word| verbs.split(' ').any(|verb| verb == word)) {
            fragments.push(fact.clone());
        }

        let spelt_in_latin = [
            "pyamaze", "digits", "navy", "daily", "http", "https", "map", "walls", "zlib", "gzip",
            "numpy", "save",
        ];
        let words = chinese.split(|symbol: char| !symbol.is_ascii_alphabetic());
        let mut words = words.filter(|word| word.len() > 2 && word.starts_with(char::is_lowercase));
        assert!(words.all(|word| spelt_in_latin.contains(&word)), "English in {chinese}");
        assert!(chinese.ends_with('。'), "{chinese}");
    }
    assert_eq!(fragments, [""; 0]);
}

#[test]
fn on_a_command_line_a_flag_is_named_by_the_remedy_alone() {
    let about_a_flag = ["option-unused", "picture-wall-option"];
    for phrase in every_phrase() {
        let has_cause = phrase.values.iter().any(|&(name, _)| name == "cause");
        let fact = Phrase { remedy: None, ..phrase.clone() }.to_string();
        assert!(!fact.contains("--") || has_cause || about_a_flag.contains(&phrase.id), "{fact}");
        if phrase.id == "wall-guessed" {
            assert_eq!(phrase.to_string(), "7 was taken as wall; settle it with --wall");
        }
    }
}

#[test]
fn every_name_that_the_game_builds_is_a_message() {
    let mut ids: Vec<String> = Key::ALL.iter().map(|key| format!("key-{}", key.name())).collect();
    ids.extend(Look::ALL.map(|look| look.label_id().into()));
    ids.extend(Silhouette::ALL.map(|silhouette| silhouette.label_id().into()));
    ids.extend(Control::ALL.iter().map(|control| control.label_id().into()));
    let english = messages("game", Language::English);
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
    assert!(Text(Language::English).phrase(error.phrase()).starts_with("A size of 1 × 7 is too"));
    assert!(Text(Language::Chinese).phrase(error.phrase()).starts_with("1 × 7 太小了"));

    let error = Mask::from_fn(2, 2, |_, _| false).unwrap_err();
    assert_eq!(error.phrase().remedy, Some("fill-mask"));
    assert!(Text(Language::English).phrase(error.phrase()).starts_with("The mask is empty; use"));
}

#[test]
fn a_screen_calls_algorithms_by_their_labels() {
    let recipe = Recipe::new(5, 5).generator(Generator::BinaryTree).shape(Shape::Hex);
    let error = recipe.generate().unwrap_err();
    assert!(error.to_string().starts_with("binary-tree needs a plain square grid; other"));
    let [english, chinese] = Language::ALL.map(|language| Text(language).phrase(error.phrase()));
    assert!(english.starts_with("“Binary tree” needs"), "{english}");
    assert!(english.contains("“Backtracker”, “Hunt-and-kill”"), "{english}");
    assert!(!chinese.contains(|symbol: char| symbol.is_ascii_alphabetic()), "{chinese}");

    let labels = messages("game", Language::English);
    let generators = Generator::ALL.iter().map(|generator| generator.name());
    for name in generators.chain(Solver::ALL.iter().map(|solver| solver.name())) {
        assert!(labels.contains_key(&format!("learn-name-{name}")), "{name}");
    }
}

#[test]
fn a_locale_picks_a_language() {
    let picked = ["zh_CN.UTF-8", "zh-Hans", "en-GB", "fr_FR", "C", ""].map(Language::for_locale);
    assert_eq!(picked.map(Language::tag), ["zh-CN", "zh-CN", "en", "en", "en", "en"]);
}
