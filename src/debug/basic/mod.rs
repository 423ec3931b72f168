//! The debugger's view of a running BASIC program. What is known of BASIC itself is in [`crate::basic`].

mod place;
mod profile;
pub mod stacks;
mod statements;

pub use place::{describe_place, show_place};
pub use profile::Profile;
pub use statements::StatementFinder;
