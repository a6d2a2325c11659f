import { readTypedVersion } from '../../engine/catalog/typed-version';
import { whyNotEditable } from '../../engine/check/editable';
import type { RootUse } from '../../engine/check/roots';
import { UsageError } from '../../engine/model/errors';
import type { Fix } from '../../engine/model/fix';
import { endOfSeries } from '../../engine/model/version';
import type { Params, Result } from '../../protocol';
import { printable } from '../../report/plain-text';
import { toWorkspaceEdit } from '../fixes/text-edits';
import type { ServerState } from '../server-state';
import { stateVersion } from '../stated-version';
import { describeChoice, settingsFileFor, usesAround } from './module-status';

function useOf(state: ServerState, uri: string, dependency: string): RootUse {
  const path = state.pathOf(uri);
  const mistake = path === undefined ? undefined : state.analysis.project.settings(path).mistake;
  if (mistake) throw mistake;
  const use = (path === undefined ? [] : usesAround(state, path)).find((it) => it.dependency.id === dependency);
  if (!use) throw new UsageError(`This file’s module does not use ${dependency}.`);
  return use;
}

export function readVersion(
  state: ServerState,
  { uri, dependency, text }: Params<'breakwater/readVersion'>,
): Result<'breakwater/readVersion'> {
  const { catalog } = state.analysis.project.settings(useOf(state, uri, dependency).path);
  const typed = readTypedVersion(catalog, dependency, text.trim());
  if (typed.problem !== undefined) return { description: printable(typed.problem) };
  return { version: typed.version, description: describeChoice(catalog, dependency, endOfSeries(typed.version)) };
}

export function setVersion(
  state: ServerState,
  { uri, dependency, version: text }: Params<'breakwater/setVersion'>,
): Result<'breakwater/setVersion'> {
  const read = text === undefined ? undefined : readVersion(state, { uri, dependency, text });
  if (read && read.version === undefined) throw new UsageError(read.description);
  const use = useOf(state, uri, dependency);
  const path = settingsFileFor(state, use);
  const inherits = state.analysis.project.settings(use.path).path !== undefined;

  const files = state.analysis.readAfresh();
  const { checker, buffers } = files;
  const before = checker.project.text(path);
  const changes = stateVersion(before ?? '', dependency, read?.version);
  const fix: Fix = { title: 'Set the version', safety: 'safe', edits: changes.map((edit) => ({ ...edit, path })) };
  const obstacle =
    before === undefined ? undefined : (files.whyLeaveAlone(path) ?? whyNotEditable(checker.project, fix));
  if (obstacle !== undefined) throw new UsageError(`The version was not set. ${obstacle}`);
  // Without this line, a new file would hide the rules, packs and exclusions of the one above.
  const heading = before === undefined && inherits ? 'inherit: true\n' : '';
  const file = { path, before: before ?? '', changes: changes.map((edit) => ({ ...edit, text: heading + edit.text })) };
  const edit = toWorkspaceEdit([file], buffers, state.client);
  if (before === undefined) edit.documentChanges?.unshift({ kind: 'create', uri: buffers.address(path) });
  return { uri: buffers.address(path), edit };
}
