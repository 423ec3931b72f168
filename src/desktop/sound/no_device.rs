//! Stands in for the sound devices in a build without the `sound` feature.

use anyhow::{Result, bail};

use super::DeviceNews;

pub struct Output {
    news: Option<DeviceNews>,
}

impl Output {
    pub fn open() -> Self {
        Self { news: Some(DeviceNews::Missing) }
    }

    #[expect(clippy::unused_self, reason = "it mirrors the real device")]
    pub fn set_dozing(&self, _: bool) {}

    pub fn take_news(&mut self) -> Option<DeviceNews> {
        self.news.take()
    }

    #[expect(clippy::unused_self, reason = "it mirrors the real device")]
    pub fn push(&mut self, _sample: f32) {}
}

pub enum Microphone {}

impl Microphone {
    pub fn open() -> Result<Self> {
        bail!("cannot open the microphone: this program was built without the sound feature")
    }

    pub fn read(&mut self, _samples: &mut [f32]) {
        match *self {}
    }
}
