-- AlterTable
ALTER TABLE "invocation_run" ADD COLUMN     "errorMessage" TEXT,
ADD COLUMN     "readBackBytes" INTEGER,
ADD COLUMN     "readBackDigest" TEXT;
