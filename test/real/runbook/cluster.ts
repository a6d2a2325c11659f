import { setTimeout } from 'node:timers/promises';
import { vi } from 'vitest';
import type { ApiServer, Crd } from '../api-server';
import { POLICY, type AsoObject, type Scenario } from './scenarios';

export const LAST_APPLIED = 'kubectl.kubernetes.io/last-applied-configuration';

/** Stands for a controller such as Cluster API, which owns ASO objects and is not migrated. */
const OTHER_OWNER = { apiVersion: 'example.com/v1', kind: 'Platform', name: 'platform', uid: 'platform' };

/** A scenario's objects in a real API server, with what ASO would add to them. Neither ASO nor Azure takes part. */
export class Cluster {
  /** What would have been deleted in Azure, or by Kubernetes along with its owner. */
  readonly destroyed: string[] = [];
  /** By name, each object at the served version that has its fields. */
  private readonly objects = new Map<string, AsoObject>();
  private readonly crds: Crd[];

  constructor(
    private readonly server: ApiServer,
    private readonly scenario: Scenario,
  ) {
    this.crds = scenario.oldCrds();
  }

  async fill(): Promise<void> {
    await this.server.install(this.crds);
    for (const manifest of this.scenario.manifests) await this.add(manifest);
  }

  async add(manifest: AsoObject): Promise<void> {
    const { name } = manifest.metadata;
    const [group, originalVersion = ''] = manifest.apiVersion.split('/');
    const isServed = this.crdOf(manifest).spec.versions.some((version) => version.name === originalVersion);
    const apiVersion = isServed ? manifest.apiVersion : `${group}/${originalVersion.replace('v1beta', 'v1api')}`;
    const object = { ...manifest, apiVersion };
    await this.request('POST', `${this.listPath(object)}?fieldValidation=Strict`, object);
    this.objects.set(name, object);

    const owner = (await this.stored()).find(({ metadata }) => metadata.name === manifest.spec.owner?.name);
    const references = (owner ? [owner] : []).map(({ apiVersion, kind, metadata }) => {
      return { apiVersion, kind, name: metadata.name, uid: metadata.uid! };
    });
    const policy = this.scenario.policies[name];
    await this.update(name, ({ metadata, spec }) => {
      spec.originalVersion = originalVersion;
      metadata.labels = { team: 'shop' };
      metadata.annotations = {
        ...metadata.annotations,
        ...(policy && { [POLICY]: policy }),
        'serviceoperator.azure.com/resource-id': `/subscriptions/0/${name}`,
        [LAST_APPLIED]: JSON.stringify(object),
      };
      metadata.ownerReferences = [OTHER_OWNER, ...references];
      metadata.finalizers = ['serviceoperator.azure.com/finalizer'];
    });
  }

  /** Changes an object at its storage version, as ASO does. */
  async update(name: string, change: (object: AsoObject) => void, subresource = ''): Promise<void> {
    const object = (await this.stored()).find(({ metadata }) => metadata.name === name)!;
    change(object);
    await this.request('PUT', `${this.listPath(object)}/${name}${subresource}`, object);
  }

  /** By name, the objects that exist, each read at its own API version. */
  async read(): Promise<Record<string, AsoObject>> {
    const names = (await this.stored()).map(({ metadata }) => metadata.name);
    const read = (name: string) => this.request<AsoObject>('GET', `${this.listPath(this.objects.get(name)!)}/${name}`);
    return Object.fromEntries(await Promise.all(names.map(async (name) => [name, await read(name)] as const)));
  }

  async secrets(): Promise<Record<string, Record<string, string>>> {
    type Secret = AsoObject & { data: Record<string, string> };
    const { items } = await this.request<{ items: Secret[] }>('GET', '/api/v1/secrets');
    const decode = ({ data }: Secret) => Object.fromEntries(Object.entries(data).map(([k, text]) => [k, atob(text)]));
    return Object.fromEntries(
      items.map((secret) => [`${secret.metadata.namespace}/${secret.metadata.name}`, decode(secret)]),
    );
  }

  /** Until the work is done, lets go of each deleted object, and notes what ASO or Kubernetes would have destroyed. */
  async operateDuring<T>(work: Promise<T>): Promise<T> {
    const done = work.then(() => true);
    while (!(await Promise.race([done, setTimeout(300, false)]))) {
      const stored = await this.stored();
      for (const { metadata } of stored.filter(({ metadata }) => metadata.deletionTimestamp)) {
        const dependents = stored.filter((other) =>
          other.metadata.ownerReferences?.some(({ uid }) => uid === metadata.uid),
        );
        if (metadata.annotations?.[POLICY] !== 'skip') this.destroyed.push(metadata.name);
        this.destroyed.push(...dependents.map((dependent) => dependent.metadata.name));
        await this.update(metadata.name, (object) => (object.metadata.finalizers = []));
      }
    }
    return work;
  }

  /** Swaps the CRDs, and waits until the API server rejects the old form of each object. */
  async upgrade(): Promise<void> {
    await this.server.install(this.scenario.newCrds());
    for (const [name, changes] of Object.entries(this.scenario.migrated)) {
      if (Object.keys(changes).length === 0) continue;
      const probe = { ...this.objects.get(name)!, metadata: { name: 'probe' } };
      await vi.waitUntil(() => this.server.rejection(probe), 60_000);
    }
  }

  /** Leaves the API server empty for the next test. */
  async clear(): Promise<void> {
    for (const { metadata } of await this.stored()) {
      await this.update(metadata.name, (object) => (object.metadata.finalizers = []));
    }
    await this.server.uninstall();
    for (const namespace of new Set([...this.objects.values()].map(({ metadata }) => metadata.namespace))) {
      await this.request('DELETE', `/api/v1/namespaces/${namespace}/secrets`);
    }
  }

  private async stored(): Promise<AsoObject[]> {
    const lists = this.crds.map(({ spec: { group, names, versions } }) => {
      const path = `/apis/${group}/${versions.find(({ storage }) => storage)!.name}/${names.plural}`;
      return this.request<{ items: AsoObject[] }>('GET', path);
    });
    return (await Promise.all(lists)).flatMap(({ items }) => items);
  }

  private crdOf({ kind }: AsoObject): Crd {
    return this.crds.find(({ spec }) => spec.names.kind === kind)!;
  }

  private listPath(object: AsoObject): string {
    return `/apis/${object.apiVersion}/namespaces/${object.metadata.namespace}/${this.crdOf(object).spec.names.plural}`;
  }

  private async request<T>(method: string, path: string, body?: unknown): Promise<T> {
    const { status, text } = await this.server.send(method, path, body);
    if (status >= 300) throw new Error(`${method} ${path} failed: ${text}`);
    return JSON.parse(text) as T;
  }
}
