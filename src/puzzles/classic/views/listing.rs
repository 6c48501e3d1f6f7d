//! The program as text, in each language.

use super::{
    super::{letter, recursion::Task, rule::WAYS},
    program::{Frame, Line, Program},
};
use crate::{debugger::Debugged, scene::Code};

/// In each row a word of the templates, then how Python, Java and C++ write it. `¶` ends a
/// line, and `@` stands for the moves that a rule allows. One text is smaller than a table.
const WORDS: &str = r#"
head¦¦public class Hanoi {¶¦#include <iostream>¶#include <string>¶#include <vector>¶using namespace std;¶¶¦
table¦SPLIT = ¦    static int[][] SPLIT = ¦vector<vector<int>> SPLIT = ¦
main¦¦    public static void main(String[] args) {¶        ¦int main() {¶    ¦
tail¦¦    }¶}¶¦}¶¦
def¦def ¦static void ¦void ¦
int¦¦int ¦int ¦
str¦¦String ¦string ¦
[¦[¦{¦{¦
]¦]¦}¦}¦
:¦:¦ {¦ {¦
}¦¦}¦}¦
colon¦:¦¦¦
;¦¦;¦;¦
(¦¦(¦(¦
)¦¦)¦)¦
or¦or¦||¦||¦
else¦else:¦} else {¦} else {¦
print¦print("disk", ¦System.out.printf("disk %d %s -> %s%n", ¦cout << "disk " << ¦
from¦, ¦, ¦ << " " << ¦
to¦, "->", ¦, ¦ << " -> " << ¦
end¦)¦);¦ << "\n";¦
allowed¦source + target in "@"¦"@".contains(source + target)¦string("@").find(source + target) != string::npos¦
pegs¦len(pegs)¦pegs.length()¦pegs.size()¦
spare¦min(set(pegs) - {source, target})¦pegs.replace(source, "").replace(target, "").substring(0, 1)¦pegs.substr(pegs.find_first_not_of(source + target), 1)¦
rest¦pegs.replace(spare, "")¦pegs.replace(spare, "")¦string(pegs).erase(pegs.find(spare), 1)¦
"#;

#[derive(Clone, Copy)]
pub struct Listing<'a> {
    pub program: Program<'a>,
    pub code: Code,
}

impl Listing<'_> {
    fn word(self, word: &str) -> Option<&'static str> {
        WORDS.split('\n').find_map(|row| {
            let mut cells = row.split('¦');
            cells.next().filter(|&name| name == word)?;
            cells.nth(self.code as usize)
        })
    }

    fn spelled(self, template: &str) -> String {
        let mut text = String::new();
        for (index, piece) in template.split('$').enumerate() {
            let word = if index % 2 == 1 { self.word(piece) } else { None };
            for character in word.unwrap_or(piece).chars() {
                match character {
                    '@' => self.write_allowed(&mut text),
                    '¶' => text.push('\n'),
                    _ => text.push(character),
                }
            }
        }
        text
    }

    /// `AB BC CA`.
    fn write_allowed(self, text: &mut String) {
        for (from, to) in WAYS {
            if self.program.recursion.rule.allows(from, to) {
                *text += &format!("{}{} ", letter(from), letter(to));
            }
        }
        text.pop();
    }

    /// Without its indent. It is empty where Python needs no line, which is only at the end.
    pub fn line(self, line: &Line) -> String {
        self.spelled(line.text)
    }

    /// `3, A, C, B`, with `quote` around the pegs.
    pub fn arguments(self, task: Task, quote: &str) -> String {
        let others = if self.program.splits() { task.usable } else { 1 << task.spare() };
        let mut text = task.disks.to_string();
        for pegs in [1 << task.from, 1 << task.to, others] {
            let letters: String = (0..16).filter(|peg| pegs >> peg & 1 == 1).map(letter).collect();
            text += &format!(", {quote}{letters}{quote}");
        }
        if self.program.splits() {
            text += &format!(", {}", task.smaller);
        }
        text
    }

    pub fn call(self, task: Task) -> String {
        format!("hanoi({})", self.arguments(task, ""))
    }

    /// The splits for three pegs, four and so on, each as far as the program can need it.
    fn table(self) -> String {
        let (mut task, mut rows) = (self.program.root, String::new());
        loop {
            let mut row = "0".to_owned();
            for disks in 1..=task.disks {
                row += &format!(", {}", self.program.split(Task { disks, ..task }));
            }
            if task.pegs() == 3 {
                return format!("$table$$[$$[${row}$]${rows}$]$$;$\n\n");
            }
            rows = format!(", $[${row}$]${rows}");
            // A lone disk moves at once, with no call for fewer pegs.
            task.disks = if task.disks > 1 { task.disks - self.program.split(task) } else { 0 };
            task.usable &= !(1 << task.spare());
        }
    }

    /// The whole program, and the given calls with their lines in it.
    pub fn with_calls(self, stack: &[Frame]) -> Debugged {
        let table = if self.program.splits() { self.table() } else { String::new() };
        let mut listing = self.spelled(&format!("$head${table}"));
        let first = listing.split('\n').count();
        for line in self.program.lines() {
            let (indent, line) = (line.indent + u8::from(self.code == Code::Java), self.line(line));
            if !line.is_empty() {
                (0..indent).for_each(|_| listing += "    ");
                listing += &format!("{line}\n");
            }
        }
        let arguments = self.arguments(self.program.root, "\"");
        listing += &self.spelled(&format!("\n$main$hanoi({arguments})$;$\n$tail$"));

        let mut frames = String::new();
        for frame in stack {
            let (line, arguments) = (first + frame.line, self.arguments(frame.task, "\""));
            frames += &format!(r#"{{"line":{line},"arguments":[{arguments}]}},"#);
        }
        frames.pop();
        Debugged { listing, frames: format!("[{frames}]") }
    }
}
