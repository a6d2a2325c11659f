import type { Range } from 'vscode-languageserver';
import { isOwnRule } from '../../engine/catalog/own-rules';
import type { Finding } from '../../engine/model/finding';
import { groupBy } from '../../engine/model/group-by';
import { reachedVersion } from '../../engine/model/module-version';
import { atLeast, compareVersions } from '../../engine/model/version';
import { isWithin, nameOf, relativePath } from '../../engine/text/paths';
import type { Params, Scope, Severity, TreeNode } from '../../protocol';
import { describeVersion, effortOf, IMPACT_MEANINGS, upgradeTitle } from '../../report/labels';
import { count, printable } from '../../report/plain-text';
import { fileAddress } from '../addresses';
import { severityOf, wholeLine, worse } from '../diagnostics';
import { inScope } from '../scope';
import type { Session } from '../session';

type Group = readonly [Finding, ...Finding[]];
type Words = Pick<TreeNode, 'label' | 'description' | 'tooltip'>;

const RANKS: readonly Severity[] = ['error', 'warning', 'information', 'hint'];

function groups(findings: readonly Finding[], key: (finding: Finding) => string): Group[] {
  return [...groupBy(findings, key).values()];
}

function node(kind: TreeNode['kind'], scope: Scope, group: Group, words: Words): TreeNode {
  const isBehind = ({ module, rule }: Finding): boolean =>
    !isOwnRule(rule) && !atLeast(reachedVersion(module) ?? '0.0.0', rule.upgrade.version);
  return {
    id: JSON.stringify(scope),
    kind,
    scope,
    label: printable(words.label),
    description: printable(words.description),
    tooltip: words.tooltip,
    severity: group.map(severityOf).reduce(worse),
    fixable: group.some((finding) => effortOf(finding) !== 'hand'),
    upgradable: (kind === 'upgrade' || kind === 'module') && group.some(isBehind),
  };
}

function upgradeNodes(findings: readonly Finding[]): TreeNode[] {
  return groups(findings, ({ rule }) => rule.upgrade.id)
    .sort(
      ([{ rule: a }], [{ rule: b }]) =>
        a.upgrade.dependency.title.localeCompare(b.upgrade.dependency.title) ||
        compareVersions(a.upgrade.version, b.upgrade.version),
    )
    .map((group) => {
      const { upgrade, kind } = group[0].rule;
      const title = kind === 'own' ? upgrade.guide.title : upgradeTitle(upgrade);
      const amount = count(group.length, 'finding');
      const words = { label: kind === 'own' ? title : upgrade.id, description: amount, tooltip: `${title}: ${amount}` };
      return node('upgrade', { upgrade: upgrade.id }, group, words);
    });
}

function moduleNodes(session: Session, parent: Scope, findings: readonly Finding[]): TreeNode[] {
  const display = (path: string): string => session.folders.display(path);
  return groups(findings, ({ module }) => module.root)
    .map((group) => {
      const { module, rule } = group[0];
      const version = isOwnRule(rule)
        ? ''
        : module.version === undefined
          ? ' · version unknown'
          : ` · on ${module.version}`;
      return node('module', { ...parent, module: fileAddress(module.root) }, group, {
        label: display(module.root),
        description: `${group.length}${version}`,
        tooltip: `${count(group.length, 'finding')}. Version ${describeVersion(module, display)}`,
      });
    })
    .sort((a, b) => a.label.localeCompare(b.label));
}

function ruleNodes(parent: Scope, findings: readonly Finding[]): TreeNode[] {
  return groups(findings, ({ rule }) => rule.id)
    .map((group) => {
      const { rule, impact } = group[0];
      const tooltip = `${rule.message}\n${impact}: ${IMPACT_MEANINGS[impact]}`;
      return node('rule', { ...parent, rule: rule.id }, group, {
        label: rule.name,
        description: String(group.length),
        tooltip,
      });
    })
    .sort((a, b) => RANKS.indexOf(a.severity) - RANKS.indexOf(b.severity) || a.label.localeCompare(b.label));
}

function findingNodes({ buffers }: Session, parent: Scope, findings: readonly Finding[]): TreeNode[] {
  return findings
    .toSorted((a, b) => a.path.localeCompare(b.path) || a.span.start - b.span.start)
    .map((finding, index) => {
      const { path, module, subject, message } = finding;
      const location = { uri: buffers.address(path), range: buffers.toRange(path, finding.range) };
      const name = isWithin(path, module.root) ? relativePath(module.root, path) : nameOf(path);
      const words = { label: `${name}:${finding.range.start.line}`, description: subject, tooltip: message };
      // Two findings can share a range, as when an alias repeats an object.
      return {
        ...node('finding', { ...parent, ...location }, [finding], words),
        id: JSON.stringify([parent, index]),
        location,
      };
    });
}

function skipNodes({ results, buffers, folders }: Session): TreeNode[] {
  const entries: { path: string; reason: string; range: Range }[] = [
    ...results.faults.map(({ path, message, line }) => ({ path, reason: message, range: wholeLine(line) })),
    ...results.skips.map(({ path, reason, range }) => ({
      path,
      reason,
      range: range ? buffers.toRange(path, range) : wholeLine(),
    })),
  ];
  return [...new Map(entries.toReversed().map((entry) => [entry.path, entry])).values()]
    .sort((a, b) => a.path.localeCompare(b.path))
    .map(({ path, reason, range }) => ({
      ...plainNode('skip', path),
      label: printable(folders.display(path)),
      description: printable(reason),
      tooltip: reason,
      location: { uri: buffers.address(path), range },
    }));
}

function plainNode(kind: 'skipped' | 'skip', name: string): Omit<TreeNode, keyof Words> {
  return { id: `${kind} ${name}`, kind, scope: {}, severity: 'warning', fixable: false, upgradable: false };
}

export function tree(session: Session, { parent }: Params<'breakwater/tree'>): TreeNode[] {
  if (!parent) {
    const { skipped } = session.overview;
    const tooltip = `${count(skipped, 'file')} could not be checked in full, and may hold more findings.`;
    const group = { ...plainNode('skipped', 'files'), label: 'Not checked', description: String(skipped), tooltip };
    return [...upgradeNodes(session.results.findings), ...(skipped > 0 ? [group] : [])];
  }
  if (parent.kind === 'skipped') return skipNodes(session);
  const findings = session.results.findings.filter(inScope(session, parent.scope));
  if (parent.kind === 'upgrade') return moduleNodes(session, parent.scope, findings);
  if (parent.kind === 'module') return ruleNodes(parent.scope, findings);
  return parent.kind === 'rule' ? findingNodes(session, parent.scope, findings) : [];
}
