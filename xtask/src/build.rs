//! Compiles the wasm bundles, then hands over to esbuild.

use crate::{
    setup::{WASM_TARGET, command, finish, run},
    shrink,
};
use anyhow::Result;
use std::{env, fs::File, num::NonZero, path::PathBuf};
use wasm_bindgen_cli_support::Bindgen;

pub struct Bundle {
    name: &'static str,
    features: &'static str,
    profile: &'static str,
    /// Whether others' pages download it, so that its size is worth a slower build.
    is_embedded: bool,
}

pub const BUNDLES: [Bundle; 3] = [
    Bundle { name: "player", features: "web", profile: "wasm-small", is_embedded: true },
    Bundle { name: "package", features: "web,solver", profile: "wasm-package", is_embedded: true },
    Bundle { name: "toolkit", features: "web,toolkit", profile: "wasm-quick", is_embedded: false },
];

impl Bundle {
    pub fn cargo_flags(&self) -> String {
        format!("--lib --target {WASM_TARGET} --no-default-features --features {}", self.features)
    }

    fn compile(&self) -> Result<()> {
        eprintln!("Compiling the {} to wasm", self.name);
        let (flags, profile) = (self.cargo_flags(), self.profile);
        let line = format!(
            "cargo rustc {flags} --crate-type cdylib --profile {profile} --target-dir target"
        );
        finish(command(&line)?.env("CARGO_ENCODED_RUSTFLAGS", hidden_paths()))?;
        let keeps_names = env::var_os("HANOI_PROFILE").is_some();
        let mut output = Bindgen::new()
            .input_path(format!("target/{WASM_TARGET}/{profile}/hanoi_grid.wasm"))
            .out_name(self.name)
            .web(true)?
            .typescript(true)
            .omit_default_module_path(true)
            .remove_name_section(!keeps_names)
            .remove_producers_section(true)
            .generate_output()?;
        shrink::drop_panic_messages(output.wasm_mut());
        output.emit("target/bindings")?;
        if self.is_embedded && !keeps_names {
            shrink::optimise(&format!("target/bindings/{}_bg.wasm", self.name))?;
        }
        let notices = format!("target/bindings/{}.notices", self.name);
        run(&format!("node xtask/notices/crates.mjs {WASM_TARGET} {} {notices}", self.features))?;
        self.deflate()
    }

    /// The script holds the wasm deflated, since gzip does poorly on plain base64.
    fn deflate(&self) -> Result<()> {
        let stem = format!("target/bindings/{}", self.name);
        let wasm = File::open(format!("{stem}_bg.wasm"))?;
        let deflated = File::create(format!("{stem}.deflate"))?;
        // Further rounds save a few bytes and cost seconds.
        let options =
            zopfli::Options { iteration_count: NonZero::<u64>::MIN, ..Default::default() };
        Ok(zopfli::compress(options, zopfli::Format::Deflate, wasm, deflated)?)
    }
}

/// Panic messages name source files, which would publish the builder's folder names.
fn hidden_paths() -> String {
    let cargo_home = env::var_os("CARGO_HOME").map(PathBuf::from);
    let cargo_home = cargo_home.or(env::home_dir().map(|home| home.join(".cargo")));
    let registries = cargo_home.and_then(|home| home.join("registry/src").read_dir().ok());
    let sources = registries.into_iter().flatten().flatten().map(|registry| registry.path());
    let flags: Vec<_> = sources.map(|p| format!("--remap-path-prefix={}=", p.display())).collect();
    flags.join("\x1f")
}

pub fn all() -> Result<()> {
    // The registry's folder must exist before `hidden_paths` can name it.
    run(&format!("cargo fetch --quiet --target {WASM_TARGET}"))?;
    BUNDLES.iter().try_for_each(Bundle::compile)?;
    run("node xtask/bundle.mjs")
}
