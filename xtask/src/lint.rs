//! The checks that read the code without running it.

use crate::{
    install,
    process::{output, run, together},
    progress::step,
    test::FEATURES,
    wasm::{PLAYER, TOOLKIT},
};
use anyhow::{Result, ensure};
use std::fs;

pub const GENERATED_TYPES: &str = "www/engine/generated.ts";
/// It reads the bindings that are shipped, where an editor reads the draft's if there are any.
pub const TSC: &str = "node node_modules/typescript/bin/tsc --customConditions shipped";

/// It needs a build first, since the type checker reads the bindings.
pub fn all() -> Result<()> {
    together(&[&rust, &scripts])?;
    let is_current = fs::read_to_string(GENERATED_TYPES)? == typescript_types()?;
    ensure!(is_current, "{GENERATED_TYPES} is out of date. Run `cargo xtask generate`.");
    Ok(())
}

fn rust() -> Result<()> {
    install::linters()?;
    step("Linting the Rust", || {
        run("cargo fmt --all --check")?;
        // With a profile that is built already, clippy reuses its compiled macros.
        for code in [
            &format!("--all-targets {FEATURES}"),
            &format!("{} --profile wasm-player", PLAYER.cargo_flags()),
            &format!("{} --profile wasm-player", TOOLKIT.cargo_flags()),
            "-p xtask",
            "-p bindings",
            "-p hanoi-grid-fuzz --no-default-features",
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

pub fn typescript_types() -> Result<String> {
    step("Deriving the TypeScript types", || {
        output(&format!("cargo run --quiet --profile test {FEATURES} --bin typescript"))
    })
}
