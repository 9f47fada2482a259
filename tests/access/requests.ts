import { postJson } from "../support/sign-in.ts";

export const bearer = (token) => ({ authorization: `Bearer ${token}` });

export const ping = (server, headers) => postJson(`${server.url}/trpc/system.ping`, {}, headers);

export const pingStatus = async (server, headers) => (await ping(server, headers)).status;

export const signIn = (server, email, password, headers) =>
  postJson(`${server.url}/auth/sign-in`, { email, password }, headers);

/** What a tRPC client's error looks like, for `rejects.toMatchObject`. */
export const refusal = (httpStatus, field) => ({
  data: { httpStatus, ...(field && { problems: [{ field }] }) },
});

/** Opens an event stream, and reads it until the server ends it. */
export async function openStream(server, headers) {
  const response = await fetch(`${server.url}/trpc/system.changes`, { headers });
  const stream = { status: response.status, ended: false };
  const onEnd = () => {
    stream.ended = true;
  };
  response.body.pipeTo(new WritableStream()).then(onEnd, onEnd);
  return stream;
}
