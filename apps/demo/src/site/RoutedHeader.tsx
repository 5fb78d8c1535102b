'use client'

import { usePathname } from 'next/navigation'
import type { ReactElement } from 'react'
import { Header } from './Header'

export function RoutedHeader(): ReactElement {
  return <Header current={usePathname()?.replace(/(\.html|\/)?$/, '/')} />
}
