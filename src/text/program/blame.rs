//! Finds the call at fault in a run that has failed.
//!
//! Each call of a recursion is to take disks 1 to n from one peg to another, and to leave the rest.
//! The first that begins without its disks, breaks a rule, or returns with the wrong position is to
//! blame. None is blamed unless it is known which of its arguments are n and those two pegs.

use super::{
    job::{Function, Run, Survey},
    played::{Ending, Played},
};
use crate::{
    debugger::trace::Value,
    messages::{say, then},
    model::{Disk, Move, Peg},
};

pub struct Blame {
    /// The index of the call.
    pub call: usize,
    pub sentence: String,
    /// It shows the line at fault.
    pub ending: Ending,
}

/// Which of a function's parameters are the number of disks, the source and the target.
#[derive(Clone, Copy)]
pub struct Shape<'a> {
    function: &'a Function,
    size: usize,
    ends: [usize; 2],
}

#[derive(Clone, Copy)]
struct Duty {
    disks: i64,
    from: Peg,
    to: Peg,
}

fn number(run: &Run, call: usize, function: &Function, index: usize) -> Option<i64> {
    let call = &run.calls[call];
    match call.arguments.get(index)? {
        Value::Number(number) if call.function.as_ref() == Some(&function.name) => Some(*number),
        _ => None,
    }
}

impl<'a> Shape<'a> {
    /// `first` is the run for one disk. If that is solved, its move shows what the arguments mean.
    pub fn of(survey: &'a Survey, entry: Option<&'a Function>, first: &Played) -> Option<Self> {
        let tower = first.puzzle.exercise().tower?;
        let recursive = survey.functions.iter().filter(|function| function.is_recursive);
        recursive.chain(entry).find_map(|function| {
            let size = function.size()?;
            let is_of_it = |call: &usize| number(first.run, *call, function, size).is_some();
            let root = (0..first.run.calls.len()).find(is_of_it)?;
            let arguments = first.run.calls[root].arguments.iter().enumerate();
            let pegs: Vec<_> = arguments
                .filter(|&(index, _)| {
                    index != size && function.parameters.get(index).is_some_and(|it| it != "self")
                })
                .map(|(index, value)| (index, first.peg(&value.to_string())))
                .collect();
            let holder = |peg| {
                let mut found = pegs.iter().filter(|(_, it)| *it == Some(peg));
                found.next().filter(|_| found.next().is_none()).map(|&(index, _)| index)
            };
            let is_solved = first.puzzle.is_goal(&first.position(usize::MAX));
            let shown = first.moves.last().filter(|_| pegs.iter().all(|(_, peg)| peg.is_some()));
            let shown = shown.and_then(|last| Some([holder(tower)?, holder(last.to)?]));
            let ends = match (function.ends(), shown.filter(|_| is_solved)) {
                (Some(named), Some(shown)) if named != shown => None,
                (named, shown) => named.or(shown),
            }?;
            let shape = Self { function, size, ends };
            shape
                .duty(first, root)
                .filter(|duty| (duty.disks, duty.from) == (1, tower))
                .map(|_| shape)
        })
    }

    fn duty(&self, played: &Played, call: usize) -> Option<Duty> {
        let disks = number(played.run, call, self.function, self.size)?;
        let peg =
            |index: usize| played.peg(&played.run.calls[call].arguments.get(index)?.to_string());
        Some(Duty { disks, from: peg(self.ends[0])?, to: peg(self.ends[1])? })
    }

    /// As the model program's tree has them, which leaves out the calls for no disks.
    pub fn labels(&self, played: &Played, call: usize) -> Option<[String; 2]> {
        let Duty { disks, from, to } = self.duty(played, call).filter(|duty| duty.disks > 0)?;
        let pegs = played.puzzle.pegs();
        let way = format!("{}→{}", pegs.name(from), pegs.name(to));
        Some([format!("{disks}: {way}"), way])
    }

