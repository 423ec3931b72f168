use super::*;

/// The listing of a source, with a one-line house to use.
fn listing_of(text: &str) -> Result<String> {
    let folder = tempfile::tempdir()?;
    fs::create_dir(folder.path().join("shared"))?;
    fs::write(folder.path().join("shared/house.bas"), "house: DIM ZZ(last_label)")?;
    fs::write(folder.path().join("game.bas"), text)?;
    let mut program = source::read(folder.path(), "game")?;
    names::resolve(&mut program)?;
    listing::write(&program)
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
    assert_eq!(listing_of("|#. gybrr\n|.# rrrrg").unwrap(), "1 P!0=#C01B4080;P!4=#FF;P=P+6\n");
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
        ("|#x", "game.bas:1: x is not one of"),
        (&format!("REM {}", "X".repeat(57)), "game.bas:1: 64 characters are too many"),
    ] {
        let error = format!("{:#}", listing_of(source).unwrap_err());
        assert!(error.contains(fault), "{error}");
    }
}
