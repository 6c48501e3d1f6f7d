use crate::support::{hanoi, save, utf16};
use serde_json::{Value, json};

const CHECK: &str = "check classic --disks 3";

fn quiz(seed: &str, responses: &str) -> String {
    format!(
        "file:///hanoi/index.html#puzzle=classic&disks=3&mode=quiz&seed={seed}&questions=2&responses={responses}"
    )
}

fn table(out: &str) -> Vec<Vec<String>> {
    let mut reader = csv::Reader::from_reader(out.strip_prefix('\u{feff}').unwrap().as_bytes());
    let header: Vec<_> = reader.headers().unwrap().iter().collect();
    assert_eq!(header, ["file", "name", "verdict", "moves", "cause", "score", "outOf", "seed"]);
    reader.records().map(|row| row.unwrap().iter().map(str::to_owned).collect()).collect()
}

fn marks(flags: &str, text: &str) -> Vec<Vec<String>> {
    table(&hanoi(&format!("{CHECK} --format csv {flags}"), text).out)
}

fn column(rows: &[Vec<String>], index: usize) -> Vec<&str> {
    rows.iter().map(|row| &*row[index]).collect()
}

#[test]
fn every_file_keeps_its_row() {
    save("=김.txt", utf16("A C\nA B\nC B\nA C\nB A\nB C\nA C"));
    save("pile-bad.txt", "A C\nA C");
    save("pile.docx", "PK\0\0");
    let run = hanoi(&format!("{CHECK} --format csv =김.txt pile-bad.txt pile.docx pile-none"), "");
    let rows = table(&run.out);
    assert_eq!(column(&rows, 0), ["'=김.txt", "pile-bad.txt", "pile.docx", "pile-none"]);
    assert_eq!(column(&rows, 2), ["optimal", "illegal", "error", "error"]);
    assert_eq!(column(&rows, 3), ["7", "1", "", ""]);
    assert!(rows[1][4].starts_with("Line 2: "));
    assert_eq!(run.status, 2);
}

#[test]
fn links_are_named_however_they_are_listed() {
    let [a, b] = [quiz("1", "1,A,C,B_x~3"), quiz("a,b", "x_x~3")];
    let [bare_a, bare_b] = [&a, &b].map(|link| link.split_once('#').unwrap().1);
    for text in [
        format!("Ann Lee {a}\n김 {b}."),
        format!("Name,Link\r\nAnn Lee,\"{a}\"\r\n김,\"{b}\"\r\n,\r\n"),
        format!("{a},Ann Lee\n{b},김"),
        format!("Ann Lee;{bare_a}\n김,{bare_b}"),
        format!("Ann Lee\t{a}\n\n김: <{}>", b.replace('&', "&amp;")),
        format!("Ann Lee\n{a}\n\n김\n{b}"),
        format!("| Ann Lee | [{a}]({a}) |\n| 김 | {b} |"),
    ] {
        let rows = marks("", &text);
        assert_eq!(column(&rows, 1), ["Ann Lee", "김"], "{text}");
        assert_eq!(column(&rows, 7), ["1", "a,b"], "{text}");
        assert_eq!(column(&rows, 4), ["", ""], "{text}");
    }
    let rows = marks("", &format!("Name,Link\nAnn,{a}\nBo,\nCy,{b}"));
    assert_eq!(column(&rows, 2), ["quiz", "error", "quiz"]);
}

#[test]
fn a_form_s_cell_may_run_over_several_lines() {
    let [a, b] = [quiz("1", "x_x~3"), quiz("2", "x_x~3")];
    let form = format!(
        "Name,\"Any\ncomment?\",Link\r\nAnn,\"hard,\n\n\"\"fun\"\"\",{a}\r\nBo,,\"{b}\n\"\r\nCy,\"no\ntime\","
    );
    let rows = marks("", &form);
    assert_eq!(column(&rows, 1), ["Ann, hard, fun", "Bo", "Cy, no time"]);
    assert_eq!(column(&rows, 2), ["quiz", "quiz", "error"]);
    assert!(rows[2][4].starts_with("Line 8: "));
    let stray_quotes = marks("", &format!("\"Ann {a}\n\"Bo {b}"));
    assert_eq!(column(&stray_quotes, 1), ["Ann", "Bo"]);
}

#[test]
fn a_program_in_place_of_its_output_gets_no_verdict() {
    let python = "def h(n,a,b,c):\n  if n==0: return\n  h(n-1,a,c,b)\n  print(a,c)\nh(3,1,2,3)\n";
    let c = "#include <stdio.h>\nvoid h(int n, char a, char b) {\n  h(n-1, a, b);\n}\n";
    for program in [python, c] {
        hanoi(CHECK, program).assert_refused("source code");
    }
    let output = hanoi("moves classic --disks 3 --format text", "").out;
    let both = format!("def hanoi(n):\n    pass\n{output}");
    assert_eq!(column(&marks("", &both), 2), ["optimal"]);
}

#[test]
fn a_move_of_several_lines_is_quoted_on_one() {
    let record = "{\n\"from\": \"A\",\r\n\"to\": \"C\"\n}\n";
    let run = hanoi(CHECK, record.repeat(2));
    assert!(run.out.starts_with("Illegal") && run.out.contains("\"A\", "), "{}", run.out);
    assert!(!run.out.contains(char::REPLACEMENT_CHARACTER), "{}", run.out);
}

#[test]
fn a_score_in_the_link_is_not_believed() {
    let link = quiz("007", "x_x~3").replace("&seed", "&score=2&seed");
    let out = hanoi(&format!("{CHECK} --format json"), link).answer();
    let report: Value = serde_json::from_str(&out).unwrap();
    let found = ["verdict", "score", "outOf", "seed"].map(|field| &report[field]);
    assert_eq!(json!(found), json!(["quiz", 0, 2, "007"]));
}

#[test]
fn doubtful_quizzes_are_flagged() {
    let whole = quiz("1", "x_x~3");
    for (flags, text, cause) in [
        ("", whole.replace("disks=3", "disks=4"), "another puzzle"),
        ("--questions 8", whole.clone(), "2 questions, not 8"),
        ("", quiz("1", "x~2"), "1 question is not answered"),
        ("", quiz("1", "x_1"), "cut off after 1 answer"),
        ("", quiz("1", "x_x~"), "cut off after 2 answers"),
        ("", format!("{whole}\n{whole}"), "2 links have this seed"),
    ] {
        let run = hanoi(&format!("{CHECK} --format csv {flags}"), text);
        assert!(table(&run.out).iter().all(|row| row[4].contains(cause)), "{}", run.out);
        assert_eq!(run.status, 1, "{cause}");
    }
    hanoi(CHECK, whole.split("&responses").next().unwrap()).assert_refused("no answers");
    hanoi(&format!("{CHECK} --questions 0"), &whole).assert_refused("questions");
}

#[test]
fn seeds_stay_text_in_a_spreadsheet() {
    let seeds = ["007", "1e5", "1-2", "123456789012", "%3D1%2B1", "a%3B%40b", "42", "s1"];
    let rows = marks("", &seeds.map(|seed| quiz(seed, "x_x~3")).join("\n"));
    let expected = ["'007", "'1e5", "'1-2", "'123456789012", "'=1+1", "a;'@b", "42", "s1"];
    assert_eq!(column(&rows, 7), expected);
}
