packages:
  - apps/*
  - packages/*
  - bench
  - e2e
  - examples
  - test-support

allowBuilds:
  "@anthropic-ai/claude-code": true
  bun: true
  deno: true
  node: true
