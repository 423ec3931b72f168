//! Where commands come from, and what becomes of bad ones.

use std::fs;

use atom::debug::console::Console;
use atom::debug::engine::{Debugger, Keyboard};
use atom::emulator::Emulator;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::support::{Project, assert_has};

#[test]
fn files_come_before_the_pipe_however_their_lines_end() {
    let project =
        Project::with(&[("a", "\u{FEFF}# why\r\n\r\nPRINT 1\r\nsource b\r\nprint 4"), ("b", "print 2\rprint\t3\r")]);
    let out = project.debug("--commands a", "\u{FEFF}print 5\r\n\nquit\nprint 6\n");
    let answers: Vec<&str> = out.lines().filter(|line| !line.starts_with("basic> ")).collect();
    assert_eq!(answers, ["BASIC is at its prompt.", "1", "2", "3", "4", "5"]);
}

#[test]
fn a_bad_command_ends_it_with_its_place_and_cause() {
    let project = Project::with(&[("a", "print 1\nassert 1=2\n"), ("loop", "source loop"), ("bad.lbl", "\nwhat?\n")]);
    fs::write(project.path("binary"), b"p 1\n\0\0\x29").unwrap();
    for (command, cause) in [
        ("source a", "a:2: 1=2 is not true"),
        ("source loop", "loop:1: loop: files are nested too deeply"),
        ("source missing", "standard input:1: missing: "),
        ("source binary", "binary:2: it is not a text file"),
        ("labels bad.lbl", "bad.lbl:2: a label is written"),
        ("contineu", "did you mean continue?"),
        ("st", "could be step or stacks"),
        ("step lien", "no unit or count"),
        ("step 0", "a count is from 1"),
        ("continue -1", "the time is from 0"),
        ("memory", "the form is `memory FIRST [LAST]`"),
        ("memory 5 4", "before the first"),
        ("memory #10000", "not an address"),
        ("memory 1 2 3", "\"3\" is not expected"),
        ("poke #9FFF 1 2", "there is no RAM at #A000"),
        ("assemble #C000 NOP", "there is no RAM at #C000"),
        ("set cycle=1", "can be set"),
        ("set a=256", "does not fit"),
        ("delete 1", "there is no breakpoint 1"),
        ("finish", "no GOSUB is open"),
        ("run", "no BASIC program"),
        ("print AA", "has no DIM"),
        ("type _", "no key gives"),
        ("break q", "no line has the label q"),
        ("trace a", "a: the file is there already"),
        ("screen a", "must end in .png"),
        ("trace nowhere/t.txt", "nowhere/t.txt: "),
        ("\u{1B}[2J", "no command"),
        ("p\0", "lines of UTF-8 text"),
    ] {
        let ran = project.piped("debug --headless", &format!("{command}\nprint 77\n"));
        assert!(ran.errors.contains(cause) && ran.errors.lines().count() == 1, "{command}: {}", ran.errors);
        assert!(ran.status == 1 && !ran.out.contains("77") && !(ran.out + &ran.errors).contains('\u{1B}'), "{command}");
    }
}

#[test]
fn a_saved_state_is_opened_where_it_was_left() {
    let project = Project::with(&[("a.bas", "10 A=5\n20 B=6\n30 END\n")]);
    let first = project.debug("a.bas --save-state s", "step\nprint cycle");
    let second = project.debug("--load-state s", "print cycle\nstep statement\nprint A+B");
    assert_has(&second, &[first.lines().last().unwrap(), "=>    30 END", "\n11 (#B)\n"]);
}

#[test]
fn a_program_s_text_is_never_an_escape() {
    let project = Project::with(&[("a.bas", "10 PRINT $27,\"[2J\";END\n")]);
    let out = project.debug("a.bas", "poke #2904 27\nlist\nprint $#2903\npoke #2904 \"P\"\ncontinue");
    assert_has(&out, &["{1B}RINT", "{1B}RINT", "| [2J"]);
    assert!(!out.contains('\u{1B}'));
}

const WORDS: &str = "0 1 -1 #FFFF #FFFE #9FFF #2900 65536 99999999999 0.5 1E99 A AA %A %AA AA(-1) $A $#FFFF ?#B804 a pc \
    line if = ( ) \" \"\" \"é\" , ; all off clear cycle error write LDA BNE JMP @ AND / % A=1 pc=#FFFF $A=\"X\" %A=1E99";
/// The commands that neither run for long nor touch a file.
const COMMANDS: &str = "break watch delete list variables stacks profile registers disassemble assemble memory poke fill \
    search calls chips symbols type press hold print set assert help where";

fn one_of(words: &'static str) -> impl Strategy<Value = &'static str> {
    prop::sample::select(words.split_whitespace().collect::<Vec<_>>())
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 12, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default()
    })]

    #[test]
    fn no_command_panics_and_one_that_fails_changes_nothing(
        lines in prop::collection::vec((one_of(COMMANDS), prop::collection::vec(one_of(WORDS), 0..4)), 100),
    ) {
        let (mut console, mut atom) = (Console::new(Debugger::new(None, Keyboard::Unattended)), Emulator::default());
        atom.run_until_idle(1_000_000);
        let (mut before, mut after) = (Vec::new(), Vec::new());
        for (command, words) in lines {
            let line = format!("{command} {}", words.join(" "));
            atom.snapshot_into(&mut before);
            let has_failed = console.execute(&mut atom, &line).is_err();
            atom.snapshot_into(&mut after);
            prop_assert!(!has_failed || before == after, "{}", line);
        }
        console.execute(&mut atom, "continue 0.01").unwrap();
        console.run_frames(&mut atom, 2).unwrap();
    }
}
