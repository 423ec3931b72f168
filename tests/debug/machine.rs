//! The debugger at the 6502's level.

use crate::support::{Project, assert_has};

const CODE: &str = "\
assemble #2800 LDX @2; JSR #2810; DEX; BNE #2802; BRK
assemble #2810 PHA; INC #80; LDA #81; PLA; RTS
set pc=#2800
set s=#FF
set a=0
set y=0
set p=4
";

/// Timer 1 interrupts a loop every 1,000 cycles. The handler counts at #80.
const TIMER: &str = "\
assemble #2800 LDA @#40; STA #B80B; LDA @#C0; STA #B80E; LDA @998&255; STA #B804; LDA @998/256; STA #B805; CLI; JMP #2815
assemble #2820 LDA #B804; INC #80; PLA; RTI
poke irq_vector #20 #28
set pc=#2800
";

#[track_caller]
fn after(setup: &str, commands: &str) -> String {
    let out = Project::with(&[]).debug("", &format!("{setup}print 12345\n{commands}"));
    out.split_once("(#3039)\n").unwrap().1.to_owned()
}

#[test]
fn it_steps_into_over_and_out() {
    let out = after(CODE, "step instruction\nnext\nstep 3\nstep\ncalls\nfinish\nstep cycle\nstep");
    let expected = "\
basic> step instruction
=> 2802  20 10 28  JSR #2810             a=00 x=02 y=00 s=FF ...i..
6502> next
=> 2805  CA        DEX                   a=00 x=02 y=00 s=FF ...iz.
6502> step 3
=> 2810  48        PHA                   a=00 x=01 y=00 s=FD ...i..
6502> step
=> 2811  E6 80     INC #80               a=00 x=01 y=00 s=FC ...i..
6502> calls
01FD  00
01FE  04 28  JSR #2810 at #2802
6502> finish
=> 2805  CA        DEX                   a=00 x=01 y=00 s=FF ...iz.
6502> step cycle
=> 2805  CA        DEX                   a=00 x=01 y=00 s=FF ...iz.
   so far: fetch 2805=CA
6502> step
=> 2806  D0 FA     BNE #2802             a=00 x=00 y=00 s=FF ...iz.
";
    assert_eq!(out, expected);
}

#[test]
fn next_passes_a_call_with_its_text_and_code_passes_the_roms() {
    let setup = "assemble #2800 NOP; JSR #F7D1\npoke #2804 \"HI\"\nassemble #2806 NOP; JSR oswrch; NOP\nset pc=#2800\n";
    let out = after(setup, "disassemble #2801 #2806\nstep instruction\nnext\nstep\nstep code");
    assert_has(&out, &["2804            \"HI\"\n   2806  EA", "next\n| HI\n=> 2806", "JSR oswrch", "=> 280A"]);
}

#[test]
fn a_scanline_and_a_frame_end_on_their_first_cycle() {
    let out = after("", "step frame 2\nchips beam\nstep scanline 230\nchips beam\nback frame\nchips beam");
    assert_has(
        &out,
        &["scanline 0, dot ", "above the picture", "scanline 230, dot ", "in flyback", "scanline 0, dot "],
    );
    let dots = out.split("dot ").skip(1).map(|rest| rest.split(':').next().unwrap().parse::<u32>().unwrap());
    assert!(dots.max().unwrap() < 8, "{out}");
}

#[test]
fn each_kind_of_breakpoint_stops_it() {
    for (event, report) in [
        ("#2810 if x=1", "execute #2810\n=> 2810  48        PHA                   a=00 x=01"),
        ("#2811 #2816", "execute #2811\n"),
        ("write #80 if data=2", "the instruction at #2811 wrote #02 to #0080\n=> 2813"),
        ("read #81 #8F", "the instruction at #2813 read #00 from #0081\n=> 2815"),
        ("access #80", "the instruction at #2811 wrote #01 to #0080\n"),
        ("brk", "BRK\n=> 2808"),
        ("#2805 if 1/y", "execute #2805; its condition failed: division by zero\n"),
    ] {
        assert_has(&after(CODE, &format!("break {event}\ncontinue")), &[&format!("Breakpoint 1: {report}")]);
    }
}

#[test]
fn an_interrupt_can_be_caught_and_stepped_over() {
    let out = after(TIMER, "break interrupt if ?#80=3\ncontinue\nchips 6522\nnext\nprint ?#80");
    assert_has(
        &out,
        &["an interrupt\n=> 2815  (an interrupt)", "latch=03E6", "IFR=C0 IER=C0: it asks", "JMP", "\n4\n"],
    );
}

