//! The commands that load and save programs, states and labels.

use std::path::Path;

use anyhow::{Context, anyhow, bail, ensure};

use super::breakpoints::following_labels;
use crate::debug::console::call::{Call, Outcome, Reply, ordered, say};
use crate::debug::console::view;
use crate::debug::engine::Level;
use crate::debug::host_files::{debug_file_beside, doubt_about, load_labels};
use crate::media::internal::{Output, STATE_EXTENSION, counted, program_name, read_file};
use crate::media::{AtomFile, Format, Tape};
use crate::storage::write_atomically;

pub fn labels(call: &mut Call) -> Outcome {
    let path = call.last(Call::path)?;
    read_labels(call, &path).map(Reply::Lines)
}

pub fn load(call: &mut Call) -> Outcome {
    let (path, address) = (call.path()?, call.last_optional(Call::address)?);
    if address.is_none() && is_named_as_state(&path) {
        call.atom.load_state(&read_file(&path)?).map_err(|error| anyhow!("{}: {error}", path.display()))?;
        call.debugger.sync(call.atom);
        *call.level = Level::Machine;
        return Ok(Reply::Lines(view::position(call.inspect(), Level::Machine)));
    }
    let tape = address.map_or_else(|| Tape::open(&path), |address| Tape::open_binary(&path, address, address))?;
    let file = tape.files().get(tape.first_program().unwrap_or_default());
    let file = file.with_context(|| format!("{}: it holds no file", path.display()))?;
    // This refuses it if there is no RAM for it. The second load also sets up any BASIC text.
    call.debugger.write_memory(call.atom, file.load, &file.data)?;
    call.atom.load(file);

    let doubt = address.and_then(|address| doubt_about(&path, address));
    let warnings = tape.warnings().iter().map(ToString::to_string).chain(doubt);
    let mut lines: Vec<_> = warnings.map(|warning| format!("Warning: {warning}")).collect();
    lines.push(format!("Loaded {} at #{:04X}.", counted(file.data.len(), "byte"), file.load));
    if let Some(beside) = debug_file_beside(&path) {
        lines.extend(read_labels(call, &beside).unwrap_or_else(|error| vec![format!("Warning: {error}")]));
    }
    Ok(Reply::Lines(lines))
}

pub fn save(call: &mut Call) -> Outcome {
    let path = call.path()?;
    let write = |bytes: &[u8]| write_atomically(&path, bytes).map_err(|error| anyhow!("{}: {error}", path.display()));
    if call.peek().is_none() && is_named_as_state(&path) {
        if let Some(what) = Output::State.must_keep(&path) {
            bail!("{}: a state would overwrite this file, which is {what}", path.display());
        }
        return write(&call.atom.save_state()).and(say("Saved the state."));
    }

    let (first, last, exec) = (call.address()?, call.address()?, call.last_optional(Call::address)?);
    let data: Vec<u8> = ordered(first, last)?.map(|address| call.atom.peek(address)).collect();
    let format = Format::from_path(&path);
    let data_file = (format == Some(Format::Inf)).then(|| path.with_extension(""));
    for path in data_file.iter().chain([&path]) {
        ensure!(!path.exists(), "{}: the file is there already; choose another name", path.display());
    }
    let saved = format!("Saved {} from #{first:04X}.", counted(data.len(), "byte"));
    let Some(format) = format else { return write(&data).and(say(saved)) };
    let name = program_name(&path.file_name().unwrap_or_default().to_string_lossy());
    let warnings =
        Tape::from_files([AtomFile { name, load: first, exec: exec.unwrap_or(first), data }]).save(&path, format)?;
    Ok(Reply::Lines(warnings.iter().map(|warning| format!("Warning: {warning}")).chain([saved]).collect()))
}

fn read_labels(call: &mut Call, path: &Path) -> Outcome<Vec<String>> {
    let (count, moved) = following_labels(call, |debugger| load_labels(debugger, path));
    Ok([vec![format!("Labels loaded: {}.", count?)], moved].concat())
}

fn is_named_as_state(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(STATE_EXTENSION))
}
