//! A voice's oscillator: a 24-bit phase, a noise register, and the 12-bit waves that are made from them.

use smart_default::SmartDefault;

use crate::chips::saved_fields;

// The bits of the control register.
const SYNC: u8 = 0x02;
const RING: u8 = 0x04;
const TEST: u8 = 0x08;
const TRIANGLE: u8 = 0x10;
const SAWTOOTH: u8 = 0x20;
const PULSE: u8 = 0x40;
const NOISE: u8 = 0x80;
const WAVES: u8 = TRIANGLE | SAWTOOTH | PULSE | NOISE;

const PERIOD: u32 = 1 << 24;
const HALF_PERIOD: u32 = PERIOD / 2;
/// A wave is the top 12 bits of a value on the scale of the phase.
const WAVE_SHIFT: u32 = 12;
const WAVE_MAX: u16 = 0xFFF;
/// Mixed waves are not straight lines, so they are heard as a staircase with steps of this much phase.
const STAIR: u32 = PERIOD / 64;

/// The noise register shifts when this bit of the phase rises.
const NOISE_CLOCK: u32 = 1 << 19;
const NOISE_BITS: u32 = 23;
const NOISE_ONES: u32 = (1 << NOISE_BITS) - 1;
/// The bit that is fed back besides the top one.
const NOISE_FEEDBACK: u32 = 17;
/// The bits of the register that make the wave, highest first.
const NOISE_TAPS: [u32; 8] = [20, 18, 14, 11, 9, 5, 2, 0];
/// A test of this many cycles fills the register with ones. It differs from chip to chip.
const LONG_TEST: u64 = 0x8000;

#[derive(Clone, Debug, PartialEq, SmartDefault)]
pub struct Oscillator {
    pub frequency: u16,
    pub width: u16,
    pub control: u8,
    pub phase: u32,
    #[default(NOISE_ONES - 1)]
    noise: u32,
    /// The wave when the control register was last written. It stays while no wave is chosen.
    held: u16,
    /// For how long the test bit has been set, up to [`LONG_TEST`].
    test_cycles: u64,
}

saved_fields!(Oscillator { frequency, width, control, phase, noise, held, test_cycles });

/// A stretch of a wave, on the scale of the phase.
pub struct Line {
    pub level: u32,
    /// The change in each cycle.
    pub slope: i32,
    pub cycles: u64,
}

impl Oscillator {
    /// `wave` is the wave as it was before.
    pub(super) fn set_control(&mut self, control: u8, wave: u16) {
        (self.control, self.held) = (control, wave);
        if self.has(TEST) {
            // Tunes use even a short test to restart noise that has died.
            (self.phase, self.noise) = (0, self.noise.max(1));
        } else {
            self.test_cycles = 0;
        }
    }

    pub(super) fn wave(&self, source: &Self) -> u16 {
        if self.is_pulse_low() { 0 } else { self.wave_at(self.phase, source) }
    }

    /// The wave from now until its next edge or corner, unless it is restarted before then.
    pub(super) fn line(&self, source: &Self) -> Line {
        let speed = self.speed() as i32;
        let flat = |wave: u16, end: u32| (u32::from(wave) << WAVE_SHIFT, 0, end);
        let (level, slope, end) = match self.control & WAVES {
            _ if self.is_pulse_low() => flat(0, u32::from(self.width) << WAVE_SHIFT),
            0 | PULSE => flat(self.wave(source), PERIOD),
            NOISE => flat(self.noise_wave(), self.next_rise(NOISE_CLOCK)),
            waves if waves & !PULSE == SAWTOOTH => (self.phase, speed, PERIOD),
            waves if waves & !PULSE == TRIANGLE => {
                let slope = if self.is_falling(source) { -2 * speed } else { 2 * speed };
                (self.triangle(self.phase, source), slope, self.next_multiple(HALF_PERIOD))
            }
            _ => flat(self.wave_at(self.phase & !(STAIR - 1), source), self.next_multiple(STAIR)),
        };
        let mut cycles = self.cycles_to(end);
        if self.has(RING) {
            cycles = cycles.min(source.cycles_to(source.next_multiple(HALF_PERIOD)));
        }
        if self.has(TEST) && self.test_cycles < LONG_TEST {
            cycles = cycles.min(LONG_TEST - self.test_cycles);
        }
        Line { level, slope, cycles }
    }

