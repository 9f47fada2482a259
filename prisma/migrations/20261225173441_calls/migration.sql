-- CreateTable
CREATE TABLE "invocation_run" (
    "id" TEXT NOT NULL,
    "attempt" INTEGER NOT NULL DEFAULT 0,
    "leaseUntil" TIMESTAMPTZ(3),
    "startedAt" TIMESTAMPTZ(3),
    "finishedAt" TIMESTAMPTZ(3),
    "settlement" JSON,
    "readBack" TEXT,
    "error" JSON,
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

-- CreateIndex
CREATE INDEX "invocation_run_erasedAt_finishedAt_idx" ON "invocation_run"("erasedAt", "finishedAt");
