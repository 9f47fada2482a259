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
CREATE TABLE "person" (
    "id" TEXT NOT NULL,
    "email" TEXT NOT NULL,
    "emailVerified" BOOLEAN NOT NULL DEFAULT true,
    "name" TEXT NOT NULL,
    "image" TEXT,
    "role" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "updatedAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "person_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "login" (
    "id" TEXT NOT NULL,
    "token" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "ipAddress" TEXT,
    "userAgent" TEXT,
    "expiresAt" TIMESTAMPTZ(3) NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,
    "updatedAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "login_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "identity" (
    "id" TEXT NOT NULL,
    "providerId" TEXT NOT NULL,
    "accountId" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "password" TEXT,
    "accessToken" TEXT,
    "refreshToken" TEXT,
    "idToken" TEXT,
    "scope" TEXT,
    "accessTokenExpiresAt" TIMESTAMPTZ(3),
    "refreshTokenExpiresAt" TIMESTAMPTZ(3),
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "updatedAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "identity_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "verification" (
    "id" TEXT NOT NULL,
    "identifier" TEXT NOT NULL,
    "value" TEXT NOT NULL,
    "expiresAt" TIMESTAMPTZ(3) NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,
    "updatedAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "verification_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "token" (
    "id" TEXT NOT NULL,
    "hash" TEXT NOT NULL,
    "hint" TEXT NOT NULL,
    "name" TEXT NOT NULL DEFAULT '',
    "scope" TEXT NOT NULL DEFAULT 'viewer',
    "personId" TEXT,
    "agentId" TEXT,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "expiresAt" TIMESTAMPTZ(3),
    "lastUsedAt" TIMESTAMPTZ(3),

    CONSTRAINT "token_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "account_link" (
    "id" TEXT NOT NULL,
    "hash" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "email" TEXT,
    "role" TEXT,
    "createdBy" TEXT,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "expiresAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "account_link_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "invocation_run" (
    "id" TEXT NOT NULL,
    "attempt" INTEGER NOT NULL DEFAULT 0,
    "leaseUntil" TIMESTAMPTZ(3),
    "startedAt" TIMESTAMPTZ(3),
    "finishedAt" TIMESTAMPTZ(3),
    "settlement" JSON,
    "readBack" TEXT,
    "readBackDigest" TEXT,
    "readBackBytes" INTEGER,
    "error" JSON,
    "errorMessage" TEXT,
    "erasedAt" TIMESTAMPTZ(3),

    CONSTRAINT "invocation_run_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "git_settings" (
    "id" TEXT NOT NULL,
    "sealedToken" TEXT,
    "apiUrl" TEXT NOT NULL,
    "repositories" TEXT[],
    "updatedAt" TIMESTAMPTZ(3) NOT NULL,
    "updatedBy" TEXT NOT NULL,

    CONSTRAINT "git_settings_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "extension" (
    "id" TEXT NOT NULL,
    "revision" TEXT NOT NULL,
    "previousRevision" TEXT,
    "installed" BOOLEAN NOT NULL,
    "enabled" BOOLEAN NOT NULL,
    "allowed" TEXT[],
    "accepted" TEXT[],
    "stateVersion" INTEGER NOT NULL,
    "changedBy" TEXT NOT NULL,
    "changedAt" TIMESTAMPTZ(3) NOT NULL,
    "doctorFailure" TEXT,
    "checkedAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "extension_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "extension_capability" (
    "id" TEXT NOT NULL,
    "extensionId" TEXT NOT NULL,

    CONSTRAINT "extension_capability_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "extension_revision" (
    "extensionId" TEXT NOT NULL,
    "revision" TEXT NOT NULL,
    "version" TEXT NOT NULL,
    "manifest" JSON NOT NULL,
    "manifestText" TEXT NOT NULL,
    "fileCount" INTEGER NOT NULL,
    "unpackedBytes" INTEGER NOT NULL,
    "addedBy" TEXT NOT NULL,
    "addedAt" TIMESTAMPTZ(3) NOT NULL,
    "activatedAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "extension_revision_pkey" PRIMARY KEY ("extensionId","revision")
);

-- CreateTable
CREATE TABLE "bundle_part" (
    "extensionId" TEXT NOT NULL,
    "revision" TEXT NOT NULL,
    "position" INTEGER NOT NULL,
    "bytes" BYTEA NOT NULL,

    CONSTRAINT "bundle_part_pkey" PRIMARY KEY ("extensionId","revision","position")
);

-- CreateTable
CREATE TABLE "extension_change" (
    "id" SERIAL NOT NULL,
    "extensionId" TEXT NOT NULL,
    "by" TEXT NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,
    "plan" JSON NOT NULL,

    CONSTRAINT "extension_change_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "extension_secret" (
    "extensionId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "sealed" TEXT NOT NULL,
    "setBy" TEXT NOT NULL,
    "setAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "extension_secret_pkey" PRIMARY KEY ("extensionId","name")
);

-- CreateTable
CREATE TABLE "extension_run" (
    "id" SERIAL NOT NULL,
    "extensionId" TEXT NOT NULL,
    "revision" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "by" TEXT,
    "at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "ok" BOOLEAN NOT NULL,
    "durationMs" INTEGER NOT NULL,
    "output" TEXT NOT NULL,
    "error" TEXT,

    CONSTRAINT "extension_run_pkey" PRIMARY KEY ("id")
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
CREATE TABLE "agent_contact" (
    "agentId" TEXT NOT NULL,
    "channel" TEXT NOT NULL,
    "heardAt" TIMESTAMPTZ(3) NOT NULL,
    "problem" TEXT,

    CONSTRAINT "agent_contact_pkey" PRIMARY KEY ("agentId","channel")
);

-- CreateTable
CREATE TABLE "tool_verdict" (
    "decisionId" TEXT NOT NULL,
    "goalId" TEXT NOT NULL,
    "agentId" TEXT NOT NULL,
    "type" TEXT NOT NULL,
    "payloadDigest" TEXT NOT NULL,
    "approved" BOOLEAN NOT NULL,
    "decidedAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "tool_verdict_pkey" PRIMARY KEY ("decisionId")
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
CREATE TABLE "channel" (
    "id" TEXT NOT NULL,
    "number" SERIAL NOT NULL,
    "name" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "host" TEXT NOT NULL,
    "sealedEndpoint" TEXT NOT NULL,
    "events" TEXT[],
    "enabled" BOOLEAN NOT NULL DEFAULT true,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "createdBy" TEXT NOT NULL,

    CONSTRAINT "channel_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "notification" (
    "id" TEXT NOT NULL,
    "number" SERIAL NOT NULL,
    "channelId" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "type" TEXT NOT NULL,
    "title" TEXT NOT NULL,
    "text" TEXT NOT NULL,
    "path" TEXT NOT NULL,
    "data" JSON NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "status" TEXT NOT NULL DEFAULT 'pending',
    "attempts" INTEGER NOT NULL DEFAULT 0,
    "nextAttemptAt" TIMESTAMPTZ(3) DEFAULT CURRENT_TIMESTAMP,
    "lastAttemptAt" TIMESTAMPTZ(3),
    "responseStatus" INTEGER,
    "error" TEXT,

    CONSTRAINT "notification_pkey" PRIMARY KEY ("id")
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
CREATE UNIQUE INDEX "person_email_key" ON "person"("email");

-- CreateIndex
CREATE UNIQUE INDEX "login_token_key" ON "login"("token");

-- CreateIndex
CREATE INDEX "login_userId_idx" ON "login"("userId");

-- CreateIndex
CREATE INDEX "identity_userId_idx" ON "identity"("userId");

-- CreateIndex
CREATE UNIQUE INDEX "identity_providerId_accountId_key" ON "identity"("providerId", "accountId");

-- CreateIndex
CREATE INDEX "verification_identifier_idx" ON "verification"("identifier");

-- CreateIndex
CREATE UNIQUE INDEX "token_hash_key" ON "token"("hash");

-- CreateIndex
CREATE UNIQUE INDEX "token_agentId_key" ON "token"("agentId");

-- CreateIndex
CREATE INDEX "token_personId_idx" ON "token"("personId");

-- CreateIndex
CREATE UNIQUE INDEX "account_link_hash_key" ON "account_link"("hash");

-- CreateIndex
CREATE UNIQUE INDEX "account_link_kind_email_key" ON "account_link"("kind", "email");

-- CreateIndex
CREATE INDEX "invocation_run_erasedAt_finishedAt_idx" ON "invocation_run"("erasedAt", "finishedAt");

-- CreateIndex
CREATE INDEX "extension_capability_extensionId_idx" ON "extension_capability"("extensionId");

-- CreateIndex
CREATE INDEX "extension_change_extensionId_id_idx" ON "extension_change"("extensionId", "id");

-- CreateIndex
CREATE INDEX "extension_run_extensionId_kind_id_idx" ON "extension_run"("extensionId", "kind", "id");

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
CREATE INDEX "invocation_inputDigest_authorId_createdSequence_idx" ON "invocation"("inputDigest", "authorId", "createdSequence");

-- CreateIndex
CREATE INDEX "tool_verdict_goalId_agentId_payloadDigest_idx" ON "tool_verdict"("goalId", "agentId", "payloadDigest");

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
CREATE UNIQUE INDEX "channel_number_key" ON "channel"("number");

-- CreateIndex
CREATE UNIQUE INDEX "notification_number_key" ON "notification"("number");

-- CreateIndex
CREATE INDEX "notification_channelId_number_idx" ON "notification"("channelId", "number");

-- CreateIndex
CREATE INDEX "notification_channelId_nextAttemptAt_idx" ON "notification"("channelId", "nextAttemptAt");

-- CreateIndex
CREATE INDEX "notification_channelId_createdAt_idx" ON "notification"("channelId", "createdAt");

-- CreateIndex
CREATE UNIQUE INDEX "notification_channelId_key_key" ON "notification"("channelId", "key");

-- CreateIndex
CREATE INDEX "cause_goalId_idx" ON "cause"("goalId");

-- AddForeignKey
ALTER TABLE "login" ADD CONSTRAINT "login_userId_fkey" FOREIGN KEY ("userId") REFERENCES "person"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "identity" ADD CONSTRAINT "identity_userId_fkey" FOREIGN KEY ("userId") REFERENCES "person"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "token" ADD CONSTRAINT "token_personId_fkey" FOREIGN KEY ("personId") REFERENCES "person"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "token" ADD CONSTRAINT "token_agentId_fkey" FOREIGN KEY ("agentId") REFERENCES "agent"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "extension_capability" ADD CONSTRAINT "extension_capability_extensionId_fkey" FOREIGN KEY ("extensionId") REFERENCES "extension"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "extension_revision" ADD CONSTRAINT "extension_revision_extensionId_fkey" FOREIGN KEY ("extensionId") REFERENCES "extension"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "bundle_part" ADD CONSTRAINT "bundle_part_extensionId_revision_fkey" FOREIGN KEY ("extensionId", "revision") REFERENCES "extension_revision"("extensionId", "revision") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "notification" ADD CONSTRAINT "notification_channelId_fkey" FOREIGN KEY ("channelId") REFERENCES "channel"("id") ON DELETE CASCADE ON UPDATE CASCADE;
