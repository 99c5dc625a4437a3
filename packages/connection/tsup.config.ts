import { libraryBuild } from '../../tsup.base.ts'

export default libraryBuild({
  index: 'src/index.ts',
  'quote-word': 'src/quote-word.ts',
  'terminal-command': 'src/terminal-command.ts',
})
