import { describe, expect, test } from 'vitest';
import { marksChecker, type Program } from './marks';

describe('a removed lock', () => {
  const expectMarks = marksChecker(/leader-lock/, 'v0.24.1');
  const MARK = '// expect: combined-leader-lock';
  const manager = (lock: string) =>
    `ctrl.NewManager(nil, ctrl.Options{LeaderElection: true, LeaderElectionResourceLock: ${lock}})`;

  test.each<[string, Program]>([
    ['a constant', `const lock = "endpointsleases" ${MARK}\nfunc main() { ${manager('lock')} }`],
    ['an assignment', `func set(o *ctrl.Options) { o.LeaderElectionResourceLock = "configmapsleases" } ${MARK}`],
    ['a parameter', `func run(lock string) { ${manager('lock')} }\nfunc main() { run("configmapsleases") } ${MARK}`],
    ["client-go's constructor", `func main() { resourcelock.New("configmapsleases", "", "", nil, nil, c) } ${MARK}`],
    [
      'a flag that another package keeps in a field',
      {
        'lib/a.go': `type Flags struct{ Lock string }
          func (f *Flags) Bind(set *flag.FlagSet) { set.StringVar(&f.Lock, "lock", "configmapsleases", "") }`,
        'main.go': `func run(flags lib.Flags) { ${manager('flags.Lock')} } ${MARK}`,
      },
    ],
    [
      "a constructor's defaults",
      {
        'lib/a.go': `type Flags struct{ Election foreign.Election }
          func Defaults() *Flags { return &Flags{Election: foreign.Election{Lock: "configmapsleases"}} }`,
        'main.go': `func main() { flags := lib.Defaults(); ${manager('flags.Election.Lock')} } ${MARK}`,
      },
    ],
  ])('is found and replaced in %s', async (_, program) => {
    expect(Object.values(await expectMarks(program)).join()).toContain('"leases"');
  });

  test.each<[string, Program]>([
    ['is replaced first', `func main() { lock := "configmapsleases"; lock = "leases"; ${manager('lock')} }`],
    ['is never built', `func main() { ${manager('"configmapsleases"').replace('true', 'false')} }`],
    [
      'is in another struct',
      'var _ = ctrl.Options{}\nvar _ = foreign.Options{LeaderElectionResourceLock: "configmapsleases"}',
    ],
    [
      'only a test passes',
      { 'a.go': `func run(lock string) { ${manager('lock')} }`, 'a_test.go': 'func f() { run("endpoints") }' },
    ],
    [
      'comes from a recursive function',
      `func lock(n *N) string { return lock(n.next) }\nfunc main() { ${manager('lock(nil)')} }`,
    ],
  ])('is not reported if it %s', async (_, program) => void (await expectMarks(program)));
});

describe('a key of `DefaultNamespaces`', () => {
  const on = (version: string) => marksChecker(/empty-namespace/, version);
  const MARK = '// expect: empty-namespace-key';
  const watch = (key: string) => `_ = cache.Options{DefaultNamespaces: map[string]cache.Config{${key}: {}}}`;
  const split = (guard: string, mark = '') => `func main() {
    names := os.Getenv("WATCH_NAMESPACES")
    ${guard}
    for _, name := range strings.Split(names, ",") { namespaces[name] = cache.Config{} } ${mark}
  }`;

  test.each<[string, Program]>([
    ['a flag', `func main() { var name string; flag.StringVar(&name, "namespace", "", ""); ${watch('name')} } ${MARK}`],
    ['the environment', `func main() { ${watch('os.Getenv("WATCH_NAMESPACE")')} } ${MARK}`],
    ['a constant', `func main() { ${watch('metav1.NamespaceAll')} } ${MARK}`],
    ['a list', split('', MARK)],
  ])('may be empty if it comes from %s', async (_, program) => void (await on('v0.16.2')(program)));

  test.each<[string, Program]>([
    ['is tested', `func main() { name := flag.String("n", "", ""); if *name != "" { ${watch('*name')} } }`],
    ['comes from a list that is tested', split('if len(names) == 0 { return }')],
    ['has a default', `func main() { name := flag.String("n", "shop", ""); ${watch('*name')} }`],
    ["is the pod's own", `func main() { ${watch('os.Getenv("POD_NAMESPACE")')} }`],
    ['is unknown', `func Watch(name string) { ${watch('name')} }`],
    ['stands beside another', `func main() { ${watch('"shop": {}, cache.AllNamespaces')} }`],
  ])('is fine if it %s', async (_, program) => void (await on('v0.16.2')(program)));

  test.each([
    ['v0.16.3', false, ''],
    ['v0.16.3', true, MARK],
    ['v0.19.6', true, MARK],
    ['v0.19.7', true, ''],
    ['v0.20.2', true, MARK],
    ['v0.20.3', true, ''],
  ])('on %s, with a namespaced list %s, is marked "%s"', async (version, lists, mark) => {
    await on(version)(`func main() { ${watch('""')} } ${mark}\n${lists ? 'var _ = client.InNamespace("a")' : ''}`);
  });
});

