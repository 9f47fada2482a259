import type { Octokit, RestEndpointMethodTypes } from "@octokit/rest";
import { ProviderError } from "../providers/failure.ts";
import type {
  CreatePullRequestInput,
  PullRequestReadBack,
  PullRequestStatusInput,
} from "./git-protocol.ts";

type PullRequest = RestEndpointMethodTypes["pulls"]["get"]["response"]["data"];

function locate(fullName: string): { owner: string; repo: string } {
  const [owner = "", repo = ""] = fullName.split("/");
  return { owner, repo };
}

/** GitHub ignores case and follows renames, while a policy's `where` does neither. */
function requireExactName(asked: string, actual: string): void {
  if (asked === actual) return;
  const message = `GitHub knows ${asked} as ${actual}. Call again with that name.`;
  throw new ProviderError("refused", "no", message);
}

function readBackOf(pull: PullRequest): PullRequestReadBack {
  return {
    repo: pull.base.repo.full_name,
    number: pull.number,
    title: pull.title,
    url: pull.html_url,
    state: pull.merged ? "merged" : pull.state,
    draft: pull.draft ?? false,
    branch: pull.head.ref,
    base: pull.base.ref,
    headSha: pull.head.sha,
    mergeable: pull.mergeable,
  };
}

export async function createPullRequest(
  github: Octokit,
  input: CreatePullRequestInput,
  idempotencyKey: string,
): Promise<PullRequestReadBack> {
  const where = locate(input.repo);
  const { data: repository } = await github.repos.get(where);
  requireExactName(input.repo, repository.full_name);
  const base = input.base ?? repository.default_branch;
  // By this a retry knows its own pull request, even one that was merged or closed meanwhile.
  const marker = `<!-- turngate ${idempotencyKey} -->`;

  async function findExisting(): Promise<number | undefined> {
    const head = `${where.owner}:${input.branch}`;
    const query = { ...where, head, base, state: "all", per_page: 100 } as const;
    const pulls = await github.paginate(github.pulls.list, query);
    const own = pulls.find(({ body }) => body?.includes(marker));
    return (own ?? pulls.find(({ state }) => state === "open"))?.number;
  }

  async function open(): Promise<number> {
    const body = [input.body, marker].filter(Boolean).join("\n\n");
    try {
      const request = { ...where, head: input.branch, base, title: input.title, body };
      return (await github.pulls.create(request)).data.number;
    } catch (error) {
      // Another call for the same branch got in between the search and this request.
      const raced = /pull request already exists/i.test((error as Error).message);
      const existing = raced ? await findExisting() : undefined;
      if (existing === undefined) throw error;
      return existing;
    }
  }

  const number = (await findExisting()) ?? (await open());
  const { data } = await github.pulls.get({ ...where, pull_number: number }).catch((error) => {
    const message = `Pull request ${input.repo}#${number} exists, but could not be read back. ${error.message}`;
    throw new ProviderError("invalid_response", "unknown", message);
  });
  return readBackOf(data);
}

export async function pullRequestStatus(
  github: Octokit,
  input: PullRequestStatusInput,
): Promise<PullRequestReadBack> {
  const where = { ...locate(input.repo), pull_number: input.number };
  const { data } = await github.pulls.get(where);
  requireExactName(input.repo, data.base.repo.full_name);
  const reviews = await github.paginate(github.pulls.listReviews, { ...where, per_page: 100 });
  // Reviews come oldest first, and a mere comment does not withdraw a verdict.
  const verdicts = new Map(
    reviews
      .filter(({ state }) => state !== "COMMENTED" && state !== "PENDING")
      .map(({ user, state }) => [user?.login ?? "ghost", state.toLowerCase()]),
  );
  return { ...readBackOf(data), reviews: [...verdicts].map(([by, state]) => ({ by, state })) };
}
