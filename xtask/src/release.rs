//! Writes the files that a release attaches to target/assets/.

use crate::{
    build,
    setup::{output, run},
};
use anyhow::{Context, Result, ensure};
use std::{
    env::consts::{ARCH, EXE_SUFFIX, OS},
    fs,
};

const ASSETS: &str = "target/assets";

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Part {
    /// The site as a zip, hanoi-player.js and the npm tarball
    Site,
    /// `hanoi` for this system, as a zip
    Program,
}

pub fn write(part: Part, tag: Option<&str>) -> Result<()> {
    let version = version()?;
    let due = format!("v{version}");
    ensure!(tag.is_none_or(|tag| tag == due), "the tag of version {version} must be {due}");
    fs::create_dir_all(ASSETS)?;
    match part {
        Part::Site => site(&version),
        Part::Program => program(&version),
    }
}

fn version() -> Result<String> {
    let id = output("cargo pkgid hanoi-grid")?;
    let version = id.rsplit(['#', '@']).next().context("the crate has no version")?;
    let of_npm = output("npm pkg get version")?;
    ensure!(of_npm.trim_matches('"') == version, "Cargo.toml has {version}, package.json {of_npm}");
    Ok(version.to_owned())
}

fn site(version: &str) -> Result<()> {
    build::all()?;
    for file in fs::read_dir("dist")? {
        let name = file?.file_name().display().to_string();
        // The player, and a script for each language.
        if name.starts_with("hanoi-player.") {
            fs::copy(format!("dist/{name}"), format!("{ASSETS}/{name}"))?;
        }
    }
    run(&format!("node xtask/archive.mjs dist {ASSETS}/hanoi-grid-{version}-site.zip"))?;
    run(&format!("npm pack --silent --ignore-scripts --pack-destination {ASSETS}"))
}

fn program(version: &str) -> Result<()> {
    run("cargo build --release --locked --target-dir target")?;
    let folder = "target/program";
    fs::create_dir_all(folder)?;
    let file = format!("hanoi{EXE_SUFFIX}");
    fs::copy(format!("target/release/{file}"), format!("{folder}/{file}"))?;
    fs::copy("LICENSE", format!("{folder}/LICENSE.txt"))?;
    let host = output("rustc --print host-tuple")?;
    run(&format!("node xtask/notices/crates.mjs {host} cli {folder}/NOTICES.txt"))?;
    run(&format!("node xtask/archive.mjs {folder} {ASSETS}/hanoi-{version}-{OS}-{ARCH}.zip"))
}
