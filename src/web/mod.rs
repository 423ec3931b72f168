//! What the page in `web/page` calls, through `wasm-bindgen`.

pub mod drafts;
pub mod files;
