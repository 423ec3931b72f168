//! Starting, BREAK, settings and ending.

use std::fs;
use std::process::Stdio;

use super::rig::{Process, Rig, SETTINGS, eventually, tests};

tests![
    it_boots_and_does_a_sum_and_says_once_that_it_is_silent,
    a_window_that_cannot_open_gives_the_cause,
    an_input_method_that_is_not_running_does_not_matter,
    a_missing_file_is_reported_before_a_window_opens,
    break_restarts_once_even_after_a_jam,
    an_error_is_explained_outside_the_picture,
    a_games_keys_leave_the_status_line_at_the_prompt,
    settings_are_read_overridden_and_kept,
];

fn it_boots_and_does_a_sum_and_says_once_that_it_is_silent() {
    let mut rig = Rig::at_prompt();
    rig.types("print 6*7'\n");
    assert_eq!(rig.sees("42\n>").trim_end(), "ACORN ATOM\n\n>PRINT 6*7'\n      42\n>");
    rig.warns("no sound device");
    rig.keys("ctrl+shift+q");
    rig.expect_exit();
    assert_eq!(rig.errors().lines().count(), 1, "{}", rig.errors());
}

fn a_window_that_cannot_open_gives_the_cause() {
    let rig = Rig::new().with("broken/libXcursor.so.1", "").with("broken/libXcursor.so", "");
    let cases: [(_, &[_], _); 5] = [
        (&rig, &[("DISPLAY", "")], "there is no display"),
        (&rig, &[("DISPLAY", ""), ("WAYLAND_DISPLAY", "wayland-0")], "needs XWayland"),
        (&rig, &[("DISPLAY", "nonsense")], "the display nonsense cannot be reached"),
        (&rig, &[("LD_LIBRARY_PATH", "broken")], "libXcursor is missing"),
        (&Rig::of_depth(16), &[], "has 16-bit colour"),
    ];
    for (rig, variables, cause) in cases {
        let output = rig.atom().arg("--basic").envs(variables.iter().copied()).output().unwrap();
        let errors = String::from_utf8(output.stderr).unwrap();
        assert_eq!(output.status.code(), Some(1));
        assert!(errors.contains(cause) && errors.contains("--headless") && errors.lines().count() == 1, "{errors}");
    }
}

fn an_input_method_that_is_not_running_does_not_matter() {
    let rig = Rig::new().with("errors.txt", "");
    let mut atom = rig.atom();
    atom.args(["--basic", "--scale", "2"]).env("XMODIFIERS", "@im=ibus").stderr(Stdio::null());
    let _atom = Process(atom.spawn().unwrap());
    rig.sees("ATOM\n\n>");
}

fn a_missing_file_is_reported_before_a_window_opens() {
    let output = Rig::new().atom().arg("nowhere.atm").output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8(output.stderr).unwrap().contains("nowhere.atm"));
}

fn break_restarts_once_even_after_a_jam() {
    let rig = Rig::at_prompt();
    for key in ["F12", "shift+F12"] {
        rig.types("?#2800=2;link #2800\n").sees("LINK #2800\n");
        rig.keys(key);
        rig.sees("ATOM\n\n>\n");
    }
    // The host repeats F12 meanwhile, and a second restart would wipe out the number.
    rig.types("1").sees(">1");
    rig.xdotool("keydown F12 sleep 1 key 7 keydown F12 sleep 1 keyup F12 key 8");
    rig.sees("ATOM\n\n>78\n");
}

fn an_error_is_explained_outside_the_picture() {
    let rig = Rig::at_prompt();
    let is_amber = |pixel: &&u32| matches!(pixel.to_be_bytes(), [_, 200..=255, 150..200, 0..110]);
    let amber = || rig.screenshot().status_line().iter().filter(is_amber).count();
    rig.warns("no sound device");
    eventually("the notice about sound to come", amber, |&pixels| pixels > 0);
    eventually("it to go", amber, |&pixels| pixels == 0);
    rig.types("nonsense\n");
    eventually("the explanation", amber, |&pixels| pixels > 100);
    assert!(!rig.sees("ERROR 94\n>").contains('~'));
}

fn a_games_keys_leave_the_status_line_at_the_prompt() {
    let rig = Rig::new().started(&["moonlander"]);
    let key_caps = || {
        // This row runs through the caps above their legends. The last two are the buttons for the shelf and menu.
        let screenshot = rig.screenshot();
        let row = &screenshot.status_line()[6 * screenshot.width..][..screenshot.width];
        row.chunk_by(|a, b| a == b).filter(|run| run[0] != row[0] && run.len() > 10).map(<[_]>::len).collect::<Vec<_>>()
    };
    // U or SPACE, R, F and the arrows; then F3, F4 and F12.
    let playing = eventually("the game's keys", key_caps, |caps| caps.len() == 6);
    assert!(playing[3] > 2 * playing[2], "{playing:?}");
    rig.keys("F12");
    eventually("the prompt's keys", key_caps, |caps| caps.len() == 5);
}

fn settings_are_read_overridden_and_kept() {
    let mut rig = Rig::new();
    rig.write(SETTINGS, "# Mine\nmonitor = \"green\"\nvolume = loud\n");
    rig.start(&["--basic", "--monitor", "mono"]);
    rig.warns("settings.toml, line 3");
    eventually("grey text", || rig.screenshot().count(0xDF_DFDF), |&pixels| pixels > 500);

    rig.write(SETTINGS, "# Mine\nmonitor = \"green\"\n");
    rig.keys("ctrl+shift+m");
    let expected = "# Mine\nmonitor = \"green\"\nmute = true\n";
    eventually("the change", || fs::read_to_string(rig.path(SETTINGS)).unwrap(), |text| text == expected);
    rig.close();
    rig.start(&["--basic"]);
    eventually("green text", || rig.screenshot().count(0x2C_DF2C), |&pixels| pixels > 500);
}
