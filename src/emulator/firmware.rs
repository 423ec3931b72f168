//! The ROM images that a machine is fitted with.

use std::collections::BTreeMap;
use std::path::Path;

use smart_default::SmartDefault;

use super::error::Error;
use crate::machine::addresses::{BASIC_ROM, FLOAT_ROM, KERNEL_ROM, UTILITY_ROM};
use crate::machine::{Board, ROM_SIZE, Ram};
use crate::media::internal::{plain_atm, read_file};
use crate::storage::{HostFolder, Storage};

/// A ROM that belongs to a piece of hardware, and is fitted only with it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum ExtraRom {
    /// The filing system of the disc pack.
    Dos,
}

/// Each one's name in a folder of ROMs, its size, and our own image if we have one.
const EXTRA_ROMS: [(ExtraRom, &str, usize, Option<&[u8]>); 1] =
    [(ExtraRom::Dos, "dosrom.rom", ROM_SIZE, Some(include_bytes!("../../roms/dos.rom")))];

/// A set of ROM images. The default is this project's own firmware.
#[derive(Clone, PartialEq, Eq, SmartDefault, derive_more::Debug)]
#[debug("Firmware {{ .. }}")]
pub struct Firmware {
    #[default(include_bytes!("../../roms/abasic.rom").into())]
    basic: Vec<u8>,
    #[default(include_bytes!("../../roms/afloat.rom").into())]
    float: Vec<u8>,
    #[default(include_bytes!("../../roms/akernel.rom").into())]
    kernel: Vec<u8>,
    utility: Vec<u8>,
    /// Those that the folder had. A bad one matters only to a machine that is fitted with it.
    extras: BTreeMap<ExtraRom, Result<Vec<u8>, Error>>,
}

impl Firmware {
    /// Takes images of 4K each: BASIC for #C000, the kernel for #F000, and any floating-point ROM for #D000.
    pub fn from_images(basic: &[u8], kernel: &[u8], float: Option<&[u8]>) -> Result<Self, Error> {
        let checked = |what, image: &[u8]| {
            of_size(image.into(), ROM_SIZE).map_err(|cause| Error::new(format_args!("{what}: {cause}")))
        };
        Ok(Self {
            basic: checked("the BASIC ROM", basic)?,
            kernel: checked("the kernel ROM", kernel)?,
            float: float.map_or(Ok(Vec::new()), |float| checked("the floating-point ROM", float))?,
            utility: Vec::new(),
            extras: BTreeMap::new(),
        })
    }

    /// Reads `abasic.rom`, `akernel.rom` and, if it is there, `afloat.rom`; or MAME's `abasic.ic20` and `afloat.ic21`.
    ///
    /// It also reads the ROMs of added hardware, such as `dosrom.rom`. A folder may have only those.
    pub fn from_folder(folder: &Path) -> Result<Self, Error> {
        let entries = HostFolder::new(folder).list(Path::new("")).map_err(|error| Error::in_file(folder, error))?;
        let find = |name: &str| entries.iter().find(|entry| entry.name.as_os_str().eq_ignore_ascii_case(name));
        let read = |name: &str, size: usize| -> Result<_, Error> {
            let path = folder.join(&find(name).ok_or_else(|| Error::in_file(&folder.join(name), "no such file"))?.name);
            of_size(read_file(&path)?, size).map_err(|cause| Error::in_file(&path, cause))
        };

        let present = EXTRA_ROMS.iter().filter(|(_, name, ..)| find(name).is_some());
        let extras: BTreeMap<_, _> = present.map(|&(rom, name, size, _)| (rom, read(name, size))).collect();
        if !extras.is_empty()
            && ["abasic.rom", "abasic.ic20", "akernel.rom"].into_iter().all(|name| find(name).is_none())
        {
            return Ok(Self { extras, ..Self::default() });
        }
        let both = if find("abasic.ic20").is_some() && find("abasic.rom").is_none() {
            read("abasic.ic20", 2 * ROM_SIZE)?
        } else {
            [read("abasic.rom", ROM_SIZE)?, read("akernel.rom", ROM_SIZE)?].concat()
        };
        let float = ["afloat.rom", "afloat.ic21"].into_iter().find(|name| find(name).is_some());
        let float = float.map(|name| read(name, ROM_SIZE)).transpose()?;
        Ok(Self { extras, ..Self::from_images(&both[..ROM_SIZE], &both[ROM_SIZE..], float.as_deref())? })
    }

    /// Adds a ROM at #A000, from an image of up to 4K that may have an ATM header.
    pub fn with_utility_image(mut self, image: &[u8]) -> Result<Self, Error> {
        let file = plain_atm(image).ok().filter(|file| file.load == UTILITY_ROM);
        self.utility = file.map_or_else(|| image.to_vec(), |file| file.data);
        match self.utility.len() {
            0 => Err(Error::new("the file is empty")),
            1..=ROM_SIZE => Ok(self),
            _ => Err(Error::new(format_args!("a utility ROM has at most {ROM_SIZE} bytes"))),
        }
    }

    /// Like [`with_utility_image`](Self::with_utility_image), from a file.
    pub fn with_utility_rom(self, path: &Path) -> Result<Self, Error> {
        self.with_utility_image(&read_file(path)?).map_err(|cause| Error::in_file(path, cause))
    }

    /// The owner's image of this ROM, or else ours. It is empty if there is neither.
    #[doc(hidden)]
    pub fn extra(&self, rom: ExtraRom) -> Result<&[u8], Error> {
        let ours = || EXTRA_ROMS.iter().find(|each| each.0 == rom).and_then(|each| each.3).unwrap_or_default();
        self.extras.get(&rom).map_or_else(|| Ok(ours()), |owners| owners.as_deref().map_err(Error::clone))
    }

    pub(super) fn fit(&self, board: &mut Board) {
        board.fit_rom(UTILITY_ROM, &self.utility);
        board.fit_rom(BASIC_ROM, &self.basic);
        board.fit_rom(KERNEL_ROM, &self.kernel);
        // An unexpanded Atom has no floating point, but our other two ROMs keep code in this one. So it is fitted
        // without its first two bytes, the signature by which BASIC detects it.
        let hidden = if board.ram() == Ram::Unexpanded { 2 } else { 0 };
        board.fit_rom(FLOAT_ROM + hidden, self.float.get(hidden.into()..).unwrap_or_default());
    }
}

fn of_size(image: Vec<u8>, size: usize) -> Result<Vec<u8>, String> {
    let how = if image.len() < size { "short" } else { "long" };
    if image.len() == size { Ok(image) } else { Err(format!("too {how}: this ROM image must have {size} bytes")) }
}
