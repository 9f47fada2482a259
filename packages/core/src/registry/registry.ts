import { parseOrRefuse, Refusal } from "../input/refusal.ts";
import {
  type CapabilityInput,
  capabilitySchema,
  type EnrichedCapability,
  type ImplementationRecord,
  implementationSchema,
  type Provider,
  type ProviderInput,
  providerSchema,
} from "./records.ts";

interface Audience {
  includeInternal?: boolean;
}

/**
 * Providers, their capabilities, and who implements which. A call that breaks a rule throws a
 * `Refusal` and changes nothing. `Extra` types further keys of a capability, which are kept as given.
 */
export class CapabilityRegistry<Extra extends object = object> {
  readonly #providers = new Map<string, Provider>();
  readonly #capabilities = new Map<string, EnrichedCapability & Extra>();

  registerProvider(record: ProviderInput): void {
    const provider = parseOrRefuse(providerSchema, record);
    if (this.#providers.has(provider.id)) {
      throw Refusal.at("id", "conflict", `The provider "${provider.id}" is already registered.`);
    }
    this.#providers.set(provider.id, Object.freeze(provider));
  }

  registerCapability(record: CapabilityInput & Extra): void {
    const capability = parseOrRefuse(capabilitySchema, record);
    const provider = this.#requireProvider(capability.providerId);
    if (provider.origin !== capability.origin) {
      const message = `The origin must be "${provider.origin}", as that of "${provider.id}" is.`;
      throw Refusal.at("origin", "invalid", message);
    }
    const owner = this.#capabilities.get(capability.id)?.providerId;
    if (owner !== undefined) {
      const message = `The capability "${capability.id}" is already provided by "${owner}".`;
      throw Refusal.at("id", "conflict", message);
    }
    const enriched = { ...record, ...capability, provider, implementations: [] };
    this.#capabilities.set(capability.id, enriched);
  }

  registerImplementation(record: ImplementationRecord): void {
    const binding = parseOrRefuse(implementationSchema, record);
    const { capabilityId, providerId, protocol } = binding;
    const capability = this.#capabilities.get(capabilityId);
    if (!capability) {
      const message = `Register the capability "${capabilityId}" first.`;
      throw Refusal.at("capabilityId", "not_found", message);
    }
    const provider = this.#requireProvider(providerId);
    const { implementations } = capability;
    if (implementations.some((it) => it.providerId === providerId && it.protocol === protocol)) {
      const message = `"${providerId}" already implements "${capabilityId}" over ${protocol}.`;
      throw Refusal.at("protocol", "conflict", message);
    }
    implementations.push(Object.freeze({ ...binding, provider }));
  }

  get(id: string, { includeInternal }: Audience = {}): (EnrichedCapability & Extra) | undefined {
    const capability = this.#capabilities.get(id.trim());
    if (!capability || (capability.visibility === "internal" && !includeInternal)) return undefined;
    return { ...capability, implementations: [...capability.implementations] };
  }

  /** In the order of registration. */
  list(audience: Audience = {}): (EnrichedCapability & Extra)[] {
    return [...this.#capabilities.keys()].flatMap((id) => this.get(id, audience) ?? []);
  }

  providers(): Provider[] {
    return [...this.#providers.values()];
  }

  #requireProvider(id: string): Provider {
    const provider = this.#providers.get(id);
    if (provider) return provider;
    throw Refusal.at("providerId", "not_found", `Register the provider "${id}" first.`);
  }
}
