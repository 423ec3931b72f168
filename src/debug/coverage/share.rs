//! A count of what has run.

use std::fmt;

/// How many bytes or lines have run, out of a total.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Share {
    pub run: usize,
    pub total: usize,
}

impl Share {
    /// It is 0 if the total is 0.
    pub fn percent(self) -> f64 {
        self.run as f64 * 100.0 / self.total.max(1) as f64
    }
}

impl FromIterator<bool> for Share {
    fn from_iter<T: IntoIterator<Item = bool>>(items: T) -> Self {
        let add = |share: Self, has_run| Self { run: share.run + usize::from(has_run), total: share.total + 1 };
        items.into_iter().fold(Self::default(), add)
    }
}

impl fmt::Display for Share {
    /// It rounds down, so that 100.0% means all.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let tenths = self.run * 1000 / self.total.max(1);
        write!(f, "{:3}.{}% {:5} of {:5}", tenths / 10, tenths % 10, self.run, self.total)
    }
}
