//! The ROM images that a machine is fitted with.

use std::collections::BTreeMap;
use std::path::Path;

use smart_default::SmartDefault;

use super::error::Error;
use crate::machine::addresses::{BASIC_ROM, FILING_ROM, FLOAT_ROM, KERNEL_ROM, SYSTEM_SOCKETS, UTILITY_ROM};
use crate::machine::devices::RamRom;
use crate::machine::{Board, PAGED_ROM_SIZE, ROM_SIZE, Ram, open_bus};
use crate::media::internal::{AtmImage, is_printable, read_file, read_limited};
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

const SOCKETS: [u16; 5] = [UTILITY_ROM, BASIC_ROM, FLOAT_ROM, FILING_ROM, KERNEL_ROM];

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
    /// The ROMs that have been added one by one, each of a socket's whole size. They replace any others there.
    sockets: BTreeMap<u16, Vec<u8>>,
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
            sockets: BTreeMap::new(),
            extras: BTreeMap::new(),
            banks: None,
        })
    }

    /// Reads `abasic.rom`, `akernel.rom` and, if it is there, `afloat.rom`; or MAME's `abasic.ic20` and `afloat.ic21`.
    ///
    /// It also reads the ROMs of added hardware, such as `dosrom.rom`. A folder may have only those.
    pub fn from_folder(folder: &Path) -> Result<Self, Error> {
        Self::from_storage(&HostFolder::new(folder), "".as_ref())
    }

    /// Whether a file with this name is one that [`from_folder`](Self::from_folder) looks for.
    #[doc(hidden)]
    pub fn is_read_from_folder(name: &str) -> bool {
        let main = ["abasic.rom", "akernel.rom", "afloat.rom", "abasic.ic20", "afloat.ic21"];
        main.into_iter().chain(EXTRA_ROMS.map(|each| each.1)).any(|known| known.eq_ignore_ascii_case(name))
    }

    /// Like [`from_folder`](Self::from_folder), for a folder of any storage.
    #[doc(hidden)]
    pub fn from_storage(storage: &dyn Storage, folder: &Path) -> Result<Self, Error> {
        let entries = storage.list(folder).map_err(|error| Error::in_file(&storage.path(folder), error))?;
        let find = |name: &str| {
            entries.iter().find(|entry| entry.name.file_name().is_some_and(|own| own.eq_ignore_ascii_case(name)))
        };
        let read = |name: &str, size: usize| -> Result<_, Error> {
            let missing = || Error::in_file(&storage.path(&folder.join(name)), "no such file");
            let file = &find(name).ok_or_else(missing)?.name;
            let image = read_limited(storage, file).map_err(|error| error.to_string());
            image.and_then(|image| of_size(image, size)).map_err(|cause| Error::in_file(&storage.path(file), cause))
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
    pub fn with_utility_image(self, image: &[u8]) -> Result<Self, Error> {
        self.with_image_at(UTILITY_ROM, image)
    }

    /// Like [`with_utility_image`](Self::with_utility_image), from a file.
    pub fn with_utility_rom(self, path: &Path) -> Result<Self, Error> {
        self.with_rom_at(UTILITY_ROM, path)
    }

    /// Puts a ROM in the socket at #A000, #C000, #D000, #E000 or #F000, in place of any that is there.
    ///
    /// The image has up to 4K, and may have an ATM header. Past the end of a short one, the socket reads as if it were
    /// empty. One for #F000 must be whole, since it ends with the CPU's vectors. One for #E000 also stands in for the
    /// ROM of a disc pack or a memory card. The three built-in ROMs are one program, so replace them all or none.
    pub fn with_image_at(mut self, address: u16, image: &[u8]) -> Result<Self, Error> {
        self.sockets.insert(address, socket_image(address, image)?);
        Ok(self)
    }

    /// Like [`with_image_at`](Self::with_image_at), from a file.
    pub fn with_rom_at(self, address: u16, path: &Path) -> Result<Self, Error> {
        self.with_image_at(address, &read_file(path)?).map_err(|cause| Error::in_file(path, cause))
    }

    /// Whether some of the three built-in ROMs have been replaced by different ones, and others have not.
    #[doc(hidden)]
    pub fn is_partly_built_in(&self) -> bool {
        let built_in = Self::default();
        let are_ours = SYSTEM_SOCKETS.map(|socket| self.image_at(socket) == built_in.image_at(socket));
        let has_replaced_one = SYSTEM_SOCKETS.iter().any(|socket| self.sockets.contains_key(socket));
        has_replaced_one && are_ours.contains(&true) && are_ours.contains(&false)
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
        let image = socket_image(UTILITY_ROM, &read_file(path)?).map_err(|cause| Error::in_file(path, cause))?;
        self.banks.get_or_insert_default().insert(bank, image);
        self.with_board()
    }

    /// The owner's image of this ROM, or else ours. It is empty if there is neither.
    #[doc(hidden)]
    pub fn extra(&self, rom: ExtraRom) -> Result<&[u8], Error> {
        if let Some(image) = self.sockets.get(&FILING_ROM).filter(|_| rom != ExtraRom::RamRom) {
            return Ok(image);
        }
        let ours = || EXTRA_ROMS.iter().find(|each| each.0 == rom).and_then(|each| each.3).unwrap_or_default();
        self.extras.get(&rom).map_or_else(|| Ok(ours()), |owners| owners.as_deref().map_err(Error::clone))
    }

    /// Whether a new machine will run our own BASIC and operating system.
    pub(crate) fn is_built_in(&self) -> bool {
        let has_sets = self.banks.is_some() && self.extras.contains_key(&ExtraRom::RamRom);
        self.image_at(BASIC_ROM) == BUILT_IN_BASIC && !has_sets
    }

    pub(super) fn has_added_rom_at(&self, socket: u16) -> bool {
        self.sockets.contains_key(&socket)
    }

    /// A saved state brings its own ROMs, and the board may switch others in.
    pub(super) fn is_built_in_on(board: &Board) -> bool {
        board.bytes_below(FLOAT_ROM).ends_with(BUILT_IN_BASIC)
    }

    pub(super) fn fit(&self, board: &mut Board) {
        for socket in SOCKETS {
            // An unexpanded Atom has no floating point, but our other two ROMs keep code in that one. So it is fitted
            // without its first two bytes, the signature by which BASIC detects it.
            let hidden = if socket == FLOAT_ROM && board.ram() == Ram::Unexpanded { 2 } else { 0 };
            board.fit_rom(socket + hidden, self.image_at(socket).get(hidden.into()..).unwrap_or_default());
        }
        if let Some(banks) = &self.banks {
            let owners = self.extra(ExtraRom::RamRom).unwrap_or_default();
            board.fit_paged_rom(self.paged_rom(owners, banks));
            board.fit(RamRom { has_sets: !owners.is_empty(), ..RamRom::default() });
        }
    }

    /// It is empty if the socket is.
    fn image_at(&self, socket: u16) -> &[u8] {
        match (self.sockets.get(&socket), socket) {
            (Some(image), _) => image,
            (None, BASIC_ROM) => &self.basic,
            (None, FLOAT_ROM) => &self.float,
            (None, KERNEL_ROM) => &self.kernel,
            (None, _) => &[],
        }
    }

    /// The owner's ROM, or one of empty banks if that is empty, with each added ROM in place of its part.
    fn paged_rom(&self, owners: &[u8], banks: &BTreeMap<u8, Vec<u8>>) -> Vec<u8> {
        let empty = || empty_socket(UTILITY_ROM).repeat(PAGED_ROM_SIZE / ROM_SIZE);
        let mut rom = if owners.is_empty() { empty() } else { owners.to_vec() };
        for (&socket, image) in &self.sockets {
            for offset in RamRom::offsets_of(socket) {
                rom[offset..][..ROM_SIZE].copy_from_slice(image);
            }
        }
        for (&bank, image) in banks {
            rom[usize::from(bank) * ROM_SIZE..][..ROM_SIZE].copy_from_slice(image);
        }
        rom
    }
}

/// What a socket reads as with this image in it, less any ATM header.
fn socket_image(socket: u16, image: &[u8]) -> Result<Vec<u8>, Error> {
    if !SOCKETS.contains(&socket) {
        return Err(Error::new(format_args!(
            "there is no socket at #{socket:04X}: they are at #A000, #C000, #D000, #E000 and #F000"
        )));
    }
    // A ROM may well have its own address in the place where a header would.
    let is_header = |atm: &AtmImage| atm.size == image.len() || atm.file.name.iter().copied().all(is_printable);
    let atm = AtmImage::parse(image).filter(|atm| atm.file.load == socket && is_header(atm));
    let image = atm.as_ref().map_or(image, |atm| &atm.file.data);
    match image.len() {
        0 => Err(Error::new("the file is empty")),
        1..ROM_SIZE if socket == KERNEL_ROM => {
            Err(Error::new(format_args!("a ROM for #F000 must have all {ROM_SIZE} bytes, as it ends with the vectors")))
        }
        length @ 1..=ROM_SIZE => Ok([image, &empty_socket(socket)[length..]].concat()),
        _ => {
            let what = if socket == UTILITY_ROM { "a utility ROM" } else { "a ROM" };
            Err(Error::new(format_args!("{what} has at most {ROM_SIZE} bytes")))
        }
    }
}

fn empty_socket(socket: u16) -> Vec<u8> {
    (socket..=u16::MAX).take(ROM_SIZE).map(open_bus).collect()
}

fn of_size(image: Vec<u8>, size: usize) -> Result<Vec<u8>, String> {
    let how = if image.len() < size { "short" } else { "long" };
    if image.len() == size { Ok(image) } else { Err(format!("too {how}: this ROM image must have {size} bytes")) }
}
