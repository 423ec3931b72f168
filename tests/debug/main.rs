//! The debugger, and what `atom test` offers to other people's projects. Most tests run the program.

mod against;
mod assembler;
mod backwards;
mod basic;
mod coverage;
mod engine;
mod expressions;
mod input;
mod labels;
mod machine;
mod manual;
mod reals;
mod rebuilding;
mod routines;
mod scripts;
mod source_map;
mod support;
