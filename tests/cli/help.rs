use crate::support::hanoi;

#[test]
fn each_command_says_what_it_does_and_shows_how() {
    for (command, opening) in [
        ("count", "Print the minimum number"),
        ("moves", "Print the moves"),
        ("show", "Print one step's position"),
        ("quiz", "Print a quiz's questions"),
        ("judge", "Turn contest input"),
        ("test", "Run a contest program"),
        ("check", "Mark move lists"),
    ] {
        let help = hanoi(&format!("{command} --help"), "").answer();
        assert!(help.starts_with(opening), "{help}");
        let (_, examples) = help.split_once("\n\nExample").unwrap();
        assert!(examples.contains(&format!(" hanoi {command} ")), "{help}");
    }
}
