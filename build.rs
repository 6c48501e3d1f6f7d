//! `include_dir!` does not tell Cargo to look out for a new or changed language.

fn main() {
    let embeds_languages = std::env::var_os("CARGO_FEATURE_CLI").is_some();
    let watched = if embeds_languages { "src/messages/languages" } else { "build.rs" };
    println!("cargo::rerun-if-changed={watched}");
}
