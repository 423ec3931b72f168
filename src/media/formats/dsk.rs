//! Disc images in the format of Acorn's DOS: the sectors in order, with no header.
//!
//! Each side begins with a catalogue of two sectors, made of rows of 8 bytes. The first sector has the names and the
//! second the details. Row 0 is about the disc, and each of the others is a file, in falling order of sector.

use std::ops::Range;

use crate::chips::i8271::{SECTOR_BYTES, TRACK_SECTORS};
use crate::media::disc::{Disc, Placement, SIDE_BYTES, TRACKS};
use crate::media::error::fail;
use crate::media::text::printable;
use crate::media::{AtomFile, Error, Warning};

pub const NAME_BYTES: usize = 7;
/// The qualifier that the DOS starts with.
pub const NO_QUALIFIER: u8 = b' ';
/// What Acorn's own drive has.
pub const ACORN_TRACKS: usize = 40;

const ROW_BYTES: usize = 8;
const MOST_FILES: usize = 31;
const CATALOGUE_SECTORS: usize = 2;
const MOST_SECTORS: usize = TRACKS * TRACK_SECTORS;
const TITLE_BYTES: usize = 13;
const LOCKED: u8 = 0x80;
/// The bits of a file's details in which a BBC Micro keeps the top of its two addresses.
const BBC_ADDRESS_BITS: u8 = 0xCC;
/// How the images of some other machines begin.
const FOREIGN: [(&[u8], &str); 2] = [(b"MV - CPC", "an Amstrad's"), (b"EXTENDED CPC", "an Amstrad's or a Spectrum's")];

type Row = [u8; ROW_BYTES];

pub struct Contents {
    pub disc: Disc,
    /// In the order in which they lie on the disc.
    pub files: Vec<DiscFile>,
    pub warnings: Vec<Warning>,
}

pub struct DiscFile {
    pub file: AtomFile,
    pub placement: Placement,
    /// Whether the image ends before the file does.
    pub is_cut: bool,
}

/// The catalogue of one side.
struct Catalogue {
    title: Vec<u8>,
    sectors: usize,
    /// In rising order of sector, unless the catalogue is damaged.
    entries: Vec<Entry>,
    is_bbc: bool,
}

struct Entry {
    /// With no data.
    file: AtomFile,
    qualifier: u8,
    is_locked: bool,
    first_sector: usize,
    length: usize,
}

impl Entry {
    fn parse(name: Row, details: Row) -> Self {
        let ([name @ .., qualifier], [.., high, first_sector]) = (name, details);
        let [load, exec, length] = [0, 2, 4].map(|at| u16::from_le_bytes([details[at], details[at + 1]]));
        let high = usize::from(high & !BBC_ADDRESS_BITS);
        Self {
            file: AtomFile { name: unpadded(&name), load, exec, data: Vec::new() },
            qualifier: qualifier & !LOCKED,
            is_locked: qualifier & LOCKED != 0,
            first_sector: (high & 0x0F) << 8 | usize::from(first_sector),
            length: (high >> 4) << 16 | usize::from(length),
        }
    }

    /// The name and the details.
    fn rows(&self) -> [Vec<u8>; 2] {
        let qualifier = self.qualifier | if self.is_locked { LOCKED } else { 0 };
        let words = [self.file.load, self.file.exec, self.length as u16].map(u16::to_le_bytes);
        let high = (self.length >> 16 << 4 | self.first_sector >> 8) as u8;
        [
            [padded(&self.file.name, NAME_BYTES), vec![qualifier]].concat(),
            [words.as_flattened(), &[high, self.first_sector as u8]].concat(),
        ]
    }

    fn bytes(&self) -> Range<usize> {
        self.first_sector * SECTOR_BYTES..self.first_sector * SECTOR_BYTES + self.length
    }

    /// The first sector after it.
    fn end(&self) -> usize {
        self.first_sector + self.length.div_ceil(SECTOR_BYTES)
    }
}

