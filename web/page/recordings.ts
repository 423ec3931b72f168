// Has the browser decode compressed recordings for the emulator: see src/media/browser/sound.rs.

import { Undecoded } from "#atom";

/** The browser holds all of a recording's samples at once. This allows a side of a C90. */
const MOST_MINUTES = 50;
/** Of all the recordings that are opened together. */
const MOST_HOURS = 6;
/** Nine samples to a cycle of the higher tone, in half the memory of a CD's rate. */
const SAMPLE_RATE = 22_050;

/** Calls `read`, and calls it again if it has met recordings. `name` is what an error calls the files. */
export async function withRecordings<T>(name: string, read: () => T): Promise<T> {
  const first = Promise.resolve().then(read);
  await Promise.allSettled([first]);
  const recordings = Undecoded.takeAll();
  if (recordings.length === 0) return first;
  let allMinutes = 0;
  for (const recording of recordings) {
    const file = new Blob([recording.takeFile() as BlobPart]);
    const minutes = await statedMinutes(file);
    allMinutes += minutes;
    if (minutes > MOST_MINUTES || allMinutes > 60 * MOST_HOURS) {
      const limit = `${MOST_MINUTES} minutes for a compressed recording, and ${MOST_HOURS} hours in all`;
      throw new Error(`${name}: too long: the limit here is ${limit}`);
    }
    const decoding = new OfflineAudioContext(1, 1, SAMPLE_RATE).decodeAudioData(await file.arrayBuffer());
    recording.finish(await decoding.catch(() => undefined));
  }
  return read();
}

/** The length that its header gives, or 0 if that gives none. */
async function statedMinutes(file: Blob): Promise<number> {
  const audio = new Audio(URL.createObjectURL(file));
  audio.load();
  await new Promise((resolve) => (audio.onloadedmetadata = audio.onerror = resolve));
  URL.revokeObjectURL(audio.src);
  return Number.isFinite(audio.duration) ? audio.duration / 60 : 0;
}
