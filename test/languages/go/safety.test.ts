import { describe, expect, test } from 'vitest';
import { check, fix, type Files } from '../../support/memory';
import { goMod, LIBRARY, WEBHOOK } from './samples';

/** Which fixes are safe, for the shapes of code that the fixtures do not run. */

const PACKAGES = ['builder', 'cache', 'client', 'client/apiutil', 'controller', 'handler', 'source', 'webhook'];
const HEADER = `package a

import (
	ctrl "${LIBRARY}"
${[...PACKAGES, 'webhook/admission'].map((name) => `\t"${LIBRARY}/pkg/${name}"\n`).join('')}	"example.org/kit"
)

`;
const NEWEST = { to: { 'controller-runtime': '0.25' } };

const moduleOn = (version: string, code: string, others: Files = {}): Files => ({
  'go.mod': goMod(version),
  'a.go': `${HEADER}${code}\n`,
  ...others,
});

/** For each finding of a rule: `safe`, the title of a fix to review, or `no fix`. */
async function verdicts(files: Files, rule: string): Promise<string[]> {
  const { findings, skipped } = await check(files, NEWEST);
  expect(skipped).toEqual([]);
  return findings
    .filter(({ name }) => name === rule)
    .map(({ fixes: [first] }) => (!first ? 'no fix' : first.safety === 'safe' ? 'safe' : first.title));
}

function table(version: string, rule: string, rows: Record<string, [code: string, ...expected: string[]]>): void {
  test.each(Object.entries(rows))(`${rule}: %s`, async (_, [code, ...expected]) => {
    const wanted = expected.map((each) => (each === 'safe' ? each : (expect.stringContaining(each) as unknown)));
    expect(await verdicts(moduleOn(version, code), rule)).toEqual(wanted);
  });
}

describe('a moved option', () => {
  const made = (rest: string, fields = 'Namespace: "a"') =>
    `func f() {\n\to := ctrl.Options{${fields}}\n\t${rest}\n\tctrl.NewManager(nil, o)\n}\n`;
  const OVERWRITER = 'func tune(o *ctrl.Options) { o.Cache = cache.Options{} }';

  table('v0.15.3', 'namespace', {
    'a helper overwrites the parent': [made('tune(&o)') + OVERWRITER, '`Cache` is also used in a.go'],
    'that helper never gets these options': [made('') + OVERWRITER, 'safe'],
    'a helper sets another field': [made('tune(&o)') + 'func tune(o *ctrl.Options) { o.Cache.Scheme = nil }', 'safe'],
    'a struct that embeds the options is overwritten': [
      'type all struct{ ctrl.Options }\nvar v = all{ctrl.Options{Namespace: "a"}}\nfunc f() { v.Cache = cache.Options{} }',
      'another value may win',
    ],
    'a copy is overwritten': [made('p := o\n\tp.Cache = cache.Options{}'), 'another value may win'],
    'a dependency gets the options': [made('kit.Tune(&o)'), 'a dependency gets the value'],
    'the parent is used for a second cache': [made('cache.New(nil, o.Cache)'), 'another value may win'],
    'the parent is overwritten in a branch': [made('if x {\n\t\to.Cache = cache.Options{}\n\t}'), 'no fix'],
    'the options are used before the parent is overwritten': [
      made('ctrl.NewManager(nil, o)\n\to.Cache = cache.Options{}'),
      'no fix',
    ],
    'the parent goes through a function': [made('', 'Namespace: "a", Cache: tune(cache.Options{})'), 'no fix'],
    'the new place may be empty': [made('', 'Namespace: "a", Cache: cache.Options{Namespaces: all()}'), 'was empty'],
    'the new place is nil': [made('', 'Namespace: "a", Cache: cache.Options{Namespaces: nil}'), 'no fix'],
    'the new place is assigned a list': [made('o.Cache.Namespaces = []string{"b"}'), 'safe'],
    'the new place is assigned what may be empty': [made('o.Cache.Namespaces = all'), 'another value may win'],
    'the literal has set the new place already': [
      made('o.Namespace = "a"', 'Cache: cache.Options{Namespaces: []string{"b"}}'),
      'another value may win',
    ],
    'a call would pass another': [made('', 'Namespace: next(), Logger: next(), Cache: cache.Options{}'), 'order'],
    'a function may return before it overwrites the parent': [
      'func f(o *ctrl.Options) {\n\to.Namespace = "a"\n\tif x {\n\t\treturn\n\t}\n\to.Cache = cache.Options{}\n}',
      'no fix',
    ],
  });
  table('v0.15.3', 'webhook-options', {
    'a config file fills in the rest': [made('o, _ = o.AndFrom(nil)', 'Port: 1'), '`AndFrom`'],
    'the server may be nil': [made('', 'Port: 1, WebhookServer: server()'), 'was empty'],
    'the unused value is a call': [made('', 'CertDir: writeCerts(), WebhookServer: webhook.NewServer(x)'), 'no fix'],
  });
  table('v0.15.3', 'disable-cache-for', {
    'one manager': [made('', 'ClientDisableCacheFor: all'), 'safe'],
    'a manager in each turn of a loop': [
      'func f() {\n\to := ctrl.Options{ClientDisableCacheFor: all}\n\tfor range all {\n\t\tctrl.NewManager(nil, o)\n\t}\n}',
      'will share one `Client.Cache`',
    ],
  });

  test('an overwrite counts in another package that never names the type', async () => {
    const user = 'package b\n\nimport "example.com/shop"\n\nfunc f() {\n\to := shop.Base()\n\to.Cache = other\n}\n';
    const files = moduleOn('v0.15.3', 'func Base() ctrl.Options { return ctrl.Options{Namespace: "a"} }');
    expect(await verdicts(files, 'namespace')).toEqual(['safe']);
    expect(await verdicts({ ...files, 'b/b.go': user }, 'namespace')).toEqual([expect.stringContaining('b.go')]);
  });

  test.each([
    ['Port: 1', 'o.CertDir = "certs"'],
    ['DryRunClient: true', 'if o.DryRunClient {\n\t}'],
  ])('%s waits for the bump beside `%s`, which has no fix and would still compile', async (fields, use) => {
    expect((await fix(moduleOn('v0.15.3', made('', fields)))).changed).toHaveProperty(['a.go']);
    expect((await fix(moduleOn('v0.15.3', made(use, fields)))).changed).toEqual({});
  });
});

