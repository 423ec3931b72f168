//! A recording in place of the microphone.

use crate::{Desk, media, open};

fn listening_to(name: &str, tape: &str, real: bool) -> Desk {
    let mut desk = Desk::with_tape(open(media(tape)), real);
    desk.atom.deck_mut().microphone.set_recording(Some(open(media(name)).signal().unwrap()));
    desk
}

#[test]
fn the_tape_and_the_microphone_can_both_be_loaded_from() {
    let mut desk = listening_to("hello.wav", "three.tap", false);
    desk.expect("*RUN\"PART THREE\"\n", "THIRD");
    desk.expect("LOAD\"HELLO\"\n RUN\n", "HELLO FROM TAPE");
}

#[test]
fn a_real_tape_is_heard_in_place_of_the_microphone() {
    let mut desk = listening_to("hello.wav", "code.atm", true);
    desk.atom.run_file(0).unwrap();
    desk.expect("", "CODE RAN");
}

#[test]
fn the_sound_goes_back_in_time_with_the_machine() {
    let mut desk = listening_to("hello.wav", "code.atm", false);
    desk.atom.run_cycles(1_234_567);
    let state = desk.atom.save_state();
    let [first, again] = [(); 2].map(|()| {
        desk.atom.load_state(&state).unwrap();
        desk.expect("LOAD\"HELLO\"\n RUN\n", "HELLO FROM TAPE");
        desk.atom.cycles()
    });
    assert_eq!(first, again);
}
