type Forms = Partial<Record<Intl.LDMLPluralRule, string>> & { other: string }

/** The form that the language uses for this count, with the count in place of `#`. */
export function plural(lang: string, count: number, forms: Forms): string {
  const form = forms[new Intl.PluralRules(lang).select(count)] ?? forms.other
  return form.replace('#', String(count))
}
