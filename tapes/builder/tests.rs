use super::*;

/// The listing of a source, with a one-line house to use.
fn listing_of(text: &str) -> Result<String> {
    let folder = tempfile::tempdir()?;
    fs::create_dir(folder.path().join("shared"))?;
    fs::write(folder.path().join("shared/house.bas"), "house: DIM ZZ(last_label)")?;
    fs::write(folder.path().join("game.bas"), text)?;
    expand(folder.path(), "game")
}

#[test]
fn no_tape_is_stale() {
    run(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tapes"), Vec::new(), true).unwrap();
}

#[test]
fn a_check_finds_a_changed_source_and_writes_nothing() {
    let tapes = tempfile::tempdir().unwrap();
    let (source, tape) = (tapes.path().join("src/game.bas"), tapes.path().join("game.atm"));
    fs::create_dir(tapes.path().join("src")).unwrap();
    fs::write(&source, "END").unwrap();
    run(tapes.path(), Vec::new(), false).unwrap();
    let built = fs::read(&tape).unwrap();
    fs::write(&source, "PRINT 1;END").unwrap();
    assert!(run(tapes.path(), Vec::new(), true).unwrap_err().to_string().contains("game.atm is stale"));
    assert_eq!(fs::read(&tape).unwrap(), built);
}

#[test]
fn names_are_replaced_outside_strings_and_remarks() {
    let source = "//use\n//name score S the total\n// A comment\n100aGOSUB house\n\
                  again: score=score:1;PRINT \"score\";GOTO again;REM score\n\
                  [:one;:_loop BNE _loop\n:two;:_loop BNE _loop;JMP one;]";
    let listing = "100aGOSUB c\n110bS=S:1;PRINT \"score\";GOTO b;REM score\n\
                   120[:ZZ1;:ZZ2 BNE ZZ2\n130:ZZ3;:ZZ4 BNE ZZ4;JMP ZZ1;]\n30000cDIM ZZ(4)\n30001 RETURN\n";
    assert_eq!(listing_of(source).unwrap(), listing);
}

#[test]
fn shapes_are_stored_one_after_another() {
    assert_eq!(listing_of("|#. gybrr\n|.# rrrrg").unwrap(), "1 P!0=#C01B4080;P?4=255;P?5=0\n2 P=P+6\n");
}

#[test]
fn a_built_block_becomes_its_bytes_and_its_labels_their_addresses() {
    let source = "LINK go\n//built\n:data TEXT \"A\"\n:go BNE _on;LDA data+1,X\n:_on JMP go\n|#\n//end";
    let listing = listing_of(source).unwrap();
    assert!(listing.starts_with("0 ?#7FFF=1"), "{listing}");
    let rest =
        "10 LINK #1002\n11 P=#1000;REM MACHINE CODE\n12 P!0=#3D00D41;P!4=#4C1001BD;P?8=2\n13 P?9=16;P?10=128;P=P+11\n";
    assert!(listing.ends_with(rest), "{listing}");
}

#[test]
fn other_blocks_are_left_for_the_unpacking_routine() {
    let listing = listing_of("//built\n:unpack RTS\n//end\nK=0\n//built\nLDA @10\n//end").unwrap();
    assert!(
        listing.ends_with("P?0=96;P=P+1\n10 K=0\n11 P=#1001;LINK #1000;REM MACHINE CODE\n12 REM A90A.\n"),
        "{listing}"
    );
}

#[test]
fn each_form_of_operand_is_assembled() {
    for (statement, bytes) in [
        ("INX", &[0xE8][..]),
        ("ROR A", &[0x6A]),
        ("CPY @#1234/256&15+2*3", &[0xC0, 8]),
        ("ADC @-1", &[0x69, 0xFF]),
        ("BIT #80", &[0x24, 0x80]),
        ("STY #80,X", &[0x94, 0x80]),
        ("LDX #80,Y", &[0xB6, 0x80]),
        ("LDA #80,Y", &[0xB9, 0x80, 0]),
        ("INC 256,X", &[0xFE, 0, 1]),
        ("EOR (#80,X)", &[0x41, 0x80]),
        ("STA (#80),Y", &[0x91, 0x80]),
        ("JMP (#80)", &[0x6C, 0x80, 0]),
        ("BCS #1000", &[0xB0, 0xFE]),
    ] {
        assert_eq!(built::bytes_of(statement, 0x1000).unwrap(), bytes, "{statement}");
    }
}

#[test]
fn a_fault_is_reported_with_its_place() {
    for (source, fault) in [
        ("END\nLINK nowhere", "game.bas:2: nowhere is not defined"),
        ("twice: END\ntwice: END", "game.bas:2: twice is defined twice"),
        ("20 END\n10 END", "game.bas:2: line 10 comes after line 20"),
        ("//code", "game.bas: a block has no //end"),
        ("//end", "game.bas:1: //end is no directive"),
        ("//use nothing", "nothing.bas"),
        ("//built\nSTA @1\n//end", "game.bas:2: STA does not take that operand"),
        ("//built\nBNE #2000\n//end", "game.bas:2: #2000 is too far for a branch"),
        ("//built\nBYTES 1,256\n//end", "game.bas:2: 256 does not fit in a byte"),
        ("|#x", "game.bas:1: x is not one of"),
        (&format!("REM {}", "X".repeat(57)), "game.bas:1: 64 characters are too many"),
    ] {
        let error = format!("{:#}", listing_of(source).unwrap_err());
        assert!(error.contains(fault), "{error}");
    }
}
