//! In a browser the engine and the scripts share one table of sentences, which the scripts hold.

use crate::messages::{Translator, translate_with};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "#shared/messages")]
extern "C" {
    #[wasm_bindgen(js_name = spokenLanguage)]
    fn spoken_language() -> String;

    #[wasm_bindgen(js_name = isTranslating)]
    fn is_translating() -> bool;

    fn translate(template: &str, amount: Option<u32>) -> Option<String>;
}

struct Scripts;

impl Translator for Scripts {
    fn language(&self) -> String {
        spoken_language()
    }

    fn translate(&self, template: &str, amount: Option<u64>) -> Option<String> {
        // A plural depends only on the last digits, and on whether there are more.
        const BILLION: u64 = 1_000_000_000;
        let shortened = |amount: u64| amount.min(BILLION + amount % BILLION) as u32;
        // English is spared the copying of each template.
        if is_translating() { translate(template, amount.map(shortened)) } else { None }
    }
}

#[wasm_bindgen(start)]
fn start() {
    translate_with(Box::new(Scripts));
}
