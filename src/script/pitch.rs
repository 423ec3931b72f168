//! Finds the pitch of the sound, be it the speaker's or the SID's.

use crate::emulator::SAMPLE_RATE;

/// Anything slower than 20 Hz is clicks, or the gap between two notes.
const LONGEST_PERIOD: usize = SAMPLE_RATE as usize / 20;
const FEWEST_PERIODS: usize = 3;
/// A smaller swing than this, out of 65,536, is silence.
const QUIETEST_SWING: i32 = 64;

/// The frequency in hertz of the tone that lasts the longest, if there is one.
pub fn pitch(samples: &[i16]) -> Option<f64> {
    let rises = rises(samples);
    let mut periods: Vec<usize> = rises.windows(2).map(|pair| pair[1] - pair[0]).collect();
    periods.retain(|&period| period <= LONGEST_PERIOD);
    periods.sort_unstable();

    // The periods of one tone differ by a sample, and by the jitter of the loop that makes them: under half a semitone.
    let tone_of = |period: usize| {
        let slack = 1 + period / 40;
        &periods[periods.partition_point(|&other| other + slack < period)
            ..periods.partition_point(|&other| other <= period + slack)]
    };
    let length = |tone: &[usize]| tone.iter().sum::<usize>();
    let tones = periods.chunk_by(usize::eq).map(|same| tone_of(same[0])).filter(|tone| tone.len() >= FEWEST_PERIODS);
    let tone = tones.max_by_key(|tone| length(tone))?;
    Some(f64::from(SAMPLE_RATE) * tone.len() as f64 / length(tone) as f64)
}

/// The samples at which the wave has climbed well out of a trough. A short note is not yet centred on zero, so its
/// crossings of zero would not do.
fn rises(samples: &[i16]) -> Vec<usize> {
    let levels = || samples.iter().map(|&sample| i32::from(sample));
    let range = levels().max().unwrap_or(0) - levels().min().unwrap_or(0);
    let swing = QUIETEST_SWING.max(range / 3);
    let (mut rises, mut is_high, mut extreme) = (Vec::new(), false, i32::MAX);
    for (index, level) in levels().enumerate() {
        extreme = if is_high { extreme.max(level) } else { extreme.min(level) };
        if (level - extreme).abs() > swing {
            (is_high, extreme) = (!is_high, level);
            rises.extend(is_high.then_some(index));
        }
    }
    rises
}
