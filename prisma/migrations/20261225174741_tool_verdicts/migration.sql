-- AlterTable
ALTER TABLE "agent_contact" ADD COLUMN     "problem" TEXT;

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

-- CreateIndex
CREATE INDEX "tool_verdict_goalId_agentId_payloadDigest_idx" ON "tool_verdict"("goalId", "agentId", "payloadDigest");
