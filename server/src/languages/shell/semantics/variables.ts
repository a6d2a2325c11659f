import { unlessSkipped } from '../../../engine/model/errors';
import { groupBy } from '../../../engine/model/group-by';
import type { Project, Query } from '../../../engine/queries/project';
import { directoryOf } from '../../../engine/text/paths';
import { dialectOf } from '../syntax/script';
import { excerptOf, textOf, trace, type Excerpt, type Traced } from './traced-text';

const DEFINITION =
  /^[ \t]*(?::[ \t]+"?\$\{|(?:export|readonly|local|override|ARG|ENV)[ \t]+)?([A-Za-z_][\w-]*)[ \t]*([:?+]?=|:[ \t])[ \t]*((?:.*\\\r?\n)*.*)/gm;

interface Definition {
  readonly name: string;
  readonly value: Excerpt;
  /** As with `?=`, an earlier definition wins over it. */
  readonly isDefault: boolean;
}

const definitions: Query<ReadonlyMap<string, readonly Definition[]>> = {
  keep: 'facts',
  compute(project, path) {
    const text = unlessSkipped(() => project.text(path)) ?? '';
    const found = [...text.matchAll(DEFINITION)].map(({ 0: line, 1: name = '', 2: sign, 3: value = '', index }) => {
      const start = index + line.length - value.length;
      const end = start + value.replace(/\s#.*/s, '').trimEnd().length;
      return { name, value: excerptOf({ path, text }, { start, end }), isDefault: sign === '?=' };
    });
    return groupBy(found, ({ name }) => name);
  },
};

/** The files whose variables a file can see: itself, and for a Makefile those beside it, which it may include. */
export function filesInScopeOf(project: Project, path: string): string[] {
  const beside = dialectOf(path) === 'make' ? project.list(directoryOf(path)) : [];
  return [path, ...beside.filter((other) => other !== path && dialectOf(other) === 'make')];
}

function definitionsOf(project: Project, path: string, name: string): Definition[] {
  return filesInScopeOf(project, path).flatMap((each) => project.get(definitions, each).get(name) ?? []);
}

/** A text with the first definition of each variable in its place. Unknown variables stay as they are. */
export function expandVariables(project: Project, path: string, text: string): string {
  return textOf(trace({ path, start: 0, text }, (name) => definitionsOf(project, path, name)[0]?.value));
}

/** An excerpt with the variables filled in that have one value wherever they are used. */
export function traceVariables(project: Project, excerpt: Excerpt): Traced {
  return trace(excerpt, (name) => {
    const [first, ...later] = definitionsOf(project, excerpt.path, name);
    // Which of two files is read first is not known.
    const isOverruled = ({ isDefault, value }: Definition): boolean => isDefault && value.path === first?.value.path;
    return later.every(isOverruled) ? first?.value : undefined;
  });
}
