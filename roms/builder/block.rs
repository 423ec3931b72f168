//! A run of bytes that is placed as a whole. `include/layout.inc` makes one segment for each.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Placement {
    At(usize),
    OnePage,
    Anywhere,
}

#[derive(Clone, Debug)]
pub struct Block {
    pub segment: String,
    /// `code` or `data`.
    pub kind: String,
    pub name: String,
    /// The folder of its source file.
    pub subsystem: String,
    pub placement: Placement,
    pub size: usize,
}

impl Block {
    /// Reads a segment name of the form `KIND_PLACEMENT_NAME`.
    pub fn from_segment(segment: &str, subsystem: &str, size: usize) -> Option<Self> {
        let (kind, rest) = segment.split_once('_')?;
        let (placement, name) = rest.split_once('_')?;
        let placement = match placement {
            "anywhere" => Placement::Anywhere,
            "onepage" => Placement::OnePage,
            address => Placement::At(usize::from_str_radix(address, 16).ok()?),
        };
        Some(Self {
            segment: segment.to_owned(),
            kind: kind.to_owned(),
            name: name.to_owned(),
            subsystem: subsystem.to_owned(),
            placement,
            size,
        })
    }
}
