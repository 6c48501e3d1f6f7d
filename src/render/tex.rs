//! Text as plain pdflatex takes it, with no package and in any font encoding.

const RAISED: [(char, char); 14] = [
    ('⁰', '0'),
    ('¹', '1'),
    ('²', '2'),
    ('³', '3'),
    ('⁴', '4'),
    ('⁵', '5'),
    ('⁶', '6'),
    ('⁷', '7'),
    ('⁸', '8'),
    ('⁹', '9'),
    ('ⁿ', 'n'),
    ('ᵏ', 'k'),
    ('⁺', '+'),
    ('⁻', '−'),
];

fn lowered(character: char) -> Option<char> {
    RAISED.iter().find(|(raised, _)| *raised == character).map(|&(_, plain)| plain)
}

fn spelled(character: char) -> String {
    let command = match character {
        '#' | '%' | '&' | '_' => return format!("\\{character}"),
        '$' | '{' | '}' => return format!("$\\{character}$"),
        '<' | '>' | '|' => return format!("${character}$"),
        '\\' => r"$\backslash$",
        '^' => r"\^{}",
        '~' => r"\~{}",
        '\u{a0}' => "~",
        '\u{202f}' => r"\,",
        '×' => r"$\times$",
        '−' => "$-$",
        '·' => r"$\cdot$",
        '→' => r"$\rightarrow$",
        '←' => r"$\leftarrow$",
        '↔' => r"$\leftrightarrow$",
        '↓' => r"$\downarrow$",
        '↑' => r"$\uparrow$",
        '≤' => r"$\leq$",
        '≥' => r"$\geq$",
        '≈' => r"$\approx$",
        '⌊' => r"$\lfloor$",
        '⌋' => r"$\rfloor$",
        '…' => r"\dots{}",
        '–' => "--",
        '—' => "---",
        '’' => "'",
        '“' | '«' => "``",
        '”' | '»' | '"' => "''",
        // LaTeX itself knows the accented letters.
        other => return other.into(),
    };
    command.to_owned()
}

pub fn escaped(text: &str) -> String {
    let characters: Vec<char> = text.chars().collect();
    let stretch = |stretch: &[char]| {
        let plain: String = stretch.iter().map(|&c| spelled(lowered(c).unwrap_or(c))).collect();
        if lowered(stretch[0]).is_some() { format!("\\textsuperscript{{{plain}}}") } else { plain }
    };
    let stretches = characters.chunk_by(|&a, &b| lowered(a).is_some() == lowered(b).is_some());
    // TeX would run spaces together.
    stretches.map(stretch).collect::<String>().replace("  ", " ~")
}

#[cfg(test)]
mod tests {
    use super::escaped;

    #[test]
    fn symbols_become_commands() {
        assert_eq!(escaped("2⁶⁴ − 1"), r"2\textsuperscript{64} $-$ 1");
        assert_eq!(escaped("3 × 3 → 50% {a_b}"), r"3 $\times$ 3 $\rightarrow$ 50\% $\{$a\_b$\}$");
    }
}
