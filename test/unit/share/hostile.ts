import fc from 'fast-check';

const PIECES = [
  ...'|*_`~[]()<>\\&#!$^=+-.:@"\'{} \n\t',
  ...['**', '[url]', '[/td]', '[b]', '[/table]', '<b>', '</b>', '<script>', '</style>', '<!--'],
  ...['@everyone', '#12', '&amp;', '&#60;', 'https://a.example', 'www.a.example', 'a@b.example'],
  ...['[a](b)', '![a](b)', '1. ', '1)', '- ', '> ', '# ', '---', '```', '    ', '\r\n', ':smile:'],
  ...['Owls', '7', '東京', 'النسور', '🎲', 'é'],
];

/** Text made of whatever HTML, Markdown or BBCode might act on. */
export const hostileText = fc
  .array(fc.constantFrom(...PIECES), { minLength: 1, maxLength: 8 })
  .map((pieces) => pieces.join(''));

export const HOSTILE_NAMES = [
  '<script>alert(1)</script>',
  '"><img src=x onerror=alert(1)>',
  'A | B *bold* [url]x[/url]',
  'النسور الخضراء',
  'W'.repeat(80),
  '東京ドラゴンズ',
  '@everyone &amp; Wisła',
  "</style><b>O'Neil</b>",
];
