//! What the pages to print share.

use super::svg::escaped;
use crate::messages::language;

/// All that comes before a page's content.
pub fn opening(title: &str, style_sheet: &str) -> String {
    let lang = language();
    format!(
        "<!doctype html>\n<html lang=\"{lang}\">\n<meta charset=\"utf-8\">\n\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
         <title>{}</title>\n<style>\n{style_sheet}</style>\n",
        escaped(title),
    )
}
