import type { FileSpan } from '../../engine/text/spans';
import { writtenText } from '../../languages/yaml/semantics/objects/objects';
import type { Document } from '../../languages/yaml/syntax/document';
import type { Scalar } from '../../languages/yaml/syntax/nodes';

/** A scalar, or the part of one that matters, with the place of the whole scalar. */
export interface Value extends FileSpan {
  /** As written, without quotes. */
  readonly text: string;
  /** A template, a variable or a replacement fills it in. */
  readonly opaque: boolean;
  /** It comes from a patch that may be meant for another object. */
  readonly uncertain?: boolean;
}

export function valueOf(path: string, document: Document, scalar: Scalar): Value {
  return { path, start: scalar.start, end: scalar.end, text: writtenText(document, scalar), opaque: scalar.opaque };
}

/** A part of a value, such as an image's tag. It is known even if a variable stands for the registry. */
export function partOf(value: Value, text: string): Value {
  return { ...value, text, opaque: value.opaque && /[${]/.test(text) };
}

export type Variables = ReadonlyMap<string, Value>;

/** Flux's `${name}` and `${name:=default}`, and an ApplicationSet's `{{name}}` and `{{.name}}`. */
const VARIABLE = /\$\{(\w+)(?::?[=-][^{}]*)?\}|\{\{\s*\.?([\w.-]+)\s*\}\}/g;

/** A value that is just one variable becomes that variable, so that a pin is raised where its version is written. */
export function substitute(value: Value, variables: Variables): Value {
  if (!value.opaque) return value;
  let whole: Value | undefined;
  const text = value.text.replace(VARIABLE, (written, flux?: string, argo?: string) => {
    const variable = variables.get(flux ?? argo ?? '');
    if (written === value.text) whole = variable;
    return variable?.text ?? written;
  });
  if (whole) return value.uncertain ? { ...whole, uncertain: true } : whole;
  return text === value.text ? value : partOf(value, text);
}