impl Catalogue {
    fn read(disc: &Disc, side: usize) -> Result<Self, Error> {
        let row = |sector: usize, number: usize| -> Row {
            std::array::from_fn(|at| disc.read(side, sector * SECTOR_BYTES + number * ROW_BYTES + at).unwrap_or(0))
        };
        let [end_of_title @ .., rows_used, sectors_high, sectors_low] = row(1, 0);
        if !usize::from(rows_used).is_multiple_of(ROW_BYTES) {
            fail!("its catalogue has no whole number of files");
        }
        let numbers = (1..=usize::from(rows_used) / ROW_BYTES).rev();
        let entries: Vec<_> = numbers.clone().map(|number| Entry::parse(row(0, number), row(1, number))).collect();
        let has_qualifier = |qualifier| entries.iter().any(|entry| entry.qualifier == qualifier);
        let is_bbc = sectors_high > 0x0F
            || numbers.into_iter().any(|number| row(1, number)[6] & BBC_ADDRESS_BITS != 0)
            || has_qualifier(b'$') && !has_qualifier(NO_QUALIFIER);
        let sectors = usize::from(u16::from_be_bytes([sectors_high & 0x0F, sectors_low])).min(MOST_SECTORS);
        if let Some(entry) = entries.iter().find(|entry| entry.end() > sectors) {
            fail!("{} ends at sector {}, and the catalogue gives {sectors}", entry.file.label(), entry.end());
        }
        Ok(Self { title: unpadded(&[&row(0, 0)[..], &end_of_title].concat()), sectors, entries, is_bbc })
    }

    fn write(&self, disc: &mut Disc, side: usize) {
        let (title, [.., high, low]) = (padded(&self.title, TITLE_BYTES), self.sectors.to_be_bytes());
        let (names, details) = title.split_at(ROW_BYTES);
        let heading = [names.to_vec(), [details, &[(self.entries.len() * ROW_BYTES) as u8, high, low]].concat()];
        for (number, rows) in std::iter::once(heading).chain(self.entries.iter().rev().map(Entry::rows)).enumerate() {
            for (sector, row) in rows.iter().enumerate() {
                write_bytes(disc, side, sector * SECTOR_BYTES + number * ROW_BYTES, row);
            }
        }
    }

    /// The sector after the last file.
    fn end(&self) -> usize {
        self.entries.last().map_or(CATALOGUE_SECTORS, Entry::end)
    }

    /// What the DOS will put up with, but a user should know.
    fn doubts(&self) -> Option<String> {
        let with_data = self.entries.iter().filter(|entry| entry.length > 0);
        let ends = std::iter::once(CATALOGUE_SECTORS).chain(with_data.clone().map(Entry::end));
        if let Some((entry, _)) = with_data.zip(ends).find(|(entry, end)| entry.first_sector < *end) {
            let label = entry.file.label();
            return Some(format!("the catalogue is damaged: {label} is out of order, or lies over something else"));
        }
        self.is_bbc.then(|| "it looks like a BBC Micro's disc, whose programs do not run on an Atom".to_owned())
    }
}

pub fn read(image: &[u8], sides: usize) -> Result<Contents, Error> {
    if let Some((_, whose)) = FOREIGN.iter().find(|(magic, _)| image.starts_with(magic)) {
        fail!("not an Atom disc: it is {whose}");
    }
    let Some(disc) = Disc::new(image.to_vec(), sides) else {
        let (size, most) = (image.len(), sides * SIDE_BYTES);
        let advice = if sides == 1 { "; one with two sides must be named .dsd" } else { "" };
        fail!("not an Atom disc: it has {size} bytes, and such a disc holds {most} at most{advice}");
    };
    // The byte that says how long the catalogue is.
    let rows_used = image.get(SECTOR_BYTES + 5).copied().unwrap_or(0);
    if image.len() < SECTOR_BYTES + ROW_BYTES + usize::from(rows_used) {
        fail!("cut short inside its disc catalogue: it has only {} bytes", image.len());
    }
    let front = Catalogue::read(&disc, 0).or_else(|cause| fail!("not an Atom disc, or a damaged one: {cause}"))?;
    let mut warnings = Vec::new();
    if front.sectors < CATALOGUE_SECTORS {
        warnings.push("its catalogue gives no sectors: it has not been formatted, or is another machine's".to_owned());
    }
    let back = (sides > 1).then(|| Catalogue::read(&disc, 1)).transpose();
    let back = back.map_err(|cause| warnings.push(format!("the second side cannot be read: {cause}"))).ok().flatten();
    let mut files = Vec::new();
    for (side, catalogue) in std::iter::once(front).chain(back).enumerate() {
        warnings.extend(catalogue.doubts());
        files.extend(catalogue.entries.into_iter().map(|entry| read_file(&disc, side, entry)));
    }
    warnings.dedup();
    let cut: Vec<_> = files.iter().filter(|each| each.is_cut).collect();
    warnings.extend(cut.first().map(|first| {
        let others = if cut.len() > 1 { format!(" and of {} more", cut.len() - 1) } else { String::new() };
        format!("the image is cut short: zeros stand for the end of {}{others}", first.file.label())
    }));
    Ok(Contents { disc, files, warnings: warnings.iter().map(Warning::new).collect() })
}

