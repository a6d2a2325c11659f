import { isVersion } from '../engine/model/version';
import type { EditorSettings } from '../protocol';

export const DEFAULT_SETTINGS: EditorSettings = { versions: {}, checkClosedFiles: true, compareWithHead: true };

export function fieldsOf(value: unknown): Record<string, unknown> {
  return typeof value === 'object' && value !== null ? (value as Record<string, unknown>) : {};
}

/** Clients send anything, or nothing. What is missing or wrong keeps its value from `base`. */
export function readSettings(sent: unknown, base: EditorSettings, warn: (message: string) => void): EditorSettings {
  const fields = fieldsOf(sent);
  const flag = (name: 'checkClosedFiles' | 'compareWithHead'): boolean => {
    const value = fields[name] ?? base[name];
    if (typeof value === 'boolean') return value;
    warn(`The setting breakwater.${name} is ignored, because it is neither true nor false.`);
    return base[name];
  };
  const versions = { ...base.versions };
  for (const [id, version] of Object.entries(fieldsOf(fields.versions))) {
    if (typeof version === 'string' && isVersion(version)) versions[id] = version;
    else warn(`The setting breakwater.versions is ignored for ${id}. Write a version in quotes, such as "1.2.3".`);
  }
  return { versions, checkClosedFiles: flag('checkClosedFiles'), compareWithHead: flag('compareWithHead') };
}
