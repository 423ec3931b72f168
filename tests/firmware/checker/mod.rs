//! The checker, whose grammar must be the firmware's.

mod documents;
mod faults;
mod slips;
mod statements;
mod verdicts;

use atom::basic::check::{Analysis, Capacity};
use atom::basic::split_lines;
use atom::media::internal::plain_listing;

fn analyse(listing: &str) -> Analysis {
    let program = plain_listing(listing.as_bytes()).unwrap().data;
    Analysis::of(&split_lines(&program).unwrap().0, Capacity::default())
}
