import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";

const documentation_url = "https://docs.github.com/rest";
const notFound = { status: 404, body: { message: "Not Found", documentation_url } };
const invalid = (error) => ({
  status: 422,
  body: {
    message: "Validation Failed",
    errors: [{ resource: "PullRequest", ...error }],
    documentation_url,
  },
});

/**
 * The part of GitHub's REST API that the git provider uses, on a loopback port and under the
 * prefix of GitHub Enterprise Server. Every branch counts as pushed, except those named "missing…".
 *
 * `github.intercept = (request, answer) => …` takes over a request: `answer()` does what GitHub
 * would and gives `{ status, body, headers? }`. Return a reply, "drop" to cut the connection, or a
 * promise that never settles to leave the client waiting.
 */
export async function startGitHub({ repo = "acme/widgets", maxPageSize = 100 } = {}) {
  const token = "github_pat_for_the_loopback_server";
  const repository = { full_name: repo, default_branch: "main" };
  const owner = repo.split("/")[0];
  const pulls = [];

  function page(items, url) {
    const size = Math.min(Number(url.searchParams.get("per_page") ?? 30), maxPageSize);
    const number = Number(url.searchParams.get("page") ?? 1);
    const next = new URL(url);
    next.searchParams.set("page", String(number + 1));
    const headers = items.length > number * size ? { link: `<${next}>; rel="next"` } : {};
    return { status: 200, headers, body: items.slice((number - 1) * size, number * size) };
  }

  function addPull({ head, base = "main", title = head, body = null, ...rest }) {
    const number = pulls.length + 1;
    pulls.push({
      number,
      title,
      body,
      state: "open",
      draft: false,
      merged: false,
      mergeable: null,
      html_url: `https://github.example.com/${repo}/pull/${number}`,
      head: { ref: head, label: `${owner}:${head}`, sha: "a".repeat(40), repo: repository },
      base: { ref: base, repo: repository },
      reviews: [],
      ...rest,
    });
    return pulls.at(-1);
  }

  function create({ head, base, title, body }) {
    if (head.startsWith("missing")) return invalid({ field: "head", code: "invalid" });
    const same = (pull) => pull.head.ref === head && pull.base.ref === base;
    if (pulls.some((pull) => same(pull) && pull.state === "open")) {
      const message = `A pull request already exists for ${owner}:${head}.`;
      return invalid({ code: "custom", message });
    }
    return { status: 201, body: addPull({ head, base, title, body }) };
  }

  function list(url) {
    const { state = "open", head, base } = Object.fromEntries(url.searchParams);
    const matching = pulls
      .filter((pull) => state === "all" || pull.state === state)
      .filter((pull) => (!head || pull.head.label === head) && (!base || pull.base.ref === base));
    return page(matching.reverse(), url);
  }

  function answer({ method, url, headers, body }) {
    if (headers.authorization?.split(" ")[1] !== token) {
      return { status: 401, body: { message: "Bad credentials", documentation_url } };
    }
    const path = /^\/api\/v3\/repos\/([^/]+\/[^/]+)(\/pulls(?:\/(\d+)(\/reviews)?)?)?$/;
    const [, name, isPulls, number, isReviews] = path.exec(url.pathname) ?? [];
    if (name?.toLowerCase() !== repo.toLowerCase()) return notFound;
    if (!isPulls) return { status: 200, body: repository };
    if (!number) return method === "POST" ? create(body) : list(url);
    const pull = pulls[number - 1];
    if (!pull) return notFound;
    return isReviews ? page(pull.reviews, url) : { status: 200, body: pull };
  }

  const server = createServer(async (incoming, response) => {
    const { method, headers } = incoming;
    const url = new URL(incoming.url, `http://${headers.host}`);
    const body = method === "POST" ? await json(incoming).catch(() => undefined) : undefined;
    if (method === "POST" && !body) return response.destroy();
    const request = { method, url, headers, body };
    github.requests.push(request);
    const reply = await (github.intercept?.(request, () => answer(request)) ?? answer(request));
    if (reply === "drop") return response.destroy();
    response.writeHead(reply.status, { "content-type": "application/json", ...reply.headers });
    response.end(JSON.stringify(reply.body));
  }).listen(0, "127.0.0.1");
  await once(server, "listening");

  const apiUrl = `http://127.0.0.1:${server.address().port}/api/v3`;
  const github = {
    repo,
    /** The input of `git.configure`. */
    settings: { token, apiUrl, repositories: [repo] },
    pulls,
    requests: [],
    addPull,
    intercept: undefined,
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
  return github;
}
