//! `atom help`.

use super::{atom, outcome};

fn ask(topic: &[&str]) -> (i32, String, String) {
    outcome(atom(&std::env::temp_dir()).arg("help").args(topic))
}

#[track_caller]
fn help(topic: &str) -> String {
    let (status, out, errors) = ask(&topic.split_whitespace().collect::<Vec<_>>());
    assert_eq!((status, errors.as_str()), (0, ""), "{topic}");
    out
}

#[test]
fn a_keyword_has_its_form_its_meaning_and_an_example() {
    let expected = "SQR f (SQ.)\n\nGives the square root.\n\n  >FPRINT SQR 2'\n  1.41421356\n";
    assert_eq!(["SQR", "sqr", "Sqr", "SQ.", "sq."].map(help), [expected; 5]);
    assert!(help("PLOT").contains("\nthe point itself                 12    13   14      15\n"));
    assert!(help("-").starts_with("-\n\nSubtracts"));
}

#[test]
fn an_error_is_found_by_its_number_or_its_whole_message() {
    assert!(help("94").starts_with("Error 94\n\nUnknown statement"));
    assert_eq!([help("error 94"), help("ERROR 94 LINE 20")], [help("94"), help("94")]);
    assert!(help("82").contains("BRK"));
}

#[test]
fn a_command_keeps_its_own_name() {
    let usage = |arguments: &[&str]| outcome(atom(&std::env::temp_dir()).args(arguments)).1;
    assert_eq!(
        [help(""), help("list"), help("TEST")],
        [&["--help"][..], &["list", "--help"], &["test", "--help"]].map(usage)
    );
    assert!(help("list").contains("atom help LIST"));
    assert!(help("LIST").starts_with("LIST first,last"));
}

#[test]
fn other_meanings_are_named() {
    assert!(help("P.").starts_with("PRINT") && help("P.").ends_with("See also: PI; PTR.\n"));
    assert!(help("load").starts_with("LOAD") && help("load").contains("See also: *LOAD"));
}

#[test]
fn the_guide_answers_for_what_is_no_keyword() {
    assert_eq!(help("peek"), "Functions elsewhere\n\nElsewhere  On the Atom\nPEEK(A)    ?A\n");
    assert!(help("#ffe3").contains("OSRDCH  #20A"));
    assert!(help("tutorial").contains("FIND THE MOLE"));
    assert!(help("square root").contains("\nSQR "));
    assert!(help("topics").contains("The key matrix"));
}

#[test]
fn a_slip_is_wrong_usage_and_gets_a_suggestion() {
    let slips = [("plto", "PLOT?"), ("color", "COLOUR?"), ("tutorail", "Tutorial?"), ("convret", "convert?")];
    for (topic, hint) in slips.into_iter().chain([("999", "help topics"), ("\x1B[2Jxyzzy", "help topics")]) {
        let (status, out, errors) = ask(&[topic]);
        assert!(status == 2 && out.is_empty() && errors.contains(hint) && !errors.contains('\x1B'), "{errors}");
    }
}
