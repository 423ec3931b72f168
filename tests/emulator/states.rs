//! Saved states.

use std::cell::Cell;
use std::io::Read;

use atom::emulator::{Emulator, SECOND};
use atom::machine::chunks::{ChunkReader, ChunkWriter};
use flate2::Compression;
use flate2::read::{ZlibDecoder, ZlibEncoder};
use proptest::prelude::*;

use crate::{finish, in_tests, machine, program, sample, seeded};

/// Loads by signal while a timer interrupts, then draws, sounds the SID and the bell and waits for a key.
fn busy_machine() -> Emulator {
    let mut atom = machine(|config| (config.sound, config.sid) = (true, true));
    finish(&mut atom);
    // INC #80; LDA #B804; PLA; RTI
    atom.poke(0x2800, &[0xE6, 0x80, 0xAD, 0x04, 0xB8, 0x68, 0x40]);
    atom.insert_tape(sample("three.tap"), None);
    atom.set_real_tape(true);
    atom.load(&program(
        "busy",
        "10 !#204=!#204&#FFFF0000+#2800;?#B80B=64;?#B805=3;?#B80E=#C0\n\
         15 S=#BDC0;S!21=#1FC13000;S?1=9;S!4=#0B1B21;S?15=70;S!18=#0A0A81\n\
         20 CLEAR 4;FOR I=1 TO 9;DRAW (RND&255),(RND&127);NEXT;LINK #FD1A\n\
         30 *LOAD \"ONE\" 3000\n\
         40 PRINT $12$#3003;END\n",
    ));
    atom.type_text("RUN\n       ").unwrap();
    atom
}

fn outcome(atom: &mut Emulator, end: u64) -> (Vec<i16>, Vec<u8>, Vec<u8>, Vec<u8>) {
    let mut samples = Vec::new();
    atom.run_cycles(end - atom.cycles());
    atom.take_samples(&mut samples);
    (samples, atom.take_output(), atom.picture().dots().to_vec(), atom.save_state())
}

#[test]
fn a_restored_run_equals_the_uninterrupted_one() {
    const END: u64 = 12 * SECOND;
    let start = busy_machine();
    let whole = outcome(&mut start.clone(), END);
    assert!(String::from_utf8_lossy(&whole.1).contains("FIRST"), "the program loads its file");

    let check = |cycle: u64| {
        let first = outcome(&mut start.clone(), cycle);
        let mut restored = machine(|config| config.sound = true);
        restored.load_state(&first.3).unwrap();
        let second = outcome(&mut restored, END);
        prop_assert!(([first.0, second.0].concat(), [first.1, second.1].concat(), second.2, second.3) == whole);
        Ok(())
    };
    seeded(24).run(&prop_oneof![start.cycles()..3 * SECOND, 3 * SECOND..END], check).unwrap();
}

/// Runs two equal machines for so many cycles. The second is moved 30 times to a new machine, by way of a saved state,
/// and must end the same. `connect` gives each new machine what a state does not hold.
pub fn assert_restores_anywhere(
    [mut whole, mut pieced]: [Emulator; 2],
    cycles: u64,
    connect: impl Fn(&mut Emulator),
) -> Emulator {
    for _ in 0..30 {
        let state = pieced.save_state();
        pieced = machine(|config| config.picture = false);
        connect(&mut pieced);
        pieced.load_state(&state).unwrap();
        pieced.run_cycles(cycles / 30);
    }
    whole.run_cycles(pieced.cycles() - whole.cycles());
    assert!(pieced.save_state() == whole.save_state());
    pieced
}

#[test]
fn a_snapshot_goes_back() {
    let (mut atom, mut snapshot) = (busy_machine(), Vec::new());
    outcome(&mut atom, 4 * SECOND + 3);
    atom.snapshot_into(&mut snapshot);
    let first = outcome(&mut atom, 6 * SECOND);
    atom.restore(&snapshot).unwrap();
    assert!(outcome(&mut atom, 6 * SECOND) == first);
}

