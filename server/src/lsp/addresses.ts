import { URI } from 'vscode-uri';
import { isWithin, nameOf } from '../engine/paths';
import { isHandled } from '../languages';
import { enginePath } from '../workspace/native-paths';

/** Each untitled buffer gets a directory of its own below this one, so that it is a module by itself. */
const UNTITLED = '/.untitled';

const EXTENSIONS: Readonly<Record<string, string>> = {
  terraform: 'tf',
  opentofu: 'tf',
  tf: 'tf',
  go: 'go',
  yaml: 'yaml',
  helm: 'yaml',
  json: 'json',
  shellscript: 'sh',
};

/** The engine's path for a `file:` address. */
export function filePath(uri: string): string | undefined {
  const parsed = URI.parse(uri);
  return parsed.scheme === 'file' ? enginePath(parsed.fsPath) : undefined;
}

/** The engine's path for an open document. Other schemes show text that is not the user's to fix, such as git's. */
export function documentPath(uri: string, languageId: string): string | undefined {
  const parsed = URI.parse(uri);
  if (parsed.scheme !== 'untitled') return filePath(uri);
  const path = `${UNTITLED}/${Buffer.from(uri).toString('base64url').slice(-200)}/${nameOf(parsed.path)}`;
  const extension = EXTENSIONS[languageId];
  return isHandled(path) || extension === undefined ? path : `${path}.${extension}`;
}

export function isUntitled(path: string): boolean {
  return isWithin(path, UNTITLED);
}

export function fileAddress(path: string): string {
  return URI.file(path).toString();
}
