//! What an editor asks about a listing. The browser's editor and `atom lsp` are both clients of this.
//!
//! A [`CheckedText`] is made of the editor's whole text after each change, and answers in the editor's own positions.
//! It knows no BASIC itself: it joins the checker, the reader of listings and the manual.
//!
//! ```
//! use atom::frontend::editing::{CheckedText, Position};
//!
//! let text = CheckedText::new("10 GOTO 20\n20 END\n".into());
//! assert!(text.marks().is_empty());
//! let uses = text.references(Position { row: 0, column: 8 });
//! assert_eq!((uses[1].is_definition, uses[1].range.start), (true, Position { row: 1, column: 0 }));
//! ```

mod checked_text;
mod colours;
mod completion;
mod help;
pub mod link;
mod marks;
mod named_listing;
mod navigation;
mod positions;
mod renumber;

pub use checked_text::{Change, CheckedText};
pub use completion::{Completion, Completions};
pub use help::{Help, Paragraph};
pub use marks::{Mark, Repair};
pub use named_listing::NamedListing;
pub use navigation::{Landmark, Use};
pub use positions::Position;
pub use renumber::Renumbering;
