//! `TextDecoder` follows the same standard as `encoding_rs`, whose decoders cannot be had without all of its tables.

use encoding_rs::{Encoding, WINDOWS_1252};
use web_sys::TextDecoder;

pub fn to_text(encoding: &'static Encoding, bytes: &[u8]) -> String {
    TextDecoder::new_with_label(encoding.name())
        .and_then(|decoder| decoder.decode_with_u8_array(bytes))
        .expect("every browser has the standard's encodings")
}

/// A browser can encode only UTF-8, so this looks each character up among the 256 that it decodes.
pub fn to_windows_1252(text: &str) -> Option<Vec<u8>> {
    let characters: Vec<char> = to_text(WINDOWS_1252, &(0..=u8::MAX).collect::<Vec<_>>()).chars().collect();
    text.chars().map(|wanted| Some(characters.iter().position(|&each| each == wanted)? as u8)).collect()
}
