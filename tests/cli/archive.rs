//! Titles of a small archive, started by their files.

use std::fs;

use atom::media::AtomFile;
use tempfile::{TempDir, tempdir};

use crate::{atom, outcome};

const TABLE: &str = r#"Title,Directory,To Run,Filenames,Notes,Collection,32K RAM
Plotter,US,"CH.""PLOT""",,,,Yes
In Parts,US,"*RUN INTRO
*LOAD PICTURE 8000
*LOAD MAIN
RUN",,,,
Reader,US,"CH.""READER""",,,,
Noted,US,"CH.""NOTED""",,requires AXR1,,
Painter,US,"CH.""PAINTER""",,,,
Mixed (R),US,"CH.""MIXED""",,,,
Wide,US,"CH.""WIDE""","WIDE
FONT",Broken - corrupt,GODIL,
Vague (R),US,"CH.""VAGUE""",,,,
Hinted (R),US,"CH.""HINTED""",,,,
Opener,US,"CH.""OPENER""",,,,
Linker,US,"CH.""LINKER""",,,,
Coded,US,"CH.""CODED""",,,,
Copier,US,"CH.""COPIER""",,,,
Assembled,US,"CH.""ASSEMBLED""",,,,
Tabled,US,*RUN TABLED,,,,
Noisy,US,"*LOAD NOISE
CH.""NOISY""",,,,
Columns,US,"CH.""COLUMNS""",,Fails; need 80 Column VDU Board,,
Starred,US,*RUN STARRED,,,,
Loader,US,"CH.""LOADER""",SECOND,,,
Compiled,US,"*LOAD SOURCE
*LOAD COMPILER
?18=130
RUN",,,,
Film,US,"CH.""FILM""",REEL,,,
Filer,US,"CH.""FILER""",,,,
Matrix (R),US,"CH.""MATRIX""",,,,
Strange (R),US,"CH.""STRANGE""",,,,
Partner,ROMS/PARTNER,"PRINT AUTOMATIC
*LOAD 3C4D 8800",,,,
AXR1,ROMS/AXR1,"PRINT TO INITIALIZE: LINK #A004
*LOAD 1A2B 8800",,,,
"#;

/// Prints `!`, and returns.
const EXCLAIM: [u8; 5] = [0xA9, b'!', 0x4C, 0xF4, 0xFF];
const SEVEN: &[u8] = b"\r\0\x0APRINT 7;END\r\xFF";

fn archive() -> TempDir {
    let image = |name: &str, load, data: &[u8]| {
        AtomFile { name: name.into(), load, exec: load, data: data.into() }.to_atm().unwrap()
    };
    let saved =
        |text: &[u8]| AtomFile { name: "S".into(), load: 0x2900, exec: 0xC2B2, data: text.into() }.to_atm().unwrap();
    let files: [(&str, Vec<u8>); 33] = [
        ("catalog/AtomSoftwareCatalog.csv", TABLE.into()),
        ("roms/AXR1/1A2B", [&[42, 0, 0, 0][..], &EXCLAIM].concat()),
        ("all/US/PLOT.bas", "10 PLOT 13,2,47;PRINT ''?#8001;END\n".into()),
        ("all/US/INTRO", image("INTRO", 0x3000, &[0x4C, 0xE3, 0xFF])),
        ("all/US/PICTURE", image("PICTURE", 0x4000, &[b'#'; 64])),
        ("all/US/MAIN.bas", "10 DIM A(0);PRINT ''&A;END\n".into()),
        ("all/US/READER.bas", "10 PRINT ?#A000;IF ?#A000<>0 END\n20 READ A;RESTORE;END\n".into()),
        ("all/US/NOTED.bas", "10 PRINT ?#A000;END\n".into()),
        ("all/US/PAINTER.bas", "10 CLEAR 4;CIRCLE 1,2,3,4;END\n".into()),
        ("all/US/MIXED.bas", "10 CIRCLE 1,2,3,4;PAINT 1,2;GRMOD;END\n".into()),
        ("all/US/WIDE.bas", "10 END\n".into()),
        ("all/US/FILM.bas", "10 *CAT\n20 *SAVE X 3000 3001\n30 END\n".into()),
        ("all/US/VAGUE.bas", "10 END\n".into()),
        ("all/US/HINTED.bas", "10 PRINT ?#A000;END;REM FOR AXR1\n".into()),
        ("all/US/OPENER.bas", "10 REM A RING\n20 CIRCLE 1,2,3,4;END\n".into()),
        ("all/US/LINKER.bas", "10 LINK40964;END\n".into()),
        ("all/US/CODED", image("CODED", 0x2800, &[&EXCLAIM[..], &[0xEA; 0x200]].concat())),
        ("all/US/COPIER.bas", "10 FOR I=0 TO 8;I?#3000=I?#FBEE;NEXT;END\n".into()),
        ("all/US/ASSEMBLED.bas", "10 P=#3000;[JSR #FE71;LDA #FEE3,X;RTS;]\n20 END\n".into()),
        // BNE over an RTS, to LDA #F155,Y.
        ("all/US/TABLED", image("TABLED", 0x3000, &[0xD0, 1, 0x60, 0xB9, 0x55, 0xF1, 0x60])),
        // LDA #C000,X, LDY #F823,X and RTS, and then data that looks like LDA #F155,Y.
        ("all/US/NOISE", image("NOISE", 0x3000, &[0xBD, 0x00, 0xC0, 0xBC, 0x23, 0xF8, 0x60, 0xB9, 0x55, 0xF1, 0x60])),
        ("all/US/NOISY.bas", "10 A=?#D001+1?#F7CB+A?#F000;LINK #3000;END\n20 PRINT ?#F155\n".into()),
        ("all/US/COLUMNS.bas", "10 END\n".into()),
        ("all/US/STARRED", saved(SEVEN)),
        ("all/US/LOADER", saved(b"\r\0\x0A*RUN\"SECOND\"\r\xFF")),
        ("all/US/SECOND", saved(SEVEN)),
        ("all/US/SOURCE.bas", "10 WORDS\n".into()),
        ("all/US/COMPILER.bas", "10 PRINT $#2903,?18;END\n".into()),
        (
            "all/US/FILER.bas",
            "10 A=FOUT\"X\";BPUT A,6;BPUT A,7;SHUT A\n20 A=FIN\"X\";PTR A=1;PRINT BGET A;END\n".into(),
        ),
        ("all/US/MATRIX.bas", "10 PROGRAM GRID\n20 DIM AA(2,3);END\n".into()),
        ("all/US/STRANGE.bas", "10 RESTORE;IFA=255!#8180=1\n20 ESCAPE=OFF\n30 END\n".into()),
        // JSR #E123, over and over.
        ("roms/PARTNER/3C4D", [0x20, 0x23, 0xE1].repeat(20)),
        ("all/US/REEL", vec![0; 70_000]),
    ];
    let folder = tempdir().unwrap();
    for (name, bytes) in files {
        fs::create_dir_all(folder.path().join(name).parent().unwrap()).unwrap();
        fs::write(folder.path().join(name), bytes).unwrap();
    }
    folder
}

