import * as z from 'zod';
import {
  atLeast,
  childOf,
  defineRule,
  hitsOnPins,
  isToolScript,
  jobsOf,
  pinIn,
  pinsInCommands,
  type Pin,
  type RuleContext,
} from '../../../server/src/languages/shell/api';

/** A released binary of golangci-lint cannot check a module whose `go` line is higher than the Go that built it. */

const VERSION = String.raw`v(?<version>\d+\.\d+(?:\.\d+)?)`;
const ACTION_INPUT = new RegExp(`^${VERSION}$`, 'd');
const DOWNLOAD = new RegExp(String.raw`golangci/golangci-lint(?::|/releases/download/)${VERSION}`, 'd');
const INSTALLER = /golangci-lint(\.run|\/\w+)\/install\.sh/;
/** The script is piped to a shell, whose last argument is the version. */
const INSTALLER_SHELL = new RegExp(String.raw`^(?:ba)?sh\s+-s\s.*\s["']?${VERSION}["']?$`, 'ds');

export default defineRule({
  schema: z.strictObject({ minimum: z.string(), to: z.string() }),
  triggers: () => [['golangci/golangci-lint', 'golangci-lint.run/install.sh']],
  concerns: isToolScript,
  check(context, { minimum, to }) {
    if (setsGoVersion(context)) return [];
    const pins = [...pinsOfAction(context), ...pinsOfDownloads(context)]
      .filter(({ version }) => !atLeast(version, minimum))
      .map((pin) => ({
        pin,
        subject: 'golangci-lint',
        to,
        safety: 'review' as const,
        risk: 'newer linters may report more',
        noFix:
          parseInt(pin.version) < parseInt(to)
            ? 'Version 2 has another configuration format. Raise it, and run `golangci-lint migrate`.'
            : undefined,
      }));
    return hitsOnPins(context, pins);
  },
});

/** With `run.go`, golangci-lint does not look at the `go` line. */
function setsGoVersion({ project, module }: RuleContext): boolean {
  return ['yml', 'yaml', 'toml'].some((extension) =>
    /^[ \t]+go:|^\s*go\s*=/m.test(project.text(childOf(module, `.golangci.${extension}`)) ?? ''),
  );
}

function pinsOfAction({ project, file, module }: RuleContext): Pin[] {
  return jobsOf(project, file, module)
    .flatMap(({ steps }) => steps)
    .filter((step) => step.isInModule && step.uses.includes('golangci/golangci-lint-action@'))
    .flatMap((step) => {
      const mode = step.input('install-mode');
      const version = step.input('version');
      if (!version || (mode && !file.text.slice(mode.start, mode.end).includes('binary'))) return [];
      return version.values.flatMap((value) => pinIn(value, ACTION_INPUT, version) ?? []);
    });
}

function pinsOfDownloads({ project, file }: RuleContext): Pin[] {
  const followsInstaller = ({ use }: Pin): boolean => {
    const pipe = file.text.lastIndexOf('|', use.start);
    return INSTALLER.test(file.text.slice(file.text.lastIndexOf('http', pipe), pipe));
  };
  const installed = INSTALLER.test(file.text) ? pinsInCommands(project, file, INSTALLER_SHELL) : [];
  return [...pinsInCommands(project, file, DOWNLOAD), ...installed.filter(followsInstaller)];
}
