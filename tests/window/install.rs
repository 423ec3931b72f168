//! `atom install` and `atom uninstall`, judged by the desktop's own tools.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use super::rig::{Rig, eventually, tests};

tests![
    a_double_click_runs_a_tape["xdg-open", "gio", "update-mime-database", "update-desktop-database"],
    the_games_start_from_their_entries_wherever_the_program_is["gio", "desktop-file-validate"],
    uninstalling_leaves_the_home_folder_as_it_was["update-mime-database", "update-desktop-database"],
    installing_says_what_went_wrong,
];

const DATA: &str = ".local/share";

#[track_caller]
fn output_of(command: &mut Command) -> String {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{command:?}: {output:?}");
    String::from_utf8(output.stdout).unwrap()
}

/// Starts the window through another program, and quits it once it shows this text.
#[track_caller]
fn opens_a_window(rig: &Rig, launcher: &mut Command, text: &str) {
    rig.write("errors.txt", "");
    assert!(launcher.stdout(Stdio::null()).stderr(Stdio::null()).status().unwrap().success(), "{launcher:?}");
    rig.sees(text);
    rig.focus();
    rig.keys("ctrl+shift+q");
    eventually("the window to go", || rig.window(), Option::is_none);
}

fn a_double_click_runs_a_tape() {
    let rig = Rig::new();
    assert!(output_of(rig.atom().arg("install")).contains("a double-click runs"));
    rig.write("hello.bas", "10 PRINT \"BY A CLICK\"';END\n");
    for tape in ["my hello.atm", "HELLO.UEF"] {
        output_of(rig.atom().args(["convert", "hello.bas", tape]));
    }
    output_of(rig.atom().args(["--headless", "hello.bas", "--save-state", "hello.atomstate"]));
    for file in ["my hello.atm", "HELLO.UEF", "hello.atomstate"] {
        opens_a_window(&rig, rig.command("xdg-open").env("XDG_CURRENT_DESKTOP", "GNOME").arg(file), "BY A CLICK");
    }
}

fn the_games_start_from_their_entries_wherever_the_program_is() {
    let rig = Rig::new();
    let program = rig.path(r#"it's "100%" \ $mine `é`/atom"#);
    fs::create_dir(program.parent().unwrap()).unwrap();
    // A copy made by this process could still be open in another test's child, and then would not start.
    rig.run("cp", &[env!("CARGO_BIN_EXE_atom"), program.to_str().unwrap()]);
    output_of(rig.command(program.to_str().unwrap()).arg("install"));
    let entry = |name: &str| rig.path(DATA).join(format!("applications/acorn-atom{name}.desktop"));
    let complaints = output_of(rig.command("desktop-file-validate").args(["", "-breakout", "-moonlander"].map(entry)));
    assert_eq!(complaints, "");
    for (name, title) in [("-breakout", "WALL"), ("-moonlander", "FUEL")] {
        opens_a_window(&rig, rig.command("gio").arg("launch").arg(entry(name)), title);
    }
}

/// Every file with its contents, and every folder.
fn contents(folder: &Path) -> BTreeMap<PathBuf, Option<Vec<u8>>> {
    let mut all = BTreeMap::new();
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            all.append(&mut contents(&path));
        }
        all.insert(path.clone(), fs::read(path).ok());
    }
    all
}

fn uninstalling_leaves_the_home_folder_as_it_was() {
    let rig = Rig::new();
    let come_and_go = |meanwhile: &dyn Fn()| {
        let before = contents(&rig.path(""));
        assert_eq!(output_of(rig.atom().arg("uninstall")), "Nothing was installed.\n");
        let added = output_of(rig.atom().arg("install"));
        assert_eq!(output_of(rig.atom().arg("install")), added);
        meanwhile();
        let removed = output_of(rig.atom().arg("uninstall"));
        assert_eq!(removed.matches("Removed /").count(), added.matches("Added /").count());
        let after = contents(&rig.path(""));
        assert_eq!(after.keys().collect::<Vec<_>>(), before.keys().collect::<Vec<_>>());
        assert!(after == before);
    };
    let patterns = || fs::read_to_string(rig.path(DATA).join("mime/globs2")).unwrap();
    rig.write(&format!("{DATA}/atom/MINE.atm"), "saved");
    come_and_go(&|| assert!(patterns().contains("application/x-acorn-atm:*.atm")));

    let package = "<mime-info xmlns=\"http://www.freedesktop.org/standards/shared-mime-info\">\
        <mime-type type=\"application/x-other\"><glob pattern=\"*.tap\"/></mime-type></mime-info>";
    rig.write(&format!("{DATA}/mime/packages/other.xml"), package);
    let entry = "[Desktop Entry]\nType=Application\nName=Other\nExec=true %f\nMimeType=application/x-other;\n";
    rig.write(&format!("{DATA}/applications/other.desktop"), entry);
    rig.write(&format!("{DATA}/icons/hicolor/48x48/apps/other.png"), "icon");
    output_of(rig.command("update-mime-database").arg(format!("{DATA}/mime")));
    output_of(rig.command("update-desktop-database").arg(format!("{DATA}/applications")));
    // The heaviest pattern comes first.
    come_and_go(&|| assert!(patterns().lines().find(|line| line.ends_with("*.tap")).unwrap().contains("x-other")));
}

fn installing_says_what_went_wrong() {
    let rig = Rig::new();
    let output = rig.atom().arg("install").env("PATH", "").output().unwrap();
    let (said, warned) = (String::from_utf8(output.stdout).unwrap(), String::from_utf8(output.stderr).unwrap());
    assert!(output.status.success() && !said.contains("double-click"), "{said}");
    assert!(warned.contains("shared-mime-info") && warned.contains("desktop-file-utils"), "{warned}");
    let output = rig.atom().arg("install").env("XDG_DATA_HOME", rig.path("alsa.conf")).output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(
        String::from_utf8(output.stderr).unwrap().contains("alsa.conf/mime/packages/acorn-atom.xml: Not a directory")
    );
}
