//! Keeping in step with the wall clock.

use std::time::Duration;

use atom::frontend::pace::{FRAME, Pacer};

#[test]
fn late_wake_ups_lose_no_time() {
    let (mut pacer, mut now, mut ticks) = (Pacer::default(), Duration::ZERO, 0);
    while now < Duration::from_secs(1000) {
        now += pacer.until_next(now) + Duration::from_millis(u64::from(ticks % 41));
        ticks += pacer.take_due(now);
    }
    assert!(ticks.abs_diff(59_923) <= 4, "{ticks}");
}

#[test]
fn a_long_stall_is_not_made_up() {
    let (mut pacer, later) = (Pacer::default(), Duration::from_secs(5));
    assert_eq!([pacer.take_due(later), pacer.take_due(later)], [1, 0]);
    assert_eq!(pacer.until_next(later), FRAME);
}
