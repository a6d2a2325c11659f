import { unlessSkipped } from '../../../engine/model/errors';
import type { Project, Query } from '../../../engine/queries/project';
import { directoryOf } from '../../../engine/text/paths';
import { dialectOf } from '../syntax/script';

const DEFINITION =
  /^[ \t]*(?::[ \t]+"?\$\{|(?:export|readonly|local|override|ARG|ENV)[ \t]+)?([A-Za-z_][\w-]*)[ \t]*(?:[:?+]?=|:[ \t])[ \t]*((?:.*\\\r?\n)*.*)/gm;
const REFERENCE = /\$+(?:\{\{\s*env\.(\w+)\s*\}\}|[({]([A-Za-z_][\w-]*)(?::?[-=]([^(){}]*))?[)}]|([A-Za-z_]\w*))/g;
/** Variables can refer to each other in a circle, or double at each step. */
const MAX_DEPTH = 6;
const MAX_LENGTH = 4000;

const definitions: Query<ReadonlyMap<string, string>> = {
  keep: 'facts',
  compute(project, path) {
    const found = new Map<string, string>();
    for (const [, name = '', value = ''] of (unlessSkipped(() => project.text(path)) ?? '').matchAll(DEFINITION)) {
      const code = value.replace(/\s#.*/s, '').trim();
      if (!found.has(name)) found.set(name, code.replace(/^(["'])(.*)\1$/s, '$2'));
    }
    return found;
  },
};

/** The files whose variables a file can see: itself, and for a Makefile those beside it, which it may include. */
export function filesInScopeOf(project: Project, path: string): string[] {
  const beside = dialectOf(path) === 'make' ? project.list(directoryOf(path)) : [];
  return [path, ...beside.filter((other) => other !== path && dialectOf(other) === 'make')];
}

/** A text with the first definition of each variable in its place. Unknown variables stay as they are. */
export function expandVariables(project: Project, path: string, text: string): string {
  const tables = filesInScopeOf(project, path).map((each) => project.get(definitions, each));
  let expanded = text;
  for (let depth = 0; depth < MAX_DEPTH && expanded.includes('$') && expanded.length < MAX_LENGTH; depth++) {
    expanded = expanded.replace(REFERENCE, (written, ...groups: (string | undefined)[]) => {
      const [action, bracketed, fallback, bare] = groups;
      const name = action ?? bracketed ?? bare ?? '';
      return (fallback ?? tables.find((table) => table.has(name))?.get(name) ?? written).slice(0, MAX_LENGTH);
    });
  }
  return expanded;
}
