// Quiet sounds, made of filtered noise and a few sine waves.

import { preferred } from "../preferences.js";

const APART_MILLISECONDS = 55; // cards that land closer together are heard as one
const FANFARE = [523, 659, 784, 1047]; // hertz

/** @type {{audio: AudioContext, noise: AudioBuffer} | null} */
let kit = null;

/** A browser lets sound begin only within a gesture. */
export function start() {
  for (const type of ["pointerup", "keydown"]) addEventListener(type, wake, true);
}

function wake() {
  if (preferred("sound") === "off" || !window.AudioContext) return null;
  if (!kit) {
    const audio = new AudioContext();
    const noise = audio.createBuffer(1, audio.sampleRate / 8, audio.sampleRate);
    noise.getChannelData(0).set(noise.getChannelData(0).map(() => 2 * Math.random() - 1));
    kit = { audio, noise };
  }
  if (kit.audio.state !== "running") kit.audio.resume();
  return kit;
}

/**
 * Starts a source, and lets it die away.
 * @param {AudioScheduledSourceNode} source @param {AudioNode} output the last of its filters
 * @param {number} delay in milliseconds @param {number} volume @param {number} seconds
 */
function strike(source, output, delay, volume, seconds) {
  const { context } = source;
  const [envelope, at] = [context.createGain(), context.currentTime + delay / 1000];
  envelope.gain
    .setValueAtTime(0, at)
    .linearRampToValueAtTime(volume, at + 0.004)
    .exponentialRampToValueAtTime(0.0005, at + seconds);
  output.connect(envelope).connect(context.destination);
  source.start(at);
  source.stop(at + seconds);
}

/** @param {number[]} delays the milliseconds until each card lands */
export function land(delays) {
  const ready = delays.length ? wake() : null;
  if (!ready) return;
  for (const beat of new Set(delays.map((delay) => Math.round(delay / APART_MILLISECONDS)))) {
    const [source, filter] = [ready.audio.createBufferSource(), ready.audio.createBiquadFilter()];
    source.buffer = ready.noise;
    filter.type = "bandpass";
    filter.frequency.value = 1500 + 900 * Math.random(); // no two cards sound quite alike
    strike(source, source.connect(filter), beat * APART_MILLISECONDS, 0.22, 0.07);
  }
}

/** @param {number} hertz @param {number} delay @param {number} seconds */
function tone(hertz, delay, seconds) {
  const source = wake()?.audio.createOscillator();
  if (!source) return;
  source.frequency.value = hertz;
  strike(source, source, delay, 0.09, seconds);
}

export const refuse = () => tone(196, 0, 0.16);

export function win() {
  for (const [n, hertz] of FANFARE.entries()) tone(hertz, n * 130, 0.6 + 0.2 * n);
}
