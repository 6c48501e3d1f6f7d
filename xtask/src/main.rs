//! The project's own commands. Each installs what it needs first.

mod build;
mod release;
mod serve;
mod setup;
mod shrink;

use anyhow::Result;
use clap::Parser;
use setup::run;

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Write the static site to dist/ and the npm package's files to pkg/
    Build,
    /// Build the site and serve it on loopback
    Serve {
        /// Default: 8080, or any free port if that is taken
        #[arg(long)]
        port: Option<u16>,
    },
    /// Write the catalogue of sentences and the TypeScript types anew from the code
    Generate,
    /// Run lints, type checks, the catalogue and import checks, Rust tests and browser tests
    Test,
    /// Time every interface, beside other players
    Bench {
        /// Only these parts: startup, size, element, page, exports, javascript, cli
        parts: Vec<String>,
    },
    /// Try the site in Firefox and WebKit as well as Chromium, and compile the Java and C++ listings
    Smoke,
    /// Write a release's files to target/assets/
    Release {
        part: release::Part,
        /// Stop unless this is the tag of the version in Cargo.toml and package.json
        #[arg(long)]
        tag: Option<String>,
    },
}

fn main() -> Result<()> {
    let task = Task::parse();
    std::env::set_current_dir(setup::project_root())?;
    setup::toolchain()?;
    match task {
        Task::Build => build::all(),
        Task::Serve { port } => build::all().and_then(|()| serve::site(port)),
        Task::Generate => generate(),
        Task::Test => test(),
        Task::Bench { parts } => bench(&parts),
        Task::Smoke => smoke(),
        Task::Release { part, tag } => release::write(part, tag.as_deref()),
    }
}

fn generate() -> Result<()> {
    run("node xtask/checks/main.js generate")?;
    let types = "cargo test --quiet --lib generated_types";
    setup::finish(setup::command(types)?.env("HANOI_GENERATE", "1"))
}

fn test() -> Result<()> {
    setup::linters()?;
    setup::chromium()?;
    run("npm run --silent test:checks")?;
    run("node xtask/checks/main.js")?;
    run("cargo fmt --all --check")?;
    run("cargo clippy --workspace --all-targets -- -D warnings")?;
    for bundle in &build::BUNDLES {
        run(&format!("cargo clippy {} -- -D warnings", bundle.cargo_flags()))?;
    }
    let fuzzer = "--manifest-path tests/fuzz/Cargo.toml";
    run(&format!("cargo fmt {fuzzer} --check"))?;
    run(&format!(
        "cargo clippy {fuzzer} --no-default-features --target-dir target -- -D warnings"
    ))?;
    run("cargo test")?;
    build::all()?;
    run("npm run --silent lint")?;
    run("npm run --silent test:package")?;
    run("npm run --silent test:browser")
}

fn bench(parts: &[String]) -> Result<()> {
    setup::chromium()?;
    build::all()?;
    run("cargo build --release --target-dir target")?;
    run("npm ci --ignore-scripts --prefix xtask/bench")?;
    run(&format!("node xtask/bench/main.js {}", parts.join(" ")))
}

fn smoke() -> Result<()> {
    run("cargo test --lib compiled_listings -- --ignored")?;
    setup::chromium()?;
    setup::other_browsers()?;
    build::all()?;
    run("npm run --silent test:smoke")
}
