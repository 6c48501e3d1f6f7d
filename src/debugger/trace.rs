//! A run of a student's program, as the debugger sees it.

use super::{Debugged, Debuggee, Focus, Node, Place, State, Stop, Way};
use crate::{
    messages::say,
    model::{Count, count::small},
};
use serde::{Deserialize, Serialize};
use std::fmt;

/// The tree shows so many of the calls that one call makes.
const MOST_BRANCHES: usize = 3;

/// An argument. Whatever is not a whole number is the text that shows it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Value {
    Number(i64),
    Text(String),
}

impl fmt::Display for Value {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(formatter),
            Self::Text(text) => text.fmt(formatter),
        }
    }
}

pub struct Call {
    /// None for the script around the functions.
    pub function: Option<String>,
    pub arguments: Vec<Value>,
    /// The index of its caller's stop, which is a stop of an earlier call, and of its own first.
    pub made_at: Option<usize>,
    pub first: usize,
    /// Its long and its short label in the tree. One that has none is left out there.
    pub labels: Option<[String; 2]>,
}

fn joined(arguments: &[Value]) -> String {
    arguments.iter().map(Value::to_string).collect::<Vec<_>>().join(", ")
}

pub fn call_text(function: &str, arguments: &[Value]) -> String {
    format!("{function}({})", joined(arguments))
}

impl Call {
    pub fn text(&self) -> String {
        match &self.function {
            Some(function) => call_text(function, &self.arguments),
            None => say!("The script"),
        }
    }
}

/// A line that is about to run.
#[derive(Clone, Copy)]
pub struct Line {
    /// None once the program has ended.
    pub call: Option<usize>,
    /// From 1.
    pub number: usize,
    pub variables: usize,
    /// The bytes printed and the moves made so far. Neither ever goes down.
    pub printed: usize,
    pub moves: usize,
}

pub struct Trace {
    source: String,
    calls: Vec<Call>,
    /// Never empty.
    stops: Vec<Line>,
    variables: Vec<String>,
    /// For each call: how many callers it has, and its children in the tree.
    depths: Vec<usize>,
    children: Vec<Vec<usize>>,
}

impl Trace {
    pub fn new(source: String, calls: Vec<Call>, stops: Vec<Line>, variables: Vec<String>) -> Self {
        let (mut depths, mut children) = (Vec::new(), vec![Vec::new(); calls.len()]);
        for (index, call) in calls.iter().enumerate() {
            let caller = call.made_at.and_then(|stop| stops[stop].call);
            depths.push(caller.map_or(0, |caller| depths[caller] + 1));
            if let (Some(caller), Some(_)) = (caller, &call.labels) {
                children[caller].push(index);
            }
        }
        Self { source, calls, stops, variables, depths, children }
    }

    /// The line that an editor marks, and the bytes that have been printed.
    pub fn place(&self, step: &Count, focus: Option<Focus>) -> (Option<usize>, usize) {
        let cursor = self.cursor(step, focus);
        let picked = cursor.stack.get(Focus::picked(focus, cursor.stack.len()));
        (picked.map(|&(_, stop)| self.stops[stop].number), self.stops[cursor.index].printed)
    }

    /// The focus on the last stop.
    pub fn end(&self) -> Focus {
        let last = self.stops.len() - 1;
        let depth = self.stack(last).len().saturating_sub(1);
        Focus { depth, place: Place::After(self.address(last).1) }
    }

    fn first_after(&self, moves: usize) -> usize {
        self.stops.partition_point(|stop| stop.moves < moves)
    }

    fn address(&self, index: usize) -> (Count, usize) {
        let moves = self.stops[index].moves;
        (moves.into(), index - self.first_after(moves))
    }

    fn cursor(&self, step: &Count, focus: Option<Focus>) -> Cursor<'_> {
        let step = small(step) as usize;
        let (first, end) = (self.first_after(step), self.first_after(step + 1));
        let index = match focus.map(|focus| focus.place) {
            // One line makes several moves, and has made only some of them.
            _ if first == end => first.saturating_sub(1),
            Some(Place::After(lines)) => (first + lines).min(end - 1),
            // By moves, the last step is where the run has ended.
            None if end == self.stops.len() && step > 0 => end - 1,
            _ => first,
        };
        Cursor { trace: self, index, step, stack: self.stack(index) }
    }

    /// Each live call with its latest stop, outermost first. The script counts only while it is alone.
    fn stack(&self, index: usize) -> Vec<(usize, usize)> {
        let frame = |stop: usize| Some((self.stops[stop].call?, stop));
        let caller = |&(call, _): &(usize, usize)| frame(self.calls[call].made_at?);
        let mut stack: Vec<_> = std::iter::successors(frame(index), caller).collect();
        if stack.len() > 1 {
            stack.retain(|&(call, _)| self.calls[call].function.is_some());
        }
        stack.reverse();
        stack
    }
}

