//! Running a stretch of time again, as the debugger does to go back, with nothing of it reaching the host.

use std::mem::take;

use super::Emulator;

impl Emulator {
    /// Does `work` with saves writing nothing, and throws away all that the machine gives out meanwhile.
    pub(crate) fn replay_silently<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        self.collect_reports();
        let board = &mut self.state.machine.board;
        let (printed, edges) = (take(&mut board.printed), take(board.recorded_edges()));
        let given_out = (take(&mut self.output), take(&mut self.samples), take(&mut self.notices));
        let was_dry_run = self.set_replaying(true);

        let result = work(self);

        self.set_replaying(was_dry_run);
        self.filing.reports.clear();
        (self.output, self.samples, self.notices) = given_out;
        let board = &mut self.state.machine.board;
        board.printed = printed;
        *board.recorded_edges() = edges;
        result
    }

    /// While the machine stands in its past, its open files are older than the host's, and must not replace them.
    pub(crate) fn set_replaying(&mut self, is_replaying: bool) -> bool {
        self.filing.folder.as_mut().is_some_and(|folder| std::mem::replace(&mut folder.is_replaying, is_replaying))
    }

    /// Abandons whatever the CPU is doing, a wait for a key included, and goes on from this address.
    pub(crate) fn jump_to(&mut self, address: u16) {
        let mut registers = self.state.machine.cpu.registers;
        registers.pc = address;
        self.state.machine.jump(registers);
        self.end_wait();
    }
}
