// Has the browser decode compressed recordings for the emulator: see src/media/browser/sound.rs.

import type { Undecoded } from "#atom";

/** The browser holds all of a recording's samples at once. This allows a side of a C90. */
const MOST_MINUTES = 50;
/** Nine samples to a cycle of the higher tone, in half the memory of a CD's rate. */
const SAMPLE_RATE = 22_050;

export async function decodeRecording(recording: Undecoded): Promise<void> {
  const file = new Blob([recording.takeFile() as BlobPart]);
  try {
    const minutes = (await statedSeconds(file)) / 60;
    if (minutes === Infinity) {
      recording.refuse("it does not say how long it is, which a browser must know: convert it to WAV");
    } else if (minutes > MOST_MINUTES) {
      recording.refuse(`too long: the limit here for a compressed recording is ${MOST_MINUTES} minutes`);
    } else {
      recording.accept(await new OfflineAudioContext(1, 1, SAMPLE_RATE).decodeAudioData(await file.arrayBuffer()));
    }
  } catch {
    recording.refuse("this browser cannot decode its sound: if it is not damaged, convert it to WAV");
  }
}

/** By its header, which a recorder that wrote to a pipe could not fill in. Then it is `Infinity`. */
async function statedSeconds(file: Blob): Promise<number> {
  const audio = new Audio(URL.createObjectURL(file));
  audio.load();
  await new Promise((resolve, reject) => Object.assign(audio, { onloadedmetadata: resolve, onerror: reject })).finally(
    () => URL.revokeObjectURL(audio.src),
  );
  return audio.duration;
}
