name: check
on: [push, pull_request]
permissions:
  contents: read
jobs:
  bot:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with: {distribution: temurin, java-version: 17}
      - name: Install the sandbox
        run: |
          sudo apt-get update
          sudo apt-get install -y bubblewrap apparmor-profiles
          sudo apparmor_parser -r /usr/share/apparmor/extra-profiles/bwrap-userns-restrict
      - name: Fail if the bot got worse
        run: |
          {commands}
      - name: Show the report
        if: always() && hashFiles('results/check/summary.md') != ''
        run: cat results/check/summary.md >>"$GITHUB_STEP_SUMMARY"
