import type { Gap } from '../../engine/check/ecosystem';
import { describeProblem } from '../../engine/check/version-conflicts';
import type { Project, Query } from '../../engine/queries/project';
import { directoryOf, nameOf, resolvePath } from '../../engine/text/paths';
import { listAt } from '../../languages/yaml/semantics/kustomize/located';
import { gatheredWith, repositoryAt } from '../../languages/yaml/semantics/kustomize/scope';
import { writtenText } from '../../languages/yaml/semantics/objects/objects';
import { streamOf, type Document } from '../../languages/yaml/syntax/document';
import { literalAt, valueAt } from '../../languages/yaml/syntax/nodes';
import { concernsOperator } from './layout';
import { operatorsFor } from './operators';
import { releasesOf, whyUnknown } from './pin';
import { buildOf, filesOfBuild, isKustomization } from './build-files';
import { pinsUnder } from './roots';
import { documentsOf, hasObjects, quickScan } from './survey';

const TEMPLATED_API_VERSION = /^apiVersion:.*(?:\{\{|\$[{(A-Za-z_])/m;
/** A patch need not name the operator whose version it leaves to a variable or a replacement. */
const OPEN_PATCH = /\b(?:version|targetRevision|tag|semver|value)["']?: *["']?v?(?:\{\{|\$(?!\{\{))|fieldPaths/;
const REMOTE = /^(?:[\w+]+:(?::|\/\/)|git@|[\w-]+(?:\.[\w-]+)*\.(?:com|org|io|net|dev)[/:])/;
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
  const directory = directoryOf(path);
  if (!buildOf(project, path)) return [];
  const gaps = project.get(streamOf, path).documents.flatMap((document): Gap[] => {
    const { root, problem } = document.tree;
    if (problem) {
      const reason = `What it includes and patches cannot be told. ${describeProblem(document.stream.text, problem)}`;
      return [{ kind: 'unreadable', subject: nameOf(path), span: problem.span ?? document, reason }];
    }
    const at = root && { path, document, node: root };
    const patchFiles = listAt(at, 'patches', 'patchesJson6902').flatMap(({ node }) => valueAt(node, 'path') ?? []);
    const items = listAt(at, 'resources', 'bases', 'components', 'patchesStrategicMerge').map(({ node }) => node);
    return [...items, ...patchFiles].flatMap((node): Gap[] => {
      if (node.type !== 'scalar' || /^$|\n|: /.test(node.text)) return [];
      const name = writtenText(document, node);
      if (
        operatorsFor(project, path).some(({ url }) => url.test(name)) ||
        exists(project, resolvePath(directory, name))
      )
        return [];
      if (!REMOTE.test(name))
        return [{ kind: 'unreadable', subject: name, span: node, reason: 'There is no such file or directory.' }];
      const subject = name.replace(/\?.*|^\w+:\/\/(?:[^/@]*@)?/g, '').replace(/\/v?\d+\.\d+\.\d+[^/]*(?=\/)/, '');
      return [{ kind: 'remote-module', subject, span: node, reason: 'Its objects are not in the repository.' }];
    });
  });
  if (gaps.length === 0) return [];
  const isBroken = gaps.some(({ subject }) => subject === nameOf(path));
  const matters =
    project.get(isBuiltWithObjects, path) ||
    (isBroken && project.walk(directory).some((file) => hasObjects(project, file)));
  return matters ? gaps : [];
}

function exists(project: Project, path: string): boolean {
  return project.list(directoryOf(path)).includes(path) || project.list(path).length > 0;
}
