import * as z from 'zod';
import type { Catalog } from '../engine/catalog/catalog';
import { readTypedVersion } from '../engine/catalog/typed-version';
import type { EditorSettings } from '../protocol';

export const DEFAULT_SETTINGS: EditorSettings = { versions: {}, checkClosedFiles: true, compareWithHead: true };

const version = z.string('Write a version in quotes, such as "1.2.3".');
const flag = z.boolean('Write true or false.');
const fields = z.record(z.string(), z.unknown(), 'Write it as { "aso": "2.0.0" }.');

/** Clients send anything, or nothing, where an object belongs. */
export function fieldsOf(value: unknown): Record<string, unknown> {
  return fields.safeParse(value).data ?? {};
}

/** A setting that is missing or wrong keeps its value from `base`. */
export function readSettings(
  sent: unknown,
  base: EditorSettings,
  catalog: Catalog,
  warn: (message: string) => void,
): EditorSettings {
  const ignore = (name: string, reason: string): void => warn(`The setting breakwater.${name} is ignored. ${reason}`);
  const read = <T>(name: string, schema: z.ZodType<T>, value = fieldsOf(sent)[name]): T | null | undefined => {
    const { data, error } = schema.nullish().safeParse(value);
    for (const { message } of error?.issues ?? []) ignore(name, message);
    return data;
  };
  const versions = { ...base.versions };
  for (const [id, value] of Object.entries(read('versions', fields) ?? {})) {
    const stated = read(`versions.${id}`, version, value);
    if (typeof stated !== 'string') continue;
    const typed = readTypedVersion(catalog, id, stated);
    if (typed.problem === undefined) versions[id] = typed.version;
    else ignore(`versions.${id}`, typed.problem);
  }
  return {
    versions,
    checkClosedFiles: read('checkClosedFiles', flag) ?? base.checkClosedFiles,
    compareWithHead: read('compareWithHead', flag) ?? base.compareWithHead,
  };
}
