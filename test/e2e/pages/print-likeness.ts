import { execFileSync } from 'node:child_process';

/** A page in shades of grey, where 0 is black. */
interface PagePicture {
  width: number;
  height: number;
  at: (x: number, y: number) => number;
}

function picturesOf(path: string): PagePicture[] {
  let bytes = execFileSync('pdftoppm', ['-gray', '-r', '110', path], { maxBuffer: 2 ** 28 });
  const pictures: PagePicture[] = [];
  while (bytes.length > 0) {
    const [header, ...size] = /^P5\s(\d+) (\d+)\s255\s/.exec(bytes.toString('latin1', 0, 30))!;
    const [width, height] = size.map(Number) as [number, number];
    const pixels = bytes.subarray(header.length, header.length + width * height);
    pictures.push({ width, height, at: (x, y) => pixels[y * width + x] ?? 255 });
    bytes = bytes.subarray(header.length + width * height);
  }
  return pictures;
}

/** A quarter turn to the left. */
function turned({ width, height, at }: PagePicture): PagePicture {
  return { width: height, height: width, at: (x, y) => at(width - 1 - y, x) };
}

/** The share of one picture's dark pixels that have no ink within two pixels in the other. */
function strayInk(a: PagePicture, b: PagePicture): number {
  const near = [0, -1, 1, -2, 2];
  let [ink, stray] = [0, 0];
  for (let y = 0; y < a.height; y++) {
    for (let x = 0; x < a.width; x++) {
      if (a.at(x, y) > 128) continue;
      ink++;
      if (!near.some((dx) => near.some((dy) => b.at(x + dx, y + dy) < 200))) stray++;
    }
  }
  return ink === 0 ? 1 : stray / ink;
}

/** How far the worst page of a print job is from the saved PDF: 0 if alike, and 1 at most. */
export function unlikeness(printedPath: string, savedPath: string): number {
  const [printed, saved] = [picturesOf(printedPath), picturesOf(savedPath)];
  if (printed.length !== saved.length) return 1;
  const shares = printed.flatMap((page, i) => {
    const sameWay = page.width > page.height === saved[i]!.width > saved[i]!.height;
    const wanted = sameWay ? saved[i]! : turned(saved[i]!);
    return [strayInk(page, wanted), strayInk(wanted, page)];
  });
  return Math.max(...shares);
}
