import { describe, expect, test } from 'vitest';
import { check, fix, type Files } from '../../support/memory';
import { goMod, LIBRARY, outcome, UPGRADE, WEBHOOK, WEBHOOK_FINDINGS } from './samples';

const FOUND = { rules: WEBHOOK_FINDINGS, skipped: [] };
const NOTHING = { rules: [], skipped: [] };
const REGISTERED = 'WithDefaulter(cartAdmission{})';
const METHOD = 'func (c *Cart) Default() {}\n';

const fixed = async (files: Files) => (await fix({ 'go.mod': goMod(), ...files })).changed;
const inSetup = (code: string) => WEBHOOK.replace('\treturn ctrl', `${code}\n\treturn ctrl`);

describe('a file gives the same findings and is fixed', () => {
  test.each(
    Object.entries({
      'as it is': WEBHOOK,
      'with a build constraint': `//go:build linux && !arm\n\n${WEBHOOK}`,
      'with an import alias': WEBHOOK.replace(`"${LIBRARY}/pkg/webhook"`, 'hooks $&').replace('webhook.D', 'hooks.D'),
      'with a dot import': WEBHOOK.replace(`"${LIBRARY}/pkg/webhook"`, '. $&').replace('webhook.D', 'D'),
      'with raw strings for import paths': WEBHOOK.replaceAll('"', '`'),
      'with one import to a line': WEBHOOK.replace(/import \(\n\t(.*)\n\t(.*)\n\)/, 'import $1\nimport $2'),
      'with cgo': WEBHOOK.replace('import (', '// #include <stdio.h>\nimport "C"\n\nimport ('),
      'with semicolons for line ends': WEBHOOK.replace(/\n\n(?=type|var|func)/g, '; '),
      'indented with spaces': WEBHOOK.replaceAll('\t', '    '),
      'without a final newline': WEBHOOK.trimEnd(),
      'with mixed line ends': WEBHOOK.replace(/\n\n/g, '\r\n\n'),
      'with code in a raw string': `${WEBHOOK}\nconst sample = \`\nvar _ webhook.Validator = &Cart{\nfunc (\n\`\n`,
      'with code in a block comment': `${WEBHOOK}\n/*\nvar _ webhook.Validator = &Cart{\n*/\n`,
      'with quotes and brackets in runes': inSetup(`\t_ = []rune{'"', '\\'', '{', '\`'}`),
      'with names that are not ASCII': WEBHOOK.replaceAll('(c ', '(größe ').replace('For(c)', 'For(größe)'),
      'with `new` of an expression': inSetup('\t_ = new(1 + 2)\n\t_ = new([]int{1})\n\t_ = new([]int)'),
      'with a generic method': WEBHOOK.replace('Setup(', 'Setup[T any]('),
      'with a generic alias': `${WEBHOOK}\ntype Set[T comparable] = map[T]struct{}\n`,
      'with a range over a function': inSetup('\tfor range func(func() bool) {} {\n\t}'),
    }),
  )('%s', async (_, text) => {
    expect(await outcome({ 'a.go': text })).toEqual(FOUND);
    const { 'a.go': after = '' } = await fixed({ 'a.go': text });
    expect(after).toContain(REGISTERED);
    expect(await outcome({ 'a.go': after })).toEqual({ rules: ['defaulter-keeps-unknown-fields'], skipped: [] });
  });
});

describe('build constraints', () => {
  const withoutMethod = WEBHOOK.replace(METHOD, '');
  const method = (header: string) => `${header}\n\npackage v1\n\n${METHOD}`;

  test('a method that is in every build is forwarded to', async () => {
    const files = { 'a.go': withoutMethod, 'b.go': method('//go:build pro'), 'c.go': method('//go:build !pro') };
    expect((await fixed(files))['a.go']).toContain(REGISTERED);
  });

  test.each([
    ['b.go', '//go:build pro'],
    ['b.go', '// +build pro'],
    ['b_windows.go', '// Only there.'],
  ])('a method that only some builds have is left to the user: %s with %s', async (name, header) => {
    const { findings } = await check({ 'go.mod': goMod(), 'a.go': withoutMethod, [name]: method(header) });
    expect(findings[0]).toMatchObject({ name: 'implicit-webhook', fixes: [] });
    expect(findings[0]!.noFix).toContain('only some of the builds');
  });

  test.each([
    ['b.go', '//go:build ignore'],
    ['b_test.go', '// A test.'],
    ['_b.go', '// Set aside.'],
  ])('a method that no build has does not count: %s with %s', async (name, header) => {
    const chain = withoutMethod.replace('var _ webhook.Defaulter = &Cart{}', 'var _ webhook.Server');
    expect(await outcome({ 'a.go': chain, [name]: method(header) })).toEqual(NOTHING);
  });
});

