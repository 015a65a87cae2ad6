const RESERVED_ON_WINDOWS = /^(con|prn|aux|nul|com\d|lpt\d) *(\.|$)/i;
/** File systems allow 255 bytes, and an atomic write adds to the name. */
const MOST_BYTES = 180;

/** A name that every system takes as one plain file in the chosen folder. */
export function safeFileName(name: string, ending: string): string {
  const letters = [...name.replace(/[\p{Cc}\p{Cs}\p{Bidi_Control}<>:"/\\|?*\s]+/gu, ' ')];
  while (Buffer.byteLength(letters.join('')) > MOST_BYTES) letters.pop();
  const stem = letters.join('').replace(/^[ .-]+|[ .]+$/g, '') || 'Boxcars';
  return `${RESERVED_ON_WINDOWS.test(stem) ? '_' : ''}${stem}.${ending}`;
}
