//! What the checker says of small programs, each with one thing to notice.

use atom::basic::check::{Analysis, Edit, Fault};
use atom::basic::grammar::TokenKind;
use atom::emulator::Ram;
use atom::media::internal::Document;

use super::analyse;

/// The line with a bar before the fault, and then the repair: after `=>` if it is certain, and otherwise after `?>`.
fn marked(analysis: &Analysis, fault: &Fault) -> String {
    let line = &analysis.lines[fault.line];
    let show = |text: &[u8]| String::from_utf8_lossy(text).into_owned();
    let repair = fault.repair.as_ref().map(|repair| {
        let arrow = if repair.is_certain { "=>" } else { "?>" };
        format!(" {arrow}{}", show(&Edit::apply(&repair.edits, fault.line, &line.text)))
    });
    let (before, after) = line.text.split_at(fault.span.start);
    format!("{}{}|{}{}", line.number, show(before), show(after), repair.unwrap_or_default())
}

/// Each fault as its severity, its error number or 0, and its marked line. In a program, `~` ends a line.
fn faults(program: &str) -> Vec<String> {
    let analysis = analyse(&program.replace('~', "\n"));
    let describe =
        |fault: &Fault| format!("{} {}: {}", fault.severity, fault.number.unwrap_or(0), marked(&analysis, fault));
    analysis.faults.iter().map(describe).collect()
}

