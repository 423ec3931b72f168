// Shows what the machine has to say. It is the machine that decides for how long.

import type { Status } from "#atom";
import { openDialog } from "../dialog.ts";
import { byId, element } from "../dom.ts";

export function showMessages({ message, stop, labels }: Status): void {
  const notice = byId("notice", HTMLElement);
  // It is always open, so that screen readers follow it. Opening it again puts it above any dialog.
  if (openDialog()) notice.togglePopover(false);
  notice.togglePopover(true);
  fill(notice, message ? [element("p", { className: message.isWarning ? "warning" : "" }, message.text)] : []);

  const line = stop && element("pre", {}, stop.before, element("mark", {}, stop.marked), stop.after);
  fill(byId("stop", HTMLElement), line ? [line, element("p", { className: "warning" }, stop.cause)] : []);
  fill(
    byId("labels", HTMLElement),
    labels.map((label) => element("span", {}, label)),
  );
}

/** What has not changed is left alone, or a screen reader would say it again. */
function fill(place: HTMLElement, children: HTMLElement[]): void {
  if (place.textContent !== children.map((child) => child.textContent).join("")) place.replaceChildren(...children);
}
