//! What a title needs beyond a plain Atom.

#[derive(Default)]
pub struct Needs {
    /// The names of utility ROMs, the most used first.
    pub roms: Vec<String>,
    /// Only the checker calls for those, and it can take a program's data for statements.
    pub are_roms_guessed: bool,
    /// It is written for a ROM, and this line has a statement that none of the known ones has.
    pub strange_line: Option<u16>,
    pub card: bool,
    /// It makes a file and moves about in it, which a tape cannot do.
    pub writable_card: bool,
    /// It is a ROM that calls the DOS more often than it calls itself.
    pub calls_dos: bool,
    /// P-Charme's arrays of several dimensions work only on Acorn's BASIC.
    pub has_matrix: bool,
    pub lacking: Option<&'static str>,
    /// An address in Acorn's ROMs whose bytes it reads.
    pub firmware_read: Option<u16>,
}
