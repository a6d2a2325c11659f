import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Refusal } from '../../server/src/engine/errors';
import { decode, encode, encodingOf } from '../../server/src/workspace/encoding';
import { fuzz } from '../support/fuzz';

const TEXT = 'name: café 🌊\r\n';

test.each([
  ['UTF-8', Buffer.from(TEXT)],
  ['UTF-8 with a byte order mark', Buffer.from(`\ufeff${TEXT}`)],
  ['UTF-16 as PowerShell saves it', Buffer.from(`\ufeff${TEXT}`, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(`\ufeff${TEXT}`, 'utf16le').swap16()],
  ['UTF-16 without a mark', Buffer.from(TEXT, 'utf16le')],
])('%s gives the same text, and is written back as it was', (_, bytes) => {
  expect(decode(bytes)).toBe(TEXT);
  expect(encode(TEXT, encodingOf(bytes))).toEqual(bytes);
});

test('UTF-32 and half a UTF-16 character are refused by name', () => {
  expect(() => decode(Buffer.of(0xff, 0xfe, 0, 0, 0x61, 0, 0, 0))).toThrow('UTF-32');
  expect(() => decode(Buffer.of(0xff, 0xfe, 0x61))).toThrow('half a character');
});

test('any bytes survive being read and written, even invalid ones', () => {
  const piece = fc.oneof(
    fc.uint8Array({ maxLength: 3 }).map((bytes) => Buffer.from(bytes)),
    fc.constantFrom('a', 'é', '🌊', '💀', '\ufeff', '\ufffd').map((text) => Buffer.from(text)),
    fc.constantFrom(Buffer.of(0xed, 0xb2, 0x80), Buffer.of(0xf0, 0x9f), Buffer.of(0xff, 0xfe), Buffer.of(0xc0, 0x80)),
  );
  fc.assert(
    fc.property(fc.array(piece), (pieces) => {
      const bytes = Buffer.concat(pieces);
      let text: string;
      try {
        text = decode(bytes);
      } catch (error) {
        return error instanceof Refusal;
      }
      expect(encode(text, encodingOf(bytes)).toString('hex')).toBe(bytes.toString('hex'));
    }),
    fuzz(1000),
  );
});
