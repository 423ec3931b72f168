//! The SID passes time from event to event. That must equal clocking it, and must not depend on who listens or when.

use std::cell::Cell;

use atom::chips::sid::{ENV3, MODE_VOL, OSC3, Sid};
use atom::emulator::{Emulator, SECOND};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::{enter, finish, machine, seeded};

const PERIODS: [u16; 16] = [9, 32, 63, 95, 149, 220, 267, 313, 392, 977, 1954, 3126, 3907, 11720, 19532, 31251];

/// A voice done the plain way, from the data sheet's rules. Its noise is never mixed, and its tests are short.
#[derive(Clone, Copy, Default)]
struct ClockedVoice {
    registers: [u8; 7],
    phase: u32,
    noise: u32,
    is_attacking: bool,
    level: u8,
    counter: u16,
    steps: u8,
}

impl ClockedVoice {
    fn has(&self, bit: u8) -> bool {
        self.registers[4] >> bit & 1 != 0
    }

    fn write(&mut self, register: usize, data: u8) {
        let was_gated = self.has(0);
        self.registers[register] = data;
        self.is_attacking = self.has(0) && (self.is_attacking || !was_gated);
        self.phase = if self.has(3) { 0 } else { self.phase };
    }

    /// Says whether the top bit of the phase rose.
    fn tick_oscillator(&mut self) -> bool {
        let (before, frequency) = (self.phase, u16::from_le_bytes([self.registers[0], self.registers[1]]));
        self.phase = if self.has(3) { 0 } else { (before + u32::from(frequency)) & 0xFF_FFFF };
        let risen = self.phase & !before;
        if risen >> 19 & 1 != 0 {
            self.noise = self.noise << 1 | (self.noise >> 22 ^ self.noise >> 17) & 1;
        }
        risen >> 23 != 0
    }

    fn tick_envelope(&mut self) {
        let [.., attack_decay, sustain_release] = self.registers;
        let (rate, floor) = match (self.is_attacking, self.has(0)) {
            (true, _) => (attack_decay >> 4, 0),
            (_, true) => (attack_decay & 15, (sustain_release >> 4) * 17),
            _ => (sustain_release & 15, 0),
        };
        self.counter = (self.counter + 1) & 0x7FFF;
        if self.counter != PERIODS[usize::from(rate)] {
            return;
        }
        (self.counter, self.steps) = (0, self.steps + 1);
        let slowing = [(0, 1), (6, 30), (14, 16), (26, 8), (54, 4), (93, 2), (255, 1)];
        if self.is_attacking {
            (self.level, self.steps) = (self.level.saturating_add(1), 0);
            self.is_attacking = self.level < 255;
        } else if self.steps == slowing.iter().find(|(highest, _)| self.level <= *highest).unwrap().1 {
            (self.level, self.steps) = (self.level - u8::from(self.level != floor && self.level > 0), 0);
        }
    }

    fn noise_byte(&self) -> u8 {
        [20, 18, 14, 11, 9, 5, 2, 0].iter().fold(0, |byte, tap| byte << 1 | (self.noise >> tap & 1) as u8)
    }
}

/// Writes, each with a wait after it. Small bytes make fast envelopes, and control bytes come often.
fn traffic(longest_wait: u64) -> impl Strategy<Value = Vec<(u8, u8, u64)>> {
    let register = prop_oneof![3 => 0..25_u8, 1 => (0..3_u8).prop_map(|voice| 7 * voice + 4)];
    let data = prop_oneof![any::<u8>(), any::<u8>().prop_map(|byte| byte & 0x33)];
    vec((register, data, prop_oneof![0..30_u64, 0..longest_wait]), 50..150)
}

