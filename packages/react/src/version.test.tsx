import { version } from 'react'
import { version as domVersion } from 'react-dom'
import { expect, test } from 'vitest'

test('the run is on the React that its project names', () => {
  const majors = [version, domVersion].map((text) => text.split('.')[0])
  expect(majors).toEqual([process.env.REACT_MAJOR, process.env.REACT_MAJOR])
})
