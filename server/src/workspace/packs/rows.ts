import type { DataPath, YamlInput } from '../yaml-input';

export type Fields = Readonly<Record<string, unknown>>;

/** One rule's fields, with the places in its file that they came from, nearest first. */
export interface RuleEntry {
  readonly input: YamlInput;
  readonly fields: Fields;
  readonly places: readonly DataPath[];
  /** A key's spelling in the file, if the fields were converted from an older format. */
  readonly asWritten?: (key: PropertyKey) => PropertyKey;
}

/** Each row is laid over its entry's shared fields, and the row's `with` fills in every `{{placeholder}}`. */
export function expandRows(input: YamlInput, entries: readonly (Fields & { rows?: Fields[] })[]): RuleEntry[] {
  return entries.flatMap(({ rows, ...shared }, index): RuleEntry[] => {
    const entry = ['rules', index];
    if (!rows) return [{ input, fields: shared, places: [entry] }];
    return rows.map(({ with: values, ...row }, rowIndex) => ({
      input,
      fields: fillIn({ ...shared, ...row }, new Map(Object.entries(values ?? {}))) as Fields,
      places: [[...entry, 'rows', rowIndex], entry],
    }));
  });
}

function fillIn(value: unknown, values: ReadonlyMap<string, unknown>): unknown {
  if (typeof value === 'string') {
    const whole = /^\{\{(\w+)\}\}$/.exec(value)?.[1];
    if (whole !== undefined && values.has(whole)) return values.get(whole);
    return value.replace(/\{\{(\w+)\}\}/g, (written, key: string) =>
      values.has(key) ? String(values.get(key)) : written,
    );
  }
  if (Array.isArray(value)) return value.map((item) => fillIn(item, values));
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, fillIn(item, values)]));
}
