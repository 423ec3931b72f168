//! Scripts that test machine code: labels, ROMs, calls and limits; and the observing of variables and pitch.

use std::fs;

use crate::support::{Project, assert_has};

/// The program of `tests/data/ca65` prints AA and counts at #80, three times.
const SAMPLE: &str = "labels sample.dbg\nload-at 2900\n";

fn project(script: &str) -> Project {
    let project = Project::with(&[("a.atomtest", script), ("words.lbl", "add = $2800\n")]);
    project.copy_data("ca65", "");
    project.copy_data("tools", "");
    project
}

/// It must pass whether or not it is measured.
#[track_caller]
fn assert_passes(script: &str) {
    let project = project(script);
    for flags in ["", "--coverage"] {
        let ran = project.atom(&format!("test {flags} a.atomtest"));
        assert!(ran.status == 0, "{flags}\n{}{}", ran.out, ran.errors);
    }
}

#[track_caller]
fn assert_fails(script: &str, parts: &[&str]) {
    let ran = project(script).atom("test a.atomtest");
    assert_has(&ran.out, parts);
    assert_eq!(ran.status, 1);
}

#[test]
fn a_label_goes_wherever_an_address_or_a_byte_does() {
    assert_passes(&format!(
        "{SAMPLE}load sample.bin\npoke frame TIMES <table >table <table+1\nmemory frame frame+3\n| 03 15 29 16\n\
         memory start::table\n| EA\nmemory play-1 sound::play\n| EA 4C\ncrc table\n| {:08X}\n\
         poke count 02\njam count\ncall count\n",
        crc32fast::hash(&[0xEA])
    ));
}

#[test]
fn a_hexadecimal_number_wins_and_a_failure_says_so() {
    let script = "labels words.lbl\npoke add 11\npoke .add 22\nmemory 0ADD\n| 11\nmemory 2800\n| 22\n";
    assert_passes(script);
    let note = "(add is read as a hexadecimal number; the label is written .add)";
    assert_fails(&format!("{script}memory add\n| 22\n"), &["a.atomtest:8: memory add ", note]);
    assert_fails("labels words.lbl\ncall add 0.2\n", &[":2: the routine at #0ADD has not returned in 0.2 s", note]);
}

#[test]
fn rom_and_labels_before_the_first_case_hold_for_all_and_are_no_case() {
    let script = "rom A000 tools.rom\nlabels tools.dbg\ncase a\nram 12k\nmemory add_score\n| F8\n\
                  case b\nrom E000 tools.rom\nmemory E000\n| F8\nmemory store\n| 85\n\
                  case c\nmemory E000\n| E0\n";
    assert_has(&project(script).atom("test a.atomtest").out, &["3 passed, 0 failed"]);
    assert_fails("labels gone.dbg\ncase a\ncase b\n", &[":1: fault", "gone.dbg", ":1: fault", "0 passed, 2 failed"]);
    assert_fails("case a\nlabels tools.dbg\ncase b\ncall store\n", &[":4: fault", "no labels line", "1 passed"]);
}

#[test]
fn a_call_takes_and_leaves_registers_and_the_prompt_goes_on_with_its_own() {
    // ADC @1; INX; DEY; RTS. BASIC keeps its place in a half-typed line in Y.
    assert_passes(
        "poke 2800 69 01 E8 88 60\nkeys PRINT 1\nwait\nset A=7E x=FF Y=41 P=01\nregisters a C\n| A=7E C=1\n\
         call 2800\nregisters\n| A=80 X=00 Y=40 N=0 V=1 D=0 I=0 Z=0 C=0\ncycles\n| 12\n\
         set D=1 A=09\ncall 2800\nregisters A X P\n| A=10 X=01 P=38\n> +2\n|        3\n",
    );
    assert_fails("poke 2800 60\ncall 2800\ncycles\n| 7\n", &["- expected | 7", "+ actual   | 6"]);
}

#[test]
fn until_stops_each_time_and_the_program_goes_on_with_what_is_set() {
    assert_passes(&format!(
        "{SAMPLE}run sample.bin\nuntil start\npoke frame 00\nuntil count\nregisters X PC\n| X=03 PC=2924\n\
         set X=77\ncall write\nuntil count\nregisters X\n| X=02\nset X=01\nuntil count+2\ncycles\n| 5\n\
         wait\nmemory frame\n| 02\noutput\n|\n| AAAA>\n"
    ));
}

