import { once } from "node:events";
import { connect, createServer } from "node:net";
import { pipeline } from "node:stream";

/** A loopback port that leads to `relay.target`, or nowhere, and whose connections can be cut. */
export async function startRelay(target) {
  const open = new Set();
  const server = createServer({ noDelay: true }, (near) => {
    if (!relay.target) return near.destroy();
    const far = connect({ host: "127.0.0.1", port: new URL(relay.target).port, noDelay: true });
    open.add(near);
    pipeline(near, far, near, () => open.delete(near));
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const relay = {
    target,
    port: server.address().port,
    cut() {
      for (const socket of open) socket.destroy();
    },
    stop() {
      server.close();
      relay.cut();
    },
  };
  return relay;
}
