// Plays the mixer's samples as short buffers, end to end. A worklet would not run over plain HTTP.

const BLOCK_FRAMES = 1024;
/** How much is queued: enough to outlast a slow frame, and little enough for a new sound to be on time. */
const AHEAD_SECONDS = 0.08;
const START_SECONDS = 0.015;
const REFILL_MS = 20;

let audio = null;
/** The sample at which the next block starts. */
let nextFrame = 0;
let timer = 0;

export const sampleRate = () => audio?.sampleRate;

/** Must be called during a user gesture. */
export function unlockAudio() {
  if (!globalThis.AudioContext) return;
  audio ??= new AudioContext();
  if (audio.state !== 'running') audio.resume().catch(() => {});
}

export function queueAudio(mix) {
  clearTimeout(timer);
  if (!audio) return;
  const rate = audio.sampleRate;
  const now = audio.currentTime;
  if (nextFrame <= now * rate) nextFrame = Math.ceil((now + START_SECONDS) * rate);
  for (; nextFrame < (now + AHEAD_SECONDS) * rate; nextFrame += BLOCK_FRAMES) {
    const samples = mix(BLOCK_FRAMES);
    if (samples.length === 0) return;
    const buffer = audio.createBuffer(2, BLOCK_FRAMES, rate);
    buffer.copyToChannel(samples.subarray(0, BLOCK_FRAMES), 0);
    buffer.copyToChannel(samples.subarray(BLOCK_FRAMES), 1);
    const source = new AudioBufferSourceNode(audio, { buffer });
    source.connect(audio.destination);
    source.start(nextFrame / rate);
  }
  timer = setTimeout(queueAudio, REFILL_MS, mix);
}
