//! The checks that read the code without running it.

use crate::{
    FEATURES,
    install::{self, PYTHON_CHECKERS},
    process::{finish, run, together},
    progress::step,
    wasm::{PLAYER, TOOLKIT},
};
use anyhow::Result;
use std::process::Command;

/// tsconfig.json has an editor read the draft's bindings. Any other condition gives the shipped ones.
pub const TSC: &str = "node node_modules/typescript/bin/tsc --customConditions shipped";

/// It needs a build first, since the type checker reads the bindings.
pub fn all() -> Result<()> {
    together(&[&rust, &scripts, &python])
}

fn rust() -> Result<()> {
    const FUZZER: &str = "--manifest-path tests/fuzz/Cargo.toml";
    install::linters()?;
    step("Linting the Rust", || {
        run("cargo fmt --all --check")?;
        run(&format!("cargo fmt {FUZZER} --check"))?;
        // With a profile that is built already, clippy reuses its compiled macros.
        for code in [
            &format!("--all-targets {FEATURES}"),
            &format!("{} --profile wasm-player", PLAYER.cargo_flags()),
            &format!("{} --profile wasm-player", TOOLKIT.cargo_flags()),
            "-p xtask",
            "-p bindings",
            &format!("{FUZZER} --no-default-features"),
        ] {
            run(&format!("cargo clippy --quiet {code} -- -D warnings"))?;
        }
        Ok(())
    })
}

fn scripts() -> Result<()> {
    install::npm("xtask/checks")?;
    step("Checking the scripts and the catalogue", || {
        run("node node_modules/@biomejs/biome/bin/biome ci --error-on-warnings")?;
        run(TSC)?;
        run("node xtask/checks/main.js")
    })
}

fn python() -> Result<()> {
    const FLAGS: &str = "--quiet --no-cache --config xtask/checks/ruff.toml";
    install::python_checkers()?;
    step("Checking the Python", || {
        run(&format!("{PYTHON_CHECKERS}/bin/ruff check {FLAGS}"))?;
        run(&format!("{PYTHON_CHECKERS}/bin/ruff format --check {FLAGS}"))?;
        let mut mypy = Command::new(install::find_python()?);
        mypy.args(["-m", "mypy", "--strict", "--no-error-summary", "--cache-dir", "target/mypy"]);
        finish(mypy.arg("www/lab/python").env("PYTHONPATH", PYTHON_CHECKERS))
    })
}
