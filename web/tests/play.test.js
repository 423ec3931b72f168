// Time, the picture, sound and states.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  COUNTER,
  atPrompt,
  chooseInMenu,
  count,
  countPasses,
  noticeSays,
  openMenu,
  pixels,
  runListing,
  screenShows,
  takeDisplay,
  drop,
} from "./page.js";
import { DESKTOP, downloaded, newContext, openTab } from "./rig.js";

const FRAMES_A_SECOND = 59.92;
/** In frames. The screen's text is read only ten times a second. */
const SLACK = 9;
/** Every other dot is lit. */
const STRIPES = "10 CLEAR 4;FOR I=#8000 TO #97FF STEP 4;!I=#AAAAAAAA;NEXT\n20 DO UNTIL 0\n";

/** A machine that counts its frames, and a function that says by how much a time moves the count. */
async function counting(t) {
  const page = await atPrompt(t);
  await runListing(page, COUNTER);
  await countPasses(page, 0);
  const refresh = await takeDisplay(page);
  // A program that has just been opened may be hurried.
  await refresh(3);
  const framesIn = async (seconds, rate) => {
    const before = await count(page);
    await refresh(seconds, rate);
    return (await count(page)) - before;
  };
  return { page, refresh, framesIn };
}

function assertNear(actual, expected, slack = SLACK) {
  assert(Math.abs(actual - expected) <= slack, `${actual} is not near ${expected}`);
}

/** The lengths of the runs of one colour, less those at the ends, which are the border. */
function runs(line) {
  const starts = line.flatMap((pixel, at) => (pixel === line[at - 1] ? [] : [at]));
  return starts
    .slice(1)
    .map((start, index) => start - starts[index])
    .slice(3, -3);
}

const stripesAreDrawn = (page) =>
  page.waitForFunction(() => {
    const canvas = document.querySelector("#picture");
    const { data } = canvas.getContext("2d").getImageData(canvas.width / 2, canvas.height * 0.7, 12, 1);
    return new Set(new Uint32Array(data.buffer)).size > 1;
  });

test("the machine keeps true speed at any refresh rate, and rests in a hidden tab or under the menu", async (t) => {
  const { page, framesIn } = await counting(t);
  for (const rate of [30, 50, 60, 144]) assertNear(await framesIn(10, rate), 10 * FRAMES_A_SECOND);

  const setHidden = (value) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, value);
  await setHidden(true);
  assert.equal(await framesIn(5), 0);
  await setHidden(false);
  assertNear(await framesIn(2), 2 * FRAMES_A_SECOND);
  await page.keyboard.press("F1");
  assertNear(await framesIn(2), 0);
});

test("it pauses, rewinds and fast-forwards", async (t) => {
  const { page, refresh, framesIn } = await counting(t);
  await refresh(6);
  await page.keyboard.press("F6");
  assertNear(await framesIn(1), 0);
  assert.equal(await page.locator("#labels").textContent(), "❚❚ Paused");
  await page.getByRole("button", { name: "Pause", pressed: true }).click();

  await page.keyboard.down("F7");
  assertNear(await framesIn(1), -3 * FRAMES_A_SECOND, 4 * SLACK);
  await page.keyboard.up("F7");
  await page.getByRole("button", { name: "Rewind" }).hover();
  await page.mouse.down();
  assert((await framesIn(0.5)) < 0);
  await page.mouse.up();
  await refresh(0.2);
  assertNear(await framesIn(1), FRAMES_A_SECOND);

  await page.keyboard.down("F8");
  assert((await framesIn(2)) > 3 * FRAMES_A_SECOND);
  assert.equal(await page.locator("#labels").textContent(), "▶▶ Fast");
});

test("states go to slots and to files, and come back", async (t) => {
  const page = await atPrompt(t);
  const enter = async (value) => {
    await page.keyboard.type(`a=${value};print $12 a\n`);
    await screenShows(page, `${value}>`);
  };
  await enter(11);
  await page.keyboard.press("F5");
  await noticeSays(page, "Saved in slot 1");
  await enter(22);
  await chooseInMenu(page, "States", "Save in a slot…");
  await page.getByRole("button", { name: "Slot 3" }).click();
  await enter(33);
  const file = await downloaded(page, () => chooseInMenu(page, "States", "Save to a file…"));
  assert.equal(file.name, "basic.atomstate");

  await page.keyboard.press("F9");
  await screenShows(page, "22>");
  await chooseInMenu(page, "States", "Load from a slot…");
  await page.locator("dialog .card .drawn").nth(1).waitFor();
  assert(await page.getByRole("button", { name: "Slot 2" }).isDisabled());
  await page.getByRole("button", { name: "Slot 1" }).click();
  await screenShows(page, "11>");
  await drop(page, file);
  await screenShows(page, "33>");
  await chooseInMenu(page, "Atom", "Switch off and on");
  await screenShows(page, "ACORN ATOM");
  await chooseInMenu(page, "States", "Resume a session…");
  await page.locator("dialog .card").first().click();
  await screenShows(page, "33>");
});

test("each dot is the same square of the display's own pixels", async (t) => {
  const page = await atPrompt(t, { device: { ...DESKTOP, deviceScaleFactor: 1.25 } });
  await runListing(page, STRIPES);
  await stripesAreDrawn(page);
  const size = await page.locator("#picture").evaluate((it) => [it.width, it.getBoundingClientRect().width * 1.25]);
  assertNear(...size, 0.1);
  const row = await pixels(page, "row");
  assert(runs(row).length > 240);
  assert.deepEqual(new Set(runs(row)), new Set([4]));

  await page.setViewportSize({ width: 700, height: 500 });
  await page.waitForFunction(() => document.querySelector("#picture").width === 875);
  assert.deepEqual(new Set(runs(await pixels(page, "row"))), new Set([2]));
});

