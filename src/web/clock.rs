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

pub fn now() -> SystemTime {
    time_at(Date::now())
}

/// JavaScript counts milliseconds since 1970.
pub fn time_at(milliseconds: f64) -> SystemTime {
    SystemTime::UNIX_EPOCH + Duration::from_millis(milliseconds as u64)
}

/// A file's time as it is shown.
pub fn ago(time: SystemTime) -> String {
    text::age(now().duration_since(time).unwrap_or_default())
}
