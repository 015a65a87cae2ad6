/** The clatter of dice, made from bursts of filtered noise, so that no recording is shipped. */

const IDLE_MS = 20_000;

let audio: { context: AudioContext; knock: AudioBuffer } | null = null;
let idle: ReturnType<typeof setTimeout> | undefined;

function open(): NonNullable<typeof audio> {
  const context = new AudioContext();
  const knock = context.createBuffer(1, context.sampleRate * 0.05, context.sampleRate);
  const samples = knock.getChannelData(0);
  for (let index = 0; index < samples.length; index++) {
    samples[index] = (Math.random() * 2 - 1) * Math.exp((-9 * index) / samples.length);
  }
  return { context, knock };
}

export function clatter(dice: number): void {
  const { context, knock } = (audio ??= open());
  // An open audio device keeps a laptop awake.
  clearTimeout(idle);
  idle = setTimeout(() => {
    audio = null;
    void context.close();
  }, IDLE_MS);
  if (context.state === 'suspended') void context.resume();

  for (let die = 0; die < Math.min(dice, 5); die++) {
    const pitch = 1500 + Math.random() * 1700;
    let when = context.currentTime + die * 0.03 + Math.random() * 0.04;
    for (const [gain, gap] of BOUNCES) {
      const source = new AudioBufferSourceNode(context, { buffer: knock });
      const volume = new GainNode(context, { gain });
      source
        .connect(new BiquadFilterNode(context, { type: 'bandpass', frequency: pitch, Q: 5 }))
        .connect(volume)
        .connect(context.destination);
      source.onended = () => volume.disconnect();
      source.start(when);
      when += gap * (0.7 + Math.random() * 0.6);
    }
  }
}

/** Each bounce's loudness, and the seconds until the next. */
const BOUNCES = [
  [1.4, 0.12],
  [0.8, 0.07],
  [0.4, 0],
] as const;
