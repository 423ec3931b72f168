// The menu. Its rows and their values are those of the desktop's, from src/frontend/actions.rs.

import type { Machine, MenuRow } from "#atom";
import { closeOnClickOutside } from "../dialog.ts";
import { byId, element, icon, iconButton } from "../dom.ts";
import { followArrowKeys } from "../focus.ts";
import type { Actions } from "./actions.ts";

/** The switches that only the page knows the state of, by their actions. */
type Switches = Record<string, (() => boolean) | undefined>;

export class Menu {
  readonly #machine: Machine;
  readonly #actions: Actions;
  readonly #switches: Switches;
  readonly #carryOut: (action?: string) => void;
  readonly #dialog = byId("menu", HTMLDialogElement);
  readonly #groups = byId("menu-groups", HTMLElement);

  constructor(machine: Machine, actions: Actions, switches: Switches, carryOut: (action?: string) => void) {
    this.#machine = machine;
    this.#actions = actions;
    this.#switches = switches;
    this.#carryOut = carryOut;
    closeOnClickOutside(this.#dialog);
    followArrowKeys(this.#dialog);
  }

  toggle(): void {
    if (this.#dialog.open) {
      this.#dialog.close();
      return;
    }
    this.#draw();
    this.#dialog.showModal();
    this.#groups.querySelector<HTMLElement>("details[open] > summary")?.focus();
  }

  /** The group that was open stays so, and the focus stays where it was. */
  #draw(): void {
    const opened = this.#groups.querySelector("details[open] > summary")?.textContent ?? "Atom";
    const focused = document.activeElement?.id;
    const groups = this.#machine.menus().flatMap(({ title, rows }) => {
      const offered = rows.filter((row) => !row.isForPage || this.#actions.has(row.action));
      const heading = element("summary", {}, title, icon("next"));
      const views = offered.map((row) => (row.kind === "choice" ? this.#choice(row) : this.#command(row)));
      return views.length > 0 ? element("details", { name: "menu", open: title === opened }, heading, ...views) : [];
    });
    this.#groups.replaceChildren(...groups);
    if (focused?.startsWith("menu-")) document.getElementById(focused)?.focus();
  }

  #command(row: MenuRow): HTMLElement {
    const isOn = this.#switches[row.action]?.() ?? (["switch", "running"].includes(row.kind) ? row.isOn : undefined);
    const properties = { id: `menu-${row.action}`, className: "menu-row", disabled: row.kind === "unavailable" };
    const view = element("button", { ...properties, ariaLabel: row.label }, ...wordsOf(row));
    view.setAttribute("aria-describedby", `help-${row.action}`);
    if (isOn !== undefined) Object.assign(view, { role: "switch", ariaChecked: String(isOn) });
    view.onclick = () => {
      // A setting is changed in place, so that its effect can be seen.
      if (row.kind === "switch" && !row.isForPage) {
        this.#adjust(row, 1);
        return;
      }
      this.#dialog.close();
      this.#carryOut(this.#machine.perform(row.action));
    };
    return view;
  }

  #choice(row: MenuRow): HTMLElement {
    const step = (name: string, way: string, direction: number): HTMLElement => {
      const button = iconButton(name, `${row.label}: ${way} ${row.choice}`, () => this.#adjust(row, direction));
      return Object.assign(button, { id: `menu-${row.action}-${way}` });
    };
    const value = element("span", { className: "value" }, row.choice);
    const [before, after] = [step("back", "before", -1), step("next", "after", 1)];
    return element("div", { className: "menu-row" }, ...wordsOf({ ...row, shortcut: "" }), before, value, after);
  }

  #adjust(row: MenuRow, direction: number): void {
    this.#machine.adjust(row.action, direction);
    this.#draw();
  }
}

function wordsOf({ action, label, help, shortcut }: MenuRow): HTMLElement[] {
  const words = element("span", { className: "words" }, label, element("small", { id: `help-${action}` }, help));
  return shortcut ? [words, element("kbd", {}, shortcut)] : [words];
}