    /// Whether a call's own move goes another way than its duty. Then the fault may as well be in
    /// the base case, from which the shape was learnt.
    fn is_belied(&self, played: &Played, call: usize, duty: Duty) -> bool {
        let run = played.run;
        let maker = |index: usize| {
            let innermost = run.stops[played.stop_of_move(index)?].call;
            let mut callers = std::iter::successors(Some(innermost), |&it| run.caller(it));
            callers.find(|&it| run.calls[it].function.as_ref() == Some(&self.function.name))
        };
        let legal = played.moves.iter().map(|it| (it.from, it.to));
        let mut ways = legal.chain(played.illegal.as_ref().and_then(|it| it.pegs)).enumerate();
        ways.any(|(index, way)| way != (Some(duty.from), duty.to) && maker(index) == Some(call))
    }

    pub fn blame(&self, played: &Played) -> Option<Blame> {
        let run = played.run;
        let is_own = |&call: &usize| run.calls[call].function.as_ref() == Some(&self.function.name);
        let own: Vec<usize> = (0..run.calls.len()).filter(is_own).collect();
        let duties: Vec<Duty> =
            own.iter().map(|&call| self.duty(played, call)).collect::<Option<_>>()?;
        // A function that only gathers its moves, or makes just some of them, has another duty.
        let root = &run.calls[*own.first()?];
        let [_, printed, moves] = root.end?;
        let has_all_moves = root.first < run.stops.len()
            && played.made_before(root.first) == 0
            && played.made(printed, moves)
                >= played.moves.len() + usize::from(played.illegal.is_some());
        if run.is_cut
            || root.is_generator
            || !has_all_moves
            || duties[0].disks != i64::from(played.puzzle.disks())
            || self.function.ends().is_none() && self.is_belied(played, own[0], duties[0])
        {
            return None;
        }
        let mut live: Vec<Audit> = Vec::new();
        let returned_by = |stop: usize, live: &mut Vec<Audit>| {
            let has_returned = |it: &mut Audit| it.end().is_some_and(|[end, _]| end <= stop);
            while let Some(audit) = live.pop_if(has_returned) {
                if let Some(blame) = audit.illegal_move(audit.end()?[1]).or_else(|| audit.result())
                {
                    return Some(blame);
                }
            }
            None
        };
        for (call, duty) in own.into_iter().zip(duties) {
            let (audit, first) = (Audit { played, call, duty }, run.calls[call].first);
            let blame = returned_by(first, &mut live).or_else(|| {
                let caller = live.last().filter(|_| first < run.stops.len())?;
                caller.illegal_move(played.made_before(first)).or_else(|| caller.request(&audit))
            });
            if blame.is_some() {
                return blame;
            }
            live.push(audit);
        }
        returned_by(usize::MAX, &mut live)
    }
}

/// One call, held against its duty.
struct Audit<'a> {
    played: &'a Played<'a>,
    call: usize,
    duty: Duty,
}

