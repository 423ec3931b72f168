//! The ways in which a statement can be wrong, each with the Atom's number for it and its cause in words.

use std::ops::Range;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SyntaxError {
    /// The word or character at which BASIC stops. It is empty at the end of the line.
    pub span: Range<usize>,
    pub problem: Problem,
}

/// It prints as the cause.
#[derive(Clone, Copy, Debug, PartialEq, Eq, derive_more::Display)]
pub enum Problem {
    #[display("this is not a statement")]
    UnknownStatement,
    #[display("the statement is complete, so a ; or the end of the line must come here")]
    NoSeparator,
    #[display("INPUT reads only into variables and $strings, with a comma after each variable")]
    BadInput,
    #[display("a value is missing here")]
    NoOperand,
    #[display("this is not a number, a variable or a function")]
    UnknownOperand,
    #[display("# needs hexadecimal digits after it, with no space between")]
    NoHexDigit,
    #[display("the number is above 2147483647")]
    NumberTooBig,
    #[display("this divides by zero")]
    DivisionByZero,
    #[display("the expression is nested too deeply for the Atom's stack")]
    TooDeep,
    #[display("a closing bracket is missing")]
    NoBracket,
    #[display("an = must come here")]
    NoEquals,
    #[display("a statement that begins with a variable needs an = here")]
    NoAssignment,
    #[display("LET needs a plain variable, or ?, ! or $")]
    BadLet,
    #[display("after a condition, a word that begins with T must be THEN")]
    BadThen,
    #[display("FOR needs a plain variable, from A to Z")]
    BadFor,
    #[display("FOR needs TO here")]
    NoTo,
    #[display("after the limit of a FOR, a word that begins with S must be STEP")]
    BadStep,
    #[display("this text has no closing quote")]
    OpenText,
    #[display("this string has no closing quote")]
    OpenString,
    #[display("DIM needs variables or arrays, each with its size, and commas between them")]
    BadDim,
    #[display("FDIM needs arrays such as %AA, each with its size, and commas between them")]
    BadFloatDim,
    #[display("% needs a variable, an array element or ! after it")]
    NoFloatVariable,
    #[display("a closing bracket is missing; floating point has only the operators + - * / and ^")]
    NoFloatBracket,
    #[display("FIF and FUNTIL need one comparison, outside any brackets")]
    NoComparison,
    #[display("the number is above 1.7E38")]
    FloatTooBig,
    #[display("a label in the assembler must be an array element, such as :LL1")]
    BadLabel,
    #[display("this is not a 6502 instruction")]
    UnknownMnemonic,
    #[display("the instruction does not take this kind of operand")]
    BadOperand,
    #[display("the instruction does not take an operand of this size")]
    BadOperandSize,
    #[display("there is no such * command")]
    UnknownCommand,
    #[display("the * command's arguments are wrong: a name goes in quotes, and an address in hexadecimal with no #")]
    BadArguments,
}

impl Problem {
    /// The error number that the Atom prints. With too deep an expression there is no telling what it does.
    pub fn number(self) -> Option<u8> {
        Some(match self {
            Self::TooDeep => return None,
            Self::NoOperand | Self::UnknownOperand => 29,
            Self::UnknownCommand => 48,
            Self::BadFloatDim => 69,
            Self::BadLabel => 76,
            Self::NoHexDigit => 91,
            Self::UnknownStatement | Self::NoSeparator | Self::BadInput => 94,
            Self::NoFloatBracket | Self::NoComparison => 95,
            Self::NumberTooBig => 109,
            Self::BadFor => 111,
            Self::DivisionByZero => 129,
            Self::BadArguments => 135,
            Self::BadOperand | Self::BadOperandSize => 156,
            Self::OpenText => 159,
            Self::FloatTooBig => 169,
            Self::NoBracket
            | Self::NoEquals
            | Self::NoAssignment
            | Self::BadLet
            | Self::BadThen
            | Self::NoTo
            | Self::BadStep => 174,
            Self::OpenString => 200,
            Self::UnknownMnemonic => 208,
            Self::BadDim => 216,
            Self::NoFloatVariable => 230,
        })
    }
}
