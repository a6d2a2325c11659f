import { OWN_RULES } from '../../engine/catalog/own-rules';
import type { Settings, StatedVersion } from '../../engine/catalog/settings';
import { readTypedVersion } from '../../engine/catalog/typed-version';
import { InputError, readRequiredInput } from '../../engine/model/errors';
import { groupBy } from '../../engine/model/group-by';
import type { Project } from '../../engine/queries/project';
import { childOf, directoryOf } from '../../engine/text/paths';
import { didYouMean } from '../../engine/text/suggest';
import { Patterns } from '../patterns';
import { CONFIG_FILE, parseConfig, type Config } from './format';
import { refuseMisnamedSettings } from './misnamed';
import { withUserPacks } from './user-packs';

/** The nearest `breakwater.yaml` applies, with the versions that those above it state. */
export function settingsIn(project: Project, directory: string, defaults: Settings): Settings {
  const path = childOf(directory, CONFIG_FILE);
  const parent = directoryOf(directory);
  const above = parent === directory ? defaults : project.settingsIn(parent);
  if (above.mistake) return above;
  try {
    const text = readRequiredInput(path, () => project.text(path));
    refuseMisnamedSettings(project, directory, text !== undefined);
    if (text === undefined) return above;
    const config = parseConfig(path, text);
    return settingsFrom(config, config.data.inherit ? above : { ...defaults, versions: above.versions }, project);
  } catch (error) {
    // The search for another root's callers passes through here too, and must go on.
    if (error instanceof InputError) return { ...above, mistake: error };
    throw error;
  }
}

/** Lays one `breakwater.yaml` over what it inherits, and loads its packs. */
function settingsFrom(config: Config, base: Settings, project: Project): Settings {
  const { input, data } = config;
  const catalog = withUserPacks(base.catalog, config, project);

  const versions = new Map<string, StatedVersion>(base.versions);
  const dependencies = catalog.dependencies.map(({ id }) => id);
  for (const id of Object.keys(data.versions ?? {})) {
    const place = ['versions', id];
    if (!dependencies.includes(id)) {
      throw input.error(
        place,
        `Unknown dependency "${id}".${didYouMean(id, dependencies) || ` Use ${dependencies.join(', ')}.`}`,
      );
    }
    const written = input.scalar(place);
    if (!written) throw input.error(place, `Expected a version of ${id}, such as 1.2.3.`);
    const typed = readTypedVersion(catalog, id, written.text);
    if (typed.problem !== undefined) throw input.error(place, typed.problem);
    versions.set(id, { version: typed.version, place: { path: input.path, start: written.start, end: written.end } });
  }

  const rules = new Map(Object.entries(data.rules ?? {}));
  for (const id of rules.keys()) {
    if (catalog.rule(id) ?? OWN_RULES.rules.find((rule) => rule.id === id)) continue;
    const ids = [...catalog.rules, ...OWN_RULES.rules].map((rule) => rule.id);
    throw input.error(['rules', id], `Unknown rule "${id}".${didYouMean(id, ids)}`);
  }
  const limits = { ...base.limits, ...data.limits };
  const isGenerated = generatedBy(config, base);
  const acceptedUnchecked = [...base.acceptedUnchecked, ...(data.acceptUnchecked ?? [])];
  const allRules = new Map([...base.rules, ...rules]);
  return { ...base, path: input.path, versions, rules: allRules, acceptedUnchecked, limits, isGenerated, catalog };
}

/** A pattern after `!` always wins, so that one file of a generated directory can be edited. */
function generatedBy({ input, data }: Config, base: Settings): Settings['isGenerated'] {
  const lines = groupBy(data.generated ?? [], (line) => line.startsWith('!'));
  const generated = new Patterns(directoryOf(input.path), lines.get(false) ?? []);
  const editable = new Patterns(directoryOf(input.path), lines.get(true)?.map((line) => line.slice(1)) ?? []);
  return (path) => (editable.matches(path) ? false : (generated.matches(path) ?? base.isGenerated(path)));
}
