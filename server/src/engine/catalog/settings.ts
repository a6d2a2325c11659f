import type { InputError } from '../model/errors';
import type { Limits } from '../model/limits';
import type { Impact } from '../model/rule';
import type { FileSpan } from '../text/spans';
import type { Catalog } from './catalog';

export interface StatedVersion {
  readonly version: string;
  /** The version's own characters in `breakwater.yaml`. Absent if an editor setting states it. */
  readonly place?: FileSpan;
}

/** What applies to the files of one directory: the nearest `breakwater.yaml`, over what it inherits. */
export interface Settings {
  /** The `breakwater.yaml` that was read, if any. */
  readonly path?: string;
  /** What is wrong with a `breakwater.yaml` above, or with one of its packs. No file below it is checked or edited. */
  readonly mistake?: InputError;
  readonly versions: ReadonlyMap<string, StatedVersion>;
  readonly rules: ReadonlyMap<string, Impact | 'off'>;
  /** The kinds and subjects that are left out of the unchecked list. A subject may end in `*`. */
  readonly acceptedUnchecked: readonly string[];
  readonly limits: Limits;
  /** Whether the `generated` key says that a file is generated, or that it is not. Undefined if it says neither. */
  readonly isGenerated: (path: string) => boolean | undefined;
  /** The built-in upgrades and the user's own packs. */
  readonly catalog: Catalog;
  /** Where the go command keeps the modules that it has downloaded. */
  readonly goModuleCache?: string;
}
