'use client'

export { resultPicture } from './picture'
export { ShareButton } from './ShareButton'
