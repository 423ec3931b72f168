//! What an editor is told about a listing, and programs in links.

use std::ops::Range;

use atom::frontend::built_in;
use atom::frontend::editing::{Change, CheckedText, NamedListing, Paragraph, Position, link};
use atom::frontend::listing::Ink;
use atom::media::{AtomFile, Format, Tape};
use base64::Engine;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::rig::Rig;

/// The rows of a text as an editor has them, in UTF-16 and each with its ending.
fn rows(text: &str) -> Vec<Vec<u16>> {
    let mut rows = vec![Vec::new()];
    let mut units = text.encode_utf16().peekable();
    while let Some(unit) = units.next() {
        rows.last_mut().unwrap().push(unit);
        if unit == 10 || unit == 13 && units.peek() != Some(&10) {
            rows.push(Vec::new());
        }
    }
    rows
}

fn units(text: &str, range: &Range<Position>) -> Range<usize> {
    let rows = rows(text);
    let offset = |at: Position| rows[..at.row as usize].iter().map(Vec::len).sum::<usize>() + at.column as usize;
    offset(range.start)..offset(range.end)
}

fn part(text: &CheckedText, range: &Range<Position>) -> String {
    String::from_utf16(&rows(text.text()).concat()[units(text.text(), range)]).unwrap()
}

fn changed(text: &CheckedText, changes: &[Change]) -> String {
    let mut all = rows(text.text()).concat();
    for change in changes.iter().rev() {
        all.splice(units(text.text(), &change.range), change.text.encode_utf16());
    }
    String::from_utf16(&all).unwrap()
}

/// A text in which `¦` stands for the cursor.
fn with_cursor(text: &str) -> (CheckedText, Position) {
    let before = rows(text.split_once('¦').unwrap().0);
    let position = Position { row: before.len() as u32 - 1, column: before.last().unwrap().len() as u32 };
    (CheckedText::new(text.replace('¦', "")), position)
}

fn coloured(text: &str) -> String {
    let text = CheckedText::new(text.into());
    let pieces = text.colours().into_iter().map(|(range, ink)| format!("{ink:?}({})", part(&text, &range)));
    pieces.collect::<Vec<_>>().join(" ")
}

#[test]
fn colours_follow_the_grammar_whatever_the_line_ends_and_characters() {
    let expected = "Remark(// é😀) LineNumber(10) Label(a) Keyword(P.) String(“😀”) Variable(A) Number(#1F) \
                    LineNumber(20) Keyword(G.) Label(a) Keyword(REM) Remark( ON)";
    for ending in ["\n", "\r\n", "\r", "\r\r\n"] {
        for start in ["", "\u{FEFF}"] {
            let text = format!("{start}// é😀\n  10aP.“😀”A+#1F\n20 G.a;REM ON\n").replace('\n', ending);
            assert_eq!(coloured(&text), expected, "{text:?}");
        }
    }
    assert_eq!(coloured("10 print \"x\""), "LineNumber(10) Keyword(print) String(\"x\")");
}

const WRAPPED: &str = "1 PRINT \"A STRING THAT GOES ON A\nND ON\";GOSUB 7;END\n7 RETURN\n";

#[test]
fn a_wrapped_line_is_coloured_row_by_row_and_is_joined_by_renumbering() {
    assert!(coloured(WRAPPED).contains("String(\"A STRING THAT GOES ON A) String(ND ON\") Keyword(GOSUB)"));
    let text = CheckedText::new(WRAPPED.into());
    let renumbered = changed(&text, &text.renumber(10, 10).unwrap().changes);
    assert_eq!(renumbered, "10 PRINT \"A STRING THAT GOES ON AND ON\";GOSUB 20;END\n20 RETURN\n");
}

