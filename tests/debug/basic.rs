//! The debugger at BASIC's level.

use crate::support::{Project, assert_has};

const LOOPS: &str = "10 DIM AA(3),S(20),BB(1);FDIM %CC(1)
13 $S=\"A;B\";%X=0.5;%CC(1)=-2.25
20 FOR I=0 TO 3 STEP 1;AA(I)=I*I
30 DO GOSUB a
40 UNTIL 1;NEXT I
50 PRINT 1/N;END
60aK=K+1
70 IF K=3 $S=\"THREE\"
80 RETURN
";

/// The output on our firmware, which must be the same on firmware that the debugger does not know.
#[track_caller]
fn on_any_firmware(listing: &str, commands: &str) -> String {
    let project = Project::with(&[("a.bas", listing)]);
    project.add_foreign_roms();
    let ours = project.debug("a.bas", commands);
    assert_eq!(project.debug("a.bas --rom-dir roms", commands), ours);
    ours
}

#[test]
fn it_starts_at_the_first_statement_and_steps_through_them() {
    let out = on_any_firmware(LOOPS, "step 2\nstep line\nstep 2\nnext 2\nback\nback\nstep\nfinish");
    let expected = "\
=>    10 DIM AA(3),S(20),BB(1);FDIM %CC(1)
         ^^^^^^^^^^^^^^^^^^^^^
basic> step 2
=>    13 $S=\"A;B\";%X=0.5;%CC(1)=-2.25
         ^^^^^^^^
basic> step line
=>    20 FOR I=0 TO 3 STEP 1;AA(I)=I*I
         ^^^^^^^^^^^^^^^^^^^
basic> step 2
=>    30 DO GOSUB a
basic> next 2
=>    40 UNTIL 1;NEXT I
         ^^^^^^^
basic> back
=>    80 RETURN
basic> back
=>    70 IF K=3 $S=\"THREE\"
basic> step
=>    80 RETURN
basic> finish
=>    40 UNTIL 1;NEXT I
         ^^^^^^^
";
    assert_eq!(out, expected);
}

#[test]
fn a_line_stops_it_each_time_that_its_condition_holds() {
    let out = on_any_firmware(LOOPS, "break a if I&1\nc\nprint I\nc\nprint I\nlist 50 70\ndelete 1\nc");
    assert_has(&out, &["Breakpoint 1: line 60\n=>    60aK=K+1\n", "\n1\n", "Breakpoint 1: line 60", "\n3\n"]);
    assert_has(&out, &["      50 PRINT 1/N;END\n=>*   60aK=K+1\n      70 IF", "| ERROR 129", "waits for a key"]);
}

#[test]
fn an_error_that_a_run_has_gone_past_is_explained_once() {
    let project = Project::with(&[("a.bas", "10 GOSUB a\n20 END\n30aA=1/N;RETURN\n")]);
    let out = project.debug("a.bas", "continue\ncontinue 1");
    assert_has(
        &out,
        &["| ERROR 129", "ERROR 129 in line 30: division by zero\n    30aA=1/N;RETURN\n", "waits for a key"],
    );
    assert_eq!(out.matches("division by zero").count(), 1);
}

#[test]
fn an_error_stops_it_before_anything_is_lost() {
    let out = on_any_firmware(LOOPS, "break error 94\nbreak error\ncontinue\nvariables\nback\nset N=1\ncontinue");
    assert_has(&out, &["Breakpoint 2: ERROR 129: division by zero", "=>    50 PRINT 1/N;END\n         ^^^^^^^^^\n"]);
    assert_has(&out, &["I = 4\nK = 4\n", ", $S = \"THREE\"\n%X = 0.5\nAA(0 to 3) = 0, 1, 4, 9\nBB(0 to 1) = "]);
    assert_has(&out, &["%CC(0 to 1) = ", ", -2.25\n", "set N=1", "|        1>\n"]);
}

#[test]
fn a_watch_names_the_line_that_made_the_change() {
    let out = on_any_firmware(LOOPS, "until 20\nwatch AA\nwatch $S\nwatch K if K>3\nc\nc\nc\nc\nc\nback break 2");
    let changes = [
        "Watch 1: line 20 changed AA(1) from 0 to 1\n",
        "Watch 1: line 20 changed AA(2) from 0 to 4\n",
        "Watch 2: line 70 changed $S from \"A;B\" to \"THREE\"\n=>    80 RETURN\n",
        "Watch 1: line 20 changed AA(3) from 0 to 9\n",
        "Watch 3: line 60 changed K from 3 to 4\n",
        "back break 2\nWatch 2: line 70 changed $S",
    ];
    assert_has(&out, &changes);
}

