import { countStartingBy, type ChangeLog } from './changes';
import { unlessRefused } from './errors';
import type { Problem } from './language';
import { merged } from './overlap';
import type { Project, Query } from './project';
import { editedLanguage } from './run-rule';
import type { Span } from './text';

/** Reports end up in CI logs and code-scanning uploads, so they show no value that may be a secret. */

const MASK = '********';

/** The end of a key such as `adminPassword` or `oauth2_client_secret`, as a part of a pattern. */
export const SECRET_KEY = String.raw`(?:passw(?:or)?d|secret|token|credentials?|(?:private|api|access|secret)[_-]?key|connection[_-]?string)`;
const QUOTED_SECRET = new RegExp(
  String.raw`${SECRET_KEY}["']?[ \t]*(?::=|[:=])[ \t]*("(?:[^"\\\n]|\\.)+"|'[^'\n]+')`,
  'dgi',
);

/** The values in a file that may be secrets, sorted and never touching. Run it through `settle`. */
export function secretsIn(project: Project, path: string): readonly Span[] {
  return project.get(secretSpans, path);
}

const secretSpans: Query<readonly Span[]> = {
  keep: 'result',
  compute(project, path) {
    const text = unlessRefused(() => project.text(path)) ?? '';
    const known = editedLanguage(project, path).implementation.get().secrets?.(project, { path, text }) ?? [];
    return merged([...known, ...capturedSpans(text, QUOTED_SECRET)].map((span) => ({ ...span, path })));
  },
};

/** Where a pattern's first group matches. The pattern needs the flags `d` and `g`. */
export function capturedSpans(text: string, pattern: RegExp): Span[] {
  return [...text.matchAll(pattern)].flatMap(({ indices }) => {
    const [start, end] = indices?.[1] ?? [];
    return start === undefined || end === undefined ? [] : [{ start, end }];
  });
}

/** A part of a text, with a mask of fixed length for each secret or piece of one. */
export function masked(text: string, { start, end }: Span, secrets: readonly Span[]): string {
  let result = '';
  let cursor = start;
  for (const secret of secrets.slice(
    Math.max(0, countStartingBy(secrets, start) - 1),
    countStartingBy(secrets, end - 1),
  )) {
    if (secret.end <= start || start === end) continue;
    result += text.slice(cursor, secret.start) + MASK;
    cursor = secret.end;
  }
  return result + text.slice(cursor, end);
}

/** Whether the text that a fix writes may hold a secret of the files that it edits. Run it through `settle`. */
export function copiesSecret(project: Project, files: ReadonlyMap<string, ChangeLog<unknown>>): boolean {
  const written = [...files.values()].flatMap(({ changes }) => changes.map(({ text }) => text)).join('\n');
  if (written.trim() === '') return false;
  return [...files].some(([path, { before, changes }]) =>
    secretsIn(project, path).some(
      ({ start, end }) =>
        // A value that is replaced may come back with other quotes or escapes.
        changes.some((change) => change.start < end && start < change.end) ||
        written.includes(before.slice(start, end).replace(/^["']|["']$/g, '')),
    ),
  );
}

/** A parser's message can repeat the text that it stumbled on, such as an unquoted password that starts with `*`. */
export function withoutSecret(project: Project, path: string, problem: Problem): Problem {
  const at = problem.span?.start ?? -1;
  const inSecret = secretsIn(project, path).some(({ start, end }) => start <= at && at < end);
  return inSecret
    ? { ...problem, reason: 'This value, which may be a secret, does not parse. Check its quotes.' }
    : problem;
}
