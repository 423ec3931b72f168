//! A queue of bytes that keeps to the start of its memory.
//!
//! A ring would in time go round all of its memory, however little it held, and so make all of that resident.

/// Dropped bytes are left where they are until there are this many, which spreads the cost of moving the rest.
const SLACK: usize = 512 << 10;

pub struct Store {
    bytes: Vec<u8>,
    dropped: usize,
}

impl Store {
    /// It allocates no more while it holds no more than `capacity`.
    pub fn new(capacity: usize) -> Self {
        Self { bytes: Vec::with_capacity(capacity + SLACK), dropped: 0 }
    }

    pub fn len(&self) -> usize {
        self.bytes.len() - self.dropped
    }

    pub fn newest(&self, length: usize) -> &[u8] {
        &self.bytes[self.bytes.len() - length..]
    }

    pub fn push(&mut self, bytes: &[u8]) {
        self.bytes.extend_from_slice(bytes);
    }

    pub fn drop_newest(&mut self, length: usize) {
        self.bytes.truncate(self.bytes.len() - length);
    }

    pub fn drop_oldest(&mut self, length: usize) {
        self.dropped += length;
        if self.dropped > SLACK {
            self.bytes.drain(..std::mem::take(&mut self.dropped));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_little_that_keeps_changing_stays_near_the_start() {
        let mut store = Store::new(8 << 20);
        store.push(&[0; 1000]);
        for round in 0..10_000 {
            store.push(&[round as u8; 1000]);
            store.drop_oldest(1000);
            assert_eq!((store.len(), store.newest(1000)[0]), (1000, round as u8));
            assert!(store.bytes.len() <= SLACK + 1000);
        }
    }
}
