//! Working on machine code: bare binaries and ROMs, their source in the debugger, and loading, saving and restarting.

use std::fs;
use std::io::{Read, Write};
use std::process::Stdio;

use atom::debug::console::{Console, Reply};
use atom::debug::engine::{Debugger, Keyboard};
use atom::debug::load_labels;
use atom::emulator::{Emulator, Registers};

use crate::support::{Project, assert_has};

const SAMPLE: &str = "sample.bin --load-at 2900";
/// LDA @#41; JMP OSWRCH; LDA @#42; JMP OSWRCH
const PRINTS_A_OR_B: [u8; 10] = [0xA9, 0x41, 0x4C, 0xF4, 0xFF, 0xA9, 0x42, 0x4C, 0xF4, 0xFF];

fn project() -> Project {
    let project = Project::with(&[]);
    project.copy_data("ca65", "");
    fs::write(project.path("ab.bin"), PRINTS_A_OR_B).unwrap();
    project
}

#[test]
fn a_bare_binary_starts_where_it_loads_or_where_it_is_told_to() {
    let project = project();
    for (flags, shown) in [("--load-at 2900", "\nA>"), ("--load-at #3000 --start-at 0x3005", "\nB>")] {
        assert_has(&project.atom(&format!("--headless ab.bin {flags}")).out, &[shown]);
    }
    assert_has(
        &project.atom(r"--headless --rom E000=ab.bin --rom $a000=ab.bin --type LINK#E005;LINK#A000\n").out,
        &["\nBA>"],
    );
}

#[test]
fn a_slip_with_an_address_is_told_by_its_cause() {
    let project = project();
    project.debug(SAMPLE, "save sample.atm #2900 #2929");
    fs::write(project.path("large.bin"), vec![0xEA; 0x8000]).unwrap();
    for (flags, cause) in [
        ("ab.bin", "--load-at runs bare machine code"),
        ("ab.bin --load-at A000", "RAM ends at 9FFF; --rom"),
        ("ab.bin --load-at 10496", "an address is hexadecimal"),
        ("ab.bin --start-at 2900", "--load-at <HEX>"),
        ("sample.atm --load-at 2900", "sample.atm: it has an ATM header"),
        ("large.bin --load-at 9000", "large.bin: its 32768 bytes do not fit"),
        ("--rom ab.bin", "such as E000=dos.rom"),
        ("--rom B000=ab.bin", "ab.bin: there is no socket at #B000"),
        ("--rom E000=ab.bin --output ab.bin", "which is also --rom"),
    ] {
        let ran = project.atom(&format!("--headless {flags}"));
        assert!(ran.status != 0 && ran.errors.contains(cause), "{flags}: {ran:?}");
    }
    let errors = project.atom("--headless --seconds 0 --rom D000=ab.bin").errors;
    assert_eq!(errors.matches("are one program").count(), 1, "{errors}");
}

#[test]
fn code_that_is_unlikely_to_run_where_it_is_put_gets_a_warning() {
    let project = project();
    for (flags, warning) in [
        ("sample.bin --load-at 2800", "sample.bin is put at #2800, but was linked for #2900"),
        ("--rom E000=sample.bin", "sample.bin is put at #E000, but was linked for #2900"),
        ("--utility-rom sample.bin", "sample.bin is put at #A000"),
        ("src/main.s --load-at 2900", "main.s is not named as machine code"),
    ] {
        let ran = project.atom(&format!("--headless --seconds 0 {flags}"));
        assert!(ran.status == 0 && ran.errors.matches(warning).count() == 1, "{flags}: {ran:?}");
    }
    assert_eq!(project.atom(&format!("--headless {SAMPLE}")).errors, "");
    assert_has(&project.debug("", "load sample.bin 2900"), &["Warning: sample.bin is put at #0B54"]);
}

