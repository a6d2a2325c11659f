import { expect } from 'vitest';
import { check, fix, type Files, type RunOptions } from '../../../support/memory';
import { goMod, LIBRARY } from '../samples';

const PACKAGES = {
  ctrl: LIBRARY,
  admission: `${LIBRARY}/pkg/webhook/admission`,
  cache: `${LIBRARY}/pkg/cache`,
  client: `${LIBRARY}/pkg/client`,
  config: `${LIBRARY}/pkg/config`,
  controller: `${LIBRARY}/pkg/controller`,
  fake: `${LIBRARY}/pkg/client/fake`,
  corev1: 'k8s.io/api/core/v1',
  metav1: 'k8s.io/apimachinery/pkg/apis/meta/v1',
  runtime: 'k8s.io/apimachinery/pkg/runtime',
  unstructured: 'k8s.io/apimachinery/pkg/apis/meta/v1/unstructured',
  resourcelock: 'k8s.io/client-go/tools/leaderelection/resourcelock',
  klog: 'k8s.io/klog/v2',
  managed: 'github.com/crossplane/crossplane-runtime/pkg/reconciler/managed',
  reflect: 'reflect',
  flag: 'flag',
  os: 'os',
  strings: 'strings',
  lib: 'example.com/shop/lib',
  other: 'example.com/shop/other',
  foreign: 'example.org/foreign',
};

/** The code of `main.go`, or of several files. */
export type Program = string | Files;

/** Gives each Go file its package clause and imports. The packages are `lib`, `other` and `main`. */
function moduleOf(version: string, program: Program): Files {
  const files = Object.entries(typeof program === 'string' ? { 'main.go': program } : program).map(([name, code]) => {
    if (!name.endsWith('.go')) return [name, code];
    const imports = Object.entries(PACKAGES)
      .filter(([alias]) => new RegExp(`\\b${alias}\\.[A-Z]`).test(code))
      .map(([alias, path]) => `import ${alias} "${path}"\n`);
    return [name, `package ${/^(lib|other)\//.exec(name)?.[1] ?? 'main'}\n\n${imports.join('')}\n${code}\n`];
  });
  return { 'go.mod': goMod(version), ...Object.fromEntries(files) };
}

/**
 * A check that the rules whose names match are reported on just the lines that end in `// expect: name`.
 * A `?` after the name stands for a finding that is milder than its rule.
 */
export function marksChecker(rules: RegExp, version: string, options?: RunOptions) {
  return async (program: Program) => {
    const files = moduleOf(version, program);
    const marks = Object.entries(files).flatMap(([file, text]) =>
      text.split('\n').flatMap((line, index) => {
        const name = /\/\/ expect: (\S+)/.exec(line)?.[1];
        return name ? `${file}:${index + 1} ${name}` : [];
      }),
    );
    const { findings, skipped } = await check(files, options);
    expect(skipped).toEqual([]);
    const found = findings.filter(({ name }) => rules.test(name));
    const markOf = ({ name, impact, rule }: (typeof found)[number]) => (impact === rule.impact ? name : `${name}?`);
    expect(found.map((finding) => `${finding.file}:${finding.line} ${markOf(finding)}`).sort()).toEqual(marks.sort());
    if (found.length === 0 || found.some(({ fixes }) => fixes.length === 0)) return files;

    const fixed = await fix(files, { ...options, bump: options !== undefined, review: true });
    expect(fixed.held.map(({ reason }) => reason)).toEqual([]);
    expect(fixed.findings.map(({ name }) => name).filter((name) => rules.test(name))).toEqual([]);
    return fixed.files;
  };
}
