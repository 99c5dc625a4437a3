import { libraryBuild } from '../../tsup.base.ts'

export default libraryBuild({
  index: 'src/index.ts',
  'bin/scripted-agent': 'src/bin/scripted-agent.ts',
  'bin/demo-agent': 'src/bin/demo-agent.ts',
})
