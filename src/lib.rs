//! An Acorn Atom emulator with its own firmware, and no window or sound device.
//!
//! [`emulator`] runs the machine and [`media`] reads and writes its tapes. Those two modules are the stable API.
//!
//! ```
//! use atom::emulator::{Emulator, SECOND};
//!
//! let mut atom = Emulator::default();
//! atom.type_text("10 PRINT 6*7'\n20 END\nRUN\n")?;
//! assert!(atom.run_until_idle(10 * SECOND));
//! assert!(atom.screen_text().contains(">RUN\n      42\n"));
//! # Ok::<(), atom::emulator::Error>(())
//! ```

#![deny(missing_docs)]

#[doc(hidden)]
pub mod basic;
#[doc(hidden)]
pub mod chips;
#[doc(hidden)]
pub mod debug;
pub mod emulator;
mod filing;
#[doc(hidden)]
pub mod frontend;
#[doc(hidden)]
pub mod machine;
#[doc(hidden)]
pub mod manual;
pub mod media;
#[doc(hidden)]
pub mod script;
mod state;
#[doc(hidden)]
pub mod storage;
#[cfg(feature = "web")]
#[doc(hidden)]
pub mod web;

/// The examples in the manual are run as doctests.
#[cfg(doctest)]
#[doc = include_str!("../docs/library.md")]
struct Manual;
