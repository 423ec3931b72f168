//! An error is explained by its true cause, where its number has several, and is marked where it really is.

use atom::emulator::{Emulator, Key, Ram};
use atom::media::internal::Excerpt;

use crate::{booted, finish, machine};

#[track_caller]
fn assert_explained(mut atom: Emulator, typed: &str, expected: &str) {
    atom.paste(&format!("{typed}\n"));
    finish(&mut atom);
    let explanation = atom.take_diagnosis().unwrap().to_string();
    assert!(explanation.starts_with(&format!("ERROR {expected}")), "{typed}\n{explanation}");
}

#[test]
fn each_cause_of_a_number_is_told_from_the_others() {
    let start = booted();
    for (typed, expected) in [
        ("10 PLOT 13,1,1\n20 END\nRUN", "2: PLOT before CLEAR"),
        ("MOVE 0,0;IF 1 DRAW 9,9;P.1", "2: PLOT before CLEAR"),
        ("10 CLEAR 0;PLOT 13,1,1;LINK 0\nRUN", "2: LINK to address 0"),
        ("10 GOSUB 10;END\nRUN", "2: more than 14 GOSUBs"),
        ("10 INPUT A\nRUN\n*", "29: the reply to INPUT"),
        ("A=*", "29: a value is missing"),
        ("*DOS", "48: *DOS needs the disc pack"),
        ("10 *DOS\nRUN", "48: *DOS needs the disc pack"),
        ("*WHAT", "48: this is no * command"),
        ("FDIM %AA(3)", "69: FDIM must be in a program"),
        ("10 FDIM A\nRUN", "69: FDIM needs arrays"),
        ("10 A=1\nRUN", "94: the program ran past"),
        ("10 IF 0 END\nRUN", "94: the program ran past"),
        ("10 REM\nRUN", "94: the program ran past"),
        ("10 PRONT\nRUN", "94: this is not a statement. Likely repair"),
        ("10 A=1 X\nRUN", "94: the statement is complete"),
        ("LINK #285C", "94: machine code ran into a BRK instruction at #285C"),
        ("LINK #A3", "165: machine code ran into a BRK instruction at #00A3"),
        ("10 FOR I=1 TO 2;GOTO 10\nRUN", "111: more than 11"),
        ("10 FOR ?1=1 TO 2\nRUN", "111: FOR needs a plain variable"),
        ("?18=#82\nNEW\n10 A=1;CLEAR 4;END\nRUN", "129: this CLEAR"),
        ("?18=#82\nNEW\n10 CLEAR 0;A=1/0;CLEAR 0\nRUN", "129: division by zero"),
        // A word in quotes is no keyword.
        ("A=0;PRINT \"ALL CLEAR\"1/A", "129: division by zero"),
        ("A=EXT 1", "174: PTR and EXT"),
        ("A=(1", "174: a closing bracket is missing"),
        ("DIM A(1)", "216: DIM must be in a program"),
        ("10 DIM 1\nRUN", "216: DIM needs"),
        ("%=1", "230: % needs a variable"),
        ("10 %A=1;%?=1\nRUN", "230: % needs a variable"),
        ("IF 3%2 NEXT", "230: NEXT has no FOR"),
        ("10 FOR I=1 TO 2;NEXT J\nRUN", "230: NEXT"),
    ] {
        assert_explained(start.clone(), typed, expected);
    }
}

#[test]
fn an_unexpanded_atom_is_said_to_lack_floating_point() {
    let mut start = machine(|config| config.ram = Ram::Unexpanded);
    finish(&mut start);
    for (typed, expected) in [
        ("10 A=1;%A=1\nRUN", "94: this needs floating point"),
        ("IF 1 FPRINT 1", "94: this needs floating point"),
        ("COLOUR 1", "94: this needs floating point"),
        ("PRINT 1,%A", "29: this needs floating point"),
        ("A=*;%A=1", "29: a value is missing"),
    ] {
        assert_explained(start.clone(), typed, expected);
    }
}

