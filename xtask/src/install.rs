//! Finds or installs what the tasks need. Each function is quick where that is there already.

use crate::{
    files::is_stale,
    process::{finish, output, run, succeeds},
    progress::{step, undisturbed},
};
use anyhow::{Context, Result, ensure};
use std::{env, fs, process::Command, sync::Mutex};

pub const WASM_TARGET: &str = "wasm32-unknown-unknown";
pub const PYTHON_CHECKERS: &str = "target/checkers";

/// Two runs of rustup at once can damage the toolchain.
static RUSTUP: Mutex<()> = Mutex::new(());

pub fn require_node() -> Result<()> {
    let version = output("node --version")?;
    let version = version.trim().trim_start_matches('v');
    let numbers: Vec<u32> = version.split('.').flat_map(str::parse).collect();
    ensure!(
        numbers >= vec![20, 12],
        "Node.js is {version}. Install 20.12 or later from https://nodejs.org."
    );
    Ok(())
}

/// The path of Python 3. Its name differs between systems, and on Windows a name may stand for a
/// batch file or a link to the store.
pub fn find_python() -> Result<String> {
    let ask = |name| format!("{name} -X utf8 -c print(__import__('sys').executable)");
    let question = ["python3", "python", "py"].map(ask).into_iter().find(|line| succeeds(line));
    let question =
        question.context("The tests need Python 3. Install it from https://www.python.org.")?;
    Ok(output(&question)?.trim().to_owned())
}

/// The packages that a folder's package.json lists.
pub fn npm(folder: &str) -> Result<()> {
    let installed = format!("{folder}/node_modules/.package-lock.json");
    if !is_stale(&installed, &[&format!("{folder}/package-lock.json")]) {
        return Ok(());
    }
    // Without scripts, since the root's `prepare` script is `cargo xtask build`.
    let flags = "--ignore-scripts --include=dev --no-audit --no-fund --no-progress";
    step(&format!("Installing the packages of {folder}/package.json"), || {
        output(&format!("npm ci {flags} --prefix {folder}")).map(drop)
    })
}

/// The packages that a requirements file lists, in a folder of their own.
fn pip(requirements: &str, folder: &str) -> Result<()> {
    let python = find_python()?;
    // A compiled package fits only one version of Python.
    let version = Command::new(&python).arg("--version").output()?.stdout;
    let wanted = [version, fs::read(requirements)?].concat();
    let receipt = format!("{folder}/installed.txt");
    if fs::read(&receipt).is_ok_and(|installed| installed == wanted) {
        return Ok(());
    }
    if fs::exists(folder)? {
        fs::remove_dir_all(folder)?;
    }
    step(&format!("Installing the packages of {requirements}"), || {
        let mut pip = Command::new(&python);
        pip.args(["-m", "pip", "install", "--requirement", requirements, "--target", folder]);
        pip.args(["--quiet", "--disable-pip-version-check", "--no-warn-conflicts", "--no-compile"]);
        finish(pip.env("PIP_ROOT_USER_ACTION", "ignore"))
            .context("The tests need Python 3.9 or later, with pip (on Debian, python3-pip).")
    })?;
    Ok(fs::write(receipt, wanted)?)
}

pub fn python_checkers() -> Result<()> {
    pip("xtask/checks/requirements.txt", PYTHON_CHECKERS)
}

/// The SCORM runtime of Open edX, for the browser tests.
pub fn open_edx() -> Result<()> {
    pip("tests/browser/hosts/requirements.txt", "target/open-edx")
}

pub fn wasm_target() -> Result<()> {
    let _turn = RUSTUP.lock();
    let libraries = output(&format!("rustc --print target-libdir --target {WASM_TARGET}"))?;
    if fs::exists(libraries.trim())? {
        return Ok(());
    }
    step("Installing Rust's wasm target", || run(&format!("rustup target add {WASM_TARGET}")))
}

pub fn linters() -> Result<()> {
    let _turn = RUSTUP.lock();
    if succeeds("cargo fmt --version") && succeeds("cargo clippy --version") {
        return Ok(());
    }
    step("Installing rustfmt and clippy", || run("rustup component add rustfmt clippy"))
}

/// A browser for the tests, and the packages that drive it.
pub fn browser() -> Result<()> {
    const LAUNCH: &str = "node tests/browser/launch-once.js";
    npm("tests/browser")?;
    if succeeds(LAUNCH) {
        return Ok(());
    }
    if which::which("apt-get").is_ok() && env::var_os("CHROMIUM").is_none() {
        // This build has no windows, and takes a quarter less time. Not every system offers it.
        apt("chromium-headless-shell").or_else(|_| apt("chromium"))?;
    }
    run(LAUNCH)
}

/// Firefox, and WebKit with a display for it.
pub fn other_browsers() -> Result<()> {
    let needs: [(&[&str], &str); 3] = [
        (&["firefox-esr", "firefox"], "firefox-esr"),
        (&["WebKitWebDriver"], "webkit2gtk-driver"),
        (&["xvfb-run"], "xvfb xauth"),
    ];
    for (programs, packages) in needs {
        if !programs.iter().any(|name| which::which(name).is_ok()) {
            apt(packages)?;
        }
    }
    Ok(())
}

fn apt(packages: &str) -> Result<()> {
    ensure!(which::which("apt-get").is_ok(), "there is no apt-get to install {packages} with");
    let sudo = if output("id -u")?.trim() == "0" { "" } else { "sudo" };
    undisturbed(|| run(&format!("{sudo} true")))?;
    let apt = format!("{sudo} env DEBIAN_FRONTEND=noninteractive apt-get -qq");
    step(&format!("Installing {packages}"), || {
        run(&format!("{apt} update"))?;
        output(&format!("{apt} install --yes {packages}")).map(drop)
    })
}
