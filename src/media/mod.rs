//! Tapes and tape files: bytes to files and signals, and back. Nothing here knows the machine.
//!
//! A [`Tape`] is read from ATM, TAP, UEF, CSW, a sound file, a BASIC listing or bare data with an `.inf`, plain, gzipped
//! or in a zip. The files of a disc image are read as one too. It gives its [`AtomFile`]s and a [`Signal`] to play, and
//! can be saved in any [`Format`].
//!
//! ```
//! use atom::media::Tape;
//!
//! let tape = Tape::from_bytes("hello.bas", b"10 print \"hello\"\n20 END\n")?;
//! let program = &tape.files()[0];
//! assert_eq!((program.printable_name().as_str(), program.load), ("HELLO", 0x2900));
//! assert_eq!(tape.warnings()[0].to_string(), "line 1 (BASIC line 10): put lower-case BASIC in capitals");
//!
//! let first_header_byte = tape.signal()?.bytes()[0];
//! assert_eq!(first_header_byte.value, b'*');
//! # Ok::<(), atom::media::Error>(())
//! ```

#[cfg(feature = "web")]
mod browser;
mod cassette;
mod choice;
mod disc;
mod error;
mod excerpt;
mod file;
mod formats;
mod identify;
mod kind;
mod limits;
mod listing;
mod output;
mod reader;
mod save;
mod signal;
mod source;
mod tape;
mod text;
mod unpack;
mod warnings;

pub use cassette::{EdgeDetector, TapeByte};
pub use error::{Error, Warning};
pub use file::AtomFile;
pub use formats::wav_writer::WavRecorder;
pub use save::Format;
pub use signal::{Signal, SignalPosition};
pub use tape::{Entry, Tape};

/// What the rest of the crate and the program need of this module. It is no part of the stable API.
#[doc(hidden)]
pub mod internal {
    pub use super::cassette::tape_name;
    pub use super::choice::{only_program, programs_on};
    pub use super::disc::{Disc, Placement, SIDE_BYTES};
    pub use super::excerpt::Excerpt;
    pub use super::formats::atm::{Image as AtmImage, has_likely_name, plain_atm, program_name};
    pub use super::formats::dsk::{NO_QUALIFIER, blank_disc, title as disc_title};
    pub use super::formats::guard::hide_decoder_panics;
    pub use super::formats::wav_writer::WavFile;
    pub use super::identify::{
        DISC_EXTENSIONS, STATE_EXTENSION, STATE_MAGIC, TAPE_EXTENSIONS, holds_programs, is_disc_name, is_state,
    };
    pub use super::kind::{Kind, is_program, text_offset};
    pub use super::listing::{
        Document, Finding, Fix, PastedPart, PastedText, Position, TextEdit, listing_of, plain_listing,
    };
    pub use super::output::Output;
    pub use super::signal::clock_time;
    pub use super::source::{checked_text, files_of_tape, read_file, read_limited, read_text};
    pub use super::text::{
        OddByte, capitalised, counted, decode_text, encode_text_like, is_printable, lines_of, printable,
    };
}
