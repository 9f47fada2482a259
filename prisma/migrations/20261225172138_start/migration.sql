-- CreateTable
CREATE TABLE "agent" (
    "id" TEXT NOT NULL,
    "status" TEXT NOT NULL DEFAULT 'active',
    "ownerId" TEXT NOT NULL,
    "defaultGoalId" TEXT,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "agent_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "todo" (
    "id" TEXT NOT NULL,
    "goalId" TEXT NOT NULL,
    "title" TEXT NOT NULL,
    "description" TEXT,
    "owner" TEXT,
    "status" TEXT NOT NULL,
    "claimedBy" JSON,
    "claimedUntil" TIMESTAMPTZ(3),
    "evidenceCount" INTEGER NOT NULL,
    "createdBy" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,
    "createdSequence" INTEGER NOT NULL,
    "sequence" INTEGER NOT NULL,

    CONSTRAINT "todo_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "gate" (
    "id" TEXT NOT NULL,
    "goalId" TEXT NOT NULL,
    "question" TEXT NOT NULL,
    "todoId" TEXT,
    "agentId" TEXT,
    "openedBy" JSON NOT NULL,
    "status" TEXT NOT NULL,
    "verdict" TEXT,
    "note" TEXT,
    "resolvedBy" TEXT,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,
    "createdSequence" INTEGER NOT NULL,
    "sequence" INTEGER NOT NULL,

    CONSTRAINT "gate_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "evidence" (
    "id" TEXT NOT NULL,
    "goalId" TEXT NOT NULL,
    "summary" TEXT NOT NULL,
    "todoId" TEXT,
    "url" TEXT,
    "data" JSON,
    "invocationId" TEXT,
    "recordedBy" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,
    "createdSequence" INTEGER NOT NULL,
    "sequence" INTEGER NOT NULL,

    CONSTRAINT "evidence_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "quota_counter" (
    "goalId" TEXT NOT NULL,
    "agentId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "epoch" INTEGER NOT NULL,
    "windowStart" TIMESTAMPTZ(3),
    "used" DOUBLE PRECISION NOT NULL,

    CONSTRAINT "quota_counter_pkey" PRIMARY KEY ("goalId","agentId","name")
);

-- CreateTable
CREATE TABLE "standing" (
    "goalId" TEXT NOT NULL,
    "agentId" TEXT NOT NULL,
    "rejectionsInARow" INTEGER NOT NULL,
    "lastRejectedAt" TIMESTAMPTZ(3),
    "lastRejectedPolicyVersion" INTEGER NOT NULL,
    "tokens" DOUBLE PRECISION NOT NULL,
    "cents" DOUBLE PRECISION NOT NULL,
    "lastReportAt" TIMESTAMPTZ(3),

    CONSTRAINT "standing_pkey" PRIMARY KEY ("goalId","agentId")
);

-- CreateTable
CREATE TABLE "invocation" (
    "id" TEXT NOT NULL,
    "goalId" TEXT NOT NULL,
    "capabilityId" TEXT NOT NULL,
    "operation" TEXT NOT NULL,
    "effect" TEXT,
    "providerId" TEXT,
    "revision" TEXT,
    "todoId" TEXT,
    "authorKind" TEXT NOT NULL,
    "authorId" TEXT NOT NULL,
    "idempotencyKey" TEXT NOT NULL,
    "status" TEXT NOT NULL,
    "admissionId" TEXT NOT NULL,
    "inputDigest" TEXT NOT NULL,
    "decisionId" TEXT NOT NULL,
    "charges" JSON NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,
    "createdSequence" INTEGER NOT NULL,
    "sequence" INTEGER NOT NULL,

    CONSTRAINT "invocation_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "instance_fact" (
    "name" TEXT NOT NULL,
    "value" TEXT NOT NULL,

    CONSTRAINT "instance_fact_pkey" PRIMARY KEY ("name")
);

-- CreateTable
CREATE TABLE "activity" (
    "id" SERIAL NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "actorId" TEXT NOT NULL,
    "action" TEXT NOT NULL,
    "subjectKind" TEXT NOT NULL,
    "subjectId" TEXT NOT NULL,
    "outcome" TEXT NOT NULL,
    "summary" TEXT NOT NULL,
    "details" JSONB,

    CONSTRAINT "activity_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "goal" (
    "id" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "title" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "paused" BOOLEAN NOT NULL,
    "policy" JSON NOT NULL,
    "policyVersion" INTEGER NOT NULL,
    "quotaEpochs" JSON NOT NULL,
    "sequence" INTEGER NOT NULL,
    "hash" TEXT NOT NULL,
    "decidedAt" TIMESTAMPTZ(3),

    CONSTRAINT "goal_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "decision" (
    "id" TEXT NOT NULL,
    "goalId" TEXT NOT NULL,
    "sequence" INTEGER NOT NULL,
    "decidedAt" TIMESTAMPTZ(3) NOT NULL,
    "policyVersion" INTEGER NOT NULL,
    "previousHash" TEXT NOT NULL,
    "hash" TEXT NOT NULL,
    "type" TEXT NOT NULL,
    "authorKind" TEXT NOT NULL,
    "authorId" TEXT NOT NULL,
    "idempotencyKey" TEXT NOT NULL,
    "keyRound" INTEGER,
    "payloadDigest" TEXT NOT NULL,
    "phase" TEXT NOT NULL,
    "invocationId" TEXT,
    "call" JSON,
    "outcome" TEXT NOT NULL,
    "code" TEXT,
    "reason" TEXT,
    "checks" JSON NOT NULL,
    "effects" JSON NOT NULL,
    "follows" TEXT,
    "review" JSON,
    "remedies" JSON NOT NULL,
    "turn" JSON NOT NULL,
    "causeId" TEXT NOT NULL,

    CONSTRAINT "decision_pkey" PRIMARY KEY ("goalId","sequence")
);