#[test]
fn with_no_basic_the_profile_is_by_routine_even_at_the_prompt() {
    assert_has(&project().debug(SAMPLE, "continue\nprofile"), &["basic> profile\n", "cycles a call  routine"]);
}

#[test]
fn a_breakpoint_on_a_lost_label_does_not_become_an_event() {
    let project = Project::with(&[("game.lbl", "irq = $2900")]);
    let (mut console, mut atom) = (Console::new(Debugger::new(None, Keyboard::Unattended)), Emulator::default());
    let labels = format!("labels \"{}\"", project.path("game.lbl").display());
    console.execute(&mut atom, &labels).unwrap();
    console.execute(&mut atom, "break irq").unwrap();
    fs::write(project.path("game.lbl"), "tick = $2900").unwrap();
    let Ok(Reply::Lines(lines)) = console.execute(&mut atom, &labels) else { panic!("the labels are not loaded") };
    assert_has(&lines.join("\n"), &["Breakpoint 1 is deleted"]);
}

#[test]
fn source_is_shown_and_its_lines_are_addresses() {
    let out = project().debug(SAMPLE, "until main.s:16\nbreak main.s:22\nlist\nuntil macros.inc:10");
    let stop = ["=> 2902", "main.s:16  loop:   print_twice 'A'\n   macros.inc:9  print character\n   macros.inc:4"];
    let listing = ["=>   16  loop:", "\n  *  23          rts"];
    assert_has(&out, &[&stop[..], &listing, &["Until: execute #2907"]].concat());
}

#[test]
fn a_users_label_beats_the_debuggers_own_word() {
    let project = project();
    fs::write(project.path("more.lbl"), "irq = $2924\nc = 7\nerror = $2900").unwrap();
    let commands = "break irq\nbreak interrupt\nbreak write\nbreak write frame\nbreak error 94\nbreak atom::error\n\
        print frame\nassert atom::frame<99\nassert c<2 AND ::c=7";
    let out = project.debug(&format!("{SAMPLE} --labels more.lbl"), commands);
    let events = ["execute #2924", "an interrupt", "execute #2923", "write #0080", "ERROR 94", "any error", "128"];
    assert_has(&out, &events);
}

#[test]
fn a_word_that_may_mislead_keeps_a_meaning_and_is_told_of() {
    let project = project();
    fs::write(project.path("more.lbl"), "al 2910 .twice\nal 2905 .twice\ndata = 9\ndraw::N = 7\nM = 5").unwrap();
    let commands = "break twice\nbreak write #80 if data>9\nset N=1\nset atom::M=2\n\
        assert twice=#2905 AND N=1 AND draw::N=7 AND M=5 AND atom::M=2";
    let out = project.debug(&format!("{SAMPLE} --labels more.lbl"), commands);
    assert_has(&out, &["#2905 (twice is the last of 2 labels;", "(data is your label, and not atom::data)"]);
}

#[test]
fn the_cpu_is_sent_on_past_a_jam() {
    project().debug("", "poke #2800 2 #E8\nset pc=#2800\nset x=0\ncontinue\nset pc=#2801\nstep\nassert x=1");
}

#[test]
fn breakpoints_follow_their_labels_through_a_restart() {
    let project = Project::with(&[("game.lbl", "draw = $2900\ngone = $2910\nscore = $80")]);
    let (mut console, mut atom) = (Console::new(Debugger::new(None, Keyboard::Unattended)), Emulator::default());
    let labels = format!("labels \"{}\"", project.path("game.lbl").display());
    for line in [&labels, "break draw+1", "break gone", "break pc", "break #3000 if ?score=1", "watch ?score"] {
        console.execute(&mut atom, line).unwrap();
    }
    fs::write(project.path("game.lbl"), "draw = $2A00\nscore = $81").unwrap();
    atom.set_registers(Registers { pc: 0x1234, ..atom.registers() });
    let lines =
        console.restart(&mut atom, |debugger| load_labels(debugger, &project.path("game.lbl")).map(drop)).unwrap();
    let moved = ["Breakpoint 1 is on execute #2A01", "Breakpoint 2 is deleted: nothing is called gone"];
    assert_has(&lines.join("\n"), &[&moved[..], &["Breakpoint 4 is on execute #3000 if", "Watch 5"]].concat());
    assert_eq!(lines.len(), 4, "{lines:?}");
    assert!(matches!(console.execute(&mut atom, "break"), Ok(Reply::Lines(list)) if list.len() == 4));
}

