//! Turns the times of edges into bytes, at 300 or 1200 baud.
//!
//! Lengths are measured in *units*: half a cycle of the tone as this tape plays it, which is followed as the speed
//! drifts. Every pulse in a bit has a vote, so that a few spoilt ones do no harm.

use smart_default::SmartDefault;

use super::{Baud, TONE_PULSE, TapeByte};

const NOMINAL_UNIT: f64 = TONE_PULSE as f64;
/// How far the speed may stray, as a share of the true one.
const SPEED_RANGE: f64 = 0.16;
/// Edges buffered beyond a start bit: enough for the byte and for judging the baud rate.
const LOOK_AHEAD: usize = 1024;
const BUFFER: usize = 16 * LOOK_AHEAD;
/// The count of regular pulses that shows a tone and not hiss, and what an irregular one takes off it.
const TONE_FOUND: u32 = 96;
const TONE_PENALTY: u32 = 3;
const TONE_CERTAIN: u32 = 256;
/// Over this many pulses a tone has a steady period, and hiss does not.
const TONE_WINDOW: usize = 16;
/// A pause this long, in microseconds, is a leader. The baud rate can change only there.
const LEADER: f64 = 900_000.0;
/// Until this many bytes have followed a leader, they may have been clicks, and the rate is judged again at a pause.
const BYTES_TO_SETTLE: u32 = 8;

/// Reads bytes from a stream of edges, in constant memory.
#[derive(SmartDefault)]
pub struct Demodulator {
    /// In microseconds. Those before `next` have been read.
    #[default(vec![0.0])]
    edges: Vec<f64>,
    next: usize,
    #[default(NOMINAL_UNIT)]
    unit: f64,
    /// The mean of recent pulses that could be tone. It becomes the unit once they are known to be.
    #[default(NOMINAL_UNIT)]
    tone_unit: f64,
    tone_count: u32,
    #[default(Baud::Standard)]
    baud: Baud,
    bytes_since_leader: u32,
    #[default(f64::NEG_INFINITY)]
    last_byte_end: f64,
}

/// Ten bits read from a possible start bit.
struct Frame {
    value: u8,
    has_stop_bit: bool,
    /// How well the pulses of each bit agreed and how regular they were, up to 1.
    confidence: f64,
    stop_edge: usize,
    start: f64,
    end: f64,
    unit: f64,
}

impl Demodulator {
    /// Takes the next edge, and adds to `bytes` any that are now certain.
    #[inline]
    pub fn edge(&mut self, micros: f64, bytes: &mut Vec<TapeByte>) {
        self.edges.push(micros);
        if self.edges.len() == BUFFER {
            self.read_until(BUFFER - LOOK_AHEAD, bytes);
            self.edges.drain(..self.next - TONE_WINDOW);
            self.next = TONE_WINDOW;
        }
    }

    /// Adds the bytes that are left.
    pub fn finish(&mut self, bytes: &mut Vec<TapeByte>) {
        self.read_until(self.edges.len().saturating_sub(2), bytes);
    }

    fn read_until(&mut self, end: usize, bytes: &mut Vec<TapeByte>) {
        while self.next < end {
            let [start, middle, after] = [0, 1, 2].map(|edge| self.edges[self.next + edge]);
            let may_be_start_bit = middle - start > 1.4 * self.unit && after - start > 3.1 * self.unit;
            if may_be_start_bit && let Some(found) = self.read_byte() {
                bytes.push(found);
            } else {
                self.follow_tone(middle - start);
                self.next += 1;
            }
        }
    }

    fn follow_tone(&mut self, pulse: f64) {
        let mut is_tone = (0.4 * NOMINAL_UNIT..1.6 * NOMINAL_UNIT).contains(&pulse);
        if is_tone {
            self.tone_unit += (pulse - self.tone_unit) / 32.0;
            let window = self.edges[self.next] - self.edges[self.next.saturating_sub(TONE_WINDOW)];
            is_tone = (window - TONE_WINDOW as f64 * self.tone_unit).abs() < self.tone_unit;
        }
        self.tone_count = match is_tone {
            true => (self.tone_count + 1).min(TONE_CERTAIN),
            false if pulse > 20.0 * NOMINAL_UNIT => 0,
            false => self.tone_count.saturating_sub(TONE_PENALTY),
        };
        if self.tone_count == TONE_CERTAIN {
            self.unit = within_speed_range(self.tone_unit);
        }
    }

    fn read_byte(&mut self) -> Option<TapeByte> {
        let start = self.edges[self.next];
        let pause = start - self.last_byte_end;
        let after_tone = self.tone_count >= TONE_FOUND;
        let settled = pause < LEADER && (self.bytes_since_leader >= BYTES_TO_SETTLE || pause < LEADER / 10.0);
        let baud = if after_tone && !settled { self.detect_baud() } else { self.baud };
        let after_byte = pause < 20.0 * self.bit_length(baud);
        // A recorder shifts the phase of the two frequencies unequally, which blurs the edge at which a bit begins.
        let first_edges = self.next.saturating_sub(1)..=self.next + 1;
        let frames = first_edges.filter_map(|edge| self.read_frame(edge, baud));
        let frame = frames.max_by(|a, b| a.confidence.total_cmp(&b.confidence))?;
        // Hiss can pass for a blurred byte, so one is accepted only where a byte is expected.
        let needed = match (after_byte, after_tone, frame.has_stop_bit) {
            (true, _, true) => 0.3,
            (true, _, false) => 0.65,
            (false, true, true) => 0.4,
            (false, false, true) => 0.8,
            _ => return None,
        };
        if frame.confidence < needed {
            return None;
        }
        self.bytes_since_leader = if pause < LEADER { self.bytes_since_leader.saturating_add(1) } else { 1 };
        (self.baud, self.last_byte_end, self.tone_count) = (baud, frame.end, 0);
        (self.unit, self.tone_unit) = (frame.unit, frame.unit);
        // From inside the stop bit, in case the next start bit is early.
        self.next = (frame.stop_edge + baud.cycles_a_bit() as usize).min(self.edges.len() - 1);
        Some(TapeByte { value: frame.value, start: frame.start as u64, end: frame.end as u64 })
    }

