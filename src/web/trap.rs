//! Survives a panic, which WebAssembly cannot unwind from. It becomes a trap, and only JavaScript can catch that.

use anyhow::{Context, Result};
use js_sys::Array;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = Reflect)]
    fn apply(function: &mut dyn FnMut(), this: &JsValue, arguments: &Array) -> Result<(), JsValue>;
}

/// Reads the file that has this name. The sound decoder panics on some damaged recordings.
pub fn reading<T>(name: &str, read: impl FnMut() -> Result<T>) -> Result<T> {
    catching(read).with_context(|| format!("{name}: too damaged or too large to read"))?
}

/// Gives `None` if `work` panics or runs out of memory. Returning from here then puts the stack pointer right.
///
/// Nothing that `work` had is dropped or unlocked, so it must share nothing that is used again.
fn catching<T>(mut work: impl FnMut() -> T) -> Option<T> {
    let mut result = None;
    apply(&mut || result = Some(work()), &JsValue::UNDEFINED, &Array::new()).ok()?;
    result
}
