import confetti from 'canvas-confetti';

const BURST_EVERY_MS = 550;

/** Fires confetti from both lower corners, `bursts` times. Returns the way to stop it. */
export function throwConfetti(
  canvas: HTMLCanvasElement,
  colors: string[],
  bursts: number,
): () => void {
  // Its worker would be made from a blob, which the content security policy forbids.
  const fire = confetti.create(canvas, { resize: true, useWorker: false });
  // Its speeds and sizes are in pixels, and must fill a television as they do a laptop.
  const size = innerHeight / 740;
  const burst = (): void => {
    for (const x of [0, 1]) {
      void fire({
        colors,
        particleCount: 55,
        origin: { x, y: 0.9 },
        angle: x === 0 ? 56 : 124,
        spread: 60,
        startVelocity: 66 * size,
        gravity: size,
        scalar: 1.25 * size,
      });
    }
  };
  const timers = Array.from({ length: bursts }, (_, n) => setTimeout(burst, n * BURST_EVERY_MS));
  return () => {
    timers.forEach(clearTimeout);
    fire.reset();
    // This frees its pixels at once, which adds up over an evening of matches.
    canvas.width = 0;
  };
}
