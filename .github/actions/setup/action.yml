name: Set up
description: What .ci/run and the tests need from a runner.

runs:
  using: composite
  steps:
    # The oldest line that kit supports. The workspace installs the Node that its tools need.
    - uses: actions/setup-node@v7
      with:
        node-version: 20
        package-manager-cache: false
    - uses: mamba-org/setup-micromamba@v3
    # Codex sandboxes commands in a user namespace, which Ubuntu restricts.
    - run: sudo sysctl --write kernel.apparmor_restrict_unprivileged_userns=0
      shell: bash
