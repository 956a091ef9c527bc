//! Times books of 100 mazes, from the options to the bytes. It prints a Markdown table, and fails if
//! one takes too long.

use cpu_time::ProcessTime;
use mazewing_core::{Recipe, Shape};
use mazewing_files::print::{Book, BookOptions, CoverOptions, Silhouette, Story, Twist};
use mazewing_files::{Error, WriteOptions};

const LIMIT_IN_SECONDS: f64 = 5.0;

type Change = fn(&mut BookOptions) -> Result<(), Error>;

fn for_adults(contents: &mut BookOptions) -> Result<(), Error> {
    contents.difficulty = Some(7..=10);
    contents.shapes = Shape::ALL.to_vec();
    Ok(())
}

fn illustrated(contents: &mut BookOptions) -> Result<(), Error> {
    let silhouettes = Silhouette::NAMES.iter().map(|name| Silhouette::named(name));
    contents.silhouettes = silhouettes.collect::<Result<_, _>>()?;
    contents.stories =
        Story::NAMES.iter().map(|name| Story::named(name)).collect::<Result<_, _>>()?;
    contents.kdp = true;
    Ok(())
}

fn mixed(contents: &mut BookOptions) -> Result<(), Error> {
    contents.twists = Twist::ALL.to_vec();
    Ok(())
}

/// The CPU seconds that a book and its cover take, and the bytes of the book.
fn time(change: Change, seed: u64) -> Result<(f64, usize), Error> {
    let start = ProcessTime::now();
    let mut contents = BookOptions::new(Recipe::new(20, 20).seed(seed));
    contents.count = 100;
    change(&mut contents)?;
    let mut options = WriteOptions::default();
    options.page.title = Some("Rainy Day Mazes".into());
    let mut book = Book::new(&contents, &options)?;
    let mut pdf = Vec::new();
    book.write(&mut pdf)?;
    book.write_cover(&CoverOptions::default(), std::io::sink())?;
    Ok((start.elapsed().as_secs_f64(), pdf.len()))
}

fn main() -> Result<(), Error> {
    let books: [(&str, Change); 4] = [
        ("Grades 2 to 8", |_| Ok(())),
        ("Grades 7 to 10, in all five shapes", for_adults),
        ("Grades 2 to 8, with every silhouette and story, for KDP", illustrated),
        ("Grades 2 to 8, mixing all five kinds of page", mixed),
    ];
    println!("| A book of 100, with its cover | CPU time | File |\n|---|---|---|");
    let mut slowest: f64 = 0.0;
    for (name, change) in books {
        let mut runs = (1..=3).map(|seed| time(change, seed)).collect::<Result<Vec<_>, _>>()?;
        runs.sort_by(|one, other| one.0.total_cmp(&other.0));
        let (seconds, bytes) = runs[1];
        println!("| {name} | {seconds:.1} s | {:.1} MB |", bytes as f64 / 1e6);
        slowest = slowest.max(seconds);
    }
    assert!(slowest < LIMIT_IN_SECONDS, "a book took {slowest:.1} s");
    Ok(())
}
