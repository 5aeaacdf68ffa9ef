// Compares each entry point's public names with its committed report; `--write` updates them.
import { mkdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { Extractor, ExtractorConfig, ExtractorLogLevel } from '@microsoft/api-extractor';
import { entriesOf, PUBLISHED } from '@nsi/build/workspace';

const isWriting = process.argv.includes('--write');
const silent = { default: { logLevel: ExtractorLogLevel.None } };

for (const { folder, manifest } of PUBLISHED) {
  for (const entry of entriesOf(manifest)) {
    const types = resolve(folder, `dist/${entry}.d.ts`);
    mkdirSync(`${folder}/api`, { recursive: true });
    const config = ExtractorConfig.prepare({
      packageJsonFullPath: resolve(folder, 'package.json'),
      configObjectFullPath: undefined,
      configObject: {
        projectFolder: resolve(folder),
        mainEntryPointFilePath: types,
        newlineKind: 'lf',
        compiler: {
          overrideTsconfig: {
            files: [types],
            compilerOptions: {
              target: 'ES2022',
              module: 'NodeNext',
              types: [],
              skipLibCheck: true,
            },
          },
        },
        apiReport: {
          enabled: true,
          includeForgottenExports: true,
          reportFileName: entry,
          reportFolder: resolve(folder, 'api'),
          reportTempFolder: resolve(folder, '.turbo'),
        },
        messages: { extractorMessageReporting: silent, tsdocMessageReporting: silent },
      },
    });
    const { apiReportChanged } = Extractor.invoke(config, {
      localBuild: isWriting,
      messageCallback: (message) => (message.handled = true),
    });
    if (!apiReportChanged) continue;
    console.log(
      `${folder}/api/${entry}.api.md ${isWriting ? 'written' : 'is out of date: npm run api'}`,
    );
    if (!isWriting) process.exitCode = 1;
  }
}
