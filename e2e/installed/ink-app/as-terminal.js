// The test types into a pipe, and Ink reads keys only from a terminal.
Object.assign(process.stdin, { isTTY: true, setRawMode() {} })
