'use client'

export { Celebration } from './Celebration'
export { MotionTiles } from './MotionTiles'
