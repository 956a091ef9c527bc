//! Parsers for the values of flags.

use std::ffi::OsStr;
use std::num::IntErrorKind;
use std::ops::RangeInclusive;
use std::time::Duration;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Arg, Command};
use mazewing_core::internal::{grouped, in_british_spelling};
use mazewing_core::limits::{MAX_HEURISTIC_WEIGHT, MAX_SIDE};

/// A parser for one of a registry's choices. It forgives case and hyphens, so `A*` and `astar` are
/// `a-star`.
#[derive(Clone)]
pub struct OneOf<T: 'static> {
    all: &'static [T],
    name: fn(T) -> &'static str,
    alias: fn(&str) -> Option<T>,
}

pub fn one_of<T>(all: &'static [T], name: fn(T) -> &'static str) -> OneOf<T> {
    OneOf { all, name, alias: |_| None }
}

impl<T> OneOf<T> {
    /// Takes other names too, which the help does not list.
    pub fn or(self, alias: fn(&str) -> Option<T>) -> Self {
        Self { alias, ..self }
    }
}

impl<T: Copy> OneOf<T> {
    pub fn find(&self, name: &str) -> Option<T> {
        let wanted = simplified(name);
        let named =
            self.all.iter().copied().find(|&choice| simplified((self.name)(choice)) == wanted);
        named.or_else(|| (self.alias)(&wanted))
    }
}

fn simplified(name: &str) -> String {
    in_british_spelling(&name.to_lowercase().replace(['-', '_', ' '], "").replace('*', "star"))
}

impl<T: Copy + Send + Sync + 'static> TypedValueParser for OneOf<T> {
    type Value = T;

    fn parse_ref(
        &self,
        command: &Command,
        arg: Option<&Arg>,
        value: &OsStr,
    ) -> Result<T, clap::Error> {
        self.find(&value.to_string_lossy()).ok_or_else(|| {
            // This refusal lists the choices, and suggests the nearest.
            let refusal = PossibleValuesParser::new(self.all.iter().copied().map(self.name))
                .parse_ref(command, arg, value)
                .err();
            refusal.unwrap_or_else(|| clap::Error::new(clap::error::ErrorKind::InvalidValue))
        })
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(self.all.iter().map(|&choice| PossibleValue::new((self.name)(choice)))))
    }
}

/// Rows or columns.
pub fn side(text: &str) -> Result<u32, String> {
    text.parse::<u32>().map_err(|error| match error.kind() {
        IntErrorKind::PosOverflow => {
            format!("this is past the limit of {}", grouped(MAX_SIDE.into()))
        }
        _ if text.contains(['x', 'X', '×', ',']) => {
            "give one whole number; for two sides, use --rows and --cols".into()
        }
        _ => "give a whole number, from 2".into(),
    })
}

/// A negative number stands for the same 64 bits.
pub fn seed(text: &str) -> Result<u64, String> {
    let seed =
        if text.starts_with('-') { text.parse().map(i64::cast_unsigned) } else { text.parse() };
    seed.map_err(|_| format!("give a whole number from 0 to {}", u64::MAX))
}

/// With or without its sign.
pub fn percent(text: &str) -> Result<u8, &'static str> {
    let number = text.strip_suffix('%').unwrap_or(text).parse().ok();
    number.filter(|&number| number <= 100).ok_or("give a whole percentage from 0 to 100")
}

/// The difficulty of one maze.
pub fn grade(text: &str) -> Result<u8, &'static str> {
    match text.parse() {
        Ok(grade @ 1..=10) => Ok(grade),
        _ if text.contains("..") || text.trim_start_matches('-').contains('-') => {
            Err("give one grade from 1 to 10; a range is for `mazewing book`")
        }
        _ => Err("give a grade from 1 to 10"),
    }
}

/// The weight of a heuristic.
pub fn weight(text: &str) -> Result<f64, String> {
    let weight = text.parse().ok().filter(|weight| (0.0..=MAX_HEURISTIC_WEIGHT).contains(weight));
    weight.ok_or_else(|| format!("give a number from 0 to {MAX_HEURISTIC_WEIGHT}, such as 1.5"))
}

/// A number of moves, or a range of them with both ends included.
pub fn moves(text: &str) -> Result<RangeInclusive<u32>, &'static str> {
    let (least, most) =
        text.split_once("..").or_else(|| text.split_once('-')).unwrap_or((text, text));
    let bound = |text: &str, default| {
        if text.is_empty() { Some(default) } else { text.trim().parse().ok() }
    };
    match (bound(least, 1), bound(most.trim_start_matches('='), u32::MAX)) {
        (Some(least @ 1..), Some(most)) if least <= most => Ok(least..=most),
        _ => Err("give a number from 1, or a range with the lower first, such as 30..60"),
    }
}

pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.strip_suffix('s').unwrap_or(text).parse::<f64>().ok();
    let seconds = seconds.filter(|&seconds| seconds > 0.0 && seconds <= 1e6);
    seconds.map(Duration::from_secs_f64).ok_or("give seconds, above 0 and up to a million")
}
