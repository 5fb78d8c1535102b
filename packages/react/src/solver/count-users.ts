/** Returns a function that counts a user in, and whose result counts that user out. */
export function countUsers(onLastOut: () => void): () => () => void {
  let users = 0
  return () => {
    users++
    return () => {
      if (--users === 0) onLastOut()
    }
  }
}
