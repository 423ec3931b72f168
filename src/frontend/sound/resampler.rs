//! Resamples between two clocks that drift apart, such as the wall clock and a sound card's.

use rtrb::Consumer;

use super::fade::fade;

/// How many seconds of sound the ring buffer aims to hold. Each underrun raises that, up to the maximum.
const INITIAL_LEVEL: f64 = 0.04;
const MAX_LEVEL: f64 = 0.2;

/// The largest change of pitch that is used to hold the level: a twelfth of a semitone.
const MAX_TRIM: f64 = 0.005;

/// The trim for each second by which the level is out. It is gentle, so that jitter is not heard as wow.
const TRIM_PER_SECOND: f64 = 0.1;

/// The level is averaged over about this many seconds.
const AVERAGING: f64 = 1.0;

pub struct Resampler {
    ring: Consumer<f32>,
    in_rate: f64,
    out_rate: f64,
    /// The level that is aimed at and the recent level, in seconds.
    target: f64,
    average: f64,
    /// Nothing is taken until the ring has reached its level.
    filling: bool,
    recent: [f32; 4],
    /// The position between the middle two of `recent`.
    phase: f64,
    step: f64,
    gain: f32,
    last: f32,
}

impl Resampler {
    pub fn new(ring: Consumer<f32>, in_rate: u32, out_rate: u32) -> Self {
        let (in_rate, out_rate) = (f64::from(in_rate), f64::from(out_rate));
        let (average, recent, phase, step, gain, last) = Default::default();
        Self { ring, in_rate, out_rate, target: INITIAL_LEVEL, filling: true, average, recent, phase, step, gain, last }
    }

    /// Sets the ratio for a block of `length` samples, which `next_sample` then gives.
    pub fn begin_block(&mut self, length: usize) {
        let duration = length as f64 / self.out_rate;
        let mut level = self.ring.slots() as f64 / self.in_rate - duration;
        if self.filling && level >= self.target || level > self.target + MAX_LEVEL {
            // What piled up during a stall would be heard late for a long time.
            if let Ok(surplus) = self.ring.read_chunk(((level - self.target) * self.in_rate) as usize) {
                surplus.commit_all();
            }
            (level, self.average, self.filling, self.gain) = (self.target, self.target, false, 0.0);
        }
        self.average += (level - self.average) * (duration / AVERAGING).min(1.0);
        let trim = ((self.average - self.target) * TRIM_PER_SECOND).clamp(-MAX_TRIM, MAX_TRIM);
        self.step = self.in_rate / self.out_rate * (1.0 + trim);
    }

    pub fn next_sample(&mut self) -> f32 {
        while !self.filling && self.phase >= 1.0 {
            if let Ok(sample) = self.ring.pop() {
                self.recent = [self.recent[1], self.recent[2], self.recent[3], sample];
                self.phase -= 1.0;
            } else {
                self.filling = true;
                self.target = (self.target * 1.5).min(MAX_LEVEL);
            }
        }
        if self.filling {
            self.last = fade(self.last, 0.0);
        } else {
            self.gain = fade(self.gain, 1.0);
            self.last = catmull_rom(self.recent, self.phase as f32) * self.gain;
            self.phase += self.step;
        }
        self.last
    }
}

/// The curve through four samples, at `position` between the middle two.
fn catmull_rom([before, from, to, after]: [f32; 4], position: f32) -> f32 {
    let cubic = 3.0 * (from - to) + after - before;
    let square = 2.0 * before - 5.0 * from + 4.0 * to - after;
    from + 0.5 * position * (to - before + position * (square + position * cubic))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Sends a 440 Hz tone in frames to a device that claims 44,100 Hz, and returns what the device gets.
    fn play(true_rate: f64, seconds: usize, stalled: impl Fn(usize) -> bool) -> Vec<f32> {
        let (mut producer, consumer) = rtrb::RingBuffer::new(48_000);
        let mut resampler = Resampler::new(consumer, 48_000, 44_100);
        let (mut heard, mut sent) = (Vec::new(), 0);
        for frame in 0..seconds * 60 {
            while sent < (frame + 1) * 800 && !stalled(frame) {
                producer.push((sent as f64 * 440.0 / 48_000.0 * std::f64::consts::TAU).sin() as f32).unwrap();
                sent += 1;
            }
            while (heard.len() as f64) < frame as f64 / 60.0 * true_rate {
                resampler.begin_block(512);
                heard.extend((0..512).map(|_| resampler.next_sample()));
            }
        }
        heard
    }

    fn has_gap(sound: &[f32]) -> bool {
        sound.chunks_exact(200).any(|cycles| cycles.iter().all(|&sample| sample < 0.95))
    }

    fn has_click(sound: &[f32]) -> bool {
        sound.windows(2).any(|pair| (pair[0] - pair[1]).abs() > 0.08)
    }

    #[test]
    fn a_device_whose_clock_is_out_gets_every_cycle_with_no_gap() {
        for true_rate in [44_020.0, 44_100.0, 44_180.0] {
            let heard = play(true_rate, 120, |_| false);
            assert!(!has_gap(&heard[10_000..]) && !has_click(&heard), "{true_rate}");
            let last = &heard[heard.len() - 30 * true_rate as usize..];
            let cycles = last.windows(2).filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0).count();
            assert!(cycles.abs_diff(30 * 440) <= 2, "{true_rate}: {cycles}");
        }
    }

    #[test]
    fn stalls_fade_out_and_are_soon_ridden_out() {
        let heard = play(44_100.0, 20, |frame| frame % 60 >= 54);
        assert!(has_gap(&heard[10_000..100_000]) && !has_click(&heard));
        assert!(!has_gap(&heard[heard.len() / 2..]));
    }
}
