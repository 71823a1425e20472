name: CI

on:
  push:
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    container:
      image: debian:12
      # The tests wait for killed processes to vanish, which takes a process 1 that reaps them.
      options: --init --shm-size=1g
    steps:
      # Without Git, the checkout is an archive, and .ci/run cannot list the files.
      - run: |
          apt-get update -qq
          apt-get install -y -qq --no-install-recommends ca-certificates git
          git config --system --add safe.directory "$GITHUB_WORKSPACE"
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - run: .ci/run