#[test]
fn a_mark_has_its_place_and_its_repair() {
    let text = CheckedText::new("10 P.\"😀\";FOR 1=1 TO 9;NEXT I\r\n20 END\r\n".into());
    let marks: Vec<_> = text.marks().into_iter().filter(|mark| mark.is_error).collect();
    let [mark] = &marks[..] else { panic!("{marks:?}") };
    assert_eq!((mark.range.start, mark.number), (Position { row: 0, column: 14 }, Some(111)));
    assert_eq!(changed(&text, &mark.repair.as_ref().unwrap().changes), "10 P.\"😀\";FOR I=1 TO 9;NEXT I\r\n20 END\r\n");
}

#[test]
fn a_row_that_will_not_be_run_is_marked_and_the_rest_is_still_read() {
    for (row, is_error, message) in [
        ("PRINT 2", false, "skipped 'PRINT 2', which has no line number"),
        ("99999 END", true, "the line number is above 32767, the highest that BASIC allows"),
        ("//atom load #", true, "cannot read what follows //atom load"),
    ] {
        let text = CheckedText::new(format!("10 END\n{row}\n"));
        let [mark] = &text.marks()[..] else { panic!("{row}") };
        assert_eq!((part(&text, &mark.range).as_str(), mark.is_error, mark.message.as_str()), (row, is_error, message));
        assert_eq!(text.colours()[1].1, Ink::Keyword);
    }
}

#[test]
fn what_is_no_listing_gets_one_mark() {
    for (text, cause) in
        [("1\x000\0 \0E\0", "UTF-16"), (&"10 END\n".repeat(200_000), "the limit for a listing is 1 MiB")]
    {
        let text = CheckedText::new(text.into());
        assert!(matches!(&text.marks()[..], [mark] if mark.message.contains(cause)));
        assert!(text.renumber(10, 10).unwrap_err().to_string().contains(cause));
    }
}

fn help(text: &str) -> String {
    let (text, position) = with_cursor(text);
    let Some(help) = text.help(position) else { return String::new() };
    let paragraphs = help.paragraphs.iter().map(|paragraph| match paragraph {
        Paragraph::Heading(text) | Paragraph::Text(text) | Paragraph::Listing(text) => text.clone(),
        Paragraph::Table(rows) => rows[0].join("|"),
    });
    format!("{}: {}", part(&text, &help.range), paragraphs.collect::<Vec<_>>().join(" / "))
}

#[test]
fn help_is_about_what_the_letters_mean_where_they_stand() {
    for (text, start) in [
        ("10 ¦P.1", "P.: `PRINT items` (`P.`) / "),
        ("10 %A=P¦.", "P.: `PI` (`P.`) / "),
        ("10 A=B¦?2", "?: `?` / "),
        ("10 *¦L.\"X\"", "L.: `*LOAD \"NAME\" address` (`*L.`) / "),
        ("10 [L¦DA @1;]", "LDA: The assembler / "),
        ("10 A=#¦8000", "#8000: `32768` is `#8000`."),
        (
            "10 DIM AA(3)\n20 AA(1)=2;P.¦AA1",
            "AA: The integer array `AA` / It is set in lines 10, 20. It is used in line 20.",
        ),
        ("10 G.2¦0\n20 END", "20: 20 END / It is named by a jump in line 10."),
        ("10 G.¦q", "q: No line has `q`."),
    ] {
        assert!(help(text).starts_with(start), "{text}: {}", help(text));
    }
    assert!(help("10 PL¦OT 13,1,1").contains(" / k for|Move|Set|Invert|Clear / >CLEAR 0;PLOT"));
    assert!(help("10 SA¦VE \"X\"").contains("a file in your data folder."));
    for text in ["10 P.\"PR¦INT\"", "10 REM GO¦TO", "10 ¦*CAT", "10 [LDA ¦@1;]", "1¦0 PRINT", "¦"] {
        assert_eq!(help(text), "", "{text}");
    }
}

fn completions(text: &str) -> String {
    let (text, position) = with_cursor(text);
    let Some(found) = text.completions(position) else { return String::new() };
    let options: Vec<_> = found.options.iter().map(|option| option.text.as_str()).collect();
    format!("{}: {}", part(&text, &found.range), options.join(" "))
}

