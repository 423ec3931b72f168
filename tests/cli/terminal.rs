//! `--terminal`, in a pipe and at a terminal.

use crate::{atom, outcome};

const DOUBLE: &str = "10 INPUT A\n20 PRINT A*2\n30 END\n";

fn piped(listing: &str, flags: &[&str], input: impl Into<Vec<u8>>) -> (i32, String, String) {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("p.bas"), listing).unwrap();
    let file = (!listing.is_empty()).then_some("p.bas");
    outcome(atom(folder.path()).arg("--terminal").args(file).args(flags).write_stdin(input))
}

#[test]
fn a_program_is_a_filter() {
    for input in ["21\n", "21\r\n", "\u{FEFF}21\n", "21"] {
        assert_eq!(piped(DOUBLE, &[], input), (0, "?21\n      42\n".into(), String::new()), "{input:?}");
    }
    assert_eq!(piped(DOUBLE, &[], "").1, "?\n");
    assert_eq!(piped(DOUBLE, &[], "1\nPRINT A'\n").1, "?1\n       2>PRINT A'\n       1\n");
}

#[test]
fn the_prompt_takes_lines_in_either_case_and_loses_none_while_it_is_busy() {
    let (_, out, _) = piped("", &[], "for i=1 to 3000;next;print \"one\"'\n10aPRINT \"two\"';END\nrun\n");
    assert!(out.starts_with("ACORN ATOM\n") && out.ends_with("ONE\n>10aPRINT \"two\"';END\n>RUN\ntwo\n>\n"), "{out}");
}

#[test]
fn a_program_that_scans_the_keyboard_gets_its_key() {
    let scan = "10 DO ?#B000=9;K=?#B001;?#B000=0;UNTIL K&1=0\n20 PRINT \"SPACE\";END\n";
    assert!(piped(scan, &[], " \n").1.starts_with("SPACE"));
}

#[test]
fn no_code_reaches_the_output_as_a_control() {
    let (_, out, errors) = piped("10 PRINT \"A\"$12$27\"[31m\"$155$200$7$21\"HIDDEN\"$6\"B\";END\n", &[], "\x1B[1m\n");
    assert!(out.starts_with("A\n[31m;{C8}B"), "{out}");
    assert!(errors.contains("no key gives '\\u{1b}'"), "{errors}");
    assert!(!(out + &errors).contains(|character: char| character.is_control() && character != '\n'));
}

#[test]
fn an_error_or_an_endless_program_is_reported() {
    let (status, out, errors) = piped("10 A=0;PRINT 1/A;END\n", &["--fail-on-error"], "");
    assert_eq!((status, out.as_str()), (1, "\nERROR 129 LINE      10\n"));
    assert!(errors.contains("ERROR 129 in line 10: division by zero\n"), "{errors}");
    assert!(piped("10 GOTO 10\n", &[], "").2.contains("stopped after 120 seconds"));
    assert_eq!(piped("10 GOTO 10\n", &["--seconds", "1"], "X\n"), (0, String::new(), String::new()));
}

#[cfg(unix)]
mod on_screen {
    use std::fs::File;
    use std::io::{Read, Write};
    use std::os::unix::process::{CommandExt, ExitStatusExt};
    use std::process::{Child, Command, ExitStatus};
    use std::sync::mpsc::{self, Receiver};
    use std::time::Duration;

    use nix::libc::{self, SIGHUP, SIGINT, SIGQUIT, SIGTERM};
    use nix::pty::{Winsize, openpty};
    use nix::sys::termios::{Termios, tcgetattr};

    const LEAVES_SPARE_SCREEN: &str = "\x1B[?25h\x1B[?1049l";

    /// The program on a pseudo-terminal.
    struct Terminal {
        child: Child,
        keyboard: File,
        device: File,
        settings: Termios,
        output: Receiver<Vec<u8>>,
        shown: Vec<u8>,
        home: tempfile::TempDir,
    }

    impl Terminal {
        fn start(file: &str, listing: &str, flags: &[&str]) -> Self {
            Self::with_arguments(listing, &[&["--terminal", file], flags].concat())
        }

