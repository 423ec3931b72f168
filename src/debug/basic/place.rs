//! Showing a statement and the line that it is in.

use crate::basic::Place;
use crate::media::internal::printable;

pub fn describe_place(place: &Place) -> String {
    format!("{}: {}", place.name(), printable(place.statement()))
}

/// The line with an arrow and, if it has several statements, a second line that marks this one.
pub fn show_place(place: &Place, margin: char) -> Vec<String> {
    let number = place.number.map_or_else(|| ">".to_owned(), |number| number.to_string());
    let (text, extent) = (&place.line.text, place.extent());
    let head = format!("=>{margin}{number:>5}");
    let mut lines = vec![format!("{head}{}", printable(text))];
    let before = &text[..extent.start];
    if before.iter().skip(1).any(|&byte| byte != b' ') || extent.end < text.trim_ascii_end().len() {
        let indent = " ".repeat(head.len() + printable(before).len());
        lines.push(indent + &"^".repeat(printable(place.statement()).len().max(1)));
    }
    lines
}
