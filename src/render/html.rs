//! What the pages to print share.

use super::svg::escaped;

/// All that comes before a page's content.
pub fn opening(title: &str, style_sheet: &str) -> String {
    format!(
        "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
         <title>{}</title>\n<style>\n{style_sheet}</style>\n",
        escaped(title),
    )
}
