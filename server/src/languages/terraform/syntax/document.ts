import { SkippedFileError } from '../../../engine/model/errors';
import { enforceSize, type Limits } from '../../../engine/model/limits';
import type { Project, Query } from '../../../engine/queries/project';
import { readJson } from './json';
import type { Document } from './model';
import { readNative } from './native';

export function isJson(path: string): boolean {
  return /\.json$/i.test(path);
}

/** Throws `Refusal` past a limit. Syntax errors are listed in the result. */
export function parseDocument(path: string, text: string, limits: Limits): Document {
  enforceSize(text, limits, 'fileMegabytes');
  if (isJson(path)) return { path, text, limits, syntax: 'json', ...readJson(text, limits) };
  return { path, text, limits, syntax: 'native', ...readNative(text, limits) };
}

const document: Query<Document> = {
  keep: 'briefly',
  compute(project, path) {
    const text = project.text(path);
    if (text === undefined) throw new SkippedFileError('The file no longer exists.');
    return parseDocument(path, text, project.settings(path).limits);
  },
};

export function documentAt(project: Project, path: string): Document {
  return project.get(document, path);
}

/** An index that is built once for each parse of a file. */
export function perDocument<T>(build: (document: Document) => T): (document: Document) => T {
  const built = new WeakMap<Document, T>();
  return (key) => {
    if (!built.has(key)) built.set(key, build(key));
    return built.get(key) as T;
  };
}
