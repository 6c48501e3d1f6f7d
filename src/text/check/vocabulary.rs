//! What the words of a move list mean.

/// Something that may stand for a peg. A number may also be a disk or a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Value {
    Number(u32),
    /// From 0 for A.
    Letter(u8),
    /// `first`, `2nd`
    Ordinal(u32),
    Name(Name),
}

pub fn is_number(value: &Value) -> bool {
    matches!(value, Value::Number(_))
}

/// Stands for any number that is negative or too large to name anything.
pub const NO_SUCH_NUMBER: u32 = u32::MAX;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Name {
    Left,
    Middle,
    Right,
    Source,
    Spare,
    Target,
}

/// Says what the next value is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    Step,
    Disk,
    From,
    To,
    /// A peg or a disk that takes no part in the move.
    Via,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
}

/// Shows that a sentence is about the list, not a move in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Moves,
    Total,
    Minimum,
    Disks,
    /// Pegs, rows and columns.
    Board,
    Time,
    Impossible,
    /// A move that was not made.
    Denial,
    Other,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token {
    Value(Value),
    Cue(Cue),
    Direction(Direction),
    Topic(Topic),
    /// `move`, `shift`
    Verb,
    /// Either where a disk is or where it goes.
    On,
    BackArrow,
    /// `peg`, `rod`
    Peg,
    Column,
    /// A known word that adds nothing.
    Filler,
    Unknown,
    Colon,
    /// A weaker break than a colon, such as a full stop.
    Pause,
    /// A comma is 1; what separates more strongly is 2.
    Separator(u8),
    Open,
    Close,
}

const CARDINALS: &[&str] = &["one", "two", "three", "four", "five", "six", "seven", "eight"];
const ORDINALS: &[&str] =
    &["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth"];

/// The meaning of a word in lower case.
pub fn meaning(word: &[u8]) -> Token {
    let name = |name| Token::Value(Value::Name(name));
    match word {
        b"from" | b"frm" => Token::Cue(Cue::From),
        b"to" | b"onto" | b"into" | b"toward" | b"towards" => Token::Cue(Cue::To),
        b"disk" | b"disc" | b"ball" | b"ring" | b"plate" | b"piece" | b"block" | b"size" => {
            Token::Cue(Cue::Disk)
        }
        b"step" | b"turn" | b"iteration" | b"case" | b"grid" => Token::Cue(Cue::Step),
        b"via" | b"using" | b"through" => Token::Cue(Cue::Via),
        b"on" => Token::On,
        b"move" | b"moved" | b"moving" | b"shift" | b"shifted" | b"transfer" | b"take" | b"put"
        | b"place" | b"placed" | b"placing" => Token::Verb,
        b"peg" | b"rod" | b"tower" | b"pole" | b"stack" | b"pillar" | b"post" | b"pin"
        | b"needle" | b"stick" | b"spindle" | b"pile" => Token::Peg,
        b"col" | b"column" => Token::Column,
        b"the" | b"top" | b"topmost" | b"of" | b"and" | b"it" | b"is" | b"at" | b"in" | b"no"
        | b"number" | b"row" | b"cell" | b"position" | b"null" | b"none" | b"then" => Token::Filler,

        b"left" => name(Name::Left),
        b"middle" | b"mid" | b"center" | b"centre" => name(Name::Middle),
        b"right" => name(Name::Right),
        b"source" | b"src" | b"start" | b"origin" | b"beg" | b"begin" | b"initial" => {
            name(Name::Source)
        }
        b"auxiliary" | b"auxilary" | b"auxillary" | b"aux" | b"spare" | b"helper" | b"temp"
        | b"tmp" | b"temporary" | b"intermediate" | b"buffer" | b"extra" => name(Name::Spare),
        b"destination" | b"dest" | b"dst" | b"des" | b"target" | b"goal" | b"end" | b"final" => {
            name(Name::Target)
        }
        b"up" | b"north" => Token::Direction(Direction::Up),
        b"down" | b"south" => Token::Direction(Direction::Down),
        b"west" => Token::Direction(Direction::Left),
        b"east" => Token::Direction(Direction::Right),

        b"moves" | b"steps" | b"movements" => Token::Topic(Topic::Moves),
        b"count" | b"total" | b"answer" | b"ans" => Token::Topic(Topic::Total),
        b"minimum" | b"minimal" | b"min" | b"optimal" | b"expected" => Token::Topic(Topic::Minimum),
        b"disks" | b"discs" | b"balls" | b"rings" | b"plates" => Token::Topic(Topic::Disks),
        b"pegs" | b"rods" | b"towers" | b"poles" | b"rows" | b"columns" | b"cols" => {
            Token::Topic(Topic::Board)
        }
        b"time" | b"seconds" | b"sec" | b"ms" | b"milliseconds" => Token::Topic(Topic::Time),
        b"impossible" => Token::Topic(Topic::Impossible),
        b"not" | b"cannot" | b"can't" | b"invalid" | b"illegal" | b"undo" => {
            Token::Topic(Topic::Denial)
        }
        b"enter" | b"input" | b"hanoi" | b"solution" | b"solving" | b"solved" | b"all" => {
            Token::Topic(Topic::Other)
        }
        _ => {
            let among = |words: &[&str]| {
                words.iter().position(|other| other.as_bytes() == word).map(|at| at as u32 + 1)
            };
            let cardinal = among(CARDINALS).map(Value::Number);
            let ordinal = || among(ORDINALS).map(Value::Ordinal);
            cardinal.or_else(ordinal).map_or(Token::Unknown, Token::Value)
        }
    }
}

/// The meaning of a character outside ASCII; `None` for a space or an ornament.
pub fn symbol(character: char) -> Option<Token> {
    match character {
        '←' | '⇐' | '⟵' | '⬅' => Some(Token::BackArrow),
        '↓' | '⇓' | '⬇' => Some(Token::Direction(Direction::Down)),
        '↑' | '⇑' | '⬆' => Some(Token::Direction(Direction::Up)),
        '→' | '↦' | '⇒' | '⇢' | '⇨' | '⇾' | '⟶' | '⟹' | '⟼' | '➔'..='➾' | '⮕' | '▶' | '►' | '»' => {
            Some(Token::Cue(Cue::To))
        }
        '：' => Some(Token::Colon),
        _ => character.is_alphanumeric().then_some(Token::Unknown),
    }
}

/// On a grid, sides and initials are directions.
pub fn on_grid(token: Token) -> Token {
    Token::Direction(match token {
        Token::Value(Value::Name(Name::Left)) => Direction::Left,
        Token::Value(Value::Name(Name::Right)) => Direction::Right,
        Token::Value(Value::Letter(letter)) => match b'a' + letter {
            b'u' => Direction::Up,
            b'd' => Direction::Down,
            b'l' => Direction::Left,
            b'r' => Direction::Right,
            _ => return token,
        },
        _ => return token,
    })
}
