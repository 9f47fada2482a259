"use client";

import { useMutation, useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Button } from "../../ui/button.tsx";
import { Callout } from "../../ui/callout.tsx";
import { Code } from "../../ui/code.tsx";
import { Checkbox } from "../../ui/controls.tsx";
import { TextAreaField, TextField } from "../../ui/field.tsx";
import { FormDialog } from "../../ui/form-dialog.tsx";
import { Card } from "../../ui/list.tsx";
import { Fact, Facts, Section } from "../../ui/page.tsx";
import { Loaded } from "../../ui/states.tsx";
import { Time } from "../../ui/time.tsx";
import { useDialog } from "../../ui/use-dialog.tsx";
import { type Outputs, useTRPC } from "../api/trpc.ts";
import { useMissingRole } from "../session/person.tsx";

type Settings = Outputs["git"]["settings"];

function GitDialog({ settings, onClose }: { settings: Settings; onClose(): void }): ReactNode {
  const configure = useMutation(useTRPC().git.configure.mutationOptions({ onSuccess: onClose }));
  return (
    <FormDialog
      title="GitHub settings"
      description="Agents never see the token. They act through Turngate, on these repositories only."
      submitLabel="Save"
      mutation={configure}
      onSubmit={(value) =>
        configure.mutate({
          token: value("token") || (value("removeToken") ? null : undefined),
          apiUrl: value("apiUrl"),
          repositories: value("repositories").match(/[^\s,]+/g) ?? [],
        })
      }
      onClose={onClose}
    >
      <TextField
        label="Token"
        name="token"
        type="password"
        autoComplete="new-password"
        hint={
          settings.hasToken
            ? "Leave it empty to keep the stored one."
            : "It needs to read contents, and to read and write pull requests."
        }
      />
      {settings.hasToken && <Checkbox name="removeToken" label="Remove the stored token" />}
      <TextAreaField
        label="Allowed repositories"
        name="repositories"
        code
        hint="One a line, as OWNER/NAME or OWNER/*."
        defaultValue={settings.repositories.join("\n")}
      />
      <TextField
        label="API address"
        name="apiUrl"
        type="url"
        hint="For GitHub Enterprise Server: https://HOST/api/v3"
        defaultValue={settings.apiUrl}
        required
      />
    </FormDialog>
  );
}

function Summary({ settings }: { settings: Settings }): ReactNode {
  const { hasToken, apiUrl, repositories, updatedAt, updatedBy } = settings;
  if (!updatedAt) return null;
  return (
    <Card className="px-3.5 py-3">
      <Facts>
        <Fact label="Token">{hasToken ? "Stored, encrypted" : "Not set"}</Fact>
        <Fact label="Repositories">
          <span className="flex flex-wrap gap-1">
            {repositories.length > 0
              ? repositories.map((it) => <Code key={it}>{it}</Code>)
              : "None"}
          </span>
        </Fact>
        <Fact label="API address">{apiUrl}</Fact>
        <Fact label="Changed">
          <Time at={updatedAt} relative /> by {updatedBy}
        </Fact>
      </Facts>
    </Card>
  );
}

export function GitSettings(): ReactNode {
  const query = useQuery(useTRPC().git.settings.queryOptions());
  const notAdmin = useMissingRole("admin");
  const dialog = useDialog();
  return (
    <Loaded query={query}>
      {(settings) => {
        const edit = (
          <Button
            size="sm"
            variant={settings.ready ? "secondary" : "primary"}
            disabledReason={notAdmin}
            onClick={() => dialog.open(GitDialog, { settings })}
          >
            {settings.ready ? "Edit" : "Set up GitHub"}
          </Button>
        );
        return (
          <Section title="GitHub" actions={settings.ready && edit}>
            {!settings.ready && <Callout tone="warn" title={settings.cause} action={edit} />}
            <Summary settings={settings} />
            {dialog.element}
          </Section>
        );
      }}
    </Loaded>
  );
}
