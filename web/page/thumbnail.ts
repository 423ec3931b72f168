import { contextOf, element } from "./dom.ts";

/** Returns whether it had a picture to draw. */
type Draw = (context: CanvasRenderingContext2D) => boolean;

const undrawn = new WeakMap<Element, Draw>();
const inView: HTMLCanvasElement[] = [];

const observer = new IntersectionObserver(
  (entries) => {
    const wasIdle = inView.length === 0;
    for (const { target } of entries.filter((entry) => entry.isIntersecting)) {
      observer.unobserve(target);
      inView.push(target as HTMLCanvasElement);
    }
    if (wasIdle) drawSome();
  },
  { rootMargin: "50%" },
);

/** A picture that is drawn when it is about to be seen, since that may take a run of its program. */
export function thumbnail(draw: Draw): HTMLCanvasElement {
  const canvas = element("canvas", { className: "thumbnail", width: 4, height: 3, ariaHidden: "true" });
  undrawn.set(canvas, draw);
  observer.observe(canvas);
  return canvas;
}

/** It stops after a frame's time, so that the page answers the user meanwhile. */
function drawSome(): void {
  const deadline = performance.now() + 16;
  for (let canvas; performance.now() < deadline && (canvas = inView.shift());) {
    // A search may have taken it away for a time.
    if (!canvas.isConnected) observer.observe(canvas);
    else if (undrawn.get(canvas)?.(contextOf(canvas))) canvas.classList.add("drawn");
  }
  if (inView.length > 0) setTimeout(drawSome);
}
