/**
 * Where a page of the manual shows a live board: `<!-- story: parts/Clock Playground -->` names a
 * file of stories and one of its exports. Outside Storybook it is an unseen comment.
 */
export const LIVE_STORY = /<!-- story: (\S+ \w+) -->/g
