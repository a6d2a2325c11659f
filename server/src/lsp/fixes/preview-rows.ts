import { isPast } from '../../engine/check/selection';
import type { RootBump } from '../../engine/fix/bump';
import type { HeldFix } from '../../engine/fix/request';
import { firstFix, type Finding } from '../../engine/model/finding';
import { groupBy } from '../../engine/model/group-by';
import { shortVersion } from '../../engine/model/version';
import type { Box, PreviewRow, Step } from '../../protocol';
import { count, listSome, printable } from '../../report/plain-text';
import type { ServerState } from '../server-state';
import { byPlace, byRule, bySameStep, findingRow, notCheckedRows, plain, ruleRow, stepRow } from '../view/rows';
import { ANSWERS, keyOf, type Group } from './choices';
import { gapsOf } from './outcome';
import type { EditorRun } from './run';

/** The rows of a preview: what must come first, what can be picked, and then what the run leaves. */
export function previewRows(state: ServerState, run: EditorRun): PreviewRow[] {
  const { result, steps, left, chooser } = run;
  const offered = groupBy(offeredFindings(run), (finding) => chooser.groupOf(finding));
  const boxes = new BoxRows(state, run);
  const unoffered = left.filter((finding) => chooser.groupOf(finding) === undefined).map(asOfToday);
  const waits = (finding: Finding): boolean => firstFix(finding, 'safe-after-bump', 'review-after-bump') !== undefined;
  const { skipped, unchecked } = gapsOf(state, run);
  return [
    ...stepSection(
      'Roll out first',
      'cloud-upload',
      steps.filter(({ when }) => when === 'before'),
    ),
    ...pinRows(state, result.bumps),
    ...heldSection(state, run),
    ...boxes.section('safe', 'Safe fixes', offered.get('safe')),
    ...boxes.section('default', 'Changed defaults', offered.get('default')),
    ...boxes.section('review', 'Needs review', offered.get('review')),
    ...findingSection(state, 'Needs a newer version', 'arrow-circle-up', unoffered.filter(waits)),
    ...findingSection(
      state,
      'To fix by hand',
      'edit',
      unoffered.filter((finding) => !waits(finding)),
    ),
    ...stepSection(
      'Afterwards',
      'checklist',
      steps.filter(({ when }) => when !== 'before'),
    ),
    ...notCheckedRows(state, skipped, unchecked),
  ];
}

/**
 * Each finding that has a box. Those of an attempt that the loop gave up are left out. One that is not ticked keeps its
 * row even if a ticked fix clears it too.
 */
function offeredFindings({ result, left, chooser }: EditorRun): Finding[] {
  const present = [...result.applied.flatMap(({ finding }) => finding ?? []), ...left];
  const placeOf = (finding: Finding): string => keyOf('safe', finding.rule.id, finding);
  const places = new Set(present.map(placeOf));
  const cleared = [...chooser.offered.values()].filter((it) => !places.has(placeOf(it)) && !chooser.fixOf(it));
  return [...present.filter((finding) => chooser.groupOf(finding)), ...cleared].map(asOfToday);
}

/** The loop meets a finding after the bump, when it counts as broken. Its row shows it as its underline does. */
function asOfToday(finding: Finding): Finding {
  return { ...finding, past: finding.roots.some((root) => isPast(finding.rule, root)) };
}

function section(label: string, icon: string, amount: number, children: readonly PreviewRow[]): PreviewRow[] {
  return amount === 0 ? [] : [{ id: label, label, description: String(amount), icon, state: 'expanded', children }];
}

function stepSection(label: string, icon: string, steps: readonly Step[]): PreviewRow[] {
  const rows = bySameStep(steps).map(stepRow);
  return section(label, icon, rows.length, rows);
}

function findingSection(state: ServerState, label: string, icon: string, findings: readonly Finding[]): PreviewRow[] {
  const rows = byRule(findings).map((alike) => ({
    ...ruleRow(alike),
    children: byPlace(alike).map((finding, index) => findingRow(state, finding, index)),
  }));
  return section(label, icon, findings.length, rows);
}

/** A pin has no box: it is raised if the safe fixes that it needs are ticked. */
function pinRows({ folders }: ServerState, bumps: readonly RootBump[]): PreviewRow[] {
  const raised = bumps.filter(({ fix }) => fix.edits.length > 0);
  return [...groupBy(raised, ({ version }) => version)].map(([version, alike]) => {
    const names = alike.map(({ root }) => printable(folders.display(root.root)));
    return {
      id: version,
      label: `Raise the version to ${shortVersion(version)}`,
      description: names.length > 2 ? count(names.length, 'root') : names.join(', '),
      tooltip: listSome(names, 20),
      icon: 'arrow-circle-up',
    };
  });
}

