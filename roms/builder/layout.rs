//! Fits the floating blocks into the gaps between the fixed ones.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::Range;

use crate::Result;
use crate::block::{Block, Placement};

/// #E000–#EFFF stays empty, for a disc ROM.
pub const REGIONS: [Range<usize>; 2] = [0xC000..0xE000, 0xF000..0x1_0000];
const PAGE: usize = 0x100;

pub struct Layout {
    pub placed: BTreeMap<usize, Block>,
    pub gaps: Vec<Range<usize>>,
}

impl Layout {
    pub fn fit(mut blocks: Vec<Block>) -> Result<Self> {
        let mut layout = Self { placed: BTreeMap::new(), gaps: REGIONS.to_vec() };
        blocks.sort_by_key(|block| (!matches!(block.placement, Placement::At(_)), Reverse(block.size)));
        let mut floating = Vec::new();
        for block in blocks {
            match block.placement {
                Placement::At(address) => layout.place(address, block)?,
                Placement::OnePage => {
                    let address = layout.tightest_in_one_page(block.size);
                    layout.place(address.ok_or_else(|| format!("no page has room for {}", block.name))?, block)?;
                }
                Placement::Anywhere => floating.push(block),
            }
        }

        // Small gaps go first, while there are still small blocks to choose from.
        let mut gaps = layout.gaps.clone();
        gaps.sort_by_key(|gap| (gap.len(), gap.start));
        for gap in gaps {
            let mut address = gap.start;
            for index in fullest_choice(&floating, gap.len()) {
                let block = floating.remove(index);
                let size = block.size;
                layout.place(address, block)?;
                address += size;
            }
        }
        if !floating.is_empty() {
            let names: Vec<String> = floating.iter().map(|block| format!("{} ({})", block.name, block.size)).collect();
            return Err(format!("no room for {}; {} bytes are free", names.join(", "), layout.free_bytes()).into());
        }
        Ok(layout)
    }

    pub fn free_bytes(&self) -> usize {
        self.gaps.iter().map(ExactSizeIterator::len).sum()
    }

    fn place(&mut self, address: usize, block: Block) -> Result<()> {
        let end = address + block.size;
        let Some(index) = self.gaps.iter().position(|gap| gap.start <= address && end <= gap.end) else {
            let other = self.placed.range(..end).next_back().map_or("the edge of the ROM", |(_, other)| &other.name);
            return Err(format!("{} (#{address:04X}, {} bytes) overlaps {other}", block.name, block.size).into());
        };
        let gap = self.gaps[index].clone();
        self.gaps.splice(index..=index, [gap.start..address, end..gap.end].into_iter().filter(|gap| !gap.is_empty()));
        self.placed.insert(address, block);
        Ok(())
    }

    /// Uses an end of a gap where it can, so as not to cut the gap in two.
    fn tightest_in_one_page(&self, size: usize) -> Option<usize> {
        let in_one_page = |start: usize| start / PAGE == (start + size - 1) / PAGE;
        let roomy = self.gaps.iter().filter(|gap| gap.len() >= size);
        roomy
            .flat_map(|gap| {
                [(false, gap.start), (false, gap.end - size), (true, gap.start.next_multiple_of(PAGE))]
                    .into_iter()
                    .filter(move |&(_, start)| start + size <= gap.end && in_one_page(start))
                    .map(|(cuts, start)| (cuts, gap.len(), start))
            })
            .min()
            .map(|(_, _, start)| start)
    }
}

/// The indices, highest first, of the blocks that fill `room` best. Earlier blocks are preferred.
fn fullest_choice(blocks: &[Block], room: usize) -> Vec<usize> {
    let mut last_added: Vec<Option<usize>> = vec![None; room + 1];
    for (index, block) in blocks.iter().enumerate() {
        for total in (block.size..=room).rev() {
            if last_added[total].is_none() && (total == block.size || last_added[total - block.size].is_some()) {
                last_added[total] = Some(index);
            }
        }
    }
    let mut total = last_added.iter().rposition(Option::is_some).unwrap_or(0);
    let mut choice = Vec::new();
    while let Some(index) = last_added[total] {
        choice.push(index);
        total -= blocks[index].size;
    }
    choice
}

#[cfg(test)]
mod tests {
    use super::*;

    fn fit(segments: &[(&str, usize)]) -> Result<Layout> {
        Layout::fit(segments.iter().map(|&(name, size)| Block::from_segment(name, "test", size).unwrap()).collect())
    }

    #[test]
    fn a_gap_takes_the_blocks_that_fill_it() {
        let blocks = [("code_C00A_pin", 3), ("code_anywhere_a", 7), ("code_anywhere_b", 6), ("code_anywhere_c", 4)];
        let names: Vec<_> = fit(&blocks).unwrap().placed.into_values().map(|block| block.name).collect();
        assert_eq!(names, ["c", "b", "pin", "a"]);
    }

    #[test]
    fn a_one_page_block_does_not_cross_a_page() {
        let layout = fit(&[("code_C000_low", 0xF0), ("code_C130_high", 3), ("code_onepage_loop", 0x20)]).unwrap();
        assert_eq!(layout.placed[&0xC110].name, "loop");
    }

    #[test]
    fn an_overlap_names_both_blocks() {
        let error = fit(&[("code_C000_first", 4), ("code_C002_second", 3)]).err().unwrap();
        assert_eq!(error.to_string(), "second (#C002, 3 bytes) overlaps first");
    }
}
