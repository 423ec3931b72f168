//! How a failure reaches the page.

use std::fmt::Display;

use wasm_bindgen::JsError;

/// An `Error` for JavaScript, whose message has the whole chain of causes.
pub fn thrown(error: impl Display) -> JsError {
    JsError::new(&format!("{error:#}"))
}
