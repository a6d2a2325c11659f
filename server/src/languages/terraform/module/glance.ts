import { unlessSkipped } from '../../../engine/model/errors';
import type { Project, Query } from '../../../engine/queries/project';
import { directoryOf, resolvePath } from '../../../engine/text/paths';

/** What a file's text alone tells of versions and calls. Most files are read for no more, and never parsed. */
export interface Glance {
  /** It may name a provider's source or version. */
  readonly mayPin: boolean;
  /** The local modules that it calls, or may call. */
  readonly directories: ReadonlyMap<string, 'certain' | 'possible'>;
}

const NOTHING: Glance = { mayPin: false, directories: new Map() };
/** `provider` followed by a label, as opposed to the `provider` argument of a resource. */
const PROVIDER_BLOCK = /\bprovider(?:\s*["/]|\s+[\w-]+\s*[{/])/;
const LOCAL_SOURCE = /\bsource"?\s*[=:]\s*"(\.\.?(?:\/[^"\n]*)?)"/g;
/** What stands before `source` where it is the first argument of a call, or follows `count` or `for_each`. */
const CALL_HEADER = /(?<=(?:^|\n)module "[\w-]+" \{\r?\n(?:[ \t]*(?:count|for_each) *=[^\n{]*\n)?[ \t]*)/y;

export function resolveSource(path: string, source: string): string {
  return resolvePath(directoryOf(path), source);
}

const glance: Query<Glance> = {
  keep: 'facts',
  compute(project, path) {
    const text = unlessSkipped(() => project.text(path)) ?? '';
    const mayPin = text.includes('required_providers') || (text.includes('version') && PROVIDER_BLOCK.test(text));
    const directories = text.includes('module') ? calledDirectories(path, text) : NOTHING.directories;
    return mayPin || directories.size > 0 ? { mayPin, directories } : NOTHING;
  },
};

export function glanceAt(project: Project, path: string): Glance {
  return project.get(glance, path);
}

function calledDirectories(path: string, text: string): Glance['directories'] {
  const directories = new Map<string, 'certain' | 'possible'>();
  let plain: [number, number] | undefined;
  for (const { 1: source = '', index } of text.matchAll(LOCAL_SOURCE)) {
    const directory = resolveSource(path, source);
    const [from, to] = (plain ??= plainCode(text));
    CALL_HEADER.lastIndex = index;
    if (from <= index && index < to && CALL_HEADER.test(text)) directories.set(directory, 'certain');
    else if (!directories.has(directory)) directories.set(directory, 'possible');
  }
  return directories;
}

/** The range after a leading comment in which no line can be part of a block comment or a heredoc. */
function plainCode(text: string): [number, number] {
  const licence = /^\s*\/\*[^]*?\*\//.exec(text)?.[0].length ?? 0;
  const found = text.slice(licence).search(/<<|\/\*/);
  return [licence, found === -1 ? text.length : licence + found];
}
