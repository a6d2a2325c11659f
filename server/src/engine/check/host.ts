import type { Settings } from '../catalog/settings';
import type { Dependency } from '../model/rule';
import type { GraphQuery } from '../queries/query';
import { Project, type Lifetime } from '../queries/project';
import type { Snapshot } from '../queries/snapshot';
import type { Ecosystem } from './ecosystem';
import type { Language } from './language';

/** Everything that the engine is given rather than imports, loaded and ready. */
export interface Host {
  /** A file may have several. The first that handles it reads its comments and validates its edits. */
  readonly languages: readonly Language[];
  /** The language of a file that none of them handles by its name but that a fix edits, such as a Kustomize patch. */
  readonly includedLanguage: Language;
  readonly ecosystems: Readonly<Record<string, Ecosystem>>;
  /** By its path below `rules`, the default export of each TypeScript file that a built-in pack names. */
  readonly packCode: ReadonlyMap<string, unknown>;
  readonly readSettings: (project: Project, directory: string) => Settings;
}

/** A project as the engine sees it. Rules get it as a plain `Project`, and so cannot reach the host. */
export class HostedProject extends Project {
  constructor(
    snapshot: Snapshot,
    readonly host: Host,
    lifetime: Lifetime = 'one-reading',
  ) {
    super(snapshot, host.readSettings, lifetime);
  }

  languagesOf(path: string): Language[] {
    return this.host.languages.filter((language) => language.handles(path));
  }

  /** The language that judges edits to a file. */
  editedLanguage(path: string): Language {
    return this.languagesOf(path)[0] ?? this.host.includedLanguage;
  }

  ecosystemsOf(path: string): Ecosystem[] {
    return Object.values(this.host.ecosystems).filter((ecosystem) => ecosystem.handles(path));
  }

  ecosystemOf({ ecosystem }: Dependency): Ecosystem {
    const found = this.host.ecosystems[ecosystem];
    if (!found) throw new Error(`There is no ecosystem named ${ecosystem}.`);
    return found;
  }
}

export type HostedQuery<Value, Key = string> = GraphQuery<HostedProject, Key, Value>;
