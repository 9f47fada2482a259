import { describeProblems, problemsOf } from "@turngate/core/input/problem";
import { toStorable, truncate } from "@turngate/core/input/text";
import {
  createPullRequestInput,
  gitProtocol,
  type PullRequestReadBack,
  pullRequestReadBack,
  pullRequestStatusInput,
} from "../git/git-protocol.ts";
import { ProviderError } from "../providers/failure.ts";
import { type BuiltInCapability, defineOperation } from "./capability.ts";

function pullRequestIn(readBack: unknown): PullRequestReadBack {
  const result = pullRequestReadBack.safeParse(readBack);
  if (result.success) return result.data;
  const problems = describeProblems(problemsOf(result.error));
  const message = `The provider's read-back is not a pull request (${problems}).`;
  throw new ProviderError("invalid_response", "unknown", message);
}

const createPullRequest = defineOperation({
  id: "create_pull_request",
  description:
    "Opens a pull request for a branch that is already pushed, or finds the one that is open for it.",
  effect: "write",
  idempotent: true,
  input: createPullRequestInput,
  async run(context, input) {
    const readBack = await context.providers.get(gitProtocol).write(input);
    const { repo, number, title, url } = pullRequestIn(readBack);
    const summary = `Pull request ${repo}#${number} exists for ${context.agentId}'s branch.`;
    return {
      type: "github_pr_created",
      payload: { summary, repo, number, title: truncate(toStorable(title), 500), url },
      readBack,
    };
  },
});

const pullRequestStatus = defineOperation({
  id: "pull_request_status",
  description: "Reads whether a pull request is open, merged or closed, with its reviews.",
  effect: "read",
  idempotent: true,
  input: pullRequestStatusInput,
  async run(context, input) {
    const readBack = await context.providers.get(gitProtocol).read(input);
    const { repo, number, state } = pullRequestIn(readBack);
    const summary = `Pull request ${repo}#${number} is ${state}.`;
    return { type: "issue_fix.pull_request_status", payload: { summary }, readBack };
  },
});

export const issueFix: BuiltInCapability = {
  id: "issue_fix",
  title: "Issue fix",
  status: "stable",
  visibility: "public",
  userValue: "Turns an agent's pushed branch into a pull request, with a todo and evidence for it.",
  nextRealStep:
    "Set a GitHub token and the allowed repositories, then grant issue_fix.* in a goal.",
  realWorldAnchor: "A pull request on GitHub or GitHub Enterprise Server",
  entryCommand:
    "turngate capability invoke issue_fix create_pull_request --goal GOAL --input-json pull-request.json",
  providerId: "git",
  protocol: gitProtocol,
  operations: [createPullRequest, pullRequestStatus],
};
