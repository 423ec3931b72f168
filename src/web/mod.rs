//! What the page in `web/page` calls, through `wasm-bindgen`. Start at [`machine`].

pub mod bench;
pub mod buttons;
pub mod canvas;
pub mod clock;
pub mod drafts;
pub mod dropped;
pub mod editing;
pub mod error;
pub mod files;
pub mod gamepads;
pub mod hardware;
pub mod keys;
pub mod launcher;
pub mod machine;
pub mod menu;
pub mod picture;
pub mod printout;
pub mod publication;
pub mod shelf;
pub mod speaker;
pub mod speech;
pub mod states;
pub mod status;
