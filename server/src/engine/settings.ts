import type { Catalog } from './catalog';
import type { Impact } from './rule';
import type { FileSpan } from './text';

export interface Limits {
  /** The size of a Terraform, Go or shell file. */
  readonly fileMegabytes: number;
  /** The size of one YAML or JSON document. */
  readonly documentMegabytes: number;
  readonly nesting: number;
  /** How many YAML aliases may be followed in one document. */
  readonly aliases: number;
  readonly parseMilliseconds: number;
}

export const DEFAULT_LIMITS: Limits = {
  fileMegabytes: 2,
  documentMegabytes: 8,
  nesting: 200,
  aliases: 10_000,
  parseMilliseconds: 5000,
};

export interface StatedVersion {
  readonly version: string;
  /** The version's own characters in `breakwater.yaml`. Absent if an editor setting states it. */
  readonly place?: FileSpan;
}

/** What applies to the files of one directory: the nearest `breakwater.yaml`, over what it inherits. */
export interface Settings {
  /** The `breakwater.yaml` that was read, if any. */
  readonly path?: string;
  readonly versions: ReadonlyMap<string, StatedVersion>;
  readonly rules: ReadonlyMap<string, Impact | 'off'>;
  readonly limits: Limits;
  /** The built-in upgrades and the user's own packs. */
  readonly catalog: Catalog;
}
