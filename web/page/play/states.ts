// Saved states as a grid of pictures: the running program's slots, or the sessions that can be resumed.

import type { Machine, StoredState } from "#atom";
import { causeOf, showDialog } from "../dialog.ts";
import { element } from "../dom.ts";
import { followArrowKeys } from "../focus.ts";
import { thumbnail } from "../thumbnail.ts";

export function showSlots(machine: Machine, saves: boolean): void {
  const title = saves ? "Save in a slot" : "Load from a slot";
  show(machine, title, machine.slots(), saves, (_, slot) => machine.useSlot(slot, saves));
}

export function showSessions(machine: Machine): void {
  show(machine, "Resume a session", machine.sessions(), false, ({ file }) => machine.resume(file));
}

function show(
  machine: Machine,
  title: string,
  states: StoredState[],
  mayBeEmpty: boolean,
  choose: (state: StoredState, index: number) => unknown,
): void {
  const cards = states.map((state, index) => {
    const age = element("span", {}, state.age ?? "Empty");
    const words = element("span", { className: "words" }, element("strong", {}, state.title), age);
    const picture = thumbnail((context) => machine.drawState(state.file, context));
    const onclick = (): void => {
      dialog.close();
      try {
        choose(state, index);
      } catch (error) {
        machine.warn(causeOf(error));
      }
    };
    return element("button", { className: "card", disabled: !state.age && !mayBeEmpty, onclick }, picture, words);
  });
  const dialog = showDialog(title, element("div", { className: "grid" }, ...cards));
  dialog.classList.add("wide");
  followArrowKeys(dialog);
  cards.find((card) => !card.disabled)?.focus();
}
