import { URI } from 'vscode-uri';
import { absolutePath, isWithin, nameOf } from '../engine/text/paths';
import { isHandled, UNTITLED_EXTENSIONS } from '../languages/file-types';

/** Each untitled buffer gets a directory of its own below this one, so that it is a module by itself. */
const UNTITLED = '/.untitled';

/** The engine's path for a `file:` address. */
export function filePath(uri: string): string | undefined {
  const parsed = URI.parse(uri);
  return parsed.scheme === 'file' ? absolutePath(parsed.fsPath) : undefined;
}

/** The engine's path for an open document. Other schemes show text that is not the user's to fix, such as git's. */
export function documentPath(uri: string, languageId: string): string | undefined {
  const parsed = URI.parse(uri);
  if (parsed.scheme !== 'untitled') return filePath(uri);
  const path = `${UNTITLED}/${Buffer.from(uri).toString('base64url').slice(-200)}/${nameOf(parsed.path)}`;
  const extension = UNTITLED_EXTENSIONS[languageId];
  return isHandled(path) || extension === undefined ? path : `${path}.${extension}`;
}

export function isUntitled(path: string): boolean {
  return isWithin(path, UNTITLED);
}

export function fileAddress(path: string): string {
  return URI.file(path).toString();
}
