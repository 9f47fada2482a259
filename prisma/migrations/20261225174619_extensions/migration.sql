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

-- CreateIndex
CREATE INDEX "extension_capability_extensionId_idx" ON "extension_capability"("extensionId");

-- CreateIndex
CREATE INDEX "extension_change_extensionId_id_idx" ON "extension_change"("extensionId", "id");

-- CreateIndex
CREATE INDEX "extension_run_extensionId_kind_id_idx" ON "extension_run"("extensionId", "kind", "id");

-- AddForeignKey
ALTER TABLE "extension_capability" ADD CONSTRAINT "extension_capability_extensionId_fkey" FOREIGN KEY ("extensionId") REFERENCES "extension"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "extension_revision" ADD CONSTRAINT "extension_revision_extensionId_fkey" FOREIGN KEY ("extensionId") REFERENCES "extension"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "bundle_part" ADD CONSTRAINT "bundle_part_extensionId_revision_fkey" FOREIGN KEY ("extensionId", "revision") REFERENCES "extension_revision"("extensionId", "revision") ON DELETE CASCADE ON UPDATE CASCADE;
