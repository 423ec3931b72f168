//! Saved states, resuming, and control of time.

use std::fs;
use std::thread::sleep;
use std::time::Duration;

use super::rig::{COUNTER, GREEN, Rig, count, eventually, tests};

tests![
    slots_hold_states_and_show_their_pictures,
    a_state_goes_to_a_named_file_and_comes_back,
    a_damaged_state_leaves_the_machine_alone,
    a_typed_program_outlives_closing_and_even_killing,
    work_that_cannot_be_kept_stops_the_first_quit_or_close,
    losing_the_window_or_its_server_keeps_the_session_and_the_recording,
    pause_stops_the_machine_and_a_step_moves_it,
    rewind_goes_back_and_play_goes_on_from_there,
    rewind_never_prints_twice,
    fast_forward_and_speed_outrun_the_clock,
];

fn slots_hold_states_and_show_their_pictures() {
    let rig = Rig::at_prompt();
    rig.types("one").sees(">ONE\n");
    rig.keys("F5");
    rig.data_file("states/basic/slot-1.atomstate");
    rig.types("\x1bclear 4;link #ffe3\n");
    eventually("the green border", || rig.screenshot().pixels[0], |&pixel| pixel == GREEN);
    rig.menu("States", 2);
    rig.keys("3 Return");
    rig.data_file("states/basic/slot-3.atomstate");
    rig.menu("States", 3);
    rig.keys("1 Return").sees(">ONE\n");
    rig.menu("States", 3);
    eventually("the border in small", || rig.screenshot().count(GREEN), |pixels| (3_000..8_000).contains(pixels));
    rig.keys("Escape 2").sees(">ONE2\n");
    rig.keys("F9").sees(">ONE\n");
}

fn a_state_goes_to_a_named_file_and_comes_back() {
    let rig = Rig::at_prompt();
    rig.types("kept").sees(">KEPT\n");
    rig.menu("States", 4);
    rig.types("mine\n");
    rig.data_file("states/mine.atomstate");
    rig.keys("F12").sees(">\n");
    rig.menu("States", 5);
    rig.types("min\n").sees(">KEPT\n");
}

fn a_damaged_state_leaves_the_machine_alone() {
    let rig = Rig::at_prompt();
    rig.keys("F5");
    let slot = rig.data_file("states/basic/slot-1.atomstate");
    let state = fs::read(&slot).unwrap();
    fs::write(&slot, &state[..state.len() / 2]).unwrap();
    rig.keys("1").sees(">1\n");
    rig.keys("F9 2").warns("slot-1.atomstate");
    rig.sees(">12\n");
}

fn a_typed_program_outlives_closing_and_even_killing() {
    let mut rig = Rig::at_prompt();
    rig.types("10 rem first\n").sees("FIRST\n>");
    rig.close();

    rig.start(&["--basic"]);
    rig.menu("States", -1);
    rig.keys("Return");
    rig.types("20 rem second\n").sees("SECOND\n>");
    let kept = rig.data_file("sessions/basic-002.atomstate");
    let holds_all = || {
        let mut atom = atom::emulator::Emulator::default();
        atom.load_state(&fs::read(&kept).unwrap()).unwrap();
        atom.screen_text()
    };
    eventually("the session to be kept", holds_all, |screen| screen.contains("SECOND\n>"));
    rig.kill();

    rig.start(&["--basic"]);
    rig.menu("States", -1);
    rig.keys("Return");
    rig.types("list\n").sees("   10 REM FIRST\n   20 REM SECOND\n");
}

fn work_that_cannot_be_kept_stops_the_first_quit_or_close() {
    let mut rig = Rig::new().with(".local/share/atom/sessions", "not a folder").started(&["--basic"]);
    rig.types("10 rem first\n").sees("FIRST\n>");
    rig.keys("ctrl+shift+q").warns("what you typed cannot be kept");
    rig.types("20 rem second\n").sees("SECOND\n>");
    rig.ask_to_close();
    eventually("a second refusal", || rig.errors(), |errors| errors.matches("cannot be kept").count() == 2);
    rig.sees("SECOND\n>");
    fs::remove_file(rig.path(".local/share/atom/sessions")).unwrap();
    rig.close();
    rig.data_file("sessions/basic-001.atomstate");
}

