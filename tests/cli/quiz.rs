use crate::support::hanoi;
use serde_json::Value;

fn questions(arguments: &str) -> Vec<Value> {
    let lines = hanoi(&format!("quiz {arguments} --format json"), "").answer();
    lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn only_the_key_has_answers_and_its_counts_are_those_of_count() {
    let asked = questions("grid --seed a --questions 20");
    let mut keyed = questions("grid --seed a --questions 20 --key");
    assert_eq!(asked.len(), 20);
    let mut counts = 0;
    for question in &mut keyed {
        let answers = question.as_object_mut().unwrap().remove("answers").unwrap();
        if question["kind"] == "count" {
            let options = question["options"].as_str().unwrap();
            let flags = options.replace("puzzle=", "").replace('&', " --");
            let count = hanoi(&format!("count {flags}"), "").answer();
            assert_eq!(answers, serde_json::json!([count.trim()]));
            counts += 1;
        }
    }
    assert!(counts > 0);
    assert_eq!(asked, keyed);
    assert!(!hanoi("quiz grid --seed a", "").answer().contains("Right answer"));
    assert!(hanoi("quiz grid --seed a --key", "").answer().contains("Right answer"));
}

#[test]
fn a_version_is_the_quiz_of_its_own_seed() {
    let mut second = questions("classic --disks 4 --seed w --versions 3 --key")[8..16].to_vec();
    for question in &mut second {
        assert_eq!(question.as_object_mut().unwrap().remove("seed").unwrap(), "w-2");
    }
    assert_eq!(second, questions("classic --disks 4 --seed w-2 --key"));
    assert_ne!(second, questions("classic --disks 4 --seed w-1 --key"));
}

#[test]
fn a_worksheet_shows_no_answer_and_its_seed_stays_text() {
    let arguments = "quiz grid --seed <i>&amp; --questions 50 --format html";
    let sheet = hanoi(arguments, "").answer();
    let key = hanoi(&format!("{arguments} --key"), "").answer();
    assert_eq!(sheet.matches("<svg").count(), 50);
    for secret in ["lane", "at most", "It can still be won", "class=\"answer\""] {
        assert!(key.contains(secret) && !sheet.contains(secret), "{secret}");
    }
    for page in [sheet, key] {
        assert!(page.contains("Seed: &lt;i&gt;&amp;amp;") && !page.contains("<i>"));
    }
}

#[test]
fn bad_input_is_named() {
    hanoi("quiz grid", "").assert_refused("--seed");
    hanoi("quiz grid --seed=", "").assert_refused("Give a seed");
    hanoi("quiz grid --seed a --questions 51", "").assert_refused("questions");
    hanoi("quiz grid --seed a --versions 0", "").assert_refused("versions");
    hanoi(&format!("quiz grid --seed {} --versions 10", "s".repeat(98)), "").assert_refused("seed");
}
