//! The JavaScript bindings and the canvas painter: the only code that knows of a browser.

mod painter;
mod player;
mod raster;
#[cfg(feature = "toolkit")]
mod toolkit;

use crate::options::{OptionError, Options};
use serde::Serialize;
use wasm_bindgen::prelude::*;

/// Plain objects and `null`, as JSON would have them.
fn to_js(value: &impl Serialize) -> JsValue {
    value.serialize(&serde_wasm_bindgen::Serializer::json_compatible()).unwrap_or(JsValue::NULL)
}

/// Names and values in turn.
fn options_from(pairs: &[String]) -> Options {
    let mut options = Options::default();
    pairs.chunks_exact(2).for_each(|pair| options.add(&pair[0], &pair[1]));
    options
}

/// An `Error` that names the option to change.
impl From<OptionError> for JsValue {
    fn from(refusal: OptionError) -> Self {
        let error = js_sys::Error::new(&refusal.message);
        js_sys::Object::assign(&error, to_js(&refusal).unchecked_ref()).into()
    }
}
