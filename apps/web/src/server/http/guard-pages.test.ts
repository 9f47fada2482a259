import { once } from "node:events";
import { createServer } from "node:http";
import { afterAll, beforeAll, expect, it } from "vitest";
import { startTestServer } from "../../../../../tests/support/test-server.ts";
import { guardPages } from "./guard-pages.ts";

let server;
let pages;

const visit = (path, headers) =>
  fetch(`http://127.0.0.1:${pages.address().port}${path}`, { headers, redirect: "manual" });

beforeAll(async () => {
  server = await startTestServer();
  // In Next's place, the page is the policy that Next would take its nonce from.
  const render = ({ request, response }) =>
    response.end(request.headers["content-security-policy"]);
  const route = guardPages(render, { dev: false });
  pages = createServer((request, response) =>
    route({ control: server.control, request, response, url: new URL(request.url, server.url) }),
  );
  await once(pages.listen(0, "127.0.0.1"), "listening");
});
afterAll(() => Promise.all([pages.close(), server.stop()]));

it.each(["/sign-in", "/setup?token=a", "/invite", "/reset", "/_next/static/a.js", "/icon.svg"])(
  "serves %s to anyone",
  async (path) => expect((await visit(path)).status).toBe(200),
);

it.each([
  ["/", "/sign-in"],
  ["/timeline?code=gate_open&_rsc=1", "/sign-in?next=%2Ftimeline%3Fcode%3Dgate_open"],
  ["/sign-in/more", "/sign-in?next=%2Fsign-in%2Fmore"],
  ["/_next/image", "/sign-in?next=%2F_next%2Fimage"],
])("sends a stranger from %s to sign in", async (path, location) => {
  expect((await visit(path)).headers.get("location")).toBe(location);
});

it("serves a member who follows a link from another site, and no agent", async () => {
  const { cookie } = await server.addPerson("viewer");
  const { token } = await server.addAgent("curious");
  expect((await visit("/team", { cookie, "sec-fetch-site": "cross-site" })).status).toBe(200);
  expect((await visit("/team", { authorization: `Bearer ${token}` })).status).toBe(302);
});

it("runs only scripts that carry this response's own nonce", async () => {
  const chosen = { "content-security-policy": "script-src 'nonce-chosen'" };
  const [one, two] = [await visit("/sign-in", chosen), await visit("/sign-in")];
  const policy = one.headers.get("content-security-policy");
  expect(policy).toMatch(/script-src 'nonce-[\w+/=]{24}' 'strict-dynamic';/);
  expect(await one.text()).toBe(policy);
  expect(await two.text()).not.toBe(policy);
});
