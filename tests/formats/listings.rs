//! Listings as people type them, and programs written as listings.

use atom::media::internal::plain_listing;
use atom::media::{AtomFile, Tape};

use crate::support::{refusal, sample, saved, warnings};

const CLEAN: &str = "10 REM Guess the number
20 DIM AA(9);@=0;T=#FF
30aINPUT \"Your guess\"G;IF G>T OR G<0 THEN GOTO a
40 FOR I=1 TO G STEP 2;AA(I%9)=ABS RND%100;NEXT I
50 IF G=CH\"x\" P.\"A ^ for the end\"';GOSUB b;GOTO 100
60bPRINT \"try again\"';RETURN
100 END
";

fn open(text: impl AsRef<[u8]>) -> Tape {
    Tape::from_bytes("game.bas", text.as_ref()).unwrap()
}

/// Checks that `typed` gives the program of `clean`, and returns what was reported.
#[track_caller]
fn repairs(typed: impl AsRef<[u8]>, clean: impl AsRef<[u8]>) -> Vec<String> {
    let tape = open(typed);
    let shown = |data: &[u8]| data.escape_ascii().to_string();
    let clean = plain_listing(clean.as_ref()).unwrap();
    assert_eq!(shown(&tape.files()[0].data), shown(&clean.data), "{:?}", warnings(&tape));
    warnings(&tape)
}

#[test]
fn a_clean_listing_is_stored_exactly() {
    let tape = open(b"0\n  10aP.\"\x80\t\xA3\"  \n20 30\n32767 hello there\n");
    let data = b"\r\0\0\r\0\x0AaP.\"\x80\t\xA3\"  \r\0\x14 30\r\x7F\xFF hello there\r\xFF".to_vec();
    assert_eq!(tape.files(), [AtomFile { name: b"GAME".into(), load: 0x2900, exec: 0xC2B2, data }]);
    assert_eq!(warnings(&tape), [""; 0]);
}

#[test]
fn data_and_labels_that_look_like_lower_case_keywords_stay() {
    for text in ["10iF?A=1\n20 END", "10 END\n20 remove the lid\n30 return to base", "10 [LDx @0;]", "10 *load\n20 a=1"]
    {
        assert_eq!(repairs(text, text), [""; 0]);
    }
}

#[test]
fn encodings_and_layout_need_no_report() {
    let utf16 = |mark: &str, unit: fn(u16) -> [u8; 2]| format!("{mark}{CLEAN}").encode_utf16().flat_map(unit).collect();
    let forms: [Vec<u8>; 12] = [
        CLEAN.replace('\n', "\r\n").into(),
        CLEAN.replace('\n', "\r").into(),
        CLEAN.replace('\n', "\n\n \t").into(),
        CLEAN.replace('\n', "\n// a remark\n").into(),
        CLEAN.trim_end().into(),
        format!("\u{FEFF}{CLEAN}").into(),
        format!("{CLEAN}\x1A\x1A\0").into(),
        format!("{}\x1A", CLEAN.trim_end()).into(),
        utf16("\u{FEFF}", u16::to_le_bytes),
        utf16("\u{FEFF}", u16::to_be_bytes),
        utf16("", u16::to_le_bytes),
        utf16("", u16::to_be_bytes),
    ];
    for form in forms {
        assert_eq!(repairs(form, CLEAN), [""; 0]);
    }
}

