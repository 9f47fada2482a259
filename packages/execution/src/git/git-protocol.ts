import { z } from "zod";

export const gitProtocol = "git";

export const repositoryName = z
  .string()
  .regex(/^[A-Za-z0-9][\w-]{0,99}\/(?!\.\.?$)[\w.-]{1,100}$/, 'Must be "OWNER/NAME"')
  .describe('The repository, as "OWNER/NAME"');

// Git allows none of these in a name. Without ":", a branch cannot name another owner's fork.
const branchName = z
  .string()
  .max(255)
  .regex(/^[^\s:~^?*[\\]+$/);

export const createPullRequestInput = z.strictObject({
  repo: repositoryName,
  branch: branchName.describe("The branch with the changes, already pushed to that repository"),
  title: z.string().max(256).regex(/\S/),
  body: z.string().max(65_000).optional().describe("The description, in Markdown"),
  base: branchName.optional().describe("The branch to merge into; unset, the default branch"),
});
export type CreatePullRequestInput = z.infer<typeof createPullRequestInput>;

export const pullRequestStatusInput = z.strictObject({
  repo: repositoryName,
  number: z.int().min(1).max(2_147_483_647).describe("The pull request's number"),
});
export type PullRequestStatusInput = z.infer<typeof pullRequestStatusInput>;

/** What any implementation of the protocol must read back. It may add more. */
export const pullRequestReadBack = z.looseObject({
  repo: repositoryName,
  number: z.int().min(1),
  title: z.string().regex(/\S/),
  url: z.url({ protocol: /^https?$/ }).max(2_000),
  state: z.enum(["open", "closed", "merged"]),
});
export type PullRequestReadBack = z.infer<typeof pullRequestReadBack>;
