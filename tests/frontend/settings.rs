//! Settings files that users already have keep their meaning.

use std::fmt::Write;

use atom::frontend::settings::{Settings, text};

/// Every name that a host key has had in a release.
const KEY_NAMES: &str = "Esc 1 2 3 4 5 6 7 8 9 0 - = Backspace Tab Q W E R T Y U I O P [ ] Enter LeftCtrl A S D F G H J K L \
    ; ' ` LeftShift \\ Z X C V B N M , . / RightShift KeypadStar LeftAlt Space CapsLock F1 F2 F3 F4 F5 \
    F6 F7 F8 F9 F10 ScrollLock Keypad7 Keypad8 Keypad9 KeypadMinus Keypad4 Keypad5 Keypad6 KeypadPlus \
    Keypad1 Keypad2 Keypad3 Keypad0 KeypadDot F11 F12 KeypadEnter RightCtrl KeypadSlash RightAlt Home \
    Up PageUp Left Right End Down PageDown Insert Delete Pause LeftSuper RightSuper Menu";

#[test]
fn each_key_name_is_read_as_a_key_of_its_own_and_is_written_back_the_same() {
    let mut typed = String::from("[keys]\n");
    KEY_NAMES.split(' ').for_each(|name| writeln!(typed, "{:?} = \"Z\"", name.to_lowercase()).unwrap());
    let (settings, bad_lines) = text::parse(&typed);
    assert_eq!(bad_lines, []);
    assert_eq!(settings.remapping.keys.len(), KEY_NAMES.split(' ').count());

    let written: toml_edit::DocumentMut = text::update("", &Settings::default(), &settings).unwrap().parse().unwrap();
    for name in KEY_NAMES.split(' ') {
        assert_eq!(written["keys"].get(name).and_then(toml_edit::Item::as_str), Some("Z"), "{name}");
    }
}

#[test]
fn the_manuals_example_is_read_whole_and_gives_the_defaults() {
    let example = include_str!("../../docs/settings.md").split("```toml").nth(1).unwrap().split("```").next().unwrap();
    let (settings, bad_lines) = text::parse(example);
    assert_eq!(bad_lines, []);
    let Settings { remapping, programs, shortcuts, .. } = settings.clone();
    assert_eq!((remapping.keys.len(), remapping.pad.len(), programs["snapper"].pad.len()), (1, 1, 2));
    assert_eq!(settings, Settings { scale: Some(2), remapping, programs, shortcuts, ..Settings::default() });
}

#[test]
fn a_file_that_is_not_toml_is_not_rewritten() {
    let muted = Settings { mute: true, ..Settings::default() };
    assert_eq!(text::update("monitor = green\n", &Settings::default(), &muted), None);
}

#[test]
fn a_setting_that_is_removed_leaves_its_comments() {
    for (before, after) in [
        ("# Fire\nkeys.F12 = \"Z\"  # or X\nmute = true\n", "# Fire\n# or X\nmute = true\n"),
        (
            "mute = true\n[keys] # Mine\n\n# Left\n  f12 = \"Z\"\n# End\n",
            "mute = true\n[keys] # Mine\n\n# Left\n# End\n",
        ),
        ("mute = true\n# Mine\nkeys = {F12 = \"Z\"} # One\n", "mute = true\n# Mine\nkeys = {} # One\n"),
    ] {
        let ((settings, bad_lines), muted) = (text::parse(before), Settings { mute: true, ..Settings::default() });
        assert_eq!(bad_lines, []);
        assert_eq!(text::update(before, &settings, &muted).unwrap(), after);
    }
}
