import { describe, expect, it } from "vitest";
import { Refusal } from "../input/refusal.ts";
import { CapabilityRegistry } from "./registry.ts";
import cases from "./testing/cases.json" with { type: "json" };

const calls = {
  provider: "registerProvider",
  capability: "registerCapability",
  implementation: "registerImplementation",
};

const play = (registry, steps) => {
  for (const { op, record } of steps) registry[calls[op]](record);
  return registry;
};
const after = (name) => play(new CapabilityRegistry(), cases.find((it) => it.name === name).steps);
const contents = (registry) => [registry.providers(), registry.list({ includeInternal: true })];

describe("the registry's rules", () => {
  it.each(cases.filter(({ failsAtStep }) => failsAtStep === null))("$rule", ({ steps }) => {
    const [providers, capabilities] = contents(play(new CapabilityRegistry(), steps));
    const bindings = capabilities.flatMap(({ implementations }) => implementations);
    expect(providers.length + capabilities.length + bindings.length).toBe(steps.length);
  });

  it.each(cases.filter(({ failsAtStep }) => failsAtStep !== null))("$rule", (example) => {
    const registry = play(new CapabilityRegistry(), example.steps.slice(0, example.failsAtStep));
    const before = contents(registry);
    expect(() => play(registry, [example.steps[example.failsAtStep]])).toThrow(Refusal);
    expect(contents(registry)).toEqual(before);
  });
});

describe("reading the registry", () => {
  it("gives each implementation the flags of its own provider", () => {
    expect(after("extension-implements-builtin").get("tide-forecast")).toMatchObject({
      provider: { id: "harbour-core", origin: "builtin", installed: true, ready: true },
      implementations: [{ provider: { id: "tide-gauge", declared: true, installed: false } }],
    });
  });

  it("shows internal capabilities only on request", () => {
    const registry = after("internal-needs-less");
    expect([registry.get("tide-forecast"), registry.list()]).toEqual([undefined, []]);
    expect(registry.list({ includeInternal: true })).toHaveLength(1);
  });

  it("keeps a record's further keys", () => {
    expect(after("free-form-status-and-extras").get("tide-forecast").colour).toBe("teal");
  });

  it("is not changed through a result", () => {
    const registry = after("two-implementers");
    registry.get("tide-forecast").implementations.pop();
    expect(registry.get("tide-forecast").implementations).toHaveLength(2);
  });
});
