//! The memory card over a folder of the host: names, what is kept, saved states and going back in time.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use atom::emulator::{Emulator, Joystick, SECOND};
use atom::storage::{HostFolder, Memory, Storage};
use proptest::collection::vec;
use proptest::prelude::*;
use tempfile::TempDir;

use crate::laziness::assert_lazy_equals_stepped;
use crate::states::assert_restores_anywhere;
use crate::{booted, enter, finish, in_tests, machine, notices, seeded};

/// A folder called `card`, with a file beside it that must stay out of reach.
struct Host(TempDir);

impl Host {
    fn with(files: &[(&str, &str)]) -> Self {
        let host = Self(tempfile::tempdir().unwrap());
        fs::write(host.0.path().join("SECRET"), "SECRET").unwrap();
        fs::create_dir(host.path("")).unwrap();
        for (name, text) in files {
            HostFolder::new(host.path("")).write(name.as_ref(), text.as_bytes()).unwrap();
        }
        host
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join("card").join(name)
    }

    fn machine(&self) -> Emulator {
        let mut atom = machine(|config| config.picture = false);
        atom.insert_card_folder(&self.path("")).unwrap();
        finish(&mut atom);
        atom
    }

    /// Every file on the card, with the end of what it holds.
    fn contents(&self) -> Vec<String> {
        fn walk(storage: &HostFolder, folder: &Path) -> Vec<String> {
            let describe = |entry: atom::storage::Entry| match storage.read(&entry.name, u64::MAX) {
                Ok(bytes) => {
                    let text = bytes.rsplit(|&byte| byte == 0).next().unwrap().escape_ascii();
                    vec![format!("{}={text}", entry.name.display()).replace('\\', "/")]
                }
                Err(_) => walk(storage, &entry.name),
            };
            storage.list(folder).unwrap().into_iter().flat_map(describe).collect()
        }
        walk(&HostFolder::new(self.path("")), Path::new(""))
    }
}

/// The first line of what a line gives.
fn reply(atom: &mut Emulator, line: &str) -> String {
    enter(atom, line).lines().next().unwrap_or_default().trim().to_owned()
}

fn agree_to(atom: &mut Emulator, line: &str) {
    atom.paste(&format!("{line}\nY"));
    finish(atom);
}

#[test]
fn host_names_are_shown_as_a_card_would_hold_them() {
    let names = ["game.atm", "Space Invaders.atm", "Space Invaders 2.atm", "café.html", ".hidden", "OLD.1.bak", "a/B"];
    let host = Host::with(&names.map(|name| (name, name)));
    let mut atom = host.machine();
    assert_eq!(enter(&mut atom, "*CAT"), "<A>\nCAF_~1.HTM\nGAME.ATM\nSPACEI~1.ATM\nSPACEI~2.ATM\n");
    assert_eq!(enter(&mut atom, "*CAT A"), "<.>\n<..>\nB\n");
    assert_eq!(reply(&mut atom, "PRINT EXT(FIN\"SPACEI~2.ATM\")'"), "Space Invaders.atm".len().to_string());
    enter(&mut atom, "F=FOUT\"GAME.ATM\";BPUT F,CH\"N\";SHUT F");
    assert_eq!(fs::read_to_string(host.path("game.atm")).unwrap(), "Name.atm");
    for name in ["CON", "NUL.TXT", "C:X", "A?"] {
        assert_eq!(reply(&mut atom, &format!("*SAVE {name} 0 1")), "INVALID NAME");
    }
}

#[test]
fn a_shifted_key_that_is_typed_ahead_is_not_lost_to_the_pause_in_a_listing() {
    let names: Vec<_> = (0..60).map(|number| format!("FILE{number}")).collect();
    let host = Host::with(&names.iter().map(|name| (name.as_str(), "")).collect::<Vec<_>>());
    let mut atom = host.machine();
    atom.type_when_ready("*CAT\n*CFG\n").unwrap();
    assert!(finish(&mut atom).ends_with(">*CFG\nFF\n>"), "{}", atom.screen_text());
}

