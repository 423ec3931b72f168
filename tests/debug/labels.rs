//! Label files, and the names that they give to addresses.

use atom::debug::engine::{Error, Label, Symbols, parse_labels};

#[test]
fn each_way_of_writing_a_label_is_read() {
    let text = "\u{FEFF}; made by hand\r\nal 002800 .a\r\n\r\nal C:2801 .b\rc = $2802 ; why\nd:=10243\ne EQU #2804";
    let expected: Vec<Label> = ["a", "b", "c", "d", "e"].map(String::from).into_iter().zip(0x2800..).collect();
    assert_eq!(parse_labels(text), Ok(expected));
    assert_eq!(parse_labels("al 012800 .large\nal FFFFFFFF .negative"), Ok(Vec::new()));
    assert_eq!(parse_labels("al 2800 .a\nal .b"), Err(Error::BadLabel { line: 2 }));
}

fn symbols_of(files: &[&str]) -> Symbols {
    let mut symbols = Symbols::default();
    for text in files {
        symbols.add(&parse_labels(text).unwrap().into());
    }
    symbols
}

#[test]
fn local_labels_share_a_name_and_are_no_routines() {
    let symbols = symbols_of(&["al 2800 .start\nal 2802 .@loop\nal 2809 .@loop"]);
    assert_eq!([0x2802, 0x2809].map(|address| symbols.name_at(address)), [Some("@loop"); 2]);
    assert_eq!(symbols.locate(0x280A).as_deref(), Some("start+#A"));
}

#[test]
fn a_label_that_a_later_file_moves_leaves_its_old_address() {
    let symbols = symbols_of(&["al 2800 .loop", "al 3000 .loop"]);
    assert_eq!((symbols.locate(0x2800), symbols.locate(0x3011)), (None, Some("loop+#11".to_owned())));
}

#[test]
fn labels_of_one_name_in_one_file_both_survive() {
    let symbols = symbols_of(&["al 2800 .loop\nal 3000 .loop\nal 2900 .start\nal 2900 .start"]);
    assert_eq!([0x2800, 0x3000].map(|address| symbols.name_at(address)), [Some("loop"); 2]);
    assert_eq!(symbols.resolve("loop").unwrap_err().to_string(), "loop could be loop at #2800 or loop at #3000");
    assert_eq!(symbols.resolve("start"), Ok(0x2900));
}

#[test]
fn a_routine_does_not_reach_into_the_next_rom() {
    let symbols = symbols_of(&["al DFF0 .last\nal 2FF0 .in_ram"]);
    assert_eq!([0xDFFF, 0xE000, 0x3000].map(|address| symbols.locate(address).is_some()), [true, false, true]);
}