describe('names that only look the same', () => {
  test.each(
    Object.entries({
      'a parameter': 'func f(webhook struct{ Defaulter int }) int { return webhook.Defaulter }',
      'a local variable': 'func f() { webhook := other(); _ = webhook.Defaulter }',
      'a variable of a range': 'func f() { for _, webhook := range all() { _ = webhook.Validator } }',
      'a variable of a type switch': 'func f(v any) { switch webhook := v.(type) { case T: _ = webhook.Validator } }',
      'a receiver': 'func (webhook T) f() { _ = webhook.Validator }',
      'a field': 'func f() { _ = settings.webhook.Validator }',
      'a longer name': 'var _ = webhook.DefaulterName',
    }),
  )('%s is not the library', async (_, code) => {
    expect(await outcome({ 'a.go': `package a\n\nimport "${LIBRARY}/pkg/webhook"\n\n${code}\n` })).toEqual(NOTHING);
  });

  test('a shadow ends with its block', async () => {
    const code = 'func f() {\n\t{\n\t\twebhook := 1\n\t\t_ = webhook\n\t}\n\tvar v webhook.Validator\n\t_ = v\n}';
    const { rules } = await outcome({ 'a.go': `package a\n\nimport "${LIBRARY}/pkg/webhook"\n\n${code}\n` });
    expect(rules).toEqual(['validator-interface']);
  });

  test("a package's own type wins over a dot import", async () => {
    const user = `package a\n\nimport . "${LIBRARY}/pkg/webhook/admission"\n\nvar _ Warnings\n\nvar v Validator\n`;
    expect(await outcome({ 'a.go': user, 'b.go': 'package a\n\ntype Validator int\n' })).toEqual(NOTHING);
  });

  test('another package that is named webhook is not the library', async () => {
    const text = `// Once from ${LIBRARY}/pkg/webhook.\npackage a\n\nimport "example.com/webhook"\n\nvar _ webhook.Validator\n`;
    expect(await outcome({ 'a.go': text })).toEqual(NOTHING);
  });

  test('an import that a fix adds avoids the names of the package', async () => {
    const changed = await fixed({ 'a.go': WEBHOOK, 'b.go': 'package v1\n\nvar context, cartAdmission int\n' });
    expect(changed['a.go']).toContain('contextpkg "context"');
    expect(changed['a.go']).toContain('func (cartAdmission2) Default(_ contextpkg.Context,');
  });
});

describe('several modules', () => {
  const api = 'package v1\n\ntype Cart struct{}\n\n' + METHOD;
  const main = `package main

import (
	v1 "example.com/api/v1"
	ctrl "${LIBRARY}"
)

func setup(mgr ctrl.Manager) error {
	return ctrl.NewWebhookManagedBy(mgr).For(&v1.Cart{}).Complete()
}
`;
  const files = { 'main.go': main, 'api/go.mod': goMod('v0.19.7', 'example.com/api'), 'api/v1/cart.go': api };

  test.each(
    Object.entries({
      'go.work': 'go 1.26.0\n\nuse (\n\t.\n\t./api\n)\n',
      'go.mod': `${goMod()}\nreplace example.com/api => ./api\n`,
    }),
  )('a type is followed into another module through %s', async (name, text) => {
    expect((await fixed({ ...files, [name]: text }))['main.go']).toContain('WithDefaulter(v1CartAdmission{})');
  });

  test('a module that is not linked is a dependency like any other', async () => {
    expect((await outcome(files)).rules).toEqual(['implicit-webhook-unresolved']);
    expect(await fixed(files)).toEqual({});
  });

  test('each is fixed for its own version', async () => {
    const changed = await fixed({ 'a.go': WEBHOOK, 'new/go.mod': goMod('v0.20.4'), 'new/a.go': WEBHOOK });
    expect(changed['a.go']).toContain(REGISTERED);
    expect(changed['new/a.go']).toContain('cartAdmission{}, admission.DefaulterRemoveUnknownOrOmitableFields');
  });
});