#[test]
fn the_line_that_really_failed_is_marked_at_the_place() {
    let start = booted();
    // The marked part is in angle brackets.
    for (typed, expected) in [
        // The Atom names the line of the jump, or the one after it.
        ("10 GOSUB a\n20 END\n1000aPRINT \"OOPS\nRUN", "1000aPRINT <\"OOPS>"),
        ("10 B=0;GOTO a\n20 END\n30aA=1;A=A/B;A=2\nRUN", "30aA=1;<A=A/B>;A=2"),
        ("10 GOTO a\n20aINPUT A;INPUT \"B\"B;END\nRUN\n1\n*", "20aINPUT A;<INPUT \"B\"B>;END"),
        ("10 A=1;GOSUB 10\n20 END\nRUN", "10 A=1;<GOSUB 10>"),
        ("10 GOSUB 10;END\nRUN", "10 <GOSUB 10>;END"),
        ("10 A=99;GOSUB A\n20 END\nRUN", "10 A=99;<GOSUB A>"),
        ("10 GOSUB 99\n20 END\nRUN", "10 GOSUB <99>"),
        ("10 GOSUB z\n20 END\nRUN", "10 GOSUB <z>"),
        ("10 A=99\n20GOTO A\n30 END\nRUN", "20<GOTO A>"),
        ("10 GOTO z\n20 END\nRUN", "10 GOTO <z>"),
        // BASIC has passed the end of the statement, or has yet to pass the start.
        ("10 A=99;GOTO A;B=1\nRUN", "10 A=99;<GOTO A>;B=1"),
        ("10 A=99;GOTO A\n20 PRONT\nRUN", "10 A=99;<GOTO A>"),
        ("10 A=1;PRONT;END\nRUN", "10 A=1;<PRONT>;END"),
        ("10 A=1;  PRONT\nRUN", "10 A=1;  <PRONT>"),
        ("10 A=1\n13 PRONT\nRUN", "13 <PRONT>"),
        ("10 A=1\n59PRONT\nRUN", "59<PRONT>"),
        ("10 IF 1 PRONT\nRUN", "10 IF 1 <PRONT>"),
        ("10 DO PRONT\nRUN", "10 DO <PRONT>"),
        ("10 A=1;LINK 0;END\nRUN", "10 A=1;<LINK 0>;END"),
        ("10 A=1;RETURN;END\nRUN", "10 A=1;<RETURN>;END"),
        // A later fault with the same number is not the cause.
        ("10 B=0;A=1/B;C=1/0\nRUN", "10 B=0;<A=1/B>;C=1/0"),
        ("10 P=#2800;[NOP\n20 NOP;LDZ 1\n30]\nRUN", "20 NOP;<LDZ> 1"),
        ("10 A=1\n20 REM\nRUN", "20 REM< >"),
        ("A=1;B=(2;C=3", ">A=1;B=(2<;>C=3"),
        ("LIST X", "><LIST X>"),
        // A star command is copied over its own line, and so over any statements before it.
        ("*DOS", "><*DOS>"),
        ("A=1;B=2;*DOS", "><*DOS>"),
        // BASIC reads past the end of this, to where the line before has left a CR, but it is no star command.
        ("REM45\nA=(1", ">A=(1< >"),
    ] {
        let mut atom = start.clone();
        atom.paste(&format!("{typed}\n"));
        finish(&mut atom);
        let Excerpt { before, marked, after } = Excerpt::of(&atom.take_diagnosis().unwrap().site.expect(typed));
        assert_eq!(format!("{before}<{marked}>{after}"), expected);
    }
}

#[test]
fn the_errors_of_files_are_explained() {
    let mut atom = booted();
    atom.paste("*LOAD \"GONE\"\n\n");
    atom.run_frames(60);
    atom.hold(Key::CTRL);
    assert_explained(atom, "", "165: CTRL stopped");

    let mut atom = booted();
    atom.set_storage(Some(std::sync::Arc::new(atom::storage::Memory::default())));
    assert_explained(atom.clone(), "*LOAD \"GONE\"", "165: there is no file");
    assert_explained(atom, "F=FOUT\"A\";SHUT F;F=FIN\"A\";DO A=BGET F;UNTIL 0", "223: a read past the end");
}
