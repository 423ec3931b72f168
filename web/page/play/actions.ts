// The actions that need the browser: its clipboard, its downloads and its full screen.

import type { Machine } from "#atom";
import { download } from "../download.ts";
import { showSessions, showSlots } from "./states.ts";

/** By their names in src/frontend/actions.rs. The user is told why one has thrown. */
export type Actions = Map<string, () => unknown>;

export function browserActions(machine: Machine): Actions {
  const copy = async (text: string, what: string): Promise<void> => {
    await withClipboard((clipboard) => clipboard.writeText(text));
    machine.tell(`Copied ${what}`);
  };
  const actions: Actions = new Map(
    Object.entries({
      paste: async () => machine.paste(await withClipboard((clipboard) => clipboard.readText())),
      copy_screen: () => copy(machine.screenText(), "the screen"),
      copy_program: () => copy(machine.listing(), "the program"),
      screenshot: () => download(`${machine.status().name}.png`, machine.screenshot()),
      save_state: () => download(`${machine.status().name}.atomstate`, machine.saveState()),
      save_slot: () => showSlots(machine, true),
      load_slot: () => showSlots(machine, false),
      resume: () => showSessions(machine),
    }),
  );
  // An iPhone has no full screen for pages.
  if (document.fullscreenEnabled) actions.set("full_screen", toggleFullScreen);
  return actions;
}

async function withClipboard<T>(use: (clipboard: Clipboard) => Promise<T>): Promise<T> {
  try {
    return await use(navigator.clipboard);
  } catch {
    throw new Error("the browser does not let this page use the clipboard");
  }
}

async function toggleFullScreen(): Promise<void> {
  if (document.fullscreenElement) return document.exitFullscreen();
  await document.documentElement.requestFullscreen();
  // Where this works, a tap on Esc is the Atom's, and only holding it leaves the full screen.
  const { keyboard } = navigator as { keyboard?: { lock(codes: string[]): Promise<void> } };
  await keyboard?.lock(["Escape"]).catch(() => undefined);
}
