//! Joins each language's catalogue files into one, so that a new file needs no registering.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=locales");
    for language in ["en", "zh-CN"] {
        let files =
            fs::read_dir(Path::new("locales").join(language))?.map(|entry| Ok(entry?.path()));
        let mut files: Vec<PathBuf> = files.collect::<Result<_, std::io::Error>>()?;
        files.retain(|file| file.extension().is_some_and(|ending| ending == "ftl"));
        files.sort();
        let texts: Vec<String> = files.iter().map(fs::read_to_string).collect::<Result<_, _>>()?;
        fs::write(
            Path::new(&env::var("OUT_DIR")?).join(format!("{language}.ftl")),
            texts.join("\n"),
        )?;
    }
    Ok(())
}
