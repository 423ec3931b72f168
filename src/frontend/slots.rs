//! State slots. Each program has its own, in the data folder.

use std::path::{Path, PathBuf};

use super::data_folder::STATES;
use super::program::Program;
use crate::media::internal::STATE_EXTENSION;

/// A slot, counted from 0. It is shown counted from 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Slot(pub usize);

impl Slot {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..8).map(Self)
    }

    pub fn number(self) -> usize {
        self.0 + 1
    }

    pub fn file(self, program: &Program) -> PathBuf {
        Path::new(STATES).join(&program.name).join(format!("slot-{}.{STATE_EXTENSION}", self.number()))
    }
}
