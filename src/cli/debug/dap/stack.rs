//! The call stack.

use atom::debug::engine::{CallFrame, Inspector, Instruction, Level};
use emmy_dap_types::requests::StackTraceArguments;
use emmy_dap_types::responses::StackTraceResponse;
use emmy_dap_types::types::{StackFrame, StackFramePresentationhint};

use super::memory;
use super::sources::{self, Sources};

pub fn trace(arguments: &StackTraceArguments, level: Level, sources: &Sources, now: Inspector) -> StackTraceResponse {
    let mut frames: Vec<StackFrame> = now.call_stack(level).iter().map(|call| frame(call, sources, now)).collect();
    if frames.is_empty() {
        frames.push(StackFrame { name: "BASIC's prompt".into(), ..StackFrame::default() });
    }
    // So that the disassembly can be opened from BASIC too.
    frames[0].instruction_pointer_reference.get_or_insert(memory::reference(now.cpu().registers.pc));

    let total_frames = Some(frames.len() as i64);
    let count = arguments.levels.filter(|&levels| levels > 0).map_or(usize::MAX, |levels| levels as usize);
    let frames = frames.into_iter().zip(1..).map(|(frame, id)| StackFrame { id, ..frame });
    let stack_frames = frames.skip(arguments.start_frame.unwrap_or(0) as usize).take(count).collect();
    StackTraceResponse { stack_frames, total_frames }
}

fn frame(call: &CallFrame, sources: &Sources, now: Inspector) -> StackFrame {
    match *call {
        CallFrame::Basic(ref site) => StackFrame {
            name: if site.is_typed { "the typed line".into() } else { format!("line {}", site.line.number) },
            ..sources.frame_at(site, now).unwrap_or_default()
        },
        CallFrame::Code(address) => {
            let routine = now.source.routine_at(address).map(|routine| routine.name.clone());
            let name = routine.or_else(|| now.symbols.locate(address)).unwrap_or_else(|| format!("#{address:04X}"));
            let instruction_pointer_reference = Some(memory::reference(address));
            let frame = StackFrame { instruction_pointer_reference, ..StackFrame::default() };
            match sources::line_of(address, now) {
                Some((source, line)) => StackFrame { name, source: Some(source), line, column: 1, ..frame },
                None => StackFrame {
                    name: format!("{name}: {}", Instruction::at(now.atom, address).text(now.symbols)),
                    presentation_hint: Some(StackFramePresentationhint::Subtle),
                    ..frame
                },
            }
        }
    }
}
