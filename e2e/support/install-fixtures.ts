// Run before the tests lose the network.
import { installDsh, installFixture } from './fixtures.ts'

installDsh()
installFixture('agents')
