//! Pause, speed, fast forward, hurrying and rewind.

use std::sync::Arc;

use atom::frontend::controls::Source;
use atom::frontend::input::HostKey;
use atom::frontend::player::Player;
use atom::frontend::status::{Counter, Motion};
use atom::media::AtomFile;
use atom::storage::Memory;
use proptest::prelude::Rng;
use proptest::test_runner::{RngAlgorithm, TestRng};

use crate::rig::{COUNTER, Rig};

const KEY: Source = Source::Host(HostKey::F8);

#[test]
fn the_speed_decides_how_many_frames_a_tick_runs() {
    let mut rig = Rig::running(COUNTER);
    for (speed, frames) in [(1.0, 20), (0.25, 5), (1.5, 30)] {
        rig.player.playback.speed = speed;
        assert_eq!(rig.ticks(20), (frames, 0));
        assert_eq!(rig.player.playback.sound_speed(), Some(speed));
    }
    rig.player.playback.change_speed(1);
    assert_eq!(rig.player.status().speed_percent, 200);
    rig.is_late = true;
    assert_eq!(rig.ticks(20), (20, 0));
}

#[test]
fn a_menu_and_a_pause_stop_the_machine_and_a_step_runs_one_frame() {
    let mut rig = Rig::running(COUNTER);
    rig.is_under_menu = true;
    assert_eq!(rig.ticks(5), (0, 0));
    rig.is_under_menu = false;
    rig.player.playback.speed = 8.0;
    rig.player.playback.step();
    assert_eq!(rig.ticks(5), (1, 0));
    assert_eq!((rig.player.status().motion, rig.player.playback.sound_speed()), (Motion::Paused, None));
    rig.player.press_break();
    assert_eq!(rig.ticks(1).0, 8);
}

#[test]
fn fast_forward_is_silent_and_lasts_while_it_is_held_or_latched() {
    let mut rig = Rig::running(COUNTER);
    rig.player.playback.fast_forward(Some(KEY));
    rig.player.release(Source::Mouse);
    assert_eq!((rig.ticks(5), rig.player.playback.sound_speed()), ((20, 0), None));
    rig.player.release(KEY);
    assert_eq!(rig.ticks(5), (5, 0));
    rig.player.playback.fast_forward(None);
    rig.player.release_all();
    assert_eq!((rig.ticks(5), rig.player.status().motion), ((20, 0), Motion::FastForward));
    rig.player.playback.fast_forward(None);
    assert_eq!(rig.ticks(5), (5, 0));
}

#[test]
fn basic_is_hurried_until_the_first_thing_to_be_seen_or_heard() {
    let hurried = |listing: &str| {
        let mut rig = Rig::at_prompt();
        rig.open("demo.bas", listing.as_bytes()).unwrap();
        rig.ticks(5).1
    };
    for first in ["PRINT \"A\"", "CLEAR 4", "?#8100=1", "DO ?#B002=?#B002:4;UNTIL 0"] {
        let frames = hurried(&format!("10 FOR I=1 TO 60;WAIT;NEXT\n20 {first}\n30 GOTO 30\n"));
        assert!((60..72).contains(&frames), "{first}: {frames}");
    }
    assert_eq!(hurried("10 GOTO 10\n"), 179);
    assert_eq!(hurried("10 PRINT $21\"HIDDEN\"\n20 GOTO 20\n"), 179);
}

#[test]
fn machine_code_is_hurried_until_it_shows_something() {
    // It waits for 60 frames, and then stores #F0 at an address.
    let program = |[low, high]: [u8; 2]| {
        let data = vec![0xA2, 60, 0x20, 0x66, 0xFE, 0xCA, 0xD0, 0xFA, 0xA9, 0xF0, 0x8D, low, high, 0xD0, 0xFE];
        AtomFile { name: b"CODE".into(), load: 0x3000, exec: 0x3000, data }.to_atm().unwrap()
    };
    for (address, frames) in [(0x8100_u16, 60..75), (0xB000, 60..75), (0x0080, 179..180)] {
        let mut rig = Rig::at_prompt();
        rig.open("code.atm", &program(address.to_le_bytes())).unwrap();
        let hurried = rig.ticks(5).1;
        assert!(frames.contains(&hurried), "{address:04X}: {hurried}");
    }
}

