packages:
  - packages/*
  - apps/*
  - e2e
  - bench

catalog:
  '@agentclientprotocol/sdk': ^2.14.0
  lit: ^3.3.3
  zod: ^4.6.7

allowBuilds:
  esbuild: true

# `scripts/test` installs once; a later `pnpm exec` must not start another install.
verifyDepsBeforeRun: false
