import { readFile } from 'node:fs/promises'
import { resolve } from 'node:path'
import which from 'which'
import { RUNNERS, type Host } from '../plan-launch.ts'
import { toPlatform } from '../platforms.ts'
import type { Platform } from '../types.ts'

export async function findProgram(name: string): Promise<string | undefined> {
  const path = await which(name, { nothrow: true })
  return path ? resolve(path) : undefined
}

export async function inspectHost(platform: Platform | undefined): Promise<Host> {
  const paths = await Promise.all(RUNNERS.map(findProgram))
  return {
    platform: platform ?? toPlatform({ os: process.platform, arch: process.arch, musl: await usesMusl() }),
    missingRunners: RUNNERS.filter((_, index) => !paths[index]),
  }
}

/** Asks which loader this process runs on: a glibc system may have musl installed as well. */
async function usesMusl(): Promise<boolean> {
  if (process.platform !== 'linux') return false
  return (await readFile('/proc/self/maps', 'utf8').catch(() => '')).includes('/ld-musl-')
}