#[test]
fn what_is_set_is_what_basic_reads() {
    let listing = "10 DIM AA(2),S(9);FDIM %BB(2)\n20 @=0;PRINT A,\" \",AA(2),$S,?#80;FPRINT %C*4,%BB(1)*8\n30 END\n";
    let commands =
        "step line\nset A=-70000\nset AA2=#10\nset $S=\" SAY \"\"HI\"\" \"\nset ?#80=7\nset %C=1.25\nset %BB(1)=-.5\nc";
    assert_has(&on_any_firmware(listing, commands), &["| -70000 16 SAY \"HI\" 7", "5.0", "-4.0"]);
}

#[test]
fn the_stacks_are_shown_in_full_on_our_firmware_and_counted_on_others() {
    let project = Project::with(&[("a.bas", &LOOPS.replace("80 RETURN", "80 FOR J=9 TO -300 STEP -2;DO END"))]);
    project.add_foreign_roms();
    let commands = "until 80\nstep 2\nstacks";
    let expected = "\
FOR J=9 TO -300 STEP -2 repeats from line 80: DO END
FOR I=0 TO 3 STEP 1 repeats from line 20: AA(I)=I*I
DO repeats from line 80: END
DO repeats from line 30: GOSUB a
GOSUB returns to line 40: UNTIL 1
";
    assert_has(&project.debug("a.bas", commands), &[expected]);
    assert_has(&project.debug("a.bas --rom-dir roms", commands), &["Open: 2 FOR, 2 DO and 1 GOSUB."]);
}

#[test]
fn the_profile_gives_each_line_its_cycles_but_not_its_waits() {
    let listing = "10 INPUT N\n20 FOR I=1 TO N\n30 WAIT\n40 NEXT I\n50 END\n";
    let out = on_any_firmware(listing, "continue 3\ntype 60\ncontinue\nback 50\ncontinue\nprofile");
    let rows: Vec<Vec<&str>> =
        out.split_once("  line\n").unwrap().1.lines().map(|row| row.split_whitespace().collect()).collect();
    let cycles = |line: &str| rows.iter().find(|row| row[3] == line).unwrap()[0].parse::<u64>().unwrap();
    assert_eq!(rows[0][2..], ["60", "30", "WAIT"]);
    assert!((59 * 16_688..61 * 16_688).contains(&(cycles("30") + cycles("40"))), "{out}");
    assert!(cycles("10") < 200_000, "{out}");
}

#[test]
fn an_error_in_a_labelled_line_is_marked_there_with_the_checkers_cause() {
    let out = on_any_firmware("10 GOSUB a\n20 END\n1000aPRINT \"OOPS\n", "step 9");
    assert_has(&out, &["ERROR 159: this text has no closing quote", "=>  1000aPRINT \"OOPS\n               ^^^^^\n"]);
}

#[test]
fn a_step_ends_at_an_error_or_the_prompt_and_run_starts_again() {
    let out = on_any_firmware("10 INPUT A\n20 GOTO A\n30 END\n", "type 7\nstep 9\nbreak 20\ntype 30\nrun\nstep 9");
    assert_has(&out, &["ERROR 127: there is no line", "=>    20 GOTO A", "Breakpoint 1: line 20", "at its prompt"]);
}

#[test]
fn the_picture_shows_what_a_step_has_just_drawn() {
    let project = Project::with(&[("a.bas", "10 WAIT;?#8100=255;WAIT;WAIT;END\n")]);
    project.debug("a.bas", "step\nscreen before.png\nstep\nscreen after.png");
    let [before, after] = ["before.png", "after.png"].map(|name| std::fs::read(project.path(name)).unwrap());
    assert!(before != after);
}

#[test]
fn a_trace_has_each_statement() {
    let project = Project::with(&[("a.bas", "10 FOR I=1 TO 2;NEXT\n20 END\n")]);
    project.debug("a.bas", "trace basic t.txt\ncontinue");
    let trace = project.read("t.txt");
    let statements: Vec<&str> = trace.lines().map(|line| &line[12..]).collect();
    assert_eq!(statements, ["line 10: FOR I=1 TO 2", "line 10: NEXT", "line 10: NEXT", "line 20: END"]);
}
