//! Says what a task is waiting for, so that a long step never looks like a hang.

use std::{
    sync::Mutex,
    thread,
    time::{Duration, Instant},
};

const INTERVAL: Duration = Duration::from_secs(4);

static RUNNING: Mutex<Vec<String>> = Mutex::new(Vec::new());

/// Names the steps that are running, every few seconds from now on.
pub fn start() {
    let began = Instant::now();
    thread::spawn(move || {
        loop {
            thread::sleep(INTERVAL);
            let titles = RUNNING.lock().unwrap().join(", ");
            if !titles.is_empty() {
                eprintln!("  {} s: {titles}", began.elapsed().as_secs());
            }
        }
    });
}

/// For work that prints nothing while all goes well.
pub fn step<T>(title: &str, work: impl FnOnce() -> T) -> T {
    eprintln!("{title}");
    RUNNING.lock().unwrap().push(title.to_owned());
    let result = work();
    RUNNING.lock().unwrap().retain(|other| other != title);
    result
}
