//! Uses every documented item of `emulator` and `media`, as a program outside the crate would.
//!
//! It may grow with the API. A change that needs a line of it edited breaks other people's programs.

use std::fmt::{Debug, Display};
use std::fs;
use std::hash::Hash;
use std::ops::RangeInclusive;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::path::{Path, PathBuf};
use std::str::FromStr;

use atom::emulator::{
    self, Config, Emulator, Firmware, Joystick, Key, Keystroke, Monitor, Notice, Picture, Ram, SAMPLE_RATE, SECOND,
    Seed, TapeStatus,
};
use atom::emulator::{Device, Expansion, Registers};
use atom::media::{
    self, AtomFile, EdgeDetector, Entry, Format, Signal, SignalPosition, Tape, TapeByte, Warning, WavRecorder,
};
use serde::Serialize;
use serde::de::DeserializeOwned;

/// Compiles only if each type has the traits, and the automatic ones too.
macro_rules! implement {
    ($($type:ty),+ => $($traits:tt)+) => {
        const _: () = {
            const fn check<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + $($traits)+>() {}
            $(check::<$type>();)+
        };
    };
}

implement!(Emulator => Clone + Default);
implement!(Config, Tape => Clone + Debug + Default);
implement!(Firmware => Clone + Debug + Default + Eq);
implement!(Seed => Copy + Debug + Default + Eq + FromStr<Err = emulator::Error>);
implement!(Monitor, Ram => Copy + Debug + Default + Eq + FromStr<Err = &'static str>);
implement!(Key => Copy + Debug + Display + Hash + Ord);
implement!(Keystroke => Copy + Debug + Display + Eq + Hash + From<Key> + FromStr<Err = emulator::Error>);
implement!(Joystick, SignalPosition => Copy + Debug + Default + Eq);
implement!(Picture<'static>, TapeStatus, Format, TapeByte => Copy + Debug + Eq);
implement!(Notice, Warning => Clone + Debug + Display + Eq);
implement!(emulator::Error => Clone + Eq + std::error::Error + From<media::Error>);
implement!(media::Error => Clone + Eq + std::error::Error + From<std::io::Error>);
implement!(AtomFile, Entry, Signal => Clone + Debug + Eq);
implement!(EdgeDetector => Clone + Debug);
implement!(Registers => Copy + Debug + Default + Eq);
implement!(Expansion<'static> => Copy + Debug);
implement!(WavRecorder => Debug);
implement!(AtomFile, Joystick, Key, Keystroke, Ram, Signal, SignalPosition => Serialize + DeserializeOwned);

fn booted(change: impl FnOnce(&mut Config)) -> Emulator {
    let mut config = Config::default();
    change(&mut config);
    let mut atom = Emulator::new(&config);
    finish(&mut atom);
    atom
}

/// Runs until the machine waits for a key, and gives what it has written.
fn finish(atom: &mut Emulator) -> String {
    assert!(atom.run_until_idle(30 * SECOND) && atom.is_idle() && atom.is_waiting_for_key());
    String::from_utf8_lossy(&atom.take_output()).replace("\n\r", "\n")
}

fn enter(atom: &mut Emulator, line: &str) -> String {
    atom.paste(&format!("{line}\n"));
    finish(atom)[line.len()..].trim_end_matches('>').trim().to_owned()
}

fn hello() -> AtomFile {
    AtomFile { name: b"HELLO".to_vec(), load: 0x2900, exec: 0xC2B2, data: b"\r\0\x0AP.6*7;END\r\xFF".to_vec() }
}

fn code() -> AtomFile {
    AtomFile { name: b"A/\x01".to_vec(), load: 0x3000, exec: 0x3000, data: vec![0x60] }
}

#[test]
fn a_config_builds_the_machine() {
    let Config { firmware, ram, seed, card, sid, picture, snow, sound, .. } = Config::default();
    assert_eq!((firmware, ram, seed.bytes()), (Firmware::default(), Ram::Full, *b"ATOM\x01"));
    assert_eq!([card, sid, picture, snow, sound], [false, false, true, false, false]);

    for (name, ram, has_ram) in
        [("2k", Ram::Unexpanded, [0, 0]), ("12K", Ram::Expanded, [1, 0]), ("full", Ram::Full, [1, 1])]
    {
        assert_eq!(name.parse(), Ok(ram));
        let mut atom = booted(|config| config.ram = ram);
        let holds_a_byte = |address| {
            atom.poke(address, &[1]);
            u8::from(atom.peek(address) == 1)
        };
        assert_eq!([0x3000, 0x5000].map(holds_a_byte), has_ram);
    }

    let seed = Seed::new([1, 2, 0, 0, 0]).unwrap();
    assert_eq!(("#0102".parse(), Seed::new([0; 5])), (Ok(seed), None));
    assert_ne!(enter(&mut booted(|config| config.seed = seed), "P.RND"), enter(&mut booted(|_| ()), "P.RND"));
}

#[test]
fn roms_come_from_files() {
    let (roms, folder) = (Path::new(env!("CARGO_MANIFEST_DIR")).join("roms"), tempfile::tempdir().unwrap());
    assert_eq!(Firmware::from_folder(&roms), Ok(Firmware::default()));
    assert!(Firmware::from_folder(folder.path()).unwrap_err().to_string().ends_with("abasic.rom: no such file"));
    let utility = folder.path().join("utility.rom");
    fs::write(&utility, [42]).unwrap();
    assert_eq!(
        booted(|config| config.firmware = Firmware::default().with_utility_rom(&utility).unwrap()).peek(0xA000),
        42
    );
    let firmware = Firmware::default().with_rom_at(0xE000, &utility).and_then(|it| it.with_image_at(0xA000, &[7]));
    let atom = booted(|config| config.firmware = firmware.unwrap());
    assert_eq!([0xA000, 0xE000].map(|address| atom.peek(address)), [7, 42]);
}

#[test]
fn time_passes_and_a_state_brings_it_back() {
    let mut atom = Emulator::default();
    atom.run_cycles(1234);
    assert_eq!((atom.cycles(), SECOND, atom.is_idle()), (1234, 1_000_000, false));
    atom.run_frames(60);
    assert_eq!(atom.cycles() / 1000, 1001);
    atom.poke(0x80, &[1]);
    let (state, cycle) = (atom.save_state(), atom.cycles());

    atom.paste("?#80=2;DO UNTIL 0\n");
    assert!(!atom.run_until_idle(SECOND));
    atom.press_break();
    assert!(finish(&mut atom).contains("ACORN ATOM") && atom.peek(0x80) == 2);
    assert_eq!(atom.load_state(b"rubbish").unwrap_err().to_string(), "not a saved state");
    atom.load_state(&state).unwrap();
    assert_eq!((atom.peek(0x80), atom.cycles()), (1, cycle));
}

#[test]
fn keys_have_names() {
    let keys = [Key::ESC, Key::UP, Key::RIGHT, Key::LOCK, Key::DELETE, Key::COPY, Key::RETURN, Key::SPACE];
    assert_eq!(keys.map(Key::name), ["ESC", "UP", "RIGHT", "LOCK", "DELETE", "COPY", "RETURN", "SPACE"]);
    assert_eq!([Key::CTRL, Key::SHIFT, Key::REPT].map(|key| key.to_string()), ["CTRL", "SHIFT", "REPT"]);
    assert_eq!((Key::all().count(), Key::SPACE.row(), Key::SHIFT.row(), Key::named("?")), (58, Some(9), None, None));

    let key = Key::named("G").unwrap();
    let (small, bell) = (Keystroke { key, shift: true, ctrl: false }, Keystroke { ctrl: true, ..key.into() });
    assert_eq!((Keystroke::from_char('g'), "CTRL+G".parse()), (Some(small), Ok(bell)));
    assert_eq!((small.to_string(), bell.keys().collect::<Vec<_>>()), ("SHIFT+G".into(), vec![Key::CTRL, key]));
}

#[test]
fn keys_are_typed_held_and_pasted() {
    let mut atom = booted(|config| config.card = true);
    atom.type_text("P.1+1").unwrap();
    atom.press(Key::RETURN);
    assert!(atom.is_typing() && atom.type_text("é").is_err());
    assert_eq!(finish(&mut atom), "P.1+1\n       2>");

    atom.paste("ABC");
    assert!(atom.is_pasting());
    atom.cancel_paste();
    assert_eq!(finish(&mut atom), "A");

    let shift_and_stick = |atom: &Emulator| (atom.peek(0xB001) & 0x80, (!atom.peek(0xB401)).count_ones());
    atom.hold(Key::SHIFT);
    atom.set_joystick(Joystick { up: true, down: false, left: true, right: false, fire: true });
    assert_eq!(shift_and_stick(&atom), (0, 3));
    atom.release(Key::SHIFT);
    assert_eq!(shift_and_stick(&atom), (0x80, 3));
    atom.release_all();
    assert_eq!(shift_and_stick(&atom), (0x80, 0));
}

#[test]
fn the_machine_shows_sounds_prints_and_reports() {
    let (mut atom, mut samples) = (booted(|config| config.sound = true), Vec::new());
    enter(&mut atom, "P.$7$2\"INK\"'$3");
    atom.run_cycles(3 * SECOND - atom.cycles());
    atom.take_samples(&mut samples);
    assert!(samples.len() == 3 * SAMPLE_RATE as usize && samples.iter().any(|&sample| sample > 1000));
    assert_eq!(atom.take_printer(), b"INK\r");
    assert!(atom.screen_text().starts_with("ACORN ATOM\n"));

    let picture: Picture<'_> = atom.picture();
    assert_eq!(picture.dots().len(), Picture::WIDTH * Picture::HEIGHT);
    let brightest = |monitor: Monitor| picture.dots().iter().map(|&dot| monitor.palette()[usize::from(dot)]).max();
    let monitors = [Monitor::Colour, Monitor::Mono, Monitor::Green];
    assert_eq!(monitors.map(brightest), [[0, 0xFF, 0], [0xDF; 3], [0x2C, 0xDF, 0x2C]].map(Some));
    assert_eq!(["color", "mono", "green"].map(str::parse), monitors.map(Ok));
    assert!(picture.to_png(Monitor::default()).starts_with(b"\x89PNG"));

    enter(&mut atom, "RUBBISH");
    let error = Notice::BasicError { number: 94, line: 0 };
    assert_eq!((error.to_string(), atom.take_notices()), ("BASIC reported ERROR 94".into(), vec![error]));
}

#[test]
fn programs_load_and_save() {
    let (mut atom, folder) = (booted(|_| ()), tempfile::tempdir().unwrap());
    atom.load(&hello());
    assert_eq!(enter(&mut atom, "RUN"), "42");
    atom.set_folder(Some(folder.path().to_owned()));
    enter(&mut atom, "SAVE\"KEPT\";BPUT FOUT\"LOG\",7");
    atom.flush_files();
    let path: PathBuf = folder.path().join("KEPT.atm");
    assert_eq!(atom.take_notices()[0], Notice::Saved { path, backup: None });
    assert!(fs::read(folder.path().join("LOG.atm")).unwrap().ends_with(&[1, 0, 7]));

    let mut atom = Emulator::default();
    atom.insert_tape(Tape::from_files([hello(), AtomFile { exec: 0, ..code() }]), Some(folder.path()));
    atom.run_file(0).unwrap();
    assert!(finish(&mut atom).ends_with("42>"));
    atom.load_file(1).unwrap();
    finish(&mut atom);
    assert_eq!((atom.peek(0x3000), enter(&mut atom, "LOAD\"KEPT\"")), (0x60, String::new()));
    atom.run_file(1).unwrap();
    finish(&mut atom);
    assert!(matches!(&atom.take_notices()[..], [Notice::Problem(problem)] if problem.contains("is data")));
    assert_eq!(atom.run_file(2).unwrap_err().to_string(), "the tape has no file 3");
}

#[test]
fn the_deck_plays() {
    let (mut atom, tape) = (booted(|_| ()), Tape::from_files([hello()]));
    let status =
        |atom: &Emulator| atom.tape_status().map(|TapeStatus { is_playing, counter, .. }| (is_playing, counter));
    atom.insert_tape(tape.clone(), None);
    assert_eq!(atom.tape_status().unwrap().length, tape.micros());
    atom.play_tape();
    atom.run_cycles(SECOND);
    assert_eq!(status(&atom), Some((true, SECOND)));
    atom.stop_tape();
    atom.wind_tape(5);
    assert_eq!(status(&atom), Some((false, 5)));

    atom.set_real_tape(true);
    atom.run_file(0).unwrap();
    assert!(finish(&mut atom).ends_with("42>") && atom.cycles() > 5 * SECOND);
    atom.eject_tape();
    assert_eq!(status(&atom), None);
}

#[test]
fn a_tape_describes_its_files() {
    let (file, tape) = (code(), Tape::from_files([hello(), code()]));
    assert_eq!((file.printable_name(), file.host_name()), ("A/{01}".into(), "A__".into()));
    assert!(hello().is_basic() && !file.is_basic());
    assert_eq!((tape.find("2"), tape.find("hello"), tape.first_program()), (Ok(1), Ok(0), Some(0)));
    assert_eq!((tape.only(1).files(), tape.loose_bytes()), (&[code()][..], 0));
    assert_eq!(tape.atm_names(), ["HELLO.atm", "A__.atm"]);

    let tape = Tape::from_bytes("one.atm", &file.to_atm().unwrap()).unwrap();
    let Entry { host_name, zip_path, is_fast, is_damaged, span, .. } = tape.entries()[0].clone();
    assert_eq!((host_name.as_deref(), zip_path, is_fast, is_damaged), (Some("one.atm"), None, false, false));
    assert!(span.start == 0 && (SECOND..=tape.micros()).contains(&span.end));

    let warnings: Vec<Warning> = Tape::from_bytes("a.bas", b"10 end\n").unwrap().warnings().to_vec();
    assert!(warnings[0].to_string().contains("capitals"));
    let error = Tape::open(Path::new("missing.uef")).unwrap_err();
    assert_eq!(emulator::Error::from(error).to_string(), "missing.uef: no such file or folder");
    assert_eq!(media::Error::from(std::io::Error::other("broken")).to_string(), "broken");
}

#[test]
fn a_tape_is_saved_in_every_format() {
    let (tape, folder) = (Tape::from_files([hello()]), tempfile::tempdir().unwrap());
    for (extension, format, holds_signal, holds_many) in [
        ("atm", Format::Atm, false, false),
        ("tap", Format::Tap, false, true),
        ("uef", Format::Uef, true, true),
        ("csw", Format::Csw, true, true),
        ("wav", Format::Wav, true, true),
        ("bas", Format::Listing, false, false),
        ("inf", Format::Inf, false, false),
        ("zip", Format::Zip, false, true),
    ] {
        let path = folder.path().join("hello").with_extension(extension);
        assert_eq!(Format::from_path(&path), Some(format));
        assert_eq!((format.holds_signal(), format.holds_many_files()), (holds_signal, holds_many));
        assert_eq!(tape.save(&path, format), Ok(Vec::new()));
        assert_eq!(Tape::open(&path).unwrap().files(), [hello()], "{extension}");
    }

    let (path, mut written, mut read) = (folder.path().join("again.wav"), Vec::new(), Vec::new());
    tape.save_with_progress(&path, Format::Wav, |share| written.push(share)).unwrap();
    Tape::open_with_progress(&path, |share| read.push(share)).unwrap();
    assert!([written, read].iter().all(|shares| shares.is_sorted() && shares.last().is_some_and(|&last| last <= 1.0)));
}

#[test]
fn a_signal_is_walked_and_recorded() {
    let (signal, folder) = (Tape::from_files([hello()]).signal().unwrap(), tempfile::tempdir().unwrap());
    let TapeByte { value, start, end, .. } = signal.bytes()[0];
    assert_eq!((value, (end - start) / 1000), (b'*', 33));
    assert!((start - 500..=start).contains(&signal.position_at(start).micros()));

    let path = folder.path().join("copy.wav");
    let (mut recorder, mut position) = (WavRecorder::create(&path).unwrap(), SignalPosition::default());
    while signal.next_pulse(&mut position).is_some() {
        recorder.set_level(position.micros(), position.is_high()).unwrap();
    }
    recorder.finish(signal.micros()).unwrap();
    assert_eq!(Tape::open(&path).unwrap().files(), [hello()]);
}

#[test]
fn edges_are_found_in_sound() {
    let tone: Vec<f32> = (0..4800).map(|sample| if sample / 10 % 2 == 0 { 0.5 } else { -0.5 }).collect();
    let (mut detector, mut edges) = (EdgeDetector::new(48_000), Vec::new());
    detector.feed(&tone, |micros| edges.push(micros));
    assert!((470..=480).contains(&edges.len()) && detector.micros().abs_diff(100_000) < 50);
    assert_eq!(detector.is_high(), edges.len() % 2 == 1);
}

#[test]
fn the_cpu_is_set_stepped_and_stopped() {
    let mut atom = booted(|_| ());
    // INX; INC #80; JMP #2800
    atom.poke(0x2800, &[0xE8, 0xE6, 0x80, 0x4C, 0x00, 0x28]);
    atom.poke(0x80, &[0]);
    let start = atom.cycles();
    atom.set_registers(Registers { pc: 0x2800, a: 1, x: 0xFF, y: 3, s: 0xF0, p: 0x01 });
    assert!(!atom.is_waiting_for_key());
    atom.step();
    assert_eq!(atom.registers(), Registers { pc: 0x2801, a: 1, x: 0, y: 3, s: 0xF0, p: 0x33 });

    // An instruction that is begun again has its effect once.
    atom.run_cycles(4);
    assert_eq!((atom.next_instruction(), atom.registers().pc), (None, 0x2801));
    atom.set_registers(Registers { a: 9, ..atom.registers() });
    atom.step();
    assert_eq!((atom.peek(0x80), atom.registers().a, atom.cycles() - start), (1, 9, 2 + 4 + 5));

    let is_tenth_time = |atom: &Emulator| atom.next_instruction() == Some(0x2803) && atom.peek(0x80) == 10;
    atom.set_breakpoint(0x2803, true);
    atom.load_state(&atom.save_state()).unwrap();
    let mut without = atom.clone();
    without.set_breakpoint(0x2803, false);
    assert!(atom.run_until(1000, is_tenth_time) && !without.run_until(1000, is_tenth_time));
    assert_eq!(atom.cycles() - start, 11 + 9 * 10);

    atom.poke(0x2803, &[0x02]);
    (0..3).for_each(|_| atom.step());
    assert_eq!(atom.next_instruction(), None);
    atom.set_registers(atom.registers());
    assert_eq!(atom.next_instruction(), Some(0x2804));
}

#[test]
fn a_call_leaves_the_cpu_to_go_on_from_any_cycle() {
    let mut atom = booted(|_| ());
    // ADC @1; LDX @0; LDY @0; RTS, and a loop with no end.
    atom.poke(0x2800, &[0x69, 0x01, 0xA2, 0x00, 0xA0, 0x00, 0x60, 0x4C, 0x07, 0x28]);
    atom.paste("A=0;FOR I=1 TO 20;A=A+I;NEXT;PRINT A\n");
    while !atom.is_idle() {
        let (after, cycles) = atom.call(0x2800, Registers { a: 40, p: 0x01, ..Registers::default() }, 100).unwrap();
        assert_eq!((after.a, after.pc, cycles), (42, atom.registers().pc, 12));
        atom.run_cycles(7);
    }
    assert!(finish(&mut atom).ends_with(" 210>"));

    assert!(atom.call(0x2800, atom.registers(), 100).is_some());
    assert_eq!(enter(&mut atom, "PRINT A"), "210");
    assert_eq!((atom.call(0x2807, atom.registers(), 99), atom.next_instruction()), (None, Some(0x2807)));
    assert!(!atom.is_waiting_for_key());
}

#[test]
fn hardware_is_fitted() {
    let (mut atom, folder) = (booted(|_| ()), tempfile::tempdir().unwrap());
    let (mut with_card, tape) = (Emulator::default(), Tape::from_files([hello()]));
    fs::write(folder.path().join("HELLO"), hello().to_atm().unwrap()).unwrap();
    with_card.fit(Expansion::SdCard(folder.path())).unwrap();
    finish(&mut with_card);
    enter(&mut with_card, "LOAD\"HELLO\"");
    assert_eq!(enter(&mut with_card, "RUN"), "42");

    let disc = Tape::from_bytes("blank.40t", &vec![0; 102_400]).unwrap();
    let refusal = |atom: &mut Emulator, expansion| atom.fit(expansion).unwrap_err().to_string();
    assert!(refusal(&mut with_card, Expansion::Disc(0, &disc)).contains("cannot be fitted together"));
    assert_eq!(refusal(&mut atom, Expansion::Disc(0, &tape)), "it is a tape, not a disc image");
    assert_eq!(refusal(&mut atom, Expansion::Disc(2, &disc)), "the drives are 0 and 1");
    atom.fit(Expansion::Disc(0, &disc)).unwrap();
    assert!(enter(&mut atom, "*DOS").is_empty() && enter(&mut atom, "*CAT").contains("DRIVE 0"));
}

/// Pulls IRQ as many cycles after a write as the byte says, until it is read.
#[derive(Clone, Default)]
struct Timer(Option<u64>);

impl Device for Timer {
    fn addresses(&self) -> RangeInclusive<u16> {
        0xBFF0..=0xBFF1
    }

    fn peek(&self, _address: u16) -> u8 {
        self.0.map_or(0xFF, |left| left as u8)
    }

    fn read(&mut self, address: u16) -> u8 {
        let byte = self.peek(address);
        self.reset();
        byte
    }

    fn write(&mut self, _address: u16, data: u8) {
        self.0 = Some(data.into());
    }

    fn reset(&mut self) {
        self.0 = None;
    }

    fn advance(&mut self, cycles: u64) {
        self.0 = self.0.map(|left| left.saturating_sub(cycles));
    }

    fn cycles_to_irq(&self) -> Option<u64> {
        self.0
    }
}

#[test]
fn a_device_of_ones_own_answers_and_interrupts() {
    let mut atom = booted(|_| ());
    atom.fit_device(Timer::default()).unwrap();
    assert!(atom.fit_device(Timer::default()).is_err());
    // STA #BFF0; CLI; then INX for ever. The interrupt routine is at #2900.
    atom.poke(0x2800, &[&[0x8D, 0xF0, 0xBF, 0x58][..], &[0xE8; 200]].concat());
    atom.poke(0x2900, &[0xAD, 0xF1, 0xBF]);
    atom.poke(0x204, &[0x00, 0x29]);
    atom.set_registers(Registers { pc: 0x2800, a: 101, x: 0, ..atom.registers() });
    let mut stepped = atom.clone();
    atom.set_breakpoint(0x2900, true);
    assert!(atom.run_until(SECOND, |atom| atom.next_instruction() == Some(0x2900)));
    while stepped.cycles() < atom.cycles() {
        stepped.step();
    }
    assert_eq!((atom.registers().x, atom.registers(), atom.peek(0xBFF0)), (50, stepped.registers(), 0));
    atom.step();
    stepped.press_break();
    assert_eq!((atom.registers().a, atom.peek(0xBFF0), stepped.peek(0xBFF0)), (0, 0xFF, 0xFF));

    atom.load_state(&atom.save_state()).unwrap();
    assert_eq!(atom.peek(0xBFF0), 0xBF);
}
