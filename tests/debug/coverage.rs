//! `atom test --coverage`.

use crate::support::{Project, assert_has};

const SIGN: &str = "10 REM THE SIGN OF A NUMBER
13 INPUT A
20 IF A<0 GOTO 50
30 PRINT \"PLUS\"'
40 END
50 PRINT \"MINUS\"'
60 GOSUB a
70 END
80aRETURN
";
const PLUS: &str = "case plus\nload sign.bas\ntype RUN\n> 5\n| PLUS\n|\n";
const MINUS: &str = "case minus\nload sign.bas\ntype RUN\n> -5\n| MINUS\n|\n";

fn project() -> Project {
    Project::with(&[("sign.bas", SIGN), ("plus.atomtest", PLUS), ("minus.atomtest", MINUS)])
}

#[test]
fn the_lines_that_did_not_run_are_named_on_any_firmware() {
    let project = project();
    project.add_foreign_roms();
    for roms in ["", "--rom-dir roms"] {
        let report = |scripts: &str| project.atom(&format!("test --coverage {roms} {scripts}")).out;
        assert_has(&report("plus.atomtest"), &["50.0%     4 of     8  sign.bas; not run: 50-80\n"]);
        assert_has(&report("minus.atomtest"), &["75.0%     6 of     8  sign.bas; not run: 30-40\n"]);
        assert_has(&report("."), &["100.0%     8 of     8  sign.bas\n", "2 passed, 0 failed"]);
    }
}

#[test]
fn too_little_coverage_fails_the_run() {
    let project = project();
    assert_eq!(project.atom("test --coverage --min-lines 50 plus.atomtest").status, 0);
    let ran = project.atom("test --coverage --min-lines 51 --min-rom 90 plus.atomtest");
    assert_has(&ran.errors, &["ROM bytes ran, which is less than 90%", "4 of 8 BASIC lines ran"]);
    assert_eq!(ran.status, 1);
}

#[test]
fn a_routine_of_our_firmware_is_listed_until_it_has_run() {
    let project = Project::with(&[("a.atomtest", "> DO UNTIL 1\n"), ("b.atomtest", "> A=1\n")]);
    let report = |script: &str| project.atom(&format!("test --coverage=ranges {script}")).out;
    assert_has(&report("b.atomtest"), &["ROM code bytes run:", "    do_statement\n", " LDX do_depth; CPX @#0B; "]);
    assert!(!report("a.atomtest").contains("LDX do_depth; CPX @#0B"));
}

#[test]
fn the_code_of_other_firmware_is_not_shown() {
    let project = project();
    project.add_foreign_roms();
    let report = project.atom("test --coverage=ranges --rom-dir roms plus.atomtest").out;
    assert_has(&report, &["ROM bytes run:", "of  4096  the ROM at #C000", "of 12288  all the firmware"]);
    assert!(!report.contains("JSR"));
}

#[test]
fn measuring_does_not_change_the_run() {
    let script = "load sign.bas\ntype RUN\n> -5\ncycles\ncrc 0 3FF\nframes 7\nscreen\n";
    let project = Project::with(&[("sign.bas", SIGN), ("a.atomtest", script)]);
    project.add_foreign_roms();
    project.atom("test --update a.atomtest");
    for roms in ["", "--rom-dir roms"] {
        let report = project.atom(&format!("test --coverage {roms} a.atomtest")).out;
        assert_has(&report, &["worst 1.000 (+0.0%)", "1 passed"]);
    }
}
