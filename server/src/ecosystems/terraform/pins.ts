import { unlessSkipped } from '../../engine/model/errors';
import { isVersion } from '../../engine/model/version';
import type { Project, Query } from '../../engine/queries/project';
import { isOverride, lockFileOf } from '../../languages/terraform/module/files';
import {
  isOneOf,
  pinningFiles,
  requirementsAt,
  shortSource,
  sourceOf,
} from '../../languages/terraform/module/requirements';
import { documentAt } from '../../languages/terraform/syntax/document';
import { literalOf } from '../../languages/terraform/syntax/expression';
import { attributeNamed, blocksOfType } from '../../languages/terraform/syntax/model';

/** A version or a constraint, and the provider that it is for. */
export interface Pin {
  readonly path: string;
  readonly source: string;
  readonly text: string;
}

const writtenInFile: Query<readonly { localName: string; text: string; legacy: boolean }[]> = {
  keep: 'facts',
  compute: (project, path) =>
    requirementsAt(project, path).map(({ localName, constraint, legacy }) => ({
      localName,
      text: constraint?.text ?? '',
      legacy,
    })),
};

/** The constraints in force in a module. An override file's entry replaces the earlier one. */
export function constraintsOf(project: Project, directory: string, sources: readonly string[]): Pin[] {
  let pins: (Pin & { key: string })[] = [];
  for (const path of pinningFiles(project, directory)) {
    for (const { localName, text, legacy } of project.get(writtenInFile, path)) {
      const key = `${String(legacy)} ${localName}`;
      if (isOverride(path)) pins = pins.filter((pin) => pin.key !== key);
      pins.push({ path, source: sourceOf(project, directory, localName), text, key });
    }
  }
  return pins.filter(({ source, text }) => text.trim() !== '' && isOneOf(source, sources));
}

const lockFile: Query<readonly Pin[]> = {
  keep: 'facts',
  compute(project, path) {
    const document = unlessSkipped(() => (project.text(path) === undefined ? undefined : documentAt(project, path)));
    return (document ? blocksOfType(document, 'provider') : []).flatMap((block) => {
      const text = document && literalOf(document, attributeNamed(block, 'version'));
      const source = shortSource(block.labels[0]?.text ?? '');
      return typeof text === 'string' && isVersion(text) ? [{ path, source, text }] : [];
    });
  },
};

export function locksOf(project: Project, directory: string, sources: readonly string[]): Pin[] {
  return project.get(lockFile, lockFileOf(directory)).filter(({ source }) => isOneOf(source, sources));
}