#[test]
fn a_bare_binary_starts_where_it_is_told() {
    assert_passes("labels sample.dbg\nload-at start count\npoke frame 00\nrun sample.bin\nwait\nmemory frame\n| 01\n");
}

#[test]
fn a_failure_tells_of_code_that_is_not_where_it_was_linked_for() {
    for lines in ["load-at 3000\nload sample.bin", "rom E000 sample.bin"] {
        let report = project(&format!("labels sample.dbg\n{lines}\ncall start 0.01\n")).atom("test a.atomtest").out;
        assert_has(&report, &["has not returned", "(sample.bin is put at #", "000, but was linked for #2900)"]);
    }
}

#[test]
fn a_gate_on_lines_says_when_there_are_none() {
    let ran = project("rom A000 tools.rom\ncall A000\n").atom("test --coverage=lines --min-lines 1 a.atomtest");
    assert!(ran.status == 1 && ran.errors.contains("there are no lines to measure"), "{ran:?}");
}

#[test]
fn until_a_text_finds_it_across_rows_and_no_sooner() {
    let program = "10 FOR I=1 TO 30;WAIT;PRINT\".\";NEXT\n20 PRINT \"SAY \"\"hi\"\"\";DO WAIT;I=I+1;UNTIL 0\n";
    let project = project("run a.bas\nuntil \"SAY \"hi\"\" 2\nvariable I\n| 31\ncycles\n");
    fs::write(project.path("a.bas"), program).unwrap();
    project.add_foreign_roms();
    assert_eq!(project.atom("test --update a.atomtest").status, 0);
    assert!(["| 31\n", "| 32\n"].iter().any(|line| project.read("a.atomtest").contains(line)));
    for flags in ["--coverage", "--coverage --rom-dir roms"] {
        assert_has(&project.atom(&format!("test {flags} a.atomtest")).out, &["1 passed"]);
    }
}

#[test]
fn a_limit_that_runs_out_fails_and_says_what_happened_instead() {
    for (script, cause) in [
        ("until 2800 0.1\n", ":1: #2800 has not been reached in 0.1 s; the Atom is waiting for a key\n"),
        ("until \">{A0}\"\nuntil \"A0\" 0\n", ":2: \"A0\" has not appeared in 0 s; the Atom is waiting for a key\n"),
        (
            "poke 2800 4C 00 28\ncall 2800 1\n",
            ":2: the routine at #2800 has not returned in 1 s; the CPU is at #2800\n",
        ),
        ("> ?#2805=0\ncall 2805 1\n", ":2: the routine at #2805 has not returned in 1 s; BASIC reported ERROR 7\n"),
        ("call 2805 0.1\n", "in 0.1 s; it has met a BRK, which has no handler until a line has been typed\n"),
        ("poke 2800 02\ncall 2800\n", ":2: the CPU has jammed on opcode #02 at #2800\n"),
    ] {
        let (script, project) = (format!("{script}screen\n"), project(""));
        fs::write(project.path("a.atomtest"), &script).unwrap();
        let ran = project.atom("test --junit a.xml a.atomtest");
        assert_has(&ran.out, &[cause, "1 failed"]);
        assert!(project.read("a.xml").contains("<failure ") && !ran.out.contains("ACORN"));
        assert_eq!((project.atom("test --update a.atomtest").status, project.read("a.atomtest")), (1, script));
    }
}

#[test]
fn basic_variables_are_observed() {
    let project = project(
        "run a.bas\nwait\nvariable A %B AA(1) AA(I) $S\n| -70000\n| 0.25\n| 5\n| 6\n| \"HI \"\nvariable AA\n| 4\n| 5\n| 6\n",
    );
    let program = "10 DIM AA(2),S(9);A=-70000;%B=1/4;$S=\"HI \"\n20 AA0=4;AA1=5;AA2=6;I=2;END\n";
    fs::write(project.path("a.bas"), program).unwrap();
    assert_has(&project.atom("test a.atomtest").out, &["1 passed"]);
}

