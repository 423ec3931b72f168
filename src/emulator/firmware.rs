//! The ROM images that a machine is fitted with.

use std::collections::BTreeMap;
use std::path::Path;

use smart_default::SmartDefault;

use super::error::Error;
use crate::machine::addresses::{BASIC_ROM, FLOAT_ROM, KERNEL_ROM, UTILITY_ROM};
use crate::machine::devices::RamRom;
use crate::machine::{Board, PAGED_ROM_SIZE, ROM_SIZE, Ram, open_bus};
use crate::media::internal::{plain_atm, read_file, read_limited};
use crate::storage::{HostFolder, Storage};

/// A ROM that belongs to a piece of hardware, and is fitted only with it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum ExtraRom {
    /// The filing system of the disc pack.
    Dos,
    /// All that the RAM/ROM board holds: banks, two sets of firmware, and BBC BASIC.
    RamRom,
    /// The filing system of the AtoMMC.
    Card,
}

/// Each one's name in a folder of ROMs, its size, and our own image if we have one.
const EXTRA_ROMS: [(ExtraRom, &str, usize, Option<&[u8]>); 3] = [
    (ExtraRom::Card, "card.rom", ROM_SIZE, Some(include_bytes!("../../roms/card.rom"))),
    (ExtraRom::Dos, "dosrom.rom", ROM_SIZE, Some(include_bytes!("../../roms/dos.rom"))),
    (ExtraRom::RamRom, "ramrom.rom", PAGED_ROM_SIZE, None),
];

const BUILT_IN_BASIC: &[u8] = include_bytes!("../../roms/abasic.rom");

