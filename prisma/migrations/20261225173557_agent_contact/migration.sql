-- CreateTable
CREATE TABLE "agent_contact" (
    "agentId" TEXT NOT NULL,
    "channel" TEXT NOT NULL,
    "heardAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "agent_contact_pkey" PRIMARY KEY ("agentId","channel")
);
