//! Reading `settings.toml` as people type it, and changing it in place.

use atom::frontend::actions::Action;
use atom::frontend::input::{Button, HostKey};
use atom::frontend::settings::text::{parse, update};
use atom::frontend::settings::{Remapping, Settings};

fn key_as(key: HostKey, stroke: &str) -> Remapping {
    Remapping { keys: [(key, stroke.parse().unwrap())].into(), ..Remapping::default() }
}

#[test]
fn each_bad_line_is_reported_by_number_and_the_rest_count() {
    let text = "volume = 170\nmute = true\nmonitor = green\nlayot = 1\n\n[keys]\nq = \"z\"\nW = \"FIRE\"\n[other]\n";
    let (settings, faults) = parse(text);
    assert_eq!(faults.iter().map(|fault| fault.0).collect::<Vec<_>>(), [1, 3, 4, 8, 9]);
    assert_eq!(faults[0].1, "volume must be a whole number from 0 to 100");
    assert_eq!(faults[2].1, "layot is not a setting; did you mean layout?");
    assert_eq!(settings, Settings { mute: true, remapping: key_as(HostKey::Q, "Z"), ..Settings::default() });
}

#[test]
fn a_setting_added_below_a_table_is_told_where_to_go() {
    let (settings, faults) = parse("[keys]\nvolume = 1\n[shortcuts]\nmute = true\nlayout = \"F5\"\n");
    let causes: Vec<_> = faults.iter().map(|fault| &fault.1).collect();
    assert_eq!(causes, ["volume must come before the first [table]", "mute must come before the first [table]"]);
    assert_eq!(settings.shortcuts.label(Action::Layout), "F5");
}

#[test]
fn a_programs_remapping_is_written_and_read_back_however_its_table_was_typed() {
    for typed in ["", "[programs.Snapper.keys]\nw = \"X\"\n", "programs = { snapper.keys = { W = \"X\" } }\n"] {
        let (before, mut own) = (parse(typed).0, key_as(HostKey::A, "Z"));
        assert_eq!(before.has_remapping(), !typed.is_empty());
        own.pad.insert(Button::Fire, "REPT".parse().unwrap());
        let after = Settings { programs: [("snapper".into(), own)].into(), ..before.clone() };
        assert_eq!(parse(&update(typed, &before, &after).unwrap()), (after, vec![]), "{typed}");
    }
}

#[test]
fn an_update_changes_its_own_lines_and_no_others() {
    let typed = "\u{FEFF}# Mine\r\nvolume = 10 # quiet\r\n\r\n[keys]\r\nq = \"Z\"\r\n";
    let by_flag = Settings { scan_lines: true, ..parse(typed).0 };
    let remapping = key_as(HostKey::Comma, "REPT");
    let after = Settings { volume: 20, remapping, ..by_flag.clone() };
    assert_eq!(update(typed, &by_flag, &after).unwrap(), "# Mine\nvolume = 20 # quiet\n\n[keys]\n\",\" = \"REPT\"\n");
}
