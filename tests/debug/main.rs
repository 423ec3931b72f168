//! The debugger, and what `atom test` offers to other people's projects, used through the program.

mod backwards;
mod basic;
mod coverage;
mod input;
mod machine;
mod manual;
mod scripts;
mod support;