impl Audit<'_> {
    /// The stops and the moves by its return.
    fn end(&self) -> Option<[usize; 2]> {
        let [stops, printed, moves] = self.played.run.calls[self.call].end?;
        Some([stops, self.played.made(printed, moves)])
    }

    /// The stop of its own that was running when another one was.
    fn own_stop(&self, stop: usize) -> Option<usize> {
        let run = self.played.run;
        let mut callers =
            std::iter::successors(Some(stop), |&it| run.calls[run.stops[it].call].made_at);
        callers.find(|&it| run.stops[it].call == self.call)
    }

    fn line(&self, stop: usize) -> String {
        self.played.run.stops[stop].line.to_string()
    }

    /// The latest of its moves before `end` that suits, with its own stop at that time.
    fn latest(&self, end: usize, suits: impl Fn(&Move) -> bool) -> Option<(Move, usize)> {
        let index = self.played.moves.get(..end)?.iter().rposition(suits)?;
        Some((self.played.moves[index], self.own_stop(self.played.stop_of_move(index)?)?))
    }

    fn blame(&self, deed: String, ending: Ending) -> Option<Blame> {
        let (call, pegs) = (self.played.run.call_text(self.call), self.played.puzzle.pegs());
        let (disks, from, to) =
            (self.duty.disks, pegs.name(self.duty.from), pegs.name(self.duty.to));
        let duty = match disks {
            ..=0 => say!("{call} had no disk to move.", call),
            1 => say!("{call} had to take disk 1 from {from} to {to}.", call, from, to),
            _ => say!(
                "{call} had to take disks 1 to {last} from {from} to {to}.",
                call,
                last = disks.to_string(),
                from,
                to
            ),
        };
        Some(Blame { call: self.call, sentence: then(&duty, &deed), ending })
    }

    /// Whether it has broken a rule, by the time that so many moves were made.
    fn illegal_move(&self, made: usize) -> Option<Blame> {
        let legal = self.played.moves.len();
        let illegal = self.played.illegal.as_ref().filter(|_| made > legal)?;
        let stop = self.own_stop(self.played.stop_of_move(legal)?)?;
        let (Duty { disks, from, to }, position) = (self.duty, self.played.position(legal));
        let (line, pegs) = (self.line(stop), self.played.puzzle.pegs());
        let is_its_own_move = illegal.pegs == Some((Some(from), to));
        let smaller_on =
            |peg| position.top(peg).filter(|&top| is_its_own_move && i64::from(top) < disks);
        let in_the_way = smaller_on(to).and_then(|top| self.latest(legal, |it| it.disk == top));
        let deed = match (smaller_on(from), in_the_way) {
            (Some(disk), _) => self.too_early(disk, stop),
            (_, Some((Move { disk, .. }, earlier))) => say!(
                "Line {earlier} took disk {disk} to {peg}, where disk {larger} has to go on line {line}.",
                earlier = self.line(earlier),
                disk,
                peg = pegs.name(to),
                larger = disks.to_string(),
                line,
            ),
            _ => say!("Line {line} makes an illegal move. {reason}", line, reason = illegal.reason),
        };
        self.blame(deed, self.played.ending_after(stop, legal))
    }

    fn too_early(&self, disk: Disk, stop: usize) -> String {
        say!(
            "Disk {disk} was still on top when line {line} was to move disk {larger}.",
            disk,
            line = self.line(stop),
            larger = self.duty.disks.to_string(),
        )
    }

    /// Whether it has made a call for disks that are not there.
    fn request(&self, inner: &Audit) -> Option<Blame> {
        let (played, run) = (self.played, self.played.run);
        let made = played.made_before(run.calls[inner.call].first);
        let pegs_by_disk = played.position(made).pegs_by_disk();
        let asked = (1..).zip(&pegs_by_disk).take(inner.duty.disks.max(0) as usize);
        let (disk, &found): (Disk, _) =
            asked.into_iter().find(|(_, peg)| **peg != inner.duty.from)?;
        let (stop, pegs) = (self.own_stop(run.calls[inner.call].made_at?)?, played.puzzle.pegs());
        if let Some(blame) = self.early_move(made) {
            return Some(blame);
        }
        let deed = say!(
            "Line {line} calls {call}, which asks for disk {disk} on {peg}. But disk {disk} is on {found}.",
            line = self.line(stop),
            call = run.call_text(inner.call),
            disk,
            peg = pegs.name(inner.duty.from),
            found = pegs.name(found),
        );
        self.blame(deed, Ending { stops: run.calls[inner.call].first, shown: stop, moves: made })
    }

    /// Whether its one move so far was made by itself, and took a smaller disk the way of its largest.
    fn early_move(&self, made: usize) -> Option<Blame> {
        let (played, Duty { disks, from, to }) = (self.played, self.duty);
        let index = played.made_before(played.run.calls[self.call].first);
        let first = played.moves.get(index).filter(|_| made == index + 1)?;
        let stop = self.own_stop(played.stop_of_move(index)?)?;
        let function = &played.run.calls[self.call].function;
        let is_delegated =
            played.run.calls.iter().any(|it| it.made_at == Some(stop) && it.function == *function);
        let is_early = (first.from, first.to) == (Some(from), to) && i64::from(first.disk) < disks;
        (is_early && !is_delegated).then_some(())?;
        self.blame(self.too_early(first.disk, stop), played.ending_at(stop))
    }

    /// Whether it has returned with the wrong position.
    fn result(&self) -> Option<Blame> {
        let (played, [stops, made]) = (self.played, self.end()?);
        let first = played.run.calls[self.call].first;
        let last = self.own_stop(stops.checked_sub(1).filter(|&last| last >= first)?)?;
        let [before, after] =
            [played.made_before(first), made].map(|it| played.position(it).pegs_by_disk());
        let is_its_own = |disk: Disk| i64::from(disk) <= self.duty.disks;
        let due =
            |disk: Disk| if is_its_own(disk) { self.duty.to } else { before[disk as usize - 1] };
        let (disk, &found) = (1..).zip(&after).find(|&(disk, &peg)| peg != due(disk))?;
        let peg = played.puzzle.pegs().name(found);
        let (deed, shown) = match self.latest(made, |it| it.disk == disk) {
            Some((_, stop)) if !is_its_own(disk) => (
                say!(
                    "Line {line} took disk {disk} to {peg}, though it had to stay.",
                    line = self.line(stop),
                    disk,
                    peg
                ),
                stop,
            ),
            Some((_, stop)) if self.duty.disks == 1 => {
                (say!("Line {line} took it to {peg}.", line = self.line(stop), peg), stop)
            }
            _ => (
                say!(
                    "It returns after line {line}, with disk {disk} still on {peg}.",
                    line = self.line(last),
                    disk,
                    peg
                ),
                last,
            ),
        };
        self.blame(deed, Ending { stops, shown, moves: made })
    }
}

