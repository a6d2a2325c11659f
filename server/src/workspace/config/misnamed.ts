import { isMap, isScalar, parseDocument } from 'yaml';
import { InputError, unlessSkipped } from '../../engine/model/errors';
import type { Project } from '../../engine/queries/project';
import { childOf } from '../../engine/text/paths';
import { LineIndex } from '../../engine/text/positions';
import { CONFIG_FILE, configFile } from './format';

const LIKELY_NAMES = ['breakwater.yml', '.breakwater.yaml', '.breakwater.yml'];

/** Throws `InputError` for settings under a name that is not read. Without them, `fix` would edit what they exclude. */
export function refuseMisnamedSettings(project: Project, directory: string, hasOwn: boolean): void {
  for (const name of LIKELY_NAMES) {
    const path = childOf(directory, name);
    const text = unlessSkipped(() => project.text(path));
    const offset = text === undefined ? undefined : firstSetting(text);
    if (text === undefined || offset === undefined) continue;
    const remedy = hasOwn ? 'Move these there, and delete this file.' : 'Rename this file.';
    const { line } = new LineIndex(text).position(offset);
    throw new InputError(path, line, `Settings are read only from ${CONFIG_FILE}. ${remedy}`);
  }
}

/** A CI workflow or a manifest may have such a name too, so at least half of the keys must be Breakwater's. */
function firstSetting(text: string): number | undefined {
  const { contents } = parseDocument(text);
  const keys = isMap(contents) ? contents.items.flatMap(({ key }) => (isScalar(key) ? [key] : [])) : [];
  const own = keys.filter(({ value }) => Object.hasOwn(configFile.shape, String(value)));
  return own.length * 2 >= keys.length ? own[0]?.range[0] : undefined;
}
