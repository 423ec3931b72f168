// What a user does at the page's machine, and sees of it.

import { visit } from "./rig.js";

/** Counts frames at the top of the screen, for ever. BASIC would miss some. */
export const COUNTER = `10 DIM LL(1),P(-1);PRINT $12"00000."$21
20 [:LL0 JSR #FE66;LDX @4
30 :LL1 INC #8000,X;LDA #8000,X;CMP @#3A;BNE LL0
40 LDA @#30;STA #8000,X;DEX;JMP LL1;]
50 LINK LL0
`;

export const screenText = (page) => page.locator("#screen-text").textContent();

/** Waits until the screen has this text, in either case, or matches this pattern. */
export const screenShows = (page, text) =>
  page.locator("#screen-text", { hasText: text }).waitFor({ state: "attached" });

export const noticeSays = (page, text) => page.locator("#notice p", { hasText: text }).waitFor();

/** Closes the dialog that tells of a problem, and gives the cause that it had. */
export async function dismissProblem(page) {
  const cause = await page.getByRole("alertdialog").locator("p").textContent();
  await page.getByRole("button", { name: "OK", exact: true }).click();
  await page.getByRole("alertdialog").waitFor({ state: "detached" });
  return cause;
}

/** Each file is a `name` and its `bytes`, which may be text. */
export async function drop(page, ...files) {
  await page.locator("body[data-view]").waitFor({ state: "attached" });
  const encoded = files.map(({ name, bytes }) => [name, Buffer.from(bytes).toString("base64")]);
  await page.evaluate((encoded) => {
    const dataTransfer = new DataTransfer();
    for (const [name, base64] of encoded) {
      dataTransfer.items.add(new File([Uint8Array.from(atob(base64), (each) => each.charCodeAt(0))], name));
    }
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, encoded);
}

export async function atPrompt(t, options) {
  const page = await visit(t, "#basic", options);
  await screenShows(page, ">");
  return page;
}

export async function runListing(page, listing) {
  await drop(page, { name: "demo.bas", bytes: listing });
  await page.getByRole("heading", { name: "demo" }).waitFor();
}

/** Opens the menu, if need be, at one of its groups. */
export async function openMenu(page, group) {
  if (!(await page.locator("#menu").isVisible())) await page.getByRole("button", { name: "Menu" }).click();
  await page.locator("#menu summary").first().waitFor();
  const closed = page.locator("#menu details:not([open]) summary", { hasText: group });
  if (await closed.count()) await closed.click();
}

export async function chooseInMenu(page, group, label) {
  await openMenu(page, group);
  await page.locator("#menu").getByLabel(label, { exact: true }).click();
}

export async function openFiles(page) {
  await openMenu(page, "Atom");
  await page.locator("#menu").getByRole("button", { name: "Your files" }).click();
}

/** The count that COUNTER shows. */
export const count = async (page) => Number(/(\d+)\./.exec(await screenText(page))?.[1]);

export const countPasses = (page, least) =>
  page.waitForFunction(
    (least) => /(\d+)\./.exec(document.querySelector("#screen-text").textContent)?.[1] > least,
    least,
  );

/**
 * Puts the display in the test's hands, so that nothing depends on how busy the computer is.
 * The function that it gives refreshes the display for so many seconds, at so many times a second.
 */
export async function takeDisplay(page) {
  await page.evaluate(
    () =>
      new Promise((resolve) => {
        window.requestAnimationFrame = (callback) => {
          window.display ??= { now: performance.now() };
          window.display.callback = callback;
          resolve();
        };
      }),
  );
  return (seconds, rate = 60) =>
    page.evaluate(
      ([seconds, rate]) => {
        const { display } = window;
        for (let frame = 0; frame < seconds * rate; frame++) display.callback((display.now += 1000 / rate));
      },
      [seconds, rate],
    );
}

/** The canvas's pixels, each as 0xRRGGBB: a row across it, or a column down it, at this fraction of the way. */
export function pixels(page, line, fraction = 0.5) {
  return page.locator("#picture").evaluate(
    (canvas, [line, fraction]) => {
      const { width, height } = canvas;
      const area = line === "row" ? [0, height * fraction, width, 1] : [width * fraction, 0, 1, height];
      const { data } = canvas.getContext("2d").getImageData(...area.map(Math.floor));
      return Array.from({ length: data.length / 4 }, (_, at) => new DataView(data.buffer).getUint32(4 * at) >>> 8);
    },
    [line, fraction],
  );
}
