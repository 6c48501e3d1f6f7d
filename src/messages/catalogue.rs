//! The translations that are built into the program. One is read only when it is asked for.

use super::Translator;
use include_dir::{Dir, include_dir};
use intl_pluralrules::{PluralCategory, PluralRuleType, PluralRules};
use polib::po_file;
use std::collections::{BTreeSet, HashMap};
use unic_langid::LanguageIdentifier;

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/messages/languages");

/// One language's .po file.
pub struct Catalogue {
    language: String,
    forms: HashMap<String, Vec<String>>,
    rules: PluralRules,
    /// The language's plural categories in CLDR's order, which is that of an entry's forms.
    ranks: Vec<usize>,
}

fn rank(rules: &PluralRules, amount: u64) -> Option<usize> {
    use PluralCategory::{FEW, MANY, ONE, TWO, ZERO};
    let category = rules.select(amount).ok()?;
    [ZERO, ONE, TWO, FEW, MANY].iter().position(|each| *each == category)
}

impl Catalogue {
    /// The codes of the languages that are built in, besides English.
    pub fn languages() -> impl Iterator<Item = &'static str> {
        FILES.files().filter_map(|file| file.path().to_str()?.strip_suffix(".po"))
    }

    pub fn built_in(language: &str) -> Option<Self> {
        let file = FILES.get_file(format!("{language}.po"))?;
        Some(Self::read(language, file.contents()).expect("a test reads each built-in language"))
    }

    fn read(language: &str, file: &[u8]) -> Result<Self, String> {
        let entries = po_file::parse_from_reader(file).map_err(|error| error.to_string())?;
        let forms = entries.messages().map(|entry| {
            let only = || entry.msgstr().into_iter().map(str::to_owned).collect();
            (entry.msgid().to_owned(), entry.msgstr_plural().map_or_else(|_| only(), Vec::clone))
        });
        let identifier = language.parse::<LanguageIdentifier>().map_err(|it| it.to_string())?;
        let rules = PluralRules::create(identifier, PluralRuleType::CARDINAL)?;
        let ranks: BTreeSet<_> = (0..200).filter_map(|amount| rank(&rules, amount)).collect();
        Ok(Self {
            language: language.to_owned(),
            forms: forms.collect(),
            rules,
            ranks: ranks.into_iter().collect(),
        })
    }
}

impl Translator for Catalogue {
    fn language(&self) -> String {
        self.language.clone()
    }

    fn translate(&self, template: &str, amount: Option<u64>) -> Option<String> {
        let forms = self.forms.get(template)?;
        let rank = amount.and_then(|amount| rank(&self.rules, amount));
        let index = self.ranks.iter().position(|&each| Some(each) == rank);
        let form = index.and_then(|index| forms.get(index)).or(forms.last())?;
        (!form.is_empty()).then(|| form.clone())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_built_in_language_can_be_read() {
        for language in Catalogue::languages() {
            let catalogue = Catalogue::built_in(language).unwrap();
            assert!(catalogue.translate("Towers of Hanoi", None).is_some(), "{language}");
        }
    }

    #[test]
    fn plural_forms_go_by_the_language() {
        let template = include_str!("hanoi.pot").replace("\r\n", "\n");
        let (header, _) = template.split_once("\n\n").unwrap();
        let chosen = |language: &str, forms: usize| {
            let forms: String = (0..forms).map(|n| format!("msgstr[{n}] \"{n}\"\n")).collect();
            let file = format!("{header}\n\nmsgid \"a\"\nmsgid_plural \"b\"\n{forms}");
            let catalogue = Catalogue::read(language, file.as_bytes()).unwrap();
            let amounts = [Some(0), Some(1), Some(2), Some(21), Some(1_000_000), None];
            amounts.map(|amount| catalogue.translate("a", amount).unwrap()).concat()
        };
        assert_eq!(chosen("ko", 1), "000000");
        assert_eq!(chosen("es", 2), "101111");
        assert_eq!(chosen("ru", 3), "201022");
    }
}
