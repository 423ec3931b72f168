//! The engine with no console, driven as an editor would drive it.

use atom::basic::stacks::Frame;
use atom::debug::engine::{
    Breakpoint, Change, Debugger, Error, Event, Expression, Hit, Keyboard, Level, Motion, Stop, Trigger, Unit, Value,
};
use atom::emulator::Emulator;

fn run(debugger: &mut Debugger, atom: &mut Emulator, motion: Motion) -> Stop {
    debugger.resume(atom, motion, 1);
    debugger.run_frames(atom, 600, |_| {}).unwrap()
}

fn started() -> (Debugger, Emulator) {
    let (mut debugger, mut atom) = (Debugger::new(None, Keyboard::Unattended), Emulator::default());
    atom.paste("10 A=5;GOSUB 30\n20 PRINT 1/B\n30 A=7\n40 RETURN\nRUN\n");
    assert_eq!(run(&mut debugger, &mut atom, Motion::Start), Stop::Completed(Motion::Start));
    (debugger, atom)
}

#[test]
fn a_stop_has_a_reason_a_place_and_a_stack() {
    let (mut debugger, mut atom) = started();
    let number = debugger.breakpoints.add(Breakpoint { trigger: Trigger::Line(30), condition: None });
    let hit = Hit { event: Event::Line(30), condition_error: None };
    assert_eq!(run(&mut debugger, &mut atom, Motion::Continue), Stop::Breakpoints(vec![(number, hit)]));

    let now = debugger.inspect(&atom);
    assert_eq!(now.statement().unwrap().statement(), b"A=7");
    assert_eq!(now.basic_stacks(), Some(vec![Frame::Gosub { resume: now.program().lines[1].address }]));
    assert!(now.variables().iter().any(|variable| variable.name == "A" && variable.value == Value::Integer(5)));

    run(&mut debugger, &mut atom, Motion::StepOut(Level::Basic));
    assert_eq!(run(&mut debugger, &mut atom, Motion::Step(Unit::Statement)), Stop::BasicError(129));
}

#[test]
fn going_back_finds_the_statement_that_changed_a_value() {
    let (mut debugger, mut atom) = started();
    assert_eq!(run(&mut debugger, &mut atom, Motion::Continue), Stop::WaitingForKey);
    let watched = Expression::parse("A", debugger.symbols()).unwrap();
    debugger.breakpoints.add(Breakpoint { trigger: Trigger::Watch(watched, None), condition: None });

    let Stop::Breakpoints(hits) = debugger.go_back(&mut atom, None, 1) else { panic!("the watch is not hit") };
    let Event::Watch(_, Some(place), changes) = &hits[0].1.event else { panic!("{hits:?}") };
    assert_eq!(place.number, Some(30));
    assert_eq!(changes, &[Change { index: None, old: Value::Integer(5), new: Value::Integer(7) }]);
    assert_eq!(debugger.go_back(&mut atom, None, 9), Stop::StartOfHistory);
}

#[test]
fn a_failure_is_a_value() {
    let (mut debugger, mut atom) = started();
    assert_eq!(debugger.inspect(&atom).evaluate_text("1/B"), Err(Error::DivisionByZero));
    assert_eq!(debugger.write_memory(&mut atom, 0x9FFF, &[1, 2]), Err(Error::NoRam(0xA000)));
}
