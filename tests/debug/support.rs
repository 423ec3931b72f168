//! A scratch folder in which to run the program.

use std::fs;
use std::path::PathBuf;
use std::process::Command;
use std::time::Duration;

pub struct Project(tempfile::TempDir);

/// What a run printed, and its exit status.
#[derive(Debug)]
pub struct Ran {
    pub out: String,
    pub errors: String,
    pub status: i32,
}

impl Project {
    pub fn with(files: &[(&str, &str)]) -> Self {
        let project = Self(tempfile::tempdir().unwrap());
        for (name, text) in files {
            fs::write(project.path(name), text).unwrap();
        }
        project
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// Runs `atom` with these arguments, which are separated by spaces.
    pub fn atom(&self, arguments: &str) -> Ran {
        self.piped(arguments, "")
    }

    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_atom"));
        command.args(arguments.split_whitespace()).current_dir(self.0.path());
        for variable in ["HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"] {
            command.env(variable, self.path("home"));
        }
        command
    }

    pub fn piped(&self, arguments: &str, input: &str) -> Ran {
        let mut command = assert_cmd::Command::from_std(self.command(arguments));
        let output = command.timeout(Duration::from_secs(120)).write_stdin(input).output().unwrap();
        let [out, errors] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Ran { out, errors, status: output.status.code().unwrap() }
    }

    /// What the debugger prints for these commands, all of which must work.
    #[track_caller]
    pub fn debug(&self, arguments: &str, commands: &str) -> String {
        let ran = self.piped(&format!("debug --headless {arguments}"), commands);
        assert_eq!(ran.status, 0, "{}{}", ran.out, ran.errors);
        ran.out
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// Copies a folder of `tests/data`, with all that is in it, to a folder of the project.
    pub fn copy_data(&self, from: &str, to: &str) {
        fs::create_dir_all(self.path(to)).unwrap();
        for entry in fs::read_dir(format!("{}/tests/data/{from}", env!("CARGO_MANIFEST_DIR"))).unwrap() {
            let (path, name) = entry.map(|it| (it.path(), it.file_name().into_string().unwrap())).unwrap();
            if path.is_dir() {
                self.copy_data(&format!("{from}/{name}"), &format!("./{to}/{name}"));
            } else {
                fs::copy(path, self.path(to).join(name)).unwrap();
            }
        }
    }

    /// Copies our ROM images to `roms`, with a byte changed so that they pass for somebody else's.
    pub fn add_foreign_roms(&self) {
        fs::create_dir(self.path("roms")).unwrap();
        for name in ["abasic.rom", "afloat.rom", "akernel.rom"] {
            let mut image = fs::read(format!("{}/roms/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap();
            if name == "akernel.rom" {
                // The low byte of the NMI vector: nothing is wired to NMI.
                image[0xFFA] ^= 1;
            }
            fs::write(self.path("roms").join(name), image).unwrap();
        }
    }
}

/// Asserts that a text has these parts, in this order.
#[track_caller]
pub fn assert_has(text: &str, parts: &[&str]) {
    let mut rest = text;
    for part in parts {
        let Some((_, after)) = rest.split_once(part) else { panic!("{part:?} is missing or out of order in:\n{text}") };
        rest = after;
    }
}
