// The part of the address after # says what the page shows, so links, Back and Forward all work.

import { openDialog, showProblem } from "./dialog.ts";

type Handler = (value: string) => void | Promise<void>;
type Notes = Record<string, unknown>;

const LONGEST_NAME_SHOWN = 40;

const handlers = new Map<string, Handler>();

/** Handles the links whose first name is this, as `tape` is in `#tape=wampus`. If it throws, the user is told why. */
export function route(name: string, handler: Handler): void {
  handlers.set(name, handler);
}

/** Follows the present address, and each one after it. */
export function startRouting(): Promise<void> {
  history.scrollRestoration = "manual";
  addEventListener("popstate", () => {
    openDialog()?.close();
    void follow();
  });
  return follow();
}

/** As a click on a link would. */
export function go(hash: string, notes: Notes = {}): void {
  history.pushState(notes, "", address(hash));
  void follow();
}

/** Corrects the address to what the page shows already. */
export function rename(hash: string): void {
  history.replaceState(history.state, "", address(hash));
}

/** Keeps notes with this entry of the history. They outlast a reload, and are no part of a link. */
export function remember(notes: Notes): void {
  history.replaceState({ ...recalled(), ...notes }, "");
}

export function recalled(): Notes {
  return (history.state as Notes | null) ?? {};
}

function address(hash: string): string {
  return location.pathname + location.search + hash;
}

async function follow(): Promise<void> {
  const [[name, value] = ["", ""]] = new URLSearchParams(location.hash.slice(1));
  try {
    const handler = handlers.get(name);
    if (!handler) throw new Error(`the page has nothing called "${name.slice(0, LONGEST_NAME_SHOWN)}"`);
    await handler(value);
  } catch (error) {
    rename("");
    if (name) await follow();
    showProblem("This link cannot be opened", error);
  }
}