#[track_caller]
fn assert_one_each(cases: &[(&str, &str)]) {
    let wrong: Vec<_> = cases
        .iter()
        .map(|&(program, expected)| (faults(program), expected))
        .filter(|(found, expected)| found != &[*expected])
        .collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn what_must_stop_the_atom_is_an_error() {
    assert_one_each(&[
        ("10 FOO~20 END", "error 94: 10 |FOO"),
        ("10 PRINT \"HI~20 END", "error 159: 10 PRINT |\"HI ?> PRINT \"HI\""),
        ("10 A=(1+2~20 END", "error 174: 10 A=(1+2| ?> A=(1+2)"),
        ("10 GOTO 15~20 END", "error 127: 10 GOTO |15"),
        ("10 GOSUB b;END", "error 157: 10 GOSUB |b;END"),
        ("10 GOTO 20~20aEND", "error 94: 10 GOTO |20 => GOTO a"),
        ("10 GOSUB G;END~20gRETURN", "error 127: 10 GOSUB |G;END => GOSUB g;END"),
        ("10 IF A THEN 20~20 END", "error 94: 10 IF A THEN |20 => IF A THEN GOTO 20"),
        ("10 IF A T=1~20 END", "error 174: 10 IF A |T=1 => IF A THEN T=1"),
        ("10 PRNT 1;END", "error 94: 10 |PRNT 1;END => PRINT 1;END"),
        ("10 IF A P.\"A\" ELSE P.\"B\"~20 END", "error 29: 10 IF A P.\"A\" |ELSE P.\"B\""),
        ("0 DIM A(1);END", "error 216: 0 |DIM A(1);END"),
        ("10 [LDA @300;];END", "error 156: 10 [LDA |@300;];END"),
        ("10 [LDA @1;FOO;];END", "error 208: 10 [LDA @1;|FOO;];END"),
        ("10 [RTS~20 PRINT \"A\"~30 END", "error 208: 20 |PRINT \"A\""),
        ("10 %A=SQR(2;END", "error 95: 10 %A=SQR(2|;END ?> %A=SQR(2);END"),
        ("10 LINK #2800~20 FOO~30 END", "error 94: 20 |FOO"),
        ("10 INPUT A;GOSUB(A*100);END~100 FOR I;RETURN", "error 174: 100 FOR I|;RETURN"),
    ]);
}

#[test]
fn a_scanners_slips_are_mended_if_they_have_one_reading() {
    assert_one_each(&[
        ("10 A=1O;END", "error 94: 10 A=1|O;END => A=10;END"),
        ("10 A=l0;END", "error 29: 10 A=|l0;END => A=10;END"),
        ("10 A=S0;END", "error 94: 10 A=S|0;END => A=50;END"),
        ("10 G0T0 2O~20 END", "error 174: 10 G|0T0 2O => GOTO 20"),
        ("10 FOR l=1 TO 5;NEXT I;END", "error 111: 10 FOR |l=1 TO 5;NEXT I;END => FOR I=1 TO 5;NEXT I;END"),
        ("10 PRINT 'HI\"';END", "error 29: 10 PRINT '|HI\"';END => PRINT \"HI\"';END"),
        ("10 PRINT 'HI';END", "error 29: 10 PRINT '|HI';END => PRINT \"HI\";END"),
        ("10 PRINT \"HI\"\"~20 END", "error 159: 10 PRINT |\"HI\"\" => PRINT \"HI\"'"),
        ("10 C-3;END", "error 174: 10 C|-3;END => C=3;END"),
        ("10 A=1,B=2;END", "error 94: 10 A=1|,B=2;END => A=1;B=2;END"),
        ("10 X=1;P.x;END", "error 29: 10 X=1;P.|x;END => X=1;P.X;END"),
        ("10 *L0AD\"A\"~20 END", "error 48: 10 *|L0AD\"A\" => *LOAD\"A\""),
        // These could be read in another way too.
        (r#"10 Y=1;P.Y"A, "B HAS "Y;END"#, r#"error 29: 10 Y=1;P.Y"A, "B |HAS "Y;END ?> Y=1;P.Y"A, B HAS "Y;END"#),
        ("10 A==1;END", "error 29: 10 A=|=1;END ?> A=1;END"),
        ("10 I=2;P.l;END", "error 29: 10 I=2;P.|l;END ?> I=2;P.1;END"),
        ("10 A=1/0;END", "error 129: 10 A=1|/0;END ?> A=1/O;END"),
    ]);
}

#[test]
fn slips_that_leave_good_basic_are_warnings() {
    assert_one_each(&[
        ("10 P.1O;END", "warning 0: 10 P.1|O;END => P.10;END"),
        ("10 N=2;P.N1;END", "warning 0: 10 N=2;P.|N1;END"),
        ("10 A=O;END", "warning 0: 10 A=|O;END ?> A=0;END"),
        ("10 I=2;IF 1>0 END~20 END", "warning 0: 10 I=2;IF |1>0 END ?> I=2;IF I>0 END"),
        ("10 IF A-1 END~20 END", "warning 0: 10 IF A|-1 END ?> IF A=1 END"),
        ("10 ?8006=?#8006;END", "warning 0: 10 ?|8006=?#8006;END ?> ?#8006=?#8006;END"),
        ("10 P.\"A\",R.~20 END", "warning 0: 10 P.\"A\"|,R. ?> P.\"A\";R."),
        ("10 DIM B(1)~20b?1=0;END", "warning 0: 20|b?1=0;END ?>B?1=0;END"),
        ("10 [LDA #8O;];END", "warning 0: 10 [LDA #8|O;];END ?> [LDA #80;];END"),
        ("10 [LDA @1,RTS;];END", "warning 0: 10 [LDA @1|,RTS;];END ?> [LDA @1;RTS;];END"),
    ]);
}

#[test]
fn what_a_statement_needs_is_looked_for_on_the_paths_to_it() {
    assert_one_each(&[
        ("10 PRINT 1", "warning 94: 10 PRINT 1| ?> PRINT 1;END"),
        ("10 PLOT 13,1,1;CLEAR 0;END", "warning 0: 10 |PLOT 13,1,1;CLEAR 0;END"),
        ("10 AA(1)=2;END", "warning 134: 10 |AA(1)=2;END"),
        ("10 $A=\"X\";END", "warning 0: 10 $|A=\"X\";END"),
        ("10 NEXT;END", "warning 230: 10 |NEXT;END"),
        ("10 FOR I=1 TO 2;NEXT J;END", "warning 230: 10 FOR I=1 TO 2;|NEXT J;END"),
        ("10 UNTIL 1;END", "warning 198: 10 |UNTIL 1;END"),
        ("10 GOSUB 20;P.1~20 RETURN", "warning 31: 20 |RETURN"),
        ("10 LINK #F123;END", "warning 0: 10 |LINK #F123;END"),
        ("10 DIM A(30000);END", "warning 30: 10 |DIM A(30000);END"),
        ("20 A=1~10 END", "warning 0: 10| END"),
        ("10 END~20 PRINT \"A", "warning 159: 20 PRINT |\"A ?> PRINT \"A\""),
    ]);
}

#[test]
fn the_advice_is_in_words_that_fit_the_line() {
    let advice = |program: &str| analyse(program).faults.iter().map(Fault::with_advice).collect::<Vec<_>>();
    for (program, ending) in [
        ("10 A=1,B=2;END", "write a semicolon in place of a comma"),
        ("10 B=1;A=!B12;END", "what is at the address B+12 is B!12"),
        ("10 IF A<> END\n20 END", "a value or a semicolon is missing before it"),
    ] {
        assert!(matches!(&advice(program)[..], [only] if only.ends_with(ending)), "{:?}", advice(program));
    }
    let repeats =
        [10, 20].map(|number| format!("an earlier line is numbered {number} too: delete one, or mend its number"));
    assert_eq!(advice("10 A=1\n20 A=2\n10 A=3\n20 END"), repeats);
    // An END inside the open quote would be no repair.
    assert_eq!(faults("10 P.\"HI"), ["error 159: 10 P.|\"HI ?> P.\"HI\"", "warning 94: 10 P.\"HI|"]);
}

#[test]
fn data_and_odd_habits_are_no_faults() {
    for program in [
        "10 END~20 RED,GREEN~30 12,13,14",
        "10 GOTO 30~20a*ATOM*FIEND~30 END",
        "10 GOSUB 100;PLOT 13,AA0,1;END~100 DIM AA(1);CLEAR 0;RETURN",
        "10 LINK #FFE3;LINK #2800; (C) 1981~20 SOME WORDS~30 MORE WORDS",
        "10 IN.A;GOSUB A;END~20 R.~30 MOVE X,Y WILL MOVE TO THE POINT~40 AND NO FURTHER",
        "10 IFA.R.%4=0A.L.T.>T.T.E.~20 IFA<.64E.~30 E.",
        "10 IF A-1 END~20 IF A-2 END~30 END",
        "10 ?18=#82;GOTO 500",
        "10 DIM LL(1),P(-1)~20[:LL0 L D A (#80),Y the first~30 BNE LL0;RTS;]~40 END",
    ] {
        assert_eq!(faults(program), [""; 0], "{program}");
    }
}

#[test]
fn a_utility_roms_statement_is_a_warning_that_names_it() {
    for (program, rom) in [
        ("10 XIF A=1 THEN P.1\n20 END", "P-Charme"),
        ("10 GRMOD;READ A;END", "AXR1"),
        ("10 GR.;PL.A8;END", "AXR1"),
        ("10 CIRCLE 1,2,3,4;END", "GAGS"),
        ("10 ABFOR;END", "WE-ROM"),
    ] {
        let faults = analyse(program).faults;
        let names_it = |fault: &Fault| !fault.is_error() && fault.message.ends_with(&format!("utility ROM {rom}"));
        assert!(!faults.is_empty() && faults.iter().all(names_it), "{faults:?}");
    }
}

#[test]
fn a_program_must_fit_the_keyboard_and_the_chosen_machine() {
    let messages = |program: &str, ram: Ram| {
        let analysis = Analysis::of(Document::read(program.as_bytes()).unwrap().lines(), ram.capacity(0x2900));
        analysis.faults.into_iter().map(|fault| fault.message).collect::<Vec<_>>().join("\n")
    };
    let remark = |length: usize| format!("10 END;REM{}", "X".repeat(length - 10));
    assert_eq!(messages(&remark(63), Ram::Full), "");
    assert!(messages(&remark(64), Ram::Full).contains("too long to type"));
    assert!([300, 100_000].iter().all(|&length| messages(&remark(length), Ram::Full).contains("too long to store")));
    assert_eq!(messages("10 DIM A(600);END", Ram::Expanded), "");
    assert!(messages("10 DIM A(600);END", Ram::Unexpanded).ends_with("there is room for 512"));
    assert!(messages("10 DIM A(6000);END", Ram::Expanded).ends_with("there is room for 4864"));
    assert!(messages("10 A=PI;END", Ram::Unexpanded).contains("floating point"));
}

#[test]
fn a_stop_is_explained_even_where_the_program_was_thought_not_to_go() {
    let analysis = analyse("10 END\n20 RED;A=(1");
    assert_eq!(analysis.explain(1, 9, 174).unwrap().message, "a closing bracket is missing");
    assert_eq!(analysis.explain(1, 9, 29), None);
}

#[test]
fn code_has_tokens_and_data_has_none() {
    let analysis = analyse("10 P.\"A\"1;E.\n20 PURPLE,RED");
    let kinds: Vec<TokenKind> = analysis.tokens(0).iter().map(|token| token.kind).collect();
    let (print, end) = (TokenKind::Keyword("PRINT"), TokenKind::Keyword("END"));
    assert_eq!(kinds, [print, TokenKind::String, TokenKind::Number, TokenKind::Punctuation, end]);
    assert_eq!((analysis.token_at(0, 2).unwrap().kind, analysis.tokens(1).len()), (print, 0));
}
