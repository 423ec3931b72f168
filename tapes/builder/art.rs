//! Turns the pictures drawn in a source, and its title, into BASIC that stores their bytes.

use anyhow::{Context, Result, bail, ensure};

const GLYPH_HEIGHT: usize = 7;
/// In blocks, of which a text cell has two across and three down.
const SCREEN_WIDTH: usize = 64;
const TITLE_TOP: usize = 2;
const WORD_GAP: usize = 2;
const YELLOW_BLOCKS: u8 = 0x40;

pub fn is_row(line: &str) -> bool {
    line.trim_start().starts_with('|')
}

/// The bytes of each shape, row by row. Shapes stand side by side, with spaces between them.
pub fn shapes<'a>(rows: impl Iterator<Item = &'a str>) -> Result<Vec<Vec<u8>>> {
    let mut shapes = Vec::new();
    for row in rows {
        let parts: Vec<_> = row.trim_start()[1..].split_whitespace().collect();
        ensure!(shapes.is_empty() || shapes.len() == parts.len(), "the rows have different numbers of shapes");
        shapes.resize(parts.len(), Vec::new());
        for (shape, part) in shapes.iter_mut().zip(parts) {
            shape.extend(pack(part)?);
        }
    }
    Ok(shapes)
}

fn pack(points: &str) -> Result<Vec<u8>> {
    let mut bits = Vec::new();
    for point in points.chars() {
        match (".#".find(point), "gybr".find(point)) {
            (Some(bit), _) => bits.push(bit as u8),
            (_, Some(colour)) => bits.extend([colour as u8 >> 1, colour as u8 & 1]),
            _ => bail!("{point} is not one of . # g y b r"),
        }
    }
    Ok(bits.chunks(8).map(|byte| byte.iter().enumerate().map(|(index, bit)| bit << (7 - index)).sum()).collect())
}

/// Lines that store these bytes at P, and move P on.
pub fn store(bytes: &[u8]) -> Vec<String> {
    let (words, rest) = bytes.as_chunks();
    let word = |(index, &word)| format!("P!{}=#{:X}", 4 * index, u32::from_le_bytes(word));
    let mut statements: Vec<_> = words.iter().enumerate().map(word).collect();
    statements.extend((4 * words.len()..).zip(rest).map(|(index, byte)| format!("P?{index}={byte}")));
    statements.push(format!("P=P+{}", bytes.len()));
    statements.chunks(3).map(|line| line.join(";")).collect()
}

/// Lines that clear the screen, show the title over a red rule, and leave the cursor hidden on row 4.
pub fn title(text: &str, font: &str) -> Result<Vec<String>> {
    let lines: Vec<_> = font.lines().collect();
    let strips = lines.split(|line| !is_row(line)).map(|strip| shapes(strip.iter().copied()));
    let glyphs = strips.collect::<Result<Vec<_>>>()?.concat();
    let mut columns = lettering(text, &glyphs, true)?;
    if columns.len() > SCREEN_WIDTH {
        columns = lettering(text, &glyphs, false)?;
    }
    ensure!(columns.len() <= SCREEN_WIDTH, "{text} is {} blocks too wide", columns.len() - SCREEN_WIDTH);

    let mut cells = [YELLOW_BLOCKS; 3 * SCREEN_WIDTH / 2];
    for (x, column) in ((SCREEN_WIDTH - columns.len()) / 2..).zip(columns) {
        for y in (0..GLYPH_HEIGHT).filter(|row| column >> row & 1 == 1).map(|row| row + TITLE_TOP) {
            cells[y / 3 * SCREEN_WIDTH / 2 + x / 2] |= 0x20 >> (y % 3 * 2 + x % 2);
        }
    }
    let mut lines = vec!["PRINT $12;!#DE=#8080;P=#8000".into()];
    lines.extend(store(&cells));
    lines.push("FOR P=#8060 TO #807C STEP 4;!P=#CCCCCCCC;NEXT".into());
    Ok(lines)
}

/// The columns of a text, each with its top point in bit 0. Bold letters have their upright strokes doubled.
fn lettering(text: &str, glyphs: &[Vec<u8>], is_bold: bool) -> Result<Vec<u8>> {
    let mut columns = Vec::new();
    for character in text.chars() {
        if character == ' ' {
            columns.extend([0; WORD_GAP]);
            continue;
        }
        let glyph = (character as usize).checked_sub(32).and_then(|index| glyphs.get(index));
        let glyph = glyph.with_context(|| format!("the font has no {character}"))?;
        for x in 0..glyph[GLYPH_HEIGHT].count_ones() {
            let column: u8 = (0..GLYPH_HEIGHT).map(|row| (glyph[row] >> (7 - x) & 1) << row).sum();
            let is_upright = column & column >> 1 != 0;
            columns.extend(std::iter::repeat_n(column, if is_bold && is_upright { 2 } else { 1 }));
        }
        columns.push(0);
    }
    columns.pop();
    Ok(columns)
}
