//! The pages of the manual that are built in, so that the product's help and the manual are one text.

mod layout;
mod markdown;

pub use layout::{Face, Layout, Line, Span};
pub use markdown::{Block, Section, code_spans, plain, plain_with_code, sections};

/// The one of `names` that an unknown name is most likely a slip for, if any is close.
pub fn nearest<'a>(name: &str, names: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let distance = |other: &str| strsim::damerau_levenshtein(&name.to_lowercase(), &other.to_lowercase());
    names.min_by_key(|other| distance(other)).filter(|other| distance(other) <= name.len() / 3)
}

/// The ending "; did you mean …?" for a message about an unknown name, or nothing if none of `names` is close to it.
pub fn suggestion<'a>(name: &str, names: impl Iterator<Item = &'a str>) -> String {
    nearest(name, names).map(|other| format!("; did you mean {other}?")).unwrap_or_default()
}
