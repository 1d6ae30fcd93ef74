//! Makes a WebAssembly module ready for the page, with its JavaScript and TypeScript side.
//!
//! `cargo xtask web` runs this. It is a program of its own so that the other
//! commands need not compile its dependencies.

mod likeness;
mod reorder;

use std::fs;
use std::path::PathBuf;

use anyhow::Result;
use clap::Parser;

#[derive(Parser)]
struct Args {
    module: PathBuf,
    folder: PathBuf,
    /// Leave the functions in their order, which is quicker but compresses less well
    #[arg(long)]
    debug: bool,
}

fn main() -> Result<()> {
    let args = Args::parse();
    let mut bindgen = wasm_bindgen_cli_support::Bindgen::new();
    bindgen
        .input_path(&args.module)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .remove_producers_section(true)
        .remove_name_section(true)
        .generate(&args.folder)?;
    if !args.debug {
        let module = args.folder.join(format!("{}_bg.wasm", bindgen.stem()?));
        fs::write(&module, reorder::reorder(&fs::read(&module)?)?)?;
    }
    Ok(())
}
