import { UPGRADE_BLOCKED } from '../catalog/own-rules';
import { groupBy } from '../model/group-by';
import type { RootVersion } from '../model/root-version';
import { relativePath } from '../text/paths';
import { LineIndex } from '../text/positions';
import type { Download, Gap } from './ecosystem';
import { FileHits, type RuleHit } from './file-hits';
import { FileRoots, rootsIn } from './file-roots';

/** Breaks in other people's code, which are reported where a file calls or requires that code. */

const NOT_YOURS = 'This is downloaded code. Use a release of it that supports the upgrade.';

export function hitsAtCalls(roots: FileRoots): { hits: RuleHit[]; gaps: Gap[] } {
  const { project, path } = roots;
  const downloads = roots.ecosystems
    .flatMap((ecosystem) => ecosystem.downloadsIn?.(project, path) ?? [])
    .map((download) => checkDownload(roots, download));
  return {
    hits: onceEach([...blockers(roots), ...downloads.flatMap(({ hits }) => hits)]),
    gaps: downloads.flatMap(({ gaps }) => gaps),
  };
}

function blockers(roots: FileRoots): RuleHit[] {
  const { project, path } = roots;
  const { catalog, rules } = roots.settings;
  if (rules.get(UPGRADE_BLOCKED.id) === 'off') return [];
  return catalog.dependencies.flatMap((dependency) => {
    const ecosystem = project.ecosystemOf(dependency);
    if (!roots.ecosystems.includes(ecosystem) || !ecosystem.mayBlock?.(project, path, dependency)) return [];
    return roots.concerned(dependency).flatMap(({ contexts, selected }) => {
      const goal = selected.goal();
      return contexts.flatMap(({ root }) =>
        ((goal && ecosystem.blockersIn?.(project, path, root.root, goal)) ?? []).map((hit) => ({
          rule: UPGRADE_BLOCKED,
          dependency,
          hit,
          roots: [root],
        })),
      );
    });
  });
}

function checkDownload(caller: FileRoots, download: Download): { hits: RuleHit[]; gaps: Gap[] } {
  const { project, selection, options } = caller;
  const { subject, span, directory } = download;
  const found: (RuleHit & { place: string })[] = [];
  const gaps: Gap[] = [];
  for (const path of download.files) {
    const check = new FileHits(new FileRoots(project, path, selection, options));
    const hits = check.withoutLaterBreaks(check.find()).filter(({ rule }) => rule.impact !== 'note');
    const name = relativePath(directory, path);
    const lines = hits.length > 0 ? new LineIndex(check.file?.text ?? '') : undefined;
    found.push(...hits.map((hit) => ({ ...hit, place: `${name}:${lines?.position(hit.hit.span.start).line ?? 1}` })));
    const failure = check.failures.find(({ cause }) => cause !== 'version');
    if (failure) gaps.push({ kind: 'unreadable', subject, span, reason: `Its \`${name}\`: ${failure.reason}` });
  }

  const hits = [...groupBy(found, ({ rule }) => rule).values()].flatMap((alike) => {
    const { rule, dependency, hit, roots, place } = alike.find(({ hit }) => !hit.isSilent) ?? alike[0];
    const concerned = new Set(rootsIn(caller.concerned(dependency)).map(({ root }) => root));
    const ours = roots.filter(({ root }) => concerned.has(root));
    const places = alike.length === 1 ? `\`${place}\`` : `\`${place}\` and ${alike.length - 1} more`;
    const message = `In \`${subject}\`, at ${places}: ${hit.message ?? rule.message}`;
    return ours.length === 0
      ? []
      : [{ rule, dependency, hit: { span, subject, message, isSilent: hit.isSilent, noFix: NOT_YOURS }, roots: ours }];
  });
  return { hits, gaps };
}

/** Each root downloads its own copy of what a shared module calls. */
function onceEach(hits: readonly RuleHit[]): RuleHit[] {
  const alike = groupBy(hits, ({ rule, dependency, hit }) =>
    [rule.id, dependency.id, hit.span.start, hit.subject].join(' '),
  );
  return [...alike.values()].map((group) => ({
    ...group[0],
    roots: [...new Set<RootVersion>(group.flatMap(({ roots }) => roots))],
  }));
}
