name: Publish

on:
  push:
    tags: ['v*']

permissions:
  contents: read

jobs:
  publish:
    runs-on: ubuntu-latest
    environment: npm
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
      - run: npm run tarballs -- "$RUNNER_TEMP/tarballs"
      - name: Publish
        env:
          NPM_TOKEN: ${{ secrets.NPM_TOKEN }}
        run: |
          registry=$(npm config get registry)
          npm config set "${registry#https:}:_authToken" "$NPM_TOKEN"
          for tarball in "$RUNNER_TEMP"/tarballs/*.tgz; do npm publish --access public "$tarball"; done
