packages:
  - packages/*
  - bench
  - e2e

allowBuilds:
  "@anthropic-ai/claude-code": true
  bun: true
  deno: true
  node: true
