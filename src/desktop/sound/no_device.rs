//! Stands in for the sound devices in a build without the `sound` feature.

use anyhow::{Result, bail};

use super::DeviceEvent;

pub struct Output {
    event: Option<DeviceEvent>,
}

#[expect(clippy::unused_self, reason = "it mirrors the real device")]
impl Output {
    pub fn open() -> Self {
        Self { event: Some(DeviceEvent::Missing) }
    }

    pub fn set_suspended(&self, _: bool) {}

    pub fn take_event(&mut self) -> Option<DeviceEvent> {
        self.event.take()
    }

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
