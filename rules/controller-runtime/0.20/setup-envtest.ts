import * as z from 'zod';
import { modFileIn } from '../../../server/src/languages/go/api';
import {
  atLeast,
  childOf,
  defineRule,
  expandVariables,
  filesInScopeOf,
  flagUses,
  removeFlag,
  scriptOf,
  withRisks,
  type Fix,
  type FlagUse,
  type Hit,
  type RuleContext,
} from '../../../server/src/languages/shell/api';

const PROGRAM = { program: 'setup-envtest', variables: ['ENVTEST', 'SETUP_ENVTEST', 'ENVTEST_BIN'] };
const MODULE = 'sigs.k8s.io/controller-runtime/tools/setup-envtest';
const SWITCH = '--use-deprecated-gcs';

/** setup-envtest is a module of its own. `library` means that its version follows go.mod. */
type ToolVersion = 'library' | 'latest' | 'unknown' | `0.${string}`;

export default defineRule({
  schema: z.strictObject({ flag: z.string() }),
  triggers: ({ flag }) => [[flag], [PROGRAM.program, ...PROGRAM.variables]],
  *check(context, { flag }) {
    const { project, file, root } = context;
    const uses = flagUses(project, file, PROGRAM, flag);
    if (uses.length === 0) return;
    const version = toolVersion(context);
    // A module that is past the upgrade may keep an older tool for good, and then nothing is broken.
    if (version.startsWith('0.') && !atLeast(version, '0.20') && atLeast(root.version ?? '0', '0.20')) return;
    const switches = flagUses(project, file, PROGRAM, SWITCH);
    for (const use of uses) {
      const gcs = switches.find(({ command }) => command === use.command);
      yield { span: use.name, subject: PROGRAM.program, ...remedyFor(context, use, gcs, version) };
    }
  },
});

function remedyFor({ file }: RuleContext, use: FlagUse, gcs: FlagUse | undefined, version: ToolVersion): Partial<Hit> {
  if (gcs && !/^(false|False|FALSE|f|F|0)$/.test(gcs.value ?? 'true')) {
    return { noFix: 'This downloads from GCS. Delete the flags to use the default index, or pass `--index`.' };
  }
  if (version.startsWith('0.') && !atLeast(version, '0.19')) {
    return { noFix: `setup-envtest is pinned to ${version}, where GCS is the default. Raise that pin first.` };
  }
  // The other two flags may take their value as the next word.
  const next = use.value === undefined ? use.command.find(({ start }) => start >= use.whole.end) : undefined;
  const whole = { start: use.whole.start, end: next?.end ?? use.whole.end };
  if (next && !/^[ \t]+[^\s"',]+$/.test(file.text.slice(use.whole.end, next.end))) {
    return { noFix: 'Delete the flag and its value.' };
  }
  const fix: Fix = {
    title: `Delete \`${file.text.slice(use.name.start, use.name.end)}\``,
    safety: 'safe',
    edits: [removeFlag(file, { ...use, whole })],
    validFrom: version === 'library' || version === 'unknown' ? '0.19.0' : undefined,
  };
  // A bucket without the switch did nothing on 0.19, but someone meant it to.
  const bucketRisk = use.name.start !== gcs?.name.start && 'binaries will come from the default index';
  const versionRisk = version === 'unknown' && 'a setup-envtest before 0.19 will use GCS again';
  return { fixes: [withRisks(fix, bucketRisk, versionRisk)] };
}

function toolVersion({ project, file, module }: RuleContext): ToolVersion {
  const makefile = project.list(module).filter((path) => path === childOf(module, 'Makefile'));
  for (const path of new Set([...filesInScopeOf(project, file.path), ...makefile])) {
    if (!project.text(path)?.includes(PROGRAM.program)) continue;
    for (const word of scriptOf(project, path).commands.flat()) {
      const pin = /tools\/setup-envtest[@,](.+)/.exec(word.text)?.[1];
      if (pin !== undefined) return versionOf(expandVariables(project, path, pin));
    }
  }
  const required = modFileIn(project, module)?.requirements.find((each) => each.module.text === MODULE);
  return required ? versionOf(required.version.text) : 'unknown';
}

function versionOf(pin: string): ToolVersion {
  if (/^["']?(latest|main|master)\b/.test(pin)) return 'latest';
  // A pseudo-version is dated. Release 0.19 was cut on 15 August 2024, and 0.20 on 16 January 2025.
  const date = /^["']?v0\.0\.0-(\d{8})/.exec(pin)?.[1];
  if (date !== undefined) return date < '20240815' ? '0.18' : date < '20250116' ? '0.19' : '0.20';
  const minor = /^["']?(?:release-|v)0\.(\d+)/.exec(pin)?.[1];
  if (minor !== undefined) return `0.${minor}`;
  return /go list -m|gomodver/.test(pin) && pin.includes('controller-runtime') ? 'library' : 'unknown';
}
