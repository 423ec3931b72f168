//! Going back in time.

use std::fs;

use atom::chips::mos6502::Cpu;
use atom::debug::console::Console;
use atom::debug::engine::{Debugger, Keyboard};
use atom::emulator::Emulator;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::support::{Project, assert_has};

/// The console with no terminal, so that the host can be looked at between commands.
struct Bench {
    console: Console,
    atom: Emulator,
}

impl Bench {
    fn running(listing: &str) -> Self {
        let mut bench =
            Self { console: Console::new(Debugger::new(None, Keyboard::Unattended)), atom: Emulator::default() };
        bench.atom.paste(&format!("{listing}RUN\n"));
        bench.console.start(&mut bench.atom);
        bench.execute("");
        bench
    }

    fn execute(&mut self, command: &str) {
        self.console.execute(&mut self.atom, command).unwrap();
        while self.console.is_running() {
            self.console.run_frames(&mut self.atom, 7).unwrap();
        }
    }

    /// All that a program could see, and the picture.
    fn state(&self) -> (u64, Cpu, u32, u32) {
        let memory: Vec<u8> = (0..=u16::MAX).map(|address| self.atom.peek(address)).collect();
        let (cpu, picture) = (self.atom.machine().cpu.clone(), self.atom.picture().dots());
        (self.atom.cycles(), cpu, crc32fast::hash(&memory), crc32fast::hash(picture))
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 8, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default()
    })]

    #[test]
    fn any_past_cycle_is_reproduced_exactly_whatever_the_input(
        steps in prop::collection::vec((1..150_000u64, 0..4usize), 6),
    ) {
        let mut bench = Bench::running("10 DO INPUT A;PRINT RND+?#80';UNTIL 0\n");
        let mut moments = vec![bench.state()];
        for (cycles, outside) in steps {
            bench.execute(&format!("step cycle {cycles}"));
            bench.execute(["type 5", "set ?#80=cycle&255", "hold SHIFT", ""][outside]);
            moments.push(bench.state());
        }
        for moment in moments.iter().rev().skip(1) {
            bench.execute(&format!("back cycle (cycle-{})", moment.0));
            prop_assert_eq!(&bench.state(), moment);
        }
        for moment in &moments[1..] {
            bench.execute(&format!("step cycle ({}-cycle)", moment.0));
            prop_assert_eq!(&bench.state(), moment);
        }
    }
}

#[test]
fn nothing_reaches_the_host_twice() {
    let listing = "10 *SAVE ONE 80 90\n20 F=FOUT\"TWO\";BPUT F,1;FOR I=1 TO 40;WAIT;NEXT;BPUT F,2\n30 PRINT $2,\"HI\"',$3\n40 END\n";
    let (folder, mut bench) = (tempfile::tempdir().unwrap(), Bench::running(listing));
    bench.atom.set_folder(Some(folder.path().to_owned()));
    bench.execute("continue");
    bench.execute("back");
    assert_eq!(bench.atom.take_printer(), b"HI\r");
    assert_eq!((bench.atom.take_notices().len(), bench.atom.take_output().is_empty()), (2, false));
    assert!(fs::read(folder.path().join("TWO.atm")).unwrap().ends_with(&[1, 2]));

    // With the files gone, any second write would show.
    fs::remove_dir_all(folder.path()).unwrap();
    for command in ["break 10", "back break", "step 5", "back 2", "delete all", "continue"] {
        bench.execute(command);
        bench.atom.flush_files();
    }
    assert!(bench.atom.is_idle() && !folder.path().exists());
    assert_eq!(
        (bench.atom.take_printer(), bench.atom.take_output(), bench.atom.take_notices()),
        (vec![], vec![], vec![])
    );

    bench.execute("run");
    assert!(folder.path().join("ONE.atm").exists());
    assert_eq!(bench.atom.take_printer(), b"HI\r");
}

#[test]
fn a_load_gives_what_it_gave_even_if_the_file_has_changed() {
    let listing = "10 ?#80=1;*SAVE F 80 81\n20 ?#80=0;*LOAD F\n30 A=?#80\n40 ?#80=2;*SAVE F 80 81\n50 END\n";
    let out = Project::with(&[("a.bas", listing)]).debug("a.bas --dir saves", "until 50\nback line\nprint A");
    assert_has(&out, &["=>    40", "print A\n1\n"]);
}

#[test]
fn a_change_in_the_past_begins_a_new_run() {
    let project = Project::with(&[("a.bas", "10 A=1\n20 PRINT A';END\n")]);
    let out = project.debug("a.bas --output out.txt", "continue\nback 2\nset A=2\ncontinue\nback 2\ncontinue");
    assert_has(&out, &["|        1\n", "set A=2", "|        2\n"]);
    assert!(project.read("out.txt").ends_with("RUN\n       1\n>       2\n>"));
}

#[test]
fn a_breakpoint_set_afterwards_finds_who_wrote_a_byte() {
    let listing = "10 ?#80=7\n20 FOR I=1 TO 100;WAIT;NEXT\n30 END\n";
    let out =
        Project::with(&[("a.bas", listing)]).debug("a.bas", "continue\nbreak write #80\nback break\nlist\nback break");
    assert_has(&out, &["wrote #07 to #0080", "=>    10 ?#80=7", "as far back as the history goes", "(reset)"]);
}
