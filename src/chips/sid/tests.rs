use std::f64::consts::PI;

use super::*;

const VOICE_2: u8 = VOICE_REGISTERS;
const VOICE_3: u8 = 2 * VOICE_REGISTERS;

fn sid_after(writes: &[(u8, u8)]) -> Sid {
    let mut sid = Sid::default();
    for &(register, data) in writes {
        sid.write(register, data);
    }
    sid
}

/// Voice 3 with this control byte, a period of 4,096 cycles and a pulse that is low for a quarter of it.
fn voice_3(control: u8) -> Sid {
    sid_after(&[(VOICE_3 + FREQ_HI, 0x10), (VOICE_3 + PW_HI, 4), (VOICE_3 + CONTROL, control)])
}

/// What OSC3 reads after each of these intervals.
fn wave<const N: usize>(sid: &mut Sid, interval: u64) -> [u8; N] {
    std::array::from_fn(|_| {
        sid.advance(interval);
        sid.read(OSC3)
    })
}

fn cycles_to_level(sid: &mut Sid, level: u8) -> usize {
    let mut is_there = || {
        sid.advance(1);
        sid.read(ENV3) == level
    };
    (1..1_000_000).find(|_| is_there()).unwrap()
}

#[test]
fn each_wave_has_its_shape_and_mixed_waves_are_anded() {
    assert_eq!(wave(&mut voice_3(0x10), 512), [0x40, 0x80, 0xC0, 0xFF, 0xBF, 0x7F, 0x3F, 0]);
    assert_eq!(wave(&mut voice_3(0x20), 512), [0x20, 0x40, 0x60, 0x80, 0xA0, 0xC0, 0xE0, 0]);
    assert_eq!(wave(&mut voice_3(0x40), 512), [0, 0xFF, 0xFF, 0xFF, 0xFF, 0xFF, 0xFF, 0]);
    assert_eq!(wave(&mut voice_3(0x70), 512), [0, 0, 0x40, 0x80, 0xA0, 0x40, 0x20, 0]);
    // Recorded from reSIDfp.
    assert_eq!(wave(&mut voice_3(0x80), 768), [0xFC, 0xF8, 0xF0, 0xE0, 0xC0, 0x81, 0x03, 0x06]);
}

#[test]
fn ring_and_sync_follow_the_voice_before() {
    for (control, expected) in [(0x14, [0xBF, 0x80, 0xC0, 0, 0x40, 0x7F]), (0x22, [0x20, 0, 0x20, 0x40, 0x60, 0])] {
        let mut sid = voice_3(control);
        sid.write(VOICE_2 + FREQ_HI, 0x20);
        assert_eq!(wave(&mut sid, 512), expected);
    }
}

#[test]
fn the_test_bit_holds_the_phase_and_no_wave_holds_the_output() {
    let mut sid = voice_3(0x20);
    sid.advance(512);
    for (control, expected) in [(0x00, [0x20, 0x20]), (0x48, [0xFF, 0xFF]), (0x28, [0, 0]), (0x20, [0x20, 0x40])] {
        sid.write(VOICE_3 + CONTROL, control);
        assert_eq!(wave(&mut sid, 512), expected);
    }
}

#[test]
fn mixed_noise_dies_until_a_test() {
    let mut sid = voice_3(0xA0);
    sid.advance(10_000);
    sid.write(VOICE_3 + CONTROL, 0x80);
    assert_eq!(wave(&mut sid, 5_000), [0; 8]);
    sid.write(VOICE_3 + CONTROL, 0x88);
    sid.write(VOICE_3 + CONTROL, 0x80);
    assert_ne!(wave(&mut sid, 5_000), [0; 8]);
    sid.write(VOICE_3 + CONTROL, 0x88);
    assert_eq!(wave(&mut sid, 40_000), [0xFF]);
}

#[test]
fn an_envelope_rises_falls_to_its_sustain_and_is_released() {
    let mut sid =
        sid_after(&[(VOICE_3 + ATTACK_DECAY, 0x12), (VOICE_3 + SUSTAIN_RELEASE, 0x62), (VOICE_3 + CONTROL, 1)]);
    assert_eq!(cycles_to_level(&mut sid, 255), 255 * 32);
    assert_eq!(cycles_to_level(&mut sid, 102), 153 * 63);
    sid.advance(1_000 * 63);
    assert_eq!(sid.read(ENV3), 102);
    sid.write(VOICE_3 + CONTROL, 0);
    assert_eq!(cycles_to_level(&mut sid, 0), (9 + 39 * 2 + 28 * 4 + 12 * 8 + 8 * 16 + 6 * 30) * 63);
    sid.advance(1_000_000);
    assert_eq!(sid.read(ENV3), 0);
}

#[test]
fn a_change_to_a_faster_rate_waits_for_the_counter_to_come_round() {
    let mut sid = sid_after(&[(VOICE_3 + SUSTAIN_RELEASE, 0x0F)]);
    sid.advance(100);
    sid.write(VOICE_3 + CONTROL, 1);
    assert_eq!(cycles_to_level(&mut sid, 1), 0x8000 - 100 + 9);
}

