//! The Machine menu's choices: how each is changed, kept in the settings, and made into a machine.

use std::fs;
use std::path::Path;

use atom::emulator::{Emulator, Ram};
use atom::frontend::actions::Action;
use atom::frontend::hardware::{Hardware, Part};
use atom::frontend::notifications::Notifications;
use atom::frontend::settings::Settings;
use atom::frontend::settings::text::{parse, update};
use tempfile::{TempDir, tempdir};

/// It has a DOS of the owner's, a utility ROM and a disc.
fn owners_folder() -> TempDir {
    let folder = tempdir().unwrap();
    let disc = include_bytes!("../conformance/disc/other.dsk");
    for (name, bytes) in [("dosrom.rom", &[5; 0x1000][..]), ("tools.rom", &[7]), ("work.dsk", disc)] {
        fs::write(folder.path().join(name), bytes).unwrap();
    }
    folder
}

fn built(hardware: &Hardware) -> (Emulator, Vec<String>) {
    let mut atom = Emulator::new(&hardware.config().unwrap());
    let missing = hardware.fit_card_or_discs(&mut atom).iter().map(|error| format!("{error:#}")).collect();
    (atom, missing)
}

#[test]
fn every_choice_is_kept_in_the_settings_and_reaches_the_machine() {
    let folder = owners_folder();
    let mut machine = Hardware { ram: Ram::Expanded, ..Hardware::default() };
    machine = machine.with_path(Part::OwnFirmware, folder.path()).unwrap();
    machine = machine.with_path(Part::UtilityRom, &folder.path().join("tools.rom")).unwrap();
    for part in [Part::Discs, Part::Board, Part::Snow] {
        machine = machine.switched(part).unwrap();
    }
    machine.discs[1] = Some(folder.path().join("work.dsk"));

    let chosen = Settings { machine, ..Settings::default() };
    let (kept, faults) = parse(&update("", &Settings::default(), &chosen).unwrap());
    assert_eq!((&kept, faults), (&chosen, vec![]));
    let (atom, missing) = built(&kept.machine);
    assert_eq!([0x9800, 0xA000, 0xBDD9, 0xBFFF, 0xE000].map(|address| atom.peek(address)), [0x98, 7, 0xFF, 0xB0, 5]);
    assert!(missing.is_empty() && atom.drive(1).is_some() && atom.machine().board.options().snow);
    let described = "The Machine menu has chosen 12K of RAM, your own firmware, a utility ROM, the board";
    assert_eq!((kept.machine.describe().unwrap().as_str(), Hardware::default().describe()), (described, None));
}

#[test]
fn the_firmwares_folder_is_asked_for_once_and_a_utility_rom_each_time() {
    let (folder, usual) = (owners_folder(), Hardware::default());
    let asked = |hardware: &Hardware| {
        [Action::OwnFirmware, Action::RomFolder, Action::UtilityRom, Action::Board]
            .map(|action| hardware.part_to_ask_for(action).is_some())
    };
    let own = usual.with_path(Part::OwnFirmware, folder.path()).unwrap();
    let both = own.with_path(Part::UtilityRom, &folder.path().join("tools.rom")).unwrap();
    let neither = both.switched(Part::OwnFirmware).unwrap().switched(Part::UtilityRom).unwrap();
    assert_eq!(asked(&usual), [true, true, true, false]);
    assert_eq!(asked(&both), [false, true, false, false]);
    assert_eq!(asked(&neither), [false, true, true, false]);
    assert_eq!(neither.firmware().unwrap(), usual.firmware().unwrap());
    assert_eq!(neither.switched(Part::OwnFirmware).unwrap(), own);
}

