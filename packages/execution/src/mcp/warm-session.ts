import { ProtocolError, SdkHttpError } from "@modelcontextprotocol/client";
import { stoppedMessage, timeoutMessage } from "../process/run-to-end.ts";
import { ProviderError, type ProviderFailure } from "../providers/failure.ts";
import type { Connect, Session } from "./session.ts";

const idleMs = 10 * 60 * 1000;

type Work<Result> = (session: Session, signal: AbortSignal) => Promise<Result>;

/** A remote server that has restarted turns a request away unread, as from an unknown session. */
function isForgotten(error: unknown): boolean {
  return error instanceof SdkHttpError && [400, 404].includes(error.status);
}

/** One connection, shared by calls, made again when it is lost, and closed when long idle. */
export class WarmSession {
  readonly #connect: Connect;
  readonly #timeoutSeconds: number;
  readonly #deadlines = new Set<AbortController>();
  #session: Session | undefined;
  #connecting: Promise<Session> | undefined;
  #idleTimer: NodeJS.Timeout | undefined;
  #warm = false;

  constructor(connect: Connect, timeoutSeconds: number) {
    this.#connect = connect;
    this.#timeoutSeconds = timeoutSeconds;
  }

  /** Only calls keep a server warm: a doctor must leave nothing running for a disabled extension. */
  async use<Result>(work: Work<Result>, { keepWarm }: { keepWarm: boolean }): Promise<Result> {
    const deadline = new AbortController();
    const expire = (): void =>
      deadline.abort(new ProviderError("timeout", "unknown", timeoutMessage(this.#timeoutSeconds)));
    const timer = setTimeout(expire, this.#timeoutSeconds * 1000);
    this.#deadlines.add(deadline);
    if (keepWarm) {
      this.#warm = true;
      clearTimeout(this.#idleTimer);
      this.#idleTimer = setTimeout(() => void this.#coolDown(), idleMs).unref();
    }
    try {
      return await this.#attempt(work, deadline.signal, true);
    } finally {
      clearTimeout(timer);
      this.#deadlines.delete(deadline);
      if (!this.#warm) await this.#coolDown();
    }
  }

  async close(): Promise<void> {
    clearTimeout(this.#idleTimer);
    const stopped = new ProviderError("stopped", "unknown", stoppedMessage);
    for (const deadline of this.#deadlines) deadline.abort(stopped);
    await this.#connecting?.catch(() => undefined);
    await this.#session?.close();
  }

  async #coolDown(): Promise<void> {
    this.#warm = false;
    if (this.#deadlines.size === 0 && this.#session) await this.#drop(this.#session);
  }

  #drop(session: Session): Promise<void> {
    if (this.#session === session) this.#session = undefined;
    return session.close();
  }

  async #open(signal: AbortSignal): Promise<Session> {
    if (this.#session?.isOpen()) return this.#session;
    this.#connecting ??= this.#connect(signal)
      .then((session) => {
        this.#session = session;
        return session;
      })
      .finally(() => {
        this.#connecting = undefined;
      });
    try {
      return await this.#connecting;
    } catch (thrown) {
      const error = signal.aborted ? signal.reason : thrown;
      if (error instanceof ProviderError) throw new ProviderError(error.kind, "no", error.message);
      throw new ProviderError(
        "start_failed",
        "no",
        `It did not answer as an MCP server: ${error.message}`,
      );
    }
  }

  async #attempt<Result>(
    work: Work<Result>,
    signal: AbortSignal,
    mayRetry: boolean,
  ): Promise<Result> {
    const session = await this.#open(signal);
    try {
      return await work(session, signal);
    } catch (error) {
      if (error instanceof ProtocolError) {
        throw new ProviderError(
          "tool_error",
          "yes",
          `The server answered with an error: ${error.message}`,
        );
      }
      const failure: ProviderFailure | undefined = signal.aborted
        ? signal.reason.failure
        : session.explain(error);
      // Work that ran out of time must not go on unseen.
      if (signal.aborted || isForgotten(error)) await this.#drop(session);
      if (mayRetry && !signal.aborted && isForgotten(error))
        return this.#attempt(work, signal, false);
      if (failure) throw new ProviderError(failure.kind, failure.happened, failure.message);
      throw new ProviderError(
        "invalid_response",
        "unknown",
        `No usable answer came: ${(error as Error).message}`,
      );
    }
  }
}