describe('generated files', () => {
  const HEADER = '// Code generated by tool. DO NOT EDIT.\n\n';

  test('findings are reported, and not fixed', async () => {
    const files = { 'a.go': HEADER + WEBHOOK };
    expect(await outcome(files)).toEqual(FOUND);
    expect(await fixed(files)).toEqual({});
  });

  test('an assertion stays while its registration cannot be edited', async () => {
    const chain = WEBHOOK.replace(/var _.*/, 'var _ webhook.Server');
    const assertion = `package v1\n\nimport "${LIBRARY}/pkg/webhook"\n\nvar _ webhook.Defaulter = &Cart{}\n`;
    expect(await fixed({ 'a.go': HEADER + chain, 'b.go': assertion })).toEqual({});
  });

  test('their methods are forwarded to', async () => {
    const changed = await fixed({ 'a.go': WEBHOOK.replace(METHOD, ''), 'zz.go': `${HEADER}package v1\n\n${METHOD}` });
    expect(Object.keys(changed)).toEqual(['a.go']);
  });
});

describe('half-typed files', () => {
  test.each(['func draft(', 'func draft() {\n\tif x {\n}', 'var s = "abc', 'type T struct {', 'var x = f(1,', '}'])(
    'findings stay beside %j, and the file is named',
    async (draft) => {
      for (const text of [`${WEBHOOK}\n${draft}\n`, WEBHOOK.replace('type Cart', `${draft}\n\ntype Cart`)]) {
        expect(await outcome({ 'a.go': text })).toEqual({ rules: WEBHOOK_FINDINGS, skipped: ['a.go'] });
      }
    },
  );

  test('a broken statement in the registration is named, and nothing is fixed', async () => {
    const files = { 'a.go': inSetup('\tx := := 1') };
    expect((await outcome(files)).skipped).toEqual(['a.go']);
    expect(await fixed(files)).toEqual({});
  });

  test('an unfinished chain is not said to lack a registration', async () => {
    const modern = WEBHOOK.replace('.Complete()', '.')
      .replace('import (', 'import (\n\t"context"')
      .replace(/var _[^]*/, 'func (c *Cart) Default(ctx context.Context, cart *Cart) error { return nil }\n');
    expect(await outcome({ 'a.go': modern })).toEqual({ rules: [], skipped: ['a.go'] });
  });

  test('a broken file that no upgrade concerns is passed over', async () => {
    expect(await outcome({ 'a.go': 'package a\n\nfunc broken( {\n' })).toEqual(NOTHING);
  });

  test('a broken go.mod is named', async () => {
    const files = { 'go.mod': `module example.com/shop\n\nrequire (\n\t${LIBRARY} v0.19.7\n` };
    expect((await outcome(files, UPGRADE)).skipped).toEqual(['go.mod']);
  });
});

describe('limits', () => {
  test.each(
    Object.entries({
      size: `${WEBHOOK}// ${'x'.repeat(2_200_000)}\n`,
      nesting: `${WEBHOOK}var x = ${'('.repeat(10_000)}1${')'.repeat(10_000)}\n`,
    }),
  )('past the limit of %s a file is refused by name, and the others are checked', async (_, text) => {
    expect(await outcome({ 'big/a.go': text, 'a.go': WEBHOOK })).toEqual({ ...FOUND, skipped: ['big/a.go'] });
  });

  test.each(
    Object.entries({
      'a long chain of calls': inSetup(`\t_ = mgr${'.Next()'.repeat(5000)}`),
      'a long sum': inSetup(`\t_ = 1${' + 1'.repeat(20_000)}`),
      'types that embed each other': WEBHOOK.replace('struct{}', 'struct{ *Line }\n\ntype Line struct{ *Cart }'),
    }),
  )('%s does not exhaust the stack', async (_, text) => {
    expect(await outcome({ 'a.go': text })).toEqual(FOUND);
  });
});
