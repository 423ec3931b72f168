import { element } from "../dom.ts";

/** A row of a dialog, as the menu has them. */
export function choice(title: string, about: string, onclick: () => void): HTMLButtonElement {
  const words = element("span", { className: "words" }, title, element("small", {}, about));
  return element("button", { className: "menu-row", type: "button", onclick }, words);
}
