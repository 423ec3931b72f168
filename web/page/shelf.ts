// Shows a page of the shelf, and searches it.

import { type Card, type Machine, Shelf } from "#atom";
import { openDialog, showProblem } from "./dialog.ts";
import { button, byId, element } from "./dom.ts";
import { followArrowKeys } from "./focus.ts";
import { thumbnail } from "./thumbnail.ts";
import { currentView, nameTab, showView } from "./views.ts";

export class ShelfView {
  readonly #machine: Machine;
  readonly #onStart: () => void;
  readonly #search = byId("search", HTMLInputElement);
  readonly #place = byId("cards", HTMLElement);
  #shelf?: Shelf;
  #cards: (Card & { view: HTMLElement })[] = [];
  /** The title of the card that was last chosen, which has the focus when the user comes back. */
  #chosen?: string;

  /** `onStart` is called when the machine has been given something that has no link. */
  constructor(machine: Machine, onStart: () => void) {
    this.#machine = machine;
    this.#onStart = onStart;
    this.#search.oninput = () => this.#layOut();
    this.#search.onkeydown = (event) => {
      if (event.key !== "Enter" || !this.#search.value.trim()) return;
      // The key must not go on to the program that it starts.
      event.preventDefault();
      this.#place.querySelector<HTMLElement>(".card")?.click();
    };
    byId("shelf-basic", HTMLElement).onclick = () =>
      this.#start(() => (this.#shelf?.name ? this.#shelf.startBasic(machine) : machine.goToBasic()));
    followArrowKeys(byId("shelf", HTMLElement));
    document.addEventListener("keydown", (event) => {
      const isTyped = /^\S$/u.test(event.key) && !event.ctrlKey && !event.metaKey && !event.altKey;
      if (isTyped && currentView() === "shelf" && !openDialog()) this.#search.focus();
    });
  }

  /** Shows the programs of a tape or a disc, or else the built-in tapes. The page before it is freed. */
  show(shelf = Shelf.builtIn(this.#machine)): void {
    this.#shelf?.free();
    this.#shelf = shelf;
    this.#cards = shelf.cards().map((card, index) => ({ ...card, view: this.#viewOf(shelf, card, index) }));
    byId("shelf-title", HTMLElement).textContent = shelf.name || "The tape shelf";
    byId("welcome", HTMLElement).hidden = shelf.name !== "";
    nameTab(shelf.name);
    this.#search.placeholder = `Search ${shelf.programCount} programs`;
    this.#search.value = "";
    this.#layOut();
    showView("shelf");
    scrollTo(0, 0);
    this.#cards.findLast((card) => card.title === this.#chosen)?.view.focus();
  }

  #viewOf(shelf: Shelf, card: Card, index: number): HTMLElement {
    const words = element(
      "span",
      { className: "words" },
      element("strong", {}, card.isOffer ? `Resume ${card.title.replace(/^Your/, "your")}` : card.title),
      element("span", {}, card.isOffer ? card.credit : card.about),
    );
    const picture = thumbnail((context) => shelf.draw(index, this.#machine, context));
    const view = card.tape ? element("a", { href: `#tape=${card.tape}` }) : element("button");
    view.addEventListener("click", () => {
      this.#chosen = card.isOffer ? undefined : card.title;
      if (!card.tape) this.#start(() => shelf.start(index, this.#machine));
    });
    view.append(picture, words);
    return Object.assign(view, { className: "card", title: card.isOffer ? card.about : card.credit });
  }

  #start(start: () => void): void {
    try {
      start();
      this.#onStart();
    } catch (error) {
      showProblem("This cannot be started", error);
    }
  }

  #layOut(): void {
    const text = this.#search.value.trim();
    const found = text ? this.#shelf?.find(text) : undefined;
    const groups = new Map<string, HTMLElement[]>();
    for (const card of found?.cards.flatMap((index) => this.#cards[index] ?? []) ?? this.#cards) {
      const heading = found?.heading ?? card.section;
      groups.set(heading, [...(groups.get(heading) ?? []), card.view]);
    }
    const sections = [...groups].map(([heading, views]) => ({ heading, view: section(heading, views) }));
    const nothing = element("p", { className: "quiet" }, `Nothing here is like “${text}”.`);
    this.#place.replaceChildren(...(sections.length > 0 ? sections.map(({ view }) => view) : [nothing]));
    byId("found", HTMLElement).textContent = found ? `${found.cards.length} found` : "";

    const tabs = sections
      .filter(({ heading }) => heading)
      .map(({ heading, view }) => button(heading, () => goTo(view)));
    byId("sections", HTMLElement).replaceChildren(...(tabs.length > 2 ? tabs : []));
  }
}

/** The offers to resume have no heading. */
function section(heading: string, cards: HTMLElement[]): HTMLElement {
  const grid = element("div", { className: heading ? "grid" : "offers" }, ...cards);
  const title = element("h2", {}, `${heading} `, element("span", { className: "quiet" }, String(cards.length)));
  return heading ? element("section", {}, title, grid) : grid;
}

function goTo(section: HTMLElement): void {
  section.querySelector<HTMLElement>(".card")?.focus({ preventScroll: true });
  section.scrollIntoView();
}
