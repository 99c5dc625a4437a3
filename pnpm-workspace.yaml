packages:
  - packages/*
  - apps/*
  - e2e
  - bench

catalog:
  '@agentclientprotocol/sdk': ^2.14.0
  lit: ^3.3.3
  p-limit: ^7.3.3
  write-file-atomic: ^8.0.0
  zod: ^4.6.7

allowBuilds:
  esbuild: true

# `scripts/test` installs once; a later `pnpm exec` must not start another install.
verifyDepsBeforeRun: false
