import { ar } from './ar'
import { de } from './de'
import { en } from './en'
import { es } from './es'
import { fr } from './fr'
import { hi } from './hi'
import { it } from './it'
import { ja } from './ja'
import { ko } from './ko'
import type { OrganiserLabels } from './labels'
import { pt } from './pt'
import { ru } from './ru'
import { tr } from './tr'
import { zh } from './zh'

const LANGUAGES: Record<string, OrganiserLabels | undefined> = {
  ar,
  de,
  en,
  es,
  fr,
  hi,
  it,
  ja,
  ko,
  pt,
  ru,
  tr,
  zh,
}

/** `de-AT` gets German, and a language that is not here gets English. */
export const labelsIn = (lang = 'en'): OrganiserLabels => LANGUAGES[lang.split('-')[0]!] ?? en
