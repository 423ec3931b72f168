//! Stands in for the sound devices in a build without the `sound` feature.

use anyhow::{Result, bail};
use atom::frontend::notifications::Notifications;

use super::NO_DEVICE;

pub struct Output {
    warning: Option<&'static str>,
}

#[expect(clippy::unused_self, reason = "it mirrors the real device")]
impl Output {
    pub fn open() -> Self {
        Self { warning: Some(NO_DEVICE) }
    }

    pub fn set_suspended(&self, _: bool) {}

    pub fn follow_device(&mut self, notifications: &mut Notifications) {
        self.warning.take().inspect(|warning| notifications.warn(warning));
    }

    pub fn push(&mut self, _sample: f32) {}
}

pub enum Input {}

impl Input {
    pub fn open() -> Result<Self> {
        bail!("cannot open the microphone: this program was built without the sound feature")
    }

    pub fn read(&mut self, _samples: &mut [f32]) {
        match *self {}
    }
}
