//! Reads compressed recordings with the browser's decoders.
//!
//! They answer later, and a tape's reader cannot wait. So a recording is blank the first time that it is read. The page
//! (`web/page/reading.ts`) then has it decoded, and reads the same files again.

use std::cell::RefCell;
use std::io::Read;

use wasm_bindgen::prelude::*;
use web_sys::AudioBuffer;

use crate::media::formats::samples::SampleReader;
use crate::media::formats::{Recording, read_up_to};
use crate::media::{Error, limits};

/// How many frames are copied from the browser at a time.
const BLOCK: usize = 0x8000;

/// No more are decoded before the tape is read again, so that one which is past its limits is soon refused.
const MOST_UNDECODED: usize = 8;

/// A file's length and its CRC.
type Fingerprint = (usize, u32);

thread_local! {
    static UNDECODED: RefCell<Vec<Undecoded>> = const { RefCell::new(Vec::new()) };
    /// They are kept, as a tape is read again whenever its signal is needed.
    static DECODED: RefCell<Vec<(Fingerprint, Result<Recording, Error>)>> = const { RefCell::new(Vec::new()) };
}

pub fn read(mut input: impl Read) -> Result<Recording, Error> {
    if UNDECODED.with_borrow(Vec::len) == MOST_UNDECODED {
        return Ok(Recording::default());
    }
    let mut file = Vec::new();
    read_up_to(&mut input, limits::BROWSER_SOUND_BYTES + 1, &mut file)?;
    let undecoded = Undecoded { fingerprint: (file.len(), crc32fast::hash(&file)), file };
    let decoded = DECODED.with_borrow(|all| all.iter().find(|each| each.0 == undecoded.fingerprint).cloned());
    if let Some((_, recording)) = decoded {
        return recording;
    }
    UNDECODED.with_borrow_mut(|all| {
        let bytes = all.iter().chain([&undecoded]).map(|each| each.file.len() as u64).sum();
        limits::check_size("compressed sound in a browser", bytes, limits::BROWSER_SOUND_BYTES)?;
        all.push(undecoded);
        Ok(Recording::default())
    })
}

/// A recording that waits for the browser.
#[wasm_bindgen]
pub struct Undecoded {
    fingerprint: Fingerprint,
    file: Vec<u8>,
}

#[wasm_bindgen]
impl Undecoded {
    #[wasm_bindgen(js_name = takeAll)]
    pub fn take_all() -> Vec<Self> {
        UNDECODED.take()
    }

    #[wasm_bindgen(js_name = takeFile)]
    pub fn take_file(&mut self) -> Vec<u8> {
        std::mem::take(&mut self.file)
    }

    pub fn accept(&self, sound: &AudioBuffer) {
        self.finish(recording_of(sound));
    }

    pub fn refuse(&self, cause: &str) {
        self.finish(Err(Error::new(cause)));
    }

    fn finish(&self, recording: Result<Recording, Error>) {
        DECODED.with_borrow_mut(|all| all.push((self.fingerprint, recording)));
    }
}

fn recording_of(sound: &AudioBuffer) -> Result<Recording, Error> {
    let (frames, channels) = (sound.length() as usize, sound.number_of_channels() as usize);
    let mut reader = SampleReader::new(sound.sample_rate() as u32, channels, true, &|| {})?;
    for start in (0..frames).step_by(BLOCK) {
        let mut of_channel = vec![0.0; BLOCK.min(frames - start)];
        let mut interleaved = of_channel.repeat(channels);
        for channel in 0..channels {
            sound
                .copy_from_channel_with_start_in_channel(&mut of_channel, channel as i32, start as u32)
                .expect("the sound has this channel");
            interleaved[channel..].iter_mut().step_by(channels).zip(&of_channel).for_each(|(to, from)| *to = *from);
        }
        reader.add(&interleaved)?;
    }
    reader.finish(false)
}