describe('a manager that is found in scope', () => {
  const KIND = '&source.Kind{Type: pod}';
  const given = (body: string) => `func f(mgr ctrl.Manager, other controller.Controller) {\n\t${body}\n}`;
  const OWN = 'c, _ := controller.New("c", mgr, x)';

  table('v0.14.6', 'source-kind', {
    'the controller is built from it': [given(`${OWN}\n\tc.Watch(${KIND}, h)`), 'safe'],
    'the controller is a parameter': [given(`other.Watch(${KIND}, h)`), 'another cluster'],
    'the controller may be replaced': [
      given(`${OWN}\n\tif x {\n\t\tc = other\n\t}\n\tc.Watch(${KIND}, h)`),
      'another cluster',
    ],
    'the manager is replaced': [given(`${OWN}\n\tmgr = next()\n\tc.Watch(${KIND}, h)`), 'another cluster'],
    'a helper builds the controller': [given(`c := build(mgr)\n\tc.Watch(${KIND}, h)`), 'another cluster'],
    'the source also goes elsewhere': [
      given(`${OWN}\n\ts := ${KIND}\n\tc.Watch(s, h)\n\tother.Watch(s, h)`),
      'another cluster',
    ],
  });
  table('v0.14.6', 'enqueue-for-owner', {
    'the controller is a parameter': [given('other.Watch(s, &handler.EnqueueRequestForOwner{OwnerType: x})'), 'owners'],
  });
  table('v0.14.6', 'webhook-scheme', {
    'its own server': [
      given('s := mgr.GetWebhookServer()\n\ts.Register("/", admission.DefaultingWebhookFor(x))'),
      'safe',
    ],
    'another server': [given('server.Register("/", admission.DefaultingWebhookFor(x))'), 'another manager'],
  });
});

describe('a raw source', () => {
  const WATCH = 'WatchesRawSource(source.Kind(c, pod), h)';
  const given = (body: string) => `func f(mgr ctrl.Manager, other *builder.Builder) {\n\t${body}\n}`;
  const NEW = 'ctrl.NewControllerManagedBy(mgr)';

  table('v0.17.6', 'raw-source-arguments', {
    'the whole builder is in sight': [given(`${NEW}.${WATCH}.Build(r)`), 'safe'],
    'the builder is a parameter': [given(`other.${WATCH}.Complete(r)`), 'WithEventFilter'],
    'a helper gets the builder': [given(`b := ${NEW}.${WATCH}\n\ttune(b)\n\tb.Complete(r)`), 'WithEventFilter'],
    'the builder is only sometimes new': [
      given(`if x {\n\t\tother = ${NEW}\n\t}\n\tother.${WATCH}.Complete(r)`),
      'WithEventFilter',
    ],
  });
});

describe('an argument with a call in it', () => {
  table('v0.14.6', 'kind-with-cache', {
    'it changes places with a getter': ['var _ = source.NewKindWithCache(next(), mgr.GetCache())', 'safe'],
    'it changes places with another call': ['var _ = source.NewKindWithCache(next(), next())', 'another order'],
  });
  table('v0.14.6', 'http-client', {
    'it is repeated': ['func m() ctrl.Manager\nvar _, _ = apiutil.NewDynamicRESTMapper(m().GetConfig())', 'twice'],
  });
  table('v0.22.5', 'webhook-builder-object', {
    'the object is assigned after the builder is made': [
      'func f(obj client.Object) {\n\tb := ctrl.NewWebhookManagedBy(mgr)\n\tobj = next()\n\tb.For(obj).Complete()\n}',
      'no fix',
    ],
    'the object is a field that a statement may change': [
      'func f(s *state) {\n\tb := ctrl.NewWebhookManagedBy(mgr)\n\ts.load()\n\tb.For(s.obj).Complete()\n}',
      'no fix',
    ],
  });
});

