//! The few words that mean something. All others are known only by whether they change.

use super::tokens::{Direction, word_id};
use std::{collections::BTreeMap, sync::LazyLock};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meaning {
    From,
    To,
    Disk,
    Step,
    /// Before a peg or a number that takes no part in the move.
    Bystander,
    Peg,
    Column,
    Filler,
    Size,
    Direction(Direction),
    /// The line is no plain move: it was not made, has no direction, or stands for several.
    Objection,
    Moves,
    Total,
    Minimum,
    /// What a number may count, other than moves.
    Unit,
    Disks,
    Prompt,
    Title,
    Impossible,
}

impl Meaning {
    /// Whether the word shows that a line is about the list.
    pub fn is_topic(self) -> bool {
        use Meaning::*;
        matches!(self, Moves | Total | Minimum | Unit | Disks | Prompt | Title | Impossible)
    }
}

const WORDS: &[(Meaning, &str)] = &[
    (Meaning::From, "from frm desde von van dari từ из от со 从 從 由"),
    (Meaning::To, "to onto into on toward towards hasta hacia para vers nach naar ke на 到 至"),
    (Meaning::Disk, "disk disc ball ring plate piece size disco disque scheibe schijf диск"),
    (Meaning::Step, "step turn iteration case grid"),
    (Meaning::Bystander, "via using through depth level"),
    (Meaning::Peg, "peg rod tower pole stack pillar post pin needle stick spindle pile"),
    (Meaning::Column, "col column"),
    (Meaning::Filler, "the no nr number row cell position"),
    (Meaning::Size, "small smallest smaller medium large largest larger big biggest"),
    (Meaning::Direction(Direction::Up), "up north arriba"),
    (Meaning::Direction(Direction::Down), "down south abajo baixo unten bas вниз 下 아래"),
    (Meaning::Direction(Direction::Left), "left west izquierda"),
    (Meaning::Direction(Direction::Right), "right east derecha direita rechts droite вправо 右"),
    (Meaning::Objection, "not cannot invalid illegal undo between entre zwischen twice"),
    (
        Meaning::Moves,
        "moves steps movements movimientos movimentos pasos passos züge schritte coups mosse \
         mouvements déplacements zetten ruchów ходов шагов перемещений 步 次 횟수",
    ),
    (Meaning::Total, "count total answer ans"),
    (Meaning::Minimum, "minimum minimal min optimal expected"),
    (Meaning::Unit, "pegs rods towers poles rows columns cols time second seconds sec ms"),
    (Meaning::Disks, "disks discs balls rings plates discos disques scheiben дисков"),
    (
        Meaning::Prompt,
        "enter input many ingrese ingresa introduce introduzca digite informe entrez inserisci \
         podaj zadejte masukkan nhập введите",
    ),
    (Meaning::Title, "hanoi hanoï hanói solution solving solved all task"),
    (Meaning::Impossible, "impossible imposible impossível"),
];

pub fn meaning(word: u32) -> Option<Meaning> {
    static MEANINGS: LazyLock<BTreeMap<u32, Meaning>> = LazyLock::new(|| {
        let entries = WORDS.iter().flat_map(|&(meaning, words)| {
            words.split(' ').map(move |word| (word_id(word), meaning))
        });
        entries.collect()
    });
    MEANINGS.get(&word).copied()
}

/// What a peg's name says about it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PegRole {
    Source,
    Spare,
    Target,
    /// From 0.
    Place(u32),
    Last,
}

/// A word that ends in `-` is a stem.
const PEG_NAMES: &[(PegRole, &str)] = &[
    (
        PegRole::Source,
        "source src from start orig- beg begin init- inici- sorgente partenza depart départ \
         quelle anfang fuente fonte asal awal źródł- początk- kaynak исходн- начальн- источник \
         처음 시작 출발 起始 源",
    ),
    (
        PegRole::Spare,
        "aux- ausil- spare via help- temp tmp tempor- interm- buffer extra using other hilf- \
         bantu usando pomocn- yardımcı вспомог- промежут- 보조 경유 임시- 辅助",
    ),
    (
        PegRole::Target,
        "dest destin- dst to target goal end final finish ziel arriv- tujuan cel docel- hedef целев- \
         конечн- 끝 목적- 목표 도착 目标 目的",
    ),
    (
        PegRole::Place(0),
        "a left first one izquierd- esquerd- gauche links sinistr- lewy лев- 左 왼쪽 甲",
    ),
    (PegRole::Place(1), "ii middle mid center centre centro second two milieu mitte 中 가운데 乙"),
    (PegRole::Place(2), "c iii third three 丙"),
    (PegRole::Place(3), "iv fourth four"),
    (PegRole::Last, "right derech- direit- droite rechts destra prawy прав- 右 오른쪽"),
];

pub fn peg_role(name: &str) -> Option<PegRole> {
    let name = name.to_lowercase();
    let fits = |word: &str| word.strip_suffix('-').map_or(word == name, |it| name.starts_with(it));
    PEG_NAMES.iter().find(|(_, words)| words.split(' ').any(fits)).map(|&(role, _)| role)
}

/// What a capital says among the others that name pegs, as part of a row or as an initial.
pub fn letter_role(letter: char, all: &[char]) -> Option<PegRole> {
    let rows = ["XYZ", "PQR", "IJK", "LMR", "LCR", "АБВ", "АВС", "ABС"];
    let rows = rows.iter().filter(|row| all.iter().all(|&it| row.contains(it)));
    let mut places = rows.filter_map(|row| row.chars().position(|it| it == letter));
    if let Some(place) = places.next() {
        return places.all(|other| other == place).then_some(PegRole::Place(place as u32));
    }
    let has_source = all.iter().any(|&it| "SOQ".contains(it));
    match letter {
        'S' | 'O' | 'Q' => Some(PegRole::Source),
        'Z' => Some(PegRole::Target),
        'D' if has_source => Some(PegRole::Target),
        'A' | 'H' | 'I' | 'M' | 'P' | 'V' if has_source => Some(PegRole::Spare),
        _ => None,
    }
}
