"use client";

import { useMutation } from "@tanstack/react-query";
import { Play } from "lucide-react";
import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { Button } from "../../ui/button.tsx";
import { countOf } from "../../ui/format.ts";
import { Card } from "../../ui/list.tsx";
import { toast, toastError } from "../../ui/toast.tsx";
import { useTRPC } from "../api/trpc.ts";
import { useMissingRole } from "../session/person.tsx";

export function TourCard(): ReactNode {
  const router = useRouter();
  // The tour's first decision takes this card off the page, so its end is told in toasts.
  const tour = useMutation(
    useTRPC().tour.play.mutationOptions({
      onSuccess({ goalId, scenes, skipped }) {
        toast.success(`The tour made ${countOf(scenes.length, "decision")}. These were rejected.`);
        if (skipped) toast(skipped, { duration: 20_000 });
        router.push(`/timeline?${new URLSearchParams({ goal: goalId })}`);
      },
      onError: toastError,
    }),
  );
  return (
    <Card className="flex flex-col items-start gap-3 bg-sunken p-4">
      <div className="space-y-1">
        <h2 className="font-semibold">Or watch it work first</h2>
        <p className="text-muted">
          Three scripted agents work on a goal of their own, and run into a quota, a gate, a claim
          and a missing grant. The tour also installs one small extension that touches nothing.
        </p>
      </div>
      <Button
        icon={Play}
        busy={tour.isPending}
        disabledReason={useMissingRole("admin")}
        onClick={() => tour.mutate({})}
      >
        Play the tour
      </Button>
    </Card>
  );
}
