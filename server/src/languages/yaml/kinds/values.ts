import { distance } from 'fastest-levenshtein';
import { matchesPattern } from '../../../engine/text/pack-pattern';
import { replaceValue } from '../edits/insert';
import { isMovable, nextToken } from '../edits/layout';
import type { Restricted, Retyped } from '../schema';
import { resolved } from '../syntax/nodes';
import { quoteAt, scalarValue, typeOf, writeScalar, type Value } from '../syntax/scalars';
import { startingIn } from '../syntax/spans';
import { fieldHits, type Draft, type Field, type FieldCheck } from './hits';

/** The kinds of rule that judge a value. One that a template or variable fills in is never judged. */

const MOST_CHOICES = 3;

export const restricted: FieldCheck<Restricted> = (context, spec) =>
  fieldHits(context, spec, (field) => {
    const node = resolved(field.node);
    if (node.type === 'sequence') {
      const { document } = field;
      const end = nextToken(document, node.end);
      const counted =
        isMovable(document, field.entry.start, end) &&
        startingIn(document.stream.actions, field.entry.start, end).every(({ role }) => role === 'output');
      return counted && !within(node.items.length, spec.minItems, spec.maxItems) ? {} : undefined;
    }
    const value = node.type === 'scalar' ? scalarValue(node) : undefined;
    if (value === undefined || value === null || accepts(spec, value)) return undefined;
    if (spec.new !== undefined)
      return { drafts: [{ ...setTo(field, spec.new, false), validFrom: context.rule.since }] };
    return { drafts: replacements(spec, value).map((choice) => setTo(field, choice.value, choice.guess)) };
  });

function within(number: number, minimum = -Infinity, maximum = Infinity): boolean {
  return number >= minimum && number <= maximum;
}

function accepts(spec: Restricted, value: Value): boolean {
  if (spec.allowed && !spec.allowed.includes(value)) return false;
  if (typeof value === 'number') return within(value, spec.minimum, spec.maximum);
  if (typeof value !== 'string') return true;
  if (spec.pattern !== undefined && !matchesPattern(spec.pattern, value)) return false;
  return within(Array.from(value).length, spec.minLength, spec.maxLength);
}

interface Choice {
  readonly value: Value;
  /** Nothing in the old value points to this one. */
  readonly guess: boolean;
}

/** Allowed values, nearest first. */
function replacements(spec: Restricted, value: Value): Choice[] {
  if (!spec.allowed) {
    const bounds =
      typeof value === 'number' ? [Math.min(Math.max(value, spec.minimum ?? value), spec.maximum ?? Infinity)] : [];
    const cases = typeof value === 'string' ? [value.toLowerCase()] : [];
    return [...bounds, ...cases]
      .filter((other) => accepts(spec, other))
      .map((other) => ({ value: other, guess: false }));
  }
  const numeric = spec.allowed.every((allowed) => typeof allowed === 'number') && Number.isFinite(Number(value));
  const text = String(value).slice(0, 100).toLowerCase();
  const ranked = spec.allowed
    .map((allowed) => ({
      allowed,
      apart: numeric ? Math.abs(Number(allowed) - Number(value)) : distance(text, String(allowed).toLowerCase()),
    }))
    .sort((a, b) => a.apart - b.apart);
  const misspelt = ({ apart }: { apart: number }): boolean => apart <= Math.min(2, Math.floor(text.length / 4));
  const unambiguous = ranked[0]?.apart !== ranked[1]?.apart;
  return ranked.slice(0, numeric ? 2 : MOST_CHOICES).map((choice, index) => ({
    value: choice.allowed,
    guess: !numeric && !(index === 0 && unambiguous && misspelt(choice)),
  }));
}

function setTo({ document, node }: Field, value: Value, guess: boolean): Draft {
  const quote = document.stream.json ? '"' : quoteAt(document.stream.text, node.start);
  return {
    title: `Change to \`${String(value)}\``,
    safety: 'review',
    needsInput: guess,
    change: () => ({ edits: [replaceValue(node, writeScalar(value, quote))] }),
  };
}

export const retyped: FieldCheck<Retyped> = (context, spec) =>
  fieldHits(context, spec, (field) => {
    const node = resolved(field.node);
    const type = typeOf(node);
    if (type === undefined || spec.newType.includes(type) || (type === 'integer' && spec.newType.includes('number'))) {
      return undefined;
    }
    const converted = node.type === 'scalar' ? convert(node.text, spec.newType) : undefined;
    return converted === undefined
      ? {}
      : { drafts: [{ ...setTo(field, converted, false), validFrom: context.rule.since }] };
  });

function convert(text: string, types: readonly string[]): Value | undefined {
  if (types.includes('string')) return text;
  if (types.includes('boolean') && /^(?:true|false)$/i.test(text)) return text.toLowerCase() === 'true';
  const exact = text !== '' && String(Number(text)) === text && Number.isFinite(Number(text));
  return exact && (types.includes('number') || (types.includes('integer') && Number.isInteger(Number(text))))
    ? Number(text)
    : undefined;
}
