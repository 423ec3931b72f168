//! Scaling, scan lines, full screen and the menu's use of the mouse.

use std::process::Stdio;

use atom::emulator::{Emulator, Picture, SECOND};
use atom::frontend::colours;

use super::rig::{GREEN, Process, Rig, eventually, tests};

tests![
    the_window_shows_the_machines_picture_dot_for_dot,
    any_size_of_window_has_even_dots,
    the_mouse_works_the_menu,
    with_no_window_manager_full_screen_keeps_the_machine,
    full_screen_fills_the_screen["openbox"],
];

fn the_window_shows_the_machines_picture_dot_for_dot() {
    let listing = "10 CLEAR 4\n20 FOR X=0 TO 255 STEP 15;MOVE 128,0;DRAW X,191;NEXT\n30 LINK #FFE3\n";
    let mut atom = Emulator::default();
    atom.paste(&format!("{listing}RUN\n"));
    assert!(atom.run_until_idle(60 * SECOND));
    atom.run_frames(2);
    let colour = |pixel: usize| {
        let dot = atom.picture().dots()[pixel / 640 / 2 * Picture::WIDTH + pixel % 640 / 2];
        let [red, green, blue] = colours::soft()[usize::from(dot)];
        u32::from_be_bytes([0, red, green, blue])
    };
    let expected: Vec<u32> = (0..640 * 480).map(colour).collect();
    let rig = Rig::running(listing);
    eventually("the fan", || rig.screenshot().pixels.starts_with(&expected), |&same| same);
    // X forgets what a hidden window showed.
    rig.xdotool("windowunmap --sync WINDOW windowmap --sync WINDOW");
    eventually("the fan again", || rig.screenshot().pixels.starts_with(&expected), |&same| same);
}

fn any_size_of_window_has_even_dots() {
    let rig = Rig::at_prompt();
    let dots = rig.screenshot().count(GREEN) / 4;
    for (width, height, zoom) in [(1100, 900, 4), (1, 1, 0), (640, 480, 2), (333, 700, 1), (1279, 701, 3)] {
        rig.xdotool(&format!("windowmove WINDOW 0 0 windowsize --sync WINDOW {width} {height}"));
        eventually("even dots", || rig.screenshot().count(GREEN), |&pixels| pixels == dots * zoom * zoom);
    }
}

fn the_mouse_works_the_menu() {
    let rig = Rig::at_prompt();
    let lit = rig.screenshot().count(GREEN);
    // The status line's button, the heading "Picture" and the row "Scan lines".
    rig.click(600, 493);
    rig.xdotool("mousemove --window WINDOW 420 17");
    eventually("that menu", || rig.screenshot().pixels[50 * 640 + 600], |&pixel| pixel != 0);
    rig.click(400, 114);
    rig.click(100, 400);
    eventually("scan lines", || rig.screenshot().count(GREEN), |&pixels| pixels == lit / 2);
}

fn with_no_window_manager_full_screen_keeps_the_machine() {
    let rig = Rig::at_prompt();
    rig.keys("1 F11");
    eventually("large text", || rig.screenshot().text_at(128, 77, 4), |text| text.contains(">1\n"));
    rig.focus();
    rig.keys("2 F11").sees(">12\n");
    assert_eq!(rig.screenshot().height, 506);
}

fn full_screen_fills_the_screen() {
    let mut rig = Rig::new();
    let mut manager = rig.command("openbox");
    let _manager = Process(
        manager.args(["--startup", "touch managed"]).stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap(),
    );
    eventually("the window manager", || rig.path("managed").exists(), |&ready| ready);
    rig.start(&["--basic", "--full-screen"]);
    let size = || Some(rig.screenshot()).map(|shot| (shot.width, shot.height));
    eventually("the whole screen", size, |&size| size == Some((1280, 960)));
    eventually("large text", || rig.screenshot().text_at(128, 77, 4), |text| text.starts_with("ACORN ATOM"));
    rig.keys("F11");
    eventually("the window", size, |&size| size == Some((640, 506)));
}
