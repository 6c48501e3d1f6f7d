//! Notices a program that was handed in where its output belongs.

use crate::{
    input::{InputError, lines},
    messages::{quoted, say},
};

/// How lines of Python, C, C++, Java, JavaScript and Rust begin, and no list of moves does.
const OPENINGS: [&str; 7] =
    ["def ", "#include", "void ", "public class ", "public static ", "function ", "fn "];
const SEARCHED_LINES: usize = 200;

pub fn doubt(text: &str) -> Option<InputError> {
    let is_code = |line: &str| {
        OPENINGS.iter().any(|opening| line.starts_with(opening)) && line.contains(['(', '{', '<'])
    };
    let mut lines = lines(text).take(SEARCHED_LINES).map(|(number, line)| (number, line.trim()));
    let (number, line) = lines.find(|(_, line)| is_code(line))?;
    let cause = say!(
        "{text} looks like source code. Run the program, and check what it prints.",
        text = quoted(line),
    );
    Some(InputError::at(number, cause))
}
