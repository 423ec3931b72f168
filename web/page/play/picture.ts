// Keeps the canvas at the display's own pixels, so that the browser never blurs it.

import { type Machine, Painter } from "#atom";
import { byId, contextOf } from "../dom.ts";

/** On a taller canvas, each of our pixels is a square of the display's. Drawing them all would cost too much. */
const MOST_ROWS = 1500;

export class Picture {
  readonly #machine: Machine;
  readonly #painter = new Painter();
  readonly #stage = byId("stage", HTMLElement);
  readonly #canvas = byId("picture", HTMLCanvasElement);
  readonly #context = contextOf(this.#canvas);
  #pixelRatio = devicePixelRatio;

  constructor(machine: Machine) {
    this.#machine = machine;
    new ResizeObserver(() => this.#resize()).observe(this.#stage);
    this.#canvas.addEventListener("contextrestored", () => this.#painter.invalidate());
  }

  draw(): void {
    // The window has moved to another display.
    if (this.#pixelRatio !== devicePixelRatio) this.#resize();
    const { width, height } = this.#canvas;
    this.#painter.draw(this.#machine, this.#context, width, height, devicePixelRatio >= 2);
  }

  /** The canvas is never stretched to fit. It may fall short of the stage by a pixel. */
  #resize(): void {
    this.#pixelRatio = devicePixelRatio;
    const room = this.#stage.getBoundingClientRect();
    const scale = devicePixelRatio / Math.ceil((room.height * devicePixelRatio) / MOST_ROWS);
    const [width, height] = [Math.floor(room.width * scale), Math.floor(room.height * scale)];
    if (!(width > 0 && height > 0)) return;
    Object.assign(this.#canvas, { width, height });
    Object.assign(this.#canvas.style, { width: `${width / scale}px`, height: `${height / scale}px` });
    this.#painter.invalidate();
    this.draw();
  }
}
