//! Recognises lines that an editor, a printer or a page has wrapped, and joins them up again.

use super::rows::{Line, Report, is_command, is_comment, split_number};
use super::shape;
use crate::basic::HIGHEST_LINE_NUMBER;
use crate::basic::grammar::has_open_string;

/// Nothing wraps lines in fewer columns than this.
const NARROWEST: usize = 20;
/// The widths of the Atom's screen and of common printers and terminals.
const USUAL_WIDTHS: [usize; 6] = [32, 40, 64, 72, 80, 132];

/// How the rows of one listing are wrapped, judged by its *tails*: rows with no number that follow another row.
pub struct Wrapping {
    widest: usize,
    /// Whether lines were cut at the last column whatever stood there, as on a screen, and not between words.
    is_cut: bool,
    /// The spaces before every tail.
    indent: usize,
}

fn indent(row: &[u8]) -> usize {
    row.iter().take_while(|byte| byte.is_ascii_whitespace()).count()
}

impl Wrapping {
    pub fn of(rows: &[Vec<u8>]) -> Self {
        let widest = rows.iter().filter(|row| !is_comment(row)).map(Vec::len).max().unwrap_or(0);
        let is_tail = |row: &[u8]| !is_comment(row) && !is_command(row) && split_number(row).is_none();
        let wraps: Vec<_> = rows.windows(2).filter(|pair| is_tail(&pair[1]) && !pair[0].is_empty()).collect();
        let full = wraps.iter().filter(|pair| pair[0].len() == widest).count();
        // An editor may have trimmed a space from some of the rows.
        let all_full = wraps.iter().all(|pair| pair[0].len() + 1 >= widest) && full * 3 >= wraps.len() * 2;
        let indent = wraps.iter().map(|pair| indent(&pair[1])).min().unwrap_or(0);
        // One or two rows may be full by chance, and tails are indented mostly where lines are broken between words.
        let is_certain = full > 2 || (indent == 0 && (full > 1 || USUAL_WIDTHS.contains(&widest)));
        let is_cut = widest >= NARROWEST && all_full && is_certain;
        Self { widest, is_cut, indent }
    }

    fn was_cut(&self, row: &[u8]) -> bool {
        self.is_cut && row.len() + 1 >= self.widest
    }

    /// Whether `row`, which has no number, is the rest of `line`. `before` is the row above, on which `line` ends.
    pub fn is_tail(&self, line: &Line, before: &[u8], row: &[u8]) -> bool {
        let Some(first_word) = row.split(u8::is_ascii_whitespace).find(|word| !word.is_empty()) else {
            return !row.is_empty() && self.is_cut && before.len() == self.widest;
        };
        let is_remark = first_word.iter().all(|byte| b"#;".contains(byte));
        let had_no_room = before.len() + 1 + first_word.len() > self.widest.max(NARROWEST);
        self.was_cut(before)
            || shape::is_unfinished(&line.text)
            || (self.indent > 0 && indent(row) >= self.indent && !is_remark)
            || (!is_remark && !is_command(row) && (had_no_room || indent(row) > 0))
    }

    /// The same for a pasted row that would also do as a command, where a full row above is not evidence enough.
    /// `has_tails` if earlier lines were wrapped.
    pub fn is_sure_tail(&self, line: &Line, before: &[u8], row: &[u8], has_tails: bool) -> bool {
        let is_open = shape::is_unfinished(&line.text) || line.text.trim_ascii_end().ends_with(b";");
        self.is_tail(line, before, row) && (has_tails || is_open || indent(row) > indent(before))
    }

    /// The same for a row that begins with a number, as the tail of `GOTO 100` may. `next` is the number after that.
    pub fn is_numbered_tail(&self, line: &Line, before: &[u8], row: &[u8], next: Option<u32>) -> bool {
        let Some((number, text)) = split_number(row) else { return false };
        let previous = u32::from(line.number);
        let fits_order = (previous + 1..=u32::from(HIGHEST_LINE_NUMBER)).contains(&number)
            && next.is_none_or(|next| next > number || next <= previous);
        let is_statement = shape::is_basic(text) && text.trim_ascii().first().is_some_and(|&first| first != b';');
        let is_indented = self.indent > 0 && indent(row) == self.indent && indent(before) != self.indent;
        let was_cut = self.is_cut && before.len() == self.widest;
        let completes_line =
            || shape::is_unfinished(&line.text) && shape::is_basic(&[&line.text[..], b" ", row].concat());
        match (fits_order, is_statement) {
            (true, true) => false,
            (true, false) => (was_cut || is_indented) && completes_line(),
            // Many real programs end with a line 0.
            (false, true) => (was_cut && number > 0) || ((was_cut || is_indented) && completes_line()),
            (false, false) => was_cut || is_indented || completes_line(),
        }
    }

    /// Adds the tail `row`, which is number `row_number` in the file, to `line`.
    pub fn join(&self, line: &mut Line, before: &[u8], row: &[u8], row_number: usize, report: &mut Report) {
        let (lost_space, tail) = if self.was_cut(before) {
            (before.len() < self.widest, &row[self.indent.min(indent(row))..])
        } else {
            (!before.ends_with(b" "), row.trim_ascii_start())
        };
        let [spaced, closed] = [&b" "[..], b""].map(|gap| [&line.text[..], gap, tail].concat());
        let splits_number = before.len() == self.widest
            && [before.last(), row.first()].iter().all(|byte| byte.is_some_and(u8::is_ascii_digit));
        let splits_word = splits_number || (!shape::is_basic(&spaced) && shape::is_basic(&closed));
        let (text, how) = if lost_space && !splits_word { (spaced, ", with a space between") } else { (closed, "") };
        let in_string = has_open_string(&line.text);
        let doubt = if in_string { "; the break is inside a string, so check its spacing" } else { "" };
        line.breaks.push(line.text.len());
        line.text = text;
        report.row(row_number, format_args!("joined this wrapped line to BASIC line {}{how}{doubt}", line.number));
    }
}
