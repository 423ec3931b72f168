//! A served load or save takes the time of a memory card, and the machine goes on meanwhile.

use atom::emulator::{Emulator, SECOND};
use atom::media::{AtomFile, Tape};

use crate::Desk;

/// Counts the 6522's interrupts in #80, one every 10,000 cycles.
const COUNT_INTERRUPTS: &str = "P=#2800;[INC #80;LDA #B804;PLA;RTI;CLI;RTS;]
?#204=0;?#205=#28;?#B80B=64;?#B80E=#C0
?#B804=#0E;?#B805=#27;LINK #2807\n";

fn cycles_of(desk: &mut Desk, line: &str) -> u64 {
    desk.answer(line);
    let start = desk.atom.cycles();
    desk.answer("\n");
    desk.atom.cycles() - start
}

#[test]
fn a_byte_takes_about_50_cycles() {
    let mut desk = Desk::new();
    let mut times = |end: &str| {
        let commands = [&format!("*SAVE\"A\"3000 {end}"), "*LOAD\"A\"", "*FLOAD\"A\""];
        commands.map(|command| cycles_of(&mut desk, command))
    };
    let least = times("3001");
    for (end, bytes) in [("3100", 0x100), ("3101", 0x101), ("7000", 0x4000)] {
        for (time, least) in times(end).into_iter().zip(least) {
            // The prompt waits for the display's flyback.
            assert!(time.saturating_sub(least).abs_diff(bytes * 50) < 17_000 + bytes * 2, "{bytes} bytes: {time}");
        }
    }
}

#[test]
fn interrupts_are_served_meanwhile() {
    let mut desk = Desk::new();
    desk.answer(COUNT_INTERRUPTS);
    for command in ["*SAVE\"A\"3000 7000", "*LOAD\"A\""] {
        desk.answer(&format!("10 ?#80=0\n20 {command}\n30 ?#81=?#80;END\nRUN\n"));
        assert!((80..=84).contains(&desk.atom.peek(0x81)), "{command}: {}", desk.atom.peek(0x81));
    }
}

#[test]
fn a_state_from_the_middle_goes_on_exactly_and_needs_no_folder() {
    for command in ["*SAVE\"A\"3000 3400", "*LOAD\"A\"5000"] {
        let mut desk = Desk::new();
        desk.answer("?#3000=7\n*SAVE\"A\"3000 3400\n");
        desk.answer(COUNT_INTERRUPTS);
        desk.atom.paste(&format!("{command}\n"));
        assert!(desk.atom.run_until(SECOND, Emulator::is_transferring));
        for cycles in [0, 1, 2, 10_007, 30_000] {
            desk.atom.run_cycles(cycles);
            let (mut original, mut restored) = (desk.atom.read_only_copy(), Emulator::default());
            restored.load_state(&original.save_state()).unwrap();
            assert!(restored.is_transferring());
            assert!(original.run_until_idle(SECOND) && restored.run_until_idle(SECOND));
            assert!(original.save_state() == restored.save_state(), "{command} after {cycles}");
            assert_eq!(restored.peek(0x5000), if command.contains("LOAD") { 7 } else { 0 });
        }
    }
}

#[test]
fn break_abandons_a_load_and_keeps_a_save() {
    let mut desk = Desk::new();
    for command in ["?#3000=7;*SAVE\"A\"3000 7000\n", "*LOAD\"A\"4000\n"] {
        desk.atom.paste(command);
        assert!(desk.atom.run_until(SECOND, Emulator::is_transferring));
        desk.atom.press_break();
        desk.expect("PRINT ?#4000\n", " 0");
    }
    assert_eq!(desk.saved("A.atm").len(), 0x4000);
}

#[test]
fn no_keystroke_is_lost_to_a_load() {
    let mut desk = Desk::new();
    desk.answer("*SAVE\"A\"3000 7000\n10 *LOAD\"A\"\n20 INPUT A;PRINT A*2;END\n");
    desk.atom.type_text("RUN\n21\n").unwrap();
    desk.expect("", "42");
    desk.atom.paste("RUN\n");
    desk.atom.run_frames(20);
    desk.atom.type_text("50\n").unwrap();
    desk.expect("", "100");
}

#[test]
fn the_load_that_starts_a_program_takes_no_time() {
    let [short, long] = [1, 0x4000].map(|length| {
        let file = AtomFile { name: b"CODE".into(), load: 0x3000, exec: 0x3000, data: vec![0x60; length] };
        let mut desk = Desk::with_tape(Tape::from_files(vec![file]), false);
        desk.atom.run_file(0).unwrap();
        desk.answer("");
        desk.atom.cycles()
    });
    assert_eq!(short, long);
}
