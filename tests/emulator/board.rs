//! What scripts cannot see of the board.

use atom::emulator::{Emulator, Joystick, Monitor, Picture, Ram, SAMPLE_RATE, SECOND};

use crate::{booted, enter, finish, machine};

#[test]
fn snow_shows_only_when_asked_for_and_harms_no_memory() {
    let [mut clean, mut snowy] = [false, true].map(|snow| {
        let mut atom = machine(|config| config.snow = snow);
        // LDA #9000; JMP #2800
        atom.poke(0x2800, &[0xAD, 0x00, 0x90, 0x4C, 0x00, 0x28]);
        atom.paste("CLEAR 4;?#9000=255;LINK #2800\n");
        atom.run_cycles(SECOND);
        atom
    });
    let lit = |atom: &Emulator| {
        atom.picture().dots().iter().filter(|&&dot| Monitor::Colour.palette()[usize::from(dot)] != [0; 3]).count()
    };
    let border = Picture::WIDTH * Picture::HEIGHT - 256 * 192;
    assert_eq!(lit(&clean), border + 8);
    // The CPU has video RAM in one cycle of seven.
    assert!((256 * 192 / 8..256 * 192 / 6).contains(&(lit(&snowy) - border)), "{}", lit(&snowy) - border);
    assert!((0..0xA000).all(|address| clean.peek(address) == snowy.peek(address)));

    let speckled = lit(&snowy);
    for (atom, snow) in [(&mut clean, true), (&mut snowy, false)] {
        atom.set_snow(snow);
        atom.run_frames(2);
    }
    assert!(lit(&clean).abs_diff(speckled) < 200 && lit(&snowy) == border + 8);
}

#[test]
fn the_bell_sounds_at_388_hz() {
    let mut atom = machine(|config| config.sound = true);
    finish(&mut atom);
    atom.paste("LINK #FD1A;LINK #FD1A;LINK #FD1A\n");
    atom.run_frames(5);
    atom.take_samples(&mut Vec::new());
    atom.run_cycles(SECOND / 4);
    let mut samples = Vec::new();
    atom.take_samples(&mut samples);
    assert_eq!(samples.len() as u32, SAMPLE_RATE / 4);
    let rises: Vec<usize> = (1..samples.len()).filter(|&at| samples[at - 1] < 0 && samples[at] >= 0).collect();
    // The median leaves out the pauses between the bells.
    let mut spans: Vec<usize> = rises.windows(21).map(|run| run[20] - run[0]).collect();
    spans.sort_unstable();
    let twenty_cycles = spans[spans.len() / 2];
    assert!((386..=389).contains(&(20 * SAMPLE_RATE as usize / twenty_cycles)), "{twenty_cycles}");
}

#[test]
fn a_mode_word_turns_ports_round() {
    let mut atom = booted();
    // Port B's latch starts at 0, which BASIC would take for ESC, so this part is machine code.
    enter(&mut atom, "P=#2800;[LDA @#88;STA #B003;LDA @#65;STA #B001;]");
    enter(&mut atom, "[LDA #B001;STA #80;LDA @#8A;STA #B003;RTS;]");
    assert_eq!(enter(&mut atom, "LINK #2800;P.&?#80"), "      65");
    assert_eq!(enter(&mut atom, "?#B003=#9A;?#B000=0;A=?#B000;?#B003=#8A;P.&A"), "      FF");
}

#[test]
fn the_joystick_is_on_row_0_and_on_the_card() {
    for (card, expected) in [(true, [0x3F, 0xE7]), (false, [0xB4, 0xB4])] {
        let mut atom = machine(|config| config.card = card);
        atom.set_joystick(Joystick { up: true, fire: true, ..Joystick::default() });
        assert_eq!([atom.peek(0xB400), atom.peek(0xB401)], expected);
        assert_eq!(atom.peek(0xB001), 0xEE);
    }
}

#[test]
fn code_can_run_from_a_device() {
    let mut atom = booted();
    // RTS in a latch of the 6522.
    assert_eq!(enter(&mut atom, "?#B806=#60;LINK #B806;P.1"), "       1");
}

#[test]
fn break_ends_a_jam() {
    let mut atom = machine(|config| config.ram = Ram::Expanded);
    atom.paste("?#2800=2;LINK #2800\n");
    assert!(!atom.run_until_idle(SECOND));
    atom.press_break();
    assert!(finish(&mut atom).ends_with("ACORN ATOM\n\n>"));
}
