//! Says what a task is waiting for, so that a long step never looks like a hang.

use std::{
    sync::Mutex,
    thread,
    time::{Duration, Instant},
};

const INTERVAL: Duration = Duration::from_secs(4);

/// Each step's title and beginning.
static RUNNING: Mutex<Vec<(String, Instant)>> = Mutex::new(Vec::new());

/// Names the steps that are running, every few seconds from now on.
pub fn start() {
    let line =
        |(title, began): &(String, Instant)| format!("{title}: {} s", began.elapsed().as_secs());
    thread::spawn(move || {
        loop {
            thread::sleep(INTERVAL);
            let steps: Vec<_> = RUNNING.lock().unwrap().iter().map(line).collect();
            if !steps.is_empty() {
                eprintln!("  {}", steps.join(", "));
            }
        }
    });
}

/// For work that prints nothing while all goes well.
pub fn step<T>(title: &str, work: impl FnOnce() -> T) -> T {
    RUNNING.lock().unwrap().push((title.to_owned(), Instant::now()));
    eprintln!("{title}");
    let result = work();
    RUNNING.lock().unwrap().retain(|(other, _)| other != title);
    result
}

/// For work that asks a question, which other steps' news would bury.
pub fn undisturbed<T>(work: impl FnOnce() -> T) -> T {
    let _others_wait = RUNNING.lock().unwrap();
    work()
}