#[test]
fn other_reads_give_the_last_byte_written_until_it_fades() {
    let mut sid = sid_after(&[(FC_HI, 0x5A)]);
    assert_eq!([FREQ_LO, POT_X, POT_Y, 31].map(|register| sid.read(register)), [0x5A, 0xFF, 0xFF, 0x5A]);
    sid.advance(1_000_000);
    assert_eq!(sid.read(FREQ_LO), 0);
}

/// Voice 3 at its loudest and at 977 Hz, with these writes on top.
fn sounding(control: u8, writes: &[(u8, u8)]) -> Sid {
    let voice = [(FREQ_HI, 0x40), (PW_HI, 8), (SUSTAIN_RELEASE, 0xF0), (CONTROL, control | GATE)];
    sid_after(&[&voice.map(|(register, data)| (VOICE_3 + register, data))[..], &[(MODE_VOL, 15)], writes].concat())
}

/// The amplitude of the output at this many periods in 1,024 cycles, once it has settled.
fn amplitude(sid: &mut Sid, periods: f64) -> f64 {
    const LENGTH: u64 = 25 * 1_024;
    let (speed, mut sine, mut cosine) = (2.0 * PI * periods / 1_024.0, 0.0, 0.0);
    sid.play(0..LENGTH, |_, _| {});
    sid.play(LENGTH..2 * LENGTH, |cycle, height| {
        sine += f64::from(height) * (speed * cycle as f64).sin();
        cosine += f64::from(height) * (speed * cycle as f64).cos();
    });
    sine.hypot(cosine) * 2.0 / speed / LENGTH as f64
}

fn assert_near(value: f64, expected: f64) {
    assert!((value - expected).abs() <= expected / 50.0, "{value} is not {expected}");
}

#[test]
fn the_waves_sound_as_their_fourier_series_say() {
    let span = 7_350.0;
    for (control, first, third) in [(0x10, 4.0 / PI, 4.0 / PI / 9.0), (0x20, 1.0, 1.0 / 3.0), (0x40, 2.0, 2.0 / 3.0)] {
        assert_near(amplitude(&mut sounding(control, &[]), 1.0), span / PI * first);
        assert_near(amplitude(&mut sounding(control, &[]), 3.0), span / PI * third);
    }
    assert_near(amplitude(&mut sounding(0x20, &[(MODE_VOL, 5)]), 1.0), span / PI / 3.0);
    assert_near(amplitude(&mut sounding(0x20, &[(MODE_VOL, 0x8F)]), 1.0), 0.0);
}

#[test]
fn the_filter_has_the_response_of_two_poles() {
    // A cut-off of 504 is 2,953 Hz.
    for (resonance, harmonic) in [0, 15].into_iter().flat_map(|resonance| [1.0, 3.0, 6.0].map(|each| (resonance, each)))
    {
        let (ratio, q) = (harmonic * 976.56 / 2_953.0, ((f64::from(resonance) - 4.0) / 8.0).exp2());
        let low = amplitude(&mut sounding(0x20, &[]), harmonic) / f64::hypot(1.0 - ratio * ratio, ratio / q);
        // Voice 3 is heard through the filter even when it is off.
        for (mode, expected) in [(0x0F, 0.0), (0x9F, low), (0x2F, low * ratio), (0x4F, low * ratio * ratio)] {
            let mut sid = sounding(0x20, &[(FC_HI, 63), (RES_FILT, resonance << 4 | 4), (MODE_VOL, mode)]);
            assert!((amplitude(&mut sid, harmonic) - expected).abs() <= expected / 30.0, "{mode:X} at {harmonic}");
        }
    }
}

#[test]
fn high_harmonics_do_not_fold_back() {
    // Of 3,906 Hz, the 25th and 26th harmonics would come back from 100 kHz at 2,344 and 1,563 Hz, and the 23rd at 10 kHz.
    let high = || sounding(0x20, &[(VOICE_3 + FREQ_LO, 0xFF), (VOICE_3 + FREQ_HI, 0xFF)]);
    for periods in [2.4, 1.6, 10.4] {
        assert!(amplitude(&mut high(), periods) < amplitude(&mut high(), 4.0) / 1_000.0, "{periods}");
    }
}

#[test]
fn after_a_note_it_comes_to_rest_and_then_any_time_passes_at_once() {
    for (cut_off, res_filt) in [0, 1, 40, 255].into_iter().flat_map(|high| [0x04, 0xF4].map(|each| (high, each))) {
        let mut sid = sounding(0x40, &[(FC_HI, cut_off), (RES_FILT, res_filt), (MODE_VOL, 0x7F)]);
        let mut level = 0;
        sid.play(0..10_000, |_, height| level += i32::from(height));
        sid.write(VOICE_3 + CONTROL, 0x40);
        sid.play(10_000..500_000, |_, height| level += i32::from(height));
        assert_eq!((level, sid.output), (0, Output::default()));
        assert_eq!(sid.sum_voices().1, u64::MAX);
    }
}
