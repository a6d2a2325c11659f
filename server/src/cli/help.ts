export const VERSION: string = process.env.BREAKWATER_VERSION ?? '0.0.0';

const SELECTION = `  --upgrade ID             only this upgrade, and all of it; repeatable
  --to DEPENDENCY=VERSION  every step up to that version, as in google=7; repeatable`;
const SINCE = '  --since REF              all that the change since a git ref crosses, and what still breaks';
const FAIL_ON = '  --fail-on LEVEL          breaks, silent (the default), note or never';

const STATUS = `Exit status: 0 if nothing is left at or above --fail-on; 1 if something is, or if a
relevant file was skipped; 2 if the command could not run.`;

const PAGES = new Map([
  [
    'check',
    `Usage: breakwater check [PATH...] [flags]

Reports what each module's next upgrade breaks. PATH defaults to the working directory.

${SELECTION}
${SINCE}
  --format FORMAT          text (the default), json, sarif or github
${FAIL_ON}
  --baseline FILE          leave out the findings that FILE records
  --write-baseline FILE    record today's findings in FILE

${STATUS}`,
  ],
  [
    'fix',
    `Usage: breakwater fix [PATH...] [flags]

Applies the safe fixes that are valid on today's version, and says what is left.

${SELECTION}
  --bump                   also raise the pins and apply the fixes that need it;
                           needs --upgrade or --to
  --review                 also apply each finding's first fix that needs review
  --diff                   print a unified diff and write nothing
${FAIL_ON}

${STATUS}`,
  ],
  [
    'plan',
    `Usage: breakwater plan [PATH...] [flags]

Prints the upgrade as a Markdown report with runbooks. It runs none of them.

${SELECTION}
${SINCE}
${FAIL_ON}

${STATUS}`,
  ],
  [
    'explain',
    `Usage: breakwater explain RULE|UPGRADE\n\nExplains a rule with the guide's own words, or sums up an upgrade.`,
  ],
  ['rules', `Usage: breakwater rules [--upgrade ID]... [--format text|json]\n\nLists the upgrades and their rules.`],
  [
    'derive',
    `Usage: breakwater derive --id ID --from OLD --to NEW --out DIR

Drafts a pack from two sets of CRDs, or two outputs of "terraform providers schema -json".

  --id ID      the dependency, a dash and the new version, as in cert-manager-1.16
  --from OLD   the old schema: a file or folder of YAML or JSON, gzipped or not; repeatable
  --to NEW     the new one, likewise
  --out DIR    the folder to write pack.yaml into`,
  ],
  ['lsp', 'Usage: breakwater lsp --stdio\n\nRuns the language server on standard input and output.'],
]);

const OVERVIEW = `Breakwater finds and fixes what a dependency upgrade breaks.

Usage: breakwater COMMAND [flags]

  check [PATH...]   report what the next upgrade breaks
  fix [PATH...]     apply the safe fixes; --bump also raises the version pins
  plan [PATH...]    print a Markdown plan with runbooks
  explain RULE      explain a rule or an upgrade
  rules             list the upgrades and their rules
  derive            draft a pack from two schemas
  lsp --stdio       run the language server

  --help            this text, or after a command, its flags
  --version         the version

${STATUS}`;

export function help(command: string | undefined): string {
  return PAGES.get(command ?? '') ?? OVERVIEW;
}
