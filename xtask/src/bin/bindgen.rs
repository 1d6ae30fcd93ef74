//! Writes the JavaScript and TypeScript side of a WebAssembly module: `bindgen MODULE FOLDER`.
//!
//! `cargo xtask web` runs this. It is a program of its own so that the other
//! commands need not compile its dependencies.

use anyhow::{Result, bail};

fn main() -> Result<()> {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let [module, folder] = arguments.as_slice() else {
        bail!("usage: bindgen MODULE FOLDER");
    };
    wasm_bindgen_cli_support::Bindgen::new()
        .input_path(module)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .remove_producers_section(true)
        .remove_name_section(true)
        .generate(folder)
}
