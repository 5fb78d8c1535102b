import type { Metadata } from 'next'
import type { ReactElement } from 'react'
import { NotFound } from '../site/NotFound'

export const metadata: Metadata = { title: 'Page not found' }

export default function NotFoundPage(): ReactElement {
  return <NotFound />
}