#[test]
fn what_stands_round_the_program_is_skipped() {
    assert_eq!(repairs(format!("Guess\n\n{CLEAN}"), CLEAN), ["line 1: skipped 'Guess', above the program"]);
    assert_eq!(repairs(format!("3D GUESS\n\n{CLEAN}"), CLEAN), ["line 1: skipped '3D GUESS', above the program"]);
    assert_eq!(repairs(format!("1981 Guess\n{CLEAN}"), CLEAN), ["line 1: skipped '1981 Guess', above the program"]);
    assert_eq!(repairs(format!("{CLEAN}RUN\n"), CLEAN), ["line 8: skipped 'RUN', which has no line number"]);
    assert_eq!(repairs(CLEAN.replace("\n40", "\n# a remark\n40"), CLEAN).len(), 1);
    assert_eq!(repairs(format!(">NEW\n>{}", CLEAN.replace('\n', "\n>")), CLEAN).len(), 9);
    assert!(Tape::from_bytes("no extension", format!("Guess\n\n{CLEAN}").as_bytes()).is_ok());
}

#[test]
fn typographic_characters_are_replaced() {
    assert_eq!(
        repairs("10 P.“A↑”’;A=£F–1\n", "10 P.\"A^\"';A=#F-1"),
        [
            "line 1: replaced '£' (U+00A3) with '#'",
            "line 1: replaced '–' (U+2013) with '-'",
            "line 1: replaced '’' (U+2019) with '''",
            "line 1: replaced '“' (U+201C) with '\"'",
            "line 1: replaced '”' (U+201D) with '\"'",
            "line 1: replaced '↑' (U+2191) with '^'"
        ]
    );
    assert_eq!(repairs("\u{A0}10\u{A0}END", "10 END").len(), 1);
    assert_eq!(repairs(b"10 P.\x93IT\x92S\x94;?\xA380=0", "10 P.\"IT'S\";?#80=0").len(), 4);
    assert_eq!(repairs("10 P.\"é\"", "10 P.\"é\""), ["line 1: the Atom has no 'é' (U+00E9); its bytes are kept"]);
}

#[test]
fn lower_case_basic_is_put_in_capitals() {
    let typed = "10 rem Guess the number
20 dim aa(9);@=0;t=#ff
30ainput \"Your guess\"g;if g>t or g<0 then goto a
40 For i=1 To g Step 2;aa(i%9)=abs rnd%100;Next i
50 if g=ch\"x\" p.\"A ^ for the end\"';gosub b;goto 100
60bprint \"try again\"';return
100 END";
    let reported = repairs(typed, CLEAN);
    assert_eq!((reported.len(), &reported[2][..]), (6, "line 3 (BASIC line 30): put lower-case BASIC in capitals"));
    repairs("1print a\n2x=1\n3if?a=1goto i\n4iend\n5n=5;goto n", "1PRINT A\n2X=1\n3IF?A=1GOTO i\n4iEND\n5N=5;GOTO N");
    repairs(
        "1 [:ll0 lda @#ff \\ all on\n2 bne ll0;]\n3 *load \"a\"",
        "1 [:LL0 LDA @#FF \\ all on\n2 BNE LL0;]\n3 *LOAD \"a\"",
    );
}

#[test]
fn lower_case_that_is_in_doubt_is_named() {
    assert!(
        repairs("1 end\n2 prnt 1", "1 END\n2 prnt 1")[1]
            .ends_with("left in lower case, since it does not read as BASIC")
    );
    assert!(repairs("1a?1=2\n2 goto a", "1a?1=2\n2 GOTO a")[0].contains("took the first 'a' for a label"));
}

#[test]
fn lines_cut_at_any_column_are_joined() {
    for width in 24..48 {
        let rows: Vec<&[u8]> = CLEAN.lines().flat_map(|line| line.as_bytes().chunks(width)).collect();
        assert_eq!(repairs(rows.join(&b'\n'), CLEAN).len(), rows.len() - 7, "{width} columns");
    }
}

