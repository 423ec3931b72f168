// Makes and finds elements. Text is only ever added as text, never as markup.

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** An element of index.html. */
export function byId<Type extends HTMLElement>(id: string, type: new () => Type): Type {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`the page has no ${type.name} called ${id}`);
  return found;
}

export function button(label: string, onClick: () => unknown): HTMLButtonElement {
  return element("button", { className: "button", type: "button", onclick: () => void onClick() }, label);
}

/** One of the symbols at the top of index.html. */
export function icon(name: string): SVGElement {
  const make = (tag: string): SVGElement => document.createElementNS("http://www.w3.org/2000/svg", tag);
  const [svg, use] = [make("svg"), make("use")];
  use.setAttribute("href", `#icon-${name}`);
  svg.classList.add("icon");
  svg.ariaHidden = "true";
  svg.append(use);
  return svg;
}

export function iconButton(name: string, label: string, onClick?: () => unknown): HTMLButtonElement {
  const onclick = (): void => void onClick?.();
  return element("button", { className: "tool", type: "button", ariaLabel: label, title: label, onclick }, icon(name));
}

export function contextOf(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  const context = canvas.getContext("2d", { alpha: false });
  if (!context) throw new Error("the browser cannot draw on a canvas");
  return context;
}
