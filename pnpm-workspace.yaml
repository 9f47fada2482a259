packages:
  - apps/*
  - packages/*

# Prisma's build script downloads a native engine that nothing here uses.
ignoredBuiltDependencies:
  - "@prisma/engines"
  - esbuild
  - prisma
  - sharp

saveExact: true
updateNotifier: false
