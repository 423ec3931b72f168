//! Survives a panic, which WebAssembly cannot unwind from. It becomes a trap, and only JavaScript can catch that.

use js_sys::Array;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = Reflect)]
    fn apply(function: &mut dyn FnMut(), this: &JsValue, arguments: &Array) -> Result<(), JsValue>;
}

/// Gives `None` if `work` panics or runs out of memory. Returning from here then puts the stack pointer right.
///
/// Nothing that `work` had is dropped or unlocked, so it must share nothing that is used again.
pub fn catching<T>(mut work: impl FnMut() -> T) -> Option<T> {
    let mut result = None;
    apply(&mut || result = Some(work()), &JsValue::UNDEFINED, &Array::new()).ok()?;
    result
}
