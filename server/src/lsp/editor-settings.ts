import * as z from 'zod';
import { isVersion } from '../engine/model/version';
import type { EditorSettings } from '../protocol';

export const DEFAULT_SETTINGS: EditorSettings = { versions: {}, checkClosedFiles: true, compareWithHead: true };

const A_VERSION = 'Write a version in quotes, such as "1.2.3".';
const version = z.string(A_VERSION).refine(isVersion, A_VERSION);
const flag = z.boolean('Write true or false.');
const fields = z.record(z.string(), z.unknown(), 'Write it as { "aso": "2.0.0" }.');

/** Clients send anything, or nothing, where an object belongs. */
export function fieldsOf(value: unknown): Record<string, unknown> {
  return fields.safeParse(value).data ?? {};
}

/** A setting that is missing or wrong keeps its value from `base`. */
export function readSettings(sent: unknown, base: EditorSettings, warn: (message: string) => void): EditorSettings {
  const read = <T>(name: string, schema: z.ZodType<T>, value = fieldsOf(sent)[name]): T | null | undefined => {
    const { data, error } = schema.nullish().safeParse(value);
    for (const { message } of error?.issues ?? []) warn(`The setting breakwater.${name} is ignored. ${message}`);
    return data;
  };
  const versions = { ...base.versions };
  for (const [id, value] of Object.entries(read('versions', fields) ?? {})) {
    const stated = read(`versions.${id}`, version, value);
    if (stated) versions[id] = stated;
  }
  return {
    versions,
    checkClosedFiles: read('checkClosedFiles', flag) ?? base.checkClosedFiles,
    compareWithHead: read('compareWithHead', flag) ?? base.compareWithHead,
  };
}
