import { ownInput } from '../../engine/errors';
import { Lazy } from '../../engine/lazy';
import { childOf, directoryOf } from '../../engine/paths';
import type { Project } from '../../engine/project';
import type { Settings } from '../../engine/settings';

export const CONFIG_FILE = 'breakwater.yaml';

/** It brings in the YAML parser and the validator, which a repository without the file never needs. */
export const configReader = new Lazy(() => import('./reader'));

/** The nearest `breakwater.yaml` applies, with the versions that those above it state. */
export function settingsIn(project: Project, directory: string, defaults: Settings): Settings {
  const path = childOf(directory, CONFIG_FILE);
  const text = ownInput(path, () => project.text(path));
  const parent = directoryOf(directory);
  const above = parent === directory ? defaults : project.settingsIn(parent);
  if (text === undefined) return above;
  const { readConfig, settingsFrom } = configReader.get();
  const config = readConfig(path, text);
  return settingsFrom(config, config.data.inherit ? above : { ...defaults, versions: above.versions }, project);
}