#[test]
fn lines_wrapped_between_words_are_joined() {
    for (width, indent) in (26..48).flat_map(|width| [(width, ""), (width, "    ")]) {
        let mut rows = Vec::<String>::new();
        for (index, word) in CLEAN.lines().flat_map(|line| line.split(' ').enumerate()) {
            match rows.last_mut() {
                Some(row) if index > 0 && row.len() + 1 + word.len() <= width => row.extend([" ", word]),
                _ => rows.push(format!("{}{word}", if index > 0 { indent } else { "" })),
            }
        }
        assert_eq!(repairs(rows.join("\n"), CLEAN).len(), rows.len() - 7, "{width} columns");
    }
    assert_eq!(
        repairs("10 P.\"TWO\nWORDS\"", "10 P.\"TWO WORDS\""),
        [
            "line 2: joined this wrapped line to BASIC line 10, with a space between; the break is inside a string, so check its spacing"
        ]
    );
}

#[test]
fn a_line_feed_in_the_machine_code_of_a_remark_is_kept() {
    let code = b"10 REM\xA9\x01\x85\n\xA9\x02\x85\n\xE6\x0B`\n20 PRINT 1\n30 PRINT 2\n40 PRINT 3\n50 END\n";
    let tape = open(code);
    assert!(tape.files()[0].data.starts_with(b"\r\0\x0A REM\xA9\x01\x85\n\xA9\x02\x85\n\xE6\x0B`\r\0\x14 PRINT 1\r"));
    assert!(warnings(&tape)[0].contains("(BASIC line 10): took a line feed for a byte"));
    repairs(
        b"10 PRINT \"THE END OF ALL THIS\";END;REM TEXT\n20 REM\n\x01\x02",
        "10 PRINT \"THE END OF ALL THIS\";END;REM TEXT\n20 REM",
    );
}

#[test]
fn numbers_out_of_order_or_repeated_are_kept() {
    let text = "20 A=1\n20 A=2\n0 REM";
    assert_eq!(
        repairs(text, text),
        [
            "line 2 (BASIC line 20): the number is repeated; both lines are kept",
            "line 3 (BASIC line 0): the number is out of order, after 20; the file's order is kept"
        ]
    );
}

#[test]
fn a_tab_after_the_number_is_kept_with_a_warning() {
    assert!(repairs("10\tEND", "10\tEND")[0].ends_with("BASIC will stop at it: use spaces"));
}

#[test]
fn what_cannot_be_repaired_is_refused_with_its_line() {
    assert!(refusal("a.bas", b"10 A=1\nPRINT A\n30 END").starts_with("a.bas: line 2: 'PRINT A' has no line number"));
    assert!(refusal("a.bas", b"10 A=1\n32768 END").starts_with("a.bas: line 2: the line number is above 32767"));
    assert_eq!(refusal("a.bas", b"10 END\n//atom data 0G"), "a.bas: line 2: cannot read what follows //atom data");
}

#[test]
fn odd_programs_are_written_with_escapes() {
    let data = b"\r\0\x011\n\x80\r\0\x02 end\r\0\x03{#41}{\r\x80\xA9\x60".to_vec();
    let file = AtomFile { name: b"A\"B".into(), load: 0x8200, exec: 0x8220, data };
    let text = saved(&Tape::from_files([file.clone()]), "game.bas");
    assert_eq!(
        str::from_utf8(&text).unwrap(),
        "1{#31}{#0A}{#80}\n2 end\n3{#7B}#41}{\n//atom exact\n//atom name \"A\"B\"\n//atom load #8200\n//atom exec #8220\n\
         //atom data 0D 80 A9 60\n"
    );
    assert_eq!(open(text).files(), [file]);
    assert!(saved(&sample("hello.atm"), "other.bas").ends_with(b"20 END\n//atom name \"HELLO\"\n"));
}

#[test]
fn a_line_that_basic_cannot_get_past_is_reported() {
    let listing = |length: usize| format!("10 REM {}\n20 END\n", "X".repeat(length - 5));
    assert_eq!(warnings(&open(listing(252))), [""; 0]);
    let expected = "line 1 (BASIC line 10): BASIC hangs at a line of more than 252 characters: split it";
    assert_eq!(warnings(&open(listing(253))), [expected]);
}
