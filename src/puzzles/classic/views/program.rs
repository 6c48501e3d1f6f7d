//! The program that the debugger runs: one function for each kind of variant, in no language yet.

use super::super::{
    Rule,
    recursion::{Part, Recursion, Task},
};

/// Which calls stop at a line.
#[derive(Clone, Copy)]
enum Runs {
    Never,
    Always,
    WithoutDisks,
    WithDisks,
    /// The two branches of the function's second `if`.
    Then,
    Else,
}
use Runs::*;

pub struct Line {
    runs: Runs,
    /// Which of a task's parts it does, if it calls or prints.
    part: Option<u8>,
    pub indent: u8,
    /// What stands between two `$` is a word that each language has its own way to write.
    pub text: &'static str,
}

const fn line(runs: Runs, indent: u8, text: &'static str) -> Line {
    Line { runs, part: None, indent, text }
}

const fn work(runs: Runs, part: u8, indent: u8, text: &'static str) -> Line {
    Line { runs, part: Some(part), indent, text }
}

/// Where every call stops first.
pub const FIRST_LINE: usize = 1;

const SIGNATURE: Line =
    line(Never, 0, "$def$hanoi($int$n, $str$source, $str$target, $str$spare)$:$");
const BASE_CASE: Line = line(Always, 1, "if $($n == 0$)$$colon$");
const RETURN: Line = line(WithoutDisks, 2, "return$;$");
const ASIDE: &str = "hanoi(n - 1, source, spare, target)$;$";
const MOVE: &str = "$print$n$from$source$to$target$end$";
const BACK_ON: &str = "hanoi(n - 1, spare, target, source)$;$";
const ACROSS: &str = "hanoi(n - 1, source, target, spare)$;$";

const PLAIN: &[Line] = &[
    SIGNATURE,
    BASE_CASE,
    RETURN,
    work(WithDisks, 0, 1, ASIDE),
    work(WithDisks, 1, 1, MOVE),
    work(WithDisks, 2, 1, BACK_ON),
    line(Never, 0, "$}$"),
];

const RULED: &[Line] = &[
    SIGNATURE,
    BASE_CASE,
    RETURN,
    line(WithDisks, 1, "if $($$allowed$$)$$:$"),
    work(Then, 0, 2, ASIDE),
    work(Then, 1, 2, MOVE),
    work(Then, 2, 2, BACK_ON),
    line(Never, 1, "$else$"),
    work(Else, 0, 2, ACROSS),
    work(Else, 1, 2, "$print$n$from$source$to$spare$end$"),
    work(Else, 2, 2, "hanoi(n - 1, target, source, spare)$;$"),
    work(Else, 3, 2, "$print$n$from$spare$to$target$end$"),
    work(Else, 4, 2, ACROSS),
    line(Never, 1, "$}$"),
    line(Never, 0, "$}$"),
];

/// The lines of [`SPLIT`] that set `k` and `spare`.
pub const SETS_K: usize = 3;
pub const SETS_SPARE: usize = 4;

const SPLIT: &[Line] = &[
    line(Never, 0, "$def$hanoi($int$n, $str$source, $str$target, $str$pegs, $int$smaller)$:$"),
    BASE_CASE,
    RETURN,
    line(WithDisks, 1, "$int$k = SPLIT[$pegs$ - 3][n]$;$"),
    line(WithDisks, 1, "$str$spare = $spare$$;$"),
    work(WithDisks, 0, 1, "hanoi(k, source, spare, pegs, smaller)$;$"),
    line(WithDisks, 1, "if $($n == 1 $or$ $pegs$ == 3$)$$colon$"),
    work(Then, 1, 2, "$print$smaller + n$from$source$to$target$end$"),
    line(Never, 1, "else$colon$"),
    work(Else, 1, 2, "hanoi(n - k, source, target, $rest$, smaller + k)$;$"),
    work(WithDisks, 2, 1, "hanoi(k, spare, target, pegs, smaller)$;$"),
    line(Never, 0, "$}$"),
];

/// A live call, and the line of the function that it is at.
#[derive(Clone, Copy)]
pub struct Frame {
    pub task: Task,
    pub line: usize,
}

#[derive(Clone, Copy)]
pub struct Program<'a> {
    pub recursion: &'a Recursion,
    /// The outermost call.
    pub root: Task,
}

impl Program<'_> {
    /// Whether it is the function for more than three pegs.
    pub fn splits(self) -> bool {
        self.recursion.pegs > 3
    }

    pub fn lines(self) -> &'static [Line] {
        match self.recursion.rule {
            Rule::Any if self.splits() => SPLIT,
            Rule::Any => PLAIN,
            _ => RULED,
        }
    }

    pub fn stops_at(self, task: Task, line: usize) -> bool {
        let takes_then = if self.splits() {
            task.disks == 1 || task.pegs() == 3
        } else {
            self.recursion.rule.allows(task.from, task.to)
        };
        match self.lines()[line].runs {
            Never => false,
            Always => true,
            WithoutDisks => task.disks == 0,
            _ if task.disks == 0 => false,
            WithDisks => true,
            Then => takes_then,
            Else => !takes_then,
        }
    }

    /// The call or the move on a frame's line.
    pub fn work(self, Frame { task, line }: Frame) -> Option<Part> {
        self.recursion.part(task, self.lines()[line].part?.into())
    }

    /// A call at the line that does one of its parts.
    pub fn doing(self, task: Task, part: usize) -> Frame {
        let lines = self.lines();
        let does =
            |&line: &usize| lines[line].part == Some(part as u8) && self.stops_at(task, line);
        Frame { task, line: (0..lines.len()).find(does).unwrap_or(FIRST_LINE) }
    }

    /// How many of its parts a call has done.
    pub fn parts_done(self, Frame { task, line }: Frame) -> usize {
        let did = |&line: &usize| self.lines()[line].part.is_some() && self.stops_at(task, line);
        (0..line).filter(did).count()
    }

    /// How many disks a task sets aside first.
    pub fn split(self, task: Task) -> u32 {
        match self.recursion.part(task, 0) {
            Some(Part::Call(aside)) => aside.disks,
            _ => 0,
        }
    }
}