#[test]
fn a_damaged_or_newer_state_is_refused_and_changes_nothing() {
    let state = Emulator::default().save_state();
    let mut atom = busy_machine();
    let before = atom.save_state();
    for at in (0..state.len()).filter(|at| at % 7 == 0 || *at < 40) {
        let mut changed = state.clone();
        changed[at] ^= 0x10;
        assert!(atom.load_state(&changed).is_err() && atom.load_state(&state[..at]).is_err(), "at byte {at}");
    }
    let mut newer = state.clone();
    newer[11] += 1;
    let refusal = |atom: &mut Emulator, file: &[u8]| atom.load_state(file).unwrap_err().to_string();
    assert!(refusal(&mut atom, &newer).contains("newer release"));
    assert_eq!(refusal(&mut atom, &state[..100]), "the state is damaged or cut short");
    assert_eq!(refusal(&mut atom, b"10 PRINT"), "not a saved state");
    assert!(atom.save_state() == before);
}

fn file_of(format: u8, contents: &[u8]) -> Vec<u8> {
    let mut packed = Vec::new();
    ZlibEncoder::new(contents, Compression::fast()).read_to_end(&mut packed).unwrap();
    [b"Atom state\x1A", &[format, 0][..], &crc32fast::hash(&packed).to_le_bytes(), &packed].concat()
}

fn contents_of(file: &[u8]) -> Vec<u8> {
    let mut contents = Vec::new();
    ZlibDecoder::new(&file[17..]).read_to_end(&mut contents).unwrap();
    contents
}

fn sample_state(format: u8, name: &str) -> Vec<u8> {
    std::fs::read(in_tests(&format!("data/states/format-{format}/{name}.atomstate"))).unwrap()
}

/// Gives zeros without end after its start, and counts what is taken.
struct Endless<'a>(&'a [u8], usize);

impl Read for Endless<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        let count = self.0.chain(std::io::repeat(0)).read(buffer)?;
        self.0 = self.0.get(count..).unwrap_or_default();
        self.1 += count;
        Ok(count)
    }
}

#[test]
fn a_chunk_that_claims_too_much_is_refused_before_it_is_read() {
    let (atom, mut chunks) = (Emulator::default(), Vec::new());
    atom.machine().save(&mut ChunkWriter(&mut chunks));
    for tag in [b"MEMO", b"PICT", b"BORD", b"MIXR", b"6522", b"6502"] {
        let length_at = chunks.windows(5).rposition(|header| header == [&tag[..], &[1]].concat()).unwrap() + 5;
        let start = [&chunks[..length_at], &[0xFF; 4]].concat();
        let mut input = Endless(&start, 0);
        assert!(atom.machine().load(&mut ChunkReader::new(&mut input)).is_err() && input.1 < 1 << 20);
    }
}

/// The same chunks, with one of them holding a list of so many zeros and then `after`.
fn with_list_of_zeros(contents: &[u8], tag: [u8; 4], count: usize, after: &[u8]) -> Vec<u8> {
    let length_at = contents.windows(5).rposition(|header| header == [&tag[..], &[1]].concat()).unwrap() + 5;
    let (length, rest) = contents[length_at..].split_first_chunk().unwrap();
    let values = [&postcard::to_stdvec(&vec![0_u8; count]).unwrap(), after].concat();
    let others = &rest[u32::from_le_bytes(*length) as usize..];
    [&contents[..length_at], &(values.len() as u32).to_le_bytes(), &values, others].concat()
}

#[test]
fn lists_longer_than_any_machine_has_are_refused() {
    let contents = contents_of(&Emulator::default().save_state());
    for (tag, too_many, after) in [(*b"MIXR", 100_000, &[0][..]), (*b"NAME", 2 << 20, &[])] {
        let load =
            |count| Emulator::default().load_state(&file_of(2, &with_list_of_zeros(&contents, tag, count, after)));
        load(100).unwrap();
        assert_eq!(load(too_many).unwrap_err().to_string(), "the state is damaged or cut short");
    }
}