#[test]
fn a_card_and_discs_each_take_the_place_of_the_other() {
    let folder = owners_folder();
    let card = Hardware::default().switched(Part::Discs).unwrap().with_path(Part::Card, folder.path()).unwrap();
    let discs = card.switched(Part::Discs).unwrap();
    let both_in_the_file = Hardware { has_discs: true, ..card.clone() };
    for (hardware, expected) in [(card, [true, false]), (discs, [false, true]), (both_in_the_file, [true, false])] {
        let (atom, missing) = built(&hardware);
        assert_eq!([hardware.has(Part::Card), hardware.has(Part::Discs)], expected);
        assert_eq!(([atom.has_card(), atom.has_disc_pack()], missing), (expected, vec![]));
    }
}

#[test]
fn the_discs_in_the_drives_are_remembered_only_with_the_pack() {
    let folder = owners_folder();
    let discs = [None, Some(folder.path().join("work.dsk"))];
    let chosen = Hardware { has_discs: true, discs: discs.clone(), ..Hardware::default() };
    let atom = built(&chosen).0;
    let (mut hardware, mut with_copy) = (chosen.clone(), atom.clone());
    with_copy.detach_discs();
    hardware.remember_discs(&with_copy);
    assert_eq!(hardware, chosen, "a private copy stands for the disc");
    for (has_discs, expected) in [(true, discs), (false, [None, None])] {
        let mut hardware = Hardware { has_discs, ..Hardware::default() };
        hardware.remember_discs(&atom);
        hardware.remember_discs(&Emulator::default());
        assert_eq!(hardware.discs, expected);
    }
}

#[test]
fn a_choice_that_cannot_be_read_is_refused_with_its_cause() {
    let (folder, empty) = (owners_folder(), tempdir().unwrap());
    let refusal = |part, path: &Path| Hardware::default().with_path(part, path).unwrap_err().to_string();
    assert!(refusal(Part::OwnFirmware, empty.path()).ends_with("abasic.rom: no such file"));
    fs::write(folder.path().join("ramrom.rom"), [0; 0x2000]).unwrap();
    assert!(refusal(Part::UtilityRom, &folder.path().join("ramrom.rom")).ends_with("at most 4096 bytes"));
    let own = Hardware::default().with_path(Part::OwnFirmware, folder.path()).unwrap();
    assert!(own.switched(Part::Board).unwrap_err().to_string().contains("ramrom.rom: too short"));
}

#[test]
fn what_has_gone_missing_is_left_out_and_the_rest_is_fitted() {
    let folder = owners_folder();
    let [gone, rom, disc] = ["gone", "tools.rom", "work.dsk"].map(|name| Some(folder.path().join(name)));
    let wanted = Hardware { uses_own_firmware: true, has_board: true, has_discs: true, ..Hardware::default() };
    let mut hardware = Hardware { rom_dir: gone.clone(), utility_rom: rom, discs: [gone, disc], ..wanted };
    let mut notifications = Notifications::new(|_| {}, |path| path.display().to_string());
    hardware.leave_out_what_is_missing(&mut notifications);
    assert_eq!([Part::OwnFirmware, Part::UtilityRom, Part::Board].map(|part| hardware.has(part)), [false, true, true]);
    let (atom, missing) = built(&hardware);
    assert!(atom.drive(1).is_some() && missing.len() == 1 && missing[0].contains("gone"), "{missing:?}");
}

#[test]
fn bad_lines_under_machine_are_explained() {
    let text = "snow = true\n[machine]\nram = \"4k\"\nbord = true\ncard = true\nvolume = 3\ndisc = \"\"\nram_ = 1\nboard = true\n";
    let (settings, faults) = parse(text);
    let causes = [
        "snow must be under [machine]",
        "ram must be one of 2K, 12K, full",
        "bord is not a setting of the machine; did you mean board?",
        "card must be text in quotes",
        "volume must come before the first [table]",
        "ram_ is not a setting of the machine; did you mean ram?",
    ];
    assert_eq!(faults.iter().map(|fault| &fault.1).collect::<Vec<_>>(), causes);
    assert_eq!(settings.machine, Hardware { has_board: true, ..Hardware::default() });
}
