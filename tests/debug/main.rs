//! The debugger, and what `atom test` offers to other people's projects. Most tests run the program.

mod backwards;
mod basic;
mod coverage;
mod engine;
mod input;
mod machine;
mod manual;
mod scripts;
mod support;