#[test]
fn oscillators_and_envelopes_equal_ones_clocked_on_every_cycle() {
    let (synced, noisy) = (Cell::new(0), Cell::new(0));
    let check = |traffic: Vec<(u8, u8, u64)>| {
        let (mut sid, mut voices) = (Sid::default(), [ClockedVoice { noise: 0x7F_FFFE, ..ClockedVoice::default() }; 3]);
        for (register, mut data, wait) in traffic.into_iter().filter(|(register, ..)| *register < 21) {
            if register % 7 == 4 {
                data &= if data & 0x80 == 0 { 0x7F } else { 0x8F };
            }
            // A test lasts only until the wait.
            for data in [data, if register % 7 == 4 { data & !8 } else { data }] {
                sid.write(register, data);
                voices[usize::from(register / 7)].write(usize::from(register % 7), data);
            }
            sid.advance(wait);
            for _ in 0..wait {
                let rose = voices.each_mut().map(ClockedVoice::tick_oscillator);
                for (number, voice) in voices.iter_mut().enumerate() {
                    voice.tick_envelope();
                    if voice.has(1) && rose[(number + 2) % 3] {
                        voice.phase = 0;
                        synced.set(synced.get() + 1);
                    }
                }
            }
            let lazy = sid.voices.each_ref().map(|voice| (voice.oscillator.phase, voice.envelope.level));
            prop_assert_eq!(lazy, voices.map(|voice| (voice.phase, voice.level)));
            prop_assert_eq!(sid.read(ENV3), voices[2].level);
            if voices[2].has(7) {
                prop_assert_eq!(sid.read(OSC3), voices[2].noise_byte());
                noisy.set(noisy.get() + 1);
            }
        }
        Ok(())
    };
    seeded(60).run(&traffic(8_000), check).unwrap();
    assert!(synced.get() > 1_000 && noisy.get() > 300, "the traffic is too tame: {synced:?}, {noisy:?}");
}

#[test]
fn the_sound_is_the_same_cycle_by_cycle_and_the_voices_are_the_same_unheard() {
    let steps = Cell::new(0);
    let check = |traffic: Vec<(u8, u8, u64)>| {
        let [mut whole, mut stepped, mut unheard]: [Sid; 3] = Default::default();
        let (mut whole_steps, mut single_steps, mut now) = (Vec::new(), Vec::new(), 0);
        for (register, data, wait) in [(MODE_VOL, 0x1F, 0)].into_iter().chain(traffic) {
            for sid in [&mut whole, &mut stepped, &mut unheard] {
                sid.write(register, data);
            }
            whole.play(now..now + wait, |cycle, height| whole_steps.push((cycle, height)));
            for cycle in now..now + wait {
                stepped.play(cycle..cycle + 1, |cycle, height| single_steps.push((cycle, height)));
            }
            unheard.advance(wait);
            now += wait;
            prop_assert_eq!((&whole, &whole.voices), (&stepped, &unheard.voices));
            prop_assert!(whole.is_valid());
        }
        prop_assert!(whole_steps == single_steps);
        steps.set(steps.get() + whole_steps.len());
        Ok(())
    };
    seeded(40).run(&traffic(4_000), check).unwrap();
    assert!(steps.get() > 100_000, "the traffic is too tame: {steps:?}");
}

fn next_second(atom: &mut Emulator) -> Vec<i16> {
    let mut samples = Vec::new();
    atom.take_samples(&mut Vec::new());
    atom.run_cycles(SECOND);
    atom.take_samples(&mut samples);
    samples
}

#[test]
fn a_note_from_basic_has_its_pitch_and_lasts_until_break() {
    let mut atom = machine(|config| (config.sid, config.sound, config.picture) = (true, true, false));
    finish(&mut atom);
    enter(&mut atom, "S=#BDC0;!S=7382;S?6=#F0;S?24=15;S?4=17");
    next_second(&mut atom);
    let samples = next_second(&mut atom);
    assert_eq!(samples.windows(2).filter(|pair| pair[0] < 0 && pair[1] >= 0).count(), 440);
    assert!((3_500..3_900).contains(samples.iter().max().unwrap()));

    atom.press_break();
    next_second(&mut atom);
    assert!(next_second(&mut atom).iter().all(|&sample| sample == 0));
}
