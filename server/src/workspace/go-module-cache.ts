import { homedir } from 'node:os';
import { unlessSkipped } from '../engine/model/errors';
import { absolutePath } from '../engine/text/paths';
import { readText } from './read';

type Variables = Readonly<Record<string, string | undefined>>;

/** What `go env GOMODCACHE` would print, found without running Go. */
export function goModuleCache(variables: Variables = process.env, home: string = homeDirectory()): string | undefined {
  const stored = unlessSkipped(() => readText(storedSettingsOf(variables, home))) ?? '';
  const valueOf = (name: string): string | undefined =>
    [variables[name], new RegExp(`^${name}=(.*)`, 'm').exec(stored)?.[1]].find(Boolean);
  const [goPath] = valueOf('GOPATH')?.split(process.platform === 'win32' ? ';' : ':') ?? [home && `${home}/go`];
  const cache = valueOf('GOMODCACHE') ?? (goPath && `${goPath}/pkg/mod`);
  return cache ? absolutePath(cache) : undefined;
}

/** The file that `go env -w` writes. */
function storedSettingsOf({ GOENV, AppData, XDG_CONFIG_HOME }: Variables, home: string): string {
  if (GOENV) return GOENV === 'off' ? '' : GOENV;
  if (process.platform === 'win32') return `${AppData ?? home}/go/env`;
  if (process.platform === 'darwin') return `${home}/Library/Application Support/go/env`;
  return XDG_CONFIG_HOME ? `${XDG_CONFIG_HOME}/go/env` : `${home}/.config/go/env`;
}

/** A container's user may have none. */
function homeDirectory(): string {
  try {
    return homedir();
  } catch {
    return '';
  }
}
