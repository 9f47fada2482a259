import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { startTestServer } from "../support/test-server.ts";
import { bearer, pingStatus, signIn } from "./requests.ts";

let server;
let proxied;
let person;

beforeAll(async () => {
  server = await startTestServer();
  const environment = { TURNGATE_URL: "https://turngate.example", TURNGATE_TRUSTED_PROXIES: "1" };
  proxied = await startTestServer({ environment });
  person = await server.addPerson("viewer");
});
afterAll(() => Promise.all([server.stop(), proxied.stop()]));

describe("a request with the login cookie", () => {
  it.each([
    [{ origin: "https://elsewhere.example" }],
    [{ origin: "http://127.0.0.1:1" }],
    [{ origin: "null" }],
    [{ "sec-fetch-site": "cross-site" }],
    [{ "sec-fetch-site": "same-site" }],
  ])("is refused from another origin: %j", async (from) => {
    const headers = { cookie: person.cookie, ...from };
    expect(await pingStatus(server, headers)).toBe(403);
    expect((await fetch(`${server.url}/export/activity`, { headers })).status).toBe(403);
    expect((await signIn(server, person.id, person.password, from)).status).toBe(403);
    expect(await pingStatus(server, { ...bearer(person.token), ...from })).toBe(200);
  });

  it.each(["127.0.0.1", "localhost"])("is taken from our own page at %s", async (host) => {
    const url = server.url.replace("127.0.0.1", host);
    const headers = { origin: url };
    expect((await signIn({ url }, person.id, person.password, headers)).status).toBe(200);
    expect(await pingStatus({ url }, { ...headers, cookie: person.cookie })).toBe(200);
  });

  it("is not a second chance for a bad token", async () => {
    expect(await pingStatus(server, { ...bearer("tgp_no"), cookie: person.cookie })).toBe(401);
  });

  it("works through a proxy's basic authentication", async () => {
    const headers = { authorization: "Basic dTpw", cookie: person.cookie };
    expect(await pingStatus(server, headers)).toBe(200);
  });

  it("has a cookie that scripts cannot read, and that stays on HTTPS where there is that", async () => {
    const { id, password } = await proxied.addPerson("viewer");
    const answer = await signIn(proxied, id, password, { origin: "https://turngate.example" });
    expect(answer.headers.get("set-cookie").split("; ")).toEqual(
      expect.arrayContaining(["HttpOnly", "Secure", "SameSite=Lax"]),
    );
  });
});

describe("signing in", () => {
  const guess = async (at, email, forwardedFor) => {
    const attempts = Array.from({ length: 12 }, (_, index) =>
      signIn(at, email, "a wrong guess", { "x-forwarded-for": forwardedFor(index) }),
    );
    return (await Promise.all(attempts)).filter(({ status }) => status === 401).length;
  };

  it("does not tell whether an address is a member's", async () => {
    const known = await signIn(server, person.id, "a wrong guess");
    const unknown = await signIn(server, "nobody@example.com", "a wrong guess");
    expect([known.status, await known.text()]).toEqual([401, await unknown.text()]);
  });

  it("allows ten wrong guesses, wherever the client claims to be", async () => {
    const { id, password } = await server.addPerson("viewer");
    expect(await guess(server, id, (index) => `192.0.2.${index}`)).toBe(10);
    const locked = await signIn(server, id, password);
    expect(locked.status).toBe(429);
    expect(Number(locked.headers.get("retry-after"))).toBeGreaterThan(60);
    expect((await signIn(server, person.id, person.password)).status).toBe(200);
  });

  it("behind a trusted proxy, locks out the guesser and not the member", async () => {
    const { id, password } = await proxied.addPerson("viewer");
    expect(await guess(proxied, id, (index) => `192.0.2.${index}, 198.51.100.1`)).toBe(10);
    const headers = { "x-forwarded-for": "198.51.100.2" };
    expect((await signIn(proxied, id, password, headers)).status).toBe(200);
  });
});
