//! Groups lines by their shape: the same words and marks, with values in the same places.

use crate::{
    model::Pegs,
    text::check::{
        pattern::{Field, Pattern},
        tokens::{Kind, MOST_TOKENS, Token, count, tokens},
        vocabulary::{Meaning, peg_role},
    },
};
use std::collections::{BTreeMap, BTreeSet};

/// So many lines are compared with each other, to find the words that take turns.
const COMPARED_LINES: usize = 40;

/// What may be one move: a line, or one of the like parts of a line.
pub type Row<'a> = Vec<Token<'a>>;

/// What one statement of a program prints.
#[derive(Default)]
pub struct Shape<'a> {
    pub rows: Vec<Row<'a>>,
    /// Their places in the sample.
    pub lines: Vec<usize>,
    /// The line above the first, which may be a table's header.
    pub above: Row<'a>,
    /// What a pattern has before and after a row.
    frame: [String; 2],
    /// Where a row goes on to more cells, as in `(1,1) -> (1,2) -> (2,2)`.
    route: Option<usize>,
}

/// The same for all tokens that one place of a shape may hold.
fn blank(token: &Token) -> (Kind, String) {
    (token.kind, if token.is_value() { String::new() } else { token.text.to_lowercase() })
}

fn blanks(row: &[Token]) -> Vec<(Kind, String)> {
    row.iter().map(blank).collect()
}

