//! Builds the draft after each edit, and tells the server in `xtask/bundle/serve.js`.

use crate::{
    files, install,
    process::{command, together},
    wasm::{self, DRAFT},
};
use anyhow::{Context, Result, ensure};
use std::{
    io::Write,
    process::Stdio,
    thread,
    time::{Duration, SystemTime},
};

/// Looking at a few hundred files is cheap, and works on every file system.
const LOOK_EVERY: Duration = Duration::from_millis(100);

type Versions = Vec<(String, Option<SystemTime>)>;

fn versions(paths: &[&str]) -> Versions {
    let files = paths.iter().flat_map(|path| files::under(path));
    files.map(|file| (file.clone(), files::modified(&file))).collect()
}

#[derive(PartialEq)]
struct Sources {
    rust: Versions,
    www: Versions,
}

fn look() -> Sources {
    Sources { rust: versions(&["src", "Cargo.toml", "Cargo.lock"]), www: versions(&["www"]) }
}

pub fn draft(port: Option<u16>) -> Result<()> {
    let mut seen = look();
    together(&[&|| install::npm("."), &|| wasm::build(&[DRAFT])])?;

    let port = port.map(|port| port.to_string()).unwrap_or_default();
    let mut server =
        command(&format!("node xtask/bundle/serve.js {port}"))?.stdin(Stdio::piped()).spawn()?;
    let mut news = server.stdin.take().context("the server has no input")?;
    let mut is_compiled = true;
    loop {
        thread::sleep(LOOK_EVERY);
        ensure!(server.try_wait()?.is_none(), "the page cannot be served");
        let now = look();
        if now == seen {
            continue;
        }
        if now.rust != seen.rust {
            is_compiled = DRAFT.update().inspect_err(|error| eprintln!("error: {error:#}")).is_ok();
        }
        seen = now;
        writeln!(news, "{}", if is_compiled { "compiled" } else { "failed" })?;
    }
}
