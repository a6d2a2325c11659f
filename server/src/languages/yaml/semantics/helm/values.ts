import { unlessSkipped } from '../../../../engine/model/errors';
import type { Project, Query } from '../../../../engine/queries/project';
import { childOf, directoryOf, nameOf } from '../../../../engine/text/paths';
import { streamOf, type Document } from '../../syntax/document';
import { valueAt, type Node } from '../../syntax/nodes';
import { firstRoot, isChart, templatesOf } from '../kustomize/builds';
import { repositoryAt } from '../kustomize/scope';
import type { FileOffset } from '../links/search';
import { objectsIn, writtenText } from '../objects/objects';

/** Follows an API version between a chart's values and the templates that read them. */

/** A place where a template reads `.Values`. */
interface ValueUse {
  /** As in `.aso.version`. Empty for all of the values. */
  readonly path: string;
  /** Present if the value, and nothing else, is an object's `apiVersion`. */
  readonly object?: { readonly kind: string | undefined };
}

/** A scalar that may be one of a chart's values. */
interface WrittenValue {
  readonly document: Document;
  readonly node?: Node;
}

const VALUE = /\bValues((?:\.\w+)*)/g;
const WHOLE_VALUE = /^\{\{-?\s*\$?\.Values(?:\.\w+)+\s*(?:\|\s*quote\s*)?-?\}\}$/;
const VERSION_FROM_VALUE = /^[\w.-]+\/\{\{-?\s*\$?\.Values\.([\w.]+)\s*(?:\|\s*default\s+"(\w+)"\s*)?-?\}\}$/;

const usesInChart: Query<readonly ValueUse[]> = {
  keep: 'facts',
  compute: (project, chart) =>
    templatesOf(project, chart).flatMap((path) => unlessSkipped(() => usesInTemplate(project, path)) ?? [{ path: '' }]),
};

function usesInTemplate(project: Project, path: string): ValueUse[] {
  const { text, actions } = project.get(streamOf, path);
  const objectByAction = new Map(
    objectsIn(project, path, (document) => /apiVersion.*\.Values/.test(document.text)).flatMap((object) => {
      const { document, root, kind } = object;
      const value = valueAt(root, 'apiVersion');
      if (value?.type !== 'scalar' || !WHOLE_VALUE.test(writtenText(document, value))) return [];
      return document.actionsIn(value.start, value.end).map((action) => [action, { kind }] as const);
    }),
  );
  return actions.flatMap((action) => {
    const matches = action.role === 'comment' ? [] : [...text.slice(action.start, action.end).matchAll(VALUE)];
    return matches.map(([, keys = '']) => ({ path: keys, object: objectByAction.get(action) }));
  });
}

/** The places that read a value, or a map or list that holds it. Empty unless the file holds a chart's values. */
function usesOf(project: Project, path: string, { document, node }: WrittenValue): ValueUse[] {
  const chart = directoryOf(path);
  if (!node || document.host || !/values.*\.ya?ml$/.test(nameOf(path)) || !project.list(chart).some(isChart)) return [];
  let keys = '';
  for (let at: Node = node; at.parent; at = at.parent) keys = `.${at.holder?.name ?? '[]'}${keys}`;
  return project.get(usesInChart, chart).filter((use) => `${keys}.`.startsWith(`${use.path}.`));
}

/** The kinds of the objects whose `apiVersion` is this value. */
export function kindsGivenBy(project: Project, path: string, value: WrittenValue): string[] {
  return usesOf(project, path, value).flatMap(({ object }) => object?.kind ?? []);
}

/** Whether a change of this value changes the `apiVersion` of some of the chart's objects, and nothing else. */
export function isOnlyApiVersion(project: Project, path: string, value: WrittenValue, version: string): boolean {
  const uses = usesOf(project, path, value);
  if (uses.length === 0 || !uses.every(({ object }) => object)) return false;
  const textOf = (name: string): string => project.text(childOf(directoryOf(path), name)) ?? '';
  const chart = childOf(directoryOf(path), 'Chart.yaml');
  const { builds, includers } = project.get(repositoryAt, project.repositoryOf(path));
  // Another chart's helpers may read the value too, and whatever deploys this chart may patch it by API version.
  const hasSubcharts = /^dependencies:/m.test(textOf('Chart.yaml')) || builds.get(chart)?.inputs.some(isChart);
  return !hasSubcharts && !includers.has(chart) && !textOf('values.schema.json').includes(version);
}

/** The version that `group/{{ .Values.version }}` has with the chart's own values, and where that is written. */
export function versionFromValues(
  project: Project,
  template: FileOffset,
  written: string,
): (FileOffset & { readonly version: string }) | undefined {
  const [, keys, fallback] = VERSION_FROM_VALUE.exec(written) ?? [];
  const folder = template.path.lastIndexOf('/templates/');
  if (keys === undefined || folder === -1) return undefined;
  const path = childOf(template.path.slice(0, folder), 'values.yaml');
  const value = valueAt(unlessSkipped(() => firstRoot(project, path))?.node, ...keys.split('.'));
  if (value?.type === 'scalar' && value.text !== '') return { path, offset: value.start, version: value.text };
  return fallback === undefined ? undefined : { ...template, version: fallback };
}
