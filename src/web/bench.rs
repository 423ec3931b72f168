//! The workloads of `atom bench`, for `web/benchmark.js`.

use std::time::Duration;

use wasm_bindgen::prelude::*;

use super::clock;
use super::error::thrown;
use crate::emulator::Firmware;
use crate::frontend::bench::{Workload, measure};
use crate::frontend::settings::Choice;

#[wasm_bindgen]
pub fn megahertz(workload: &str, seconds: u32) -> Result<f64, JsError> {
    let workload = Workload::named(workload).ok_or_else(|| thrown("no such workload"))?;
    let now = || Duration::from_secs_f64(clock::milliseconds() / 1000.0);
    measure(workload, &Firmware::default(), seconds, now).map_err(thrown)
}
