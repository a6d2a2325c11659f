import type { Gap } from '../../engine/check/ecosystem';
import { describeProblem } from '../../engine/check/version-conflicts';
import type { Project, Query } from '../../engine/queries/project';
import { directoryOf, nameOf, resolvePath } from '../../engine/text/paths';
import { isKustomization } from '../../languages/yaml/semantics/kustomize/builds';
import { isInline } from '../../languages/yaml/semantics/kustomize/loader';
import { listAt } from '../../languages/yaml/semantics/kustomize/located';
import { gatheredWith, repositoryAt } from '../../languages/yaml/semantics/kustomize/scope';
import { writtenText } from '../../languages/yaml/semantics/objects/objects';
import { streamOf, type Document } from '../../languages/yaml/syntax/document';
import { literalAt, valueAt } from '../../languages/yaml/syntax/nodes';
import { buildOf, filesOfBuild } from './build-files';
import { concernsOperator } from './layout';
import { operatorsFor } from './operators';
import { releasesOf, whyUnknown } from './pin';
import { pinsUnder } from './roots';
import { documentsOf, hasObjects, quickScan } from './survey';
import { valueOf, type Value } from './value';

const TEMPLATED_API_VERSION = /^apiVersion:.*(?:\{\{|\$[{(A-Za-z_])/m;
/** A patch need not name the operator whose version it leaves to a variable or a replacement. */
const OPEN_PATCH = /\b(?:version|targetRevision|tag|semver|value)["']?: *["']?v?(?:\{\{|\$(?!\{\{))|fieldPaths/;
const REMOTE = /^(?:[\w+]+:(?::|\/\/)|git@|[\w-]+(?:\.[\w-]+)*\.(?:com|org|io|net|dev)[/:])/;
const SCHEME_AND_LOGIN = /^[\w+:]+\/\/(?:[^/]*@)?/;
const VERSION_IN_URL = /\?.*|\/v?\d+\.\d+\.\d+[^/]*(?=\/)/g;
/** Charts commonly choose the API version of these by the release of Kubernetes. */
const BUILT_IN_KIND =
  /^(?:Deployment|DaemonSet|StatefulSet|(?:Cron)?Job|Ingress(?:Class)?|HorizontalPodAutoscaler|Pod\w*|NetworkPolicy|(?:Cluster)?Role(?:Binding)?|\w+Class|\w+WebhookConfiguration|APIService|CSIDriver)$/;

export function gapsIn(project: Project, path: string): Gap[] {
  const text = project.text(path) ?? '';
  const hasTemplatedApiVersion = TEMPLATED_API_VERSION.test(text);
  const mayHaveGap =
    isKustomization(path) || hasTemplatedApiVersion || OPEN_PATCH.test(text) || project.get(quickScan, path);
  if (!mayHaveGap || !project.get(concernsOperator, project.repositoryOf(path))) return [];
  return [
    ...project.get(unknownPinsIn, path),
    ...(hasTemplatedApiVersion
      ? documentsOf(project, path).flatMap((one) => templatedApiVersion(project, path, one))
      : []),
    ...(isKustomization(path) ? unseenInputs(project, path) : []),
  ];
}

const unknownPinsIn: Query<readonly Gap[]> = {
  keep: 'facts',
  compute: (project, path) =>
    (project.get(pinsUnder, project.repositoryOf(path)).byFile.get(path) ?? [])
      .filter((pin) => pin.unreadable === undefined && !releasesOf(pin))
      .map((pin) => ({
        kind: 'dynamic',
        subject: pin.operator.id,
        span: { start: pin.value.start, end: pin.value.end },
        reason: `${whyUnknown(pin)} So a bump of ${pin.operator.title} cannot be seen here.`,
      })),
};

function templatedApiVersion(project: Project, path: string, document: Document): Gap[] {
  if (!TEMPLATED_API_VERSION.test(document.text)) return [];
  const { root } = document.tree;
  const value = valueAt(root, 'apiVersion');
  const kind = literalAt(root, 'kind');
  if (value?.type !== 'scalar' || !value.opaque) return [];
  const written = writtenText(document, value);
  const [, group] = /^([\w.-]+)\//.exec(written) ?? [];
  const mayConcernOperator =
    group === undefined
      ? !BUILT_IN_KIND.test(kind ?? '') && project.get(isBuiltWithObjects, path)
      : operatorsFor(project, path).some((operator) => operator.group.test(group));
  const reason = `Its API version, \`${written}\`, is filled in when it is deployed, so it may be one that is withdrawn.`;
  return mayConcernOperator ? [{ kind: 'dynamic', subject: kind ?? written, span: value, reason }] : [];
}

/** Whether a Kustomize build or a chart that has this file also has objects of an operator. */
const isBuiltWithObjects: Query<boolean> = {
  keep: 'facts',
  compute(project, path) {
    const repository = project.get(repositoryAt, project.repositoryOf(path));
    // Flux and Argo CD deploy each build by itself, so what else the cluster has makes no difference.
    const gathered = gatheredWith(repository, path, (_, outer) => !/:\d+$/.test(outer));
    return gathered.some((file) => [file, ...filesOfBuild(project, file)].some((one) => hasObjects(project, one)));
  },
};

/** What a kustomization lists that is not in the repository, or all of it if it does not parse. */
function unseenInputs(project: Project, path: string): Gap[] {
  if (!buildOf(project, path)) return [];
  const { documents, text } = project.get(streamOf, path);
  const problem = documents.map(({ tree }) => tree.problem).find(Boolean);
  if (problem) {
    const reason = `What it includes and patches cannot be told. ${describeProblem(text, problem)}`;
    const span = problem.span ?? { start: 0, end: 0 };
    const matters =
      project.get(isBuiltWithObjects, path) ||
      project.walk(directoryOf(path)).some((file) => hasObjects(project, file));
    return matters ? [{ kind: 'unreadable', subject: nameOf(path), span, reason }] : [];
  }
  const gaps = documents.flatMap((document) => namesIn(path, document)).flatMap((name) => absentInput(project, name));
  return gaps.length > 0 && project.get(isBuiltWithObjects, path) ? gaps : [];
}

/** The files, directories and addresses that a kustomization takes objects and patches from. */
function namesIn(path: string, document: Document): Value[] {
  const at = document.tree.root && { path, document, node: document.tree.root };
  return [
    ...listAt(at, 'resources', 'bases', 'components', 'patchesStrategicMerge').map(({ node }) => node),
    ...listAt(at, 'patches', 'patchesJson6902').map(({ node }) => valueAt(node, 'path')),
  ].flatMap((node) =>
    node?.type === 'scalar' && !isInline({ path, document, node }) ? [valueOf(path, document, node)] : [],
  );
}

function absentInput(project: Project, { path, text, start, end }: Value): Gap[] {
  const span = { start, end };
  if (operatorsFor(project, path).some(({ url }) => url.test(text))) return [];
  if (exists(project, resolvePath(directoryOf(path), text))) return [];
  if (!REMOTE.test(text))
    return [{ kind: 'unreadable', subject: text, span, reason: 'There is no such file or directory.' }];
  const subject = text.replace(SCHEME_AND_LOGIN, '').replace(VERSION_IN_URL, '');
  return [{ kind: 'remote-module', subject, span, reason: 'Its objects are not in the repository.' }];
}

function exists(project: Project, path: string): boolean {
  return project.list(directoryOf(path)).includes(path) || project.list(path).length > 0;
}
