//! The browser's clocks. Those of `std` panic in WebAssembly.

use std::time::{Duration, SystemTime};

use js_sys::Date;
use wasm_bindgen::prelude::*;

use crate::frontend::text;

#[wasm_bindgen]
extern "C" {
    /// The milliseconds since the page was opened.
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    pub fn milliseconds() -> f64;
}

/// A file's time as it is shown.
pub fn ago(time: SystemTime) -> String {
    let now = SystemTime::UNIX_EPOCH + Duration::from_millis(Date::now() as u64);
    text::age(now.duration_since(time).unwrap_or_default())
}
