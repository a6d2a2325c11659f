import { compareUpgrades } from '../../engine/catalog/catalog';
import { isOwnRule } from '../../engine/catalog/own-rules';
import { InputError } from '../../engine/model/errors';
import { groupBy } from '../../engine/model/group-by';
import { distinctRoots, hasReached } from '../../engine/model/root-version';
import { isWithin, nameOf, relativePath } from '../../engine/text/paths';
import type { FindingScope, Params, TreeNode } from '../../protocol';
import { effortOf, IMPACT_MEANINGS, upgradeTitle } from '../../report/labels';
import { count, listSome, printable } from '../../report/plain-text';
import { describeRoots } from '../../report/roots';
import { uncheckedGroups } from '../../report/unchecked';
import { fileAddress } from '../addresses';
import { compareSeverities, severityOf, skipRange, wholeLine } from '../diagnostics';
import type { FindingOutline } from '../../engine/model/finding';
import { inScope } from '../scope';
import type { Session } from '../session';

type Findings = readonly FindingOutline[];
type RowText = Pick<TreeNode, 'label' | 'description' | 'tooltip'>;

function node(kind: TreeNode['kind'], scope: FindingScope, findings: Findings, text: RowText): TreeNode {
  const isBehind = ({ roots, rule }: FindingOutline): boolean =>
    !isOwnRule(rule) && roots.some((root) => !hasReached(root, rule.upgrade.version));
  return {
    id: JSON.stringify([kind, scope]),
    kind,
    scope,
    label: printable(text.label),
    description: printable(text.description),
    tooltip: text.tooltip,
    severity: findings.map(severityOf).sort(compareSeverities)[0] ?? 'warning',
    fixable: findings.some((finding) => effortOf(finding) !== 'hand'),
    upgradable: (kind === 'upgrade' || kind === 'module') && findings.some(isBehind),
  };
}

function upgradeNodes(findings: Findings): TreeNode[] {
  return [...groupBy(findings, ({ rule }) => rule.upgrade.id)]
    .sort(([, [a]], [, [b]]) => compareUpgrades(a.rule.upgrade, b.rule.upgrade))
    .map(([upgrade, group]) => {
      const { rule } = group[0];
      const label = isOwnRule(rule) ? rule.upgrade.guide.title : upgradeTitle(rule.upgrade);
      const description = count(group.length, 'finding');
      const tooltip = `${label} (${upgrade}): ${description}`;
      return node('upgrade', { upgrade }, group, { label, description, tooltip });
    });
}

function moduleNodes({ folders }: Session, parent: FindingScope, findings: Findings): TreeNode[] {
  return [...groupBy(findings, ({ module }) => module)]
    .map(([root, group]) => {
      const roots = distinctRoots(group.flatMap((finding) => finding.roots));
      const versions = [...new Set(roots.map(({ version }) => version ?? 'unknown'))];
      const version = versions.length === 0 ? '' : ` · version ${listSome(versions, 3)}`;
      const used = roots.length === 0 ? '' : ` Deployed from ${describeRoots(roots, (path) => folders.display(path))}.`;
      return node('module', { ...parent, module: fileAddress(root) }, group, {
        label: folders.display(root),
        description: `${group.length}${version}`,
        tooltip: `${count(group.length, 'finding')}.${used}`,
      });
    })
    .sort((a, b) => a.label.localeCompare(b.label));
}

function ruleNodes(parent: FindingScope, findings: Findings): TreeNode[] {
  return [...groupBy(findings, ({ rule }) => rule.id)]
    .map(([id, group]) => {
      const { rule, impact } = group[0];
      const tooltip = `${rule.title}\n${rule.message}\n${impact}: ${IMPACT_MEANINGS[impact]}\n${id}`;
      // A row is plain text, where the marks around a name would only take room.
      const label = rule.title.replaceAll('`', '');
      return node('rule', { ...parent, rule: id }, group, { label, description: `${group.length}`, tooltip });
    })
    .sort((a, b) => compareSeverities(a.severity, b.severity) || a.label.localeCompare(b.label));
}

function findingNodes({ buffers }: Session, parent: FindingScope, findings: Findings): TreeNode[] {
  // The findings of one file are in order already.
  return findings
    .toSorted((a, b) => a.path.localeCompare(b.path))
    .map((finding, index) => {
      const { path, range, module, subject, message } = finding;
      const location = { uri: buffers.address(path), range: buffers.toRange(path, range) };
      const name = isWithin(path, module) ? relativePath(module, path) : nameOf(path);
      const text = { label: `${name}:${range.start.line}`, description: subject, tooltip: message };
      // Two findings can share a range, as when an alias repeats an object.
      const id = JSON.stringify([parent, index]);
      return { ...node('finding', { ...parent, ...location }, [finding], text), id, location };
    });
}

function skipNodes({ results, buffers, folders }: Session): TreeNode[] {
  return [...results.skipped]
    .sort(([a], [b]) => a.localeCompare(b))
    .map(([path, why]) => {
      const [reason, range] =
        why instanceof InputError ? [why.message, wholeLine(why.line)] : [why.reason, skipRange(why, buffers)];
      const uri = buffers.address(path);
      const text = { label: folders.display(path), description: reason, tooltip: reason };
      return { ...node('skip', { uri }, [], text), location: { uri, range } };
    });
}

/** One row for each kind of the unchecked list. */
function uncheckedNodes({ results }: Session): TreeNode[] {
  return uncheckedGroups(results.unchecked).map(({ kind, label, subjects }) => {
    const text = { label, description: listSome(subjects, 3), tooltip: listSome(subjects, 20) };
    return node('unchecked', { unchecked: kind }, [], text);
  });
}

function uncheckedEntryNodes({ results, buffers, folders }: Session, scope: FindingScope): TreeNode[] {
  return results.unchecked
    .filter(({ kind }) => kind === scope.unchecked)
    .sort((a, b) => a.path.localeCompare(b.path) || a.line - b.line)
    .map(({ subject, path, line, reason }) => {
      const location = { uri: buffers.address(path), range: wholeLine(line) };
      const text = { label: `${folders.display(path)}:${line}`, description: subject, tooltip: reason };
      const id = JSON.stringify([scope, path, line, subject]);
      return { ...node('skip', scope, [], text), id, severity: 'information', location };
    });
}

function notCheckedNodes({ results }: Session): TreeNode[] {
  const { size } = results.skipped;
  const parts = [
    ...(size > 0 ? [count(size, 'file')] : []),
    ...uncheckedGroups(results.unchecked).map(({ label }) => label),
  ];
  const description = parts.join(', ');
  const tooltip = `${description} could not be checked in full, so there may be more findings.`;
  return parts.length === 0 ? [] : [node('skipped', {}, [], { label: 'Not checked', description, tooltip })];
}

export function tree(session: Session, { parent }: Params<'breakwater/tree'>): TreeNode[] {
  if (!parent) return [...upgradeNodes(session.results.findings), ...notCheckedNodes(session)];
  if (parent.kind === 'skipped') return [...skipNodes(session), ...uncheckedNodes(session)];
  if (parent.kind === 'unchecked') return uncheckedEntryNodes(session, parent.scope);
  const findings = session.results.findings.filter(inScope(session, parent.scope));
  if (parent.kind === 'upgrade') return moduleNodes(session, parent.scope, findings);
  if (parent.kind === 'module') return ruleNodes(parent.scope, findings);
  return parent.kind === 'rule' ? findingNodes(session, parent.scope, findings) : [];
}
