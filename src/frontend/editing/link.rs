//! A whole program as the letters of a link. People keep links, so every form that has been made must open for ever.
//!
//! Form 1 is `1.` and then base64url, with no padding, of a zlib stream. That holds UTF-8: the program's name, a line
//! feed, and the listing. zlib's checksum tells a link that has been cut short or mistyped.

use std::io::{Read, Write};

use anyhow::{Context, Result, bail, ensure};
use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD as BASE64;
use flate2::Compression;
use flate2::read::ZlibDecoder;
use flate2::write::ZlibEncoder;

use super::named_listing::NamedListing;

/// The most that the name and the listing may come to. It is enough for any program that fits in an Atom.
const MOST_BYTES: usize = 256 * 1024;
const LONGEST_NAME: usize = 64;
const DAMAGED: &str = "the link has been cut short or changed: ask for it again";

/// What follows `#program=` in the link.
pub fn write(NamedListing { name, text }: &NamedListing) -> Result<String> {
    let contents = format!("{}\n{text}", one_line(name));
    ensure_small(contents.len())?;
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(contents.as_bytes())?;
    Ok(format!("1.{}", BASE64.encode(encoder.finish()?)))
}

pub fn read(letters: &str) -> Result<NamedListing> {
    let (form, packed) = letters.split_once('.').context(DAMAGED)?;
    match form.parse::<u32>() {
        Ok(1) => {}
        Ok(2..) => bail!("the link was made by a later release: reload the page, and try it again"),
        _ => bail!(DAMAGED),
    }
    // A link at the end of a sentence often takes the punctuation with it.
    let packed = BASE64.decode(packed.trim_end_matches(['.', ',', ';', '!', '?', ')'])).ok().context(DAMAGED)?;
    let mut contents = Vec::new();
    ZlibDecoder::new(&packed[..]).take(MOST_BYTES as u64 + 1).read_to_end(&mut contents).ok().context(DAMAGED)?;
    ensure_small(contents.len())?;
    let (name, text) = str::from_utf8(&contents).ok().and_then(|text| text.split_once('\n')).context(DAMAGED)?;
    Ok(NamedListing { name: one_line(name), text: text.to_owned() })
}

fn ensure_small(bytes: usize) -> Result<()> {
    ensure!(bytes <= MOST_BYTES, "too large: the limit for a program in a link is {} KiB", MOST_BYTES / 1024);
    Ok(())
}

fn one_line(name: &str) -> String {
    name.chars().filter(|character| !character.is_control()).take(LONGEST_NAME).collect()
}
