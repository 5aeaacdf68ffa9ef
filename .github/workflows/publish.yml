name: Publish

on:
  push:
    tags: ['v*']

permissions:
  contents: read

jobs:
  pack:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0 # the release check clones this checkout
      - uses: actions/setup-node@v4
        with:
          node-version: 24
      - name: The tag is the packages' version
        run: test "$GITHUB_REF_NAME" = "v$(node -p "require('./packages/core/package.json').version")"
      - run: bash .ci/run
        env:
          CHROMIUM: /usr/bin/google-chrome
          FIREFOX: /usr/bin/firefox
      - run: npm run tarballs -- "$RUNNER_TEMP/tarballs"
      - uses: actions/upload-artifact@v4
        with:
          name: tarballs
          path: ${{ runner.temp }}/tarballs

  # Apart, so that no dependency's code runs where npm's trust can be claimed.
  publish:
    needs: pack
    runs-on: ubuntu-latest
    environment: npm
    permissions:
      id-token: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: tarballs
      - uses: actions/setup-node@v4
        with:
          node-version: 24 # trusted publishing needs npm 11.5.1
          check-latest: true
      - name: Publish what is not there yet
        run: |
          for tarball in ./*.tgz; do
            id=$(tar -xzOf "$tarball" package/package.json | jq -r '.name + "@" + .version')
            npm view "$id" version 2>/dev/null | grep -q . || npm publish --access public "$tarball"
          done
