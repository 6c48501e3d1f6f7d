//! Makes compiled wasm ready for the bundler. It is a program apart from `xtask` because it takes
//! half a minute to compile, and other work can go on meanwhile.

mod panics;

use anyhow::Result;
use std::{fs, num::NonZero, path::PathBuf};
use wasm_bindgen_cli_support::Bindgen;

xflags::xflags! {
    cmd bindings {
        /// Spend time on a small result, and drop function names and panic messages
        optional --shrink

        /// Write NAME.js, NAME.d.ts and NAME_bg.wasm
        cmd generate {
            required wasm: PathBuf
            required folder: PathBuf
            required name: String
        }
        /// Deflate the wasm for a script to hold, since gzip does poorly on plain base64
        cmd deflate {
            required wasm: PathBuf
            required output: PathBuf
        }
    }
}

fn main() -> Result<()> {
    let Bindings { shrink, subcommand } = Bindings::from_env_or_exit();
    match subcommand {
        BindingsCmd::Generate(files) => generate(&files, shrink),
        BindingsCmd::Deflate(files) => deflate(&files, shrink),
    }
}

fn generate(files: &Generate, shrink: bool) -> Result<()> {
    let mut output = Bindgen::new()
        .input_path(&files.wasm)
        .out_name(&files.name)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .remove_name_section(shrink)
        .remove_producers_section(true)
        .generate_output()?;
    if shrink {
        panics::drop_messages(output.wasm_mut());
    }
    output.emit(&files.folder)
}

fn deflate(files: &Deflate, shrink: bool) -> Result<()> {
    let wasm = fs::read(&files.wasm)?;
    let deflated =
        if shrink { smallest(&wasm)? } else { miniz_oxide::deflate::compress_to_vec(&wasm, 1) };
    Ok(fs::write(&files.output, deflated)?)
}

fn smallest(bytes: &[u8]) -> Result<Vec<u8>> {
    // Further rounds save a few bytes and cost seconds.
    let options = zopfli::Options { iteration_count: NonZero::<u64>::MIN, ..Default::default() };
    let mut deflated = Vec::new();
    zopfli::compress(options, zopfli::Format::Deflate, bytes, &mut deflated)?;
    Ok(deflated)
}
