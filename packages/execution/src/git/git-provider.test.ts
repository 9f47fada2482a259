import { afterEach, beforeEach, describe, expect, it } from "vitest";
import { startGitHub } from "../../../../tests/support/github-server.ts";
import { createGitProvider } from "./git-provider.ts";

let github: Awaited<ReturnType<typeof startGitHub>>;
let provider: ReturnType<typeof createGitProvider>;
beforeEach(async () => {
  github = await startGitHub({ maxPageSize: 2 });
  provider = createGitProvider(github.settings);
});
afterEach(() => github.stop());

const run = (operation, input, idempotencyKey = "call-1", signal = new AbortController().signal) =>
  provider({ operation, input: { repo: github.repo, ...input }, idempotencyKey }, signal);
const create = (input, key, signal) =>
  run("create_pull_request", { branch: "fix-1", title: "Fix one", ...input }, key, signal);
const failureOf = (promise) => promise.then(expect.unreachable, (failure) => failure);
const onPost = (reply) => {
  github.intercept = ({ method }, answer) => (method === "POST" ? reply(answer) : undefined);
};

describe("create_pull_request", () => {
  it("opens against the default branch, and reads the pull request back", async () => {
    expect(await create({ body: "Why" })).toMatchObject({
      repo: "acme/widgets",
      number: 1,
      title: "Fix one",
      url: "https://github.example.com/acme/widgets/pull/1",
      state: "open",
      branch: "fix-1",
      base: "main",
    });
    expect(github.pulls[0].body).toMatch(/^Why\n/);
    expect(github.requests.at(-1)).toMatchObject({
      method: "GET",
      url: { pathname: "/api/v3/repos/acme/widgets/pulls/1" },
      headers: { "x-github-api-version": "2022-11-28" },
    });
  });

  it("finds the pull request that is open for the branch, on any page", async () => {
    github.addPull({ head: "fix-1" });
    for (let i = 0; i < 4; i++) github.addPull({ head: "fix-1", state: "closed" });
    expect(await create()).toMatchObject({ number: 1 });
    expect(github.requests.filter(({ method }) => method === "POST")).toEqual([]);
  });

  it("finds its own on a retry even once merged, while a new call opens another", async () => {
    await create();
    Object.assign(github.pulls[0], { state: "closed", merged: true });
    expect(await create()).toMatchObject({ number: 1, state: "merged" });
    expect(await create({}, "call-2")).toMatchObject({ number: 2, state: "open" });
  });

  it("takes the pull request that another call opened a moment sooner", async () => {
    onPost((answer) => github.addPull({ head: "fix-1" }) && answer());
    expect(await create()).toMatchObject({ number: 1 });
    expect(github.pulls).toHaveLength(1);
  });

  it("asks GitHub nothing about a repository that is not allowed", async () => {
    const failure = await failureOf(create({ repo: "acme/payroll" }));
    expect(failure).toMatchObject({ kind: "repository_not_allowed", happened: "no" });
    expect(github.requests).toEqual([]);
  });

  it("allows a whole owner, but only under a repository's exact name", async () => {
    provider = createGitProvider({ ...github.settings, repositories: ["Acme/*"] });
    const failure = await failureOf(create({ repo: "acme/WIDGETS" }));
    expect(failure.message).toContain("knows acme/WIDGETS as acme/widgets");
    expect(github.pulls).toEqual([]);
    expect(await create()).toMatchObject({ number: 1 });
    expect(await failureOf(create({ repo: "acme/gone" }))).toMatchObject({ kind: "not_found" });
  });

  it("says that nothing happened for a branch that was not pushed", async () => {
    expect(await failureOf(create({ branch: "missing-branch" }))).toMatchObject({
      kind: "refused",
      happened: "no",
      details: { repair: expect.stringContaining("pushed") },
    });
  });

  it.each([
    ["a server error", () => ({ status: 502, body: { message: "Server Error" } })],
    ["a cut connection", () => "drop"],
  ])("is in doubt after %s on the write, and not on a read before it", async (_, reply) => {
    onPost(reply);
    expect(await failureOf(create())).toMatchObject({ happened: "unknown" });
    github.intercept = reply;
    expect(await failureOf(create())).toMatchObject({ happened: "no" });
  });

  it("is in doubt when it runs out of time during the write", async () => {
    const timeout = new AbortController();
    onPost(() => new Promise(() => timeout.abort()));
    const failure = await failureOf(create({}, "call-1", timeout.signal));
    expect(failure).toMatchObject({ kind: "unreachable", happened: "unknown" });
  });

  it("never reports that nothing happened when only the read-back failed", async () => {
    github.intercept = ({ url }) =>
      url.pathname.endsWith("/pulls/1") ? { status: 429, body: { message: "Slow down" } } : null;
    expect(await failureOf(create())).toMatchObject({ happened: "unknown" });
  });

  it("keeps the token out of its errors", async () => {
    const message = `Bad credentials: ${github.settings.token}`;
    github.intercept = () => ({ status: 401, body: { message } });
    expect(await failureOf(create())).toMatchObject({
      kind: "unauthorized",
      message: "GitHub answered 401: Bad credentials: ***",
    });
  });
});

describe("rate limits", () => {
  const resetSeconds = Math.floor(Date.now() / 1_000) + 1_800;
  const spent = { "x-ratelimit-remaining": "0", "x-ratelimit-reset": String(resetSeconds) };

  it.each([
    [403, spent, "API rate limit exceeded", 30],
    [429, { ...spent, "retry-after": "300" }, "You have exceeded a secondary rate limit", 5],
    [403, {}, "You have exceeded a secondary rate limit", 1],
  ])("waits as a %i with %j asks, sending nothing", async (status, headers, message, minutes) => {
    github.intercept = () => ({ status, headers, body: { message } });
    const failure = await failureOf(create());
    expect(failure).toMatchObject({ kind: "rate_limited", happened: "no" });
    expect(Math.round((Date.parse(failure.details.retryAt) - Date.now()) / 60_000)).toBe(minutes);
    expect(await failureOf(create())).toMatchObject({ kind: "rate_limited" });
    expect(github.requests).toHaveLength(1);
  });

  it("tells a missing permission from a limit", async () => {
    const body = { message: "Resource not accessible by personal access token" };
    onPost(() => ({ status: 403, headers: { "x-ratelimit-remaining": "4999" }, body }));
    expect(await failureOf(create())).toMatchObject({ kind: "forbidden", happened: "no" });
  });
});

it("reads a pull request's state with each reviewer's last verdict", async () => {
  const reviews = [
    ["first", "CHANGES_REQUESTED"],
    ["second", "CHANGES_REQUESTED"],
    ["first", "APPROVED"],
    ["first", "COMMENTED"],
  ].map(([login, state]) => ({ user: { login }, state }));
  github.addPull({ head: "fix-1", reviews });
  expect(await run("pull_request_status", { number: 1 })).toMatchObject({
    state: "open",
    reviews: [
      { by: "first", state: "approved" },
      { by: "second", state: "changes_requested" },
    ],
  });
});
