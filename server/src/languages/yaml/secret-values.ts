import { capturedSpans, SECRET_KEY } from '../../engine/check/secrets';
import { unlessSkipped } from '../../engine/model/errors';
import type { Project } from '../../engine/queries/project';
import { directoryOf } from '../../engine/text/paths';
import type { SourceFile, Span } from '../../engine/text/spans';
import { fieldHits } from './kinds/hits';
import { contentsOf } from './objects/objects';
import type { Secret } from './schema';
import { streamOf } from './syntax/document';
import { descendants, resolved, valueAt, type Node } from './syntax/nodes';

const PLAIN_SECRET = new RegExp(String.raw`${SECRET_KEY}["']?:[ \t]+([^\s"'{[#](?:[^\r\n,}]|,(?!\s))*)`, 'dgi');
const SECRET_OBJECT = /kind["']?:\s*["']?Secret\b/;

/**
 * The values that a `secret` rule is about, whether or not that rule is selected or ignored;
 * the contents of Secrets; and unquoted values under a key such as `password`.
 */
export function secretValues(project: Project, file: SourceFile): Span[] {
  const nodes = unlessSkipped(() => [...namedByRules(project, file), ...inSecrets(project, file)]) ?? [];
  return [...nodes.flatMap((node) => scalarsIn(node, new Set())), ...capturedSpans(file.text, PLAIN_SECRET)];
}

function namedByRules(project: Project, file: SourceFile): Node[] {
  const module = { root: directoryOf(file.path) };
  const nodes: Node[] = [];
  for (const rule of project.settings(file.path).catalog.prefilter('yaml').candidates(file.text)) {
    if (rule.kind === 'value-became-secret')
      fieldHits(
        { project, file, rule, module, moduleOf: () => module },
        rule.spec as Secret,
        ({ node }) => void nodes.push(node),
      );
  }
  return nodes;
}

function inSecrets(project: Project, { path, text }: SourceFile): Node[] {
  if (!SECRET_OBJECT.test(text)) return [];
  return project
    .get(streamOf, path)
    .documents.filter((document) => SECRET_OBJECT.test(document.text))
    .flatMap((document) => contentsOf(document).objects)
    .filter(({ kind }) => kind === 'Secret')
    .flatMap(({ root }) => ['data', 'stringData'].flatMap((key) => valueAt(root, key) ?? []));
}

/** An alias is followed, since its anchor may stand on the line of a finding. */
function scalarsIn(node: Node, seen: Set<Node>): Span[] {
  const value = resolved(node);
  if (seen.has(value)) return [];
  seen.add(value);
  return descendants(value).flatMap((inner) => {
    if (inner.type === 'alias') return scalarsIn(inner, seen);
    return inner.type === 'scalar' && inner.end > inner.start ? [{ start: inner.start, end: inner.end }] : [];
  });
}
