import { relative, resolve, sep } from 'node:path';

/** The engine's form of a path: absolute, with forward slashes. Node's file functions accept it everywhere. */
export function enginePath(path: string, from: string = process.cwd()): string {
  return forward(resolve(from, path));
}

/** A path as results show it. */
export function relativePath(path: string, from: string): string {
  return forward(relative(from, path)) || '.';
}

function forward(path: string): string {
  return sep === '/' ? path : path.replaceAll(sep, '/');
}

/** The words of a system error, without the call and the path that Node adds. */
export function systemReason(error: unknown): string {
  const message = error instanceof Error ? error.message : String(error);
  return /^E[A-Z]+: ([^,]+)/.exec(message)?.[1] ?? message;
}

export function errorCode(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}
