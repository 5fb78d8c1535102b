import { mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { Extractor, ExtractorConfig, ExtractorLogLevel } from '@microsoft/api-extractor'

interface Extracted {
  report: string
  /** What the extractor or the compiler objected to. */
  faults: string[]
}

const FAULT = { logLevel: ExtractorLogLevel.Error }
const IGNORED = { logLevel: ExtractorLogLevel.None }

/** The public types behind one declaration file of the package in `folder`. */
export function extract(folder: string, declarations: string): Extracted {
  const scratch = mkdtempSync(join(tmpdir(), '2048-api-'))
  const config = ExtractorConfig.prepare({
    configObjectFullPath: undefined,
    packageJsonFullPath: join(folder, 'package.json'),
    configObject: {
      projectFolder: folder,
      mainEntryPointFilePath: declarations,
      newlineKind: 'lf',
      compiler: {
        overrideTsconfig: {
          files: [declarations],
          compilerOptions: { strict: true, module: 'nodenext', target: 'es2022', types: [] },
        },
      },
      apiReport: {
        enabled: true,
        reportFileName: 'entry',
        reportFolder: scratch,
        reportTempFolder: scratch,
        // A type that an entry uses but does not export can break a host all the same.
        includeForgottenExports: true,
      },
      messages: {
        compilerMessageReporting: { default: FAULT },
        extractorMessageReporting: {
          default: FAULT,
          'ae-forgotten-export': IGNORED,
          'ae-missing-release-tag': IGNORED,
          'ae-undocumented': IGNORED,
        },
      },
    },
  })

  const faults: string[] = []
  try {
    Extractor.invoke(config, {
      localBuild: true,
      messageCallback(message) {
        message.handled = true
        if (message.logLevel === FAULT.logLevel) {
          faults.push(message.formatMessageWithLocation(folder))
        }
      },
    })
    return { report: readFileSync(join(scratch, 'entry.api.md'), 'utf8'), faults }
  } finally {
    rmSync(scratch, { recursive: true })
  }
}