#[test]
fn the_sid_and_the_board_have_views() {
    let commands = "type S=#BDC0;!S=7382;S?6=#F0;S?24=31;S?4=17;?#BFFE=1\ncontinue 20\nchips SID\nchips board\n";
    let out = Project::with(&[]).debug("--board", commands);
    let voice = "(440.0 Hz) PW=000 phase=";
    assert_has(&out, &[voice, ": triangle, gate\n", "level=FF: decay or sustain", "VOL=F: low-pass\n"]);
    assert_has(&out, &["BFFD=B0 BFFE=B1 BFFF=B0", "#A000 is RAM; #0A00 is RAM; the firmware is in its sockets"]);
}

#[test]
fn looking_disturbs_no_chip() {
    let looks = "memory #B000 #BFFF\ndisassemble #B800 #B80F\nsearch #B000 #BFFF 1\nprint !#B804\nchips\ncalls\n";
    let state = |looks: &str| {
        let project = Project::with(&[]);
        project.debug("--save-state end", &format!("{TIMER}until interrupt\n{looks}continue 0.1\n"));
        std::fs::read(project.path("end")).unwrap()
    };
    assert!(state(&format!("{looks}break #2815 if ?#B804=256\n")) == state(""));
}

#[test]
fn a_debugged_run_is_the_same_as_a_plain_one() {
    let project = Project::with(&[("a.bas", "10 CLEAR 4;DO DRAW ABSRND%256,ABSRND%192;P.$7;UNTIL 0\n")]);
    project.atom("--headless a.bas --seconds 2 --screenshot plain.png --audio plain.wav");
    let commands = "step 9\nback 5\ncontinue 1\nback frame 20\nstep cycle 2000000-cycle";
    project.debug("a.bas --screenshot debugged.png --audio debugged.wav", commands);
    for kind in ["png", "wav"] {
        let [plain, debugged] =
            ["plain", "debugged"].map(|name| std::fs::read(project.path(&format!("{name}.{kind}"))));
        assert!(plain.unwrap() == debugged.unwrap(), "{kind}");
    }
}

#[test]
fn memory_is_shown_filled_and_searched() {
    let out = after("", "fill #3000 #3012 \"AB\" 0\npoke #3012 -1\nmemory #3000 #3013\nsearch #3001 #3008 0 \"A\"");
    let rows = "3000  41 42 00 41 42 00 41 42 00 41 42 00 41 42 00 41  AB.AB.AB.AB.AB.A\n3010  42 00 FF 00   ";
    assert_has(&out, &[rows, "\n#3002 #3005\n"]);
}

#[test]
fn labels_name_addresses_both_ways() {
    let project = Project::with(&[("a.lbl", "al 002810 .bump\nal C:0080 .count\n")]);
    let out = project.debug("--labels a.lbl", &format!("{CODE}until bump+1\ndisassemble #2802 #2802\nsymbols BUMP"));
    assert_has(&out, &["Until: execute #2811", "INC count ", "bump+#1\n", "JSR bump\n", "2810  bump\n"]);
}

#[test]
fn only_our_firmware_has_our_names() {
    let project = Project::with(&[]);
    project.add_foreign_roms();
    assert_has(&project.debug("", "type A=1\nuntil run_statement"), &["JSR find_name", "run_statement\n"]);
    let ran = project.piped("debug --headless --rom-dir roms", "print oswrch\nprint run_statement");
    assert_has(&(ran.out + &ran.errors), &["(#FFF4)", "nothing is called run_statement"]);
}

#[test]
fn a_trace_has_each_instruction_that_passes_its_test() {
    let project = Project::with(&[]);
    project.debug("", "trace t.txt\nstep instruction 50");
    project.debug("", &format!("{CODE}trace t.txt if pc<#2810\nuntil brk\ntrace off\nstep 9"));
    let trace = project.read("t.txt");
    let addresses: Vec<&str> = trace.lines().map(|line| &line[12..16]).collect();
    assert_eq!(addresses, ["2800", "2802", "2805", "2806", "2802", "2805", "2806", "2808"]);
    let cycles: Vec<u64> = trace.lines().map(|line| line[..10].trim().parse().unwrap()).collect();
    assert_eq!(cycles[2] - cycles[1], 6 + 3 + 5 + 3 + 4 + 6);
}

#[test]
fn a_jam_stops_it_and_reset_ends_that() {
    let out = after("poke #2800 #EA 2\nset pc=#2800\n", "continue\nreset\ncontinue");
    assert_has(&out, &["The CPU has jammed", "=> FF3F", "| ACORN ATOM"]);
}

#[test]
fn a_program_in_machine_code_is_stopped_at_its_first_instruction() {
    let project = Project::with(&[]);
    std::fs::write(project.path("a.atm"), b"CODE\0\0\0\0\0\0\0\0\0\0\0\0\x00\x30\x01\x30\x02\x00\xEA\x60").unwrap();
    assert!(project.debug("a.atm", "").starts_with("=> 3001  60        RTS"));
}
