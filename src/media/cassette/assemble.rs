//! Joins blocks into files, names the damaged ones, and mends them from a second copy on the tape.

use std::fmt::Display;
use std::ops::Range;

use super::BLOCK_BYTES;
use super::blocks::{Block, Fault};
use crate::media::signal::clock_time;
use crate::media::{AtomFile, Entry, Warning};

const LAST_BLOCK: u16 = 0xFF;
/// How many files away a second copy is looked for.
const COPY_DISTANCE: usize = 8;

#[derive(Default)]
pub(super) struct Assembler {
    files: Vec<Assembly>,
    /// Each with the number of files before it, to keep them in tape order.
    warnings: Vec<(usize, Warning)>,
}

/// A file as far as it has been read.
struct Assembly {
    file: AtomFile,
    span: Range<u64>,
    is_fast: bool,
    next_block: u16,
    /// Whether a block with a good checksum has vouched for the name and the addresses.
    is_identified: bool,
    has_last_block: bool,
    flaws: Vec<Flaw>,
}

/// Blocks that did not read.
#[derive(Clone)]
struct Flaw {
    blocks: Range<u16>,
    fault: Fault,
    time: u64,
    is_mended: bool,
}

impl Assembler {
    pub fn file_count(&self) -> usize {
        self.files.len()
    }

    pub fn warn(&mut self, message: impl Display) {
        self.warnings.push((self.files.len(), Warning::new(message)));
    }

    pub fn add_unnamed(&mut self, file: AtomFile, span: Range<u64>, is_fast: bool) {
        self.files.push(Assembly { is_identified: true, has_last_block: true, ..Assembly::new(file, span, is_fast) });
    }

    pub fn add_block(&mut self, block: Block) {
        if let Some(last) = self.files.last_mut()
            && let Some(number) = last.place_for(&block)
        {
            last.add(block, number);
        } else {
            // A number that no file can have is damage, or a protected tape's way to confuse copiers.
            let is_first = block.number > LAST_BLOCK || (block.fault.is_some() && block.is_first);
            let number = if is_first { 0 } else { block.number };
            let mut assembly = Assembly::new(identity(&block, number), block.span.clone(), block.is_fast);
            assembly.add(block, number);
            self.files.push(assembly);
        }
    }

    pub fn finish(mut self) -> (Vec<(AtomFile, Entry)>, Vec<Warning>) {
        for index in 0..self.files.len() {
            let (before, rest) = self.files.split_at_mut(index);
            let (assembly, after) = rest.split_at_mut(1);
            for copy in before.iter().rev().take(COPY_DISTANCE).chain(after.iter().take(COPY_DISTANCE)) {
                assembly[0].mend_from(copy);
            }
            self.warnings.extend(assembly[0].report().into_iter().map(|warning| (index, warning)));
        }
        self.warnings.sort_by_key(|(index, _)| *index);
        let files = self.files.into_iter().map(|assembly| {
            let is_damaged = !assembly.has_last_block || assembly.flaws.iter().any(|flaw| !flaw.is_mended);
            (assembly.file, Entry { is_damaged, is_fast: assembly.is_fast, ..Entry::new(assembly.span) })
        });
        (files.collect(), self.warnings.into_iter().map(|(_, warning)| warning).collect())
    }
}

/// The file, still empty, of which `block` is block `number`.
fn identity(block: &Block, number: u16) -> AtomFile {
    let load = block.load.wrapping_sub(number << 8);
    AtomFile { name: block.name.clone(), load, exec: block.exec, data: Vec::new() }
}

impl Assembly {
    fn new(file: AtomFile, span: Range<u64>, is_fast: bool) -> Self {
        Self { file, span, is_fast, next_block: 0, is_identified: false, has_last_block: false, flaws: Vec::new() }
    }