#[test]
fn what_is_replaced_or_deleted_is_kept_and_the_user_is_told() {
    let host = Host::with(&[("DATA", "OLD"), ("GAME", "FIRST"), ("SUB/GONE", "INNER")]);
    let mut atom = host.machine();
    enter(&mut atom, "$#4000=\"SECOND\";F=FOUT\"DATA\";BPUT F,CH\"B\";SHUT F");
    agree_to(&mut atom, "*SAVE GAME 4000 4006");
    agree_to(&mut atom, "*DELETE SUB/GONE");
    assert_eq!(enter(&mut atom, "*RMDIR SUB"), "");
    let kept = ["DATA=BLD", "DATA.1.bak=OLD", "GAME=SECOND", "GAME.1.bak=FIRST", "SUB.1.bak/GONE.1.bak=INNER"];
    assert_eq!(host.contents(), kept);
    assert_eq!(enter(&mut atom, "*CAT"), "DATA\nGAME\n");
    let told = notices(&mut atom);
    assert!(told[0].ends_with("DATA; the old one is DATA.1.bak"), "{told:?}");
    assert!(told[1].starts_with("deleted ") && told[1].ends_with("GAME; it is kept as GAME.1.bak"), "{told:?}");
}

#[test]
fn a_file_that_is_left_open_is_saved_soon_and_at_break_with_one_backup() {
    let host = Host::with(&[("LOG", "0")]);
    let mut atom = host.machine();
    enter(&mut atom, "F=FOUT\"LOG\";BPUT F,CH\"1\"");
    atom.run_cycles(SECOND / 2);
    assert_eq!(host.contents(), ["LOG=1", "LOG.1.bak=0"]);
    enter(&mut atom, "BPUT F,CH\"2\"");
    atom.press_break();
    assert_eq!(host.contents(), ["LOG=12", "LOG.1.bak=0"]);
}

#[test]
fn an_open_file_follows_its_folder_and_can_be_read_after_it_is_deleted() {
    let host = Host::with(&[("A/IN", "X"), ("A/OUT", "")]);
    let mut atom = host.machine();
    for line in ["*CWD A", "F=FIN\"IN\";G=FOUT\"OUT\"", "*REN /A /B"] {
        assert_eq!(enter(&mut atom, line), "");
    }
    agree_to(&mut atom, "*DELETE IN");
    enter(&mut atom, "BPUT G,BGET F;SHUT 0");
    assert_eq!(host.contents(), ["B/IN.1.bak=X", "B/OUT=X", "B/OUT.1.bak="]);
    assert_eq!(reply(&mut atom, "*REN /B /B/C"), "ACCESS DENIED");
}

#[test]
fn a_long_file_is_read_from_the_host_and_stays_out_of_a_snapshot() {
    let host = Host::with(&[]);
    fs::write(host.path("FILM"), (0..3_000_000_u32).map(|at| (at % 251) as u8).collect::<Vec<_>>()).unwrap();
    let (mut atom, mut snapshot) = (host.machine(), Vec::new());
    assert_eq!(reply(&mut atom, "F=FIN\"FILM\";PTR F=2999998;PRINT BGET F'"), (2_999_998 % 251).to_string());
    atom.snapshot_into(&mut snapshot);
    assert!(snapshot.len() < 300_000);
    atom.restore(&snapshot).unwrap();
    assert_eq!(reply(&mut atom, "@=0;PRINT BGET F\" \"BGET F'"), format!("{} 255", 2_999_999 % 251));
    assert_eq!(reply(&mut atom, "F=FOUT\"FILM\""), "ACCESS DENIED");
    assert_eq!(reply(&mut atom, "F=FOUT\"NEW\";PTR F=#200000;BPUT F,1"), "ACCESS DENIED");
}