test("the picture settings show at once and outlast a reload, and a screenshot has their colours", async (t) => {
  const page = await atPrompt(t);
  await runListing(page, STRIPES);
  await stripesAreDrawn(page);
  const looks = new Set();
  const look = async () => {
    await page.evaluate(() => new Promise(requestAnimationFrame));
    return [await pixels(page, "row"), await pixels(page, "column", 0.4995)].join();
  };
  await page.keyboard.press("F6");
  const before = await downloaded(page, () => page.keyboard.press("F10"));
  assert.deepEqual([before.name, before.bytes.readUInt32BE(16), before.bytes.readUInt32BE(20)], ["demo.png", 320, 240]);

  looks.add(await look());
  const changes = ["Scan lines", "CRT look", "Narrow border", "Even pixels", "Soft colours", "Monitor: after Colour"];
  for (const label of changes) {
    await chooseInMenu(page, "Picture", label);
    looks.add(await look());
  }
  assert.equal(looks.size, changes.length + 1);
  const after = await downloaded(page, () => chooseInMenu(page, "Capture", "Screenshot"));
  assert.notDeepEqual(after.bytes, before.bytes);

  await page.goto("#basic");
  await page.reload();
  await openMenu(page, "Picture");
  assert(await page.getByRole("switch", { name: "CRT look" }).isChecked());
});

test("F11 gives the picture the full screen", async (t) => {
  const page = await atPrompt(t);
  await page.keyboard.press("F11");
  await page.waitForFunction(
    () => document.fullscreenElement && document.querySelector("#picture").height === innerHeight,
  );
  await page.keyboard.press("F11");
  await page.waitForFunction(() => !document.fullscreenElement);
});

test("the worklet plays the bell at its pitch with no click, and mute silences it", async (t) => {
  const context = await newContext(t);
  // The worklet's own code is run here, on a clock that the test winds.
  await context.addInitScript(() => {
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        const addModule = this.audioWorklet.addModule.bind(this.audioWorklet);
        this.audioWorklet.addModule = (url) => addModule((window.workletUrl = url));
      }
    };
    window.AudioWorkletNode = class extends AudioWorkletNode {
      constructor(context, name, options) {
        super(context, name, options);
        Object.assign(window, { node: this, options, sent: [] });
        const post = this.port.postMessage.bind(this.port);
        this.port.postMessage = (samples) => (window.sent.push(samples), post(samples));
        this.connect((window.analyser = new AnalyserNode(context, { fftSize: 32768 })));
      }
    };
  });
  const page = await openTab(context, "#basic");
  await screenShows(page, ">");
  await page.keyboard.type("do print $7;until 0\n");
  await page.waitForFunction(() => {
    const heard = new Float32Array(32768);
    window.analyser?.getFloatTimeDomainData(heard);
    return Math.max(...heard) - Math.min(...heard) > 0.02;
  });

  const refresh = await takeDisplay(page);
  const listen = async () => {
    await page.evaluate(() => (window.sent = []));
    await refresh(3);
    return page.evaluate(async () => {
      let processor;
      Object.assign(window, {
        sampleRate: 44_100,
        AudioWorkletProcessor: class {
          port = {};
        },
        registerProcessor: (_, Processor) => (processor = new Processor(window.options)),
      });
      await import(`${window.workletUrl}//${Math.random()}`);
      const [made, heard] = [[], []];
      for (const samples of window.sent) {
        processor.port.onmessage({ data: samples });
        made.push(...samples);
        while (heard.length / 44_100 < made.length / 48_000) {
          const block = new Float32Array(128);
          processor.process([], [[block]]);
          heard.push(...block);
        }
      }
      const describe = (all, rate) => {
        const sound = all.slice(rate / 2);
        const edges = sound.flatMap((level, at) => (level > 0 && sound[at - 1] <= 0 ? [at] : []));
        const periods = edges
          .slice(1)
          .map((edge, index) => (edge - edges[index]) / rate)
          .sort((a, b) => a - b);
        const loudest = (values) => values.reduce((most, value) => Math.max(most, Math.abs(value)), 0);
        const steps = sound.slice(1).map((level, at) => level - sound[at]);
        return {
          period: periods[periods.length >> 1],
          gap: periods.at(-1),
          peak: loudest(sound),
          step: loudest(steps),
        };
      };
      return [describe(made, 48_000), describe(heard, 44_100)];
    });
  };
  const [made, heard] = await listen();
  assertNear(heard.period / made.period, 1, 0.03);
  assertNear(heard.gap, made.gap, 0.001);
  assertNear(heard.peak / made.peak, 1, 0.15);
  assert(heard.step < 1.2 * made.step, `${heard.step} against ${made.step}`);

  await page.getByRole("button", { name: "Mute" }).click();
  assert((await listen())[1].peak < 1e-6);
});

test("a stop shows its line with the place marked, and what is printed is kept", async (t) => {
  const page = await atPrompt(t);
  await runListing(page, '10 PRINT $2"<B>ON PAPER"\'$3\n20 PRINT "<I>";PRONT\n');
  await page.locator("#stop mark", { hasText: "PRONT" }).waitFor();
  assert.match(await page.locator("#stop").textContent(), /^20 PRINT "<I>";PRONTERROR 94: /);
  await noticeSays(page, "Saved printouts/printout-001.txt");
});