        fn with_arguments(listing: &str, arguments: &[&str]) -> Self {
            let home = tempfile::tempdir().unwrap();
            std::fs::write(home.path().join("p.bas"), listing).unwrap();
            let pair = openpty(&Winsize { ws_row: 24, ws_col: 80, ws_xpixel: 0, ws_ypixel: 0 }, None).unwrap();
            let (keyboard, device) = (File::from(pair.master), File::from(pair.slave));
            let settings = tcgetattr(&device).unwrap();
            let end = || device.try_clone().unwrap();
            let mut command = Command::new(env!("CARGO_BIN_EXE_atom"));
            command.env("TERM", "xterm").args(arguments).stdin(end()).stdout(end()).stderr(end());
            command.current_dir(&home).env("HOME", home.path()).env_remove("XDG_DATA_HOME").env_remove("NO_COLOR");
            // SAFETY: `setsid` may be called between fork and exec. It parts the program from the tests' own terminal.
            unsafe { command.pre_exec(|| Ok(_ = libc::setsid())) };
            let (child, mut screen, (sender, output)) =
                (command.spawn().unwrap(), keyboard.try_clone().unwrap(), mpsc::channel());
            std::thread::spawn(move || {
                let mut bytes = [0; 4096];
                while screen
                    .read(&mut bytes)
                    .is_ok_and(|length| length > 0 && sender.send(bytes[..length].to_vec()).is_ok())
                {}
            });
            Self { child, keyboard, device, settings, output, shown: Vec::new(), home }
        }

        fn types(&mut self, keys: &str) -> &mut Self {
            self.keyboard.write_all(keys.as_bytes()).unwrap();
            self
        }

        #[track_caller]
        fn shows(&mut self, text: &str) -> &mut Self {
            while !String::from_utf8_lossy(&self.shown).contains(text) {
                let Ok(bytes) = self.output.recv_timeout(Duration::from_secs(60)) else {
                    panic!("{text:?} is not in {:?}", String::from_utf8_lossy(&self.shown));
                };
                self.shown.extend(bytes);
            }
            self
        }

        #[track_caller]
        fn ends_with_the_terminal_as_it_was(&mut self) -> ExitStatus {
            let status = self.shows(LEAVES_SPARE_SCREEN).child.wait().unwrap();
            assert_eq!(tcgetattr(&self.device).unwrap(), self.settings);
            status
        }
    }

    impl Drop for Terminal {
        fn drop(&mut self) {
            self.child.kill().ok();
        }
    }

    #[test]
    fn it_draws_blocks_and_inverse_letters_takes_keys_and_keeps_the_session() {
        let mut terminal =
            Terminal::start("p.bas", "10 ?#81E0=#7F;?#81E1=#60;PRINT \"Ab\"$27\"]0;X\"$7';INPUT A;P.A*2';END\n", &[]);
        terminal.shows("█\u{1FB00}").shows("\x1B[7mB").shows(" ?").types("22\x7F1\r").shows("      42");
        terminal.types("print 6*9'\rPRINT \"\x1Bq\"\r").shows("      54").shows("\x1B[7mQ");
        assert!(terminal.types("\x03").ends_with_the_terminal_as_it_was().success());
        assert!(!terminal.shown.contains(&7) && !terminal.shown.windows(2).any(|two| two == b"\x1B]"));
        if cfg!(target_os = "linux") {
            assert_eq!(terminal.home.path().join(".local/share/atom/sessions").read_dir().unwrap().count(), 1);
        }
    }

    #[test]
    fn the_debugger_obeys_every_line_of_a_paste() {
        let mut terminal = Terminal::with_arguments(super::DOUBLE, &["debug", "--headless", "p.bas"]);
        terminal.shows("basic> ").types("set A=111\rset B=3\rprint A*B\r").shows("333");
    }

    #[test]
    fn a_game_in_graphics_has_its_words_beside_the_picture() {
        let mut terminal = Terminal::start("wampus", "", &[]);
        terminal.shows("HUNT THE WAMPUS").types("\r").shows("S SHOOTS.  GO TO").types("99\r").shows("NO TUNNEL GOES");
    }

    #[test]
    fn a_signal_or_a_failure_gives_the_terminal_back() {
        for signal in [SIGINT, SIGTERM, SIGHUP, SIGQUIT] {
            let mut terminal = Terminal::start("p.bas", "10 CLEAR 4;DRAW 255,0\n20 GOTO 20\n", &[]);
            let id = terminal.shows("⣀⣀⣀").child.id();
            // SAFETY: it touches no memory.
            unsafe { libc::kill(id as i32, signal) };
            assert_eq!(terminal.ends_with_the_terminal_as_it_was().signal(), Some(signal));
        }
        if cfg!(target_os = "linux") {
            let mut terminal = Terminal::start("p.bas", "10 END\n", &["--output", "/dev/full"]);
            assert_eq!(terminal.ends_with_the_terminal_as_it_was().code(), Some(1));
            terminal.shows("atom: /dev/full");
        }
    }
}
