//! Saved states: all that a run depends on, ROMs and tape included.
//!
//! A file is the magic, a version (2 bytes), a CRC-32 (4 bytes) of the rest, and then a zlib stream of the postcard
//! form of [`Contents`]. Numbers are low byte first. Any change to a type that is saved needs a new version, a reader
//! for the old one, and a sample in `tests/data/states`.

use std::borrow::Cow;
use std::io::Read;
use std::sync::Arc;

use flate2::Compression;
use flate2::read::{ZlibDecoder, ZlibEncoder};
use serde::{Deserialize, Serialize};

use super::console::Console;
use super::keyboard::Typist;
use super::{Emulator, Error};
use crate::filing::{Cassette, FilingState, Start};
use crate::machine::Machine;
use crate::media::internal::STATE_MAGIC;

const VERSION: u16 = 1;
/// More than a machine with the longest tape.
const LARGEST_CONTENTS: u64 = 1 << 30;

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct State {
    pub machine: Machine,
    pub console: Console,
    pub typist: Typist,
    pub start: Option<Start>,
}

impl State {
    pub fn new(machine: Machine) -> Self {
        Self { machine, console: Console::default(), typist: Typist::default(), start: None }
    }
}

type Snapshot<'a> = (Cow<'a, State>, Cow<'a, FilingState>);
type Contents<'a> = (Snapshot<'a>, Option<Arc<Cassette>>);

impl Emulator {
    /// The whole machine at this very cycle, with its ROMs and its tape, as a file that later releases will also load.
    pub fn save_state(&self) -> Vec<u8> {
        let mut packed = Vec::new();
        let contents = encode(&(self.snapshot(), &self.filing.cassette), Vec::new());
        ZlibEncoder::new(&contents[..], Compression::fast()).read_to_end(&mut packed).expect("memory can be read");
        [STATE_MAGIC, &VERSION.to_le_bytes(), &crc32fast::hash(&packed).to_le_bytes(), &packed].concat()
    }

    /// Goes on from a saved state. The folder, and whether pictures and sound are made, stay as they are.
    ///
    /// A state that is damaged, or comes from a later release, is refused and changes nothing.
    pub fn load_state(&mut self, file: &[u8]) -> Result<(), Error> {
        let rest = file.strip_prefix(STATE_MAGIC).ok_or_else(|| Error::new("not a saved state"))?;
        let (&[low, high, crc @ ..], packed) = rest.split_first_chunk::<6>().ok_or_else(damaged)?;
        match u16::from_le_bytes([low, high]) {
            VERSION if crc32fast::hash(packed) == u32::from_le_bytes(crc) => {}
            0..=VERSION => return Err(damaged()),
            version => {
                let cause =
                    format!("the state is from a newer release: it has version {version}, and this reads {VERSION}");
                return Err(Error::new(cause));
            }
        }
        let mut contents = Vec::new();
        ZlibDecoder::new(packed).take(LARGEST_CONTENTS).read_to_end(&mut contents).map_err(|_| damaged())?;
        let (snapshot, cassette): Contents<'_> = postcard::from_bytes(&contents).map_err(|_| damaged())?;
        self.adopt(snapshot)?;
        self.filing.cassette = cassette;
        Ok(())
    }

    /// Replaces the contents of `buffer` with a state for [`Self::restore`]: quick, not packed, and without the tape.
    #[doc(hidden)]
    pub fn snapshot_into(&self, buffer: &mut Vec<u8>) {
        buffer.clear();
        *buffer = encode(&self.snapshot(), std::mem::take(buffer));
    }

    /// Goes back to a snapshot that was taken with the same tape in the deck.
    #[doc(hidden)]
    pub fn restore(&mut self, snapshot: &[u8]) -> Result<(), Error> {
        self.adopt(postcard::from_bytes(snapshot).map_err(|_| damaged())?)
    }

    fn snapshot(&self) -> Snapshot<'_> {
        (Cow::Borrowed(&self.state), Cow::Borrowed(&self.filing.state))
    }

    fn adopt(&mut self, (state, filing): Snapshot<'_>) -> Result<(), Error> {
        if !state.machine.is_sound() {
            return Err(damaged());
        }
        self.flush_files();
        let options = self.state.machine.board.options();
        *self.state = state.into_owned();
        self.state.machine.board.set_options(options);
        self.filing.state = filing.into_owned();
        self.watch_wait();
        Ok(())
    }
}

fn encode(value: &impl Serialize, buffer: Vec<u8>) -> Vec<u8> {
    postcard::to_extend(value, buffer).expect("a state is plain data")
}

fn damaged() -> Error {
    Error::new("the state is damaged or cut short")
}