/// The screen, and standard error.
fn run(folder: &TempDir, arguments: &[&str]) -> (String, String) {
    let (_, screen, errors) = outcome(atom(folder.path()).arg("--headless").args(arguments));
    (screen, errors)
}

#[test]
fn a_title_starts_as_the_archives_menu_leaves_the_machine() {
    let folder = archive();
    let (screen, errors) = run(&folder, &["all/US/PLOT.bas"]);
    assert!(errors.is_empty() && !screen.contains("ATOM") && !screen.contains("RUN"), "{screen}{errors}");
    assert!(run(&folder, &["all/US/PLOT.bas", "--file", "1"]).1.contains("PLOT before CLEAR"));
}

#[test]
fn a_step_waits_for_the_prompt_even_in_a_saved_state_and_echoes_nothing() {
    let folder = archive();
    assert!(!run(&folder, &["all/US/MAIN.bas", "--save-state", "intro.atomstate"]).0.contains('#'));
    let (screen, errors) = run(&folder, &["intro.atomstate", "--type", " "]);
    assert!(screen.contains(&format!("##\n{}\n    291D>", "#".repeat(32))), "{screen}{errors}");
}

#[test]
fn a_title_gets_the_rom_that_its_statements_or_its_note_call_for_unless_a_flag_gives_one() {
    let folder = archive();
    fs::write(folder.path().join("mine.rom"), [7]).unwrap();
    let first_byte = |arguments: &[&str]| run(&folder, arguments).0.trim_start()[..2].to_owned();
    assert_eq!(["READER", "NOTED", "HINTED"].map(|name| first_byte(&[&format!("all/US/{name}.bas")])), ["42"; 3]);
    assert_eq!(first_byte(&["all/US/READER.bas", "--utility-rom", "mine.rom"]), "7>");
    assert!(run(&folder, &["roms/AXR1/1A2B"]).0.contains(">!"));
}

#[test]
fn a_title_that_links_to_the_start_of_a_rom_gets_that_rom() {
    let (screen, errors) = run(&archive(), &["all/US/LINKER.bas"]);
    assert!(screen.starts_with("!>") && errors.is_empty(), "{screen}{errors}");
}

#[test]
fn machine_code_that_the_table_takes_for_basic_is_called() {
    let (screen, errors) = run(&archive(), &["all/US/CODED"]);
    assert!(screen.starts_with("!>") && errors.is_empty(), "{screen}{errors}");
}