/// A set of ROM images. The default is this project's own firmware.
#[derive(Clone, PartialEq, Eq, SmartDefault, derive_more::Debug)]
#[debug("Firmware {{ .. }}")]
pub struct Firmware {
    #[default(BUILT_IN_BASIC.into())]
    basic: Vec<u8>,
    #[default(include_bytes!("../../roms/afloat.rom").into())]
    float: Vec<u8>,
    #[default(include_bytes!("../../roms/akernel.rom").into())]
    kernel: Vec<u8>,
    utility: Vec<u8>,
    /// Those that the folder had, unless they are our own. A bad one matters only to a machine that is fitted with it.
    extras: BTreeMap<ExtraRom, Result<Vec<u8>, Error>>,
    /// If the ROMs are on a RAM/ROM board: the images that have been put in its banks.
    banks: Option<BTreeMap<u8, Vec<u8>>>,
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
            banks: None,
        })
    }

    /// Reads `abasic.rom`, `akernel.rom` and, if it is there, `afloat.rom`; or MAME's `abasic.ic20` and `afloat.ic21`.
    ///
    /// It also reads the ROMs of added hardware, such as `dosrom.rom`. A folder may have only those.
    pub fn from_folder(folder: &Path) -> Result<Self, Error> {
        Self::from_storage(&HostFolder::new(folder), folder)
    }

    /// Like [`from_folder`](Self::from_folder), for any storage. Errors call it `folder`.
    #[doc(hidden)]
    pub fn from_storage(storage: &dyn Storage, folder: &Path) -> Result<Self, Error> {
        let entries = storage.list(Path::new("")).map_err(|error| Error::in_file(folder, error))?;
        let find = |name: &str| entries.iter().find(|entry| entry.name.as_os_str().eq_ignore_ascii_case(name));
        let read = |name: &str, size: usize| -> Result<_, Error> {
            let name = &find(name).ok_or_else(|| Error::in_file(&folder.join(name), "no such file"))?.name;
            let image = read_limited(storage, name).map_err(|error| error.to_string());
            image.and_then(|image| of_size(image, size)).map_err(|cause| Error::in_file(&folder.join(name), cause))
        };

        let present: Vec<_> = EXTRA_ROMS.into_iter().filter(|(_, name, ..)| find(name).is_some()).collect();
        let owners = |&(rom, name, size, ours): &(_, _, _, Option<&[u8]>)| {
            Some((rom, read(name, size))).filter(|(_, image)| ours.is_none() || image.as_deref().ok() != ours)
        };
        let extras: BTreeMap<_, _> = present.iter().filter_map(owners).collect();
        if !present.is_empty()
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
        self.utility = utility_image(image)?;
        Ok(self)
    }

    /// Like [`with_utility_image`](Self::with_utility_image), from a file.
    pub fn with_utility_rom(self, path: &Path) -> Result<Self, Error> {
        self.with_utility_image(&read_file(path)?).map_err(|cause| Error::in_file(path, cause))
    }

    /// Puts the ROMs on a RAM/ROM board, with any utility ROM in bank 0. The board has the owner's `ramrom.rom`, if
    /// the folder had one.
    #[doc(hidden)]
    pub fn with_board(mut self) -> Result<Self, Error> {
        self.extra(ExtraRom::RamRom)?;
        self.banks.get_or_insert_default();
        Ok(self)
    }

    /// Like [`with_board`](Self::with_board), with this file as the utility ROM of a bank, from 0 to 15.
    #[doc(hidden)]
    pub fn with_bank(mut self, bank: u8, path: &Path) -> Result<Self, Error> {
        if bank >= RamRom::BANKS {
            return Err(Error::new(format_args!("the banks are 0 to {}", RamRom::BANKS - 1)));
        }
        let image = utility_image(&read_file(path)?).map_err(|cause| Error::in_file(path, cause))?;
        self.banks.get_or_insert_default().insert(bank, image);
        self.with_board()
    }

    /// The owner's image of this ROM, or else ours. It is empty if there is neither.
    #[doc(hidden)]
    pub fn extra(&self, rom: ExtraRom) -> Result<&[u8], Error> {
        let ours = || EXTRA_ROMS.iter().find(|each| each.0 == rom).and_then(|each| each.3).unwrap_or_default();
        self.extras.get(&rom).map_or_else(|| Ok(ours()), |owners| owners.as_deref().map_err(Error::clone))
    }

    /// A saved state brings its own ROMs, and the board may switch others in.
    pub(super) fn is_built_in_on(board: &Board) -> bool {
        board.bytes_below(FLOAT_ROM).ends_with(BUILT_IN_BASIC)
    }

    pub(super) fn fit(&self, board: &mut Board) {
        board.fit_rom(UTILITY_ROM, &self.utility);
        board.fit_rom(BASIC_ROM, &self.basic);
        board.fit_rom(KERNEL_ROM, &self.kernel);
        // An unexpanded Atom has no floating point, but our other two ROMs keep code in this one. So it is fitted
        // without its first two bytes, the signature by which BASIC detects it.
        let hidden = if board.ram() == Ram::Unexpanded { 2 } else { 0 };
        board.fit_rom(FLOAT_ROM + hidden, self.float.get(hidden.into()..).unwrap_or_default());
        if let Some(banks) = &self.banks {
            let owners = self.extra(ExtraRom::RamRom).unwrap_or_default();
            board.fit_paged_rom(self.paged_rom(owners, banks));
            board.fit(RamRom { has_sets: !owners.is_empty(), ..RamRom::default() });
        }
    }

    /// The owner's ROM, or one of empty banks if that is empty, with the utility ROMs in place of their banks.
    fn paged_rom(&self, owners: &[u8], banks: &BTreeMap<u8, Vec<u8>>) -> Vec<u8> {
        let empty: Vec<_> = (UTILITY_ROM..).take(ROM_SIZE).map(open_bus).collect();
        let mut rom = if owners.is_empty() { empty.repeat(PAGED_ROM_SIZE / ROM_SIZE) } else { owners.to_vec() };
        for (&bank, image) in [(&0, &self.utility)].into_iter().chain(banks).filter(|(_, image)| !image.is_empty()) {
            rom[usize::from(bank) * ROM_SIZE..][..ROM_SIZE].copy_from_slice(&[image, &empty[image.len()..]].concat());
        }
        rom
    }
}

/// The bytes of a ROM for #A000, less any ATM header.
fn utility_image(image: &[u8]) -> Result<Vec<u8>, Error> {
    let file = plain_atm(image).ok().filter(|file| file.load == UTILITY_ROM);
    let image = file.map_or_else(|| image.to_vec(), |file| file.data);
    match image.len() {
        0 => Err(Error::new("the file is empty")),
        1..=ROM_SIZE => Ok(image),
        _ => Err(Error::new(format_args!("a utility ROM has at most {ROM_SIZE} bytes"))),
    }
}

fn of_size(image: Vec<u8>, size: usize) -> Result<Vec<u8>, String> {
    let how = if image.len() < size { "short" } else { "long" };
    if image.len() == size { Ok(image) } else { Err(format!("too {how}: this ROM image must have {size} bytes")) }
}
