//! The `hanoi` program.

fn main() -> std::process::ExitCode {
    hanoi_grid::cli::main()
}
