import { strToU8, zipSync } from 'fflate';

type Cell = string | number | Date | null;

const MAIN = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"';
const PACKAGE = 'http://schemas.openxmlformats.org/package/2006';
const RELATIONS = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';

function cellXml(cell: Cell, address: string) {
  if (cell === null) return '';
  if (cell instanceof Date) return `<c r="${address}" s="1"><v>${+cell / 864e5 + 25569}</v></c>`;
  if (typeof cell === 'number') return `<c r="${address}"><v>${cell}</v></c>`;
  const text = cell.replace(/[<>&]/g, (mark) => `&#${mark.charCodeAt(0)};`);
  return `<c r="${address}" t="inlineStr"><is><t>${text}</t></is></c>`;
}

function rowsXml(rows: Cell[][]) {
  const cells = (row: Cell[], number: number) =>
    row.map((cell, column) => cellXml(cell, String.fromCharCode(65 + column) + number)).join('');
  return rows.map((row, index) => `<row r="${index + 1}">${cells(row, index + 1)}</row>`).join('');
}

/** A workbook of named sheets, each given as rows or as the XML of its rows. */
export function xlsx(sheets: Record<string, Cell[][] | string>) {
  const each = (make: (name: string, id: number) => string) =>
    Object.keys(sheets)
      .map((name, index) => make(name, index + 1))
      .join('');
  const parts: Record<string, string> = {
    '[Content_Types].xml': `<Types xmlns="${PACKAGE}/content-types"/>`,
    '_rels/.rels': `<Relationships xmlns="${PACKAGE}/relationships"><Relationship Id="rId1" Type="${RELATIONS}/officeDocument" Target="xl/workbook.xml"/></Relationships>`,
    'xl/workbook.xml': `<workbook ${MAIN} xmlns:r="${RELATIONS}"><sheets>${each((name, id) => `<sheet name="${name}" sheetId="${id}" r:id="rId${id}"/>`)}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships xmlns="${PACKAGE}/relationships">${each((_, id) => `<Relationship Id="rId${id}" Type="${RELATIONS}/worksheet" Target="worksheets/sheet${id}.xml"/>`)}<Relationship Id="rId0" Type="${RELATIONS}/styles" Target="styles.xml"/></Relationships>`,
    'xl/styles.xml': `<styleSheet ${MAIN}><cellXfs count="2"><xf numFmtId="0"/><xf numFmtId="16" applyNumberFormat="1"/></cellXfs></styleSheet>`,
  };
  Object.values(sheets).forEach((rows, index) => {
    const data = typeof rows === 'string' ? rows : rowsXml(rows);
    parts[`xl/worksheets/sheet${index + 1}.xml`] =
      `<worksheet ${MAIN}><sheetData>${data}</sheetData></worksheet>`;
  });
  return zipSync(
    Object.fromEntries(Object.entries(parts).map(([path, xml]) => [path, strToU8(xml)])),
  );
}
