// Works the shelf and the dialogs with the arrow keys or a gamepad.

import { openDialog } from "./dialog.ts";

const DIRECTIONS = new Map<string, readonly [number, number]>([
  ["Up", [0, -1]],
  ["Down", [0, 1]],
  ["Left", [-1, 0]],
  ["Right", [1, 0]],
]);
/** How much worse it is to lie to one side than to lie further on. */
const SIDEWAYS_WEIGHT = 4;

/** `key` is a direction, "Enter" or "Esc". */
export function workControls(key: string): void {
  const direction = DIRECTIONS.get(key);
  if (direction) moveFocus(...direction);
  else if (key === "Esc") openDialog()?.close();
  else if (key === "Enter" && document.activeElement instanceof HTMLElement) document.activeElement.click();
}

export function followArrowKeys(container: HTMLElement): void {
  container.addEventListener("keydown", (event) => {
    const isInText = event.target instanceof HTMLInputElement && event.key !== "ArrowDown";
    if (!event.key.startsWith("Arrow") || isInText || event.altKey || event.metaKey) return;
    event.preventDefault();
    workControls(event.key.slice("Arrow".length));
  });
}

function moveFocus(x: number, y: number): void {
  const root = openDialog() ?? document.body;
  const controls = [...root.querySelectorAll<HTMLElement>("a[href], button:enabled, summary, input")].filter((each) =>
    each.checkVisibility(),
  );
  const from = controls.find((control) => control === document.activeElement)?.getBoundingClientRect();
  const distance = (control: HTMLElement): number => {
    if (!from) return control.matches(".card") ? 0 : 1;
    const to = control.getBoundingClientRect();
    const across = [to.left - from.right, from.left - to.right] as const;
    const down = [to.top - from.bottom, from.top - to.bottom] as const;
    const [ahead, aside] = x ? [across[x > 0 ? 0 : 1], down] : [down[y > 0 ? 0 : 1], across];
    return ahead < -1 ? Infinity : ahead + SIDEWAYS_WEIGHT * Math.max(0, ...aside);
  };
  const distances = controls.map(distance);
  const least = Math.min(...distances);
  if (least < Infinity) controls[distances.indexOf(least)]?.focus({ focusVisible: true } as FocusOptions);
}
