//! What is shown of a program's faults: their count, the error that stops it, and the listing.

use atom::basic::Diagnosis;
use atom::frontend::listing::{Ink, Listing, Piece};

use crate::rig::Rig;

const WRONG_LINE: &str = "10 GOSUB a\n20 PRINT \"FINE\"\n30 END\n1000aPRINT \"OOPS\n";

/// The rows in view, with each marked part in angle brackets and `!` before those of the line that has failed.
fn shown(rig: &Rig, listing: &mut Listing, columns: usize, height: usize) -> Vec<String> {
    listing.follow(&rig.player.atom, rig.player.notifications.stop());
    let piece = |piece: &Piece| if piece.mark.is_some() { format!("<{}>", piece.text) } else { piece.text.clone() };
    let rows = listing.page(columns, height).rows.into_iter();
    rows.map(|row| {
        String::from(if row.is_stop { "!" } else { "" })
            + row.pieces.iter().map(piece).collect::<String>().replace("><", "").trim()
    })
    .collect()
}

#[test]
fn opening_or_pasting_a_listing_counts_its_errors() {
    let mut rig = Rig::running(WRONG_LINE);
    rig.ticks(5);
    assert_eq!(rig.message(), "the listing has 1 error: Shift+F2 shows it");

    for (text, message) in [
        ("10 PRONT\n20 END\n", "the listing has 1 error: Shift+F2 shows it"),
        (" 10 IF A GOTO 30\n 20 A=(1\n 30 B=(2\n", "the listing has 2 errors: Shift+F2 shows them"),
        ("10 PRINT 1\n20 END\n", ""),
    ] {
        let mut rig = Rig::at_prompt();
        rig.player.paste(text).unwrap();
        rig.ticks(20);
        assert_eq!(rig.message(), message);
    }
}

#[test]
fn a_stop_stays_on_show_until_a_line_is_entered() {
    let mut rig = Rig::running(WRONG_LINE);
    let line = |rig: &Rig| rig.player.notifications.stop().and_then(Diagnosis::line);
    rig.ticks(900);
    assert!(rig.screen().contains("ERROR 159 LINE      20"));
    rig.types("1000 print");
    assert_eq!(line(&rig), Some(1000));
    rig.types("\n");
    assert_eq!(line(&rig), None);
}

#[test]
fn the_listing_marks_each_fault_and_follows_the_program() {
    let mut rig = Rig::running("10 B=0;GOTO a\n20aA=1/B\n30 PRINT (1\n40 END\n");
    rig.ticks(60);
    let mut listing = Listing::new(&rig.player.atom, rig.player.notifications.stop());
    let rows = shown(&rig, &mut listing, 100, 20);
    assert_eq!(
        rows[..4],
        ["10 B=0;GOTO a", "!20a<A=1/B>", "!Stopped here. ERROR 129: division by zero", "30 PRINT (1< >"]
    );
    assert!(rows[4].starts_with("a closing bracket is missing"), "{rows:?}");
    assert_eq!(listing.summary(), "1 error");

    rig.types("30 print 1\n");
    assert_eq!(shown(&rig, &mut listing, 13, 20), ["10 B=0;GOT", "O a", "20aA=1/B", "30 PRINT 1", "40 END"]);
    assert_eq!(listing.summary(), "No faults found");
    let inks: Vec<Ink> = listing.page(100, 20).rows[1].pieces.iter().map(|piece| piece.ink).collect();
    assert_eq!(inks[..5], [Ink::LineNumber, Ink::Label, Ink::Variable, Ink::Plain, Ink::Number]);
}

#[test]
fn the_listing_opens_at_the_first_error_and_scrolls_no_further_than_its_ends() {
    let lines = (1..=50).map(|number| format!("{number} {}\n", if number == 30 { "A=(" } else { "A=1" }));
    let mut rig = Rig::running(&(lines.collect::<String>() + "51 END\n"));
    rig.ticks(60);
    let mut listing = Listing::new(&rig.player.atom, None);
    assert_eq!(listing.page(100, 10).lines, 27..36);
    listing.turn_pages(1);
    assert_eq!(listing.page(100, 10).lines, 36..46);
    listing.scroll(99);
    assert_eq!(listing.page(100, 10).lines, 41..51);
    listing.scroll(-99);
    assert_eq!(listing.page(100, 10).lines, 0..10);
    // No space is too small.
    assert_eq!([(0, 0), (1, 1)].map(|(columns, height)| listing.page(columns, height).rows.len()), [0, 1]);
}
