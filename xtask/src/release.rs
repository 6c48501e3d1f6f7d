//! Writes the files that a release attaches to target/assets/.

use crate::{
    build, install, notices,
    process::{output, run, together},
    progress::step,
};
use anyhow::{Context, Result, bail, ensure};
use std::{
    env::consts::{ARCH, EXE_SUFFIX, OS},
    fs,
};

const ASSETS: &str = "target/assets";

pub fn write(part: &str, tag: Option<&str>) -> Result<()> {
    let version = version()?;
    let due = format!("v{version}");
    ensure!(tag.is_none_or(|tag| tag == due), "the tag of version {version} must be {due}");
    fs::create_dir_all(ASSETS)?;
    match part {
        "site" => site(&version),
        "program" => program(&version),
        _ => bail!("the parts of a release are `site` and `program`"),
    }
}

fn version() -> Result<String> {
    let id = output("cargo pkgid hanoi-grid")?;
    let version = id.trim().rsplit(['#', '@']).next().context("the crate has no version")?;
    let of_npm = output("npm pkg get version")?;
    let of_npm = of_npm.trim().trim_matches('"');
    ensure!(of_npm == version, "Cargo.toml has {version}, package.json {of_npm}");
    Ok(version.to_owned())
}

/// The site as a zip, the scripts to embed, and the npm tarball.
fn site(version: &str) -> Result<()> {
    build()?;
    for file in fs::read_dir("dist")? {
        let name = file?.file_name().display().to_string();
        // The player, its Python, and a script for each language.
        if name.starts_with("hanoi-") {
            fs::copy(format!("dist/{name}"), format!("{ASSETS}/{name}"))?;
        }
    }
    run(&format!("node xtask/bundle/zip.js dist {ASSETS}/hanoi-grid-{version}-site.zip"))?;
    run(&format!("npm pack --silent --ignore-scripts --pack-destination {ASSETS}"))
}

pub fn compile() -> Result<()> {
    step("Compiling hanoi", || run("cargo build --quiet --release --locked"))
}

/// `hanoi` for this system, as a zip.
fn program(version: &str) -> Result<()> {
    together(&[&compile, &|| install::npm(".")])?;
    let folder = "target/program";
    fs::create_dir_all(folder)?;
    let file = format!("hanoi{EXE_SUFFIX}");
    fs::copy(format!("target/release/{file}"), format!("{folder}/{file}"))?;
    fs::copy("LICENSE", format!("{folder}/LICENSE.txt"))?;
    let host = output("rustc --print host-tuple")?;
    notices::write(host.trim(), "cli", &format!("{folder}/NOTICES.txt"))?;
    run(&format!("node xtask/bundle/zip.js {folder} {ASSETS}/hanoi-{version}-{OS}-{ARCH}.zip"))
}
