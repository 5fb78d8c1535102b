'use client'

export { ContestScreen, type ContestScreenProps } from './ContestScreen'
export type { OrganiserLabels } from './languages/labels'
export { Organiser, type OrganiserProps } from './Organiser'
