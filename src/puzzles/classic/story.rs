//! The classic puzzle in words.

use super::{
    Classic, letter,
    plan::Cursor,
    recursion::{Part, Task},
    rule::Rule,
    tower,
};
use crate::{
    Count, Move, Puzzle, Rules, Solution, Story,
    count::{brief, counted, grouped, small},
    words::{Caption, Chapter, ProofStep, Summary},
};

/// `1` as `¹`, for exponents.
pub fn raised(number: impl ToString) -> String {
    const DIGITS: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
    number.to_string().bytes().map(|digit| DIGITS[usize::from(digit - b'0')]).collect()
}

/// How long so many seconds are, to the nearest whole unit.
fn duration(seconds: &Count) -> String {
    const YEAR: u32 = 31_557_600;
    let units = [(YEAR, "year"), (86_400, "day"), (3600, "hour"), (60, "minute")];
    let Some((length, unit)) =
        units.into_iter().find(|(length, _)| small(seconds) >= 2 * u64::from(*length))
    else {
        return counted(seconds.clone(), "second");
    };
    let amount = (seconds + length / 2) / length;
    let rounded = |size: u64| (small(&amount) + size / 2) / size;
    match amount.to_string().len() {
        ..=6 => format!("about {}", counted(amount, unit)),
        7..=9 => format!("about {} million years", rounded(1_000_000)),
        10..=12 => format!("about {} billion years", rounded(1_000_000_000)),
        digits => format!("over 10{} years", raised(digits - 1)),
    }
}

/// `disk 3`, `disks 1–3`.
pub fn disks_of(task: Task) -> String {
    let (first, last) = task.span().into_inner();
    if first == last {
        format!("disk {}", grouped(last))
    } else {
        format!("disks {}–{}", grouped(first), grouped(last))
    }
}

impl Classic {
    /// The count as a formula, where it has one.
    pub(super) fn formula(&self) -> String {
        let Some(root) = self.plan.root() else {
            return "The shortest path between the two positions".to_owned();
        };
        let (power, straight) = (raised(root.disks), self.rule.allows(root.from, root.to));
        match self.rule {
            Rule::Any if self.pegs == 3 => format!("2{power} − 1"),
            Rule::Adjacent if straight => format!("(3{power} − 1) / 2"),
            Rule::Adjacent => format!("3{power} − 1"),
            _ => {
                let recursion = &self.plan.recursion;
                let terms: Vec<_> =
                    recursion.parts(root).map(|part| brief(recursion.length(part))).collect();
                let sum = terms.join(" + ");
                let name = if self.pegs > 3 { "Frame–Stewart" } else { "By recursion" };
                if sum.len() < 40 { format!("{name}: {sum}") } else { name.to_owned() }
            }
        }
    }

    fn purpose(&self, cursor: &Cursor, made: Move) -> String {
        let recursion = &self.plan.recursion;
        if let Some(frame) = cursor.stack.last().filter(|frame| u32::from(frame.task.to) != made.to)
        {
            return format!("since it cannot go straight to {}", letter(frame.task.to));
        }
        // The nearest caller that goes on to move something larger is the reason for this move.
        let callers = cursor.stack.iter().rev().filter_map(|f| recursion.part(f.task, f.line + 1));
        let later = self.plan.outline[cursor.chapter + 1..].iter().copied();
        match callers.chain(later).find(|part| *part.effect().0.start() > made.disk) {
            Some(Part::Move(next)) => format!("to clear the way for disk {}", grouped(next.disk)),
            Some(Part::Call(task)) => format!("to clear the way for {}", disks_of(task)),
            None if made.to == self.goal[made.disk as usize - 1].into() => "where it stays".into(),
            None => "a detour that saves moves in the end".into(),
        }
    }

    fn task(&self) -> String {
        let disks = counted(self.disks, "disk");
        match (tower(&self.plan.start), tower(&self.goal)) {
            _ if self.disks == 0 => "With no disks there is nothing to move.".to_owned(),
            _ if self.plan.outline.is_empty() => "Every disk is already in its place.".to_owned(),
            (Some(from), Some(to)) => format!(
                "Take {disks} from {} to {}, never a larger on a smaller.",
                letter(from),
                letter(to)
            ),
            (None, Some(to)) => format!("Gather {disks} on {}.", letter(to)),
            (_, None) => format!("Take {disks} to the places named under the pegs."),
        }
    }
}

impl Story for Classic {
    fn summary(&self) -> Summary {
        let count = self.plan.count();
        let headline = brief(&count);
        let digits = if headline.contains('…') {
            format!(", which has {}", counted(count.to_string().len(), "digit"))
        } else {
            String::new()
        };
        let arithmetic = if self.plan.outline.is_empty() {
            self.task()
        } else {
            format!("{}{digits}. At one move a second: {}.", self.formula(), duration(&count))
        };
        let label =
            if self.is_proved() { "Minimum number of moves" } else { "Best known number of moves" };
        Summary { label, headline, arithmetic, offers: Vec::new() }
    }

    fn caption(&self, step: &Count) -> Caption {
        let Some((cursor, made)) = self.plan.calls_at(step) else {
            return Caption::new("Start.", self.task());
        };
        let rest = format!("moves {}, {}.", self.pegs().journey(made), self.purpose(&cursor, made));
        Caption::new(format!("Disk {}", grouped(made.disk)), rest)
    }

    fn chapters(&self) -> Vec<Chapter> {
        let recursion = &self.plan.recursion;
        let root = self.plan.root();
        let parts = root.map_or(self.plan.outline.clone(), |root| recursion.parts(root).collect());
        let largest = parts.iter().map(|part| *part.effect().0.end()).max();
        let mut chapters: Vec<Chapter> = Vec::new();
        let mut start = Count::ZERO;
        let mut fresh = Some("Clear the way");
        for part in parts {
            let title = match part {
                Part::Move(one) if Some(one.disk) == largest => {
                    fresh = Some("The smaller disks");
                    Some(format!("Disk {}", grouped(one.disk)))
                }
                Part::Call(task) if root.is_some() && task.disks > 0 => Some(format!(
                    "{} to {}",
                    crate::words::capitalised(&disks_of(task)),
                    letter(task.to)
                )),
                _ => fresh.take().map(str::to_owned),
            };
            chapters.extend(title.map(|title| Chapter { title, start: start.clone() }));
            start += recursion.length(part);
        }
        chapters
    }

    fn proof(&self) -> Vec<ProofStep> {
        super::proof::steps(self)
    }

    /// Any faster, and the small disks only flicker.
    fn briskest_pace(&self) -> u32 {
        10
    }
}