describe('a missing logger', () => {
  const expectMarks = marksChecker(/logger/, 'v0.14.6', { upgrades: ['controller-runtime-0.15'] });
  const MARK = '// expect: logger-never-set';
  const run = (mark = '') => `func Run() { ctrl.NewManager(nil, ctrl.Options{}) } ${mark}`;
  const main = (first = '') => `func main() {\n${first}\nlib.Run()\n}`;

  test('is set in just the program that lacks one', async () => {
    const fixed = await expectMarks({
      'lib/a.go': run(MARK),
      'a/main.go': main('ctrl.SetLogger(l)'),
      'b/main.go': main(),
    });
    expect(Object.keys(fixed).filter((name) => fixed[name]!.includes('klog'))).toEqual(['b/main.go']);
  });

  test.each<[string, Program]>([
    ["klog's own does not count", { 'lib/a.go': run(MARK), 'main.go': main('klog.SetLogger(l)') }],
    [
      "a test's does not count",
      { 'lib/a.go': run(MARK), 'main.go': main(), 'a_test.go': 'func init() { ctrl.SetLogger(l) }' },
    ],
    [
      "a helper's counts",
      { 'lib/a.go': run(), 'main.go': main('other.Log()'), 'other/a.go': 'func Log() { ctrl.SetLogger(l) }' },
    ],
    ["a dependency's may count", { 'lib/a.go': run(), 'main.go': main('foreign.SetLogger(l)') }],
    ['a program that builds no manager needs none', { 'lib/a.go': run(), 'main.go': 'func main() { lib.Other() }' }],
    ['a library needs none', { 'lib/a.go': run() }],
  ])('%s', async (_, program) => void (await expectMarks(program)));
});

describe('the new event recorder', () => {
  const expectMarks = marksChecker(/events/, 'v0.24.1');
  const MARK = '// expect: events-rbac';
  const recorder = (mark = '') => `func setUp(mgr ctrl.Manager) { mgr.GetEventRecorder("kites") } ${mark}`;
  const marker = (groups: string, rest = 'verbs=create;patch') =>
    `// +kubebuilder:rbac:groups=${groups},resources=events,${rest}`;
  const role = (groups: string) =>
    `apiVersion: rbac.authorization.k8s.io/v1\nkind: ClusterRole\nrules:\n  - { apiGroups: [${groups}], resources: [events], verbs: [create] }\n`;

  test('gets a marker for the same namespace, in whichever file has the old one', async () => {
    const fixed = await expectMarks({
      'main.go': recorder(MARK),
      'lib/a.go': marker('core', 'verbs=create,namespace=shop'),
    });
    expect(fixed['lib/a.go']).toContain('groups=events.k8s.io,namespace=shop,resources=events,verbs=create;patch');
  });

  test.each<[string, Program]>([
    ['only a manifest has the old grant', { 'main.go': recorder(MARK), 'role.yaml': role('""') }],
    ['the new group is only read', [recorder(MARK), marker('""'), marker('events.k8s.io', 'verbs=list')].join('\n')],
  ])('is reported if %s', async (_, program) => void (await expectMarks(program)));

  test.each<[string, Program]>([
    ['one marker has both groups', `${recorder()}\n${marker('"";events.k8s.io')}`],
    ['a marker has them in braces', `${recorder()}\n${marker('{"","events.k8s.io"}')}`],
    ['a manifest has the grant', { 'main.go': `${recorder()}\n${marker('""')}`, 'role.yaml': role('events.k8s.io') }],
    ['a manifest grants every group', { 'main.go': `${recorder()}\n${marker('""')}`, 'role.yaml': role('"*"') }],
    ['the roles are kept elsewhere', recorder()],
    ['the recorder is the old one', `${recorder().replace('Recorder', 'RecorderFor')}\n${marker('""')}`],
  ])('is fine if %s', async (_, program) => void (await expectMarks(program)));
});

describe('a list in pages', () => {
  const expectMarks = marksChecker(/continue/, 'v0.24.1');
  const operator = (reader: string, mark = '', list = 'corev1.PodList') => `type R struct{ Pods client.Reader }
    func (r *R) Reconcile() { r.Pods.List(ctx, &${list}{}, &client.ListOptions{Continue: token}) } ${mark}
    func setUp(mgr ctrl.Manager) { register(&R{Pods: mgr.${reader}()}) }
  `;

  test.each<[string, Program]>([
    ["fails through a reconciler's cached client", operator('GetClient', '// expect: cached-list-continue')],
    ['works through the API reader', operator('GetAPIReader')],
    ['works for unstructured objects', operator('GetClient', '', 'unstructured.UnstructuredList')],
    ['may work if some types are not cached', `${operator('GetClient')}var o = client.CacheOptions{DisableFor: pods}`],
  ])('%s', async (_, program) => void (await expectMarks(program)));
});