    /// Which block of this file `block` is, if it is one. A damaged header is believed only in part.
    fn place_for(&self, block: &Block) -> Option<u16> {
        let ends_in_doubt = self.flaws.last().is_some_and(|flaw| flaw.blocks.end == self.next_block);
        if self.next_block > LAST_BLOCK || (self.has_last_block && !ends_in_doubt) {
            return None;
        }
        let is_later = (self.next_block..=LAST_BLOCK).contains(&block.number);
        let load_of = |number: u16| self.file.load.wrapping_add(number << 8);
        let (same_name, same_exec) = (block.name == self.file.name, block.exec == self.file.exec);
        let load_fits = is_later && block.load == load_of(block.number);
        let agreements = u8::from(same_name) + u8::from(same_exec) + u8::from(load_fits);
        if block.fault.is_none() {
            return (is_later && agreements >= if self.is_identified { 3 } else { 2 }).then_some(block.number);
        }
        let starts_afresh = block.number == 0 && block.load == self.file.load;
        let is_next = block.number == self.next_block || block.load == load_of(self.next_block);
        match (load_fits, is_next && !starts_afresh) {
            (true, _) if agreements >= 2 => Some(block.number),
            (false, true) if agreements >= 1 => Some(self.next_block),
            _ => None,
        }
    }

    fn add(&mut self, block: Block, number: u16) {
        let mut flaw =
            |blocks, fault| self.flaws.push(Flaw { blocks, fault, time: block.header_time, is_mended: false });
        if number > self.next_block {
            flaw(self.next_block..number, Fault::Missing);
        }
        if let Some(fault) = block.fault {
            flaw(number..number + 1, fault);
        } else if !self.is_identified {
            self.file = AtomFile { data: std::mem::take(&mut self.file.data), ..identity(&block, number) };
            self.is_identified = true;
        }
        self.file.data.resize(usize::from(number) * BLOCK_BYTES, 0);
        self.file.data.extend(block.data);
        (self.next_block, self.has_last_block, self.span.end) = (number + 1, !block.more_follow, block.span.end);
    }

    fn is_sound(&self, block: u16) -> bool {
        block < self.next_block && !self.flaws.iter().any(|flaw| !flaw.is_mended && flaw.blocks.contains(&block))
    }

    fn block(&self, number: u16) -> &[u8] {
        self.file.data.chunks(BLOCK_BYTES).nth(number.into()).unwrap_or_default()
    }

    /// Takes what this file lacks from another, if all that can be compared shows that to be the same file.
    fn mend_from(&mut self, copy: &Self) {
        let heading = |file: &AtomFile| (file.name.clone(), file.load, file.exec, file.data.len());
        if self.flaws.is_empty() || heading(&self.file) != heading(&copy.file) {
            return;
        }
        let agrees = |number: u16| {
            let differences = self.block(number).iter().zip(copy.block(number)).filter(|(a, b)| a != b).count();
            match (self.is_sound(number), copy.is_sound(number)) {
                (true, true) => differences == 0,
                // With no sound block to compare, the damaged ones must at least be alike.
                (false, true) if !self.is_identified => differences * 4 <= self.block(number).len(),
                _ => true,
            }
        };
        if !(0..self.next_block).all(agrees) {
            return;
        }
        for flaw in self.flaws.iter_mut().filter(|flaw| flaw.blocks.clone().all(|number| copy.is_sound(number))) {
            let [start, end] = [flaw.blocks.start, flaw.blocks.end]
                .map(|number| (usize::from(number) * BLOCK_BYTES).min(copy.file.data.len()));
            self.file.data[start..end].copy_from_slice(&copy.file.data[start..end]);
            flaw.is_mended = true;
        }
    }

    fn report(&self) -> Vec<Warning> {
        let label = self.file.label();
        let describe = |flaw: &Flaw| {
            let (first, last, time) = (flaw.blocks.start, flaw.blocks.end - 1, clock_time(flaw.time));
            let what = match flaw.fault {
                Fault::Checksum => format!("block {first} at {time} is damaged: its checksum is wrong"),
                Fault::CutShort => format!("block {first} at {time} is damaged: it is cut short"),
                Fault::Missing if first == last => format!("block {first} is missing, before {time}"),
                Fault::Missing => format!("blocks {first} to {last} are missing, before {time}"),
            };
            let outcome = if flaw.is_mended { "; mended from another copy on the tape" } else { "" };
            Warning::new(format_args!("{label}: {what}{outcome}"))
        };
        let mut warnings: Vec<_> = self.flaws.iter().map(describe).collect();
        if !self.has_last_block {
            let (block, time) = (self.next_block, clock_time(self.span.end));
            warnings
                .push(Warning::new(format_args!("{label}: block {block} and any after it are missing, from {time}")));
        }
        warnings
    }
}
