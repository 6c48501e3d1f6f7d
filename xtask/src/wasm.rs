//! Compiles the engine to wasm, and leaves it in target/bindings/ for the bundler.

use crate::{
    files::is_stale,
    install::{self, WASM_TARGET},
    notices,
    process::{Job, command, finish, run, together},
    progress::step,
};
use anyhow::Result;
use std::{
    env,
    fs::{self, File},
    path::PathBuf,
};

/// Cargo.toml has its settings, in the profile `wasm-NAME`.
pub struct Build {
    name: &'static str,
    features: &'static str,
    /// Whether it loses its function names and panic messages, and is deflated with care.
    is_shipped: bool,
    /// Whether others' pages download it, so that the last few kB are worth wasm-opt's time.
    is_embedded: bool,
}

/// For `<hanoi-player>` and `solve`.
pub const PLAYER: Build =
    Build { name: "player", features: "web", is_shipped: true, is_embedded: true };
/// Adds the judge, the checker and the exporters.
pub const TOOLKIT: Build =
    Build { name: "toolkit", features: "web,toolkit", is_shipped: true, is_embedded: false };
/// Stands in for both while one edits.
pub const DRAFT: Build =
    Build { name: "draft", features: "web,toolkit", is_shipped: false, is_embedded: false };

const FOLDER: &str = "target/bindings";
const BINDINGS: &str = "target/debug/bindings";

/// Skips each stage whose inputs have not changed.
pub fn build(builds: &[Build]) -> Result<()> {
    let compile = || {
        install::wasm_target()?;
        each(builds, Build::compile)
    };
    let tool = || step("Compiling wasm-bindgen", || run("cargo build --quiet -p bindings"));
    let needs_wasm_opt = builds.iter().any(|build| build.is_embedded);
    let wasm_opt = || if needs_wasm_opt { install::npm("xtask/bindings") } else { Ok(()) };
    let _turns = builds.iter().map(Build::take_turn).collect::<Result<Vec<_>>>()?;
    together(&[&compile, &tool, &wasm_opt, &|| each(builds, Build::credit)])?;
    each(builds, Build::bind)
}

fn each(builds: &[Build], stage: fn(&Build) -> Result<()>) -> Result<()> {
    let jobs: Vec<_> = builds.iter().map(|build| move || stage(build)).collect();
    together(&jobs.iter().map(|job| job as Job).collect::<Vec<_>>())
}

impl Build {
    /// What Cargo needs to compile or lint it.
    pub fn cargo_flags(&self) -> String {
        format!("--lib --target {WASM_TARGET} --no-default-features --features {}", self.features)
    }

    /// After [`build`], for a change to `src/` alone. It does not wait for an editor's `cargo check`.
    pub fn update(&self) -> Result<()> {
        let _turn = self.take_turn()?;
        self.compile()?;
        self.bind()
    }

    /// `serve` and `test` may both see the same edit. The turn lasts until the file is dropped.
    fn take_turn(&self) -> Result<File> {
        fs::create_dir_all(FOLDER)?;
        let file = File::create(format!("{FOLDER}/{}.lock", self.name))?;
        if file.try_lock().is_err() {
            step("Waiting for another task's build", || file.lock())?;
        }
        Ok(file)
    }

    fn compile(&self) -> Result<()> {
        let (name, flags) = (self.name, self.cargo_flags());
        step(&format!("Compiling the {name}"), || {
            let mut cargo = command(&format!(
                "cargo rustc --quiet {flags} --profile wasm-{name} --crate-type cdylib"
            ))?;
            if self.is_shipped {
                cargo.env("CARGO_ENCODED_RUSTFLAGS", flags_that_hide_paths()?);
            }
            finish(&mut cargo)
        })
    }

    fn credit(&self) -> Result<()> {
        let notices = format!("{FOLDER}/{}.notices", self.name);
        if !is_stale(&notices, &["Cargo.lock", "Cargo.toml", "xtask/bundle", &this_program()]) {
            return Ok(());
        }
        notices::write(WASM_TARGET, self.features, &notices)
    }

    fn bind(&self) -> Result<()> {
        let name = self.name;
        let compiled = format!("target/{WASM_TARGET}/wasm-{name}/hanoi_grid.wasm");
        let (bound, deflated) =
            (format!("{FOLDER}/{name}_bg.wasm"), format!("{FOLDER}/{name}.deflate"));
        let shrink = if self.is_shipped { "--shrink" } else { "" };
        if !is_stale(&deflated, &[&compiled, "Cargo.lock", "xtask/bindings", &this_program()]) {
            return Ok(());
        }
        step(&format!("Binding the {name}"), || {
            run(&format!("{BINDINGS} {shrink} generate {compiled} {FOLDER} {name}"))?;
            if self.is_embedded {
                wasm_opt(&bound)?;
            }
            run(&format!("{BINDINGS} {shrink} deflate {bound} {deflated}"))
        })
    }
}

/// An input of every stage, since it is newer after a change to xtask or to Rust's version.
fn this_program() -> String {
    env::current_exe().unwrap_or_default().display().to_string()
}

/// What is left of the panics names source files, which would publish the builder's folder names.
fn flags_that_hide_paths() -> Result<String> {
    // The registry's folder must exist before it can be named.
    run(&format!("cargo fetch --quiet --target {WASM_TARGET}"))?;
    let cargo_home = env::var_os("CARGO_HOME").map(PathBuf::from);
    let cargo_home = cargo_home.or(env::home_dir().map(|home| home.join(".cargo")));
    let registries = cargo_home.and_then(|home| home.join("registry/src").read_dir().ok());
    let sources = registries.into_iter().flatten().flatten().map(|registry| registry.path());
    let flags: Vec<_> = sources.map(|p| format!("--remap-path-prefix={}=", p.display())).collect();
    Ok(flags.join("\x1f"))
}

/// It may use only the features that Rust's wasm target does.
fn wasm_opt(path: &str) -> Result<()> {
    let program = "node xtask/bindings/node_modules/binaryen/bin/wasm-opt";
    let features = "--enable-bulk-memory --enable-multivalue --enable-mutable-globals \
        --enable-nontrapping-float-to-int --enable-reference-types --enable-sign-ext";
    // Low memory is the far end of the stack. Repeated expressions deflate better than shared ones.
    let passes = "--low-memory-unused --zero-filled-memory --flatten --rereloop -Oz -Oz \
        --skip-pass=local-cse --skip-pass=merge-similar-functions";
    run(&format!("{program} {passes} {features} {path} -o {path}"))
}