/// Why a recursion does not stop, where a parameter counts its disks.
pub fn endless_recursion(survey: &Survey, played: &Played) -> Option<Blame> {
    let run = played.run;
    let mut stack: Vec<usize> =
        std::iter::successors(Some(run.stops.last()?.call), |&call| run.caller(call)).collect();
    stack.reverse();
    let name = run.calls[stack[stack.len() / 2]].function.as_ref()?;
    let function = survey.functions.iter().find(|function| function.name == *name)?;
    let size = function.size()?;
    let sized = |&call: &usize| Some((call, number(run, call, function, size)?));
    let stack: Vec<(usize, i64)> = stack.iter().filter_map(sized).collect();
    let deepest = stack.last()?.1;
    let is_at_fault = |pair: &&[(usize, i64)]| match deepest {
        ..0 => pair[1].1 < 0,
        _ => (pair[0].1..=deepest).contains(&pair[1].1),
    };
    let &[(call, _), (inner, _)] = stack.windows(2).find(is_at_fault)? else { return None };
    let stop = run.calls[inner].made_at.filter(|&stop| run.stops[stop].call == call)?;
    let (line, name) = (run.stops[stop].line.to_string(), &function.parameters[size]);
    let (outer, inner) = (run.call_text(call), run.call_text(inner));
    let sentence = if deepest < 0 {
        say!(
            "On line {line}, {outer} calls {inner}. So {name} goes below 0, and no base case stops the recursion.",
            line,
            outer,
            inner,
            name,
        )
    } else {
        say!(
            "On line {line}, {outer} calls {inner}, which is no smaller. So the recursion never reaches its base case.",
            line,
            outer,
            inner,
        )
    };
    Some(Blame { call, sentence, ending: played.ending_at(stop) })
}