#[test]
fn a_title_that_appears_at_once_is_not_hurried_past() {
    for title in ["PRINT \"TITLE\"'", "?#8000=0", "PRINT $12"] {
        let mut rig = Rig::at_prompt();
        rig.open("demo.bas", format!("10 {title}\n20 GOTO 20\n").as_bytes()).unwrap();
        assert!(rig.ticks(5).1 < 8, "{title}");
    }
}

#[test]
fn a_late_host_hurries_a_little_and_a_microphone_not_at_all() {
    for (has_microphone, hurried) in [(false, 12), (true, 0)] {
        let mut rig = Rig::at_prompt();
        rig.open("demo.bas", b"10 GOTO 10\n").unwrap();
        (rig.is_late, rig.player.playback.has_microphone) = (true, has_microphone);
        assert_eq!(rig.ticks(1), (1, hurried));
    }
}

#[test]
fn rewind_goes_back_at_three_times_true_speed_or_by_five_seconds() {
    let mut rig = Rig::running(COUNTER);
    rig.ticks(600);
    rig.player.rewind.start(Some(KEY));
    rig.ticks(2);
    let start = rig.count();
    assert_eq!(rig.ticks(20), (0, 0));
    assert_eq!(start - rig.count(), 60);
    assert_eq!(rig.player.status().motion, Motion::Rewinding { left: Counter(8) });
    rig.player.release(KEY);
    rig.player.rewind.start(None);
    assert_eq!(rig.ticks(5), (5, 0));
    assert_eq!(start - rig.count(), 360 - 5);
}

#[test]
fn rewind_skips_the_moments_that_led_to_a_save() {
    let mut rig = Rig::at_prompt();
    rig.player.atom.set_storage(Some(Arc::new(Memory::default())));
    rig.player.atom.paste("10 ?#80=1;FOR I=1 TO 30;WAIT;NEXT;*SAVE X 80 81\n20 ?#80=2;DO UNTIL 0\n");
    rig.ticks(60);
    rig.player.atom.paste("RUN\n");
    rig.ticks(60);
    let Player { rewind, atom, .. } = &mut rig.player;
    let mut seen: Vec<_> = (0..30).map(|_| (rewind.step_back(atom), atom.peek(0x80))).collect();
    seen.dedup();
    assert_eq!((seen, rewind.frames()), (vec![(true, 2), (true, 0)], 0));
}

#[test]
fn rewind_holds_a_minute_of_the_whole_screen_changing_at_random() {
    let mut rig = Rig::running("10 CLEAR 4;DO UNTIL 0\n");
    let (mut random, mut screen) = (TestRng::deterministic_rng(RngAlgorithm::XorShift), [0; 0x1800]);
    for _ in 0..700 {
        random.fill_bytes(&mut screen);
        rig.player.atom.poke(0x8000, &screen);
        rig.ticks(6);
    }
    assert!(rig.player.rewind.frames() >= 60 * 60, "{}", rig.player.rewind.frames());
}

#[test]
fn rewind_stops_short_of_a_printout() {
    let mut rig = Rig::running(&format!("1 PRINT \"A\";FOR I=1 TO 60;WAIT;NEXT;PRINT $2 \"ONCE\"' $3\n{COUNTER}"));
    rig.ticks(120);
    rig.player.rewind.start(None);
    rig.ticks(1);
    assert!(rig.count() < 10 && rig.screen().contains("ONCE"), "{}", rig.screen());
}

#[test]
fn a_served_save_and_load_are_over_at_once() {
    let mut rig = Rig::running("10 INPUT A\n20 *SAVE\"A\"3000 7000\n30 *LOAD\"A\"\n40 PRINT \"DONE\";END\n");
    rig.player.emulator_mut().set_storage(Some(Arc::new(Memory::default())));
    rig.ticks(5);
    rig.player.paste("1\n").unwrap();
    let (_, hurried) = rig.ticks(12);
    assert!(hurried > 90 && rig.screen().contains("DONE"), "{hurried}: {}", rig.screen());
}
