import type { Machine } from "#atom";

/** A number that stands for a press by a keyboard or a screen reader. */
const NO_POINTER = 255;

/**
 * Calls `hold` when a finger or the mouse presses the control, and tells the machine when that is lifted.
 * A keyboard or a screen reader can only `tap`.
 */
export function holdWhilePressed(
  machine: Machine,
  control: HTMLElement,
  hold: (pointer: number) => void,
  tap = (): void => {
    hold(NO_POINTER);
    machine.liftPointer(NO_POINTER);
  },
): void {
  const numberOf = (event: PointerEvent): number => event.pointerId % NO_POINTER;
  control.onpointerdown = (event) => {
    if (event.button !== 0) return;
    control.setPointerCapture(event.pointerId);
    hold(numberOf(event));
  };
  control.onpointerup = control.onpointercancel = (event) => machine.liftPointer(numberOf(event));
  control.onclick = (event) => {
    if (event.detail === 0) tap();
  };
  // A long press would open it.
  control.oncontextmenu = (event) => event.preventDefault();
}