#[test]
fn a_read_only_file_and_a_card_that_has_gone_give_their_errors() {
    let host = Host::with(&[("KEPT", "1")]);
    let mut permissions = fs::metadata(host.path("KEPT")).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(host.path("KEPT"), permissions).unwrap();
    let mut atom = host.machine();
    assert_eq!(reply(&mut atom, "F=FOUT\"KEPT\""), "ACCESS DENIED");
    agree_to(&mut atom, "*DELETE KEPT");
    assert_eq!(host.contents(), ["KEPT=1"]);
    fs::rename(host.path(""), host.0.path().join("moved")).unwrap();
    assert_eq!(reply(&mut atom, "*CAT"), "NOT READY");
    assert!(notices(&mut atom)[0].starts_with("cannot read "));
}

#[cfg(unix)]
#[test]
fn links_are_not_shown_followed_or_replaced() {
    let host = Host::with(&[]);
    for (link, target) in [("FILE", "../SECRET"), ("UP", ".."), ("DANGLING", "../NEW")] {
        std::os::unix::fs::symlink(target, host.path(link)).unwrap();
    }
    let mut atom = host.machine();
    assert_eq!(enter(&mut atom, "*CAT"), "");
    for (line, error) in [
        ("*LOAD FILE", "NOT FOUND"),
        ("*CWD UP", "NO PATH"),
        ("*CWD ..", "NO PATH"),
        ("F=FOUT\"FILE\"", "ACCESS DENIED"),
        ("*SAVE DANGLING 0 1", "ACCESS DENIED"),
    ] {
        assert_eq!(reply(&mut atom, line), error, "{line}");
    }
}

#[test]
fn no_traffic_on_the_registers_reaches_outside_the_folder_or_loses_a_file() {
    let parts = ["..", ".", "/", "/", "\\", "SECRET", "card", "A", "SUB", "B", "*", "\0", " ", "C:", "\u{E9}"];
    let name = vec(prop::sample::select(parts.to_vec()), 0..4).prop_map(|parts| parts.concat());
    let known = prop::sample::select(vec!["A", "SUB", "SUB/B", "NEW"]).prop_map(String::from);
    let name = prop_oneof![name, known];
    let commands = vec![0, 1, 2, 4, 5, 8, 0x10, 0x11, 0x13, 0x14, 0x16, 0x17, 0x22, 0x23, 0x26, 0x27, 0x30, 0x31, 0x37];
    let command = prop_oneof![9 => prop::sample::select(commands), 1 => any::<u8>()];
    let changed = std::cell::Cell::new(0);
    let check = |traffic: Vec<(String, String, u8, u8)>| {
        use atom::chips::mos6502::Bus;
        let host = Host::with(&[("A", "FIRST"), ("SUB/B", "SECOND")]);
        let (mut atom, before) = (host.machine(), host.contents());
        let bus = &mut atom.machine_mut().board;
        for (first, second, value, command) in traffic {
            bus.write(0xB400, 0x21);
            format!("{first}\0{second}\0").bytes().for_each(|byte| bus.write(0xB403, byte));
            bus.write(0xB401, value);
            bus.write(0xB400, command);
        }
        atom.press_break();
        let after = host.contents();
        prop_assert!(["=FIRST", "=SECOND"].iter().all(|old| after.iter().any(|file| file.ends_with(old))), "{after:?}");
        prop_assert_eq!(fs::read_dir(host.0.path()).unwrap().count(), 2);
        prop_assert_eq!(fs::read_to_string(host.0.path().join("SECRET")).unwrap(), "SECRET");
        changed.set(changed.get() + u32::from(after != before));
        Ok(())
    };
    seeded(40).run(&vec((name.clone(), name, any::<u8>(), command), 30..60), check).unwrap();
    assert!(changed.get() > 30, "the traffic is too tame: {changed:?}");
}

