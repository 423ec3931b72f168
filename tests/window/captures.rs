//! Screenshots, animations, sound files and recorded plays.

use std::fs::{self, File};
use std::io::BufReader;
use std::path::Path;

use super::rig::{COUNTER, GREEN, Rig, count, eventually, tests};
use super::sound::{TONE, TONE_PITCH, pitch};

tests![
    a_screenshot_is_the_picture,
    an_animation_has_the_frames,
    a_sound_file_has_the_tone_even_when_muted,
    a_recorded_play_passes_as_a_test,
];

fn a_screenshot_is_the_picture() {
    let mut rig = Rig::new().started(&["--basic", "--screenshot", "last.png"]);
    rig.sees("\n>");
    let lit = rig.screenshot().count(GREEN);
    rig.keys("F10 F10");
    assert_eq!(dots_of(GREEN, &rig.data_file("captures/basic-002.png")) * 4, lit);
    rig.close();
    assert_eq!(dots_of(0x00_FF00, &rig.path("last.png")) * 4, lit, "the flag's picture keeps the plain colours");
}

fn dots_of(colour: u32, png: &Path) -> usize {
    let mut decoder = png::Decoder::new(BufReader::new(File::open(png).unwrap()));
    decoder.set_transformations(png::Transformations::EXPAND);
    let mut pixels = vec![0; 320 * 240 * 3];
    decoder.read_info().unwrap().next_frame(&mut pixels).unwrap();
    pixels.chunks(3).filter(|&pixel| pixel == &colour.to_be_bytes()[1..]).count()
}

/// The length so far of the one recording that is being made.
fn recorded_bytes(rig: &Rig) -> Option<u64> {
    Some(fs::read_dir(rig.path(".local/share/atom/captures")).ok()?.next()?.ok()?.metadata().ok()?.len())
}

fn an_animation_has_the_frames() {
    let mut rig = Rig::running(COUNTER);
    rig.keys("shift+F10");
    eventually("the recording", || recorded_bytes(&rig), Option::is_some);
    let first = count(&rig, |_| true);
    count(&rig, |count| count > first + 10);
    rig.close();
    let frames = gif::Decoder::new(File::open(rig.data_file("captures/demo-001.gif")).unwrap()).unwrap();
    assert!(frames.into_iter().map(Result::unwrap).count() >= 10);
}

fn a_sound_file_has_the_tone_even_when_muted() {
    let mut rig = Rig::running(TONE);
    rig.sees("TONE");
    rig.keys("ctrl+shift+m");
    rig.menu("Capture", 2);
    eventually("a second of sound", || recorded_bytes(&rig), |&length| length > Some(96_000));
    rig.close();
    let path = rig.data_file("captures/demo-001.wav");
    let samples: Vec<i16> = hound::WavReader::open(path).unwrap().samples().map(Result::unwrap).collect();
    assert!((pitch(&samples, 48_000.0) / TONE_PITCH - 1.0).abs() < 0.001);
}

fn a_recorded_play_passes_as_a_test() {
    let rig = Rig::at_prompt();
    rig.menu("Capture", 3);
    rig.types("lost").sees(">LOST");
    rig.keys("F12");
    rig.types("do a=a+rnd;until ?#b001=239;print a'\"up\"'\n").sees("\"UP\"'\n");
    rig.xdotool("sleep 0.3 keydown Up");
    rig.sees("\nUP\n>");
    rig.xdotool("keyup Up");
    rig.menu("Capture", 3);
    let path = rig.data_file("captures/basic-001.atomtest");
    let passes = || rig.atom().arg("test").arg(&path).output().unwrap();
    assert!(passes().status.success(), "{:?}", passes());

    let script = fs::read_to_string(&path).unwrap();
    fs::write(&path, script.replace("joystick UP", "frames 1\njoystick UP")).unwrap();
    assert_eq!(passes().status.code(), Some(1));
}
