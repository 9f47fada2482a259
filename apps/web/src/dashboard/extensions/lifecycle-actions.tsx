"use client";

import { whyOnlyDeclarable } from "@turngate/core/lifecycle/next-state";
import { Power, Shield, Trash2, Undo2, Upload } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "../../ui/button.tsx";
import { Menu, MenuItem, MenuSeparator } from "../../ui/menu.tsx";
import { useDialog } from "../../ui/use-dialog.tsx";
import { useMissingRole } from "../session/person.tsx";
import { PlanDialog } from "./change/plan-dialog.tsx";
import { UploadDialog } from "./change/upload-dialog.tsx";
import { verbs } from "./change/verbs.ts";
import type { ExtensionProps } from "./extension.ts";

export function LifecycleActions({ extension }: ExtensionProps): ReactNode {
  const { id, installed, enabled, previousRevision, manifest } = extension;
  const notAdmin = useMissingRole("admin");
  const dialog = useDialog();
  const next = enabled ? "disable" : installed ? "enable" : "install";

  function plan(action: typeof next | "rollback" | "uninstall"): void {
    dialog.open(PlanDialog, { request: { action, id } });
  }

  return (
    <>
      <Button
        icon={Upload}
        disabledReason={notAdmin}
        onClick={() => dialog.open(UploadDialog, { upgrades: id })}
      >
        {installed ? "Upgrade" : "Replace"}
      </Button>
      <Button
        variant={enabled ? "secondary" : "primary"}
        icon={Power}
        disabledReason={notAdmin ?? whyOnlyDeclarable(manifest)?.message}
        onClick={() => plan(next)}
      >
        {verbs[next].label}
      </Button>
      <Menu label="More actions" variant="secondary" size="md" disabledReason={notAdmin}>
        <MenuItem
          icon={Undo2}
          disabledReason={previousRevision ? undefined : "There is no earlier revision."}
          onSelect={() => plan("rollback")}
        >
          Roll back
        </MenuItem>
        {/* Enabling again is how an enabled extension's allowances change. */}
        {enabled && (
          <MenuItem icon={Shield} onSelect={() => plan("enable")}>
            Change its access
          </MenuItem>
        )}
        <MenuSeparator />
        <MenuItem icon={Trash2} danger onSelect={() => plan("uninstall")}>
          Uninstall
        </MenuItem>
      </Menu>
      {dialog.element}
    </>
  );
}
