import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js'
import isUtf8 from 'isutf8'

/**
 * The text of a file in UTF-8, in Windows-1252, or in UTF-16 with a byte-order mark, as PowerShell
 * and Excel write it. The mark is dropped.
 */
export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes, isUtf8(bytes) ? 'utf-8' : 'windows-1252')
}
