import { replyTo } from './answer'
import type { Request } from './protocol'

const SLICE_MS = 50

onmessage = ({ data }: MessageEvent<Request>) => postMessage(replyTo(data, SLICE_MS))