fn read_file(disc: &Disc, side: usize, entry: Entry) -> DiscFile {
    let data = entry.bytes().filter_map(|position| disc.read(side, position)).collect();
    let is_cut = entry.bytes().next_back().is_some_and(|last| !disc.is_stored(side, last));
    let Entry { file, qualifier, is_locked, .. } = entry;
    let placement = Placement { disc: disc.clone(), side, qualifier, is_locked };
    DiscFile { file: AtomFile { data, ..file }, placement, is_cut }
}

/// Whether a file that is not named as a disc is surely one: it has files, and the exact size that its catalogue gives.
pub fn is_whole_disc(image: &[u8]) -> bool {
    let sizes = [ACORN_TRACKS, TRACKS].map(|tracks| tracks * TRACK_SECTORS * SECTOR_BYTES);
    let disc = sizes.contains(&image.len()).then(|| Disc::new(image.to_vec(), 1)).flatten();
    let catalogue = disc.and_then(|disc| Catalogue::read(&disc, 0).ok());
    catalogue.is_some_and(|catalogue| catalogue.sectors * SECTOR_BYTES == image.len() && !catalogue.entries.is_empty())
}

/// The title of a disc's first side, in a form that is safe to show.
pub fn title(disc: &Disc) -> String {
    Catalogue::read(disc, 0).map(|catalogue| printable(&catalogue.title)).unwrap_or_default()
}

/// A whole disc with these files, each with its placement on the disc that it comes from, if any.
///
/// A file keeps its side if there is room, and otherwise takes the first that has. The names must fit, and differ.
pub fn write<'a>(
    files: impl IntoIterator<Item = (AtomFile, Option<&'a Placement>)>,
    title: &[u8],
    (tracks, sides): (usize, usize),
) -> Result<Disc, Error> {
    let sectors = tracks * TRACK_SECTORS;
    let mut disc = Disc::new(vec![0; sides * sectors * SECTOR_BYTES], sides).expect("the format gives a real size");
    let blank = |_| Catalogue { title: title.to_vec(), sectors, entries: Vec::new(), is_bbc: false };
    let mut catalogues: Vec<_> = (0..sides).map(blank).collect();
    for (mut file, placement) in files {
        let (own_side, qualifier, is_locked) =
            placement.map_or((0, NO_QUALIFIER, false), |old| (old.side % sides, old.qualifier, old.is_locked));
        let data = std::mem::take(&mut file.data);
        let has_room = |&side: &usize| {
            let catalogue = &catalogues[side];
            catalogue.entries.len() < MOST_FILES && catalogue.end() + data.len().div_ceil(SECTOR_BYTES) <= sectors
        };
        let Some(side) = std::iter::once(own_side).chain(0..sides).find(has_room) else {
            let (label, kilobytes) = (file.label(), sectors * SECTOR_BYTES / 1024);
            let larger = if sides == 1 { "; a .dsd has two sides of 200 KiB" } else { "" };
            fail!("there is no room for {label}: a side holds {MOST_FILES} files and {kilobytes} KiB{larger}");
        };
        let entry = Entry { file, qualifier, is_locked, first_sector: catalogues[side].end(), length: data.len() };
        write_bytes(&mut disc, side, entry.bytes().start, &data);
        catalogues[side].entries.push(entry);
    }
    catalogues.iter().enumerate().for_each(|(side, catalogue)| catalogue.write(&mut disc, side));
    Ok(disc)
}

/// A formatted disc with no files, such as Acorn's drive takes.
pub fn blank_disc() -> Disc {
    write([], b"", (ACORN_TRACKS, 1)).expect("there is room for no files")
}

/// The name as a catalogue can hold it, with a number at its end if `is_taken` says so of it.
pub fn stored_name(name: &[u8], is_taken: impl Fn(&[u8]) -> bool) -> Vec<u8> {
    let ending_with = |ending: &[u8]| unpadded(&[&name[..name.len().min(NAME_BYTES - ending.len())], ending].concat());
    let numbered = (2..u16::MAX).map(|number| ending_with(number.to_string().as_bytes()));
    std::iter::once(ending_with(b"")).chain(numbered).find(|name| !is_taken(name)).unwrap_or_default()
}

fn write_bytes(disc: &mut Disc, side: usize, start: usize, bytes: &[u8]) {
    (start..).zip(bytes).for_each(|(position, &byte)| disc.write(side, position, byte));
}

fn padded(text: &[u8], length: usize) -> Vec<u8> {
    text.iter().copied().chain(std::iter::repeat(b' ')).take(length).collect()
}

/// A BBC Micro pads with zeros.
fn unpadded(text: &[u8]) -> Vec<u8> {
    let mut text = text.to_vec();
    while text.pop_if(|byte| matches!(byte, b' ' | 0)).is_some() {}
    text
}