describe('a call whose meaning depends on its neighbours', () => {
  table('v0.14.6', 'kind-with-cache', {
    'only metadata is asked for': [
      'var _ = b.Watches(source.NewKindWithCache(pod, c), h, builder.OnlyMetadata)',
      'OnlyMetadata',
    ],
  });
  table('v0.14.6', 'new-decoder', {
    'the scheme is nil': ['func f() {\n\td, _ := admission.NewDecoder(nil)\n}', 'no fix'],
  });
  table('v0.23.3', 'custom-path', {
    'the validator has a path of its own too': [
      'var _ = ctrl.NewWebhookManagedBy(m, o).WithValidator(v).WithCustomPath(a).WithValidatorCustomPath(b).Complete()',
      'no fix',
    ],
  });
});

describe('old webhook methods', () => {
  const API = `package api

import metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

type Kite struct{ metav1.ObjectMeta }

func (k *Kite) Default() {}
`;
  const HOOK = 'ctrl.NewWebhookManagedBy(mgr).For(obj).Complete()';
  const names = ({ findings }: { findings: { name: string }[] }) => findings.map(({ name }) => name);

  describe.each(
    Object.entries({
      'a parameter': `func f(obj client.Object) { ${HOOK} }`,
      'a list that grows': `func f() {\n\tall := []client.Object{}\n\tall = append(all, x)\n\tfor _, obj := range all {\n\t\t${HOOK}\n\t}\n}`,
      "the package's list": `var all []client.Object\nfunc f() {\n\tfor _, obj := range all {\n\t\t${HOOK}\n\t}\n}`,
      'a variable that is assigned again': `func f() {\n\tvar obj client.Object\n\tobj = next()\n\t${HOOK}\n}`,
    }),
  )('that are registered through %s', (_, code) => {
    test.each(['0.20', '0.25'])('stay reported during and after a bump to %s', async (version) => {
      const files = moduleOn('v0.19.7', code, { 'api/kite.go': API });
      const result = await fix(files, { to: { 'controller-runtime': version }, bump: true });
      expect(result.held).toEqual([]);
      expect(names(result)).toEqual(['implicit-webhook-unresolved']);
      const later = (await check(result.files)).findings.filter(({ name }) => name === 'implicit-webhook');
      expect(later.map(({ message }) => message)).toEqual([expect.stringContaining('`Kite`')]);
    });
  });

  test.each(
    Object.entries({
      'no type has them': API.replace('Default', 'Reset'),
      'the program calls them': `${API}\nfunc prepare(k *Kite) { k.Default() }\n`,
      'the program calls them through an interface': `${API}\nfunc prepare(k interface{ Default() }) { k.Default() }\n`,
    }),
  )('a helper on the newest release is not reported if %s', async (_, api) => {
    const helper = 'func f(obj client.Object) { ctrl.NewWebhookManagedBy(mgr, obj).Complete() }';
    expect(names(await check(moduleOn('v0.24.1', helper, { 'api/kite.go': api })))).toEqual([]);
  });

  test('past 0.20, registering them is safe only if the code cannot have been running without', async () => {
    const on = (text: string) => verdicts({ 'go.mod': goMod('v0.20.4'), 'a.go': text }, 'implicit-webhook');
    expect(await on(WEBHOOK)).toEqual(['safe']);
    expect(await on(WEBHOOK.replace(/var _.*/, ''))).toEqual([expect.stringContaining('off since 0.20')]);
  });
});

test('the fix for repeated warnings that a bump to the newest release offers can be applied afterwards', async () => {
  const files = moduleOn('v0.14.6', 'func main() {\n\tctrl.NewManager(ctrl.GetConfigOrDie(), ctrl.Options{})\n}');
  const bumped = await fix(files, { ...NEWEST, bump: true });
  const offered = bumped.findings.filter(({ fixes }) => fixes.length > 0);
  expect(offered.map(({ name }) => name)).toEqual(['warnings-repeated', 'client-not-throttled']);
  const reviewed = await fix(bumped.files, { upgrades: offered.map(({ rule }) => rule.upgrade.id), review: true });
  expect(reviewed.findings).toEqual([]);
  expect(reviewed.files['a.go']).toContain('restConfig.WarningHandlerWithContext = ');
});

test.each([
  ['@release-0.19', 'safe'],
  ['@$(shell go list -m -f "{{ .Version }}" sigs.k8s.io/controller-runtime)', 'safe'],
  ['@$(FROM_ELSEWHERE)', 'GCS again'],
])('deleting the GCS switch of setup-envtest%s is %s', async (pin, expected) => {
  const makefile = `PIN = ${pin.slice(1)}\ntest:\n\tgo install ${LIBRARY}/tools/setup-envtest@$(PIN)\n\tsetup-envtest use --use-deprecated-gcs=false\n`;
  const [verdict] = await verdicts({ 'go.mod': goMod(), Makefile: makefile }, 'envtest-use-deprecated-gcs');
  expect(verdict).toContain(expected);
});
