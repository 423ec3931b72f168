//! Starting, BREAK, settings and ending.

use std::fs;

use super::rig::{Rig, SETTINGS, eventually, tests};

tests![
    it_boots_and_does_a_sum_and_says_once_that_it_is_silent,
    with_no_display_it_points_to_headless,
    a_missing_file_is_reported_before_a_window_opens,
    break_restarts_once_even_after_a_jam,
    an_error_is_explained_outside_the_picture,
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

fn with_no_display_it_points_to_headless() {
    let output = Rig::new().atom().arg("--basic").env_remove("DISPLAY").output().unwrap();
    let errors = String::from_utf8(output.stderr).unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(errors.contains("--headless") && errors.lines().count() == 1, "{errors}");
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
