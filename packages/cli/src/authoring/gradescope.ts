import type { Adaptation, HandoutOptions, PythonSource } from '@nsi/grader';
import {
  TextReader,
  Uint8ArrayReader,
  Uint8ArrayWriter,
  ZipWriter,
} from '@zip.js/zip.js/lib/zip-core-custom.js';
import { isFileName } from '../choose';
import { bundle, COMMAND } from './bundle';

const NO_RESULTS = {
  fr: 'Le correcteur automatique n’a pas pu s’exécuter. Prévenez votre professeur.',
  en: 'The autograder could not run. Tell your teacher.',
};

/** Gradescope runs a script from the zip's folder or from the one above, so it finds its own way. */
const PRELUDE = `#!/usr/bin/env bash
root=$(cd "$(dirname "$0")" && pwd)
[ -d "$root/source/node_modules" ] || root=$(dirname "$root")
export PATH="$root/node/bin:$PATH" NSI_CACHE_DIR="$root/cache"
`;

const quoted = (word: string): string => `'${word.replaceAll("'", `'\\''`)}'`;

/** An autograder that carries nsi and the exercise, and downloads nothing but Node. */
export async function autograderZip(
  name: string,
  options: HandoutOptions & Adaptation,
  python?: PythonSource,
): Promise<Uint8Array> {
  const source = isFileName(name) ? python : undefined;
  const {
    files,
    folder,
    exercise = name,
  } = await bundle(source ?? (isFileName(name) ? name : undefined));
  const { locale = 'fr', stage, seed } = options;
  const flags = [
    `--lang=${locale}`,
    ...(seed === undefined ? [] : [`--seed=${seed}`]),
    ...(source?.subject ? [`--subject=${source.subject}`] : []),
    ...(source?.tests ?? []).map((path) => `--tests=${path}`),
    ...(source?.examples ? [`--examples=${source.examples}`] : []),
    ...(stage ? [`--stage=${stage}`] : []),
  ];
  for (const flag of ['points', 'rename'] as const) {
    for (const pair of Object.entries(options[flag] ?? {}))
      flags.push(`--${flag}=${pair.join('=')}`);
  }
  const prelude = `${PRELUDE}
grade() {
  cd "$root/source/"${quoted(folder)} &&
    node "$root/source/${COMMAND}" grade ${quoted(exercise)} "$1" \\
      --single --format gradescope ${flags.map(quoted).join(' ')}
}
`;
  const scripts = { 'setup.sh': SETUP, run_autograder: run(NO_RESULTS[locale]) };
  const zip = new ZipWriter(new Uint8ArrayWriter(), { useWebWorkers: false });
  for (const [place, script] of Object.entries(scripts)) {
    await zip.add(place, new TextReader(prelude + script), { executable: true });
  }
  for (const [place, bytes] of files)
    await zip.add(place, new Uint8ArrayReader(new Uint8Array(bytes)));
  return zip.close();
}

/** Ubuntu's own Node is too old, so it comes from the Node.js project. */
const SETUP = `
set -euo pipefail
if ! node -e 'const [a, b] = process.versions.node.split("."); process.exit(a * 100 + +b < 2019 ? 1 : 0)' 2>/dev/null; then
  command -v curl >/dev/null || { apt-get update && apt-get install -y curl ca-certificates; }
  site=https://nodejs.org/dist/latest-v22.x
  machine=$(uname -m | sed 's/x86_64/x64/; s/aarch64/arm64/')
  cd "$(mktemp -d)"
  curl -fsSL --retry 3 "$site/SHASUMS256.txt" | grep "linux-$machine.tar.gz$" > sum
  archive=$(awk '{ print $2 }' sum)
  curl -fsSL --retry 3 -o "$archive" "$site/$archive"
  sha256sum -c sum
  mkdir -p "$root/node"
  tar -xzf "$archive" -C "$root/node" --strip-components=1
  hash -r
  node --version || { echo 'Node needs a base image of Ubuntu 22.04 or later.' >&2; exit 1; }
fi

# A first copy proves the installation, and leaves Python's start-up in the image.
trial=$(mktemp -d)
echo pass > "$trial/copy.py"
grade "$trial"
`;

const run = (apology: string): string => `
results="$root/results/results.json"
mkdir -p "$root/results" "$root/submission"
grade "$root/submission" > "$results"
[ -s "$results" ] || echo ${quoted(JSON.stringify({ score: 0, output: apology, tests: [] }))} > "$results"
`;
