//! The program as text, in each language.

use super::{
    super::{letter, recursion::Task, rule::WAYS},
    program::{Frame, Line, Program},
};
use crate::scene::{Argument, Code, LiveCall};

/// Each word of the templates in Python, Java and C++. `@` stands for the moves that a rule allows.
const WORDS: &[(&str, [&str; 3])] = &[
    (
        "head",
        [
            "",
            "public class Hanoi {\n",
            "#include <iostream>\n#include <string>\n#include <vector>\nusing namespace std;\n\n",
        ],
    ),
    ("table", ["SPLIT = ", "    static int[][] SPLIT = ", "vector<vector<int>> SPLIT = "]),
    ("[", ["[", "{", "{"]),
    ("]", ["]", "}", "}"]),
    ("main", ["", "    public static void main(String[] args) {\n        ", "int main() {\n    "]),
    ("tail", ["", "    }\n}\n", "}\n"]),
    ("def", ["def ", "static void ", "void "]),
    ("int", ["", "int ", "int "]),
    ("str", ["", "String ", "string "]),
    (":", [":", " {", " {"]),
    ("}", ["", "}", "}"]),
    ("colon", [":", "", ""]),
    (";", ["", ";", ";"]),
    ("(", ["", "(", "("]),
    (")", ["", ")", ")"]),
    ("or", ["or", "||", "||"]),
    ("else", ["else:", "} else {", "} else {"]),
    (
        "print",
        [
            r#"print("disk", "#,
            r#"System.out.printf("disk %s %s -> %s%n", "#,
            r#"cout << "disk " << "#,
        ],
    ),
    ("from", [", ", ", ", r#" << " " << "#]),
    ("to", [r#", "->", "#, ", ", r#" << " -> " << "#]),
    ("end", [")", ");", r#" << "\n";"#]),
    (
        "allowed",
        [
            r#"source + target in "@""#,
            r#""@".contains(source + target)"#,
            r#"string("@").find(source + target) != string::npos"#,
        ],
    ),
    ("pegs", ["len(pegs)", "pegs.length()", "pegs.size()"]),
    (
        "spare",
        [
            "min(set(pegs) - {source, target})",
            r#"pegs.replace(source, "").replace(target, "").substring(0, 1)"#,
            "pegs.substr(pegs.find_first_not_of(source + target), 1)",
        ],
    ),
    (
        "rest",
        [
            r#"pegs.replace(spare, "")"#,
            r#"pegs.replace(spare, "")"#,
            "string(pegs).erase(pegs.find(spare), 1)",
        ],
    ),
];

#[derive(Clone, Copy)]
pub struct Listing<'a> {
    pub program: Program<'a>,
    pub code: Code,
}

impl Listing<'_> {
    fn spelled(self, template: &str) -> String {
        let mut text = String::new();
        for (index, piece) in template.split('$').enumerate() {
            let word = WORDS.iter().find(|(word, _)| index % 2 == 1 && *word == piece);
            for character in word.map_or(piece, |(_, ways)| ways[self.code as usize]).chars() {
                if character == '@' { self.write_allowed(&mut text) } else { text.push(character) }
            }
        }
        text
    }

    /// `AB BC CA`.
    fn write_allowed(self, text: &mut String) {
        for (from, to) in WAYS {
            if self.program.recursion.rule.allows(from, to) {
                text.extend([letter(from), letter(to), ' ']);
            }
        }
        text.pop();
    }

    /// Without its indent. It is empty where Python needs no line, which is only at the end.
    pub fn line(self, line: &Line) -> String {
        self.spelled(line.text)
    }

    /// In the order of the function's parameters.
    pub fn arguments(self, task: Task) -> Vec<Argument> {
        let pegs = |set: u16| {
            Argument::Pegs((0..16).filter(|peg| set >> peg & 1 == 1).map(letter).collect())
        };
        let mut arguments =
            vec![Argument::Number(task.disks), pegs(1 << task.from), pegs(1 << task.to)];
        if self.program.splits() {
            arguments.push(pegs(task.usable));
            arguments.push(Argument::Number(task.smaller));
        } else {
            arguments.push(pegs(1 << task.spare()));
        }
        arguments
    }

    /// `hanoi(3, A, C, B)`, with `quote` around the pegs.
    pub fn call(self, task: Task, quote: &str) -> String {
        let arguments: Vec<String> = self.arguments(task).iter().map(|it| it.text(quote)).collect();
        format!("hanoi({})", arguments.join(", "))
    }

    /// The splits for three pegs, four and so on, each as far as the program can need it.
    fn table(self) -> String {
        let (mut task, mut rows) = (self.program.root, String::new());
        loop {
            let mut row = "$[$0".to_owned();
            for disks in 1..=task.disks {
                row += &format!(", {}", self.program.split(Task { disks, ..task }));
            }
            rows = format!("{row}$]${}{rows}", if rows.is_empty() { "" } else { ", " });
            if task.pegs() == 3 || task.disks == 1 {
                // A lone disk moves at once, so the rows for fewer pegs are never read.
                let unread = "$[$$]$, ".repeat(task.pegs() - 3);
                return format!("$table$$[${unread}{rows}$]$$;$\n\n");
            }
            task.disks -= self.program.split(task);
            task.usable &= !(1 << task.spare());
        }
    }

    /// The whole program, and the given calls with their lines in it.
    pub fn with_calls(self, stack: &[Frame]) -> (String, Vec<LiveCall>) {
        let mut text = self.spelled("$head$");
        if self.program.splits() {
            text += &self.spelled(&self.table());
        }
        let first = 1 + text.bytes().filter(|&byte| byte == b'\n').count();
        for line in self.program.lines() {
            let (indent, line) = (line.indent + u8::from(self.code == Code::Java), self.line(line));
            if !line.is_empty() {
                text += &format!("{}{line}\n", "    ".repeat(indent.into()));
            }
        }
        text +=
            &self.spelled(&format!("\n$main${}$;$\n$tail$", self.call(self.program.root, "\"")));
        let live = |frame: &Frame| LiveCall {
            line: first + frame.line,
            arguments: self.arguments(frame.task),
        };
        (text, stack.iter().map(live).collect())
    }
}