function heldSection(state: ServerState, { result, workspace }: EditorRun): PreviewRow[] {
  const rowOf = (held: HeldFix, label: string, index: number): PreviewRow => {
    const reason = plain(workspace.whyHeld(held));
    const place = held.finding && findingRow(state, held.finding, index);
    return { ...place, id: String(index), label: plain(label), description: reason, tooltip: reason, icon: 'warning' };
  };
  const rows = [
    ...result.heldBumps.map((held) => [held, `The version of ${state.folders.display(held.root.root)} stays`] as const),
    ...result.held.map((held) => [held, held.fix.title] as const),
  ].map(([held, label], index) => rowOf(held, label, index));
  return section('Not applied', 'circle-slash', rows.length, rows);
}

/** The rows that have boxes. A box always stands for whole fixes. */
class BoxRows {
  private readonly left: ReadonlySet<string | undefined>;

  constructor(
    private readonly state: ServerState,
    private readonly run: EditorRun,
  ) {
    this.left = new Set(run.left.map((finding) => run.chooser.keyOf(finding)));
  }

  section(group: Group, label: string, findings: readonly Finding[] = []): PreviewRow[] {
    const rows = byRule(findings).map((alike) =>
      group === 'default' ? this.defaultRow(alike) : this.ruleRow(group, alike),
    );
    const icon = { safe: 'pass', default: 'settings', review: 'eye' }[group];
    return section(label, icon, findings.length, rows).map((row) =>
      group === 'default' ? row : { ...row, ...this.boxOf(keyOf(group), findings) },
    );
  }

  private boxOf(key: string, findings: readonly Finding[]): { box: Box; description: string } {
    const ticked = findings.filter((finding) => this.run.chooser.fixOf(finding)).length;
    const isPartial = ticked > 0 && ticked < findings.length;
    return {
      box: { key, ticked: ticked === findings.length },
      description: `${isPartial ? `${ticked} of ` : ''}${findings.length}`,
    };
  }

  private ruleRow(group: Group, findings: readonly [Finding, ...Finding[]]): PreviewRow {
    const key = keyOf(group, findings[0].rule.id);
    return { ...ruleRow(findings), ...this.boxOf(key, findings), children: this.findingRows(group, findings) };
  }

  private defaultRow(findings: readonly [Finding, ...Finding[]]): PreviewRow {
    const { chooser } = this.run;
    const rule = findings[0].rule.id;
    const fixes = findings.flatMap((finding) => chooser.fixOf(finding) ?? []);
    const [first] = fixes;
    const chosen = chooser.choices.prefer?.[rule] ?? (first && (first.restoresDefault ? 'old' : 'new'));
    const answers = (['old', 'new'] as const).map((prefer) => ({
      id: prefer,
      label: ANSWERS[prefer],
      description: prefer === chosen ? plain(first?.title.replace(`${ANSWERS[prefer]}: `, '') ?? 'no edit') : '',
      icon: prefer === 'old' ? 'history' : 'sparkle',
      box: { key: keyOf('default', rule), ticked: prefer === chosen, answer: { rule, prefer } },
    }));
    const children = this.findingRows('default', findings);
    const places: PreviewRow = {
      id: 'places',
      label: count(findings.length, 'place'),
      icon: 'list-flat',
      state: 'collapsed',
      children,
    };
    return { ...ruleRow(findings), state: 'expanded', children: [...answers, places] };
  }

  private findingRows(group: Group, findings: readonly Finding[]): PreviewRow[] {
    const { chooser } = this.run;
    return byPlace(findings).map((finding, index) => {
      const key = keyOf(group, finding.rule.id, finding);
      // A later pass meets a finding in text that earlier fixes have moved.
      const row = findingRow(
        this.state,
        { ...finding, range: chooser.offered.get(key)?.range ?? finding.range },
        index,
      );
      const fix = firstFix(finding, 'safe', 'review');
      if (!fix) return row;
      const ticked = chooser.fixOf(finding) !== undefined;
      const remark = ticked || this.left.has(key) ? fix.title : 'a ticked fix clears it too';
      const description = `${printable(finding.subject)} · ${plain(remark)}`;
      return { ...row, description, tooltip: plain(`${finding.message} ${fix.title}.`), box: { key, ticked } };
    });
  }
}
