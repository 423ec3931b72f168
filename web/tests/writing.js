// What a user does in the editor, and sees of it.

import { deflateSync } from "node:zlib";
import { visit } from "./rig.js";

/** A link as docs/browser.md describes it. */
export const linkTo = (name, text) => `#program=1.${deflateSync(`${name}\n${text}`).toString("base64url")}`;

export const textBox = (page) => page.getByRole("textbox", { name: "The program", exact: true });

export const tool = (page, name) => page.locator("#editor").getByRole("button", { name, exact: true });

/** The rows that are in view. */
export const editorText = async (page) => (await page.locator(".cm-line").allTextContents()).join("\n");

/** Waits until the editor has just this text. */
export const editorHas = (page, text) =>
  page.waitForFunction(
    (text) => [...document.querySelectorAll(".cm-line")].map((row) => row.textContent).join("\n") === text,
    text,
  );

export async function replaceText(page, text) {
  await textBox(page).press("Control+a");
  await page.keyboard.insertText(text);
  await editorHas(page, text);
}

/** A new browser, with this text in its editor. */
export async function writing(t, text, options) {
  const page = await visit(t, "#write", options);
  await replaceText(page, text);
  return page;
}
