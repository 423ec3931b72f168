//! `atom test` as another project uses it.

use std::fs;

use crate::support::{Project, assert_has};

const SUMS: &str =
    "case Adding\n> PRINT 1+2'\n|        3\n|\n\ncase taking <away>\n# stale\n> PRINT 5-1'\n|        9\n|\n";

#[test]
fn a_filter_chooses_cases_and_must_find_one() {
    let project = Project::with(&[("a.atomtest", SUMS)]);
    let ran = project.atom("test --filter adD .");
    assert_eq!((ran.status, ran.out.ends_with("1 passed, 0 failed\n")), (0, true));
    let ran = project.atom("test --filter times .");
    assert_eq!((ran.status, ran.errors.contains("no case with \"times\"")), (1, true));
}

#[test]
fn update_changes_only_the_stale_lines_and_keeps_the_line_ends() {
    for ending in ["\n", "\r\n", "\r"] {
        let project = Project::with(&[("a.atomtest", &SUMS.replace('\n', ending))]);
        assert_has(&project.atom("test a.atomtest").out, &["a.atomtest:8: > PRINT 5-1'", "- expected |        9"]);
        project.atom("test --update a.atomtest");
        assert_eq!(project.read("a.atomtest"), SUMS.replace('9', "4").replace('\n', ending));
    }
}

#[test]
fn update_keeps_the_encoding() {
    let files = |reply: &str| {
        let text = format!("\u{FEFF}# é\ncase a\n> PRINT 1\n|        {reply}\n");
        let utf16 = |unit: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(unit).collect::<Vec<_>>();
        let latin = text.chars().skip(1).map(|character| character as u8).collect();
        [utf16(u16::to_le_bytes), utf16(u16::to_be_bytes), latin, text.into_bytes()]
    };
    let project = Project::with(&[]);
    for (stale, fresh) in files("9").iter().zip(files("1")) {
        fs::write(project.path("a.atomtest"), stale).unwrap();
        project.atom("test --update a.atomtest");
        assert_eq!(fs::read(project.path("a.atomtest")).unwrap(), fresh);
    }
}

#[test]
fn spaces_that_an_editor_leaves_after_an_observation_do_not_count() {
    let project = Project::with(&[("A.ATOMTEST", "> PRINT \"A \"'  \n| A{20}  \n|  \nmemory 8 8 \n| 41\t\n")]);
    assert_has(&project.atom("test .").out, &["1 passed, 0 failed"]);
}

#[test]
fn junit_tells_failures_from_faults() {
    let project = Project::with(&[("a.atomtest", SUMS), ("b.atomtest", "case bad\nfames 3\n")]);
    assert_eq!(project.atom("test --junit out.xml .").status, 1);
    let parts = [
        "<testsuites tests=\"3\" skipped=\"0\" failures=\"1\" errors=\"1\"",
        "<testcase name=\"taking &lt;away&gt;\"",
        "<failure ",
        "<error message=\"unknown command &quot;fames&quot;",
    ];
    assert_has(&project.read("out.xml"), &parts);
}

#[test]
fn a_picture_that_differs_leaves_the_evidence() {
    let script = |x: u8| format!("type CLEAR 4;PLOT 13,{x},9;DO UNTIL 0\nframes 30\npicture dot.png\n");
    let project = Project::with(&[("a.atomtest", &script(1)), ("b.atomtest", &script(2))]);
    assert_has(&project.atom("test a.atomtest").out, &["a.atomtest:3: ", "dot.png", "--update"]);
    project.atom("test --update a.atomtest");
    assert_eq!(project.atom("test a.atomtest").status, 0);
    assert!(!project.path("dot.diff.png").exists());

    assert_has(&project.atom("test b.atomtest").out, &["2 dots differ", "dot.actual.png", "dot.diff.png", "1 failed"]);
    assert!(fs::read(project.path("dot.diff.png")).unwrap().starts_with(b"\x89PNG"));
    fs::rename(project.path("dot.actual.png"), project.path("dot.png")).unwrap();
    assert_eq!(project.atom("test b.atomtest").status, 0);
}

#[test]
fn a_malformed_script_gets_its_file_line_and_cause_and_is_not_updated() {
    for (line, cause) in [
        ("fames 3", "did you mean frames?"),
        ("frames many", "\"many\" is not a number"),
        ("press ENTER", "unknown key"),
        ("| 3", "must follow a command that observes"),
        (">RUN", "a space must follow"),
        ("poke 80 100", "not a byte"),
        ("load missing.bas", "missing.bas"),
        (" screen", "first column"),
    ] {
        let script = format!("case a\n> A=1\n| stale\nframes 1\n{line}\n");
        let project = Project::with(&[("a.atomtest", &script)]);
        let ran = project.atom("test a.atomtest");
        assert_has(&ran.out, &["a.atomtest:5: ", cause]);
        assert_eq!((ran.status, project.atom("test --update a.atomtest").status), (1, 1));
        assert_eq!(project.read("a.atomtest"), script);
    }
}

#[test]
fn load_decodes_a_listing_as_opening_does_and_repairs_nothing() {
    let project = Project::with(&[("t.atomtest", "load a.bas\n> LIST\n|    10 p.\"A\"\n|    20 END\n|\n")]);
    let listing = "\u{FEFF}10 p.\"{#41}\"\r\nno number\r\n20 END\r\n";
    let utf16: Vec<u8> = listing.encode_utf16().flat_map(u16::to_be_bytes).collect();
    let elsewhere = format!("{listing}//atom load #8200\n");
    for bytes in [listing.as_bytes(), &utf16, &utf16[2..], elsewhere.as_bytes()] {
        fs::write(project.path("a.bas"), bytes).unwrap();
        assert_has(&project.atom("test t.atomtest").out, &["1 passed"]);
    }
    for (text, cause) in [("10 A=1\n70000 END\n", "line 2: the line number is above"), ("PK\x03\x04", "it is not a")] {
        fs::write(project.path("a.bas"), text).unwrap();
        assert_has(
            &project.atom("test t.atomtest").out,
            &[&format!("t.atomtest:1: fault in the script: a.bas: {cause}")],
        );
    }
}

#[test]
fn a_jam_fails_a_case_that_does_not_expect_it() {
    const JAM: &str = "poke 2800 F2\n> LINK #2800\n";
    for (script, expected) in [
        (format!("{JAM}break\n"), ":2: the CPU has jammed on opcode #F2 at #2800\n"),
        (format!("{JAM}jam 2801\n"), ":2: the CPU has jammed on opcode #F2 at #2800\n"),
        ("type PLOT 13,0,0\nwait\n> PLOT 13,0,0\n".into(), "#02 at #0000 (PLOT before CLEAR"),
        ("> LINK #FFED\n|\n|\njam\n".into(), ":4: the CPU has not jammed\n"),
        (format!("jam\n{JAM}"), "1 passed"),
        (format!("{JAM}jam 2800\nbreak\n> PRINT 1\n|        1\n"), "1 passed"),
    ] {
        let project = Project::with(&[("a.atomtest", &script)]);
        let ran = project.atom("test --junit a.xml a.atomtest");
        assert_has(&ran.out, &[expected]);
        let passes = expected == "1 passed";
        assert_eq!((ran.status == 0, project.read("a.xml").contains("<failure message=\"the CPU")), (passes, !passes));
        assert_eq!((project.atom("test --update .").status == 0, project.read("a.atomtest")), (passes, script));
    }
}
