//! The reference to Atom BASIC and the guide to programming the Atom, read from their pages of the manual.
//!
//! Each section of a page is a [`Topic`]. One whose heading is code, such as "`PRINT items` (`P.`)", is the entry for a
//! keyword or an operator, and one headed "Error 94" is that error's. An entry's first paragraph sums it up.

mod search;
mod topic;

pub use search::{Fit, answer, search};
pub use topic::{NARROWEST_PAGE, Topic, error_meaning, topics};
