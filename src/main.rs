//! The `hanoi` program.

mod cli;

use cli::Failure;
use std::{io::ErrorKind, process::ExitCode};

fn main() -> ExitCode {
    let (status, cause) = match cli::run() {
        Ok(status) => return ExitCode::from(status),
        // The reader has seen enough, as with `| head`.
        Err(Failure::Output(error)) if error.kind() == ErrorKind::BrokenPipe => {
            return ExitCode::SUCCESS;
        }
        Err(Failure::Output(error)) => {
            (cli::BAD_INPUT, format!("Cannot write the output: {error}."))
        }
        Err(Failure::Input(cause)) => (cli::BAD_INPUT, cause),
        Err(Failure::Impossible(cause)) => (cli::UNSOLVED, cause),
    };
    eprintln!("hanoi: {cause}");
    ExitCode::from(status)
}
