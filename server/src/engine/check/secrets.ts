import { unlessSkipped } from '../model/errors';
import type { EditLog } from '../text/edit-log';
import { countStartingBy, mergeSpans, type Span } from '../text/spans';
import type { HostedProject, HostedQuery } from './host';
import type { Problem } from './language';

/** Reports end up in CI logs and code-scanning uploads, so they show no value that may be a secret. */

const MASK = '********';

/** The end of a key such as `adminPassword` or `oauth2_client_secret`, as a part of a pattern. */
export const SECRET_KEY = String.raw`(?:passw(?:or)?d|secret|token|credentials?|(?:private|api|access|secret)[_-]?key|connection[_-]?string)`;
const QUOTED_SECRET = new RegExp(
  String.raw`${SECRET_KEY}["']?[ \t]*(?::=|[:=])[ \t]*("(?:[^"\\\n]|\\.)+"|'[^'\n]+')`,
  'dgi',
);

/** A module's address may carry its credentials: `https://user:token@host` or `?sshkey=…`. */
const IN_ADDRESS = new RegExp(
  String.raw`(?::\/\/(?!git@)(?=[^\s"'/@]+@)|[?&]\w*(?:${SECRET_KEY}|sshkey|sig)=)([^\s"'&@]+)`,
  'dgi',
);

/** The values in a file that may be secrets, sorted and never touching. */
export function secretsIn(project: HostedProject, path: string): readonly Span[] {
  return project.get(secretSpans, path);
}

const secretSpans: HostedQuery<readonly Span[]> = {
  keep: 'result',
  compute(project, path) {
    const text = unlessSkipped(() => project.text(path)) ?? '';
    const known = project.editedLanguage(path).secrets?.(project, { path, text }) ?? [];
    const matched = [QUOTED_SECRET, IN_ADDRESS].flatMap((pattern) => capturedSpans(text, pattern));
    return mergeSpans([...known, ...matched].map((span) => ({ ...span, path })));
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
export function maskSecrets(text: string, { start, end }: Span, secrets: readonly Span[]): string {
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

/** Whether the text that a fix writes may hold a secret of the files that it edits. */
export function copiesSecret(project: HostedProject, files: ReadonlyMap<string, EditLog<unknown>>): boolean {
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
export function withoutSecret(project: HostedProject, path: string, problem: Problem): Problem {
  const at = problem.span?.start ?? -1;
  const inSecret = secretsIn(project, path).some(({ start, end }) => start <= at && at < end);
  return inSecret
    ? { ...problem, reason: 'This value, which may be a secret, does not parse. Check its quotes.' }
    : problem;
}