    /// The cycles until its source restarts it, if the source is not restarted first.
    pub(super) fn cycles_to_sync(&self, source: &Self) -> u64 {
        if self.has(SYNC) { source.cycles_to(source.next_rise(HALF_PERIOD)) } else { u64::MAX }
    }

    /// `is_synced` says that its source restarts it in the last of these cycles.
    pub(super) fn advance(&mut self, cycles: u64, is_synced: bool) {
        if self.has(TEST) {
            self.test_cycles = (self.test_cycles + cycles).min(LONG_TEST);
            self.noise = if self.test_cycles == LONG_TEST { NOISE_ONES } else { self.noise };
            return;
        }
        let phase = u64::from(self.phase) + cycles * u64::from(self.frequency);
        if let Some(beyond) = phase.checked_sub(self.next_rise(NOISE_CLOCK).into()) {
            self.shift_noise(1 + beyond / u64::from(2 * NOISE_CLOCK));
        }
        self.phase = if is_synced { 0 } else { phase as u32 % PERIOD };
    }

    pub(super) fn is_valid(&self) -> bool {
        let is_in_range = self.phase < PERIOD && self.noise <= NOISE_ONES && self.test_cycles <= LONG_TEST;
        is_in_range && self.width.max(self.held) <= WAVE_MAX
    }

    fn has(&self, bit: u8) -> bool {
        self.control & bit != 0
    }

    fn speed(&self) -> u32 {
        if self.has(TEST) { 0 } else { self.frequency.into() }
    }

    /// The cycles until the phase, counted on past its period, has reached `end`.
    fn cycles_to(&self, end: u32) -> u64 {
        if self.speed() == 0 { u64::MAX } else { (end - self.phase).div_ceil(self.speed()).into() }
    }

    /// The next phase that is a multiple of this power of two.
    fn next_multiple(&self, bit: u32) -> u32 {
        (self.phase | (bit - 1)) + 1
    }

    /// The next phase at which this bit rises.
    fn next_rise(&self, bit: u32) -> u32 {
        self.next_multiple(bit) | bit
    }

    fn is_pulse_low(&self) -> bool {
        self.has(PULSE) && !self.has(TEST) && self.phase >> WAVE_SHIFT < self.width.into()
    }

    fn is_falling(&self, source: &Self) -> bool {
        let is_high = self.phase >= HALF_PERIOD;
        if self.has(RING) { is_high == (source.phase >= HALF_PERIOD) } else { is_high }
    }

    fn triangle(&self, phase: u32, source: &Self) -> u32 {
        (if self.is_falling(source) { !phase } else { phase }) % HALF_PERIOD * 2
    }

    fn noise_wave(&self) -> u16 {
        NOISE_TAPS.iter().fold(0, |wave, tap| wave << 1 | (self.noise >> tap & 1) as u16) << 4
    }

    /// The chosen waves, ANDed, while the pulse is high.
    fn wave_at(&self, phase: u32, source: &Self) -> u16 {
        if !self.has(WAVES) {
            return self.held;
        }
        let mut wave = WAVE_MAX;
        if self.has(TRIANGLE) {
            // It has only 11 bits.
            wave &= (self.triangle(phase, source) >> WAVE_SHIFT) as u16 & !1;
        }
        if self.has(SAWTOOTH) {
            wave &= (phase >> WAVE_SHIFT) as u16;
        }
        if self.has(NOISE) {
            wave &= self.noise_wave();
        }
        wave
    }

    fn shift_noise(&mut self, mut shifts: u64) {
        let is_mixed = self.has(NOISE) && self.has(WAVES & !NOISE);
        while shifts > 0 && self.noise != 0 {
            // Many shifts can be made at once, as long as no new bit reaches the feedback.
            let count = if is_mixed { 1 } else { shifts.min(NOISE_FEEDBACK.into()) as u32 };
            let feedback = self.noise >> (NOISE_BITS - count) ^ self.noise >> (NOISE_FEEDBACK + 1 - count);
            self.noise = (self.noise << count | feedback & ((1 << count) - 1)) & NOISE_ONES;
            if is_mixed {
                // The other wave pulls the taps low, so the register empties.
                self.noise = NOISE_TAPS.iter().fold(self.noise, |noise, tap| noise & !(1 << tap));
            }
            shifts -= u64::from(count);
        }
    }
}
