import { libraryBuild } from '../../tsup.base.ts'

export default libraryBuild({
  index: 'src/index.ts',
  client: 'src/client/index.ts',
  conversations: 'src/conversations/index.ts',
  live: 'src/live/index.ts',
  'settings-file': 'src/settings-file/index.ts',
})