#[test]
fn the_port_gives_the_joystick_on_its_inputs_and_what_was_set_on_its_outputs() {
    let host = Host::with(&[]);
    let mut atom = host.machine();
    enter(&mut atom, "*PBD 1F");
    enter(&mut atom, "*PBV A0");
    enter(&mut atom, "10 DO ?#B400=#A2;?#80=?#B401;UNTIL 0");
    atom.paste("RUN\n");
    atom.run_frames(5);
    atom.set_joystick(Joystick { fire: true, right: true, ..Joystick::default() });
    atom.run_frames(5);
    assert_eq!(atom.peek(0x80), 0xAE);
}

#[test]
fn going_back_in_time_writes_nothing_and_loses_nothing() {
    let host = Host::with(&[]);
    let (mut atom, mut snapshot) = (host.machine(), Vec::new());
    enter(&mut atom, "F=FOUT\"LOG\";BPUT F,CH\"1\"");
    atom.snapshot_into(&mut snapshot);
    enter(&mut atom, "BPUT F,CH\"2\";SHUT F");
    atom.restore(&snapshot).unwrap();
    atom.flush_files();
    enter(&mut atom.read_only_copy(), "SHUT F;*MKDIR COPY");
    assert!(host.contents() == ["LOG=12"] && !host.path("COPY").exists());
    enter(&mut atom, "BPUT F,CH\"3\";SHUT F");
    assert_eq!(host.contents(), ["LOG=13", "LOG.1.bak=12"]);
}

#[test]
fn a_state_finds_its_card_but_only_the_user_lets_it_be_written() {
    let host = Host::with(&[("SUB/A", "")]);
    let mut atom = host.machine();
    enter(&mut atom, "*CWD SUB");
    let state = atom.save_state();
    let mut stranger = booted();
    stranger.load_state(&state).unwrap();
    assert_eq!(reply(&mut stranger, "*CAT A"), "A");
    assert_eq!(reply(&mut stranger, "*MKDIR B"), "WRITE PROTECTED");
    assert!(notices(&mut stranger)[0].ends_with("give --card to write on it"));
    stranger.load_own_state(&stranger.save_state()).unwrap();
    assert_eq!(reply(&mut stranger, "*MKDIR B"), "WRITE PROTECTED", "saving it again does not make it trusted");

    stranger.load_own_state(&state).unwrap();
    atom.load_state(&state).unwrap();
    assert_eq!([enter(&mut stranger, "*MKDIR B"), enter(&mut atom, "*MKDIR C")], ["", ""]);
}

/// It has begun to load, save, list and copy by bytes, which takes under two seconds.
fn busy_machine() -> (Emulator, Arc<Memory>) {
    let card = Arc::new(Memory::copy_of(&HostFolder::new(in_tests("conformance/card/files"))).unwrap());
    let mut atom = machine(|config| config.picture = false);
    atom.insert_card(card.clone()).unwrap();
    atom.paste("10 *LOAD BYTES\n20 *INFO GAMES\n30 F=FIN\"BYTES\";G=FOUT\"NOTES.TXT\"\n");
    atom.paste("40 FOR I=1 TO 200;BPUT G,BGET F;NEXT\n50 PRINT \"COPIED\";END\n");
    finish(&mut atom);
    atom.paste("RUN\n");
    atom.run_until(SECOND, |atom| !atom.is_pasting());
    (atom, card)
}

#[test]
fn a_state_from_the_middle_of_a_transfer_goes_on_the_same() {
    let ((whole, _), (pieced, card)) = (busy_machine(), busy_machine());
    let atom = assert_restores_anywhere([whole, pieced], 2 * SECOND, |new| new.insert_card(card.clone()).unwrap());
    assert!(atom.screen_text().contains("COPIED"));
    assert_eq!(card.read("NOTES.TXT".as_ref(), 999).unwrap(), card.read("BYTES".as_ref(), 200).unwrap());
}

#[test]
fn the_lazy_card_equals_one_clocked_on_every_cycle() {
    let atom = assert_lazy_equals_stepped([busy_machine().0, busy_machine().0], 2 * SECOND);
    assert!(atom.screen_text().contains("COPIED"));
}
