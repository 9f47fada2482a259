-- What the Prisma schema cannot say.

-- The ledger is append-only.
CREATE FUNCTION refuse_ledger_change() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  RAISE EXCEPTION 'The ledger is append-only: % of decisions is refused', TG_OP;
END $$;

CREATE TRIGGER decision_append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON "decision"
FOR EACH STATEMENT EXECUTE FUNCTION refuse_ledger_change();

-- Indexes over the few rows that have a value, which cost the other rows nothing.
CREATE UNIQUE INDEX "decision_follows" ON "decision" ("follows") WHERE "follows" IS NOT NULL;
CREATE INDEX "decision_verdicts" ON "decision" ("goalId", "authorId", "sequence") WHERE "follows" IS NOT NULL;
CREATE INDEX "decision_of_invocation" ON "decision" ("invocationId") WHERE "invocationId" IS NOT NULL;
CREATE INDEX "payload_expiry" ON "payload" ("agesFrom") WHERE "agesFrom" IS NOT NULL;
CREATE INDEX "todo_claimed" ON "todo" ("goalId", "claimedUntil") WHERE "claimedUntil" IS NOT NULL;
CREATE INDEX "todo_owned" ON "todo" ("goalId", "owner", "createdSequence") WHERE "status" = 'open' AND "owner" IS NOT NULL;
