#!/usr/bin/env bash
# A dry run of a release, on a clone of HEAD: version, pack, then install as users would.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
classroom=$root/examples/classroom
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export PATH="$root/node_modules/.bin:$PATH"

new_project() {
  mkdir "$scratch/$1" && cd "$scratch/$1"
  echo '{ "private": true }' >package.json
}

# Plays by `import` and by `require`, with types; then does a teacher's work with the command.
try_installed() {
  cp "$root/.ci/consumer/play.mts" play.mts
  cp play.mts play.cts
  tsc --strict --module nodenext --target es2022 play.mts play.cts
  node play.mjs
  node --no-experimental-require-module play.cjs
  node_modules/.bin/nsi demo >demo.txt
  node_modules/.bin/nsi grade connect4 "$classroom/puissance4" --out marks
  test -s marks/index.html
  node_modules/.bin/nsi embed connect4 >/dev/null
  PAGE="$PWD/connect4.html" vitest run --root "$root" --project element every-game -t 'connect4 is'
  node_modules/.bin/nsi exercise export nim --for teacher >/dev/null
  mkdir copies && cp nim_corr.py copies/done.py && cp nim.py copies/untouched.py
  node_modules/.bin/nsi grade nim_corr.py copies --subject nim.py --book book.json >/dev/null
  test "$(node_modules/.bin/nsi book book.json --reviewed --format pronote | xargs)" = '20 0'
  node_modules/.bin/nsi tournament connect4 "$classroom/robots/robot-1.py" --bots easy --out cup
  test -s cup/index.html
  node_modules/.bin/nsi desk
  DESK="$PWD/nsi.html" vitest run --root "$root" --project desk grading -t 'sample class'
}

echo '-- version and pack'
git clone -q "$root" "$scratch/clone" && cd "$scratch/clone"
git checkout -q -B main
cp -r "$root/.turbo" . # the build cache
npm run -s setup
printf -- "---\n'@nsi/core': minor\n---\n\nA dry run.\n" >.changeset/dry-run.md
node_modules/.bin/changeset version
npm run -s tarballs -- "$scratch/tarballs" >/dev/null

echo '-- publint and attw'
for tarball in "$scratch"/tarballs/*.tgz; do
  publint run --strict --level warning "$tarball"
  manifest=$(tar -xzOf "$tarball" package/package.json)
  if [[ $manifest != *'"exports"'* ]]; then continue; fi
  # A package with a `main` also serves CommonJS.
  profile=$([[ $manifest == *'"main"'* ]] && echo node16 || echo esm-only)
  attw "$tarball" --profile "$profile" --exclude-entrypoints tokens.css >"$scratch/attw.txt" ||
    { cat "$scratch/attw.txt" && exit 1; }
done

echo '-- each package with only its declared dependencies'
tsx --tsconfig "$root/tsconfig.json" .ci/install-alone.ts "$scratch"

echo '-- from tarballs'
new_project from-tarballs
npm install --silent "$scratch"/tarballs/*.tgz
try_installed

echo '-- from git'
new_project from-git
npm install --silent --allow-git=all "git+file://$root"
try_installed
