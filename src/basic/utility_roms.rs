//! The statements that utility ROMs add to BASIC. The floating-point ROM passes them whatever it does not know.
//!
//! The names for P-Charme and GAGS are from the manual pages in the public archive. Those for AXR1 and WE-ROM are the
//! words that each accepts when it is run. GAGS refuses the PAUSE of its manual, which is P-Charme's.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, derive_more::Display)]
pub enum UtilityRom {
    #[display("P-Charme")]
    PCharme,
    #[display("AXR1")]
    Axr1,
    #[display("GAGS")]
    Gags,
    #[display("WE-ROM")]
    WeRom,
}

/// P-Charme also adds these to expressions, once its `PROGRAM` statement has run.
pub const P_CHARME_FUNCTIONS: [&str; 6] = ["EVEN", "FALSE", "INSTR", "NOT", "ODD", "TRUE"];

impl UtilityRom {
    pub const ALL: [Self; 4] = [Self::PCharme, Self::Axr1, Self::Gags, Self::WeRom];

    pub fn statements(self) -> &'static [&'static str] {
        match self {
            Self::PCharme => &[
                "AUTO", "BEEP", "BSAVE", "CASE", "CAT", "CEND", "CONT", "COPY", "COS", "DATA", "DEL", "ELSE", "FEND",
                "FUNCTION", "HEX", "HTAB", "ICOPY", "INKEY", "KEY", "ON", "PAUSE", "PEND", "POP", "PROC", "PROGRAM",
                "READ", "RENUM", "RESTORE", "STOP", "VAR", "VTAB", "WEND", "WHILE", "XIF", "ZERO",
            ],
            Self::Axr1 => &[
                "COPY", "DATA", "DISAS", "FCOS", "FIND", "GRMOD", "HDUMP", "KEY", "ON", "PLAY", "READ", "RELOC",
                "RENUM", "RESTORE", "SCOS", "SHAPE", "STEP", "TXMOD", "XDUMP",
            ],
            Self::Gags => &[
                "ASSIGN", "ATHIT", "ATKEY", "ATTRG", "BASE", "BLOCK", "BORDER", "CARRY", "CIRCLE", "CLS", "CREATE",
                "CUBE", "DEASS", "DEF", "FILL", "GAGS", "HLINE", "IMAGE", "INK", "INT", "INV", "JOYSTK", "KILL",
                "MODE", "PAINT", "PAPER", "PIXEL", "POS", "SCROLL", "SET", "SHOVE", "SOUND", "TURN", "UNSET", "VLINE",
                "WINDOW", "WOFF",
            ],
            Self::WeRom => &[
                "ABDO",
                "ABFOR",
                "ABSUB",
                "AUTO",
                "BREAK",
                "CHAIN",
                "CURSOR",
                "DATA",
                "DELETE",
                "DISASSEMBLE",
                "DUMP",
                "EXIT",
                "FIND",
                "KBD",
                "KEY",
                "MODIFY",
                "ONERROR",
                "READ",
                "RESTORE",
                "TAPE",
            ],
        }
    }

    /// The ROMs that have a statement. Of several, only those are kept that have most of the `others` in use too.
    pub fn likeliest(statement: &str, others: &[&str]) -> Vec<Self> {
        let owners = || Self::ALL.into_iter().filter(|rom| rom.statements().contains(&statement));
        let score = |rom: Self| others.iter().filter(|other| rom.statements().contains(other)).count();
        let best = owners().map(score).max();
        owners().filter(|&rom| Some(score(rom)) == best).collect()
    }
}