#[test]
fn basic_that_the_table_or_a_loader_gives_to_star_run_is_run() {
    for file in ["all/US/STARRED", "all/US/LOADER"] {
        let (screen, errors) = run(&archive(), &[file]);
        assert!(screen.trim_start().starts_with("7>") && errors.is_empty(), "{screen}{errors}");
    }
}

#[test]
fn a_listing_goes_to_the_page_that_is_chosen_after_it_and_leaves_the_one_before_it() {
    let (screen, errors) = run(&archive(), &["all/US/COMPILER.bas"]);
    assert!(screen.trim_start().starts_with("WORDS     130>") && errors.is_empty(), "{screen}{errors}");
}

#[test]
fn a_title_that_reads_acorns_roms_is_told_so_unless_it_has_them_or_wants_only_noise() {
    let folder = archive();
    for (file, address) in [("COPIER.bas", "#FBEE"), ("ASSEMBLED.bas", "#FEE3"), ("TABLED", "#F155")] {
        let errors = run(&folder, &[&format!("all/US/{file}")]).1;
        assert!(
            errors.contains(&format!("it reads {address} in Acorn's ROMs")) && errors.contains("--rom-dir"),
            "{errors}"
        );
    }
    assert_eq!(run(&folder, &["all/US/NOISY.bas"]).1, "");

    // With a byte changed in a routine for errors, our firmware passes for the owner's.
    let mut basic = include_bytes!("../../roms/abasic.rom").to_vec();
    basic[0x2AD] ^= 1;
    let (float, kernel) = (include_bytes!("../../roms/afloat.rom"), include_bytes!("../../roms/akernel.rom"));
    for (name, image) in [("abasic.rom", &basic[..]), ("afloat.rom", float), ("akernel.rom", kernel)] {
        fs::write(folder.path().join(name), image).unwrap();
    }
    assert_eq!(run(&folder, &["all/US/COPIER.bas", "--rom-dir", "."]).1, "");
}

#[test]
fn a_title_that_needs_a_card_gets_its_folder_as_one_and_cannot_write_there() {
    let folder = archive();
    let (screen, errors) = run(&folder, &["all/US/FILM.bas"]);
    assert!(screen.contains("REEL") && errors.contains("write-protected"), "{screen}{errors}");
    assert!(!folder.path().join("all/US/X").exists());
}

#[test]
fn a_title_that_moves_about_in_a_file_of_its_own_gets_a_card_in_memory() {
    let folder = archive();
    let (screen, errors) = run(&folder, &["all/US/FILER.bas"]);
    assert!(screen.trim_start().starts_with("7>") && errors.contains("a copy in memory"), "{screen}{errors}");
    assert!(!folder.path().join("all/US/X").exists());
}

#[test]
fn a_rom_that_mostly_calls_the_socket_of_the_dos_says_so() {
    let folder = archive();
    assert!(run(&folder, &["roms/PARTNER/3C4D"]).1.contains("Partner: it may need a DOS at #E000"));
    assert_eq!(run(&folder, &["roms/AXR1/1A2B"]).1, "");
}

#[test]
fn a_title_that_cannot_run_says_why_and_what_to_do() {
    let folder = archive();
    for (file, reason) in [
        ("PAINTER", "Painter: it may need the utility ROM GAGS, which this copy of the archive lacks; give it with"),
        ("OPENER", "Opener: it needs the utility ROM GAGS, which"),
        ("COLUMNS", "Columns: it needs an 80-column video board, which atom does not have"),
        ("MIXED", "Mixed (R): it needs the utility ROMs GAGS and AXR1 at once; that takes your own ramrom.rom"),
        ("VAGUE", "Vague (R): it needs a utility ROM, and does not show which; give it with --utility-rom"),
        ("MATRIX", "Matrix (R): its arrays of several dimensions need Acorn's ROMs; give your own"),
        ("STRANGE", "Strange (R): it may need a utility ROM that atom does not know, for line 20"),
        ("WIDE", "Wide: it needs a GODIL video board, which atom does not have"),
        ("WIDE", "Wide: this copy of the archive lacks FONT\natom: Wide: its note is: Broken - corrupt"),
    ] {
        let errors = run(&folder, &[&format!("all/US/{file}.bas")]).1;
        assert!(errors.contains(reason), "{errors}");
    }
}

#[test]
fn a_jump_to_a_place_that_our_firmware_lacks_is_explained() {
    let folder = tempdir().unwrap();
    let errors = |keys: &str| run(&folder, &["--seconds", "8", "--type", keys]).1;
    for keys in [r"LINK #C279\n", r"!#80=#C27920;LINK #80\n", r"!#80=#836C;!#83=#C279;LINK #80\n"] {
        let errors = errors(keys);
        assert!(errors.contains("the program has jumped to #C279") && errors.contains("--rom-dir"), "{keys}: {errors}");
    }
    assert_eq!(errors(r"!#80=#FFED4C;LINK #80;LINK #FFED\n"), "");
}