/// Lines that move the speaker `moves` times, once in each `5 * delay + 16` cycles.
fn tone(delay: u8, moves: u8) -> String {
    // LDA #B002; EOR @4; STA #B002; LDX @delay; DEX; BNE; DEY; BNE; RTS
    format!("poke 2800 AD 02 B0 49 04 8D 02 B0 A2 {delay:02X} CA D0 FD 88 D0 F0 60\nset Y={moves:02X}\ncall 2800\n")
}

#[test]
fn the_pitch_is_that_of_the_longest_tone() {
    let hertz = |delay: u8| 500_000 / (5 * u32::from(delay) + 16);
    let mut script = String::new();
    for (delay, moves) in [(8, 200), (20, 12), (77, 12), (224, 100), (255, 9)] {
        script += &[&tone(delay, moves), "frames 9\npitch\n| ", &hertz(delay).to_string(), "\n"].concat();
    }
    let tune = [tone(50, 100), tone(100, 60), tone(200, 40), tone(240, 20)].join("frames 4\n");
    assert_passes(&format!("pitch\n{script}{tune}pitch\n| {}\n{}frames 2\npitch\n", hertz(200), tone(9, 1)));
    assert_fails(&format!("{}pitch\n| 450\n", tone(224, 100)), &["+ actual   | 440"]);
}

#[test]
fn the_pitch_of_a_sid_voice_is_heard() {
    // A voice's frequency is its register times 1 MHz / 2^24. The waves are the triangle, the sawtooth and the pulse.
    let cases = ["11", "21", "41"].map(|wave| {
        format!(
            "case {wave}\nsid\ntype !#BDC0=#08001CD6;?#BDC6=#F0;?#BDD8=15;?#BDC4=#{wave}\nframes 30\npitch\n| 440\n"
        )
    });
    assert_passes(&cases.concat());
}

#[test]
fn a_mistake_gets_its_line_and_cause() {
    let mistakes = [
        ("call cont", "nothing is called cont; did you mean count?"),
        ("call loop", "loop could be sound::play::loop at #2916 or start::loop"),
        ("call", "call needs an address"),
        ("call $2900", "has no mark before it"),
        ("call count A=1", "\"A=1\" is not a number of seconds"),
        ("until GAME OVER", "nothing is called GAME"),
        ("until \"GAME", "a closing quote is missing"),
        ("until \"\"", "no text"),
        ("memory count+G", "\"G\" is not an offset"),
        ("memory SCREEN+8000", "outside the addresses"),
        ("poke 80 count", "count is #2924, not a byte; its halves are <count and >count"),
        ("set A = 1", "is not written like A=2A"),
        ("set Q=1", "\"Q\" is none of A X Y"),
        ("set C=2", "the flag C is 0 or 1"),
        ("set A=100", "not a byte"),
        ("set PC=2900", "PC cannot be set"),
        ("registers B", "\"B\" is none of"),
        ("variable a", "\"a\" is not a BASIC variable"),
        ("variable SCORE", "\"SCORE\" is not a BASIC variable"),
        ("variable ZZ", "ZZ has no DIM"),
        ("rom tools.rom", "rom needs an address and a file"),
        ("rom B000 tools.rom", "there is no socket at #B000"),
        ("rom A000 gone.rom", "gone.rom: no such file"),
        ("labels tools.s", "tools.s:4: "),
        ("load-at 2900 sample.bin", "nothing is called sample.bin"),
        ("load sample.bin", "a bare binary needs load-at before it"),
        ("load sample.dbg", "it is no .bas listing or ATM image"),
        ("load-at 2900", "load-at needs a run or a load after it"),
        ("set A=$1", "\"$1\" is not a byte"),
        ("load-at A000", "RAM ends at 9FFF; a rom line"),
        ("load-at 9FFF\nload sample.bin", "sample.bin: there is no RAM at #A000"),
        ("frames 1\nrom A000 tools.rom", "rom must be among the first commands"),
    ];
    let script: Vec<_> = mistakes.iter().map(|(lines, _)| format!("case a\n{lines}\n")).collect();
    let report = project(&format!("labels sample.dbg\n{}", script.concat())).atom("test a.atomtest").out;
    let mut line = 1;
    for (text, (_, cause)) in script.iter().zip(mistakes) {
        line += text.lines().count();
        let found = report.lines().find(|row| row.starts_with(&format!("  a.atomtest:{line}: fault in the script: ")));
        assert!(found.is_some_and(|row| row.contains(cause)), "{cause:?} is not at line {line} of\n{report}");
    }
}
