import { ownInput } from '../../engine/errors';
import { Lazy } from '../../engine/lazy';
import { childOf, directoryOf } from '../../engine/paths';
import type { Project } from '../../engine/project';
import type { Settings } from '../../engine/settings';

export const CONFIG_FILE = 'breakwater.yaml';

/** It brings in the YAML parser and the validator, which a repository without the file never needs. */
export const configReader = new Lazy(() => import('./reader'));

/** The nearest `breakwater.yaml` applies, whole: nothing is inherited from one further up. */
export function settingsIn(project: Project, directory: string, defaults: Settings): Settings {
  const path = childOf(directory, CONFIG_FILE);
  const text = ownInput(path, () => project.text(path));
  if (text === undefined) {
    const parent = directoryOf(directory);
    return parent === directory ? defaults : project.settingsIn(parent);
  }
  const { readConfig, settingsFrom } = configReader.get();
  return settingsFrom(readConfig(path, text), defaults, project);
}
