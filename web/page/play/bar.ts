// The bar above the machine.

import type { Machine, Status } from "#atom";
import { byId, iconButton } from "../dom.ts";
import { nameTab } from "../views.ts";
import { holdWhilePressed } from "./pointers.ts";

/** Each tool's action and icon. */
const TOOLS = [
  ["run_again", "again"],
  ["rewind", "rewind"],
  ["pause", "pause"],
  ["fast_forward", "fast"],
  ["keyboard", "keyboard"],
  ["mute", "sound"],
  ["full_screen", "expand"],
  ["menu", "menu"],
] as const;

export class Bar {
  constructor(machine: Machine, carryOut: (action?: string) => void) {
    const rows = machine.menus().flatMap((menu) => menu.rows);
    for (const [action, icon] of TOOLS) {
      const { label, shortcut } = rows.find((row) => row.action === action) ?? { label: "Menu", shortcut: "F1" };
      const tool = Object.assign(iconButton(icon, label), { id: `tool-${action}` });
      if (shortcut) tool.title += ` (${shortcut})`;
      const perform = (pointer?: number): void => carryOut(machine.perform(action, pointer));
      if (action === "rewind" || action === "fast_forward") holdWhilePressed(machine, tool, perform, perform);
      else tool.onclick = () => perform();
      tool.hidden = action === "full_screen" && !document.fullscreenEnabled;
      byId("tools", HTMLElement).append(tool);
    }
  }

  follow(status: Status): void {
    const tool = (action: string): HTMLButtonElement => byId(`tool-${action}`, HTMLButtonElement);
    const title = byId("title", HTMLElement);
    if (title.textContent !== status.title) {
      title.textContent = status.title;
      nameTab(status.title);
    }
    tool("run_again").disabled = !status.canRunAgain;
    tool("pause").ariaPressed = String(status.isPaused);
    tool("mute").ariaPressed = String(status.isMuted);
    tool("mute")
      .querySelector("use")
      ?.setAttribute("href", status.isMuted ? "#icon-mute" : "#icon-sound");
  }
}