#[test]
fn a_snapshot_goes_back_however_much_is_pasted() {
    let (mut atom, mut snapshot) = (Emulator::default(), Vec::new());
    atom.paste(&"A".repeat(17 << 20));
    atom.snapshot_into(&mut snapshot);
    atom.cancel_paste();
    atom.restore(&snapshot).unwrap();
    assert!(atom.is_pasting());
}

#[test]
fn zeros_and_endless_empty_pulses_are_refused_in_every_format() {
    for format in [1, 2] {
        let contents = contents_of(&sample_state(format, "mid-load-from-files"));
        let with_end = |end: &[u8]| [&contents[..contents.len() - end.len()], end].concat();
        let load = |contents: &[u8]| Emulator::default().load_state(&file_of(format, contents));
        load(&contents).unwrap();
        // The signal comes last, and ends with runs: a zero, a length and a count.
        let last_runs = contents.iter().rev().enumerate().filter(|(_, byte)| **byte == 0).nth(3).unwrap().0;
        let empty_pulses = [&[0, 0, 0xFF, 0xFF, 0xFF, 0xFF, 0x0F][..], &vec![1; last_runs - 6]].concat();
        for bad in [vec![0; 1 << 20], [&contents[..], &vec![0; 1 << 20]].concat(), with_end(&empty_pulses)] {
            assert_eq!(load(&bad).unwrap_err().to_string(), "the state is damaged or cut short");
        }
    }
}

/// The checksum is made right, so this reaches the parts' own checks.
#[test]
fn a_state_with_wrong_values_is_refused_or_runs() {
    /// RAM, ROM and the pictures are before this, and may hold nearly anything.
    const VALUES: usize = 0xF000 + 2 * 320 * 240;
    let (accepted, refused) = (Cell::new(0), Cell::new(0));
    for (format, name) in [(1, "loading-and-typing"), (2, "loading-and-typing"), (2, "open-data-files")] {
        let contents = contents_of(&sample_state(format, name));
        let values = VALUES + if format == 1 { 0x1000 } else { 0 };
        let check = |changes: Vec<(usize, u8)>| {
            let (mut contents, mut atom) = (contents.clone(), machine(|config| config.sound = true));
            for (at, byte) in changes {
                contents[at] = byte;
            }
            let is_accepted = atom.load_state(&file_of(format, &contents)).is_ok();
            let (count, start) = (if is_accepted { &accepted } else { &refused }, atom.cycles());
            count.set(count.get() + 1);
            atom.run_cycles(SECOND / 10);
            prop_assert_eq!(atom.cycles(), start + SECOND / 10);
            Ok(())
        };
        let place = values..contents.len().min(values + 900);
        seeded(150).run(&proptest::collection::vec((place, any::<u8>()), 1..3), check).unwrap();
    }
    assert!(accepted.get() > 50 && refused.get() > 50, "{accepted:?} accepted, {refused:?} refused");
}

#[test]
fn states_are_saved_loaded_and_copied_on_a_small_stack() {
    let work = || {
        let (mut atom, mut snapshot) = (busy_machine().clone(), Vec::new());
        atom.load_state(&sample_state(1, "mid-load-from-files")).unwrap();
        atom.load_state(&atom.save_state()).unwrap();
        atom.snapshot_into(&mut snapshot);
        atom.restore(&snapshot).unwrap();
        finish(&mut atom)
    };
    let output = std::thread::Builder::new().stack_size(128 << 10).spawn(work).unwrap().join().unwrap();
    assert!(output.contains("HELLO FROM TAPE"));
}

#[test]
fn keys_still_wait_for_a_program_that_was_loading_when_the_state_was_saved() {
    let mut atom = Emulator::default();
    atom.insert_tape(atom::media::Tape::from_files([program("ask", "10 INPUT A;PRINT A*2;END\n")]), None);
    atom.set_real_tape(true);
    atom.load_file(0).unwrap();
    atom.type_text("RUN\n21\n").unwrap();
    atom.run_cycles(2 * SECOND);
    let mut restored = Emulator::default();
    restored.load_state(&atom.save_state()).unwrap();
    assert!(finish(&mut restored).ends_with("42>"));
}
