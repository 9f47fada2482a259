import { Octokit } from "@octokit/rest";
import { ProviderError } from "../providers/failure.ts";
import type { RunProvider } from "../providers/provider.ts";
import { createPullRequestInput, pullRequestStatusInput } from "./git-protocol.ts";
import { githubFailure, rateLimited } from "./github-failure.ts";
import { createPullRequest, pullRequestStatus } from "./pull-requests.ts";

export interface GitSettings {
  token: string;
  apiUrl: string;
  /** Each is "OWNER/NAME" or "OWNER/*". */
  repositories: string[];
}

function requireAllowed(repo: string, allowed: string[]): void {
  const names = [repo, repo.replace(/\/.*/, "/*")].map((name) => name.toLowerCase());
  if (allowed.some((entry) => names.includes(entry.toLowerCase()))) return;
  const message = `${repo} is not among the repositories that the git provider may use.`;
  const repair = "An admin adds it to the git provider's allowed repositories.";
  throw new ProviderError("repository_not_allowed", "no", message, { repair });
}

const quiet = (): void => {};
const noLog = { debug: quiet, info: quiet, warn: quiet, error: quiet };

export function createGitProvider({ token, apiUrl, repositories }: GitSettings): RunProvider {
  // GitHub may ban a client that keeps asking while it is limited.
  let limitedUntil = new Date(0);

  function connect(signal: AbortSignal): Octokit {
    const github = new Octokit({
      auth: token,
      baseUrl: apiUrl,
      userAgent: "turngate",
      log: noLog,
      request: { signal },
    });
    github.hook.before("request", ({ headers }) => {
      if (limitedUntil > new Date()) throw rateLimited(limitedUntil);
      headers["x-github-api-version"] = "2022-11-28";
    });
    github.hook.error("request", (error, { method }) => {
      if (error instanceof ProviderError) throw error;
      const failure = githubFailure(error, method !== "GET", token);
      if (failure.details.retryAt) limitedUntil = new Date(failure.details.retryAt);
      throw failure;
    });
    return github;
  }

  return async ({ operation, input, idempotencyKey }, signal) => {
    if (operation === "create_pull_request") {
      const request = createPullRequestInput.parse(input);
      requireAllowed(request.repo, repositories);
      return createPullRequest(connect(signal), request, idempotencyKey);
    }
    const request = pullRequestStatusInput.parse(input);
    requireAllowed(request.repo, repositories);
    return pullRequestStatus(connect(signal), request);
  };
}