fn losing_the_window_or_its_server_keeps_the_session_and_the_recording() {
    let losses: [fn(&mut Rig); 3] =
        [|rig| rig.xdotool("windowkill WINDOW"), |rig| rig.xdotool("windowclose WINDOW"), Rig::end_server];
    for lose in losses {
        let mut rig = Rig::new().started(&["--basic", "--record-tape", "side.wav"]);
        rig.types("10 rem last").sees("REM LAST");
        lose(&mut rig);
        assert!(matches!(rig.wait_for_exit().code(), Some(0 | 1)), "{}", rig.errors());
        assert!(rig.path("side.wav").is_file(), "{}", rig.errors());
        let mut atom = atom::emulator::Emulator::default();
        atom.load_state(&fs::read(rig.data_file("sessions/basic-001.atomstate")).unwrap()).unwrap();
        assert!(atom.screen_text().contains("REM LAST"));
    }
}

/// Waits until the count has stood still for a second.
fn settled_count(rig: &Rig) -> u32 {
    let twice = || [(); 2].map(|()| (sleep(Duration::from_millis(500)), count(rig, |_| true)).1);
    eventually("the count to stop", twice, |[first, second]| first == second)[0]
}

fn pause_stops_the_machine_and_a_step_moves_it() {
    let rig = Rig::running(COUNTER);
    count(&rig, |count| count > 2);
    rig.keys("F6");
    let paused = settled_count(&rig);
    rig.keys(&["shift+F6"; 20].join(" "));
    count(&rig, |count| count > paused);
    assert!((2..=4).contains(&(settled_count(&rig) - paused)));
    rig.keys("F6");
    count(&rig, |count| count > paused + 10);
}

/// Waits for a count of two or less, or none.
fn sees_the_start(rig: &Rig) {
    let highest = || rig.screenshot().text().split_whitespace().filter_map(|word| word.parse::<u32>().ok()).max();
    eventually("the start", highest, |&count| count <= Some(2));
}

fn rewind_goes_back_and_play_goes_on_from_there() {
    let rig = Rig::running(COUNTER);
    count(&rig, |count| count > 40);
    rig.keys("F6");
    let furthest = settled_count(&rig);
    rig.xdotool("keydown F7");
    sees_the_start(&rig);
    rig.xdotool("keyup F7 key F6");
    assert!(count(&rig, |count| count > 0) < furthest);
    count(&rig, |count| count > furthest);
}

fn rewind_never_prints_twice() {
    let rig = Rig::running(&format!("1 FOR I=1 TO 30;WAIT;NEXT;PRINT $2 \"ONCE\"' $3\n{COUNTER}"));
    let printout = rig.data_file("printouts/printout-001.txt");
    let furthest = count(&rig, |count| count > 20);
    rig.xdotool("keydown F7");
    sees_the_start(&rig);
    rig.xdotool("sleep 1 keyup F7");
    count(&rig, |count| count > furthest);
    assert_eq!(fs::read_to_string(printout).unwrap().trim(), "ONCE");
}

fn fast_forward_and_speed_outrun_the_clock() {
    // At true speed it would take over a minute and a half to count this far.
    let mut rig = Rig::new().with("counter.bas", COUNTER).started(&["counter.bas", "--speed", "50"]);
    count(&rig, |count| count > 1_000);
    rig.close();
    rig.write(super::rig::SETTINGS, "fast_forward = 50\n");
    rig.start(&["counter.bas"]);
    rig.xdotool("keydown F8");
    count(&rig, |count| count > 1_000);
}