#[test]
fn restart_goes_back_to_the_start_and_keeps_the_breakpoints() {
    let commands =
        "break count\ncontinue\ncontinue\nassert ?frame=1\nrestart\nassert pc=start\ncontinue\nassert ?frame=0\nres";
    assert_eq!(project().debug(SAMPLE, commands).matches("Breakpoint 1: execute #2924").count(), 3);
}

#[test]
fn a_fault_in_the_labels_beside_a_program_does_not_stop_a_restart() {
    let project = project();
    let mut command = project.command(&format!("debug --headless {SAMPLE}"));
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    // It has read its labels by the time that it prints anything.
    child.stdout.as_mut().unwrap().read_exact(&mut [0]).unwrap();
    fs::write(project.path("sample.dbg"), "half written").unwrap();
    child.stdin.as_mut().unwrap().write_all(b"restart\nassert pc=#2900\n").unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && String::from_utf8_lossy(&output.stderr).contains("sample.dbg:1: "));
}

#[test]
fn what_is_saved_loads_again_and_replaces_nothing() {
    let project = project();
    let saves = "save a.atm start table count\nsave a.bin start table\nset ?#81=9\nsave a.atomstate\nsave a.atomstate";
    project.debug(SAMPLE, saves);
    assert_eq!(fs::read(project.path("a.bin")).unwrap(), fs::read(project.path("sample.bin")).unwrap()[..0x16]);
    assert_has(&project.atom("info a.atm").out, &["A", "2900", "2924"]);

    let loads = "load a.atm\nassert ?#2900=#A2\nload sample.bin #3000\nassert ?#3000=#A2 AND table=#2915\n\
        load a.atomstate\nassert ?#81=9 AND pc=start AND ?#3000=0";
    assert_has(&project.debug("", loads), &["Loaded 22 bytes at #2900.", "Loaded 42 bytes at #3000.", "Labels loaded"]);
    for (command, cause) in [
        ("save src/main.s 0 1", "src/main.s: the file is there already"),
        ("save a.bin.inf 0 1", "a.bin: the file is there already"),
        ("save b.bin 1 0", "is before the first"),
        ("load ab.bin #9FFF", "there is no RAM at #A000"),
    ] {
        assert_has(&project.piped("debug --headless", command).errors, &[cause]);
    }
}

#[test]
fn the_profile_of_machine_code_is_by_routine_with_or_without_labels() {
    let project = project();
    let row = |out: &str, name: &str| {
        let line = out.lines().find(|line| line.contains('%') && line.ends_with(name)).unwrap();
        line.split_whitespace().filter(|word| !word.ends_with('%')).collect::<Vec<_>>().join(" ")
    };
    // Three times INC and RTS; and in `start`, LDX, two NOPs and three turns of 27 cycles, less a branch not taken.
    let out = project.debug(SAMPLE, "until #2914\nprofile 99");
    assert_eq!([row(&out, " count"), row(&out, " start")], ["33 3 11 count", "86 0 start"]);
    assert!(row(&out, " oswrch").starts_with("30 6 "), "{out}");
    fs::remove_file(project.path("sample.dbg")).unwrap();
    let out = project.debug(SAMPLE, "until #2914\nprofile code 99");
    assert_eq!([row(&out, "#2924"), row(&out, "#2900")], ["33 3 11 #2924", "86 0 #2900"]);
}
