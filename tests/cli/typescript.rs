use std::process::Command;

#[test]
fn the_generated_types_are_current() {
    let derived = Command::new(env!("CARGO_BIN_EXE_typescript")).output().unwrap().stdout;
    let committed = include_bytes!("../../www/engine/generated.ts");
    assert!(derived == committed, "run `cargo xtask generate`");
}
