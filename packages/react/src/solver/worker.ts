import { answer, type Question } from './answer'

const SLICE_MS = 50

onmessage = ({ data }: MessageEvent<Question>) => postMessage(answer(data, SLICE_MS))
