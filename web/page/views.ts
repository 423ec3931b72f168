/** "write" is "play" with the editor beside the machine. The style sheets show what belongs to each. */
export type View = "shelf" | "play" | "write";

export function showView(view: View): void {
  document.body.dataset.view = view;
}

export function onViewChange(listener: () => void): void {
  new MutationObserver(listener).observe(document.body, { attributeFilter: ["data-view"] });
}

export function isTouchScreen(): boolean {
  return matchMedia("(pointer: coarse)").matches;
}

/** There is none while the page loads. */
export function currentView(): View | undefined {
  return document.body.dataset.view as View | undefined;
}

/** Names the tab after what it shows, if that has a name. */
export function nameTab(name: string): void {
  document.title = name ? `${name} – Acorn Atom` : "Acorn Atom";
}
