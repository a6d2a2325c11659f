import { runInNewContext } from 'node:vm';
import { LRUCache } from 'lru-cache';
import { RE2JS } from 're2js';
import { SkippedFileError } from '../model/errors';

/** Regular expressions from packs. Whatever they say, they must not hang a check. */

type Matcher = (text: string) => boolean;

const BACKTRACKING_MILLISECONDS = 1000;

const matchers = new LRUCache<string, Matcher>({ max: 1000, memoMethod: compile });

/** Whether the pattern matches anywhere in the text. */
export function matchesPattern(pattern: string, text: string): boolean {
  return matchers.memo(pattern)(text);
}

export function isPattern(pattern: string): boolean {
  try {
    matchers.memo(pattern);
    return true;
  } catch {
    return false;
  }
}

/** RE2 is the syntax of Go, and so of CRDs and providers. It matches in linear time. */
function compile(pattern: string): Matcher {
  try {
    const expression = RE2JS.compile(pattern);
    return (text) => expression.matcher(text).find();
  } catch {
    return compileWithTimeLimit(pattern);
  }
}

/** RE2 has no lookaround and no backreferences. JavaScript's engine has both, but can take exponential time. */
function compileWithTimeLimit(pattern: string): Matcher {
  const [, anchor = '', flags = '', body = ''] = /^(?:(\^?)\(\?([is]+)\))?([^]*)$/.exec(pattern) ?? [];
  // Unicode mode rejects needless escapes such as `\-`, so it is used only where the pattern needs it.
  const expression = new RegExp(anchor + body, /\\[pPu]\{/.test(body) ? `${flags}u` : flags);
  const tooSlow = new SkippedFileError(
    `The pattern \`${pattern}\` of a pack takes too long. Write it without lookaround.`,
  );
  let hasTimedOut = false;
  return (text) => {
    if (hasTimedOut) throw tooSlow;
    try {
      return (
        runInNewContext('expression.test(text)', { expression, text }, { timeout: BACKTRACKING_MILLISECONDS }) === true
      );
    } catch {
      hasTimedOut = true;
      throw tooSlow;
    }
  };
}
