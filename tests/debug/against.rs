//! `atom test --against`.

use std::fs;

use crate::support::{Project, assert_has};

/// The other firmware, in `roms`, differs only in the byte at #FFFA.
fn compare(script: &str, flags: &str) -> (Project, String) {
    let project = Project::with(&[("a.atomtest", script)]);
    project.add_foreign_roms();
    project.copy_data("tools", "");
    let ran = project.atom(&format!("test --against roms {flags} a.atomtest"));
    assert_eq!(ran.status, i32::from(ran.out.contains("FAIL")), "{}", ran.errors);
    (project, ran.out)
}

#[test]
fn only_the_first_difference_is_shown_and_recorded_lines_are_ignored() {
    let (_, report) = compare("case same\n> P.1\n| stale\ncase other\n> P.2\n> P.?#FFFA\nmemory FFFA\njam\n", "");
    assert_has(&report, &["ok   a.atomtest: same", "a.atomtest:6: > P.?#FFFA\n  - against  |", "  + actual   |"]);
    assert_has(&report, &["1 passed, 1 failed"]);
    assert!(!report.contains("memory") && !report.contains("jam"));
}

#[test]
fn a_case_that_observes_nothing_is_judged_by_its_last_screen() {
    let (_, report) = compare("case same\ntype P.1\nwait\ncase other\ntype P.?#FFFA\nwait\n", "");
    assert_has(&report, &["ok   a.atomtest: same", "a.atomtest:6: the screen at the end", "- against"]);
}

#[test]
fn pictures_are_compared_with_each_other() {
    let (project, report) = compare("picture a.png\npoke 80 0\ntype ?#8100=?#FFFA\nframes 3\npicture b.png\n", "");
    assert_has(&report, &["a.atomtest:5: picture b.png", "dots differ", "b.actual.png", "b.diff.png", "b.against.png"]);
    assert!(project.path("b.against.png").exists() && !project.path("a.png").exists());
}

#[test]
fn an_added_rom_is_on_both_machines_but_a_replaced_one_is_not() {
    assert_has(&compare("memory A000\n", "--utility-rom tools.rom").1, &["1 passed"]);
    assert_has(&compare("memory E000\n", "--rom E000=tools.rom").1, &["1 passed"]);
    assert_has(&compare("memory D000\n", "--rom D000=tools.rom").1, &["- against  | AA", "+ actual   | F8"]);
    assert_has(&compare("rom E000 tools.rom\nmemory E000\n", "").1, &["1 passed"]);
    let kernel = format!("{}/roms/akernel.rom", env!("CARGO_MANIFEST_DIR"));
    assert_has(&compare(&format!("rom F000 {kernel}\nmemory FFFA\n"), "").1, &["1 failed"]);
}

#[test]
fn another_build_brings_its_own_labels_and_its_own_failures() {
    let script =
        "rom A000 a.rom\nlabels a.lbl\ncase moved\nset X=01\ncall next\nregisters X\ncase hangs\ncall stop 0.1\n";
    let project = Project::with(&[("a.atomtest", script), ("a.lbl", "next = $A000\nstop = $A001\n")]);
    fs::write(project.path("a.rom"), [0xE8, 0x60]).unwrap();
    fs::create_dir(project.path("old")).unwrap();
    for (folder, cause) in
        [("old", "old: there is nothing"), (".", ".: there is nothing"), ("gone", "gone: no such file")]
    {
        assert_has(&project.atom(&format!("test --against {folder} a.atomtest")).errors, &[cause]);
    }

    fs::write(project.path("old/a.rom"), [0x4C, 0x00, 0xA0, 0xE8, 0x60]).unwrap();
    fs::write(project.path("old/a.lbl"), "next = $A003\nstop = $A000\n").unwrap();
    let failure = "a.atomtest:8: on the other ROMs, the routine at #A000 has not returned";
    assert_has(&project.atom("test --against old a.atomtest").out, &["ok   a.atomtest: moved", failure]);

    fs::write(project.path("old/abasic.rom"), [0]).unwrap();
    assert_has(&project.atom("test --against old a.atomtest").errors, &["abasic.rom: too short"]);
}
