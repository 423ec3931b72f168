//! `atom test --coverage`.

use std::fs;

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

#[test]
fn source_lines_in_ram_count_with_their_macros_and_without_their_data() {
    let script = "labels sample.dbg\nload-at 2900\nrun sample.bin\nuntil count\n";
    let project = Project::with(&[("a.atomtest", script)]);
    project.copy_data("ca65", "");
    let ran = project.atom("test --coverage=lines --min-lines 30 a.atomtest");
    let files = [
        " 0 of     5  src/count.s; not run: 4-13\n",
        " 4 of     4  src/macros.inc\n",
        " 3 of    13  src/main.s; not run: 18-39\n",
        " 7 of    22  all the source\n",
    ];
    assert_has(&ran.out.replace('\\', "/"), &files);
    assert_eq!((ran.status, ran.out.contains("BASIC")), (0, false));

    let ran = project.atom("test --coverage=lines --min-lines 35 a.atomtest");
    assert_eq!((ran.status, ran.errors.contains("7 of 22 source lines ran")), (1, true));
    fs::write(project.path("src/count.s"), "; new\n").unwrap();
    assert_has(
        &project.atom("test --coverage a.atomtest").out,
        &["count.s (missing, or edited since it was assembled)"],
    );
}

#[test]
fn a_small_rom_is_measured_against_its_own_length() {
    let project = Project::with(&[("a.atomtest", "call A008\n"), ("b.atomtest", "rom E000 padded.rom\ncall E00A\n")]);
    project.copy_data("tools", "");
    let mut padded = fs::read(project.path("tools.rom")).unwrap();
    padded.resize(4096, 0xFF);
    fs::write(project.path("padded.rom"), padded).unwrap();
    let report = project.atom("test --coverage=ranges --utility-rom tools.rom .").out;
    let roms = [" 4 of    12  the ROM at #A000\n", "#A000-#A007\n", " 2 of    12  the ROM at #E000, padded.rom\n"];
    assert_has(&report, &roms);
}

#[test]
fn lcov_has_the_rows_of_listings_and_of_source_and_replaces_no_input() {
    let project = project();
    project.copy_data("tools", "");
    fs::write(project.path("sign.bas"), format!("\n\n{SIGN}")).unwrap();
    fs::write(project.path("rom.atomtest"), "rom A000 tools.rom\nlabels tools.dbg\ncall store\n").unwrap();
    assert_eq!(project.atom("test --coverage --lcov out.info plus.atomtest rom.atomtest").status, 0);
    let expected = "TN: SF:sign.bas DA:4,1 DA:5,1 DA:6,1 DA:7,1 DA:8,0 DA:9,0 DA:10,0 DA:11,0 LF:8 LH:4 end_of_record \
        TN: SF:tools.s DA:5,0 DA:6,0 DA:7,0 DA:8,0 DA:9,0 DA:10,1 DA:11,1 DA:12,1 LF:8 LH:3 end_of_record ";
    assert_eq!(project.read("out.info"), expected.replace(' ', "\n"));
    for input in ["tools.s", "tools.dbg", "rom.atomtest"] {
        assert_has(&project.atom(&format!("test --coverage --lcov {input} .")).errors, &["--lcov would overwrite"]);
    }
}
