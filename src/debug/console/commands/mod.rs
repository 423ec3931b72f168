//! The handlers of the commands. Each parses all of its arguments before it changes anything.

pub mod basic;
pub mod breakpoints;
pub mod machine;
pub mod memory;
pub mod running;
