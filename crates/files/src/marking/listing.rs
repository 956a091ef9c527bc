//! A route as a list of positions or of moves.

use mazewing_core::rules::Move;
use mazewing_core::{Maze, Shape, Way};
use serde_json::Value;

use crate::Error;
use crate::error::failure;
use crate::read::text::symbols::{is_one_of, shown};

const NAMES: [(Move, &[&str]); 5] = [
    (Move::Go(Way::NORTH), &["u", "n", "up", "north", "^", "↑", "上", "北"]),
    (Move::Go(Way::SOUTH), &["d", "s", "down", "south", "v", "↓", "下", "南"]),
    (Move::Go(Way::WEST), &["l", "w", "left", "west", "<", "←", "左", "西"]),
    (Move::Go(Way::EAST), &["r", "e", "right", "east", ">", "→", "右", "东"]),
    (Move::Wait, &["wait", "stay", "stop", "等"]),
];
const ARROWS: [char; 6] = ['>', '→', '⇒', '←', '↑', '↓'];
const NO_ROUTE: &[&str] =
    &["none", "null", "no route", "no path", "no solution", "[]", "-1", "无解"];

pub(super) enum Listing {
    /// Row, column and floor. A student's may well be negative.
    Positions(Vec<[i64; 3]>),
    Moves(Vec<Move>),
    /// It says that there is none.
    NoRoute,
}

pub(super) fn read(text: &str, maze: &Maze) -> Result<Listing, Error> {
    // The answer of `solve --json`, or one in its form.
    let path =
        serde_json::from_str::<Value>(text).ok().and_then(|it| Some(it.get("path")?.to_string()));
    let text = path.as_deref().unwrap_or(text).trim();
    if text.is_empty() {
        return Err(crate::read::unsupported::empty_file());
    }
    if is_one_of(text.trim_end_matches(['.', '!', '。']).trim_end_matches(" found"), NO_ROUTE) {
        return Ok(Listing::NoRoute);
    }
    let has_compass =
        matches!(maze.grid().shape(), Shape::Square | Shape::Triangle) && maze.grid().floors() == 1;
    let route = without_total(text);
    if route.contains(|letter: char| letter.is_ascii_digit()) {
        return positions(route, if maze.grid().floors() > 1 { 3 } else { 2 });
    }
    if !has_compass {
        return Err(failure!(Unsupported, "route-needs-positions"));
    }
    moves(route)
}

/// Without the lines such as `Cost: 12`, or the remark such as `(3 moves)`, that follow a route.
fn without_total(mut text: &str) -> &str {
    const TOTALS: [&str; 7] = ["cost", "moves", "steps", "length", "total", "代价", "步数"];
    while let Some(cut) = text.rfind(['\n', '(', '（']) {
        let (route, last) = text.split_at(cut);
        let last = last.to_lowercase();
        let is_total =
            matches!(numbers(&last).len(), 1 | 2) && TOTALS.iter().any(|word| last.contains(word));
        if !is_total || route.trim().is_empty() {
            break;
        }
        text = route.trim_end();
    }
    text
}

fn numbers(text: &str) -> Vec<i64> {
    let fields = text.split(|letter: char| !letter.is_ascii_digit() && letter != '-');
    let number = |field: &str| field.trim_end_matches('-').parse().ok();
    fields.filter_map(number).collect()
}

/// Where there are brackets, only what stands in the innermost counts, so lines may be numbered.
fn positions(text: &str, numbers_in_one: usize) -> Result<Listing, Error> {
    let innermost = text
        .split(['(', '[', '{', '（'])
        .skip(1)
        .filter_map(|rest| rest.split_once([')', ']', '}', '）']));
    let mut groups: Vec<Vec<i64>> =
        innermost.map(|(inside, _)| numbers(inside)).filter(|it| !it.is_empty()).collect();
    if groups.len() < 2 && groups.first().is_none_or(|only| only.len() > numbers_in_one) {
        let lines: Vec<Vec<i64>> = text.lines().map(numbers).filter(|it| !it.is_empty()).collect();
        let has_one_a_line =
            lines.len() > 1 && lines.iter().all(|line| line.len() <= numbers_in_one);
        groups = if has_one_a_line {
            lines
        } else {
            lines.concat().chunks(numbers_in_one).map(Vec::from).collect()
        };
    }
    let position = |(index, group): (usize, &Vec<i64>)| match group[..] {
        [row, col] => Ok([row, col, 0]),
        [row, col, floor] if numbers_in_one == 3 => Ok([row, col, floor]),
        _ => Err(failure!(
            Malformed,
            "route-bad-position",
            number = index + 1,
            count = numbers_in_one
        )),
    };
    groups.iter().enumerate().map(position).collect::<Result<_, _>>().map(Listing::Positions)
}

/// A label such as `Path:` is passed over.
fn moves(text: &str) -> Result<Listing, Error> {
    let text = text.replace("->", " ").replace("=>", " ");
    let text = text.rsplit_once([':', '=', '：']).map_or(&*text, |(_, rest)| rest);
    let is_separator = |letter: char| letter.is_whitespace() || ",;.-'\"()[]，、".contains(letter);
    let words = text.split(is_separator).flat_map(|word| word.split_inclusive(ARROWS));
    let parts = words.flat_map(|word| {
        let (letters, arrow) = word.split_at(word.trim_end_matches(ARROWS).len());
        [letters, arrow]
    });
    let parts: Vec<&str> = parts.filter(|part| !part.is_empty()).collect();
    let mut moves = Vec::new();
    for word in without_idle_arrows(&parts) {
        let found = named(word).map(|action| vec![action]).or_else(|| spelled(word));
        moves.extend(
            found.ok_or_else(|| failure!(Malformed, "route-unreadable", word = shown(word)))?,
        );
    }
    Ok(Listing::Moves(moves))
}

/// Without an arrow that repeats a word, as in `down ↓`, or parts two, as in `down → up`. Any other
/// is a move.
fn without_idle_arrows<'a>(parts: &[&'a str]) -> Vec<&'a str> {
    // A `v` is an arrow too.
    let is_word = |part: &str| part.contains(|it: char| it.is_alphabetic() && !"vV".contains(it));
    let mut kept: Vec<&str> = Vec::new();
    for (index, &part) in parts.iter().enumerate() {
        let repeats = |word: &str| is_word(word) && word.len() > 1 && named(word) == named(part);
        let is_repeat = part.starts_with(ARROWS) && index > 0 && repeats(parts[index - 1]);
        let is_between_words = kept.last().is_some_and(|last| is_word(last))
            && parts.get(index + 1).is_some_and(|next| is_word(next));
        if !(is_repeat || (is_between_words && matches!(part, ">" | "→" | "⇒"))) {
            kept.push(part);
        }
    }
    kept
}

fn named(word: &str) -> Option<Move> {
    NAMES.iter().find(|(_, names)| is_one_of(word, names)).map(|&(action, _)| action)
}

/// A move for each letter. One that mixes UDLR and NESW is rather a word, such as "sure".
fn spelled(word: &str) -> Option<Vec<Move>> {
    let uses = |alphabet: &str| word.contains(|letter| alphabet.contains(letter));
    if uses("udlrUDLR") && uses("neswNESW") {
        return None;
    }
    word.split_inclusive(|_| true).map(named).collect()
}
