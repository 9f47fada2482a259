import type { LifecycleAction } from "@turngate/core/lifecycle/plan";

export const verbs: Record<LifecycleAction, { label: string; done: string }> = {
  declare: { label: "Declare", done: "Declared" },
  install: { label: "Install", done: "Installed" },
  upgrade: { label: "Upgrade", done: "Upgraded" },
  enable: { label: "Enable", done: "Enabled" },
  disable: { label: "Disable", done: "Disabled" },
  rollback: { label: "Roll back", done: "Rolled back" },
  uninstall: { label: "Uninstall", done: "Uninstalled" },
};
