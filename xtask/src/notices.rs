//! The licence notices of the crates that a build links.

use crate::process::{command, output};
use anyhow::{Context, Result, ensure};
use std::{io::Write, process::Stdio};

/// Cargo says which crates there are. The bundler words the notices, as it does for npm packages.
pub fn write(target: &str, features: &str, file: &str) -> Result<()> {
    let selection = format!("--quiet --no-default-features --features {features}");
    let layout = "--edges normal,no-proc-macro --prefix none";
    let facts = [
        output("rustc --version")?,
        output(&format!(
            "cargo metadata {selection} --filter-platform {target} --format-version 1"
        ))?,
        output(&format!("cargo tree {selection} --target {target} {layout}"))?,
    ];
    let mut node = command(&format!("node xtask/bundle/crate-notices.js {file}"))?;
    let mut node = node.stdin(Stdio::piped()).spawn()?;
    node.stdin.take().context("Node has no input")?.write_all(facts.concat().as_bytes())?;
    ensure!(node.wait()?.success(), "{file} could not be written");
    Ok(())
}
