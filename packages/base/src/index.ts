export { AcpError, messageOf, type ErrorDetails, type Failure } from './acp-error.ts'
export { ERROR_CODES, type ErrorCode } from './error-codes.ts'
export { defineTexts, joinTexts, mapText, render, toText, type Locale, type Text } from './text.ts'
export { abortError, unlessAborted } from './unless-aborted.ts'
