import type { Node } from './nodes';

/** `kubectl` reads YAML 1.1, in which `no` and `on` are booleans and `010` is eight. */

export type ScalarValue = string | number | boolean;
type ValueType = 'string' | 'integer' | 'number' | 'boolean' | 'object' | 'array';

const NULL = /^(?:~|null|Null|NULL|)$/;
const TRUE = /^(?:y|Y|yes|Yes|YES|true|True|TRUE|on|On|ON)$/;
const FALSE = /^(?:n|N|no|No|NO|false|False|FALSE|off|Off|OFF)$/;
const NUMBER = /^[-+]?(?:0x[\da-f_]+|0o[0-7_]+|0b[01_]+|(?:\d[\d_]*(?:\.[\d_]*)?|\.\d+)(?:e[-+]?\d+)?)$/i;

function readPlain(text: string): ScalarValue | null {
  if (NULL.test(text)) return null;
  if (TRUE.test(text)) return true;
  if (FALSE.test(text)) return false;
  if (!NUMBER.test(text)) return text;
  const digits = text.replace(/^[-+]|_/g, '');
  return (text.startsWith('-') ? -1 : 1) * (/^0[0-7]+$/.test(digits) ? parseInt(digits, 8) : Number(digits));
}

/** Undefined for a collection, and for a value that is not known until the file is rendered. */
export function scalarValue(node: Node): ScalarValue | null | undefined {
  if (node.type !== 'scalar' || node.opaque) return undefined;
  return node.style === 'plain' ? readPlain(node.text) : node.text;
}

export function isNull(node: Node): boolean {
  return scalarValue(node) === null;
}

/** Undefined for null, and for a value that is not known. */
export function typeOf(node: Node): ValueType | undefined {
  if (node.type === 'mapping') return 'object';
  if (node.type === 'sequence') return 'array';
  const value = scalarValue(node);
  if (typeof value === 'number') return Number.isInteger(value) ? 'integer' : 'number';
  if (typeof value === 'boolean') return 'boolean';
  return typeof value === 'string' ? 'string' : undefined;
}

/** Source text for a value that is right in block and flow style alike. `quote` is the mark to keep, if any. */
export function writeScalar(value: ScalarValue, quote = ''): string {
  if (typeof value !== 'string') return String(value);
  if (quote === '' && /^[A-Za-z_/][\w./-]*$/.test(value) && readPlain(value) === value) return value;
  return quote === "'" && !/\p{Cc}/u.test(value) ? `'${value.replaceAll("'", "''")}'` : JSON.stringify(value);
}

export function quoteAt(text: string, offset: number): string {
  const character = text.charAt(offset);
  return character === '"' || character === "'" ? character : '';
}