impl Debuggee for Trace {
    fn stop(&self, step: &Count, focus: Option<Focus>) -> Box<dyn Stop + '_> {
        Box::new(self.cursor(step, focus))
    }
}

struct Cursor<'a> {
    trace: &'a Trace,
    index: usize,
    step: usize,
    stack: Vec<(usize, usize)>,
}

impl Stop for Cursor<'_> {
    fn address(&self) -> (Count, usize) {
        let (step, lines) = self.trace.address(self.index);
        if step == self.step.into() { (step, lines) } else { (self.step.into(), 0) }
    }

    fn go(&mut self, way: Way) -> bool {
        let Trace { stops, depths, .. } = self.trace;
        let height = |index: usize| stops[index].call.map_or(0, |call| depths[call] + 1);
        let (here, mut later) = (height(self.index), self.index + 1..stops.len());
        let last = later.clone().next_back();
        let next = match way {
            Way::Back if stops[self.index].moves < self.step => Some(self.index),
            Way::Back => self.index.checked_sub(1),
            Way::Into => later.next(),
            Way::Over => later.find(|&index| height(index) <= here).or(last),
            Way::Out => later.find(|&index| height(index) < here).or(last),
        };
        let Some(index) = next else { return false };
        (self.index, self.step, self.stack) = (index, stops[index].moves, self.trace.stack(index));
        true
    }

    fn calls(&self) -> usize {
        self.stack.len()
    }

    fn is_at_a_first_line(&self) -> bool {
        self.stack.last().is_some_and(|&(call, stop)| self.trace.calls[call].first == stop)
    }

    fn call(&self, depth: usize) -> String {
        self.trace.calls[self.stack[depth].0].text()
    }

    fn usual_call(&self) -> String {
        let early = self.trace.calls.iter().take(20).map(Call::text);
        early.max_by_key(String::len).unwrap_or_default()
    }

    fn code(&self) -> Vec<(u8, String)> {
        Vec::new()
    }

    fn line(&self, depth: usize) -> (usize, String) {
        let index = self.trace.stops[self.stack[depth].1].number.saturating_sub(1);
        (index, self.trace.source.lines().nth(index).unwrap_or_default().trim().to_owned())
    }

    fn variables(&self, depth: usize) -> String {
        let index = self.trace.stops[self.stack[depth].1].variables;
        self.trace.variables.get(index).cloned().unwrap_or_default()
    }

    fn variable_rows(&self) -> usize {
        1
    }

    fn branches(&self) -> u32 {
        self.trace
            .children
            .iter()
            .take(100)
            .map(Vec::len)
            .max()
            .unwrap_or(0)
            .clamp(2, MOST_BRANCHES) as u32
    }

    fn tree(&self, picked: usize, levels: u32) -> Option<Node> {
        let calls = &self.trace.calls;
        let is_drawn = |&depth: &usize| calls[self.stack[depth].0].labels.is_some();
        let live = (0..self.stack.len().min(picked + 1)).rev().skip_while(|it| !is_drawn(it));
        if let Some(top) = live.take_while(is_drawn).take(levels as usize).last() {
            return self.node(self.stack[top].0, top, levels);
        }
        let first = calls.iter().position(|call| call.labels.is_some())?;
        self.node(first, self.trace.stack(calls[first].first).len().saturating_sub(1), levels)
    }

    fn debugged(&self) -> Debugged {
        let frame = |&(call, stop): &(usize, usize)| {
            let (line, arguments) =
                (self.trace.stops[stop].number, &self.trace.calls[call].arguments);
            serde_json::json!({ "line": line, "arguments": arguments })
        };
        let frames = serde_json::Value::from_iter(self.stack.iter().map(frame)).to_string();
        Debugged { listing: self.trace.source.clone(), frames }
    }
}

impl Cursor<'_> {
    fn node(&self, index: usize, depth: usize, levels: u32) -> Option<Node> {
        let Trace { calls, children, .. } = self.trace;
        let [label, short_label] = calls[index].labels.clone()?;
        let state = if self.stack.get(depth).is_some_and(|&(call, _)| call == index) {
            State::Live
        } else if calls[index].first <= self.index {
            State::Returned
        } else {
            State::Future
        };
        // Of many calls, those around the latest that has begun.
        let all = if levels > 1 { &children[index][..] } else { &[] };
        let begun = all.partition_point(|&child| calls[child].first <= self.index);
        let end = (begun + 1).max(MOST_BRANCHES).min(all.len());
        let shown = all[end.saturating_sub(MOST_BRANCHES)..end].iter();
        let children = shown.filter_map(|&child| self.node(child, depth + 1, levels - 1)).collect();
        let (step, lines) = self.trace.address(calls[index].first);
        Some(Node {
            label,
            short_label,
            depth,
            state,
            start: (step, Place::After(lines)),
            children,
        })
    }
}