#[test]
fn only_what_the_grammar_takes_there_is_offered() {
    for (text, expected) in [
        ("10 PR¦", "PR: PRINT"),
        ("10 A=1;pr¦\n20 END\n30 END", "pr: PRINT"),
        ("10 RE¦", "RE: RETURN REM"),
        ("10 A=R¦", "R: RND RAD"),
        ("10 %A=SI¦", "SI: SIN"),
        ("10 FORI=1TO9ST¦", "ST: STEP"),
        ("10 DOGO¦", "GO: GOTO GOSUB"),
        ("10 *L¦", "L: LOAD"),
        ("10 [LDA @1\n20 LD¦", "LD: LDA LDX LDY"),
        ("10 GOTO ¦\n20aEND", ": a 10 20"),
        ("10 GOS.2¦\n20 END\n200 END", "2: 20 200"),
        ("10 P.\"PR¦", ""),
        ("10 REM PR¦", ""),
        ("10 A=1¦", ""),
        ("1¦0", ""),
    ] {
        assert_eq!(completions(text), expected, "{text}");
    }
    let (text, position) = with_cursor("10 DR¦");
    assert!(text.completions(position).unwrap().options[0].detail.starts_with("Draws a line from"));
}

#[test]
fn a_name_leads_to_its_definition_and_its_uses() {
    let uses = |text: &str| {
        let (text, position) = with_cursor(text);
        let found = text.references(position).into_iter();
        found.map(|each| (each.range.start.row, part(&text, &each.range), each.is_definition)).collect::<Vec<_>>()
    };
    let line = [(0, "20".to_owned(), false), (1, "20".to_owned(), true)];
    assert_eq!(uses("10 GOSUB 20¦;G.a\n20aRETURN"), line);
    assert_eq!(uses("10 GOSUB 20;G.a\n¦20aRETURN"), line);
    assert_eq!(uses("10 GOSUB 20;G.a\n20¦aRETURN"), [(0, "a".to_owned(), false), (1, "a".to_owned(), true)]);
    assert_eq!(uses("10 A=1;%A=2\n20 P.¦A"), [(0, "A".to_owned(), true), (1, "A".to_owned(), false)]);
    assert_eq!(uses("10 PR¦INT 20\n20 END"), []);

    let landmarks = CheckedText::new("10 GOSUB 30;G.z\n20zEND\n30 RETURN".into()).landmarks();
    let landmarks: Vec<_> = landmarks.iter().map(|each| (each.name.as_str(), each.line.as_str())).collect();
    assert_eq!(landmarks, [("z", "20zEND"), ("30", "30 RETURN")]);
}

#[test]
fn renumbering_changes_only_numbers_and_names_the_jumps_that_it_leaves() {
    let text = CheckedText::new("// é\r\n1 P.\"😀\";G.3\r\n2 G.(A*2)\r\n3 END".into());
    let renumbering = text.renumber(100, 5).unwrap();
    assert_eq!(changed(&text, &renumbering.changes), "// é\r\n100 P.\"😀\";G.110\r\n105 G.(A*2)\r\n110 END");
    assert_eq!(renumbering.warnings, ["line 105: this is a computed jump, so it is not renumbered"]);
    assert_eq!(CheckedText::new(String::new()).renumber(10, 10).unwrap().changes, []);

    for (text, start, step, cause) in [
        ("1 END\n2 END", 32767, 1, "the last line would be 32768"),
        ("1 END", 10, 0, "at least 1"),
        ("1 END\nA=1\n2 END", 10, 10, "has no line number"),
        ("1 G.1\n//atom data 0D FF 60", 10, 10, "move the code or data that follows it"),
    ] {
        let error = CheckedText::new(text.into()).renumber(start, step).unwrap_err().to_string();
        assert!(error.contains(cause), "{text}: {error}");
    }
}

