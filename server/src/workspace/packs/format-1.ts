import { ANY_RELEASE } from '../../engine/catalog/fields';
import type { Fields, RuleEntry } from './rows';

/**
 * Turns a pack of format 1 into one of format 2 that means the same. In format 1 each language had its own words and
 * defaults: a YAML rename was safe unless stated, and a Terraform fix was valid on every release.
 */

interface Conversion {
  readonly kind?: string;
  /** The defaults of format 1, under its own keys. */
  readonly defaults?: Fields;
  /** By the old key, the new one. */
  readonly keys?: Readonly<Record<string, string>>;
  /** Changes of form, on the renamed fields. A field that comes out undefined is dropped. */
  readonly reshape?: (fields: Fields) => Fields;
}

const SAFE = { safety: 'safe' };
const ANY = { validFrom: ANY_RELEASE };
const DELETION = { delete: 'safety' };

const beside = ({ when }: Fields): Fields => ({ when: eachItem(when, (path) => ({ path })) });
const reviewBeside = ({ reviewIf }: Fields): Fields => ({ reviewIf: eachItem(reviewIf, (name) => ({ name })) });

/** By language and kind. A kind that is not listed has not changed. */
const CONVERSIONS: Readonly<Record<string, Conversion>> = {
  'terraform type-removed': { defaults: { delete: 'never' }, keys: DELETION },
  'terraform removed': { defaults: ANY, keys: DELETION },
  'terraform output-only': {
    defaults: ANY,
    keys: DELETION,
    reshape: ({ to, safety }) => (to === undefined ? {} : { ...SAFE, superseded: safety }),
  },
  'terraform renamed': { defaults: ANY },
  'terraform moved': {
    defaults: ANY,
    reshape: ({ values }) => ({ values: eachItem(values, (value) => renamed(value, { from: 'old', to: 'new' })) }),
  },
  'terraform flag-became-block': { defaults: { ...ANY, ...SAFE }, keys: { block: 'to' } },
  'terraform argument-became-block': { defaults: { ...ANY, ...SAFE } },
  'terraform required': { defaults: ANY, keys: { value: 'new', rejects: 'forbidden' } },
  'terraform value-restricted': {
    defaults: ANY,
    reshape: (fields) => ({ delete: withSafety(fields.delete), strip: withSafety(fields.strip) }),
  },
  'terraform default-changed': { defaults: { ...ANY, keep: 'safe' }, keys: { keep: 'safety' } },
  'terraform too-many-blocks': { keys: { most: 'maxItems' } },
  'terraform conflict': { defaults: { ...ANY, delete: 'never' }, keys: DELETION },
  'terraform map-entry': { keys: { value: 'old' } },
  'terraform read-changed': { defaults: ANY },

  'yaml removed': {
    keys: { was: 'oldType' },
    reshape: ({ wasRequired }) => ({ wasRequired: undefined, ...(wasRequired !== true && ANY) }),
  },
  'yaml renamed': { defaults: SAFE },
  'yaml inlined': { defaults: SAFE },
  'yaml moved': { defaults: SAFE },
  'yaml wrapped': { defaults: SAFE, keys: { into: 'to' } },
  'yaml required': { keys: { beside: 'when' }, reshape: beside },
  'yaml default-changed': {
    defaults: { ...ANY, ...SAFE },
    keys: { from: 'old', to: 'new', beside: 'when' },
    reshape: beside,
  },
  'yaml restricted': { kind: 'value-restricted', keys: { values: 'allowed', use: 'new' } },
  'yaml restricted-keys': { kind: 'keys-restricted', keys: { keys: 'allowed', moveTo: 'to' } },
  'yaml retyped': { kind: 'type-changed', keys: { type: 'newType' } },
  'yaml listed': { kind: 'map-became-list', defaults: SAFE },
  'yaml secret': { kind: 'value-became-secret' },
  'yaml api-version': { kind: 'api-version-removed', defaults: SAFE },

  'go symbol-removed': { defaults: SAFE, reshape: ({ risk }) => (risk === undefined ? {} : { safety: 'review' }) },
  'go field-moved': {
    defaults: SAFE,
    keys: { reviewBeside: 'reviewIf' },
    reshape: (fields) => ({
      ...reviewBeside(fields),
      values: eachItem(fields.values, (value) => renamed(value, { value: 'replace' })),
    }),
  },
  'go usage-changed': {
    defaults: SAFE,
    keys: { reviewBeside: 'reviewIf', title: 'fixTitle', needs: 'triggers' },
    reshape: reviewBeside,
  },
  'go became-variadic': { defaults: SAFE },
  'go-mod go-minimum': { defaults: SAFE },
  'go-mod module-minimum': { defaults: SAFE },
  'shell go-image-minimum': { defaults: SAFE },
};

/** The data of `pack.yaml` in format 2, apart from its rules. Undefined unless it is of format 1. */
export function convertFormat1Pack(data: unknown): Fields | undefined {
  if (!isFields(data) || data.format !== 1) return undefined;
  return renamed({ ...data, format: 2 }, { stopover: 'deployBeforeNext' });
}

/** Format 1 had no titles, so a rule's message stands in for one. */
export function convertFormat1Rule(entry: RuleEntry): RuleEntry {
  const { language, kind: oldKind, message } = entry.fields;
  const { kind = oldKind, defaults, keys = {}, reshape } = CONVERSIONS[`${String(language)} ${String(oldKind)}`] ?? {};
  const written = { ...defaults, ...entry.fields };
  const fields = renamed({ ...written, ...(written.delete === 'never' && { delete: 'none' }) }, keys);
  const all = Object.entries<unknown>({ ...fields, ...reshape?.(fields), kind, title: message });
  const oldKeys = new Map<PropertyKey, string>(
    Object.entries({ message: 'title', ...keys }).map(([old, key]) => [key, old]),
  );
  return {
    ...entry,
    fields: Object.fromEntries(all.filter(([, value]) => value !== undefined)),
    asWritten: (key) => oldKeys.get(key) ?? key,
  };
}

// These leave a value of the wrong type as it is, for the schema to report.

function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function renamed<T>(value: T, keys: Readonly<Record<string, string>>): T {
  if (!isFields(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [Object.hasOwn(keys, key) ? keys[key] : key, item]),
  ) as T;
}

function eachItem(list: unknown, convert: (item: unknown) => unknown): unknown {
  return Array.isArray(list) ? list.map(convert) : list;
}

function withSafety(safety: unknown): Fields | undefined {
  return safety === undefined || safety === 'none' ? undefined : { safety };
}
