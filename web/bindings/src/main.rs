//! The one job of the `wasm-bindgen` command that the site needs, without the test server that it
//! takes long to build.

use std::env::args_os;

use anyhow::{Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let [_, wasm, site] = &args_os().collect::<Vec<_>>()[..] else {
        bail!("usage: mazewing-bindings WASM FOLDER")
    };
    Bindgen::new()
        .input_path(wasm)
        .out_name("mazewing")
        .web(true)?
        .typescript(true)
        .omit_default_module_path(false)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(site)
}
