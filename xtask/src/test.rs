//! Runs the lints and the tests: all of them, or those of some areas.

use crate::{
    build, files, install, lint,
    process::{command, finish, run, together},
    progress::step,
    wasm::{self, DRAFT},
};
use anyhow::{Result, ensure};
use std::{fs, thread};

/// The same for every native step, so that they share one compilation.
pub const FEATURES: &str = "--features typescript";

/// It builds a copy of the project from nothing, so it runs only when it is asked for.
const SERVE_TEST: &str = "tests/serve/serve.test.js";

pub fn everything() -> Result<()> {
    let python = install::find_python()?;
    let compile = || {
        step("Compiling the Rust tests", || run(&format!("cargo test --quiet {FEATURES} --no-run")))
    };
    // The build is first, since Cargo would make its tools wait for the tests to compile.
    build()?;
    together(&[&install::browser, &lint::all, &compile])?;
    finish(command(&format!("cargo test --quiet {FEATURES}"))?.env("PYTHON", python))?;
    let is_wanted = |file: &String| file.ends_with(".js") && file != SERVE_TEST;
    node_tests(&test_files().into_iter().filter(is_wanted).collect::<Vec<_>>(), "dist")
}

pub fn only(areas: &[String]) -> Result<()> {
    let all = test_files();
    let is_in = |file: &str, area: &str| file.contains(&area.replace('\\', "/"));
    for area in areas.iter().filter(|area| *area != "lint") {
        ensure!(
            all.iter().any(|file| is_in(file, area)),
            "no test file has “{area}” in its path. An area is `lint`, or a part of one of these:\n{}",
            all.join("\n")
        );
    }
    if areas.iter().any(|area| area == "lint") {
        build()?;
        lint::all()?;
    }
    let chosen = all.into_iter().filter(|file| areas.iter().any(|area| is_in(file, area)));
    let (rust, scripts): (Vec<_>, Vec<_>) = chosen.partition(|file| file.ends_with(".rs"));
    let has = |folder: &str| scripts.iter().any(|file| file.starts_with(folder));

    // Shrinking takes too long to repeat after each edit, but the package has no draft.
    let site = if has("tests/package/") { "dist" } else { "target/draft" };
    let prepare = || {
        if has("tests/checks/") {
            together(&[&|| install::npm("."), &|| install::npm("xtask/checks")])?;
        }
        if has("tests/package/") {
            together(&[&install::browser, &build])
        } else if has("tests/browser/") {
            together(&[&install::browser, &write_draft])
        } else if has("tests/serve/") {
            install::browser()
        } else {
            Ok(())
        }
    };
    together(&[&prepare, &|| rust_tests(&rust)])?;
    if !scripts.is_empty() {
        node_tests(&scripts, site)?;
    }
    if has("tests/browser/") && site != "dist" {
        eprintln!("These tests used the draft. `cargo xtask test` tries what is shipped.");
    }
    Ok(())
}

/// The smoke test is left to its own task.
fn test_files() -> Vec<String> {
    let has_tests = |file: &String| match file.ends_with(".rs") {
        true => fs::read_to_string(file).is_ok_and(|text| text.contains("#[test]")),
        false => file.ends_with(".test.js") && !file.starts_with("tests/smoke/"),
    };
    files::under("tests").into_iter().filter(has_tests).collect()
}

fn write_draft() -> Result<()> {
    together(&[&|| install::npm("."), &|| wasm::build(&[DRAFT])])?;
    step("Writing target/draft/", || run("node xtask/bundle/write.js draft"))
}

/// Cargo picks tests by target and module, so tests/engine/check/verdicts.rs is `check::verdicts::`.
fn rust_tests(files: &[String]) -> Result<()> {
    for (path, target) in [
        ("tests/engine/", "--lib"),
        ("tests/cli/", "--test cli"),
        ("tests/library.rs", "--test library"),
    ] {
        let inside = files.iter().filter_map(|file| file.strip_prefix(path));
        let modules: Vec<_> =
            inside.map(|file| file.replace(".rs", "/").replace('/', "::")).collect();
        if modules.is_empty() {
            continue;
        }
        let cargo = format!("cargo test --quiet {FEATURES} {target}");
        step("Compiling the Rust tests", || run(&format!("{cargo} --no-run")))?;
        let mut tests = command(&format!("{cargo} -- {}", modules.join(" ")))?;
        finish(tests.env("PYTHON", install::find_python()?))?;
    }
    Ok(())
}

fn node_tests(files: &[String], site: &str) -> Result<()> {
    // Browser tests spend part of their time waiting.
    let at_once = thread::available_parallelism()?.get() + 2;
    let mut node =
        command(&format!("node --test --test-reporter=spec --test-concurrency={at_once}"))?;
    node.args(files).env("HANOI_SITE", site).env("PYTHON", install::find_python()?);
    ensure!(node.status()?.success(), "a test failed");
    Ok(())
}
