//! The tape and file formats, through `atom::media`, `atom info` and `atom convert`.

mod archives;
mod audio;
mod commands;
mod damage;
mod discs;
mod images;
mod kinds;
mod limits;
mod listings;
mod properties;
mod recordings;
mod samples;
mod signal;
mod support;
mod wear;
mod worn;
