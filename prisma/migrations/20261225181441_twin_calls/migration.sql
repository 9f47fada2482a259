-- CreateIndex
CREATE INDEX "invocation_inputDigest_authorId_createdSequence_idx" ON "invocation"("inputDigest", "authorId", "createdSequence");
