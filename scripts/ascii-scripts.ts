const escape = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`

/**
 * A plugin for Vite and tsdown. A browser reads a classic script in its page's encoding, and ASCII
 * reads the same in all of them. It runs last, because the minifier undoes escapes.
 */
export const asciiScripts = {
  name: 'ascii-scripts',
  generateBundle(_: unknown, files: Record<string, { fileName: string; code?: string }>): void {
    for (const file of Object.values(files)) {
      if (/\.c?js$/.test(file.fileName)) file.code = file.code!.replace(/[\x80-\uffff]/g, escape)
    }
  },
}
