import type { Ecosystem } from './ecosystem';
import type { LanguageEntry } from './language';
import type { Lazy } from './lazy';
import type { Project } from './project';
import type { Settings } from './settings';

/** Everything that the engine is given rather than imports. */
export interface Host {
  /** A file may have several. The first that handles it reads its comments and gates its edits. */
  readonly languages: readonly LanguageEntry[];
  /** The language of a file that none of them handles by its name but that a fix edits, such as a Kustomize patch. */
  readonly includedLanguage: LanguageEntry;
  readonly ecosystems: Readonly<Record<string, Lazy<Ecosystem>>>;
  /** Throws `InputError` if `breakwater.yaml` or one of its packs is wrong. */
  settings(project: Project, directory: string): Settings;
  /** The default export of a TypeScript file in a built-in pack. */
  packCode(upgradeId: string, name: string): unknown;
}