impl<'a> Shape<'a> {
    /// In the order of their first lines.
    pub fn all_of(sample: &[&'a str], pegs: Pegs) -> Vec<Self> {
        let mut lines: Vec<Row> = sample.iter().map(|line| tokens(line, pegs)).collect();
        if pegs.is_lettered() {
            mark_names(&mut lines);
        }
        let (mut shapes, mut places) = (Vec::<Self>::new(), BTreeMap::new());
        for (index, line) in lines.iter().enumerate() {
            let is_alone = || lines.iter().filter(|it| it.len() == line.len()).nth(1).is_none();
            let own = Self::of_line(line, pegs, is_alone);
            let key = (blanks(&own.rows[0]), own.frame.clone());
            let place = *places.entry(key).or_insert(shapes.len());
            if place == shapes.len() {
                let above = lines[..index].iter().rfind(|it| count(it, Kind::Mark) < it.len());
                let above = above.cloned().unwrap_or_default();
                shapes.push(Self { above, frame: own.frame, ..Self::default() });
            }
            let shape = &mut shapes[place];
            shape.rows.extend(own.rows);
            shape.lines.push(index);
            shape.route = shape.route.or(own.route);
        }
        shapes
    }

    fn of_line(line: &[Token<'a>], pegs: Pegs, is_alone: impl Fn() -> bool) -> Self {
        let one = |end: usize| Self { rows: vec![line[..end].to_vec()], ..Self::default() };
        if let Some([first, second]) = route(line).filter(|_| pegs.is_cells()) {
            let is_closed = [")", "]"].contains(&line[second].text);
            return Self { route: Some(first), ..one(second + usize::from(is_closed)) };
        }
        let label = line.iter().position(|token| token.text == ":").map_or(0, |colon| colon + 1);
        for start in [0, label] {
            if let Some(rows) = repeated(&line[start..], pegs, &is_alone) {
                let frame = [spelled(&line[..start], |_| None) + "{each}", String::new()];
                return Self { rows, frame, ..Self::default() };
            }
        }
        // The pegs' contents, as in `A -> C  [3, 2] [] [1]`.
        let brackets: Vec<usize> = (0..line.len()).filter(|&at| line[at].text == "[").collect();
        if pegs.is_lettered()
            && brackets.len() >= pegs.count() as usize
            && line[..brackets[0]].iter().filter(|token| token.is_value()).count() > 1
        {
            return Self { frame: [String::new(), " [{any}".into()], ..one(brackets[0]) };
        }
        one(line.len())
    }

    /// With these fields in their places, and `disk` for the disk's. Any other value is a
    /// `{number}`, or a `{word}` if it changes.
    pub fn pattern(&self, fields: &[(usize, Field)], disk: Field, pegs: Pegs) -> Option<Pattern> {
        let (row, [before, after]) = (&self.rows[0], &self.frame);
        let field = |at: usize| match fields.iter().find(|(index, _)| *index == at) {
            Some((_, Field::Disk)) => Some(disk),
            Some(&(_, field)) => Some(field),
            None if row[at].kind == Kind::Number => Some(Field::Number),
            None if !row[at].is_value() => None,
            None => self.rows.iter().any(|it| it[at].text != row[at].text).then_some(Field::Word),
        };
        let text = match self.route {
            Some(split) => {
                let leg = &row[split..=row.iter().rposition(Token::is_value)?];
                spelled(&row[..split], field) + "{each}" + &spelled(leg, |at| field(split + at))
            }
            None => before.clone() + spelled(row, field).trim() + after,
        };
        let piece = if pegs.is_numbered() { "{ball" } else { "{disk" };
        Pattern::parse(&text.replace("{disk", piece), pegs).ok()
    }
}

fn spelled(tokens: &[Token], field: impl Fn(usize) -> Option<Field>) -> String {
    let spell = |(at, token): (usize, &Token)| {
        let space = if token.follows_a_space { " " } else { "" };
        match field(at) {
            Some(field) => format!("{space}{{{}}}", <&str>::from(field)),
            None => format!("{space}{}", token.text),
        }
    };
    tokens.iter().enumerate().map(spell).collect()
}

/// Words are names where they are known as such, or take turns with others in two places.
fn mark_names(lines: &mut [Row]) {
    let lines_alike: Vec<_> =
        lines.iter().take(COMPARED_LINES).map(|it| (it, blanks(it))).collect();
    let mut turns = BTreeSet::new();
    for (line, own) in &lines_alike {
        for (other, others) in lines_alike.iter().filter(|(other, _)| other.len() == line.len()) {
            let mut differences = (0..own.len()).filter(|&at| own[at] != others[at]);
            if let (Some(at), None) = (differences.next(), differences.next())
                && [line, other].iter().all(|it| matches!(it[at].kind, Kind::Word | Kind::Name))
            {
                turns.insert((at, line[at].text.to_lowercase(), other[at].text.to_lowercase()));
            }
        }
    }
    let mut names = BTreeSet::new();
    for (at, word, partner) in &turns {
        if turns.iter().any(|(place, other, _)| place != at && other == word) {
            names.extend([word.clone(), partner.clone()]);
        }
    }
    // Among values alone, a word that comes only once is a heading.
    let mut seen = BTreeSet::new();
    for line in lines.iter() {
        let is_linked = line.iter().any(Token::is_link);
        let words = line.iter().filter(|it| it.kind == Kind::Word && it.meaning.is_none());
        for word in words.map(|it| it.text.to_lowercase()) {
            if !names.contains(&word)
                && peg_role(&word).is_some()
                && (!seen.insert(word.clone()) || is_linked)
            {
                names.insert(word);
            }
        }
    }
    for token in lines.iter_mut().flatten().filter(|token| token.kind == Kind::Word) {
        if token.meaning == Some(Meaning::Size) || names.contains(&token.text.to_lowercase()) {
            token.kind = Kind::Name;
        }
    }
}

/// The moves of a line that repeats itself.
fn repeated<'a>(
    line: &[Token<'a>],
    pegs: Pegs,
    is_alone: &impl Fn() -> bool,
) -> Option<Vec<Row<'a>>> {
    let solid: Vec<usize> = (0..line.len()).filter(|&at| line[at].kind != Kind::Mark).collect();
    let fewest = match pegs {
        Pegs::Cells { .. } if count(line, Kind::Direction) == 0 => 4,
        Pegs::Numbered(_) => 1,
        _ => 2,
    };
    // A step and a disk may come with one move.
    if count(line, Kind::Word) == 0 && solid.len() <= fewest + 2 && !is_alone() {
        return None;
    }
    let is_cut = line.len() > MOST_TOKENS / 2;
    let mut lengths =
        (fewest..=solid.len() / 2).filter(|&it| is_cut || solid.len().is_multiple_of(it));
    lengths.find_map(|length| {
        let ends: Vec<_> =
            solid.chunks_exact(length).map(|it| (it[0], it[length - 1] + 1)).collect();
        let row = |&(start, end): &(usize, usize)| &line[start..end];
        let gaps: BTreeSet<_> =
            ends.windows(2).map(|two| blanks(&line[two[0].1..two[1].0])).collect();
        let first = row(&ends[0]);
        let has_values = count(first, Kind::Number) + count(first, Kind::Direction) >= fewest
            || count(first, Kind::Name) >= fewest;
        let are_alike = gaps.len() == 1 && ends.iter().all(|it| blanks(row(it)) == blanks(first));
        // A move keeps its own brackets and quotation marks.
        let encloses = |&depth: &usize| {
            let (before, after) = (ends[0].0.checked_sub(depth), line.get(ends[0].1 + depth - 1));
            let pair =
                before.zip(after).map(|(before, after)| [line[before].text, after.text].concat());
            pair.is_some_and(|pair| ["()", "[]", "{}", "''", "\"\""].contains(&&*pair))
        };
        let depth = (1..).take_while(encloses).count();
        let enclosed = |it: &(usize, usize)| Some(line.get(it.0 - depth..it.1 + depth)?.to_vec());
        (has_values && are_alike).then(|| ends.iter().filter_map(enclosed).collect())
    })
}

/// Where the first and the second of three linked cells end.
fn route(line: &[Token]) -> Option<[usize; 2]> {
    let kept: Vec<usize> =
        (0..line.len()).filter(|&at| line[at].kind != Kind::Mark || line[at].is_link()).collect();
    let fits = |(place, &at): (usize, &usize)| match place % 3 {
        2 => line[at].is_link(),
        _ => line[at].kind == Kind::Number,
    };
    let cells = kept.windows(8).find(|it| it.iter().enumerate().all(fits))?;
    // `1 1 down 1 1 right 1 2 down` is no route.
    let ends_in_a_cell =
        line[kept[kept.len() - 1]].kind == Kind::Number || line.len() == MOST_TOKENS;
    ends_in_a_cell.then(|| [cells[1] + 1, cells[4] + 1])
}
