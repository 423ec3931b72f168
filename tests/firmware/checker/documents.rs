//! From a listing's text to its program and back, however it was typed.

use atom::basic::check::{Analysis, Capacity, Severity};
use atom::media::internal::{Document, Finding, Position};

use super::statements::Random;

fn findings(document: &Document) -> Vec<Finding> {
    document.findings(&Analysis::of(document.lines(), Capacity::default()))
}

/// The place of the only fault, and the text after its repair.
#[track_caller]
fn mended(text: &[u8]) -> ((usize, usize), Vec<u8>) {
    let document = Document::read(text).unwrap();
    let found = findings(&document);
    let [Finding { span, fix: Some(fix), .. }] = &found[..] else { panic!("{found:?}") };
    let Position { row, column } = document.position(span.start);
    ((row, column), document.edited(&fix.edits).encoded_like(text))
}

#[test]
fn a_fault_is_found_and_mended_where_it_was_typed() {
    for (text, place) in [
        ("10 A=1O;END\n", (1, 7)),
        ("Title\r\n\r\n// note\r\n\t 10 A=1O;END\r\n", (4, 9)),
        (">10 A=2\r>20 A=1O;END", (2, 8)),
        ("\u{FEFF}10 P.“é…”;A=1O;END", (1, 14)),
        ("10 P.\"{#80}\";A=1O;END", (1, 17)),
        ("10 P.\"A LINE THAT HAS BEEN\n   WRAPPED\";A=1O;END", (2, 16)),
    ] {
        assert_eq!(mended(text.as_bytes()), (place, text.replace("1O", "10").into()), "{text}");
    }
    assert_eq!(mended(b"10 P.\x93\x85\x94\n20 A=1O;END"), ((2, 7), b"10 P.\x93\x85\x94\n20 A=10;END".into()));
    let utf16 = |text: &str| text.encode_utf16().flat_map(u16::to_be_bytes).collect::<Vec<u8>>();
    assert_eq!(mended(&utf16("\u{FEFF}10 A=1O;END")), ((1, 7), utf16("\u{FEFF}10 A=10;END")));
}

#[test]
fn a_misread_line_number_is_mended() {
    for wrong in ["1O0", "l00", "IOO"] {
        assert_eq!(
            mended(format!("90 GOTO 100\n{wrong} A=1\n110 END").as_bytes()),
            ((2, 1), b"90 GOTO 100\n100 A=1\n110 END".into())
        );
    }
    assert_eq!(findings(&Document::read(b"10I=1\n20S=I\n30O=S\n40lG.l").unwrap()), []);
}

#[test]
fn small_letters_are_slips_if_few_and_a_habit_if_many() {
    let severities =
        |text: &[u8]| findings(&Document::read(text).unwrap()).iter().map(|it| it.severity).collect::<Vec<_>>();
    assert_eq!(severities(b"10 A=1\n20 p.A\n30 END"), [Severity::Error]);
    assert_eq!(severities(b"10 a=1\n20 p.a\n30 end"), [Severity::Warning]);
    assert_eq!(mended(b"10 a=1\n20 p.\"a\"a\n30 end").1, b"10 A=1\n20 P.\"a\"A\n30 END");
}

#[test]
fn a_row_that_cannot_be_a_line_does_not_hide_the_rest() {
    let document = Document::read(b"10 A=1\nPRINT A\n30 FOO\n40000 END\n50 END").unwrap();
    let places: Vec<_> = findings(&document).iter().map(|it| (it.line, document.position(it.span.start).row)).collect();
    assert_eq!(places, [(10, 2), (30, 3), (30, 4)]);
}

/// An editor asks about whatever is on its screen.
#[test]
fn any_text_has_places_that_lead_back_and_repairs_that_can_be_made() {
    const PIECES: &str = "\n \n10 \n20 \n5 \r\n9 \n1O0 \nl \r P. p. GOTO G. FOR TO IF REM DATA *L. [ ] : LDA @ # % A I O S a l 0 1 10 \
        \" ' ; , = - ( ) $ ? ! . “ ” ≤ é \u{AD} \t {#80} {#0D} // > PROC";
    let pieces: Vec<&str> = PIECES.split(' ').chain([" "; 6]).collect();
    let mut places = 0;
    for seed in 0..2000 {
        let random = &mut Random::new(seed);
        let mut text: Vec<u8> = (0..random.below(40)).flat_map(|_| random.pick(&pieces).bytes()).collect();
        text.retain(|_| seed % 4 > 0 || random.percent(95));
        let document = Document::read(&[b"1", &text[..]].concat()).unwrap();
        let analysis = Analysis::of(document.lines(), Capacity::default());
        let shown = document.text().escape_ascii();
        for finding in document.findings(&analysis) {
            assert!(finding.span.start <= finding.span.end && finding.span.end <= document.text().len(), "{shown}");
            assert!(document.position(finding.span.start).row > 0 && finding.message.is_ascii(), "{shown}");
            assert!(finding.fix.is_none_or(|fix| document.edited(&fix.edits).text() != document.text()), "{shown}");
        }
        for (index, line) in document.lines().iter().enumerate() {
            for (at, byte) in line.text.iter().enumerate().filter(|(_, byte)| byte.is_ascii_alphanumeric()) {
                let span = document.span(index, &(at..at + 1));
                assert!(document.text()[span.start].eq_ignore_ascii_case(byte), "{shown}");
                assert_eq!(document.place(span.start), Some((index, at)), "{shown}");
                places += 1;
            }
        }
        assert!(document.renumber(&analysis, 10, 10).is_ok());
    }
    assert!(places > 10_000);
}
