//! The project's own commands. Start here: each task is a list of programs to run.
//!
//! This crate alone decides what runs, and when. The programs that it starts do one job each:
//!
//! - Cargo compiles `src/` to wasm.
//! - `xtask/bindings` writes that wasm's JavaScript bindings, and deflates it.
//! - `xtask/bundle` joins them with `www/` into the site and the npm package.
//! - `xtask/checks` checks the catalogue of sentences and the order of the Rust modules.

mod files;
mod install;
mod lint;
mod notices;
mod process;
mod progress;
mod release;
mod serve;
mod test;
mod wasm;

use anyhow::{Result, anyhow};
use lint::TSC;
use process::{output, run, together};
use progress::step;
use std::{env, fs, path::PathBuf, process::ExitCode};
use wasm::{PLAYER, TOOLKIT};

/// The crate's features for each native lint and test, so that they share one compilation.
const FEATURES: &str = "--features typescript";

xflags::xflags! {
    /// Each task first installs what it needs.
    cmd xtask {
        /// Serve a draft of the site on loopback, and reload it after each edit
        cmd serve {
            /// Default: 8080, or any free port if that is taken
            optional --port port: u16
        }
        /// Write the site to dist/ and the npm package's files to pkg/
        cmd build {}
        /// Run the lints and the tests
        cmd test {
            /// Only `lint`, or the test files whose paths have this text, such as `quiz`
            repeated area: String
        }
        /// Write the catalogue of sentences and the TypeScript types anew from the code
        cmd generate {}
        /// Time every interface, beside other players
        cmd bench {
            /// Only startup, size, element, page, marking, lab, exports, javascript or cli
            repeated part: String
        }
        /// Try the site in Firefox and WebKit too, and compile the Java and C++ listings
        cmd smoke {}
        /// Write a release's files to target/assets/
        cmd release {
            /// `site` or `program`
            required part: String
            /// Stop unless this is the tag of the version in Cargo.toml and package.json
            optional --tag tag: String
        }
    }
}

fn main() -> ExitCode {
    let result = match Xtask::from_env() {
        Ok(xtask) => perform(xtask.subcommand),
        Err(help) if help.is_help() => help.exit(),
        Err(fault) => Err(anyhow!("{fault}\n`cargo xtask --help` lists the tasks.")),
    };
    if let Err(error) = &result {
        eprintln!("error: {error:#}");
    }
    ExitCode::from(u8::from(result.is_err()))
}

fn perform(task: XtaskCmd) -> Result<()> {
    let xtask = env::var_os("CARGO_MANIFEST_DIR").unwrap_or(env!("CARGO_MANIFEST_DIR").into());
    env::set_current_dir(PathBuf::from(xtask).join(".."))?;
    install::require_node()?;
    progress::start();
    match task {
        XtaskCmd::Serve(Serve { port }) => serve::draft(port),
        XtaskCmd::Build(_) => build(),
        XtaskCmd::Test(Test { area }) if area.is_empty() => test::everything(),
        XtaskCmd::Test(Test { area }) => test::only(&area),
        XtaskCmd::Generate(_) => generate(),
        XtaskCmd::Bench(Bench { part }) => bench(&part),
        XtaskCmd::Smoke(_) => smoke(),
        XtaskCmd::Release(Release { part, tag }) => release::write(&part, tag.as_deref()),
    }
}

fn build() -> Result<()> {
    together(&[&|| install::npm("."), &|| wasm::build(&[PLAYER, TOOLKIT])])?;
    step("Writing dist/ and pkg/", || {
        let types = "--noEmit false --noCheck --declaration --emitDeclarationOnly --rootDir www";
        run(&format!("{TSC} {types} --outDir target/declarations"))?;
        run("node xtask/bundle/write.js dist")
    })
}

fn generate() -> Result<()> {
    together(&[&|| install::npm("."), &|| install::npm("xtask/checks")])?;
    step("Writing the catalogue", || run("node xtask/checks/main.js generate"))?;
    step("Writing the TypeScript types", || {
        let types = output(&format!("cargo run --quiet {FEATURES} --bin typescript"))?;
        Ok(fs::write("www/engine/generated.ts", types)?)
    })
}

fn bench(parts: &[String]) -> Result<()> {
    together(&[&install::browser, &|| install::npm("tests/bench"), &build, &release::compile])?;
    run(&format!("node tests/bench/main.js {}", parts.join(" ")))
}

fn smoke() -> Result<()> {
    install::other_browsers()?;
    together(&[&install::browser, &|| install::npm("tests/smoke"), &build])?;
    run(&format!("cargo test {FEATURES} --lib compiled_listings -- --ignored"))?;
    run("node --test --test-reporter=spec tests/smoke/smoke.test.js")
}
