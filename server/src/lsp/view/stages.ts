import { firstFix, isChangedDefault, type FindingOutline } from '../../engine/model/finding';
import type { ManualItem } from '../../engine/model/rule';
import { shortVersion } from '../../engine/model/version';
import type { FixRequest, RowActions, Scope, Step, ViewRow } from '../../protocol';
import { effortOf, type Effort } from '../../report/labels';
import { count } from '../../report/plain-text';
import { answerRequest, keyOf } from '../fixes/choices';
import { isAccepted } from '../follow-ups';
import type { ServerState } from '../server-state';
import { stepsOfLegs } from './leg-steps';
import { findingsOf, type Leg, type Roots } from './legs';
import { scopeOf, sharedNext, targetOf } from './root-status';
import { byPlace, byRule, bySameStep, findingRow, plain, ruleRow, stepRow } from './rows';

/** A row whose children are worked out only if they are asked for. */
export interface Branch extends ViewRow {
  readonly children?: readonly Branch[] | (() => readonly Branch[]);
}

type Findings = readonly [FindingOutline, ...FindingOutline[]];

/** What the Upgrade button of some roots asks for. Undefined if they are all current. */
export function upgradeRequest(roots: Roots): FixRequest | undefined {
  if (roots.every(({ root, next }) => root.version !== undefined && !next)) return undefined;
  const next = sharedNext(roots);
  return { scope: scopeOf(roots), target: next && targetOf(next) };
}

/** The rows of some roots' legs, in the order of the work. */
export class Stages {
  private readonly scope: Scope;
  private readonly upgrade: FixRequest | undefined;

  constructor(
    private readonly state: ServerState,
    private readonly roots: Roots,
    private readonly legs: readonly Leg[],
  ) {
    this.scope = scopeOf(roots);
    this.upgrade = upgradeRequest(roots);
  }

  rows(): Branch[] {
    const { state, legs, scope, upgrade } = this;
    const { steps, manual } = stepsOfLegs(state, legs);
    const all = findingsOf(legs);
    const accepted = all.filter((finding) => isAccepted(state, finding));
    const open = (...efforts: Effort[]): FindingOutline[] =>
      all.filter((finding) => efforts.includes(effortOf(finding)) && !isAccepted(state, finding));
    const stepsAt = (phase: Step['when']): Branch[] => this.stepRows(steps.filter(({ when }) => when === phase));
    const [now, bump, decide] = [open('now'), open('bump'), open('review', 'hand')];
    const [before, after] = [stepsAt('before'), stepsAt('after')];
    const dismissing = (rows: readonly Branch[]): RowActions => ({
      dismiss: rows.flatMap((row) => row.actions?.dismiss ?? []),
    });
    const stages: [label: string, icon: string, amount: number, children: Branch[], actions?: RowActions][] = [
      ['Fix now', 'wand', now.length, this.ruleRows(now), { fix: { scope } }],
      ['Roll out first', 'cloud-upload', before.length, before, { plan: scope, ...dismissing(before) }],
      [
        'Comes with the bump',
        'arrow-circle-up',
        bump.length,
        [...this.pinRows(), ...this.ruleRows(bump), ...stepsAt('with')],
        { upgrade },
      ],
      [
        'Needs a decision',
        'eye',
        decide.length,
        [...this.ruleRows(decide), ...this.acceptedRows(accepted), ...this.manualRows(manual)],
      ],
      ['After the bump', 'checklist', after.length, after, dismissing(after)],
    ];
    return stages
      .filter(([, , , children]) => children.length > 0)
      .map(([label, icon, amount, children, actions]) => {
        return {
          id: label,
          label,
          description: amount > 0 ? String(amount) : '',
          icon,
          state: 'expanded',
          children,
          actions,
        };
      });
  }

  /** Even a root with nothing to fix has a next step. */
  private pinRows(): Branch[] {
    const { upgrade, legs, roots, state } = this;
    if (!upgrade || legs.every(({ kind }) => kind === 'under-way')) return [];
    const label = upgrade.target
      ? `Upgrade to ${shortVersion(upgrade.target.version)}…`
      : 'Choose a version to upgrade to…';
    const [{ dependency, root, path }, other] = roots;
    const setVersion = { dependency: dependency.id, uri: state.buffers.address(path) };
    const isUnknown = !other && root.version === undefined && !root.unreadable;
    return [
      ...(isUnknown
        ? [{ id: 'set version', label: 'Set the version in use…', icon: 'tag', actions: { setVersion } }]
        : []),
      { id: 'upgrade', label, tooltip: 'You see every edit before it is made.', icon: 'play', actions: { upgrade } },
    ];
  }

  private stepRows(steps: readonly Step[]): Branch[] {
    return bySameStep(steps).map((alike) => {
      const [{ isCommand, title }] = alike;
      const actions = { ...(isCommand ? { copy: title } : { plan: this.scope }), dismiss: alike.map(({ id }) => id) };
      return { ...stepRow(alike), actions };
    });
  }

  private manualRows(items: readonly ManualItem[]): Branch[] {
    if (items.length === 0) return [];
    const actions = { plan: this.scope };
    const children = items.map(({ title, text }, index) => ({
      id: String(index),
      label: plain(title),
      tooltip: `${plain(title)}\n\n${plain(text.replace(/\s+/g, ' '))}`,
      icon: 'circle-large-outline',
      actions,
    }));
    const tooltip = `${count(items.length, 'change')} that the files cannot show.`;
    return [
      {
        id: 'by hand',
        label: 'Check by hand',
        description: String(items.length),
        tooltip,
        icon: 'tasklist',
        state: 'collapsed',
        children,
        actions,
      },
    ];
  }

  private acceptedRows(findings: readonly FindingOutline[]): Branch[] {
    return this.ruleRows(findings).map((row) => ({
      ...row,
      id: `accepted ${row.id}`,
      description: 'new default accepted',
      icon: 'check',
      actions: { keepOld: row.actions?.keepOld },
    }));
  }

  private ruleRows(findings: readonly FindingOutline[]): Branch[] {
    const { state } = this;
    return byRule(findings).map((alike) => ({
      ...ruleRow(alike),
      actions: alike.some(isChangedDefault)
        ? { keepOld: answerRequest(this.scope, alike, 'old'), acceptNew: answerRequest(this.scope, alike, 'new') }
        : this.fixing(alike, {}, keyOf('review', alike[0].rule.id)),
      children: () =>
        byPlace(alike).map((finding, index) => {
          const place = { uri: state.buffers.address(finding.path), subject: finding.subject };
          const key = keyOf(isChangedDefault(finding) ? 'default' : 'review', finding.rule.id, finding);
          return { ...findingRow(state, finding, index), actions: this.fixing([finding], place, key) };
        }),
    }));
  }

  /** The button of some findings of one rule. A fix that needs the bump comes with it. */
  private fixing(findings: Findings, place: Scope, key: string): RowActions {
    const choices = { ticks: { [key]: true } };
    if (findings.some((finding) => firstFix(finding, 'safe', 'review'))) {
      return { fix: { scope: { ...this.scope, rule: findings[0].rule.id, ...place }, choices } };
    }
    const waits = findings.some((finding) => firstFix(finding, 'safe-after-bump', 'review-after-bump'));
    return waits && this.upgrade ? { upgrade: { ...this.upgrade, choices } } : {};
  }
}
