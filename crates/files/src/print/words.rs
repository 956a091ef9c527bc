//! The words that a page adds to the user's own.

use super::choices;

choices! {
    /// The language of captions.
    pub enum Language {
        /// English
        #[default]
        English = "en",
        /// Simplified Chinese
        Chinese = "zh-CN",
    }
}

/// Each `{}` stands for a number.
pub(crate) struct Words {
    pub maze: &'static str,
    pub one_maze: &'static str,
    pub mazes: &'static str,
    pub difficulty: &'static str,
    pub difficulties: &'static str,
    pub answer: &'static str,
    pub answers: &'static str,
    pub with_answers: &'static str,
    pub name: &'static str,
    pub date: &'static str,
    pub tile: &'static str,
}

impl Language {
    pub(crate) fn words(self) -> &'static Words {
        match self {
            Self::English => &Words {
                maze: "Maze {}",
                one_maze: "1 maze",
                mazes: "{} mazes",
                difficulty: "Difficulty {}",
                difficulties: "Difficulty {} to {}",
                answer: "Answer",
                answers: "Answers",
                with_answers: "With answers",
                name: "Name",
                date: "Date",
                tile: "Row {} of {}, column {} of {}",
            },
            Self::Chinese => &Words {
                maze: "迷宫 {}",
                one_maze: "1 个迷宫",
                mazes: "{} 个迷宫",
                difficulty: "难度 {}",
                difficulties: "难度 {} 至 {}",
                answer: "答案",
                answers: "答案",
                with_answers: "附答案",
                name: "姓名",
                date: "日期",
                tile: "第 {}/{} 行，第 {}/{} 列",
            },
        }
    }
}

impl Words {
    pub fn all(&self) -> String {
        let Self { maze, one_maze, mazes, difficulty, difficulties, answer, answers, with_answers, name, date, tile } =
            *self;
        [maze, one_maze, mazes, difficulty, difficulties, answer, answers, with_answers, name, date, tile].concat()
    }
}

pub(crate) fn filled(pattern: &str, numbers: &[usize]) -> String {
    numbers.iter().fold(pattern.to_owned(), |text, number| text.replacen("{}", &number.to_string(), 1))
}
