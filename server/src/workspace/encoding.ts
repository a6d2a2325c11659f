import { isAscii, isUtf8 } from 'node:buffer';
import { Refusal } from '../engine/errors';

export interface Encoding {
  readonly charset: 'utf8' | 'utf16le' | 'utf16be';
  readonly bom: boolean;
}

const BOM = '\ufeff';
/** A byte that is not valid UTF-8 is held as the lone surrogate U+DC00 + byte, which valid text cannot contain. */
const STRAY_BASE = 0xdc00;
const STRAY = /([\udc80-\udcff])/u;

export function encodingOf(bytes: Buffer): Encoding {
  const { 0: a, 1: b, 2: c, 3: d } = bytes;
  if (a === 0xef && b === 0xbb && c === 0xbf) return { charset: 'utf8', bom: true };
  if ((a === 0xff && b === 0xfe && c === 0 && d === 0) || (a === 0 && b === 0 && c === 0xfe && d === 0xff)) {
    throw new Refusal('It is saved as UTF-32. Save it as UTF-8.');
  }
  if (a === 0xff && b === 0xfe) return { charset: 'utf16le', bom: true };
  if (a === 0xfe && b === 0xff) return { charset: 'utf16be', bom: true };
  if (bytes.length % 2 === 0 && a && b === 0 && c && d === 0) return { charset: 'utf16le', bom: false };
  if (bytes.length % 2 === 0 && a === 0 && b && c === 0 && d) return { charset: 'utf16be', bom: false };
  return { charset: 'utf8', bom: false };
}

/** The text without its byte order mark. `encode` gives back the same bytes, even invalid ones. */
export function decode(bytes: Buffer): string {
  const { charset, bom } = encodingOf(bytes);
  if (charset === 'utf8') {
    if (isAscii(bytes)) return bytes.toString('latin1');
    const body = bom ? bytes.subarray(3) : bytes;
    return isUtf8(body) ? body.toString('utf8') : decodeWithStrays(body);
  }
  if (bytes.length % 2 === 1) throw new Refusal('It is UTF-16 that ends in half a character.');
  return (charset === 'utf16le' ? bytes : Buffer.from(bytes).swap16()).toString('utf16le', bom ? 2 : 0);
}

export function encode(text: string, { charset, bom }: Encoding): Buffer {
  const marked = bom ? BOM + text : text;
  if (charset === 'utf16le') return Buffer.from(marked, 'utf16le');
  if (charset === 'utf16be') return Buffer.from(marked, 'utf16le').swap16();
  return Buffer.concat(
    marked
      .split(STRAY)
      .map((part, index) => (index % 2 === 0 ? Buffer.from(part) : Buffer.of(part.charCodeAt(0) - STRAY_BASE))),
  );
}

function decodeWithStrays(bytes: Buffer): string {
  const units = Buffer.allocUnsafe(bytes.length * 2);
  let written = 0;
  for (let index = 0; index < bytes.length;) {
    const lead = bytes[index] ?? 0;
    const length = lead >= 0xf0 ? 4 : lead >= 0xe0 ? 3 : lead >= 0xc2 ? 2 : 1;
    if (length > 1 && ((bytes[index + 1] ?? 0) & 0xc0) === 0x80 && isUtf8(bytes.subarray(index, index + length))) {
      written += units.write(bytes.toString('utf8', index, index + length), written, 'utf16le');
      index += length;
    } else {
      written = units.writeUInt16LE(lead < 0x80 ? lead : STRAY_BASE + lead, written);
      index++;
    }
  }
  return units.toString('utf16le', 0, written);
}
