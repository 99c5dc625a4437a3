import { defineTexts } from '@dsh-llm-acp/base'

export const texts = defineTexts({
  cwdNotFound: {
    en: '{name} cannot start in {cwd}, which is not a folder. Create it, or change "cwd".',
    zh: '{name} 无法在 {cwd} 中启动：它不是文件夹。请创建该文件夹，或修改“cwd”。',
  },
  commandNotFound: {
    en: '{name} cannot start: the command "{command}" was not found or is not executable. Install it, or set "command" to its full path.',
    zh: '{name} 无法启动：找不到命令“{command}”，或它不可执行。请安装它，或把“command”设为它的完整路径。',
  },
  runnerNotFound: {
    en: '{name} cannot start: the command "{command}" was not found. It comes with {source}. Install that, or set "command" to its full path.',
    zh: '{name} 无法启动：找不到命令“{command}”。它随 {source} 提供，请先安装 {source}，或把“command”设为它的完整路径。',
  },
  lineBreakInBatchFile: {
    en: '{name} cannot start: {program} cannot be given a line break. Remove it from "args".',
    zh: '{name} 无法启动：不能向 {program} 传入换行符。请从“args”中删除它。',
  },
})
