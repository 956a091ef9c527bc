//! The words that a page adds to the user's own.

use mazewing_core::named_choices;

named_choices! {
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
    /// For keys, nectar, stairs and bridges. Each ends in the space, if any, that parts sentences.
    pub rules: [&'static str; 4],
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
                rules: [
                    "Fetch a key before you pass the gate that matches it. ",
                    "Gather every drop of nectar before the finish. ",
                    "A solid arrow leads to the same place one floor up, and a hollow one a floor down. ",
                    "Paths cross over and under at bridges. ",
                ],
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
                rules: [
                    "先拿到钥匙，才能通过对应的门。",
                    "到达终点前，请收集所有花蜜。",
                    "实心箭头通往上一层的同一位置，空心箭头通往下一层。",
                    "道路在桥上和桥下交叉。",
                ],
            },
        }
    }
}

impl Words {
    pub fn all(&self) -> String {
        let Self {
            maze,
            one_maze,
            mazes,
            difficulty,
            difficulties,
            answer,
            answers,
            with_answers,
            name,
            date,
            tile,
            rules,
        } = *self;
        [
            maze,
            one_maze,
            mazes,
            difficulty,
            difficulties,
            answer,
            answers,
            with_answers,
            name,
            date,
            tile,
        ]
        .concat()
            + &rules.concat()
    }
}

pub(crate) fn filled(pattern: &str, numbers: &[usize]) -> String {
    numbers
        .iter()
        .fold(pattern.to_owned(), |text, number| text.replacen("{}", &number.to_string(), 1))
}