-- CreateTable
CREATE TABLE "payload" (
    "decisionId" TEXT NOT NULL,
    "json" TEXT NOT NULL,
    "agesFrom" TIMESTAMPTZ(3),

    CONSTRAINT "payload_pkey" PRIMARY KEY ("decisionId")
);

-- CreateTable
CREATE TABLE "policy_version" (
    "goalId" TEXT NOT NULL,
    "version" INTEGER NOT NULL,
    "policy" JSON NOT NULL,
    "setBy" TEXT NOT NULL,
    "setAt" TIMESTAMPTZ(3) NOT NULL,
    "decisionId" TEXT NOT NULL,

    CONSTRAINT "policy_version_pkey" PRIMARY KEY ("goalId","version")
);

-- CreateTable
CREATE TABLE "hold" (
    "decisionId" TEXT NOT NULL,
    "goalId" TEXT NOT NULL,
    "agentId" TEXT NOT NULL,
    "type" TEXT NOT NULL,
    "payloadDigest" TEXT NOT NULL,
    "heldAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "hold_pkey" PRIMARY KEY ("decisionId")
);

-- CreateTable
CREATE TABLE "cause" (
    "id" TEXT NOT NULL,
    "goalId" TEXT NOT NULL,
    "authorKind" TEXT NOT NULL,
    "authorId" TEXT NOT NULL,
    "type" TEXT NOT NULL,
    "outcome" TEXT NOT NULL,
    "code" TEXT,
    "rule" TEXT,
    "capabilityId" TEXT,
    "count" INTEGER NOT NULL,
    "firstAt" TIMESTAMPTZ(3) NOT NULL,
    "lastAt" TIMESTAMPTZ(3) NOT NULL,
    "lastDecisionId" TEXT NOT NULL,
    "lastReason" TEXT,
    "status" TEXT NOT NULL DEFAULT 'open',
    "note" TEXT,
    "markedBy" TEXT,
    "markedAt" TIMESTAMPTZ(3),
    "openedBy" TEXT NOT NULL,

    CONSTRAINT "cause_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "cause_count" (
    "causeId" TEXT NOT NULL,
    "seconds" INTEGER NOT NULL,
    "startAt" TIMESTAMPTZ(3) NOT NULL,
    "count" INTEGER NOT NULL,

    CONSTRAINT "cause_count_pkey" PRIMARY KEY ("causeId","seconds","startAt")
);

-- CreateTable
CREATE TABLE "remedy_request" (
    "decisionId" TEXT NOT NULL,
    "goalId" TEXT NOT NULL,
    "requestedBy" TEXT NOT NULL,
    "requestedAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "note" TEXT,

    CONSTRAINT "remedy_request_pkey" PRIMARY KEY ("decisionId")
);

-- CreateIndex
CREATE INDEX "todo_goalId_createdSequence_idx" ON "todo"("goalId", "createdSequence");

-- CreateIndex
CREATE INDEX "todo_goalId_status_createdSequence_idx" ON "todo"("goalId", "status", "createdSequence");

-- CreateIndex
CREATE INDEX "gate_goalId_createdSequence_idx" ON "gate"("goalId", "createdSequence");

-- CreateIndex
CREATE INDEX "gate_status_goalId_sequence_idx" ON "gate"("status", "goalId", "sequence");

-- CreateIndex
CREATE INDEX "evidence_goalId_createdSequence_idx" ON "evidence"("goalId", "createdSequence");

-- CreateIndex
CREATE INDEX "evidence_todoId_createdSequence_idx" ON "evidence"("todoId", "createdSequence");

-- CreateIndex
CREATE INDEX "invocation_createdAt_id_idx" ON "invocation"("createdAt", "id");

-- CreateIndex
CREATE INDEX "invocation_goalId_createdAt_id_idx" ON "invocation"("goalId", "createdAt", "id");

-- CreateIndex
CREATE INDEX "invocation_capabilityId_createdAt_id_idx" ON "invocation"("capabilityId", "createdAt", "id");

-- CreateIndex
CREATE INDEX "invocation_authorId_createdAt_id_idx" ON "invocation"("authorId", "createdAt", "id");

-- CreateIndex
CREATE INDEX "invocation_status_createdAt_id_idx" ON "invocation"("status", "createdAt", "id");

-- CreateIndex
CREATE INDEX "activity_subjectKind_subjectId_id_idx" ON "activity"("subjectKind", "subjectId", "id");

-- CreateIndex
CREATE UNIQUE INDEX "goal_number_key" ON "goal"("number");

-- CreateIndex
CREATE UNIQUE INDEX "decision_id_key" ON "decision"("id");

-- CreateIndex
CREATE INDEX "decision_decidedAt_sequence_goalId_idx" ON "decision"("decidedAt", "sequence", "goalId");

-- CreateIndex
CREATE INDEX "decision_causeId_decidedAt_sequence_idx" ON "decision"("causeId", "decidedAt", "sequence");

-- CreateIndex
CREATE UNIQUE INDEX "decision_key" ON "decision"("goalId", "authorId", "idempotencyKey", "authorKind", "keyRound");

-- CreateIndex
CREATE INDEX "hold_heldAt_decisionId_idx" ON "hold"("heldAt", "decisionId");

-- CreateIndex
CREATE INDEX "hold_goalId_agentId_payloadDigest_idx" ON "hold"("goalId", "agentId", "payloadDigest");

-- CreateIndex
CREATE INDEX "cause_goalId_idx" ON "cause"("goalId");
