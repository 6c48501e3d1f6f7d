//! Finds or installs what the tasks need, and runs other programs.

use anyhow::{Context, Result, bail, ensure};
use std::{env, fs, path::PathBuf, process::Command};

pub const WASM_TARGET: &str = "wasm32-unknown-unknown";

pub fn project_root() -> PathBuf {
    let xtask = env::var_os("CARGO_MANIFEST_DIR").unwrap_or(env!("CARGO_MANIFEST_DIR").into());
    PathBuf::from(xtask).parent().expect("xtask lies inside the project").to_owned()
}

/// Splits `line` at spaces, so no argument may contain one.
pub fn command(line: &str) -> Result<Command> {
    let mut words = line.split_whitespace();
    let name = words.next().context("an empty command")?;
    let source = match name {
        "node" | "npm" => "Install Node.js 20.12 or later from https://nodejs.org.",
        "cargo" | "rustc" | "rustup" => "Install Rust from https://rustup.rs.",
        _ => "Install it with your system's package manager.",
    };
    let program =
        which::which(name).ok().with_context(|| format!("{name} is missing. {source}"))?;
    let mut command = Command::new(program);
    command.args(words);
    Ok(command)
}

pub fn finish(command: &mut Command) -> Result<()> {
    ensure!(command.status()?.success(), "this step failed: {command:?}");
    Ok(())
}

pub fn run(line: &str) -> Result<()> {
    eprintln!("$ {line}");
    finish(&mut command(line)?)
}

pub fn output(line: &str) -> Result<String> {
    Ok(String::from_utf8(command(line)?.output()?.stdout)?.trim().to_owned())
}

/// The wasm target and the npm packages.
pub fn toolchain() -> Result<()> {
    let node = output("node --version")?;
    let release: Vec<u32> = node.trim_start_matches('v').split('.').flat_map(str::parse).collect();
    ensure!(
        release >= vec![20, 12],
        "Node.js is {node}. Install 20.12 or later from https://nodejs.org."
    );

    let libraries = output(&format!("rustc --print target-libdir --target {WASM_TARGET}"))?;
    if !fs::exists(libraries)? {
        run(&format!("rustup target add {WASM_TARGET}"))?;
    }
    let changed = |path: &str| fs::metadata(path).and_then(|file| file.modified()).ok();
    if changed("node_modules/.package-lock.json") < changed("package-lock.json") {
        // Without scripts, since this package's `prepare` script is this very program.
        run("npm ci --ignore-scripts --include=dev")?;
    }
    Ok(())
}

pub fn linters() -> Result<()> {
    for (subcommand, component) in [("fmt", "rustfmt"), ("clippy", "clippy")] {
        if output(&format!("cargo {subcommand} --version"))?.is_empty() {
            run(&format!("rustup component add {component}"))?;
        }
    }
    Ok(())
}

pub fn chromium() -> Result<()> {
    let names = ["chromium", "chromium-browser", "google-chrome"];
    if env::var_os("CHROMIUM").is_some() || any_installed(&names) {
        return Ok(());
    }
    system_packages("chromium").context(
        "Chromium is missing. Install it, or set CHROMIUM to the path of a Chrome or Chromium program.",
    )
}

/// Firefox, and WebKit with a display for it.
pub fn other_browsers() -> Result<()> {
    let needs: [(&[&str], &str); 3] = [
        (&["firefox-esr", "firefox"], "firefox-esr"),
        (&["WebKitWebDriver"], "webkit2gtk-driver"),
        (&["xvfb-run"], "xvfb xauth"),
    ];
    let missing = needs.into_iter().filter(|(programs, _)| !any_installed(programs));
    let packages: Vec<_> = missing.map(|(_, package)| package).collect();
    if packages.is_empty() { Ok(()) } else { system_packages(&packages.join(" ")) }
}

fn any_installed(programs: &[&str]) -> bool {
    programs.iter().any(|name| which::which(name).is_ok())
}

pub fn system_packages(packages: &str) -> Result<()> {
    if which::which("apt-get").is_err() {
        bail!("there is no apt-get to install {packages} with");
    }
    let sudo = if output("id -u")? == "0" { "" } else { "sudo " };
    run(&format!("{sudo}apt-get update -qq"))?;
    run(&format!("{sudo}env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y {packages}"))
}
