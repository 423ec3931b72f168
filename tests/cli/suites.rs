//! The `.atomtest` suites, on our firmware.

use crate::{atom, in_repository, outcome};

macro_rules! suites {
    ($($name:ident: $folder:literal,)*) => {$(
        #[test]
        fn $name() {
            let (status, report, errors) = outcome(atom(&in_repository("tests")).args(["test", "--quiet", $folder]));
            assert_eq!(status, 0, "\n{report}{errors}");
        }
    )*};
}

suites! {
    assembler: "conformance/assembler",
    basic: "conformance/basic",
    card: "conformance/card",
    cassette: "conformance/cassette",
    disc: "conformance/disc",
    entry_points: "conformance/entry-points",
    float: "conformance/float",
    graphics: "conformance/graphics",
    hardware: "conformance/hardware",
    os: "conformance/os",
    regression: "regression",
    programs: "programs",
}

#[test]
fn timing_holds_in_each_case_and_within_5_per_cent_over_all() {
    let (status, report, errors) =
        outcome(atom(&in_repository("tests")).args(["test", "--quiet", "conformance/timing"]));
    assert_eq!(status, 0, "\n{report}{errors}");
    let mean: f64 = report.split_once("geometric mean ").unwrap().1.split(' ').next().unwrap().parse().unwrap();
    assert!((0.95..=1.05).contains(&mean), "{report}");
}