#[test]
fn a_run_time_error_is_marked_while_its_line_is_as_it_was_run() {
    let listing = "// é\n10 A=0\n20 PRINT 1;B=1/A;PRINT 2\n30 end\n";
    let mut rig = Rig::running(listing);
    rig.ticks(20);
    let error = rig.player.notifications.stop().unwrap();
    let moved = CheckedText::new(format!("// More\n{listing}"));
    let mark = moved.stop(error).unwrap();
    assert_eq!((mark.range.start.row, part(&moved, &mark.range).as_str()), (3, "B=1/A"));
    assert_eq!(mark.message, "ERROR 129 in line 20: division by zero");
    assert_eq!(CheckedText::new(listing.replace("1/A", "1/2")).stop(error), None);
}

#[test]
fn every_built_in_program_is_the_same_file_after_the_editor_and_a_link() {
    for built_in in built_in::ALL.iter() {
        let shared = link::read(&link::write(&NamedListing::of_built_in(built_in).unwrap()).unwrap()).unwrap();
        assert!(
            shared.to_file("atm").unwrap() == (format!("{}.atm", built_in.name), built_in.image.into()),
            "{}",
            built_in.name
        );
    }
}

#[test]
fn a_file_opens_as_it_was_typed_or_else_as_its_listing() {
    let opened = |name: &str, bytes: &[u8]| match NamedListing::of_file(name, bytes) {
        Ok(NamedListing { name, text }) => format!("{name}: {text}"),
        Err(error) => error.to_string(),
    };
    let faulty = "// é\r\n10 END\r\nA=1\r\n20 END";
    let utf16: Vec<u8> = format!("\u{FEFF}{faulty}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(opened("My Game.BAS", &utf16), format!("my game: {faulty}"));
    assert_eq!(opened("a.bas", b"\xEF\xBB\xBF 10 print 1\n"), "a:  10 print 1\n");
    assert_eq!(opened("a.bas", b"10 PRINT \"\xC1\xFF\"\n"), "a: 10 PRINT \"{#C1}{#FF}\"\n");
    let whole = Tape::from_bytes("a.bas", b"10 END\n").unwrap().files()[0].to_atm().unwrap();
    assert!(opened("a.atm", &whole[..whole.len() - 1]).starts_with("a: // Warning: "));
    let code = AtomFile { name: b"CODE".into(), load: 0x3000, exec: 0x3000, data: vec![0x60] };
    assert_eq!(opened("code.atm", &code.to_atm().unwrap()), "code.atm: holds no BASIC program");
}

#[test]
fn a_listing_runs_under_a_safe_name_and_knows_its_own_program() {
    let listing = |name: &str, text: &str| NamedListing { name: name.into(), text: text.into() };
    assert_eq!(listing("../My game", "10 END").to_file("wav").unwrap().0, "___my_game.wav");
    assert!(listing("a", "PRINT").to_file("atm").unwrap_err().to_string().starts_with("there is no program yet"));
    assert_eq!(listing("", "PRINT").to_file("bas").unwrap(), ("basic.bas".into(), b"PRINT".into()));

    let changed = listing("breakout", "// Mine\n10 end");
    let program = changed.program(&changed.tape().unwrap());
    assert!(program.built_in.is_none() && !program.pad.is_empty());
    let mut rig = Rig::running("10 END\n");
    rig.ticks(5);
    assert!(changed.is_in(&rig.player.atom) && !listing("breakout", "20 END").is_in(&rig.player.atom));
}

#[test]
fn a_recording_made_in_memory_is_the_one_that_is_saved() {
    let (tape, folder) = (Tape::from_bytes("a.bas", b"10 END\n").unwrap(), tempfile::tempdir().unwrap());
    tape.save(&folder.path().join("a.wav"), Format::Wav).unwrap();
    assert!(tape.to_bytes("a.wav", Format::Wav).unwrap() == std::fs::read(folder.path().join("a.wav")).unwrap());
}

/// Made by Python's zlib and base64. People keep links, so this one must always open.
const FORM_1: &str = "1.eJzzOLwyJyefy9BAISDI0y9EQcnD1cfHX0mdl8vIQMHVz4ULAKvBCI0";

#[test]
fn a_link_of_form_1_opens() {
    let expected = NamedListing { name: "Héllo".into(), text: "10 PRINT \"HELLO\"'\r\n20 END\n".into() };
    assert_eq!(link::read(FORM_1).unwrap(), expected);
    assert_eq!(link::read(&format!("{FORM_1}).")).unwrap(), expected);
}

#[test]
fn a_bad_link_gets_its_cause() {
    let cause = |letters: &str| link::read(letters).unwrap_err().to_string();
    for length in 0..FORM_1.len() {
        assert!(cause(&FORM_1[..length]).contains("cut short"), "{length}");
    }
    assert!(cause(&format!("{}A{}", &FORM_1[..20], &FORM_1[21..])).contains("cut short or changed"));
    assert!(cause(&FORM_1.replacen('1', "2", 1)).contains("a later release"));

    let limit = "too large: the limit for a program in a link is 256 KiB";
    let vast = NamedListing { name: String::new(), text: "A".repeat(256 * 1024) };
    assert_eq!(link::write(&vast).unwrap_err().to_string(), limit);
    let mut packed = Vec::new();
    let mut encoder =
        flate2::read::ZlibEncoder::new(std::io::Cursor::new(vec![b'\n'; 300_000]), flate2::Compression::fast());
    std::io::copy(&mut encoder, &mut packed).unwrap();
    assert_eq!(cause(&format!("1.{}", base64::prelude::BASE64_URL_SAFE_NO_PAD.encode(packed))), limit);
}

const PIECES: [&str; 32] = [
    "10",
    "20 ",
    "\n30",
    "\n 1O0 ",
    "\n",
    "\r\n",
    "\r",
    " ",
    ";",
    "\"",
    "“",
    "…",
    "≤",
    "😀",
    "é",
    "\u{FEFF}",
    "\u{200B}",
    "\x1A",
    "\0",
    "//",
    "{#0D}",
    "a",
    "A",
    "=",
    "G.",
    "print",
    "FOR I=1 TO 9 STEP 2",
    "[",
    "LDA",
    "*",
    "REM",
    ">",
];

proptest! {
    #![proptest_config(ProptestConfig { cases: 100, rng_seed: RngSeed::Fixed(15), failure_persistence: None, ..ProptestConfig::default() })]

    /// `part` and `changed` panic at a range that is outside the text, or splits a character.
    #[test]
    fn every_answer_about_any_text_lies_in_that_text(pieces in prop::collection::vec(prop::sample::select(&PIECES[..]), 0..24)) {
        let text = CheckedText::new(format!("5{}", pieces.concat()));
        let colours = text.colours();
        prop_assert!(colours.windows(2).all(|pair| pair[0].0.end <= pair[1].0.start));
        prop_assert!(colours.iter().all(|(range, _)| !part(&text, range).contains(['\r', '\n'])));
        for mark in text.marks() {
            part(&text, &mark.range);
            mark.repair.inspect(|repair| drop(changed(&text, &repair.changes)));
        }
        text.renumber(10, 10).ok().inspect(|renumbering| drop(changed(&text, &renumbering.changes)));
        for (row, units) in (0..).zip(rows(text.text()).iter().chain([&Vec::new()])) {
            for position in (0..=units.len() as u32).map(|column| Position { row, column }) {
                let help = text.help(position).map(|help| help.range);
                let typed = text.completions(position).map(|found| found.range);
                let uses = text.references(position).into_iter().map(|each| each.range);
                uses.chain(help).chain(typed).for_each(|range| drop(part(&text, &range)));
            }
        }
    }
}
