//! Joins blocks into files, names the damaged ones, and repairs them from a second copy on the tape.

use std::fmt::Display;
use std::ops::Range;

use super::BLOCK_BYTES;
use super::blocks::{Block, Fault};
use crate::media::signal::clock_time;
use crate::media::{AtomFile, Entry, Tape, Warning};

const LAST_BLOCK: u16 = 0xFF;
/// How many files away a second copy is looked for.
const COPY_DISTANCE: usize = 8;

#[derive(Default)]
pub struct Assembler {
    files: Vec<PartialFile>,
    /// Each with the number of files before it, to keep them in tape order.
    warnings: Vec<(usize, Warning)>,
}

/// A file as far as it has been read.
struct PartialFile {
    file: AtomFile,
    span: Range<u64>,
    is_fast: bool,
    next_block: u16,
    /// Whether a block with a good checksum has confirmed the name and the addresses.
    is_identified: bool,
    has_last_block: bool,
    damages: Vec<Damage>,
}

/// Blocks that are damaged or missing.
#[derive(Clone)]
struct Damage {
    blocks: Range<u16>,
    fault: Fault,
    time: u64,
    is_repaired: bool,
}

impl Assembler {
    pub fn file_count(&self) -> usize {
        self.files.len()
    }

    pub fn warn(&mut self, message: impl Display) {
        self.warnings.push((self.files.len(), Warning::new(message)));
    }

    pub fn add_unnamed(&mut self, file: AtomFile, span: Range<u64>, is_fast: bool) {
        let partial = PartialFile::new(file, span, is_fast);
        self.files.push(PartialFile { is_identified: true, has_last_block: true, ..partial });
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
            let mut partial = PartialFile::new(file_of(&block, number), block.span.clone(), block.is_fast);
            partial.add(block, number);
            self.files.push(partial);
        }
    }

    pub fn finish(mut self) -> Tape {
        for index in 0..self.files.len() {
            let (before, rest) = self.files.split_at_mut(index);
            let (partial, after) = rest.split_at_mut(1);
            for copy in before.iter().rev().take(COPY_DISTANCE).chain(after.iter().take(COPY_DISTANCE)) {
                partial[0].repair_from(copy);
            }
            self.warnings.extend(partial[0].report().map(|warning| (index, warning)));
        }
        self.warnings.sort_by_key(|(index, _)| *index);
        let files = self.files.into_iter().map(|partial| {
            let is_damaged = !partial.has_last_block || partial.damages.iter().any(|damage| !damage.is_repaired);
            (partial.file, Entry { is_damaged, is_fast: partial.is_fast, ..Entry::new(partial.span) })
        });
        let (files, entries) = files.unzip();
        let mut tape = Tape { files, entries, ..Tape::default() };
        tape.warnings.extend(self.warnings.into_iter().map(|(_, warning)| warning));
        tape
    }
}

/// The file, with no data yet, of which `block` is block `number`.
fn file_of(block: &Block, number: u16) -> AtomFile {
    let load = block.load.wrapping_sub(number << 8);
    AtomFile { name: block.name.clone(), load, exec: block.exec, data: Vec::new() }
}

impl PartialFile {
    fn new(file: AtomFile, span: Range<u64>, is_fast: bool) -> Self {
        Self { file, span, is_fast, next_block: 0, is_identified: false, has_last_block: false, damages: Vec::new() }
    }

    /// Which block of this file `block` is, if it is one. A damaged header need match only in part.
    fn place_for(&self, block: &Block) -> Option<u16> {
        let ends_in_doubt = self.damages.last().is_some_and(|damage| damage.blocks.end == self.next_block);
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
        let mut damage =
            |blocks, fault| self.damages.push(Damage { blocks, fault, time: block.header_time, is_repaired: false });
        if number > self.next_block {
            damage(self.next_block..number, Fault::Missing);
        }
        if let Some(fault) = block.fault {
            damage(number..number + 1, fault);
        } else if !self.is_identified {
            self.file = AtomFile { data: std::mem::take(&mut self.file.data), ..file_of(&block, number) };
            self.is_identified = true;
        }
        self.file.data.resize(usize::from(number) * BLOCK_BYTES, 0);
        self.file.data.extend(block.data);
        (self.next_block, self.has_last_block, self.span.end) = (number + 1, !block.more_follow, block.span.end);
    }

    fn is_intact(&self, block: u16) -> bool {
        block < self.next_block
            && !self.damages.iter().any(|damage| !damage.is_repaired && damage.blocks.contains(&block))
    }

    fn block(&self, number: u16) -> &[u8] {
        self.file.data.chunks(BLOCK_BYTES).nth(number.into()).unwrap_or_default()
    }

    /// Takes what this file lacks from another, if all that can be compared shows that to be the same file.
    fn repair_from(&mut self, copy: &Self) {
        let heading = |file: &AtomFile| (file.name.clone(), file.load, file.exec, file.data.len());
        if self.damages.is_empty() || heading(&self.file) != heading(&copy.file) {
            return;
        }
        let agrees = |number: u16| {
            let differences = self.block(number).iter().zip(copy.block(number)).filter(|(a, b)| a != b).count();
            match (self.is_intact(number), copy.is_intact(number)) {
                (true, true) => differences == 0,
                // With no intact block to compare, the damaged ones must at least be alike.
                (false, true) if !self.is_identified => differences * 4 <= self.block(number).len(),
                _ => true,
            }
        };
        if !(0..self.next_block).all(agrees) {
            return;
        }
        let can_repair = |damage: &&mut Damage| damage.blocks.clone().all(|number| copy.is_intact(number));
        for damage in self.damages.iter_mut().filter(can_repair) {
            let [start, end] = [damage.blocks.start, damage.blocks.end]
                .map(|number| (usize::from(number) * BLOCK_BYTES).min(copy.file.data.len()));
            self.file.data[start..end].copy_from_slice(&copy.file.data[start..end]);
            damage.is_repaired = true;
        }
    }

    fn report(&self) -> impl Iterator<Item = Warning> {
        let describe = |damage: &Damage| {
            let (first, last, time) = (damage.blocks.start, damage.blocks.end - 1, clock_time(damage.time));
            let what = match damage.fault {
                Fault::Checksum => format!("block {first} at {time} is damaged: its checksum is wrong"),
                Fault::CutShort => format!("block {first} at {time} is damaged: it is cut short"),
                Fault::Missing if first == last => format!("block {first} is missing, before {time}"),
                Fault::Missing => format!("blocks {first} to {last} are missing, before {time}"),
            };
            what + if damage.is_repaired { "; mended from another copy on the tape" } else { "" }
        };
        let (block, time) = (self.next_block, clock_time(self.span.end));
        let lost_end =
            (!self.has_last_block).then(|| format!("block {block} and any after it are missing, from {time}"));
        let faults = self.damages.iter().map(describe).chain(lost_end);
        faults.map(|fault| Warning::new(format_args!("{}: {fault}", self.file.label())))
    }
}
