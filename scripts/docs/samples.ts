import ts from 'typescript'
import { inRoot } from '../root'
import type { Found, Page } from './page'

function compilerOptions(): ts.CompilerOptions {
  const { config } = ts.readConfigFile(inRoot('tsconfig.json'), ts.sys.readFile)
  return {
    ...ts.parseJsonConfigFileContent(config, ts.sys, inRoot()).options,
    moduleDetection: ts.ModuleDetectionKind.Force,
    // A sample often names a result only to show what it is.
    noUnusedLocals: false,
    noUnusedParameters: false,
  }
}

const fileOf = (page: Page, { line, extension }: Page['samples'][number]): string =>
  `${page.path}.${line}.${extension}`.replaceAll('\\', '/')

/** Compiles each sample as a module of its own. Returns what lists a page's type errors. */
export function compileSamples(pages: Page[]): (page: Page) => Found[] {
  const files = new Map(
    pages.flatMap((page) => page.samples.map((sample) => [fileOf(page, sample), sample.text])),
  )
  const options = compilerOptions()
  const host = ts.createCompilerHost(options)
  host.readFile = (name) => files.get(name) ?? ts.sys.readFile(name)
  const program = ts.createProgram([...files.keys()], options, host)

  return (page) =>
    page.samples.flatMap((sample) => {
      const file = program.getSourceFile(fileOf(page, sample))!
      const errors = [
        ...program.getSyntacticDiagnostics(file),
        ...program.getSemanticDiagnostics(file),
      ]
      return errors.map(({ start = 0, messageText }) => ({
        text: ts.flattenDiagnosticMessageText(messageText, '\n'),
        line: sample.line + file.getLineAndCharacterOfPosition(start).line,
      }))
    })
}