    /// Reads what follows as if at 1200 baud. A signal at 300 baud then has no run of fewer than four equal bits.
    fn detect_baud(&self) -> Baud {
        let length = self.bit_length(Baud::Fast);
        let (mut runs, mut brief_runs, mut run, mut level) = (0, 0, 0, false);
        let mut edge = self.next;
        for bit in 0..160 {
            let from = self.edges[self.next] + f64::from(bit) * length;
            edge = self.edge_before(edge, from);
            if (self.vote(edge, from, from + length, self.unit) > 0.0) != level {
                runs += 1;
                brief_runs += u32::from(run < 3);
                (run, level) = (0, !level);
            }
            run += 1;
        }
        match brief_runs {
            4.. if brief_runs * 5 > runs * 2 => Baud::Fast,
            _ if runs >= 8 => Baud::Standard,
            _ => self.baud,
        }
    }

    fn read_frame(&self, first_edge: usize, baud: Baud) -> Option<Frame> {
        let units = f64::from(2 * baud.cycles_a_bit());
        let (slack, gain) = if baud == Baud::Standard { (1.3, 0.2) } else { (0.9, 0.03) };
        let (mut edge, mut from, mut unit) = (first_edge, self.edges[first_edge], self.unit);
        let (mut bits, mut confidence, mut stop_edge) = (0u16, 0.0, edge);
        for bit in 0..10 {
            let expected = from + units * unit;
            let vote = self.vote(edge, from, expected, unit);
            if bit == 0 && vote > -0.15 {
                return None;
            }
            bits |= u16::from(vote > 0.0) << bit;
            confidence += vote.abs() / 10.0;
            stop_edge = edge;
            // A bit with all its edges keeps the clock in step. Otherwise the clock runs on by itself.
            let counted = edge + baud.pulses_a_bit(vote > 0.0) as usize;
            let lateness = self.edges.get(counted).map_or(f64::INFINITY, |end| ((end - expected) / unit).abs());
            confidence -= lateness.min(1.0) / 20.0;
            match self.edges.get(counted) {
                Some(&end) if lateness < slack => {
                    unit = within_speed_range(unit + (end - expected) / units * gain);
                    (edge, from) = (counted, end);
                }
                _ => (edge, from) = self.snap(edge, expected, unit / 2.0),
            }
        }
        let (value, has_stop_bit) = ((bits >> 1) as u8, bits >> 9 == 1);
        Some(Frame { value, has_stop_bit, confidence, stop_edge, start: self.edges[first_edge], end: from, unit })
    }

    /// From −1 if the time `from..to` is all long pulses to 1 if it is all tone. `edge` is the last before it.
    fn vote(&self, edge: usize, from: f64, to: f64, unit: f64) -> f64 {
        let per_unit = 1.0 / unit;
        let pulses = self.edges[edge..].windows(2).take(LOOK_AHEAD / 16).take_while(|pulse| pulse[0] < to);
        let votes = pulses.map(|pulse| {
            pulse_vote((pulse[1] - pulse[0]) * per_unit) * (pulse[1].min(to) - pulse[0].max(from)).max(0.0)
        });
        votes.sum::<f64>() / (to - from)
    }

    /// An edge within `reach` of `time` and its own time, or else the edge before and `time` itself.
    fn snap(&self, from_edge: usize, time: f64, reach: f64) -> (usize, f64) {
        let edge = self.edge_before(from_edge, time + reach);
        (edge, if self.edges[edge] > time - reach { self.edges[edge] } else { time })
    }

    fn edge_before(&self, from_edge: usize, time: f64) -> usize {
        from_edge + self.edges[from_edge + 1..].iter().take(LOOK_AHEAD / 16).take_while(|&&edge| edge <= time).count()
    }

    fn bit_length(&self, baud: Baud) -> f64 {
        f64::from(2 * baud.cycles_a_bit()) * self.unit
    }
}

/// What a pulse of this many units says: 1 for tone, −1 for a 0 bit, and less where it could be either or neither.
fn pulse_vote(units: f64) -> f64 {
    match units {
        ..0.45 => 0.0,
        ..2.55 => ((1.4 - units) * 2.5).clamp(-1.0, 1.0),
        // Three pulses of tone, of which the middle one was too weak to count.
        2.7..3.4 => 0.5,
        _ => 0.0,
    }
}

fn within_speed_range(unit: f64) -> f64 {
    unit.clamp(NOMINAL_UNIT * (1.0 - SPEED_RANGE), NOMINAL_UNIT * (1.0 + SPEED_RANGE))
}
