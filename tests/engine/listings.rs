//! The recursion view's programs, run by their own languages.

use super::support::{frames, open, puzzle};
use crate::{
    model::Count,
    player::{Command, Player},
    text::{Verdict, check},
};
use serde_json::{Value, json};
use std::{
    env, fs,
    io::Write,
    process::{self, Stdio},
};

const VARIANTS: [&str; 12] = [
    "disks=4",
    "disks=4&rule=cyclic",
    "disks=3&rule=adjacent&from=B&to=A",
    "disks=8&pegs=4",
    "disks=1&pegs=5",
    "disks=12&pegs=6&from=E&to=B",
    "disks=1",
    "disks=3&from=C&to=B",
    "disks=3&rule=adjacent",
    "disks=3&rule=cyclic&to=B",
    "disks=2&pegs=4",
    "disks=18&pegs=16",
];

fn debugger(variant: &str, code: &str) -> Player {
    open(&format!("puzzle=classic&{variant}&view=recursion&code={code}"))
}

fn stop(player: &Player) -> Value {
    let step = player.playback().step().to_string();
    json!({ "step": step, "frames": frames(player) })
}

fn output_of(command: &mut process::Command, input: &str) -> String {
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success(), "{command:?}");
    String::from_utf8(output.stdout).unwrap()
}

fn assert_prints_the_solution(variant: &str, output: &str) {
    let puzzle = puzzle(&format!("puzzle=classic&{variant}"));
    let (solution, pegs) = (puzzle.solution().unwrap(), puzzle.pegs());
    let moves = solution.moves_after(&Count::ZERO).map(|one| {
        format!("disk {} {} -> {}", one.disk, pegs.name(one.from.unwrap()), pegs.name(one.to))
    });
    assert_eq!(output.lines().collect::<Vec<_>>(), moves.collect::<Vec<_>>(), "{variant}");
    assert_eq!(check(&*puzzle, output).unwrap().verdict, Verdict::Optimal, "{variant}");
}

#[test]
fn every_button_stops_where_cpython_does() {
    for variant in VARIANTS {
        let mut player = debugger(variant, "python");
        let mut python = process::Command::new(env::var("PYTHON").unwrap_or("python3".into()));
        python.args(["-X", "utf8", "tests/engine/trace.py"]);
        let traced = output_of(&mut python, &player.debugged().unwrap().listing);
        let traced: Value = serde_json::from_str(&traced).unwrap();
        assert_prints_the_solution(variant, traced["output"].as_str().unwrap());

        let stops = traced["stops"].as_array().unwrap();
        let depth = |stop: &Value| stop["frames"].as_array().unwrap().len();
        for (index, here) in stops.iter().enumerate() {
            assert_eq!(stop(&player), *here, "{variant}, stop {index}");
            let next_under = |limit| stops[index + 1..].iter().find(|stop| depth(stop) < limit);
            for (command, expected) in [
                (Command::Pause, None),
                (Command::StepBack, stops[..index].last()),
                (Command::StepOver, next_under(depth(here) + 1)),
                (Command::StepOut, next_under(depth(here))),
            ] {
                let mut linked = open(&player.link().to_string());
                linked.command(command);
                assert_eq!(
                    stop(&linked),
                    *expected.unwrap_or(here),
                    "{variant} {index} {command:?}"
                );
            }
            player.command(Command::StepInto);
        }
    }
}

#[test]
fn java_and_cpp_stop_at_the_lines_that_say_the_same() {
    let gist = |player: &Player| {
        let (listing, number) =
            (player.debugged()?.listing, frames(player).pop()?["line"].as_u64()?);
        let line = listing.lines().nth(number as usize - 1).unwrap();
        let marks = ["n == 0", "return", "n == 1", "SPLIT", "spare =", "\"disk", "if ", "hanoi("];
        let call = line.trim().strip_prefix("hanoi(").map(|call| call[..16].to_owned());
        Some((marks.iter().position(|mark| line.contains(mark)).unwrap(), call))
    };
    for variant in &VARIANTS[..4] {
        let mut players = ["python", "java", "cpp"].map(|code| debugger(variant, code));
        while let Some(python) = gist(&players[0]) {
            for player in &mut players {
                assert_eq!(gist(player).as_ref(), Some(&python), "{variant}");
                player.command(Command::StepInto);
            }
        }
    }
}

#[test]
#[ignore = "needs java and g++, so `cargo xtask smoke` runs it"]
fn compiled_listings_print_the_solution() {
    let folder = env::temp_dir().join(format!("hanoi-listings-{}", process::id()));
    fs::create_dir_all(&folder).unwrap();
    let (java, cpp, program) =
        (folder.join("Hanoi.java"), folder.join("hanoi.cpp"), folder.join("hanoi"));
    for variant in &VARIANTS[..6] {
        fs::write(&java, debugger(variant, "java").debugged().unwrap().listing).unwrap();
        fs::write(&cpp, debugger(variant, "cpp").debugged().unwrap().listing).unwrap();
        let mut compiler = process::Command::new("g++");
        output_of(compiler.args(["-Wall", "-Werror", "-o"]).arg(&program).arg(&cpp), "");
        for run in [process::Command::new("java").arg(&java), &mut process::Command::new(&program)]
        {
            assert_prints_the_solution(variant, &output_of(run, ""));
        }
    }
    fs::remove_dir_all(folder).unwrap();
}
