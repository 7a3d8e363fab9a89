packages:
  - packages/*
  - e2e

allowBuilds:
  "@anthropic-ai/claude-code": true
  bun: true
  deno: true
  node: true
