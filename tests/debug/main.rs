//! The debugger, and what `atom test` offers to other people's projects, used through the program.

mod coverage;
mod support;
