/** "write" is "play" with the editor beside the machine. The style sheets show what belongs to each. */
export type View = "shelf" | "play" | "write";

export function showView(view: View): void {
  document.body.dataset.view = view;
}

/** There is none while the page loads. */
export function currentView(): View | undefined {
  return document.body.dataset.view as View | undefined;
}
