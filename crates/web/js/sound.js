// Plays the mixer's samples as short buffers, end to end. A worklet would not run over plain HTTP.
//
// The end of each buffer asks for more: a hidden page's timers are slowed, and these events are not.

/** A queue of blocks that follow each other without a gap. */
class Lane {
  /** The sample at which the next block starts. */
  nextFrame = 0;
  /** Those that have not ended, in order. */
  blocks = [];

  constructor(blockSeconds, aheadSeconds) {
    Object.assign(this, { blockSeconds, aheadSeconds });
  }

  /** The length of the next block, or 0 while enough is queued. */
  framesWanted() {
    if (!audio || this.nextFrame >= frameIn(this.aheadSeconds)) return 0;
    return RENDER_FRAMES * Math.ceil((this.blockSeconds * audio.sampleRate) / RENDER_FRAMES);
  }

  /** Takes the left samples, and then as many right ones. */
  queue(samples) {
    // Any other type is muted by an iPhone's silent switch. This one stops other apps' music, so it waits for a sound.
    if (navigator.audioSession?.type === 'auto') navigator.audioSession.type = 'playback';
    const frames = samples.length / 2;
    const buffer = audio.createBuffer(2, frames, audio.sampleRate);
    buffer.copyToChannel(samples.subarray(0, frames), 0);
    buffer.copyToChannel(samples.subarray(frames), 1);
    const source = new AudioBufferSourceNode(audio, { buffer });
    source.connect(audio.destination);
    source.onended = () => {
      this.blocks = this.blocks.filter((block) => block.source !== source);
      refill();
    };
    if (this.nextFrame <= frameIn(0)) this.nextFrame = frameIn(START_SECONDS);
    source.start(this.nextFrame / audio.sampleRate);
    this.blocks.push({ source, frame: this.nextFrame });
    this.nextFrame += frames;
  }

  /** Takes back the blocks that are not about to play, and returns how many. */
  cancel() {
    const earliest = frameIn(CANCEL_SECONDS);
    const cancelled = this.blocks.filter(({ frame }) => frame >= earliest);
    this.blocks.length -= cancelled.length;
    this.nextFrame = cancelled[0]?.frame ?? this.nextFrame;
    for (const { source } of cancelled) {
      source.onended = null;
      source.stop();
      source.disconnect();
    }
    return cancelled.length;
  }
}

/** Web Audio renders this many at a time. */
const RENDER_FRAMES = 128;
const START_SECONDS = 0.015;
/** Long enough to mix a block in place of one that is taken back. */
const CANCEL_SECONDS = 0.06;

/** Enough to outlast a dropped frame, and little enough for a new sound to be on time. */
const sounds = new Lane(0.02, 0.08);
const music = new Lane(0.08, 1.5);
let audio = null;
let mix = null;

const frameIn = (seconds) => Math.ceil((audio.currentTime + seconds) * audio.sampleRate);

export const sampleRate = () => audio?.sampleRate;
export const clockSeconds = () => performance.now() / 1000;
export const musicFramesWanted = () => music.framesWanted();
export const queueMusic = (samples) => music.queue(samples);
export const cancelMusic = () => music.cancel();

/** Must be called during a user gesture. */
export function unlockAudio() {
  if (!globalThis.AudioContext) return;
  if (!audio) {
    audio = new AudioContext();
    // Music may be waiting while the game sleeps.
    audio.onstatechange = refill;
  }
  if (audio.state !== 'running') audio.resume().catch(() => {});
}

/** `mixBlock(frames)` queues the music that is due, and returns the other sounds' samples, or none if they are silent. */
export function queueAudio(mixBlock) {
  mix = mixBlock;
  refill();
}

function refill() {
  if (!audio || !mix) return;
  // It is called even for no frames, since the music may need more.
  for (let samples; (samples = mix(sounds.framesWanted())).length > 0; ) sounds.queue(samples);
}
